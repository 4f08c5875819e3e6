"""Properties and assumptions: small rule files over the situation."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from ..core.errors import BadInput, Problem, refuse
from ..core.library import ROOT, bundled
from ..core.outline import defined_in, outline, read_in
from ..core.scenario import read_bundled_or_own
from ..core.solver import check_syntax, ground
from ..core.sources import Source, read_sources
from ..core.terms import Signature
from ..core.worker import isolated
from ..panel.policy import DECISIONS, SITUATION, misnamed_actions, misread
from .reference import summary

ONE_ACTION = "one_action"
STANDARD = (
    ONE_ACTION,
    "no_premature_close",
    "everyone_heard",
    "no_needless_escalation",
    "terminates",
    "legal_action",
    "issue_to_owner",
    "no_starvation",
    "claims_reviewed",
)
VIOLATION, WAITING = ("violation", 1), ("waiting", 0)


@dataclass(frozen=True)
class Rules:
    """A checked property or assumption. One that is `endless` derives `waiting`, and not `violation/1`."""

    sources: tuple[Source, ...]
    reads: frozenset[Signature] = field(compare=False)
    endless: bool = False

    @property
    def name(self) -> str:
        return Path(self.sources[0].name).stem

    @property
    def says(self) -> str:
        return summary(self.sources[0])


def load_property(name: str | Path, inputs: frozenset[Signature]) -> Rules:
    """A file, or a standard property by its name. `inputs` are those that the policy declares."""
    if name in STANDARD:
        name = ROOT / "properties" / f"{name}.lp"
    return _property(read_bundled_or_own([name], "properties"), inputs)


def at_the_end(rules: Rules) -> Rules:
    """What an endless property asks of the last situation of a discussion."""
    ending = (replace(source, kind="policy") for source in bundled("audit/ending.lp"))
    return Rules((*rules.sources, *ending), rules.reads | {("next", 1)})


def load_assumption(path: str | Path, inputs: frozenset[Signature]) -> Rules:
    return _assumption(read_sources([path]), inputs)


@isolated
def _property(sources: tuple[Source, ...], inputs: frozenset[Signature]) -> Rules:
    supplied = {("answer_sets", 1)} if sources[0].name == f"asp/properties/{ONE_ACTION}.lp" else set()
    checked = _checked(sources, SITUATION | inputs | DECISIONS | supplied, "a property")
    refuse(
        rule.statement.problem("a property has plain rules only: derive violation/1, or give constraints to --assume")
        for source in sources
        for rule in outline(source)
        if rule.restricts and not rule.statement.code.startswith(("#const", "#show", "#program"))
    )
    refuse(problem for source in sources for problem in misnamed_actions(source))
    derived = {VIOLATION, WAITING} & frozenset().union(*map(defined_in, sources))
    if len(derived) != 1:
        raise BadInput(Problem(sources[0].name, 0, "a property derives either violation/1 or waiting/0"))
    return replace(checked, endless=WAITING in derived)


@isolated
def _assumption(sources: tuple[Source, ...], inputs: frozenset[Signature]) -> Rules:
    checked = _checked(sources, SITUATION | inputs, "an assumption")
    if not any(rule.kind == "constraint" for source in sources for rule in outline(source)):
        raise BadInput(Problem(sources[0].name, 0, "an assumption is a constraint, such as :- not enabled(critic)."))
    return checked


def _checked(sources: tuple[Source, ...], readable: frozenset[Signature], what: str) -> Rules:
    sources = tuple(replace(source, kind="policy") for source in sources)
    for source in sources:
        check_syntax(source)
    refuse(misread([rule for source in sources for rule in outline(source)], readable, readable, what))
    ground(sources)
    return Rules(sources, frozenset().union(*map(read_in, sources)) & readable)
