"""Watching a user's arithmetic, which clingo would let wrap past 32 bits in silence. Runs in the worker.

Operations become calls back into Python, each `#sum` gets a rule that fires if it could overflow, and an ordering of a
number against a quoted number (`"9" > 100` is true) is caught too. Statements keep their lines and their meaning.
"""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from clingo import Control, Number, String, Symbol, SymbolType, ast
from clingo.ast import AST, AggregateFunction, ASTType, BinaryOperator, ComparisonOperator

from .errors import BadInput, Problem
from .lexis import MAX_INTEGER, RESCALE, mask
from .sources import Source, Statement, statements
from .syntax.tree import is_safe

_OVERFLOW = ("overflow__", 2)
TOO_MANY_POINTS = ("too_many_points__", 1)

_OPERATIONS: dict[int, tuple[str, Callable[[int, int], int]]] = {
    BinaryOperator.Plus.value: ("+", operator.add),
    BinaryOperator.Minus.value: ("-", operator.sub),
    BinaryOperator.Multiplication.value: ("*", operator.mul),
    BinaryOperator.Power.value: ("**", lambda base, power: base ** min(power, 32 + power % 2) if power >= 0 else 0),
}
_ARITHMETIC = re.compile(r"[\w')|]\s*[-+*]|#sum")
_SMALL_STEP = re.compile(r"[-+]\s*\d{1,3}(?!\d)")
_QUOTED_NUMBER = re.compile(r'"\s*-?\d[\d,.]*\s*"')


def watched(sources: Sequence[Source]) -> list[Source]:
    """The sources, with those of users rewritten where their arithmetic could go wrong."""
    theirs = tuple(source for source in sources if source.is_own)
    sums, orderings = _at_risk(theirs)
    if not sums and not orderings:
        return list(sources)
    constants = "\n".join(s.text for source in theirs for s in statements(source) if s.code.startswith("#const"))
    return [_rewritten(source, orderings, constants) if source in theirs else source for source in sources]


@lru_cache(maxsize=64)
def _at_risk(sources: tuple[Source, ...]) -> tuple[bool, bool]:
    """Counting in small steps from small numbers runs out of memory long before it overflows."""
    code = "".join(mask(source.text) for source in sources)
    sums = _ARITHMETIC.search(code if re.search(r"\d{10}|0[xob]", code) else _SMALL_STEP.sub("", code))
    return bool(sums), any(_QUOTED_NUMBER.search(source.text) for source in sources)


@lru_cache(maxsize=64)
def _rewritten(source: Source, orderings: bool, constants: str) -> Source:
    pieces, end = [], 0
    for statement in statements(source):
        if _ARITHMETIC.search(statement.code) or (orderings and re.search("[<>]", statement.code)):
            text = " ".join(_versions(statement, orderings, constants)) + "\n" * statement.text.count("\n")
            pieces += [source.text[end : statement.offset], text]
            end = statement.offset + len(statement.text)
    return replace(source, text="".join(pieces) + source.text[end:])


def _versions(statement: Statement, orderings: bool, constants: str) -> Iterator[str]:
    safe = lambda rule: is_safe(constants + rule)  # noqa: E731
    nodes: list[AST] = []
    ast.parse_string(statement.text, nodes.append)
    for node in nodes[1:]:
        if node.ast_type is ASTType.Definition:
            _evaluate(node.value, statement, constants)
        if node.ast_type not in (ASTType.Rule, ASTType.Minimize):
            yield "" if node.ast_type is ASTType.Comment else str(node)
            continue
        # A call cannot be solved for its argument, as `p(X + 1)` can, so a body that needs that stays as it is.
        calls = _Calls(statement, orderings)
        head_only = node.update(head=calls(node.head)) if node.ast_type is ASTType.Rule else node
        yield next(filter(safe, map(str, (calls(node), head_only))), str(node))
        yield from filter(safe, _sum_watches(node, statement))


def _evaluate(value: AST, statement: Statement, constants: str) -> None:
    """A `#const` cannot call Python, so its value is worked out once on the side."""
    control = Control(logger=lambda _code, _message: None)
    with suppress(RuntimeError):
        control.add("base", [], f"{constants} value({_Calls(statement, orderings=False)(value)}).")
        control.ground([("base", [])], context=Watchman())


class _Calls(ast.Transformer):
    def __init__(self, statement: Statement, orderings: bool) -> None:
        self._place = (String(statement.file), Number(statement.line))
        self._orderings = orderings

    def _call(self, name: str, node: AST, *arguments: AST | Symbol) -> AST:
        where = node.location
        terms = [ast.SymbolicTerm(where, a) if isinstance(a, Symbol) else a for a in (*arguments, *self._place)]
        return ast.Function(where, name, terms, True)

    def visit_BinaryOperation(self, node: AST) -> AST:
        node = node.update(**self.visit_children(node))
        if node.operator_type not in _OPERATIONS:
            return node
        return self._call("compute", node, Number(node.operator_type), node.left, node.right)

    def visit_Comparison(self, node: AST) -> AST:
        node = node.update(**self.visit_children(node))
        guard, equalities = node.guards[0], (ComparisonOperator.Equal.value, ComparisonOperator.NotEqual.value)
        if not self._orderings or guard.comparison in equalities or re.search(r";|\.\.", str(node)):
            return node
        return node.update(term=self._call("ordered", node.term, node.term, guard.term))


def _sum_watches(node: AST, statement: Statement) -> Iterator[str]:
    """For each sum in the body, a rule that fires if its terms can reach the limit. Bounds are tested in 64 bits."""
    for literal in node.body:
        total = literal.atom if literal.ast_type is ASTType.Literal else literal
        if total.ast_type is ASTType.BodyAggregate and AggregateFunction(total.function).name.startswith("Sum"):
            results = {str(guard.term) for guard in (total.left_guard, total.right_guard) if guard is not None}
            others = [str(other) for other in node.body if other != literal]
            context = [
                other
                for other in others
                if "#sum" not in other and not results.intersection(re.findall(r"[A-Z][\w']*", other))
            ]
            elements = "; ".join(f"|{element.terms[0]}|,{element}" for element in total.elements if element.terms)
            body = "; ".join([f"#sum {{ {elements} }} >= {MAX_INTEGER}", *context])
            yield f"{_OVERFLOW[0]}({String(statement.file)},{statement.line}) :- {body}."


class Watchman:
    """The functions that rewritten rules call."""

    def compute(self, kind: Symbol, left: Symbol, right: Symbol, file: Symbol, line: Symbol) -> Symbol:
        sign, operation = _OPERATIONS[kind.number]
        if left.type is SymbolType.Number and right.type is SymbolType.Number:
            if abs(value := operation(left.number, right.number)) <= MAX_INTEGER:
                return Number(value)
            cause = f"is past the largest integer, {MAX_INTEGER}; {RESCALE}"
        else:
            cause = "is undefined: it is arithmetic on what is not a number"
        raise BadInput(Problem(file.string, line.number, f"{left} {sign} {right} {cause}"))

    def ordered(self, left: Symbol, right: Symbol, file: Symbol, line: Symbol) -> Symbol:
        for one, other in ((left, right), (right, left)):
            if other.type is SymbolType.Number and _QUOTED_NUMBER.fullmatch(str(one)):
                cause = f"{one} is text, which sorts after every number, {other} included; write it without quotes"
                raise BadInput(Problem(file.string, line.number, cause))
        return left


def overflows(control: Control) -> Iterator[Problem]:
    """The sums that could overflow in a grounded program."""
    for atom in control.symbolic_atoms.by_signature(*_OVERFLOW):
        file, line = atom.symbol.arguments
        yield Problem(file.string, line.number, f"this sum can pass the largest integer, {MAX_INTEGER}; {RESCALE}")
    for atom in control.symbolic_atoms.by_signature(*TOO_MANY_POINTS):
        limit = atom.symbol.arguments[0]
        yield Problem("", 0, f"the points that the scenario's rules derive add up to more than {limit}; {RESCALE}")
