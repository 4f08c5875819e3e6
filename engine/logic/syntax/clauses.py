"""Rules in a form that can be matched: one head each, with pools multiplied out and constants replaced."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from clingo import ast
from clingo.ast import AST, ASTType, Sign

from ..lexis import substituted
from ..sources import Statement
from .expressions import Constant, Function, Operation, Term, Variable
from .tree import children, kind_of, nodes_of, variants_of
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

Relation = tuple[int, ...]
Constants = tuple[tuple[str, Value], ...]


@dataclass(frozen=True, eq=False)
class Literal:
    """`variables` are those that it shares with the rest of the rule, and `nots` counts the `not`s before it."""

    text: str
    variables: frozenset[str]
    nots: int

    def under(self, bindings: Mapping[str, Value]) -> str:
        """The text, with values for variables."""
        return substituted(self.text, {name: spell(bindings[name]) for name in self.variables & bindings.keys()})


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
    (priority, weight, terms...). `level` is a cost's priority as it is written. `disjuncts` are all the elements of a
    disjunction's head.
    """

    statement: Statement
    kind: str
    head: Term
    body: Body
    level: str = ""
    disjuncts: tuple[Conditional, ...] = ()


@lru_cache(maxsize=4096)
def clauses(statement: Statement, constants: Constants = ()) -> tuple[Clause, ...]:
    kinds = (ASTType.Rule, ASTType.Minimize, ASTType.External)
    nodes = (node for node in variants_of(statement) if node.ast_type in kinds)
    return tuple(clause for node in nodes for clause in _Reader(dict(constants)).clauses(statement, node))


@lru_cache(maxsize=4096)
def heads(statement: Statement) -> tuple[Term, ...]:
    """What a fact or a normal rule derives, for each alternative of its pools. It is quicker than `clauses`."""
    normal = (node for node in nodes_of(statement) if kind_of(node) in ("fact", "rule"))
    return tuple(_Reader({}).atom(head.symbol) for node in normal for head in node.head.atom.unpool())


def term_of(node: AST, constants: Constants = ()) -> Term:
    """A term that has no pool, ready to be matched or evaluated."""
    return _Reader(dict(constants)).term(node)


def operator_of(node: AST) -> str:
    """The name by which `compute` knows a node's operation, `..` for an interval, and nothing for any other node."""
    if node.ast_type is ASTType.UnaryOperation:
        return _UNARY[ast.UnaryOperator(node.operator_type).name]
    if node.ast_type is ASTType.BinaryOperation:
        return _BINARY[ast.BinaryOperator(node.operator_type).name]
    return ".." if node.ast_type is ASTType.Interval else ""


def _named(parts: Iterable[Term | Literal]) -> frozenset[str]:
    return frozenset().union(*(p.names if isinstance(p, Term) else p.variables for p in parts)) - {ANY}


class _Reader:
    def __init__(self, constants: Mapping[str, Value]) -> None:
        self._constants = constants

    def clauses(self, statement: Statement, node: AST) -> Iterator[Clause]:
        body = self._scoped([self._literal(literal) for literal in node.body])
        if node.ast_type is ASTType.Minimize:
            cost = Function("", [self.term(term) for term in (node.priority, node.weight, *node.terms)])
            yield Clause(statement, "cost", cost, body, str(node.priority))
        elif node.ast_type is ASTType.External:
            yield Clause(statement, "external", self.atom(node.atom.symbol), body)
        elif node.head.ast_type is ASTType.Literal:
            head = self._literal(node.head)
            if isinstance(head, Atom) and not head.nots:
                yield Clause(statement, "rule", head.term, body)
            else:
                yield Clause(statement, "constraint", Constant(""), (*body, *self._denial(head)))
        else:
            offers = node.head.elements if node.head.ast_type is ASTType.Disjunction else ()
            shared = _named(body)
            disjuncts = tuple(replace(c, variables=c.variables & shared) for c in map(self._conditional, offers))
            for element in node.head.elements:
                offer = element.condition if element.ast_type is ASTType.HeadAggregateElement else element
                head = self._literal(offer.literal)
                if isinstance(head, Atom) and not head.nots:
                    whole = body + tuple(map(self._literal, offer.condition))
                    yield Clause(statement, "choice", head.term, whole, disjuncts=disjuncts)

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

    def _conditional(self, node: AST) -> Conditional:
        consequence, condition = self._literal(node.literal), tuple(map(self._literal, node.condition))
        return Conditional(str(node), _named([consequence, *condition]), 0, consequence, condition)

    def _literal(self, node: AST) -> Literal:
        if node.ast_type is ASTType.ConditionalLiteral:
            return self._conditional(node)
        text = str(node)
        atom, nots = node.atom, {Sign.NoSign: 0, Sign.Negation: 1, Sign.DoubleNegation: 2}[Sign(node.sign)]
        if atom.ast_type is ASTType.SymbolicAtom:
            term = self.atom(atom.symbol)
            return Atom(text, _named([term]), nots, term)
        if atom.ast_type is ASTType.BooleanConstant:
            return Comparison(text, frozenset(), nots, (Constant(1), Constant(int(atom.value))), (EQUAL,))
        if atom.ast_type is ASTType.Comparison:
            relations, terms = zip(*map(self._guard, atom.guards), strict=True)
            terms = (self.term(atom.term), *terms)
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
            return Function("", [self.term(term) for term in node.terms]), condition
        # Between bare braces the literals themselves are counted.
        counted = self._literal(node.literal)
        if not isinstance(counted, Atom):
            return Function(counted.text, [Variable(name) for name in sorted(counted.variables)]), (counted, *condition)
        return Constant(counted.nots), (counted, *condition)

    def _guard(self, node: AST) -> tuple[Relation, Term]:
        return _RELATIONS[ast.ComparisonOperator(node.comparison).name], self.term(node.term)

    def atom(self, node: AST) -> Term:
        if node.ast_type is ASTType.UnaryOperation:
            return _operation("neg", [self.atom(node.argument)])
        return self.term(node) if node.arguments else Constant(node.name)

    def term(self, node: AST) -> Term:
        kind = node.ast_type
        if kind is ASTType.Variable:
            return Variable(node.name)
        if kind is ASTType.SymbolicTerm or (kind is ASTType.Function and node.name and not node.arguments):
            text = str(node)
            return Constant(self._constants[text] if text in self._constants else parse(text))
        if kind is ASTType.Function:
            return Function(node.name, [self.term(argument) for argument in node.arguments])
        return _operation(operator_of(node), [self.term(part) for part in children(node)])


def _operation(name: str, parts: list[Term]) -> Term:
    if name == "neg" and isinstance(parts[0], Function):
        return Function(str(negated(parts[0].name)), parts[0].parts)
    operation = Operation(name, parts)
    values = () if operation.names or operation.many else operation.values({})
    return Constant(values[0]) if values else operation
