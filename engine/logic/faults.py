"""Which faults of arithmetic a program really reaches. Runs in the worker.

clingo may work out `Y = 6/X` before it tests `X > 0`. So an operation counts only under every literal that can do
without it: a rule of that body collects its operands, and the one evaluator judges them.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from clingo import Control
from clingo.ast import AST, AggregateFunction, ASTType

from .constants import definitions
from .errors import Problem
from .lexis import MAX_INTEGER, RESCALE
from .sources import Source, Statement, statements
from .syntax.clauses import operator_of
from .syntax.expressions import compute, overflows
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
from .syntax.values import Value, spell, value_of
from .terms import string

_OPERANDS, _LARGE_SUM = "operands__", "overflow__"
_RISKS = {"": 0, "*": 2, "**": 2, "/": 3, "\\": 3}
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


def _risk(literal: AST) -> int:
    """A literal that is less likely to go wrong may be the guard of one that is more so."""
    return max(2 * _is_sum(literal), *(_RISKS.get(operator_of(part), 1) for part in walk(literal)))


def _is_sum(part: AST) -> bool:
    return getattr(bare(part), "function", None) in _SUMS


def operations(statement: Statement, constants: str) -> Iterator[tuple[AST, str]]:
    """Each operation, the inner ones first, with the body under which it has to be worked out."""
    for part, before in _reached(statement, constants):
        for operation in (node for term in outside(part) for node in reversed(walk(term)) if operator_of(node)):
            # An operation that clingo solves backwards has its operands only after its literal.
            bodies = (joined(before), joined([*before, part]))
            head = f"{constants} p({_operands(operation)})"
            if body := next((body for body in bodies if is_safe(f"{head} :- {body}.")), ""):
                yield operation, body


def _operands(operation: AST) -> str:
    return ",".join(map(str, children(operation)))


def sum_watches(statement: Statement, constants: str) -> Iterator[str]:
    """For each sum, a rule that fires if its terms can reach the limit. clingo tests a bound in 64 bits."""
    for part, before in _reached(statement, constants) if "#sum" in statement.code else ():
        if _is_sum(part):
            counted = (element for element in elements(part) if element.terms)
            terms = "; ".join(
                f"|{e.terms[0]}|,{','.join(map(str, e.terms))} : {', '.join(map(str, condition(e)))}" for e in counted
            )
            body = joined([f"#sum {{ {terms} }} >= {MAX_INTEGER}", *before])
            yield f"{_LARGE_SUM}({string(statement.file)},{statement.line}) :- {body}."


def large_sums(control: Control) -> Iterator[Problem]:
    for atom in control.symbolic_atoms.by_signature(_LARGE_SUM, 2):
        file, line = atom.symbol.arguments
        yield Problem(file.string, line.number, f"this sum can pass the largest integer, {MAX_INTEGER}; {RESCALE}")


class ArithmeticFaults:
    """`rules` collect the operands on some lines of the sources. Ground them with the program, and ask for `faults`."""

    def __init__(self, sources: Sequence[Source], places: Collection[tuple[str, int]]) -> None:
        self._operations: list[tuple[Statement, str]] = []
        self._constants = definitions(sources)
        files = {file for file, _ in places}
        suspects = (
            statement
            for source in sources
            if source.name in files
            for statement in statements(source)
            if any((source.name, statement.line + n) in places for n in range(1 + statement.text.count("\n")))
        )
        self.rules = "\n".join(rule for statement in suspects for rule in self._collecting(statement))

    def _collecting(self, statement: Statement) -> Iterator[str]:
        for operation, body in operations(statement, self._constants):
            yield f"{_OPERANDS}({len(self._operations)},f({_operands(operation)})) :- {body}."
            self._operations.append((statement, operator_of(operation)))

    def faults(self, control: Control) -> list[tuple[Problem, bool]]:
        """For each statement its first overflow and its first undefined operation, and whether it is the overflow."""
        found: dict[tuple[Statement, bool], Problem] = {}
        for atom in sorted(atom.symbol for atom in control.symbolic_atoms.by_signature(_OPERANDS, 2)):
            statement, name = self._operations[atom.arguments[0].number]
            operands = [value_of(operand) for operand in atom.arguments[1].arguments]
            result = compute("&" if name == ".." else name, *operands)
            too_large = name != ".." and overflows(result)
            if too_large or result is None:
                found.setdefault((statement, too_large), statement.problem(_cause(name, operands, too_large)))
        return [(problem, too_large) for (_, too_large), problem in found.items()]


def _cause(name: str, operands: list[Value], too_large: bool) -> str:
    shape = {"neg": "-{}", "abs": "|{}|", "~": "~{}"}.get(name, f"{{}} {name} {{}}")
    operation = shape.format(*map(spell, operands))
    if too_large:
        return f"{operation} is past the largest integer, {MAX_INTEGER}; {RESCALE}"
    if all(isinstance(operand, int) for operand in operands):
        return f"{operation} is undefined: a division by zero"
    return f"{operation} is undefined: it is arithmetic on what is not a number"
