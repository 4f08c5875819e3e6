"""Rules in the form that the explainer matches: one head each, with pools multiplied out and constants replaced."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from clingo import ast
from clingo.ast import AST, ASTType, Sign

from ..core.sources import Statement
from .expressions import Constant, Function, Operation, Term, Variable
from .values import ANY, Value, negated, parse, spell

_UNARY = {"Minus": "neg", "Negation": "~", "Absolute": "abs"}
_BINARY = {
    "Plus": "+",
    "Minus": "-",
    "Multiplication": "*",
    "Division": "/",
    "Modulo": "\\",
    "Power": "**",
    "And": "&",
    "Or": "?",
    "XOr": "^",
}
# The signs that the difference of two terms may have.
_RELATIONS = {
    "Equal": (0,),
    "NotEqual": (-1, 1),
    "LessThan": (-1,),
    "LessEqual": (-1, 0),
    "GreaterThan": (1,),
    "GreaterEqual": (0, 1),
}
EQUAL = _RELATIONS["Equal"]
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|[\w\']+')

Relation = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Literal:
    """`variables` are those that it shares with the rest of the rule, and `nots` counts the `not`s before it."""

    text: str
    variables: frozenset[str]
    nots: int

    def under(self, bindings: Mapping[str, Value]) -> str:
        """The text, with values for variables."""
        return _WORD.sub(
            lambda word: spell(bindings.get(word[0], word[0]) if word[0] in self.variables else word[0]), self.text
        )


Body = tuple[Literal, ...]


@dataclass(frozen=True, eq=False)
class Atom(Literal):
    term: Term


@dataclass(frozen=True, eq=False)
class Comparison(Literal):
    terms: tuple[Term, ...]
    relations: tuple[Relation, ...]


@dataclass(frozen=True, eq=False)
class Conditional(Literal):
    consequence: Literal
    condition: Body


@dataclass(frozen=True, eq=False)
class Aggregate(Literal):
    """Its value stands to each guard's term in the guard's relation. `inputs` are the variables that it depends on."""

    function: str
    elements: tuple[tuple[Term, Body], ...]
    guards: tuple[tuple[Relation, Term], ...]
    inputs: frozenset[str]


@dataclass(frozen=True, eq=False)
class Clause:
    """One way in which a statement applies. The condition of a head's element follows the body proper.

    `kind` is `rule`, `choice` (a disjunction too), `external`, `constraint`, or `cost`, whose head is the tuple
    (priority, weight, terms...). `level` is a cost's priority as it is written.
    """

    statement: Statement
    kind: str
    head: Term
    body: Body
    level: str = ""


def parsed(text: str) -> list[AST]:
    nodes: list[AST] = []
    ast.parse_string(text, nodes.append, logger=lambda _code, _message: None)
    return [node for node in nodes[1:] if node.ast_type is not ASTType.Comment]


@lru_cache(maxsize=4096)
def clauses(statement: Statement, constants: tuple[tuple[str, Value], ...]) -> tuple[Clause, ...]:
    kinds = (ASTType.Rule, ASTType.Minimize, ASTType.External)
    nodes = [variant for node in parsed(statement.text) if node.ast_type in kinds for variant in node.unpool()]
    return tuple(clause for node in nodes for clause in _Reader(dict(constants)).clauses(statement, node))


def _named(parts: Iterable[Term | Literal]) -> frozenset[str]:
    return frozenset().union(*(p.names if isinstance(p, Term) else p.variables for p in parts)) - {ANY}


class _Reader:
    def __init__(self, constants: Mapping[str, Value]) -> None:
        self._constants = constants

    def clauses(self, statement: Statement, node: AST) -> Iterator[Clause]:
        body = self._scoped([self._literal(literal) for literal in node.body])
        if node.ast_type is ASTType.Minimize:
            cost = Function("", [self._term(term) for term in (node.priority, node.weight, *node.terms)])
            yield Clause(statement, "cost", cost, body, str(node.priority))
        elif node.ast_type is ASTType.External:
            yield Clause(statement, "external", self._atom(node.atom.symbol), body)
        elif node.head.ast_type is ASTType.Literal:
            head = self._literal(node.head)
            if isinstance(head, Atom) and not head.nots:
                yield Clause(statement, "rule", head.term, body)
            else:
                yield Clause(statement, "constraint", Constant(""), (*body, *self._denial(head)))
        else:
            for element in node.head.elements:
                offer = element.condition if element.ast_type is ASTType.HeadAggregateElement else element
                head = self._literal(offer.literal)
                if isinstance(head, Atom) and not head.nots:
                    yield Clause(statement, "choice", head.term, body + tuple(map(self._literal, offer.condition)))

    @staticmethod
    def _denial(head: Literal) -> Body:
        """What must hold besides the body, for a head that derives nothing to be violated."""
        if head.text == "#false":
            return ()
        text = head.text.removeprefix("not ") if head.nots else f"not {head.text}"
        return (replace(head, text=text, nots=head.nots - 1 if head.nots else 1),)

    @staticmethod
    def _scoped(body: list[Literal]) -> Body:
        """The body, with the variables that are local to an aggregate or a conditional literal left out."""
        shared = _named(literal for literal in body if isinstance(literal, Atom | Comparison))
        shared |= _named(term for literal in body if isinstance(literal, Aggregate) for _, term in literal.guards)
        body = [replace(part, inputs=part.inputs & shared) if isinstance(part, Aggregate) else part for part in body]
        return tuple(replace(literal, variables=literal.variables & shared) for literal in body)

    def _literal(self, node: AST) -> Literal:
        text = str(node)
        if node.ast_type is ASTType.ConditionalLiteral:
            consequence, condition = self._literal(node.literal), tuple(map(self._literal, node.condition))
            return Conditional(text, _named([consequence, *condition]), 0, consequence, condition)
        atom, nots = node.atom, {Sign.NoSign: 0, Sign.Negation: 1, Sign.DoubleNegation: 2}[Sign(node.sign)]
        if atom.ast_type is ASTType.SymbolicAtom:
            term = self._atom(atom.symbol)
            return Atom(text, _named([term]), nots, term)
        if atom.ast_type is ASTType.BooleanConstant:
            return Comparison(text, frozenset(), nots, (Constant(1), Constant(int(atom.value))), (EQUAL,))
        if atom.ast_type is ASTType.Comparison:
            relations, terms = zip(*map(self._guard, atom.guards), strict=True)
            terms = (self._term(atom.term), *terms)
            return Comparison(text, _named(terms), nots, terms, relations)
        return self._aggregate(text, nots, atom)

    def _aggregate(self, text: str, nots: int, atom: AST) -> Aggregate:
        guards = [self._guard(atom.right_guard)] if atom.right_guard else []
        if atom.left_guard:
            relation, term = self._guard(atom.left_guard)
            guards.append((tuple(-sign for sign in relation), term))
        function = "Count" if atom.ast_type is ASTType.Aggregate else ast.AggregateFunction(atom.function).name
        elements = tuple(map(self._element, atom.elements))
        inputs = _named(terms for terms, _ in elements) | _named(part for _, body in elements for part in body)
        variables = inputs | _named(term for _, term in guards)
        return Aggregate(text, variables, nots, function, elements, tuple(guards), inputs)

    def _element(self, node: AST) -> tuple[Term, Body]:
        condition = tuple(map(self._literal, node.condition))
        if node.ast_type is ASTType.BodyAggregateElement:
            return Function("", [self._term(term) for term in node.terms]), condition
        # Between bare braces the literals themselves are counted.
        counted = self._literal(node.literal)
        if not isinstance(counted, Atom):
            return Function(counted.text, [Variable(name) for name in sorted(counted.variables)]), (counted, *condition)
        return Constant(counted.nots), (counted, *condition)

    def _guard(self, node: AST) -> tuple[Relation, Term]:
        return _RELATIONS[ast.ComparisonOperator(node.comparison).name], self._term(node.term)

    def _atom(self, node: AST) -> Term:
        if node.ast_type is ASTType.UnaryOperation:
            return _operation("neg", [self._atom(node.argument)])
        return self._term(node) if node.arguments else Constant(node.name)

    def _term(self, node: AST) -> Term:
        kind = node.ast_type
        if kind is ASTType.Variable:
            return Variable(node.name)
        if kind is ASTType.SymbolicTerm or (kind is ASTType.Function and node.name and not node.arguments):
            text = str(node)
            return Constant(self._constants[text] if text in self._constants else parse(text))
        if kind is ASTType.Function:
            return Function(node.name, [self._term(argument) for argument in node.arguments])
        if kind is ASTType.UnaryOperation:
            return _operation(_UNARY[ast.UnaryOperator(node.operator_type).name], [self._term(node.argument)])
        name = ".." if kind is ASTType.Interval else _BINARY[ast.BinaryOperator(node.operator_type).name]
        return _operation(name, [self._term(node.left), self._term(node.right)])


def _operation(name: str, parts: list[Term]) -> Term:
    if name == "neg" and isinstance(parts[0], Function):
        return Function(str(negated(parts[0].name)), parts[0].parts)
    operation = Operation(name, parts)
    values = () if operation.names or operation.many else operation.values({})
    return Constant(values[0]) if values else operation
