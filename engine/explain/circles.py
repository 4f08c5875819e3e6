"""In a loop through `not`, an instance that holds whichever way the loop goes, where there is one.

With `flies :- not grounded.` and `grounded :- not flies.`, the second rule derives `grounded`, and explains nothing if
`grounded :- penguin.` derives it too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..logic.syntax.values import Value, predicate
from .matching import Matcher
from .premises import Application, Cited, Finding
from .rulebook import Rulebook
from .why_not import attempts

MOST_EXPLORED = 2000

_Way = tuple[Application | None, set[Cited]]
"""An instance, or None for a fact or an absence, and what it rests on within the loop."""


class Circles:
    """`supports` gives every instance that supports a true atom."""

    def __init__(self, book: Rulebook, matcher: Matcher, supports: Callable[[Value], Iterable[Application]]) -> None:
        self._book, self._matcher, self._supports = book, matcher, supports
        self._explored: set[Cited] = set()
        self._settled: dict[Cited, Application | None] = {}

    def way_out(self, atom: Value) -> Application | None:
        """An instance that does not come back to the atom by any premise, true or false."""
        if (atom, True) not in self._explored and self._book.loops_through_not(predicate(atom)):
            waiting = self._explore((atom, True))
            while waiting and self._settle(waiting):
                pass
        return self._settled.get((atom, True))

    def _explore(self, start: Cited) -> dict[Cited, list[_Way]]:
        def in_loop(findings: Iterable[Finding]) -> set[Cited]:
            cited = (claim for finding in findings for claim in finding.cited)
            return {claim for claim in cited if predicate(start[0]) in self._book.cone(predicate(claim[0]))}

        ways: dict[Cited, list[_Way]] = {}
        queue = [start]
        for claim in queue:
            if claim not in self._explored and len(ways) < MOST_EXPLORED:
                self._explored.add(claim)
                if not claim[1]:
                    stops = (attempt.stop for attempt in attempts(self._book, self._matcher, claim[0]) if attempt.stop)
                    ways[claim] = [(None, in_loop(stops))]
                elif self._book.stating(claim[0]):
                    ways[claim] = [(None, set())]
                else:
                    ways[claim] = [(found, in_loop(found.met)) for found in self._supports(claim[0])]
                queue += sorted((premise for _, premises in ways[claim] for premise in premises), key=str)
        return ways

    def _settle(self, waiting: dict[Cited, list[_Way]]) -> bool:
        """Settle each claim that rests on settled ones alone, and tell whether there was any."""
        before = len(waiting)
        for claim in reversed(list(waiting)):
            if ready := [found for found, premises in waiting[claim] if premises <= self._settled.keys()]:
                self._settled[claim] = ready[0]
                del waiting[claim]
        return len(waiting) < before
