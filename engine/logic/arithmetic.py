"""Watching a user's arithmetic, which clingo would let wrap past 32 bits in silence. Runs in the worker.

Each statement that computes gets rules beside it that collect the operands on which it would go wrong, and the one
evaluator judges them. Statements keep their lines and their meaning. Leaving out the tests of size:

    q(X * Y) :- p(X, Y).    becomes    q(X * Y) :- p(X, Y), X * Y fits.
                                       operands__(File, Line, "*", (X, Y)) :- p(X, Y), X * Y does not fit.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import lru_cache

from clingo import Control
from clingo.ast import AST, ASTType

from .constants import definitions
from .errors import BadInput, Problem
from .lexis import COMPUTES, LARGE_NUMBER, MAX_INTEGER, QUOTED_NUMBER, RESCALE, mask
from .operations import ORDER, name_of, operands_of, operations, sums
from .sources import Source, Statement, statements
from .syntax.clauses import operator_of, term_of
from .syntax.editing import rewritten
from .syntax.expressions import compute, overflows
from .syntax.tree import children, condition, joined, nodes_of, outside, walk
from .syntax.values import Value, spell, value_of
from .terms import string

TOO_MANY_POINTS = ("too_many_points__", 1)
_OPERANDS, _LARGE_SUM = ("operands__", 4), ("overflow__", 2)

# When an operation on L__ and R__ does not fit, in terms that themselves cannot wrap unnoticed.
_ROOM = f"({MAX_INTEGER} - |L__| - |R__|)"
_FACTOR = f"{MAX_INTEGER} / (|L__| + 0 ** |L__|)"
_TOO_LARGE = {
    "+": f"{_ROOM} & ~(L__ ^ R__) < 0",
    "-": f"{_ROOM} & (L__ ^ R__) < 0",
    "*": f"|R__| > {_FACTOR}",
    "**": f"K__ = 1..31, K__ < R__, |L__ ** K__| > {_FACTOR}",
    "~": f"L__ = {MAX_INTEGER}",
    **{name: f"L__ {name} R__ < -{MAX_INTEGER}" for name in "&?^"},
}
_TEXT_AND_NUMBER = '(S__, N__) = (L__, R__; R__, L__), S__ >= "", N__ < a'
_SMALL_STEPS = frozenset("0123456789")


def watched(sources: Sequence[Source], suspects: Collection[tuple[str, int]] = ()) -> list[Source]:
    """The sources, with those of users watched where their arithmetic could go wrong.

    On the `suspects`, the files and lines at which clingo met an undefined operation, all operands are collected.
    """
    own = [source for source in sources if source.is_own]
    orderings = any(map(_quotes_a_number, own))
    if not orderings and not suspects and not any(map(_at_risk, own)):
        return list(sources)
    constants, lines = definitions(own), frozenset(suspects)
    return [_watched(source, orderings, constants, lines) if source.is_own else source for source in sources]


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
    has_signs = any(sign in code for sign in "-+*&?^~")
    computing = (s for s in statements(source) if COMPUTES.search(s.code)) if has_signs else ()
    return not all(_is_small_step(operation) for s in computing for node in nodes_of(s) for operation in _risky(node))


def _risky(node: AST) -> list[AST]:
    return [part for part in walk(node) if operator_of(part) in _TOO_LARGE]


def _is_small_step(node: AST) -> bool:
    return operator_of(node) in ("+", "-") and str(node.right) in _SMALL_STEPS and not operator_of(node.left)


@lru_cache(maxsize=64)
def _watched(source: Source, orderings: bool, constants: str, suspects: frozenset[tuple[str, int]]) -> Source:
    tests = _TOO_LARGE | ({ORDER: _TEXT_AND_NUMBER} if orderings and source.kind != "stock" else {})
    edits = {}
    for statement in statements(source):
        lines = range(statement.line, statement.line + statement.text.count("\n") + 1)
        is_suspect = any((source.name, line) in suspects for line in lines)
        if is_suspect or COMPUTES.search(statement.code) or (orderings and {"<", ">"} & set(statement.code)):
            place = f"{string(statement.file)},{statement.line}"
            rules = [_guarded(statement, node) for node in nodes_of(statement)]
            for operation, body in operations(statement, constants):
                name = name_of(operation)
                if test := "#true" if is_suspect and name != ORDER else tests.get(name):
                    head = f"{_OPERANDS[0]}({place},{string(name)},({','.join(_names(operation))},))"
                    rules.append(f"{head} :- {body}; {_naming(operation)}, {test}.")
            rules += (f"{_LARGE_SUM[0]}({place}) :- {_too_large(*found)}." for found in sums(statement, constants))
            edits[statement] = " ".join(rules)
    return rewritten(source, edits)


def _names(operation: AST) -> Sequence[str]:
    return ("L__", "R__")[: len(operands_of(operation))]


def _naming(operation: AST) -> str:
    return ", ".join(f"{name} = {term}" for name, term in zip(_names(operation), operands_of(operation), strict=True))


def _guarded(statement: Statement, node: AST) -> str:
    """The statement without the instances that overflow, on which a recursion could go round for a long time.

    clingo works out what has no variable before it grounds, and may crash on it, so that is judged here.
    """
    for operation in _risky(node):
        if not any(part.ast_type in (ASTType.Pool, ASTType.Interval) for part in walk(operation)):
            operands = [value for part in children(operation) for value in term_of(part).values({})]
            if len(operands) == len(_names(operation)) and overflows(
                compute(name := operator_of(operation), *operands)
            ):
                raise BadInput(statement.problem(_cause(name, operands)))
    if node.ast_type is not ASTType.Rule:
        return str(node)
    shared = (operation for part in children(node) for term in outside(part) for operation in _risky(term))
    guards = (
        f"#false : {_naming(operation)}, {_TOO_LARGE[operator_of(operation)]}"
        for operation in shared
        if not any(str(part) == "_" for part in walk(operation))
    )
    return f"{node.head} :- {joined([*node.body, *guards])}."


def _too_large(elements: list[AST], body: str) -> str:
    """When the terms of a sum can reach the limit. clingo tests a bound in 64 bits."""
    sizes = (f"|{e.terms[0]}|,{','.join(map(str, e.terms))} : {', '.join(map(str, condition(e)))}" for e in elements)
    return f"#sum {{ {'; '.join(sizes)} }} >= {MAX_INTEGER}; {body}"


def faults(control: Control) -> list[tuple[Problem, bool]]:
    """The first fault of each kind in each statement, and whether it is no more than an undefined operation."""
    found: dict[tuple[str, int, bool], str] = {}
    for atom in sorted(atom.symbol for atom in control.symbolic_atoms.by_signature(*_OPERANDS)):
        file, line, name, operands = atom.arguments
        if cause := _cause(name.string, list(map(value_of, operands.arguments))):
            found.setdefault((file.string, line.number, " is undefined: " in cause), cause)
    for file, line in (atom.symbol.arguments for atom in control.symbolic_atoms.by_signature(*_LARGE_SUM)):
        found[file.string, line.number, False] = f"this sum can pass the largest integer, {MAX_INTEGER}; {RESCALE}"
    for (limit,) in (atom.symbol.arguments for atom in control.symbolic_atoms.by_signature(*TOO_MANY_POINTS)):
        found["", 0, False] = f"the points that the scenario's rules derive add up to more than {limit}; {RESCALE}"
    return [(Problem(file, line, cause), undefined) for (file, line, undefined), cause in found.items()]


def _cause(name: str, operands: list[Value]) -> str:
    """What is wrong with an operation on these operands, if anything."""
    if name == ORDER:
        number, text = sorted(operands, key=lambda value: not isinstance(value, int))
        is_wrong = isinstance(number, int) and bool(QUOTED_NUMBER.fullmatch(spell(text)))
        cause = f"{spell(text)} is text, which sorts after every number, {number} included; write it without quotes"
        return cause if is_wrong else ""
    result = compute("&" if name == ".." else name, *operands)
    operation = {"neg": "-{}", "abs": "|{}|", "~": "~{}"}.get(name, f"{{}} {name} {{}}").format(*map(spell, operands))
    if result is not None:
        is_wrong = name != ".." and overflows(result)
        return f"{operation} is past the largest integer, {MAX_INTEGER}; {RESCALE}" if is_wrong else ""
    if all(isinstance(operand, int) for operand in operands):
        return f"{operation} is undefined: a division by zero"
    return f"{operation} is undefined: it is arithmetic on what is not a number"
