"""Settling what an audit or a comparison is about, and whether there is anything to range over."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...logic.errors import BadInput, LimitExceeded, Problem
from ...logic.outline import defined_in
from ...logic.sentences import listed
from ...logic.solver import ground, solve
from ...logic.terms import atom, facts, several, signature
from ...logic.warn import warn
from ...logic.worker import isolated
from ...policy.circuit import Undecided
from ...policy.declarations import declared
from ...policy.inputs import unsupplied
from ...policy.language import STATEFUL, TEAM
from ...policy.panel_properties import load_assumption
from ...policy.policy import Policy
from ...scenario.own_rules import load_rules
from ...scenario.scenario import Scenario
from ...scenario.settings import Settings
from ..records import Bounds, Scope
from .assumptions import Standing, examined
from .encoding import among
from .lint import slips_in
from .progress import start
from .space import AuditSpec, Seating, Space, space_of

_ALLOWED = ("turns_allowed", 1)
_FEATURES = {"tom": "theory of mind", "critic": "the Critic"}


@dataclass(frozen=True)
class Survey:
    """`spec` has only the assumptions that stand. An `obstacle` stops every search, and a `doubt` every proof."""

    spec: AuditSpec
    obstacle: str = ""
    doubt: str = ""
    named: dict[str, tuple[str, ...]] = field(default_factory=dict)
    standings: Sequence[Standing] = ()
    slips: Sequence[Problem] = ()

    def having(self, *statuses: str) -> list[Standing]:
        return [standing for standing in self.standings if standing.status in statuses]

    def scope(self, *also_assumed: str) -> Scope:
        def said(*statuses: str) -> tuple[str, ...]:
            return tuple(f"{s.file}: {s.rules.says}".rstrip(": ") for s in self.having(*statuses))

        spec = self.spec
        inputs = [f"Inputs range, start and change as {p.name} declares." for p in spec.policies if p.inputs]
        dropped = tuple(f"{standing.file}: {standing.how}" for standing in self.having("broken"))
        assumed = (*said("trusted", "shaky"), *inputs, *also_assumed)
        return Scope(spec.bounds, self.named, assumed, _extent(spec, self.named), said("checked"), dropped)


def spec_for(
    policies: Sequence[Policy], bounds: Bounds | None, scenario: Scenario | None, assumptions: Iterable[str | Path]
) -> AuditSpec:
    spec = AuditSpec(tuple(policies), bounds or Bounds())
    assumed = tuple(load_assumption(path, spec.inputs) for path in several(assumptions))
    return replace(spec, panel=_seating(spec, scenario) if scenario else None, assumptions=assumed)


def refuse_a_panel(team: Policy, bounds: Bounds | None, scenario: Scenario | None) -> None:
    if scenario or bounds not in (None, Bounds()):
        raise team.fault("a team policy is audited whole, so it takes no scenario and no bounds")


def warn_of_scenario(policies: Sequence[Policy], scenario: Scenario) -> None:
    """Warn where a run of the scenario would not be one of those that are audited."""
    experts, fed = scenario.inputs.of("expert", 2), (policy for policy in policies if policy.inputs)
    program = scenario.program().plus(*load_rules(Settings(scenario).rules, scenario))
    problems = [problem for policy in fed for problem in unsupplied(policy, program, experts).values()]
    if scenario.inputs.of("routed", 2):
        cause = "the turns that this scenario states are left out: the policy is audited from the first turn on"
        problems.append(Problem(scenario.sources[0].name, 0, cause))
    warn(problems)


def _seating(spec: AuditSpec, scenario: Scenario) -> Seating:
    if not scenario.has_panel:
        raise BadInput(Problem(scenario.sources[0].name, 0, "there is no panel to audit for: it has no expert/2"))
    settings = Settings(scenario)
    features = {atom("tom"): settings.tom_depth > 0, atom("critic"): settings.critic}
    enabled = facts("<settings>", (atom("enabled", feature) for feature, on in features.items() if on))
    answers = solve(scenario.program().plus(enabled), {_ALLOWED}, own=spec.inputs, most=1)
    first = answers.answer_sets[0] if answers.answer_sets and answers.complete else ()
    stated = [atom("disabled", feature) for feature, on in features.items() if not on]
    if not scenario.inputs.of("routed", 2):
        stated += [atom("starts_with", x) for x in first if signature(x) in spec.inputs]
    allowance = min((x.arguments[0].number for x in first if signature(x) == _ALLOWED), default=None)
    return Seating(
        tuple((expert, area) for expert, area in scenario.inputs.rows("expert", 2)), allowance, tuple(stated)
    )


def survey(spec: AuditSpec) -> Survey:
    try:
        named, doubt = _survey(spec)
    except LimitExceeded as error:
        return Survey(spec, str(error), standings=[Standing(rules, "trusted") for rules in spec.assumptions])
    slips: list[Problem] = []
    with suppress(LimitExceeded):
        slips = slips_in(spec)
    warn(slips)
    spec, standings = examined(spec)
    return Survey(spec, "", doubt, named, standings, slips)


@isolated
def _survey(spec: AuditSpec) -> tuple[dict[str, tuple[str, ...]], str]:
    for policy in spec.policies:
        # An unsafe variable is bad input, as it is in a discussion. No other fault of grounding need be.
        try:
            ground(policy.sources)
        except BadInput as error:
            if "unsafe variable" in str(error):
                raise
    _check_declarations(spec)
    space = space_of(spec)
    encoding, frame = space.stage.encoding, space.stage.frame
    if not encoding.possible([frame.assumed]):
        raise Undecided("the assumptions contradict each other or the bounds: no situation meets them")
    doubt = (_no_start(space) if spec.assumptions or spec.remembered else "") or space.doubt
    for policy in spec.policies:
        # If grounding never ends, this is where time runs out, once and not for every property.
        with suppress(Undecided):
            space.stage.routed(policy)
    return {f"{kind}s": tuple(map(str, names)) for kind, names in space.named.items() if names}, doubt


def _no_start(space: Space) -> str:
    """Why no real discussion can start, if none can. It is also a warning."""
    encoding, frame, assumptions = space.stage.encoding, space.stage.frame, space.spec.assumptions
    starts, seats = [frame.assumed, start(space, encoding, frame)], among(frame.atoms, [("expert", 2)]).values()
    if encoding.possible([*starts, encoding.any(seats or [encoding.true])]):
        return ""
    which = "every discussion that has an expert" if encoding.possible(starts) else "every discussion"
    cause = f"the {'assumptions' if assumptions else 'declarations'} rule out the start of {which}"
    warn(Problem((assumptions or space.spec.policies)[0].sources[0].name, 0, cause))
    return cause


def _check_declarations(spec: AuditSpec) -> None:
    """A variable with no first value, or the like, is bad input, as it is in a discussion."""
    seats = spec.panel.seats if spec.panel else ((atom("someone"), atom("somewhere")),)
    given = tuple(x for expert, area in seats for x in (atom("expert", expert, area), atom(TEAM[0], expert)))
    for keeper in spec.parts:
        if keeper.uses & STATEFUL:
            declared(keeper.sources, keeper.uses & STATEFUL, given)


def trusted_by(found: Survey, *, turns: bool = True) -> tuple[str, ...]:
    """What a proof by the assumptions takes on trust. One about `turns`, as any check is, also trusts the inputs."""
    policy = found.spec.policies[0]
    by_turns = (turns or found.having("checked")) and policy.inputs and _declares_changes(policy)
    changes = [f"the input_change/3 of {policy.name}"] if by_turns else []
    return (*(standing.file for standing in found.having("trusted", "shaky")), *changes)


@isolated
def _declares_changes(policy: Policy) -> bool:
    return any(("input_change", 3) in defined_in(source) for source in policy.sources)


def _extent(spec: AuditSpec, named: dict[str, tuple[str, ...]]) -> str:
    sizes, panel = [], spec.panel
    for kind, most in spec.bounds.by_sort().items():
        names = listed(named.get(f"{kind}s", ()))
        if kind == "expert" and panel:
            turns = f", with {panel.allowance} turn{'s' * (panel.allowance != 1)} each" if panel.allowance else ""
            experts = listed(dict.fromkeys(str(expert) for expert, _ in panel.seats))
            sizes.append(f"the panel of {experts}{turns}" if experts else "the panel of nobody")
        else:
            sizes.append(f"up to {most} {kind}{'s' * (most > 1)}" + (f" besides {names}" if names else ""))
    off = [name for key, name in _FEATURES.items() if panel and atom("disabled", atom(key)) in panel.stated]
    sizes += [f"without {listed(off, 'or')}"] if off else []
    sizes += (
        [f"with or without {listed(either)}"] if (either := [x for x in _FEATURES.values() if x not in off]) else []
    )
    return f"every situation with {'; '.join(sizes)}"
