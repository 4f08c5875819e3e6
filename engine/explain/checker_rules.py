"""The checker's own reading of a program, and its rewriting of a rule into a test of one step.

In a test, `p(X)` is an atom of the answer set. For the step `S'`, `cited'p(S',X)` is a premise that it cites,
`absent'p(S',X)` is one that it cites as false, and `goal'p(S',X)` is its conclusion.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from clingo import ast
from clingo.ast import AST, ASTType, Sign

ANY = "any''"
Predicate = tuple[str, int]

_OPERATIONS = (ASTType.BinaryOperation, ASTType.UnaryOperation, ASTType.Interval)
_AGGREGATES = (ASTType.Aggregate, ASTType.BodyAggregate)


def _parse(text: str) -> list[AST]:
    nodes: list[AST] = []
    ast.parse_string(text, nodes.append, logger=lambda _code, _message: None)
    return [node for node in nodes if node.ast_type in (ASTType.Rule, ASTType.External, ASTType.Definition)]


@lru_cache(maxsize=4096)
def printed(statement: str) -> str:
    return "".join(map(str, _parse(statement)))


def _find(node: AST, kind: ASTType) -> Iterator[AST]:
    if node.ast_type is kind:
        yield node
        return
    for key in node.child_keys:
        child = getattr(node, key)
        for inner in [child] if isinstance(child, AST) else child or ():
            yield from _find(inner, kind)


def _rewrite(node: AST, change: Callable[[AST], AST | None]) -> AST:
    if (changed := change(node)) is not None:
        return changed
    children = {key: child for key in node.child_keys if (child := getattr(node, key)) is not None}
    return node.update(
        **{
            k: _rewrite(c, change) if isinstance(c, AST) else [_rewrite(n, change) for n in c]
            for k, c in children.items()
        }
    )


def variables(nodes: Iterable[AST]) -> set[str]:
    return {variable.name for node in nodes for variable in _find(node, ASTType.Variable)} - {"_"}


def predicates(nodes: Iterable[AST]) -> set[Predicate]:
    atoms = (atom for node in nodes for atom in _find(node, ASTType.SymbolicAtom))
    return {(found.name, len(found.arguments)) for atom in atoms for found in _find(atom, ASTType.Function)}


def tagged(tag: str, atom: AST, change: Callable[[AST], AST | None] = lambda node: node) -> AST:
    """`p(X)` as `tag'p(S',X)` and `-p(X)` as `tag''p(S',X)`, with `change` applied within its arguments."""

    def rename(node: AST) -> AST | None:
        if node.ast_type is ASTType.UnaryOperation:
            return tagged(tag[:-1] if tag.endswith("'") else f"{tag}'", node.argument, change)
        if node.ast_type is not ASTType.Function:
            return None
        arguments = [ast.Variable(node.location, "S'"), *(_rewrite(a, change) for a in node.arguments)]
        return node.update(name=f"{tag}'{node.name}", arguments=arguments)

    return _rewrite(atom, rename)


def _cited(node: AST) -> AST:
    def swap(part: AST) -> AST | None:
        if part.ast_type is ASTType.Literal and part.atom.ast_type is ASTType.SymbolicAtom:
            return part if part.sign else tagged("cited", part)
        return None

    return _rewrite(node, swap)


def _named_any(node: AST) -> AST | None:
    anonymous = node.ast_type is ASTType.Variable and node.name == "_"
    return ast.Function(node.location, ANY, [], False) if anonymous else None


def _no_arithmetic(node: AST) -> AST | None:
    return ast.Variable(node.location, "_") if node.ast_type in _OPERATIONS else None


class Variant:
    """A statement with one alternative of each pool, and one atom of its head."""

    def __init__(
        self, kind: str, head: AST, body: Sequence[AST], condition: Sequence[AST], disjuncts: Sequence[AST] = ()
    ) -> None:
        self.disjuncts = disjuncts
        self.kind, self.head, self.body, self.condition = kind, head, list(body), list(condition)
        self.literals = self.body + self.condition
        (self.predicate,) = predicates([head])

    @cached_property
    def shared(self) -> set[str]:
        """The global variables of the body."""
        atoms = [literal.atom for literal in self.body if literal.ast_type is ASTType.Literal]
        guards = [g for atom in atoms if atom.ast_type in _AGGREGATES for g in (atom.left_guard, atom.right_guard) if g]
        return variables([*guards, *(atom for atom in atoms if atom.ast_type not in _AGGREGATES)])

    @cached_property
    def variables(self) -> set[str]:
        return self.shared | variables([self.head, *self.condition])

    @cached_property
    def aggregates(self) -> set[str]:
        """The variable `V'n` for the stated value of each aggregate, where n is its position."""
        literals = (literal.atom if literal.ast_type is ASTType.Literal else literal for literal in self.body)
        return {f"V'{position}" for position, atom in enumerate(literals) if atom.ast_type in _AGGREGATES}

    @cached_property
    def reads(self) -> set[Predicate]:
        return predicates(self.literals)

    @cached_property
    def goal(self) -> str:
        return str(tagged("goal", self.head))

    @cached_property
    def outline(self) -> str:
        """`goal` with `_` for whatever is computed."""
        return str(tagged("goal", self.head, _no_arithmetic))


def rivalry(variant: Variant, name: int, instance: str) -> Iterator[str]:
    """Rules for `rival'(name,S',T')`: T' is true beside the goal in the head of the disjunction's instance.

    An element with an interval stands for all of its atoms at once. T' is 0 for a literal that is no atom.
    """
    for index, element in enumerate(variant.disjuncts):
        offer, given = element.literal, "; ".join([instance, *map(str, element.condition)])
        if offer.sign or offer.atom.ast_type is not ASTType.SymbolicAtom:
            yield f"rival'({name},S',0) :- {given}; {offer}."
            continue
        harmless = f"harmless'({name},{index},S',f({','.join(sorted(variables([element])))}))"
        yield from (f"{harmless} :- {given}; {test}." for test in (f"not {offer}", tagged("goal", offer)))
        yield f"rival'({name},S',T') :- {given}; T' = {offer}; not {harmless}."


def _variants(node: AST) -> Iterator[Variant]:
    for rule in node.unpool() if node.ast_type is not ASTType.Definition else ():
        if rule.ast_type is ASTType.External:
            yield Variant("external", rule.atom, rule.body, ())
            continue
        plain = rule.head.ast_type is ASTType.Literal
        kind = "choice" if not plain else "rule" if rule.body else "fact"
        offers = (
            [(rule.head, ())]
            if plain
            else [(e.literal, e.condition) for e in _find(rule.head, ASTType.ConditionalLiteral)]
        )
        for literal, condition in offers:
            if not literal.sign and literal.atom.ast_type is ASTType.SymbolicAtom:
                disjuncts = rule.head.elements if rule.head.ast_type is ASTType.Disjunction else ()
                yield Variant(kind, literal.atom, rule.body, condition, disjuncts)


@lru_cache(maxsize=256)
def _read(text: str) -> list[tuple[int, str, list[Variant]]]:
    return [(node.location.begin.line, str(node), list(_variants(node))) for node in _parse(text)]


class Rules:
    """`at` gives the variants of each statement, by its file, its line and its text as clingo prints it."""

    def __init__(self, files: Iterable[tuple[str, str]]) -> None:
        self.at = {(name, line, code): variants for name, text in files for line, code, variants in _read(text)}
        self.constants = [code for _, _, code in self.at if code.startswith("#const")]
        self.deriving: defaultdict[Predicate, list[tuple[tuple[str, int, str], Variant]]] = defaultdict(list)
        self._reads: defaultdict[Predicate, set[Predicate]] = defaultdict(set)
        for key, variants in self.at.items():
            reads = set().union(*(variant.reads for variant in variants))
            for variant in variants:
                self._reads[variant.predicate] |= reads
                self.deriving[variant.predicate] += [] if variant.kind == "fact" else [(key, variant)]

    def tests(self, variant: Variant) -> list[str]:
        """For each literal, what holds if the cited premises alone establish it."""
        return ["; ".join(map(str, self._test(variant, *literal))) for literal in enumerate(variant.literals)]

    def _test(self, variant: Variant, position: int, literal: AST) -> Iterator[AST | str]:
        if literal.ast_type is ASTType.ConditionalLiteral:
            yield literal
            yield _cited(literal)
            if not self._recursive(variant, literal.condition):
                cases = ",".join(["0", *sorted(variables(literal.condition))])
                for condition in (literal.condition, map(_cited, literal.condition)):
                    yield f"N'{position} = #count {{ {cases} : {', '.join(map(str, condition))} }}"
        elif literal.atom.ast_type in _AGGREGATES:
            valued = literal.atom.update(left_guard=None, right_guard=None)
            yield from (literal, f"V'{position} = {valued}")
            if not self._recursive(variant, [literal]):
                yield f"V'{position} = {_cited(valued)}"
            elif not literal.sign:
                yield _cited(literal)
        elif literal.sign == Sign.Negation and literal.atom.ast_type is ASTType.SymbolicAtom:
            yield tagged("absent", literal.atom, _named_any)
        else:
            yield _cited(literal)

    def _recursive(self, variant: Variant, literals: Iterable[AST]) -> bool:
        """Whether the literals depend on the head, so that a step may have to do with only some of their atoms."""
        reached = list(predicates(literals))
        for predicate in reached:
            reached += self._reads[predicate].difference(reached)
        return variant.predicate in reached
