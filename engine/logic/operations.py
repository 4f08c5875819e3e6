"""The operations of a statement, and when each is really reached. Runs in the worker.

clingo may work out `Y = 6/X` before it tests `X > 0`. So an operation counts only under every literal that can do
without it.
"""

from __future__ import annotations

from collections.abc import Iterator

from clingo.ast import AST, AggregateFunction, ASTType, ComparisonOperator

from .sources import Statement
from .syntax.clauses import operator_of
from .syntax.tree import (
    bare,
    children,
    condition,
    elements,
    is_safe,
    joined,
    nodes_of,
    outside,
    safe_order,
    transformed,
    variables,
    walk,
)

ORDER = "<"
_EQUALITIES = (ComparisonOperator.Equal.value, ComparisonOperator.NotEqual.value)
_RISKS = {"*": 2, "**": 2, "/": 3, "\\": 3}
_SUMS = (AggregateFunction.Sum.value, AggregateFunction.SumPlus.value)

_Reached = Iterator[tuple[AST, list[AST]]]


def _reached(statement: Statement, constants: str) -> _Reached:
    """Each part of a statement, with the literals that hold by the time that it has to be worked out."""
    for node in nodes_of(statement):
        body = list(getattr(node, "body", ()))
        rest = [part for part in children(node) if part not in body]
        shared = variables(*(term for part in (*body, *rest) for term in outside(part)))
        yield from _in_turn(body, rest, [], shared, constants)


def _in_turn(literals: list[AST], last: list[AST], given: list[AST], shared: set[str], constants: str) -> _Reached:
    def apart(node: AST) -> AST:
        local = node.ast_type is ASTType.Variable and node.name not in shared and node.name != "_"
        return node.update(name=f"{node.name}__") if local else node

    ordered = safe_order(sorted(literals, key=_risk), constants, given)
    for index, part in enumerate([*ordered, *last]):
        before = [*given, *ordered[:index]]
        yield part, before
        for element in (transformed(element, apart) for element in elements(part)):
            tests = condition(element)
            inner = element.condition if element.ast_type is ASTType.HeadAggregateElement else element
            offered = [*getattr(element, "terms", ()), *([inner.literal] if "literal" in inner.child_keys else [])]
            yield from _in_turn(tests, offered, before, shared, constants)


def _risk(literal: AST) -> tuple[int, bool]:
    """A literal that is less likely to go wrong may be the guard of one that is more so, and a test of an equation."""
    risks = (_RISKS.get(name, 1) for part in walk(literal) if (name := operator_of(part)) and variables(part))
    is_equation = bare(literal).ast_type is ASTType.Comparison and not name_of(bare(literal))
    return max([2 * _is_sum(literal), *risks]), is_equation and bare(literal).guards[0].comparison == _EQUALITIES[0]


def _is_sum(part: AST) -> bool:
    return getattr(bare(part), "function", None) in _SUMS


def name_of(node: AST) -> str:
    """The name of a node's operation, `ORDER` if it puts one term in order with another, and else nothing."""
    is_ordering = node.ast_type is ASTType.Comparison and node.guards[0].comparison not in _EQUALITIES
    return ORDER if is_ordering else operator_of(node)


def operands_of(operation: AST) -> list[AST]:
    return [operation.term, operation.guards[0].term] if name_of(operation) == ORDER else list(children(operation))


def operations(statement: Statement, constants: str) -> Iterator[tuple[AST, str]]:
    """Each operation, the inner ones first, with the body under which it has to be worked out."""
    for part, before in _reached(statement, constants):
        for operation in (node for term in outside(part) for node in reversed(walk(term)) if name_of(node)):
            # An operation that clingo solves backwards has its operands only after its literal.
            bodies = (joined(before), joined([*before, part]))
            head = f"{constants} p({','.join(map(str, operands_of(operation)))})"
            if body := next((body for body in bodies if is_safe(f"{head} :- {body}.")), ""):
                yield operation, body


def sums(statement: Statement, constants: str) -> Iterator[tuple[list[AST], str]]:
    """The elements of each sum, with the body under which it has to be worked out."""
    for part, before in _reached(statement, constants) if "#sum" in statement.code else ():
        if _is_sum(part):
            yield [element for element in elements(part) if element.terms], joined(before)
