"""What a property speaks of: agents, tools, signals and variables. If no run can show them, it holds for nothing."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from clingo import Symbol, SymbolType
from clingo.ast import AST, ASTType

from ..logic.errors import Problem
from ..logic.outline import rules_in
from ..logic.solver import ground
from ..logic.sources import Source
from ..logic.syntax.tree import atoms, outermost, variants_of, walk
from ..logic.terms import Signature, functor, plain, signature
from ..logic.worker import isolated
from .record import Call
from .signals import READ_ALONE, TOOL, TOOL_FAILED
from .values import keys_in

_Place = tuple[Signature, int]

_AGENTS = {((name, 1), 0) for name in ("speak", "last_speaker", "previous_speaker", "spoke", "handoff")}
_AGENTS |= {(("call_by", 2), 1)}
_SIGNALS = {(("signalled", 1), 0)}
_CALLED = {(("call_of", 2), 1)}
_PATHS, _VALUES = ({((name, 3), n) for name in ("call_arg", "call_result")} for n in (1, 2))
_NEAR = 0.82
"""How alike two keys are if one of six letters is lost, or two are swapped."""


class Mentions(NamedTuple):
    """`signals` are those that no message shows, and `variables` those that the property reads and does not declare.

    It `hides_signals` if it looks for what messages show in a `signalled/1` of its own. `slips` are where it asks
    of a call for what no call has.
    """

    agents: frozenset[str]
    tools: frozenset[str]
    keys: frozenset[str]
    signals: frozenset[str]
    variables: frozenset[str]
    hides_signals: bool
    slips: tuple[Problem, ...]


@isolated
def mentions(sources: tuple[Source, ...]) -> Mentions:
    rules = rules_in(sources)
    written = [(rule.statement, node) for rule in rules for node in variants_of(rule.statement)]
    nodes = [node for _, node in written]
    helpers = {predicate for rule in rules for predicate in rule.defines}
    constants = ground(sources)

    def value(term: AST) -> Symbol | None:
        is_plain = term.ast_type is ASTType.SymbolicTerm
        return constants.get_const(str(term)) or term.symbol if is_plain else None

    def shape(term: AST) -> Signature | None:
        return signature(known) if (known := value(term)) is not None else outermost(term)

    def names(places: set[_Place]) -> frozenset[str]:
        found = map(value, _standing_at(places, nodes, helpers))
        return frozenset(plain(name) for name in found if name is not None)

    paths, values = _standing_at(_PATHS, nodes, helpers), _standing_at(_VALUES, nodes, helpers)
    steps = [step for path in paths for step in getattr(path, "arguments", ())]
    keys = (key for key in map(value, (*paths, *steps)) if key is not None and key.type is SymbolType.String)

    def slips() -> Iterator[tuple[AST, str]]:
        for term in (*_standing_at(_CALLED, nodes, helpers), *paths, *steps, *values):
            if (name := value(term)) is not None and functor(name) not in ("", "true", "false", "null"):
                yield term, f'no call has the constant {name}; did you mean "{name}"?'
        tuples = (path for path in paths if str(path).endswith(",)"))
        yield from ((path, f"the path {path} is written {path.arguments[0]}") for path in tuples)
        ranges = (term for term in values if term.ast_type is ASTType.Interval)
        yield from ((term, f"{term} has only whole numbers, and a call may have any; use <=") for term in ranges)

    signalled = _standing_at(_SIGNALS, nodes, helpers)
    signals = (term for term in signalled if shape(term) not in (None, *READ_ALONE))
    own = set(map(shape, _standing_at({(("policy_state", 2), 0)}, nodes, helpers)))
    read = _standing_at({(("state", 2), 0)}, nodes, helpers) if ("state", 2) not in helpers else []
    return Mentions(
        names(_AGENTS),
        names({*_CALLED, (TOOL, 0), (TOOL_FAILED, 0)}),
        frozenset(key.string for key in keys),
        frozenset(map(str, signals)) if ("signalled", 1) not in helpers else frozenset(),
        frozenset(str(term) for term in read if None not in own and shape(term) not in (None, *own)),
        ("signalled", 1) in helpers and any(shape(term) in READ_ALONE for term in signalled),
        tuple(next(at for at, node in written if term in walk(node)).problem(cause) for term, cause in slips()),
    )


def misspelt_tool(named: Mentions, calls: Sequence[Call]) -> str:
    """Why the rules may have missed one of the calls, if they may."""
    for tool in (call.name for call in calls if call.name not in named.tools):
        if alike := [name for name in named.tools if _folded(name) == _folded(tool)]:
            return f"it names the tool {min(alike)}, and the call is of {tool}"
    return ""


def misspelt_key(named: Mentions, calls: Sequence[Call]) -> str:
    """Why the rules may have missed a value in a call of the tools that they name, if they may."""
    read = (call for call in calls if call.name in named.tools or not named.tools)
    texts = [text for call in read for text in (call.arguments, call.result) if text]
    for key in (key for key in sorted(named.keys) if not any(keys_in(text).get(key) for text in texts)):
        others = {_folded(other): other for text in texts for other in keys_in(text) if other not in named.keys}
        for near in get_close_matches(_folded(key), others, 1, _NEAR):
            return f"it reads the key {key}, which no call has, and a call has {others[near]}"
    return ""


def _folded(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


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
