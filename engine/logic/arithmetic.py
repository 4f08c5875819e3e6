"""Watching a user's arithmetic, which clingo would let wrap past 32 bits in silence. Runs in the worker.

Operations become calls back into Python, which drop the instance where they go wrong, and note the line. `faults` then
tells whether the rest of the body had ruled that instance out anyway. Statements keep their lines and their meaning.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from clingo import Number, String, Symbol, SymbolType, ast
from clingo.ast import AST, ASTType, ComparisonOperator, Location

from .constants import definitions
from .errors import BadInput, Problem
from .faults import operations, sum_watches
from .lexis import COMPUTES, LARGE_NUMBER, QUOTED_NUMBER, mask
from .sources import Source, Statement, statements
from .syntax.clauses import operator_of
from .syntax.editing import rewritten
from .syntax.expressions import compute, overflows
from .syntax.tree import children, elements, is_safe, nodes_of, transformed, walk
from .syntax.values import value_of

TOO_MANY_POINTS = ("too_many_points__", 1)

_MAY_OVERFLOW = frozenset({"+", "-", "*", "**", "~", "&", "?", "^"})
_SMALL_STEPS = frozenset("0123456789")
_EQUALITIES = (ComparisonOperator.Equal.value, ComparisonOperator.NotEqual.value)


def watched(sources: Sequence[Source]) -> list[Source]:
    """The sources, with those of users rewritten where their arithmetic could go wrong."""
    own = [source for source in sources if source.is_own]
    orderings = any(map(_quotes_a_number, own))
    if not orderings and not any(map(_at_risk, own)):
        return list(sources)
    constants = definitions(own)
    return [_rewritten(source, orderings, constants) if source.is_own else source for source in sources]


@lru_cache(maxsize=64)
def _quotes_a_number(source: Source) -> bool:
    """`"9" > 100` is true, which is what a stock program gets, and what nobody else means."""
    return source.kind != "stock" and bool(QUOTED_NUMBER.search(source.text))


@lru_cache(maxsize=64)
def _at_risk(source: Source) -> bool:
    """Counting in small steps from small numbers runs out of memory long before it overflows."""
    code = mask(source.text)
    if "#sum" in code or LARGE_NUMBER.search(code):
        return True
    nodes = (
        node for statement in statements(source) if COMPUTES.search(statement.code) for node in nodes_of(statement)
    )
    return not all(_is_small_step(operation) for node in nodes for operation in _risky(node))


def _risky(node: AST) -> list[AST]:
    return [part for part in walk(node) if operator_of(part) in _MAY_OVERFLOW]


def _is_small_step(node: AST) -> bool:
    return operator_of(node) in ("+", "-") and str(node.right) in _SMALL_STEPS and not operator_of(node.left)


@lru_cache(maxsize=64)
def _rewritten(source: Source, orderings: bool, constants: str) -> Source:
    edits = {}
    for statement in statements(source):
        if COMPUTES.search(statement.code) or (orderings and {"<", ">"} & set(statement.code)):
            edits[statement] = " ".join(_Calls(statement, orderings, constants).versions())
    return rewritten(source, edits)


class _Calls:
    def __init__(self, statement: Statement, orderings: bool, constants: str) -> None:
        self._statement, self._orderings, self._constants = statement, orderings, constants

    def versions(self) -> Iterator[str]:
        """The statement with calls. An operation that has to stay gets its call in a constraint that never fires."""
        staying: set[Location] = set()
        for node in nodes_of(self._statement):
            staying |= (kept := self._kept(node))
            yield str(self._made(node, kept))
        for operation, body in operations(self._statement, self._constants) if staying else ():
            if operation.location in staying and operator_of(operation) in _MAY_OVERFLOW:
                call = self._made(operation)
                yield f":- {call} != {call}; {body}."
        yield from sum_watches(self._statement, self._constants)

    def _kept(self, node: AST) -> set[Location]:
        """Where a call cannot stand: in a `#const`, where clingo would group the cases of a disjunction or a condition
        differently, and where it solves an operation backwards, as in `p(X + 1)`."""
        fixed = [node] if node.ast_type is ASTType.Definition else []
        for part in children(node):
            if part.ast_type in (ASTType.Disjunction, ASTType.ConditionalLiteral):
                fixed += [element.literal for element in elements(part)]
        kept = {operation.location for part in fixed for operation in _risky(part)}
        if self._is_safe(self._made(node, kept)):
            return kept
        doubtful = {part.location for part in walk(node) if operator_of(part) or _is_ordering(part)} - kept
        for location in sorted(doubtful):
            if self._is_safe(self._made(node, kept | doubtful - {location})):
                doubtful.remove(location)
        return kept | doubtful

    def _is_safe(self, node: AST) -> bool:
        return is_safe(self._constants + str(node))

    def _made(self, root: AST, kept: Collection[Location] = ()) -> AST:
        def change(node: AST) -> AST:
            if (name := operator_of(node)) in _MAY_OVERFLOW and node.location not in kept:
                return self._call("compute", node, String(name), *children(node))
            if self._orderings and _is_ordering(node) and node.location not in kept:
                test = node.atom
                return node.update(atom=test.update(term=self._call("ordered", node, test.term, test.guards[0].term)))
            return node

        return transformed(root, change)

    def _call(self, name: str, node: AST, *arguments: AST | Symbol) -> AST:
        where, place = node.location, (String(self._statement.file), Number(self._statement.line))
        terms = [ast.SymbolicTerm(where, a) if isinstance(a, Symbol) else a for a in (*place, *arguments)]
        return ast.Function(where, name, terms, True)


def _is_ordering(node: AST) -> bool:
    """Whether it is a literal that puts one term in order with one other."""
    if node.ast_type is not ASTType.Literal or node.atom.ast_type is not ASTType.Comparison:
        return False
    several = any(part.ast_type in (ASTType.Pool, ASTType.Interval) for part in walk(node))
    return node.atom.guards[0].comparison not in _EQUALITIES and not several


class OverflowGuard:
    """The functions that rewritten rules call. `suspects` are the files and lines at which an operation went wrong."""

    def __init__(self) -> None:
        self.suspects: set[tuple[str, int]] = set()

    def compute(self, file: Symbol, line: Symbol, name: Symbol, *operands: Symbol) -> list[Symbol]:
        result = compute(name.string, *(o.number if o.type is SymbolType.Number else value_of(o) for o in operands))
        if isinstance(result, int) and not overflows(result):
            return [Number(result)]
        self.suspects.add((file.string, line.number))
        return []

    def ordered(self, file: Symbol, line: Symbol, left: Symbol, right: Symbol) -> Symbol:
        for one, other in ((left, right), (right, left)):
            if other.type is SymbolType.Number and QUOTED_NUMBER.fullmatch(str(one)):
                cause = f"{one} is text, which sorts after every number, {other} included; write it without quotes"
                raise BadInput(Problem(file.string, line.number, cause))
        return left
