"""What an audit or a comparison is about, what the driver asks of a prover, and the words for its answers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Protocol

from clingo import Symbol

from ..discussion.settings import Settings
from ..explain.records import Citation
from ..logic.errors import BadInput, Problem
from ..logic.outline import Rule, depended_on
from ..logic.solver import solve
from ..logic.sources import Statement
from ..logic.terms import Signature, atom, facts, several, signature
from ..logic.warn import warn
from ..policy.editing import rules_of
from ..policy.inputs import unsupplied
from ..policy.language import DECLARING, EXPERT, INPUT_DECLARATIONS, MEMORY
from ..policy.policy import Policy
from ..policy.properties import ONE_ACTION, Property, load_assumption
from ..scenario.lint import unintended
from ..scenario.scenario import Scenario
from .records import Bounds, Counterexample, Difference, Scope, Verdict

UNTIL_ONE_ACTION = f"nothing is proved until {ONE_ACTION} is"

_ALLOWED, _ROUTED = ("turns_allowed", 1), ("routed", 2)


@dataclass(frozen=True)
class Panel:
    """What a scenario fixes: each expert with its area, the allowance, and `stated` facts for the audit's rules.

    Its `slips` are the inputs of a policy that it does not supply.
    """

    seats: tuple[tuple[Symbol, Symbol], ...]
    allowance: int | None
    stated: tuple[Symbol, ...]
    slips: tuple[Problem, ...]


@dataclass(frozen=True)
class AuditSpec:
    """Runs go by the first policy, for as long as any other agrees with it. The first property is `one_action`.

    A team has no `bounds` or `panel`. With `outside`, a panel's experts may say something new for ever. Its properties
    that keep state are set `apart`.
    """

    policies: tuple[Policy, ...]
    assumptions: tuple[Property, ...] = ()
    properties: tuple[Property, ...] = ()
    bounds: Bounds = field(default_factory=Bounds)
    panel: Panel | None = None
    outside: bool = False
    apart: tuple[Property, ...] = ()

    @property
    def parts(self) -> tuple[Policy | Property, ...]:
        return (*self.policies, *self.assumptions, *self.properties)

    @property
    def inputs(self) -> frozenset[Signature]:
        return frozenset().union(*(policy.inputs for policy in self.policies))

    @property
    def remembered(self) -> frozenset[Signature]:
        """Which of the last speakers, the signals and the state are read."""
        return frozenset().union(*(part.reads for part in self.parts)) & MEMORY - self.inputs


@dataclass(frozen=True)
class Survey:
    """What a prover finds before it is asked anything. An `obstacle` stops every search, and a `doubt` every proof.

    So do `slips` in the policy or the assumptions. `spec` lacks the assumptions that are `dropped`. Of the rest, those
    that are `checked` hold in every run, and merely taking turns can break those that are `shaky`.
    """

    spec: AuditSpec
    obstacle: str = ""
    doubt: str = ""
    slips: Sequence[Problem] = ()
    named: dict[str, tuple[str, ...]] = field(default_factory=dict)
    situations: int | None = None
    checked: tuple[Property, ...] = ()
    shaky: tuple[Property, ...] = ()
    dropped: tuple[Problem, ...] = ()

    @property
    def trusted(self) -> list[Property]:
        return [rules for rules in self.spec.assumptions if rules not in self.checked]


IdleRules = tuple[Sequence[Statement], Sequence[Statement]]
"""The rules that are dead, and those that are shadowed."""


class Prover(Protocol):
    """`bdd.prover` for a team, or `sat.prover` for a panel. Any question may raise `LimitExceeded`."""

    def survey(self, spec: AuditSpec, /) -> Survey: ...

    def scope(self, found: Survey, /) -> Scope: ...

    def slips(self, found: Survey, rules: Property, /) -> list[Problem]:
        """What `lint` makes of a property or an assumption."""

    def verdict(self, found: Survey, rules: Property, /) -> Verdict: ...

    def idle_rules(self, found: Survey, /) -> IdleRules: ...

    def differences(self, found: Survey, /) -> tuple[tuple[Difference, ...], str]:
        """The ways in which two policies differ, and why there may be more."""


def spec_for(
    policies: Sequence[Policy],
    assumptions: Iterable[str | Path] = (),
    bounds: Bounds | None = None,
    scenario: Scenario | None = None,
) -> AuditSpec:
    for team in (policy for policy in policies if policy.is_team):
        if scenario or bounds not in (None, Bounds()):
            raise team.fault("a team policy is audited whole, so it takes no scenario and no bounds")
        for other in (policy for policy in policies if not policy.is_team):
            raise other.fault("this is not a team policy: it has no policy_team/1")
    assumed = tuple(load_assumption(path, policies) for path in several(assumptions))
    spec = AuditSpec(tuple(policies), assumed, bounds=bounds or Bounds())
    return replace(spec, panel=_panel(spec, scenario)) if scenario else spec


def _panel(spec: AuditSpec, scenario: Scenario) -> Panel:
    file, experts = scenario.sources[0].name, scenario.inputs.of(*EXPERT)
    if not scenario.has_panel:
        raise BadInput(Problem(file, 0, "there is no panel to audit for: it has no expert/2"))
    settings = Settings()
    features = {atom("tom"): settings.depth_for(scenario) > 0, atom("critic"): settings.critic_for(scenario)}
    enabled = facts("<settings>", (atom("enabled", feature) for feature, on in features.items() if on))
    answers = solve(scenario.program().plus(enabled), {_ALLOWED}, own=spec.inputs, most=1)
    first = answers.answer_sets[0] if answers.answer_sets and answers.complete else ()
    stated = [atom("disabled", feature) for feature, on in features.items() if not on]
    stated += [atom("short_meeting")] if scenario.inputs.of("points_each", 1) else []
    if scenario.inputs.of(*_ROUTED):
        cause = "the turns that this scenario states are left out: the policy is audited from the first turn on"
        warn(Problem(file, 0, cause))
    else:
        stated += [atom("starts_with", x) for x in first if signature(x) in spec.inputs]
    allowance = min((x.arguments[0].number for x in first if signature(x) == _ALLOWED), default=None)
    program, slips = scenario.program().plus(*Settings().rules_for(scenario)), []
    for policy in (policy for policy in spec.policies if policy.inputs):
        slips += unintended(unsupplied(policy, program, experts).values(), policy.sources)
    return Panel(tuple((x.arguments[0], x.arguments[1]) for x in experts), allowance, tuple(stated), tuple(slips))


def proved(rules: Property, why: str = "", trusted: Iterable[str] = ()) -> Verdict:
    return Verdict(rules.name, rules.says, "proved", why, trusted=tuple(trusted))


def violated(rules: Property, counterexample: Counterexample | None, why: str = "") -> Verdict:
    return Verdict(rules.name, rules.says, "violated", why, counterexample)


def unknown(rules: Property, why: str, unreached: Counterexample | None = None) -> Verdict:
    return Verdict(rules.name, rules.says, "unknown", why, unreached)


def doubted(verdict: Verdict, doubt: str) -> Verdict:
    """Under a doubt only a counterexample stands, since to find no run to a possibility is a proof too."""
    if not doubt or verdict.counterexample or verdict.verdict == "unknown":
        return verdict
    return Verdict(verdict.name, verdict.says, "unknown", doubt)


def described(assumptions: Iterable[Property]) -> tuple[str, ...]:
    return tuple(f"{rules.file}: {rules.says}".rstrip(": ") for rules in assumptions)


def cited(statements: Iterable[Statement]) -> tuple[Citation, ...]:
    return tuple(Citation(s.file, s.line, s.text, s.sentence) for s in statements)


def acting_rules(policy: Policy) -> dict[int, Rule]:
    """The rules that could be idle, by their numbers in `switched`: those that do not only declare. In the worker."""
    rules = rules_of(policy.sources)
    declaring = depended_on(rules, INPUT_DECLARATIONS | DECLARING)
    return {n: rule for n, rule in enumerate(rules) if rule.defines - declaring}
