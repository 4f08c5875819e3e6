"""Every path through a piece of code, found by running it again with other answers at its forks.

Paths that come to the same state go on as one. So the paths make a graph, and a loop over an unknown list ends.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from moot.engine.logic.errors import LimitExceeded

from .terms import Term

Answers = tuple[int, ...]

_LONGEST, _MOST = 200, 20_000


class Test(NamedTuple):
    """What a fork asks, and the code that asks it. Its `term` is a `Vague` if the state does not decide."""

    term: Term
    place: str
    text: str


Guards = frozenset[tuple[Test, bool]]
Ways = dict[tuple[Guards, Any], None]
"""In the order of the paths, which is the order of a port's rules."""


@dataclass(frozen=True)
class Fork:
    test: Test
    arms: int


class Joined(BaseException):
    """The path has come to where an earlier one has been."""


class Paths:
    """By the answers that lead to it: a `Fork`, the answers of the path that it joins, or the code's outcome."""

    def __init__(self) -> None:
        self.found: dict[Answers, Any] = {}
        self.answers: Answers = ()
        self.results: dict[Hashable, Any] = {}
        self.relied_on: set[Hashable] = set()
        self.spent: Counter[Hashable] = Counter()
        self._script: Answers = ()
        self._waiting: list[Answers] = [()]
        self._seen: dict[Hashable, Answers] = {}

    def explore(self, code: Callable[[], Any]) -> None:
        while self._waiting:
            self._script, self.answers = self._waiting.pop(), ()
            try:
                outcome = code()
            except Joined as joined:
                outcome = joined.args[0]
            self.found[self.answers] = outcome

    @property
    def is_replaying(self) -> bool:
        return len(self.answers) < len(self._script)

    def fork(self, test: Test, arms: int = 2) -> int:
        if not self.is_replaying:
            if len(self.answers) > _LONGEST or len(self.found) > _MOST:
                raise LimitExceeded(f"{test.place or 'a step of the graph'}: there are too many paths to follow")
            self.found[self.answers] = Fork(test, arms)
            self._waiting += [(*self.answers, arm) for arm in range(1, arms)]
        self.answers += (self._script[len(self.answers)] if self.is_replaying else 0,)
        return self.answers[-1]

    def pass_by(self, state: Hashable) -> None:
        if state in self._seen:
            raise Joined(self._seen[state])
        self._seen[state] = self.answers

    def outcomes(self) -> list[Any]:
        return [x for x in self.found.values() if not isinstance(x, Fork | tuple)]

    def ways(self, view: Callable[[Any], Any], keep: Callable[[Test, list[Ways]], bool]) -> Ways:
        """Each outcome as `view` has it, under the tests that make a difference to it and that `keep` wants."""
        done: dict[Answers, Ways] = {}
        order: dict[Answers, int] = {}
        stack: list[Answers] = []

        def visit(point: Answers) -> tuple[Ways, int]:
            """Tarjan's search. All forks of a circle have the same ways, since any of them leads to any other."""
            if point in order:
                return done.get(point, {}), len(self.found) if point in done else order[point]
            order[point] = low = len(order)
            stack.append(point)
            here = self.found[point]
            after = [(*point, n) for n in range(here.arms)] if isinstance(here, Fork) else [here]
            if not isinstance(here, Fork | tuple):
                arms: list[Ways] = [{} if (seen := view(here)) is None else {(frozenset(), seen): None}]
            else:
                arms, lows = map(list, zip(*map(visit, after), strict=True))
                low = min(low, *lows)
            ways = {way: None for arm in arms for way in arm}
            if isinstance(here, Fork) and all(arms) and any(arm != arms[0] for arm in arms) and keep(here.test, arms):
                is_circle = low < order[point] or stack[-1] != point
                ways = ways if is_circle else _guarded(here.test, arms)
            while low == order[point] and point not in done:
                done[stack.pop()] = ways
            return ways, low if point not in done else len(self.found)

        return visit(())[0]


def _guarded(test: Test, arms: list[Ways]) -> Ways:
    common = set(arms[0]).intersection(*arms)
    return dict.fromkeys(
        way if way in common else (way[0] | {(test, n == 0)}, way[1]) for n, arm in enumerate(arms) for way in arm
    )
