"""Properties of a team's runs, and assumptions about its agents: small rule files that may keep state of their own."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path

from clingo import Symbol, SymbolType
from clingo.ast import ASTType

from ..logic.errors import BadInput, Problem, refuse
from ..logic.library import ROOT
from ..logic.outline import Rule, defined_in, read_in, rules_in
from ..logic.sentences import listed
from ..logic.solver import check_syntax, ground
from ..logic.sources import Source, read_sources, statements
from ..logic.syntax.tree import variants_of, walk
from ..logic.terms import Signature, atom, spell
from ..logic.warn import warn
from ..logic.worker import isolated
from ..scenario.lint import unintended
from ..scenario.scenario import read_bundled_or_own
from .language import AMONG, MEMORY, NEXT, REASON, SIGNAL, STATE, STATEFUL, TEAM, TEAM_SITUATION, unsettled
from .lint import unread
from .policy import misnamed_actions, misread
from .reference import summary
from .stepping import VIOLATION

WAITING, POSSIBLE, STAYS_POSSIBLE = ("waiting", 0), ("must_be_possible", 0), ("must_stay_possible", 0)
SOUGHT, FOUND = ("sought", 1), ("found", 1)
CHANCE, COMES_TRUE = ("chance", 1), ("comes_true", 1)

ONE_ACTION, TERMINATES = "one_action", "terminates"
STANDARD = {
    ONE_ACTION: "properties",
    "legal_action": "team_properties",
    TERMINATES: "properties",
    "everyone_can_speak": "team_properties",
    "can_end": "team_properties",
}
"""What is asked of every team policy, and the folder of each."""

_REWORDED = {
    "asp/routing/properties/one_action.lp": "Every turn has one action, and gives each variable one declared value.",
    "asp/routing/properties/terminates.lp": "Whatever the agents say, every run concludes or escalates.",
}
_KINDS = (VIOLATION, WAITING, POSSIBLE, STAYS_POSSIBLE)
_READABLE = TEAM_SITUATION | {NEXT, AMONG, REASON, TEAM, SIGNAL}
_READ_SIGNALS = ("says", "tool", "handoff")


@dataclass(frozen=True)
class Property:
    """A checked property or assumption. `derives` is what it reports by, and `uses` how it keeps its own state.

    `signals` are those that its rules spell out and that a message can show, and `names` the terms in its rules.
    """

    sources: tuple[Source, ...]
    reads: frozenset[Signature] = field(compare=False)
    uses: frozenset[Signature] = field(compare=False)
    derives: frozenset[Signature] = field(compare=False)
    signals: tuple[Symbol, ...] = field(compare=False)
    names: tuple[Symbol, ...] = field(compare=False)

    @property
    def name(self) -> str:
        return Path(self.sources[0].name).stem

    @property
    def says(self) -> str:
        return _REWORDED.get(self.sources[0].name) or summary(self.sources[0])

    @property
    def restricts(self) -> bool:
        """Whether it has a constraint, as an assumption may."""
        return any(s.code.startswith(":-") for source in self.sources for s in statements(source))


def load_property(name: str | Path) -> Property:
    """A file, a standard property by its name, or the property of a bundled design."""
    if name in STANDARD:
        name = ROOT / "routing" / STANDARD[str(name)] / f"{name}.lp"
    return _property(read_bundled_or_own([name], "team_properties"))


def load_assumption(path: str | Path) -> Property:
    return _assumption(read_sources([path]))


@isolated
def _property(sources: tuple[Source, ...]) -> Property:
    is_standard = sources[0].name in (f"asp/routing/{folder}/{name}.lp" for name, folder in STANDARD.items())
    checked = _checked(sources, "a property", (*_KINDS, SOUGHT, FOUND) if is_standard else _KINDS, is_standard)
    cause = "a property has plain rules only: derive violation/1, or give constraints to --assume"
    refuse(rule.statement.problem(cause) for rule in rules_in(sources) if _is_other_than(rule, ()))
    if len(checked.derives) != 1 and not is_standard:
        raise BadInput(Problem(sources[0].name, 0, f"a property derives one of {listed(map(spell, _KINDS), 'or')}"))
    return checked


@isolated
def _assumption(sources: tuple[Source, ...]) -> Property:
    checked = _checked(sources, "an assumption", (WAITING, CHANCE, COMES_TRUE), False)
    cause = "an assumption has plain rules and constraints only"
    refuse(rule.statement.problem(cause) for rule in rules_in(sources) if _is_other_than(rule, ("constraint",)))
    if (CHANCE in checked.derives) != (COMES_TRUE in checked.derives):
        raise BadInput(Problem(sources[0].name, 0, "an assumption of fairness derives both chance/1 and comes_true/1"))
    if not checked.derives and not checked.restricts:
        cause = "an assumption has a constraint, or derives chance/1 and comes_true/1, or waiting"
        raise BadInput(Problem(sources[0].name, 0, cause))
    return checked


def _is_other_than(rule: Rule, kinds: tuple[str, ...]) -> bool:
    harmless = rule.kind in kinds or rule.statement.code.startswith(("#const", "#show", "#program"))
    return rule.restricts and not harmless


def _checked(sources: tuple[Source, ...], what: str, kinds: tuple[Signature, ...], is_standard: bool) -> Property:
    sources = tuple(replace(source, kind="policy") for source in sources)
    for source in sources:
        check_syntax(source)
    rules = rules_in(sources)
    defined = frozenset().union(*map(defined_in, sources))
    uses = frozenset() if STATE in defined else defined & STATEFUL
    reads = frozenset().union(*map(read_in, sources)) - defined
    if is_standard:
        return Property(sources, reads, uses, defined.intersection(kinds), (), ())
    refuse(misread(rules, _READABLE, _READABLE - MEMORY, what))
    refuse(problem for source in sources for problem in misnamed_actions(source))
    refuse(unsettled(rules, uses - {("state_becomes", 2)}, {TEAM, SIGNAL}))
    warn(unintended((problem for _, problem in unread(rules, {*kinds, *(STATEFUL if uses else ())})), sources))
    constants = ground(sources)
    nodes = [part for rule in rules for node in variants_of(rule.statement) for part in walk(node)]
    names = {node.symbol for node in nodes if node.ast_type is ASTType.SymbolicTerm}
    signals = set()
    for node in nodes:
        if node.ast_type is ASTType.Function and node.name in _READ_SIGNALS and len(node.arguments) == 1:
            (argument,) = node.arguments
            if argument.ast_type is ASTType.SymbolicTerm:
                signals.add(atom(node.name, constants.get_const(str(argument)) or argument.symbol))
            elif node.name == "says":
                signals |= {atom("says", name) for name in names if name.type is SymbolType.String}
    return Property(sources, reads, uses, defined.intersection(kinds), tuple(sorted(signals)), tuple(sorted(names)))
