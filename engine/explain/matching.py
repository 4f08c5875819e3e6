"""The one evaluator of rule bodies: the instances that an answer set satisfies, and the atoms that each rests on.

The grounder simplifies rules away, so a proof cannot be read off the ground program. It is found by matching the
rules as they are written against the finished answer set.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cmp_to_key
from itertools import pairwise, product
from typing import NamedTuple

from clingo import Control

from ..logic.syntax.clauses import EQUAL, Aggregate, Atom, Body, Clause, Comparison, Conditional, Literal, Relation
from ..logic.syntax.expressions import Bindings, Constant, predicate_of
from ..logic.syntax.values import Value, anonymous, order, spell, value_of
from .answer import Answer
from .planning import plan

_LARGE = 2000

Cited = tuple[Value, bool]
"""An atom or a pattern, and whether it holds."""

_Way = tuple[Cited, ...]


class Match(NamedTuple):
    """A literal, or with None the head, the atoms that settle it, and the atom or the total that it stands for."""

    literal: Literal | None
    cited: _Way = ()
    value: Value = ""


Met = dict[Literal, Match]


class Application(NamedTuple):
    """An instance of a clause, with the literals that it meets and the one that stops it, if any does."""

    clause: Clause
    bindings: Bindings
    met: Met
    stop: Match | None = None

    def atoms(self) -> list[Value]:
        """The true atoms that it rests on."""
        return [atom for atom, holds in _cited(self.met) if holds]


class Matcher:
    def __init__(self, answer: Answer, constants: Collection[tuple[str, Value]]) -> None:
        self.answer = answer
        self._constants = "".join(f"#const {name}={spell(value)}." for name, value in constants)
        self._large: dict[Body, frozenset[Literal]] = {}
        self._tallies: dict[tuple[Aggregate, tuple[Value, ...]], Match] = {}

    def applications(self, clause: Clause, bindings: Bindings) -> Iterator[Application]:
        return (Application(clause, *solution) for solution in self._solutions(clause.body, bindings))

    def _solutions(self, body: Body, bindings: Bindings) -> Iterator[tuple[Bindings, Met]]:
        if body not in self._large:
            atoms = {part: self.answer.size(predicate_of(part.term)) for part in body if isinstance(part, Atom)}
            self._large[body] = frozenset(atom for atom, size in atoms.items() if size > _LARGE)
        return self._follow(plan(body, frozenset(bindings), 0, self._large[body]), bindings, {})

    def _follow(self, literals: Body, bindings: Bindings, met: Met) -> Iterator[tuple[Bindings, Met]]:
        if not literals:
            yield bindings, met
            return
        for extended, match in self.ways(literals[0], bindings):
            yield from self._follow(literals[1:], extended, met | {literals[0]: match})

    def ways(self, literal: Literal, bindings: Bindings) -> Iterator[tuple[Bindings, Match]]:
        """Each way in which one literal holds."""
        if isinstance(literal, Atom):
            yield from self._atoms(literal, bindings)
        elif isinstance(literal, Aggregate):
            tally = self._tally(literal, bindings)
            yield from ((extended, tally) for extended in _guarded(literal, tally.value, bindings))
        elif isinstance(literal, Conditional):
            if all(holds for holds, _, _ in self._cases(literal, bindings)):
                yield bindings, Match(literal, _once(given + then for _, given, then in self._cases(literal, bindings)))
        else:
            found = _compare(literal, bindings) if isinstance(literal, Comparison) else self._within(literal, bindings)
            yield from ((extended, Match(literal)) for extended in found)

    def unmet(self, literal: Literal, bindings: Bindings) -> Match:
        """Why a literal does not hold."""
        if isinstance(literal, Aggregate):
            return self._tally(literal, bindings)
        if isinstance(literal, Conditional):
            failing = (given + then for holds, given, then in self._cases(literal, bindings) if not holds)
            return Match(literal, next(failing, ()))
        patterns = literal.term.values(bindings) if isinstance(literal, Atom) else ()
        found = [(pattern, self.answer.matching(pattern)) for pattern in patterns]
        if literal.nots == 1:
            return Match(literal, tuple((atoms[0], True) for _, atoms in found if atoms))
        return Match(literal, tuple((anonymous(pattern), False) for pattern, atoms in found if not atoms))

    def narrowed(self, application: Application, usable: Callable[[Value], bool]) -> Application | None:
        """The instance with only the elements and the cases whose atoms are `usable`. None if those are too few."""

        def available(way: _Way) -> bool:
            return all(usable(atom) for atom, holds in way if holds)

        bindings, met = application.bindings, {}
        for literal, match in application.met.items():
            cited = match.cited
            if isinstance(literal, Aggregate):
                _, cited, value = self._counted(literal, bindings, available)
                if not literal.nots and next(_guarded(literal, value, bindings), None) is None:
                    return None
            elif isinstance(literal, Conditional):
                cited = _once(given + then for _, given, then in self._cases(literal, bindings) if available(given))
            if not available(cited):
                return None
            met[literal] = match._replace(cited=cited)
        return application._replace(met=met)

    def rivals(self, application: Application, atom: Value) -> list[Value | None]:
        """What else is true in the head of a disjunction's instance. None stands for a literal that is no atom."""
        found: list[Value | None] = []
        for disjunct in application.clause.disjuncts:
            offer = disjunct.consequence
            for local, _ in self._conditions(disjunct, application.bindings):
                if not isinstance(offer, Atom) or offer.nots:
                    found += [None for _ in self.ways(offer, local)]
                elif atom not in (atoms := offer.term.values(local)) and all(map(self.answer.matching, atoms)):
                    found += atoms
        return found

    def _atoms(self, literal: Atom, bindings: Bindings) -> Iterator[tuple[Bindings, Match]]:
        """`not not a` is no support for anything, so `a` is not cited for it."""
        for pattern in literal.term.values(bindings):
            atoms = self.answer.matching(pattern)
            if literal.nots and bool(atoms) == (literal.nots == 2):
                yield bindings, Match(literal, () if atoms else ((pattern, False),), pattern)
            for atom in () if literal.nots else atoms:
                extended = dict(bindings)
                if atom is pattern or literal.term.match(atom, extended):
                    yield extended, Match(literal, ((atom, True),), atom)

    def _tally(self, literal: Aggregate, bindings: Bindings) -> Match:
        key = (literal, tuple(bindings[name] for name in literal.inputs))
        if key not in self._tallies:
            self._tallies[key] = self._counted(literal, bindings, lambda _way: True)
        return self._tallies[key]

    def _counted(self, literal: Aggregate, bindings: Bindings, available: Callable[[_Way], bool]) -> Match:
        """The total, with one way to each element that counted. For a minimum or a maximum, one element is enough."""
        ways: dict[Value, _Way] = {}
        for terms, condition in literal.elements:
            for local, met in self._solutions(condition, {name: bindings[name] for name in literal.inputs}):
                for value in terms.values(local):
                    element = (value, met[condition[0]].value) if isinstance(terms, Constant) else value
                    if element not in ways and available(way := _cited(met)):
                        ways[element] = way
        total = _total(literal, ways)
        if literal.function in ("Min", "Max"):
            return Match(literal, next((way for element, way in ways.items() if _weight(element) == total), ()), total)
        return Match(literal, _once(ways.values()), total)

    def _cases(self, literal: Conditional, bindings: Bindings) -> Iterator[tuple[bool, _Way, _Way]]:
        """For each way to meet the condition: whether the consequence holds, and the atoms behind the two."""
        for local, met in self._conditions(literal, bindings):
            way = next(self.ways(literal.consequence, local), None)
            yield bool(way), _cited(met), (way[1] if way else self.unmet(literal.consequence, local)).cited

    def _conditions(self, literal: Conditional, bindings: Bindings) -> Iterator[tuple[Bindings, Met]]:
        return self._solutions(literal.condition, {name: bindings[name] for name in literal.variables})

    def _within(self, bounds: Literal, bindings: Bindings) -> Iterator[Bindings]:
        """clingo infers ranges from systems of inequalities, so it is asked for them."""
        unknown = sorted(bounds.variables - bindings.keys())
        control = Control(["--warn=none"])
        control.add(f"{self._constants} values({','.join(unknown)}) :- {bounds.under(bindings)}.")
        control.ground()
        for atom in control.symbolic_atoms:
            yield bindings | {name: value_of(v) for name, v in zip(unknown, atom.symbol.arguments, strict=True)}


def _cited(met: Met) -> _Way:
    return tuple(cited for match in met.values() for cited in match.cited)


def _once(ways: Iterable[_Way]) -> _Way:
    return tuple(dict.fromkeys(cited for way in ways for cited in way))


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


def _weight(element: Value) -> Value | None:
    return element[1] if isinstance(element, tuple) and len(element) > 1 else None


def _total(literal: Aggregate, elements: Collection[Value]) -> Value:
    if literal.function == "Count":
        return len(elements)
    weights = [found for element in elements if (found := _weight(element)) is not None]
    if literal.function == "Min":
        return min(weights, key=cmp_to_key(order), default="#sup")
    if literal.function == "Max":
        return max(weights, key=cmp_to_key(order), default="#inf")
    return sum(w for w in weights if isinstance(w, int) and (w > 0 or literal.function == "Sum"))


def _guarded(literal: Aggregate, value: Value, bindings: Bindings) -> Iterator[Bindings]:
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
