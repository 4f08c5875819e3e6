"""Properties and assumptions of a panel's policy: small rule files over the situation."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from ..logic.errors import BadInput, Problem, refuse
from ..logic.library import ROOT, bundled
from ..logic.outline import defined_in, read_in, rename, rules_in
from ..logic.solver import check_syntax, ground
from ..logic.sources import Source, read_sources
from ..logic.terms import Signature
from ..logic.worker import isolated
from ..scenario.scenario import read_bundled_or_own
from .language import BECOMES, MEMORY, NEXT, STATE, STATEFUL, unsettled
from .policy import DECISIONS, SITUATION, Policy, misnamed_actions, misread
from .reference import summary

ONE_ACTION, TERMINATES = "one_action", "terminates"
STANDARD = (
    ONE_ACTION,
    "no_premature_close",
    "everyone_heard",
    "no_needless_escalation",
    TERMINATES,
    "legal_action",
    "issue_to_owner",
    "no_starvation",
    "claims_reviewed",
)
VIOLATION, WAITING, POSSIBLE = ("violation", 1), ("waiting", 0), ("must_be_possible", 0)


@dataclass(frozen=True)
class Rules:
    """A checked property or assumption. A property reports by what it `derives`, and `uses` names to keep state."""

    sources: tuple[Source, ...]
    reads: frozenset[Signature] = field(compare=False)
    derives: Signature = VIOLATION
    uses: frozenset[Signature] = frozenset()

    @property
    def name(self) -> str:
        return Path(self.sources[0].name).stem

    @property
    def says(self) -> str:
        return summary(self.sources[0])

    @property
    def is_standard(self) -> bool:
        return self.sources[0].name.startswith("asp/routing/properties/")


def load_property(name: str | Path, inputs: frozenset[Signature] = frozenset()) -> Rules:
    """A file, or a standard property by its name. `inputs` are those that the policy declares."""
    if name in STANDARD:
        name = ROOT / "routing/properties" / f"{name}.lp"
    return _property(read_bundled_or_own([name], "properties"), inputs)


def load_assumption(path: str | Path, inputs: frozenset[Signature]) -> Rules:
    return _assumption(read_sources([path]), inputs)


def in_one_situation(rules: Rules, policy: Policy) -> Rules:
    """All that a property asks of a single situation, as `violation/1`. Runs in the worker.

    Nothing may be left waiting at the end. Variables must be set properly: the property's own, and for `one_action`
    the policy's.
    """
    more, reads = list(bundled("audit/ending.lp") if rules.derives == WAITING else ()), rules.reads | {NEXT}
    if BECOMES in rules.uses or (rules.name == ONE_ACTION and BECOMES in policy.uses):
        more += [rename(source, {("after", 1)}, "__") for source in bundled("teams/state.lp")]
        reads |= frozenset() if rules.uses else STATEFUL
    sources = (*rules.sources, *(replace(source, kind="policy") for source in more))
    return replace(rules, sources=sources, reads=reads, derives=VIOLATION)


@isolated
def _property(sources: tuple[Source, ...], inputs: frozenset[Signature]) -> Rules:
    supplied = {("answer_sets", 1)} if sources[0].name == f"asp/routing/properties/{ONE_ACTION}.lp" else set()
    checked = _checked(sources, SITUATION | inputs | DECISIONS | supplied, "a property")
    rules, defined = rules_in(sources), frozenset().union(*map(defined_in, sources))
    refuse(
        rule.statement.problem("a property has plain rules only: derive violation/1, or give constraints to --assume")
        for rule in rules
        if rule.restricts and not rule.statement.code.startswith(("#const", "#show", "#program"))
    )
    refuse(problem for source in sources for problem in misnamed_actions(source))
    derived = list(defined & {VIOLATION, WAITING} or defined & {POSSIBLE})
    if len(derived) != 1:
        cause = "a property derives either violation/1 or waiting/0, or else must_be_possible/0"
        raise BadInput(Problem(sources[0].name, 0, cause))
    uses = defined & STATEFUL if STATE in checked.reads - inputs else frozenset()
    refuse(unsettled(rules, uses - {BECOMES}, {("expert", 2)}))
    return replace(checked, derives=derived[0], uses=uses)


@isolated
def _assumption(sources: tuple[Source, ...], inputs: frozenset[Signature]) -> Rules:
    checked = _checked(sources, SITUATION | inputs, "an assumption")
    if not any(rule.kind == "constraint" for rule in rules_in(sources)):
        raise BadInput(Problem(sources[0].name, 0, "an assumption is a constraint, such as :- not enabled(critic)."))
    return checked


def _checked(sources: tuple[Source, ...], fixed: frozenset[Signature], what: str) -> Rules:
    sources = tuple(replace(source, kind="policy") for source in sources)
    for source in sources:
        check_syntax(source)
    refuse(misread(rules_in(sources), fixed | MEMORY, fixed, what))
    ground(sources)
    return Rules(sources, frozenset().union(*map(read_in, sources)).difference(*map(defined_in, sources)))
