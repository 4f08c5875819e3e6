"""Properties of runs, and assumptions about the agents: small rule files that may keep state of their own."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..logic.constants import constants_in
from ..logic.errors import BadInput, Problem, refuse
from ..logic.library import ROOT
from ..logic.outline import Rule, rules_in
from ..logic.sentences import listed
from ..logic.solver import ground
from ..logic.sources import Source, read_sources
from ..logic.syntax.tree import atoms, outermost, variants_of
from ..logic.terms import Signature, spell
from ..logic.worker import isolated
from ..scenario.lint import unintended
from ..scenario.scenario import read_bundled_or_own
from .editing import defined_by, read_by
from .language import (
    AMONG,
    BECOMES,
    CALLS,
    DECISIONS,
    EXPERT,
    MEMORY,
    NEXT,
    SIGNAL,
    STATE,
    STATEFUL,
    TEAM,
    TEAM_SITUATION,
)
from .lint import unread
from .mentions import mentions
from .policy import ACTIONS, SITUATION, SPELT_OUT, Policy, misread, parsed, unsettled
from .stepping import VIOLATION

WAITING, POSSIBLE, STAYS_POSSIBLE = ("waiting", 0), ("must_be_possible", 0), ("must_stay_possible", 0)
SOUGHT, FOUND = ("sought", 1), ("found", 1)
CHANCE, COMES_TRUE = ("chance", 1), ("comes_true", 1)
ONE_ACTION, TERMINATES = "one_action", "terminates"


@dataclass(frozen=True)
class Property:
    """A checked property or assumption. `derives` is what it reports by, and `uses` how it keeps its own state.

    An assumption `restricts` if it has a constraint.
    """

    sources: tuple[Source, ...]
    says: str
    reads: frozenset[Signature] = field(compare=False)
    derives: frozenset[Signature] = field(compare=False)
    uses: frozenset[Signature] = field(default=frozenset(), compare=False)
    is_standard: bool = False
    restricts: bool = False

    @property
    def file(self) -> str:
        return self.sources[0].name

    @property
    def name(self) -> str:
        return Path(self.file).stem


@dataclass(frozen=True)
class _Dialect:
    """What one kind of file may read, and report by. Its declarations may read only what is `constant`."""

    what: str
    readable: frozenset[Signature]
    results: tuple[Signature, ...]
    constant: tuple[Signature, ...]
    stateful: frozenset[Signature] = STATEFUL


_OF_A_TEAM = TEAM_SITUATION | DECISIONS | {AMONG, TEAM, SIGNAL}
_KINDS = (VIOLATION, WAITING, POSSIBLE)
_TEAM_PROPERTY = _Dialect("a property", _OF_A_TEAM | CALLS, (*_KINDS, STAYS_POSSIBLE), (TEAM, SIGNAL))
_TEAM_ASSUMPTION = _Dialect("an assumption", _OF_A_TEAM, (WAITING, CHANCE, COMES_TRUE), (TEAM, SIGNAL))
_PANEL_PROPERTY = _Dialect("a property", SITUATION | MEMORY | DECISIONS, _KINDS, (EXPERT,))
_PANEL_ASSUMPTION = _Dialect("an assumption", SITUATION | MEMORY, (), (), stateful=frozenset())

_TEAM_STANDARD = (ONE_ACTION, "legal_action", TERMINATES, "everyone_can_speak", "can_end")
_PANEL_STANDARD = (
    *(ONE_ACTION, "no_premature_close", "everyone_heard", "no_needless_escalation", TERMINATES),
    *("legal_action", "issue_to_owner", "no_starvation", "claims_reviewed"),
)
_SHARED = {
    ONE_ACTION: "Every turn has one action, and gives each variable one declared value.",
    TERMINATES: "Whatever the agents say, every run concludes or escalates.",
}
"""The properties of a panel that a team is held to as well, and what they then say."""


def summary(source: Source) -> str:
    """The comment on a file's first line."""
    first = source.text.lstrip().partition("\n")[0]
    return first[1:].strip() if first.startswith("%") and not first.startswith(("%!", "%*")) else ""


def standard_properties(policy: Policy) -> tuple[Property, ...]:
    """What is asked of every policy of this kind. The first is `one_action`."""
    return _standard(_TEAM_STANDARD if policy.is_team else _PANEL_STANDARD, policy.is_team)


def load_property(name: str | Path, policy: Policy | None = None) -> Property:
    """A file, or a bundled property by its name. With no policy, it is read as a team's."""
    is_team = policy is None or policy.is_team
    if name in (_TEAM_STANDARD if is_team else _PANEL_STANDARD):
        return _standard((str(name),), is_team)[0]
    sources = read_bundled_or_own([name], "team_properties" if is_team else "properties")
    return _property(sources, _TEAM_PROPERTY if is_team else _PANEL_PROPERTY, policy.inputs if policy else frozenset())


def load_assumption(path: str | Path, policies: Sequence[Policy]) -> Property:
    inputs = frozenset().union(*(policy.inputs for policy in policies))
    return _assumption(read_sources([path]), _TEAM_ASSUMPTION if policies[0].is_team else _PANEL_ASSUMPTION, inputs)


@isolated
def _standard(names: Sequence[str], is_team: bool) -> tuple[Property, ...]:
    def load(name: str, rewording: Mapping[str, str]) -> Property:
        folder = "team_properties" if is_team and name not in rewording else "properties"
        sources = parsed(read_bundled_or_own([ROOT / "routing" / folder / f"{name}.lp"], folder))
        derives = defined_by(sources).intersection((*_TEAM_PROPERTY.results, SOUGHT, FOUND))
        return Property(sources, rewording.get(name, summary(sources[0])), read_by(sources), derives, is_standard=True)

    return tuple(load(name, _SHARED if is_team else {}) for name in names)


@isolated
def _property(sources: tuple[Source, ...], dialect: _Dialect, inputs: frozenset[Signature]) -> Property:
    sources = parsed(sources)
    cause = "a property has plain rules only: derive violation/1, or give constraints to --assume"
    refuse(rule.statement.problem(cause) for rule in rules_in(sources) if not _is_plain(rule))
    if len(defined_by(sources).intersection(dialect.results)) != 1:
        cause = f"a property derives one of {listed(map(spell, dialect.results), 'or')}"
        raise BadInput(Problem(sources[0].name, 0, cause))
    return _checked(sources, dialect, inputs)


@isolated
def _assumption(sources: tuple[Source, ...], dialect: _Dialect, inputs: frozenset[Signature]) -> Property:
    sources = parsed(sources)
    rules, derives = rules_in(sources), defined_by(sources).intersection(dialect.results)
    cause = "an assumption has plain rules and constraints only"
    refuse(rule.statement.problem(cause) for rule in rules if not _is_plain(rule) and rule.kind != "constraint")
    if (CHANCE in derives) != (COMES_TRUE in derives):
        raise BadInput(Problem(sources[0].name, 0, "an assumption of fairness derives both chance/1 and comes_true/1"))
    restricts = any(rule.kind == "constraint" for rule in rules)
    if not derives and not restricts:
        others = ", or derives chance/1 and comes_true/1, or waiting" if dialect.results else ""
        raise BadInput(Problem(sources[0].name, 0, f"an assumption has a constraint, such as :- spoke(ann){others}"))
    return replace(_checked(sources, dialect, inputs), restricts=restricts)


def _is_plain(rule: Rule) -> bool:
    return not rule.restricts or rule.statement.code.startswith(("#const", "#show", "#program"))


def _checked(sources: tuple[Source, ...], dialect: _Dialect, inputs: frozenset[Signature]) -> Property:
    rules, defined = rules_in(sources), defined_by(sources)
    uses = frozenset() if STATE in defined | inputs else defined & dialect.stateful
    refuse(misread(rules, dialect.readable | inputs, dialect.readable - MEMORY | inputs, dialect.what))
    refuse(_misnamed_actions(sources))
    refuse(unsettled(rules, uses - {BECOMES}, dialect.constant))
    refuse(unintended(unread(rules, {*dialect.results, *(STATEFUL if uses else ())}), sources))
    ground(sources)  # An unsafe variable shows only here.
    refuse(unintended(mentions(sources).slips if read_by(sources) & CALLS else (), sources))
    derives = defined.intersection(dialect.results)
    return Property(sources, summary(sources[0]), read_by(sources), derives, uses)


def _misnamed_actions(sources: Sequence[Source]) -> Iterator[Problem]:
    """Where a rule waits for a `next/1` that no legal policy derives."""
    constants = {name for source in sources for name in constants_in(source)}
    for rule in (rule for rule in rules_in(sources) if NEXT in rule.reads):
        for found in (found for variant in variants_of(rule.statement) for found in atoms(variant)):
            action = outermost(found.arguments[0]) if found.predicate == NEXT else None
            if action and action not in ACTIONS and action[0] not in constants:
                yield rule.statement.problem(f"{found.arguments[0]} is not an action: {SPELT_OUT}")
