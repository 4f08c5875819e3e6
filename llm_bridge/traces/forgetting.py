"""A discussion whose log stays short while a long transcript is followed, so that each turn costs the same."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from clingo import Symbol

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.records import Turn
from moot.engine.logic.program import Program
from moot.engine.logic.solver import solve
from moot.engine.policy.policy import Policy, Route
from moot.engine.scenario.scenario import Scenario

_EVERY = 12  # turns


class Forgetful(Discussion):
    """It solves only what `asp/queries/forgetting.lp` keeps of its log, and recalls what a repeat needs.

    It must have no case, and only the moves of messages that no model has translated. No past turn can be explained.
    """

    def __init__(self, team: Scenario, policy: Policy, max_turns: int) -> None:
        self._kept: set[str] = set()
        self._sifted = 0
        self._filed: defaultdict[Symbol, set[str]] = defaultdict(set)
        self._routes: dict[tuple[Symbol, ...], Route] = {}
        super().__init__(team, policy=policy, tom=False, max_turns=max_turns)

    def prepare(self, repeated: Symbol | None) -> None:
        """Make the log ready for the next message, which may repeat a claim."""
        if len(self.turns) >= self._sifted + _EVERY:
            program = self.record(self.turns).plus(*self.query("queries/forgetting.lp"))
            (answer,) = solve(program, {("kept", 1), ("filed", 2)}, most=1).answer_sets
            for claim, entry in answer.rows("filed", 2):
                self._filed[claim].add(str(entry))
            self._kept, self._sifted = {str(entry) for (entry,) in answer.rows("kept", 1)}, len(self.turns)
        if repeated is not None:
            self._kept |= self._filed[repeated]

    def record(self, turns: Sequence[Turn]) -> Program:
        older = [replace(turn, log=tuple(sorted(self._kept))) for turn in turns[:1]]
        return super().record([*older, *turns[self._sifted :]])

    def route(self) -> Route:
        if (situation := tuple(self.situation())) not in self._routes:
            self._routes[situation] = super().route()
        return self._routes[situation]

    def _check(self, entries: Sequence[Symbol]) -> None:
        """The moves are Moot's own, and the check would take what is forgotten for a gap."""
