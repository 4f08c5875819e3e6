"""clingo's syntax tree: parsing, and what can be told from a node. Parse unchecked text only in the worker."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from clingo import Control, SymbolType, ast
from clingo.ast import AST, ASTType

from ..errors import BadInput
from ..sources import Statement
from ..terms import Signature, opposite, signature

Role = Literal["head", "needed", "read"]
Kind = Literal["fact", "rule", "choice", "disjunction", "constraint", "cost", "directive"]

AGGREGATES = (ASTType.Aggregate, ASTType.BodyAggregate, ASTType.HeadAggregate)


class Occurrence(NamedTuple):
    """An atom in a statement, which derives it (`head`), cannot fire without it (`needed`), or only `read`s it.

    `function` is the atom without its classical negation, which `predicate` has: `-p(X)` is of `("-p", 1)`.
    """

    role: Role
    predicate: Signature
    function: AST

    @property
    def arguments(self) -> Sequence[AST]:
        return list(self.function.arguments)


def parse(text: str) -> list[AST]:
    """The statements of a text, without its comments. A syntax error is bad input."""
    nodes: list[AST] = []
    messages: list[str] = []
    try:
        ast.parse_string(text, nodes.append, logger=lambda _code, message: messages.append(message))
    except RuntimeError:
        raise BadInput(" ".join(messages)) from None
    return [node for node in nodes[1:] if node.ast_type is not ASTType.Comment]


@lru_cache(maxsize=4096)
def nodes_of(statement: Statement) -> tuple[AST, ...]:
    """One node, but for `#minimize` and `#maximize`, which have one for each element."""
    try:
        return tuple(parse(statement.text))
    except BadInput:
        raise BadInput(statement.problem("syntax error")) from None


def variants_of(statement: Statement) -> list[AST]:
    """The statement once for each alternative of its pools: `p(a; b).` is `p(a).` and `p(b).`"""
    return [variant for node in nodes_of(statement) for variant in node.unpool()]


def kind_of(node: AST) -> Kind:
    """A `constraint` is any rule whose head derives nothing, and a `cost` is a weak one or a part of a `#minimize`."""
    if node.ast_type is not ASTType.Rule:
        return "cost" if node.ast_type is ASTType.Minimize else "directive"
    head = node.head
    if head.ast_type is not ASTType.Literal:
        return "disjunction" if head.ast_type is ASTType.Disjunction else "choice"
    if head.sign or head.atom.ast_type is not ASTType.SymbolicAtom:
        return "constraint"
    return "rule" if node.body else "fact"


def children(node: AST) -> Iterator[AST]:
    for key in node.child_keys:
        child = getattr(node, key)
        yield from [child] if isinstance(child, AST) else child or ()


def walk(node: AST) -> list[AST]:
    """The node and all within it, each after the one that holds it."""
    found = [node]
    for part in found:
        found += children(part)
    return found


def transformed(node: AST, change: Callable[[AST], AST]) -> AST:
    """The node with `change` applied to each part, from the leaves up."""
    parts: dict[str, AST | list[AST]] = {}
    for key in node.child_keys:
        if isinstance(child := getattr(node, key), AST):
            parts[key] = transformed(child, change)
        elif child:
            parts[key] = [transformed(inner, change) for inner in child]
    return change(node.update(**parts) if parts else node)


def atoms(node: AST, role: Role = "read") -> Iterator[Occurrence]:
    """The atoms of a statement, or of a part of one that stands in the given role."""
    kind = node.ast_type
    inner: Role = "head" if role == "head" else "read"
    if kind is ASTType.Literal:
        yield from atoms(node.atom, "read" if node.sign else role)
    elif kind is ASTType.SymbolicAtom:
        yield from atoms(node.symbol, role)
    elif kind is ASTType.Function:
        yield Occurrence(role, (node.name, len(node.arguments)), node)
    elif kind is ASTType.UnaryOperation:
        yield from (found._replace(predicate=opposite(found.predicate)) for found in atoms(node.argument, role))
    elif kind is ASTType.Pool:
        yield from _all_atoms(node.arguments, inner)
    elif kind in AGGREGATES or kind is ASTType.Disjunction:
        yield from _all_atoms(node.elements, inner)
    elif kind is ASTType.HeadAggregateElement:
        yield from atoms(node.condition, inner)
    elif kind is ASTType.ConditionalLiteral:
        yield from (*atoms(node.literal, inner), *_all_atoms(node.condition, "read"))
    elif kind is ASTType.BodyAggregateElement:
        yield from _all_atoms(node.condition, "read")
    elif "body" in node.child_keys:
        if kind in (ASTType.Rule, ASTType.External):
            yield from atoms(node.head if kind is ASTType.Rule else node.atom, "head")
        elif "atom" in node.child_keys:
            yield from atoms(node.atom)
        yield from _all_atoms(node.body, "needed")


def _all_atoms(nodes: Iterable[AST], role: Role) -> Iterator[Occurrence]:
    return (found for node in nodes for found in atoms(node, role))


def outermost(term: AST) -> Signature | None:
    """The name and arity of a term, or None if it is a variable, a number or otherwise has no name."""
    if term.ast_type is ASTType.Function and term.name:
        return term.name, len(term.arguments)
    if term.ast_type is ASTType.SymbolicTerm and term.symbol.type is SymbolType.Function:
        return signature(term.symbol)
    if term.ast_type is ASTType.UnaryOperation and term.operator_type == ast.UnaryOperator.Minus:
        return (inner := outermost(term.argument)) and opposite(inner)
    return None


def variables(*nodes: AST) -> set[str]:
    """The named variables."""
    return {part.name for node in nodes for part in walk(node) if part.ast_type is ASTType.Variable} - {"_"}


def bare(part: AST) -> AST:
    """A literal without its `not`s. Any other node is left as it is."""
    return part.atom if part.ast_type is ASTType.Literal else part


def elements(part: AST) -> list[AST]:
    """The scopes within a head or a body's literal: a conditional literal itself, or the elements of an aggregate."""
    return [part] if part.ast_type is ASTType.ConditionalLiteral else list(getattr(bare(part), "elements", ()))


def outside(part: AST) -> list[AST]:
    """What a head or a literal has outside its `elements`, and so shares with the rest of the rule."""
    inner = bare(part)
    if inner.ast_type in AGGREGATES:
        return [guard.term for guard in (inner.left_guard, inner.right_guard) if guard is not None]
    return [] if elements(part) else [part]


def condition(element: AST) -> list[AST]:
    """The literals after the colon of one of the `elements`."""
    return list((element.condition if element.ast_type is ASTType.HeadAggregateElement else element).condition)


def joined(literals: Iterable[AST | str]) -> str:
    """Literals as the text of a body."""
    return "; ".join(map(str, literals)) or "#true"


def is_safe(rules: str) -> bool:
    """Whether clingo finds a value for every variable. The text must have the `#const`s that it uses."""
    control = Control(logger=lambda _code, _message: None)
    try:
        control.add("base", [], rules)
        control.ground([])
    except RuntimeError:
        return False
    return True


def safe_order(literals: Sequence[AST], constants: str = "", given: Sequence[AST] = ()) -> list[AST]:
    """The literals that get their values from one another or from `given`, each as early as written and possible."""
    shared = variables(*(term for literal in (*given, *literals) for term in outside(literal)))
    waiting, ordered = list(literals), list(given)

    def follows(*more: AST) -> bool:
        return is_safe(f"{constants} needs({','.join(variables(*more) & shared)}) :- {joined([*ordered, *more])}.")

    while ready := next(([literal] for literal in waiting if follows(literal)), None) or _bounds(waiting, follows):
        ordered += ready
        waiting = [literal for literal in waiting if literal not in ready]
    return ordered[len(given) :]


def _bounds(literals: list[AST], follows: Callable[..., bool]) -> list[AST]:
    """Comparisons may give values only together, as `0 < X, X < 9` do."""
    tests = [literal for literal in literals if bare(literal).ast_type is ASTType.Comparison]
    return next((group for group in (tests, literals) if group and follows(*group)), [])
