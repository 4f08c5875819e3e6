"""What a property speaks of: agents, signals and variables. If no trace can show them, it would hold for nothing."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from clingo import Symbol
from clingo.ast import AST, ASTType

from moot.engine.logic.outline import rules_in
from moot.engine.logic.solver import ground
from moot.engine.logic.sources import Source
from moot.engine.logic.syntax.tree import atoms, outermost, variants_of, walk
from moot.engine.logic.terms import Signature, plain, signature
from moot.engine.logic.worker import isolated
from moot.engine.policy.signals import READ_ALONE

_Place = tuple[Signature, int]

_AGENTS = {((name, 1), 0) for name in ("speak", "last_speaker", "previous_speaker", "spoke", "handoff")}
_AGENTS |= {(("call_by", 2), 1)}
_SIGNALS = {(("signalled", 1), 0)}


class Mentions(NamedTuple):
    """`signals` are those that no message shows, and `variables` those that the property reads and does not declare.

    It `hides_signals` if it looks for what messages show in a `signalled/1` of its own.
    """

    agents: frozenset[str]
    signals: frozenset[str]
    variables: frozenset[str]
    hides_signals: bool


@isolated
def mentions(sources: tuple[Source, ...]) -> Mentions:
    rules = rules_in(sources)
    nodes = [node for rule in rules for node in variants_of(rule.statement)]
    helpers = {predicate for rule in rules for predicate in rule.defines}
    constants = ground(sources)

    def value(term: AST) -> Symbol | None:
        is_plain = term.ast_type is ASTType.SymbolicTerm
        return constants.get_const(str(term)) or term.symbol if is_plain else None

    def shape(term: AST) -> Signature | None:
        return signature(known) if (known := value(term)) is not None else outermost(term)

    agents = (value(term) for term in _standing_at(_AGENTS, nodes, helpers))
    signalled = _standing_at(_SIGNALS, nodes, helpers)
    signals = (term for term in signalled if shape(term) not in (None, *READ_ALONE))
    own = set(map(shape, _standing_at({(("policy_state", 2), 0)}, nodes, helpers)))
    read = _standing_at({(("state", 2), 0)}, nodes, helpers) if ("state", 2) not in helpers else []
    return Mentions(
        frozenset(plain(agent) for agent in agents if agent is not None),
        frozenset(map(str, signals)) if ("signalled", 1) not in helpers else frozenset(),
        frozenset(str(term) for term in read if None not in own and shape(term) not in (None, *own)),
        ("signalled", 1) in helpers and any(shape(term) in READ_ALONE for term in signalled),
    )


def _standing_at(places: set[_Place], nodes: list[AST], helpers: set[Signature]) -> list[AST]:
    """The terms in those places, and those that reach them by a variable: through a helper, or by a comparison."""
    found: list[AST] = []
    more = set(places)
    for node in nodes:
        parts = walk(node)
        terms = [term for part in parts for place, term in _arguments(part) if place in places]
        names = {term.name for term in terms if term.ast_type is ASTType.Variable} - {"_"}
        found += [*terms, *(term for part in parts for term in _compared(part, names))]
        reads = defaultdict(list)
        for occurrence in atoms(node):
            if occurrence.role != "head" and occurrence.predicate in helpers:
                for place, term in _arguments(occurrence.function):
                    reads[str(term)].append(place)
        more.update(place for name in names for place in reads[name])
    return found if more == places else _standing_at(more, nodes, helpers)


def _arguments(part: AST) -> list[tuple[_Place, AST]]:
    if part.ast_type is not ASTType.Function:
        return []
    return [(((part.name, len(part.arguments)), n), term) for n, term in enumerate(part.arguments)]


def _compared(part: AST, names: set[str]) -> list[AST]:
    if part.ast_type is not ASTType.Comparison:
        return []
    sides = [part.term, *(guard.term for guard in part.guards)]
    return sides if any(str(side) in names for side in sides) else []
