"""Finding the instances of a body that an answer set satisfies.

The grounder simplifies rules away, so a proof cannot be read off the ground program. It is found by matching the
rules as they are written against the finished answer set.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cmp_to_key
from itertools import pairwise, product

from clingo import Control

from ..logic.syntax.clauses import EQUAL, Aggregate, Atom, Body, Clause, Comparison, Conditional, Literal, Relation
from ..logic.syntax.expressions import Bindings, Constant, predicate_of
from ..logic.syntax.values import Value, order, spell, value_of
from .answer import Answer
from .planning import plan

_LARGE = 2000

Picks = tuple[tuple[Literal, Value | None], ...]
"""The literals that were matched, each with the atom that it stood for, if it is an atom."""

Case = tuple[Picks, Picks | None]
"""A way to meet the condition of a conditional literal, and how its consequence then holds, if it does."""


class Matcher:
    def __init__(self, answer: Answer, constants: Collection[tuple[str, Value]]) -> None:
        self.answer = answer
        self._constants = "".join(f"#const {name}={spell(value)}." for name, value in constants)
        self._large: dict[Body, frozenset[Literal]] = {}
        self._elements: dict[tuple[Aggregate, tuple[Value, ...]], dict[Value, list[Picks]]] = {}

    def solutions(self, body: Body, bindings: Bindings) -> Iterator[tuple[Bindings, Picks]]:
        if body not in self._large:
            atoms = {part: self.answer.size(predicate_of(part.term)) for part in body if isinstance(part, Atom)}
            self._large[body] = frozenset(atom for atom, size in atoms.items() if size > _LARGE)
        return self._follow(plan(body, frozenset(bindings), 0, self._large[body]), bindings, ())

    def _follow(self, steps: Body, bindings: Bindings, picks: Picks) -> Iterator[tuple[Bindings, Picks]]:
        if len(picks) == len(steps):
            yield bindings, picks
            return
        literal = steps[len(picks)]
        for extended, atom in self.ways(literal, bindings):
            yield from self._follow(steps, extended, (*picks, (literal, atom)))

    def ways(self, literal: Literal, bindings: Bindings) -> Iterator[tuple[Bindings, Value | None]]:
        """Each way in which one literal holds."""
        if isinstance(literal, Atom):
            return self._atoms(literal, bindings)
        if isinstance(literal, Comparison):
            found = _compare(literal, bindings)
        elif isinstance(literal, Aggregate):
            found = guarded(literal, total(literal, self.elements(literal, bindings)), bindings)
        elif isinstance(literal, Conditional):
            found = iter([bindings] if all(met is not None for _, met in self.cases(literal, bindings)) else [])
        else:
            found = self._within(literal, bindings)
        return ((extended, None) for extended in found)

    def _atoms(self, literal: Atom, bindings: Bindings) -> Iterator[tuple[Bindings, Value]]:
        for pattern in literal.term.values(bindings):
            atoms = self.answer.matching(pattern)
            if literal.nots:
                if bool(atoms) == (literal.nots == 2):
                    yield bindings, pattern
                continue
            for atom in atoms:
                extended = dict(bindings)
                if atom is pattern or literal.term.match(atom, extended):
                    yield extended, atom

    def elements(self, literal: Aggregate, bindings: Bindings) -> dict[Value, list[Picks]]:
        """The tuples of an aggregate, each with the ways in which its condition holds."""
        inputs = {name: bindings[name] for name in literal.inputs}
        key = (literal, tuple(inputs.values()))
        if key not in self._elements:
            found = self._elements[key] = {}
            for terms, condition in literal.elements:
                for local, picks in self.solutions(condition, inputs):
                    for value in terms.values(local):
                        element = (value, dict(picks)[condition[0]]) if isinstance(terms, Constant) else value
                        found.setdefault(element, []).append(picks)
        return self._elements[key]

    def cases(self, literal: Conditional, bindings: Bindings) -> Iterator[Case]:
        for local, picks in self.conditions(literal, bindings):
            way = next(self.ways(literal.consequence, local), None)
            yield picks, None if way is None else ((literal.consequence, way[1]),)

    def conditions(self, literal: Conditional, bindings: Bindings) -> Iterator[tuple[Bindings, Picks]]:
        return self.solutions(literal.condition, {name: bindings[name] for name in literal.variables})

    def rivals(self, clause: Clause, bindings: Bindings, atom: Value) -> list[Value | None]:
        """What else is true in the head of a disjunction's instance. None stands for a literal that is no atom."""
        found: list[Value | None] = []
        for disjunct in clause.disjuncts:
            offer = disjunct.consequence
            for local, _ in self.conditions(disjunct, bindings):
                if not isinstance(offer, Atom) or offer.nots:
                    found += [None for _ in self.ways(offer, local)]
                elif atom not in (atoms := offer.term.values(local)) and all(map(self.answer.matching, atoms)):
                    found += atoms
        return found

    def _within(self, bounds: Literal, bindings: Bindings) -> Iterator[Bindings]:
        """clingo infers ranges from systems of inequalities, so it is asked for them."""
        unknown = sorted(bounds.variables - bindings.keys())
        control = Control(["--warn=none"])
        control.add(f"{self._constants} values({','.join(unknown)}) :- {bounds.under(bindings)}.")
        control.ground()
        for atom in control.symbolic_atoms:
            yield bindings | {name: value_of(v) for name, v in zip(unknown, atom.symbol.arguments, strict=True)}


def _related(left: Value, relation: Relation, right: Value) -> bool:
    if left == right or (len(relation) == 2 and 0 not in relation) or relation == EQUAL:
        return (0 in relation) == (left == right)
    return (1 if order(left, right) > 0 else -1) in relation


def _compare(literal: Comparison, bindings: Bindings) -> Iterator[Bindings]:
    if literal.relations == (EQUAL,) and not literal.nots:
        known, unknown = sorted(literal.terms, key=lambda term: (not term.names <= bindings.keys(), term.many))
        for value in known.values(bindings):
            if unknown.match(value, extended := dict(bindings)):
                yield extended
        return
    for values in product(*(term.values(bindings) for term in literal.terms)):
        pairs = zip(pairwise(values), literal.relations, strict=True)
        if all(_related(left, relation, right) for (left, right), relation in pairs) != (literal.nots == 1):
            yield bindings
            return


def weight(element: Value) -> Value | None:
    return element[1] if isinstance(element, tuple) and len(element) > 1 else None


def total(literal: Aggregate, elements: Collection[Value]) -> Value:
    if literal.function == "Count":
        return len(elements)
    weights = [found for element in elements if (found := weight(element)) is not None]
    if literal.function == "Min":
        return min(weights, key=cmp_to_key(order), default="#sup")
    if literal.function == "Max":
        return max(weights, key=cmp_to_key(order), default="#inf")
    return sum(w for w in weights if isinstance(w, int) and (w > 0 or literal.function == "Sum"))


def guarded(literal: Aggregate, value: Value, bindings: Bindings) -> Iterator[Bindings]:
    """The bindings, with whatever the aggregate assigns, if it holds when it has this value."""
    extended = dict(bindings)
    for relation, term in literal.guards:
        if relation == EQUAL and not term.names <= extended.keys() and not term.match(value, extended):
            return
    guards = [(relation, term) for relation, term in literal.guards if term.names <= extended.keys()]
    for limits in product(*(term.values(extended) for _, term in guards)):
        within = all(_related(value, relation, limit) for (relation, _), limit in zip(guards, limits, strict=True))
        if within != (literal.nots == 1):
            yield extended
            return
