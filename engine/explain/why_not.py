"""For an absent atom, the instance of each rule that came closest to deriving it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count, takewhile

from ..logic.syntax.clauses import Atom, Body, Clause, Literal
from ..logic.syntax.expressions import Bindings, fits, predicate_of
from ..logic.syntax.values import ANY, Hole, Value, anonymous, has_hole, leaves, replaced
from .matching import Application, Match, Matcher, Met
from .planning import Bounds, plan
from .rulebook import Rulebook

MOST_TRIES = 20_000

_Trial = tuple[Bindings, Met, tuple[Literal, ...]]
"""The values found, the literals met, and those that failed."""


def attempts(book: Rulebook, matcher: Matcher, pattern: Value) -> list[Application]:
    """One for each statement whose head fits, the closest first. One with no stop is a choice that was not taken."""
    tried = (_Closest(book, matcher, clause, pattern, start).find() for clause, start in book.fitting(pattern))
    best: dict[object, Application] = {}
    for _, application in sorted(tried, key=lambda found: found[0]):
        best.setdefault(application.clause.statement, application)
    return list(best.values())


class _Closest:
    """The closest instance is the one that meets the most literals, among those that the joins lead to.

    A literal with no match loses its variables, and what else mentions them is left untried.
    """

    def __init__(self, book: Rulebook, matcher: Matcher, clause: Clause, pattern: Value, start: Bindings) -> None:
        self._matcher, self._clause, self._pattern = matcher, clause, pattern
        self._known = {name: value for name, value in start.items() if not has_hole(value)}
        self._shapes = {name: _loosened(value) for name, value in start.items() if has_hole(value)}
        self._book, self._tries = book, 0

    def find(self) -> tuple[tuple[int, int], Application]:
        """The instance, after its distance: the literals that it does not meet, less those that it does."""
        clause, bound = self._clause, frozenset(self._known)
        for offer in self._matcher.applications(clause, self._known) if clause.kind != "rule" else ():
            if self._head_fits(offer.bindings):
                return (0, 0), offer
        plans = [plan(clause.body, bound), *takewhile(bool, (plan(clause.body, bound, n) for n in count(1)))]
        fewest, best = len(clause.body) + 2, None
        for trial in (trial for order in plans for trial in self._trials(order, (self._known, {}, ()), frozenset())):
            bindings, met, _ = trial
            if (missed := sum(part not in met for part in clause.body) + (not self._head_fits(bindings))) < fewest:
                fewest, best = missed, trial
            if missed <= 1 or self._tries > MOST_TRIES:
                break
        assert best
        return (fewest, fewest - len(clause.body)), self._stopped(*best)

    def _head_fits(self, bindings: Bindings) -> bool:
        head = self._clause.head
        return not head.names <= bindings.keys() or any(fits(self._pattern, atom) for atom in head.values(bindings))

    def _trials(self, literals: Body, trial: _Trial, lost: frozenset[str]) -> Iterator[_Trial]:
        if not literals:
            yield trial
            return
        literal, rest, (bindings, met, failed) = literals[0], literals[1:], trial
        if not literal.variables & lost:
            matched = False
            for extended, match in self._matcher.ways(literal, bindings):
                self._tries += 1
                if all(fits(shape, extended[name]) for name, shape in self._shapes.items() if name in extended):
                    matched = True
                    yield from self._trials(rest, (extended, met | {literal: match}, failed), lost)
            if matched:
                return
            trial = bindings, {other: match for other, match in met.items() if other is not literal}, (*failed, literal)
        yield from self._trials(rest, trial, lost | literal.variables - bindings.keys())

    def _rank(self, literal: Literal) -> tuple[bool, int]:
        """The first literal that fails is blamed, but last of all one that may fail because this very head does."""
        head = predicate_of(self._clause.head)
        looped = isinstance(literal, Atom) and head in self._book.cone(predicate_of(literal.term))
        circular = looped and self._book.loops_through_not(head)
        return circular, 0 if isinstance(literal, Bounds) else self._clause.body.index(literal)

    def _stopped(self, bindings: Bindings, met: Met, failed: tuple[Literal, ...]) -> Application:
        if not failed:
            other = self._clause.head.values(bindings)
            return Application(self._clause, bindings, met, Match(None, value=anonymous(other[0]) if other else ""))
        literal, bindings = min(failed, key=self._rank), self._shapes | bindings
        stop = self._matcher.unmet(literal, bindings)
        # A pattern that has no match whatever the other literals give is better asked about without their values.
        is_pattern = isinstance(literal, Atom) and any(has_hole(atom) for atom, _ in stop.cited)
        if is_pattern and literal.variables & self._known.keys():
            wider = self._matcher.unmet(literal, self._shapes | self._known)
            stop = wider if wider.cited else stop
        return Application(self._clause, bindings, met, stop)


def _loosened(pattern: Value) -> Value:
    """The pattern without the names of its variables, which mean something else in the next rule."""
    return replaced(pattern, {leaf: ANY for leaf in leaves(pattern) if isinstance(leaf, Hole)})
