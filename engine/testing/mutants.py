"""Small faults planted in a rule file: a rule removed, a literal dropped or negated, two priorities swapped."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from clingo.ast import AST, ASTType, Sign

from ..logic.constants import constants_in
from ..logic.solver import check_syntax
from ..logic.sources import Source, Statement, statements
from ..logic.syntax.clauses import term_of
from ..logic.syntax.tree import is_safe, joined, kind_of, nodes_of
from ..logic.worker import isolated
from .discovery import is_expectation

Variants = Iterator[tuple[str, AST]]


@dataclass(frozen=True)
class Mutant:
    """`edits` give statements their new text. `tells` are pairs of a head and a body: the rule's, then the mutant's.

    They are empty where the mutant cannot be told from the rule by what the two derive.
    """

    change: str
    edits: tuple[tuple[Statement, str], ...]
    tells: tuple[tuple[str, str], ...] = ()

    @property
    def statement(self) -> Statement:
        return self.edits[0][0]

    def __str__(self) -> str:
        return f"{self.statement.file}:{self.statement.line}: {self.change}"

    def to_json(self) -> dict[str, Any]:
        return {"file": self.statement.file, "line": self.statement.line, "change": self.change}


@isolated
def mutants_of(source: Source) -> list[Mutant]:
    """Every mutant that is a valid program. One with an unsafe variable is left out, as clingo would catch it."""
    check_syntax(source)
    found = [*_swapped_constants(source), *_swapped_levels(source)]
    for statement in statements(source):
        nodes = [] if is_expectation(statement) else [n for n in nodes_of(statement) if kind_of(n) != "directive"]
        # A scenario's facts are the test's input, but a policy's or the library's are a part of its logic.
        if nodes and (source.kind != "user" or nodes[0].body or not _head(nodes[0])):
            found += _of_rule(statement, nodes)
    return sorted(found, key=lambda mutant: mutant.statement.offset)


def _of_rule(statement: Statement, nodes: list[AST]) -> Iterator[Mutant]:
    rule = nodes[0]
    head = _head(rule)

    def tells(body: str) -> tuple[tuple[str, str], ...]:
        return ((head, joined(rule.body)), (head, body)) if head else ()

    yield Mutant("remove the rule", ((statement, ""),), tells("#false"))
    seen = set()
    for index, node in enumerate(nodes):
        for change, variant in _within(node, "body", _of_literal):
            text = " ".join(map(str, (*nodes[:index], variant, *nodes[index + 1 :])))
            if text not in seen and is_safe(text):
                seen.add(text)
                yield Mutant(change, ((statement, text),), tells(joined(variant.body)))


def _head(rule: AST) -> str:
    """The one atom that a normal rule derives, and nothing for any other statement."""
    return str(rule.head) if kind_of(rule) in ("fact", "rule") else ""


def _within(node: AST, key: str, vary: Callable[[AST], Iterator[tuple[str, Sequence[AST]]]]) -> Variants:
    """The node with one member of its list `key` replaced by none or one."""
    members = list(getattr(node, key))
    for index, member in enumerate(members):
        for change, others in vary(member):
            yield change, node.update(**{key: [*members[:index], *others, *members[index + 1 :]]})


def _of_literal(literal: AST) -> Iterator[tuple[str, Sequence[AST]]]:
    yield f"drop {literal}", []
    if literal.ast_type is ASTType.ConditionalLiteral:
        yield f"negate {literal.literal} in {literal}", [literal.update(literal=_negated(literal.literal))]
        yield from _of_condition(literal)
        return
    yield f"negate {literal}", [_negated(literal)]
    if literal.atom.ast_type in (ASTType.BodyAggregate, ASTType.Aggregate):
        for change, aggregate in _within(literal.atom, "elements", _of_condition):
            yield change, [literal.update(atom=aggregate)]


def _of_condition(node: AST) -> Iterator[tuple[str, Sequence[AST]]]:
    for change, variant in _within(node, "condition", _of_literal):
        yield f"{change} in {node}", [variant]


def _negated(literal: AST) -> AST:
    return literal.update(sign=Sign.NoSign if literal.sign == Sign.Negation else Sign.Negation)


def _swapped_constants(source: Source) -> Iterator[Mutant]:
    """Each two `#const` numbers that are next to each other in size."""
    values = ((term_of(nodes_of(s)[0].value).values({}), name, s) for name, s in constants_in(source).items())
    constants = [(value, name, s) for found, name, s in values for value in found if isinstance(value, int)]
    for (low, name, first), (high, other, second) in pairwise(sorted(constants, key=lambda c: c[:2])):
        if low != high:
            edits = ((first, f"#const {name} = {high}."), (second, f"#const {other} = {low}."))
            yield Mutant(f"swap {name} and {other}", edits)


def _swapped_levels(source: Source) -> Iterator[Mutant]:
    """Each two priorities of weak constraints that are written as numbers, and are next to each other in size."""
    weak = (statement for statement in statements(source) if statement.code.startswith((":~", "#min", "#max")))
    costs = {statement: nodes_of(statement) for statement in weak}
    levels = {str(node.priority): node.priority for nodes in costs.values() for node in nodes}
    for low, high in pairwise(sorted((level for level in levels if level.lstrip("-").isdigit()), key=int)):
        swap = {low: levels[high], high: levels[low]}
        edits = tuple(
            (statement, " ".join(str(n.update(priority=swap.get(str(n.priority), n.priority))) for n in nodes))
            for statement, nodes in costs.items()
            if any(str(node.priority) in swap for node in nodes)
        )
        yield Mutant(f"swap the priorities {low} and {high}", edits)
