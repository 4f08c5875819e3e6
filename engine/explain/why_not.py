"""For an absent atom, the instance of each rule that came closest to deriving it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, takewhile

from ..logic.syntax.clauses import Atom, Body, Clause, Literal
from ..logic.syntax.expressions import Bindings, fits, predicate_of
from ..logic.syntax.values import ANY, Hole, Value, anonymous, has_hole, leaves, replaced
from .matching import Matcher, Picks
from .planning import Bounds, plan
from .premises import Application, Finding, applied, unmet
from .rulebook import Rulebook

MOST_TRIES = 20_000

_Trial = tuple[Bindings, Picks, tuple[tuple[Literal, Bindings], ...]]


def attempts(book: Rulebook, matcher: Matcher, pattern: Value) -> list[Application]:
    """One for each statement whose head fits, the closest first. One with no stop is a choice that was not taken."""
    best: dict[tuple[str, int], tuple[tuple[int, int], Application]] = {}
    for clause in book.deriving(pattern):
        start: Bindings = {}
        if clause.head.match(pattern, start):
            distance, application = _Search(book, matcher, clause, pattern, start).closest()
            key = (clause.statement.file, clause.statement.offset)
            if key not in best or distance < best[key][0]:
                best[key] = distance, application
    return [application for _, application in sorted(best.values(), key=lambda found: found[0])]


class _Search:
    """The closest instance is the one that meets the most literals, among those that the joins lead to.

    A literal with no match loses its variables, and what else mentions them is left untried.
    """

    def __init__(self, book: Rulebook, matcher: Matcher, clause: Clause, pattern: Value, start: Bindings) -> None:
        self._matcher, self._clause, self._pattern = matcher, clause, pattern
        self._known = {name: value for name, value in start.items() if not has_hole(value)}
        self._shapes = {name: _loosened(value) for name, value in start.items() if has_hole(value)}
        self._book, self._tries = book, 0

    def closest(self) -> tuple[tuple[int, int], Application]:
        """The instance, after its distance: the literals that it does not meet, less those that it does."""
        clause, matcher = self._clause, self._matcher
        if clause.kind != "rule":
            for bindings, picks in matcher.solutions(clause.body, self._known):
                if self._head_fits(bindings) and (offer := applied(matcher, clause, bindings, picks)):
                    return (0, 0), offer
        bound = frozenset(self._known)
        plans = [plan(clause.body, bound), *takewhile(bool, (plan(clause.body, bound, n) for n in count(1)))]
        best: tuple[int, _Trial] | None = None
        for trial in (trial for steps in plans for trial in self._trials(steps, self._known, (), (), frozenset())):
            missed = self._missed(trial)
            if best is None or missed < best[0]:
                best = missed, trial
            if missed <= 1 or self._tries > MOST_TRIES:
                break
        assert best
        return (best[0], best[0] - len(clause.body)), self._stopped(*best[1])

    def _missed(self, trial: _Trial) -> int:
        bindings, picks, failed = trial
        met = dict(picks).keys() - dict(failed).keys()
        return sum(literal not in met for literal in self._clause.body) + (not self._head_fits(bindings))

    def _head_fits(self, bindings: Bindings) -> bool:
        head = self._clause.head
        return not head.names <= bindings.keys() or any(fits(self._pattern, atom) for atom in head.values(bindings))

    def _trials(
        self,
        steps: Body,
        bindings: Bindings,
        picks: Picks,
        failed: tuple[tuple[Literal, Bindings], ...],
        lost: frozenset[str],
    ) -> Iterator[_Trial]:
        if not steps:
            yield bindings, picks, failed
            return
        literal, rest = steps[0], steps[1:]
        if not literal.variables & lost:
            matched = False
            for extended, atom in self._matcher.ways(literal, bindings):
                self._tries += 1
                if all(fits(shape, extended[name]) for name, shape in self._shapes.items() if name in extended):
                    matched = True
                    yield from self._trials(rest, extended, (*picks, (literal, atom)), failed, lost)
            if matched:
                return
            failed += ((literal, bindings),)
        yield from self._trials(rest, bindings, picks, failed, lost | literal.variables - bindings.keys())

    def _rank(self, literal: Literal) -> tuple[bool, int]:
        """The first literal that fails is blamed, but last of all one that may fail because this very head does."""
        head = predicate_of(self._clause.head)
        looped = isinstance(literal, Atom) and head in self._book.cone(predicate_of(literal.term))
        circular = looped and self._book.loops_through_not(head)
        return circular, 0 if isinstance(literal, Bounds) else self._clause.body.index(literal)

    def _stopped(self, bindings: Bindings, picks: Picks, failed: tuple[tuple[Literal, Bindings], ...]) -> Application:
        clause, stops = self._clause, dict(failed)
        application = applied(self._matcher, clause, bindings, tuple(pick for pick in picks if pick[0] not in stops))
        assert application
        if not stops:
            other = clause.head.values(bindings)
            return replace(application, stop=Finding(None, value=anonymous(other[0]) if other else None))
        literal = min(stops, key=self._rank)
        bindings = self._shapes | bindings
        stop = unmet(self._matcher, literal, bindings)
        # A pattern that has no match whatever the other literals give is better asked about without their values.
        if (
            literal.variables & self._known.keys()
            and isinstance(literal, Atom)
            and any(has_hole(a) for a, _ in stop.cited)
        ):
            wider = unmet(self._matcher, literal, self._shapes | self._known)
            stop = wider if wider.cited else stop
        return replace(application, bindings=bindings, stop=stop)


def _loosened(pattern: Value) -> Value:
    """The pattern without the names of its variables, which mean something else in the next rule."""
    return replaced(pattern, {leaf: ANY for leaf in leaves(pattern) if isinstance(leaf, Hole)})
