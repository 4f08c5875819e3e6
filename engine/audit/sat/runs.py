"""Searching the discussions from their start for a goal: a run that meets it, or a proof of none. In the worker."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

from clingo import Symbol

from ...logic.terms import signature
from ...policy.circuit import Undecided
from ...policy.language import NEXT
from .encoding import SatEncoding, among, holding
from .induction import Induction
from .outcome import Situation, outcome
from .progress import UNUSUAL, Goal, Marks, OpenTurn, start, take_turn
from .space import FEW_TURNS, Space, route

LOOPING = "looping"
"""The mark of a goal that is a loop, from the end of the loop's first turn on."""

_SHORT, _LONGEST = 12, 256
_QUESTIONS_FOR_ANY_PANEL, _QUESTIONS_FOR_ONE_PANEL = 8_000, 100_000


@dataclass(frozen=True)
class PanelRun:
    """There is one more situation than there are turns. With a `loop`, the last is the one of that index again."""

    situations: list[Situation]
    actions: list[Symbol]
    events: list[Situation]
    loop: int | None

    @property
    def unusual(self) -> list[Symbol]:
        return sorted({event for events in self.events for event in events if signature(event) == UNUSUAL})


def find_run(space: Space, goal: Goal, near: Situation = ()) -> PanelRun | None:
    """A run that meets the goal, tried first with the names of `near`. None is a proof, and with neither it raises.

    A proof first does without counting more than a few turns of an allowance, since it seldom needs to.
    """
    if run := short_run(space, goal, near):
        return run
    panel = space.spec.panel
    allowance = (panel and panel.allowance) or 0
    for counted in (FEW_TURNS, allowance) if FEW_TURNS < allowance <= _LONGEST else (FEW_TURNS,):
        questions = _QUESTIONS_FOR_ONE_PANEL if panel else _QUESTIONS_FOR_ANY_PANEL
        path = Induction(replace(space, counted=counted), goal, questions).path()
        if path is None:
            return None
        # An expert who is spent too early stands for one who has had many more turns.
        early = counted < allowance and any(x.name == "spent" for x in path[-1])
        last = min(len(path) * allowance // counted, _LONGEST) if early else len(path)
        if run := _shortest(space.around(chain(*path)), goal, last, exhaustive=not early):
            return run
    raise Undecided("a discussion comes there only if allowances run out late, and no such run was found")


def short_run(space: Space, goal: Goal, near: Situation = ()) -> PanelRun | None:
    """A short run of a small panel that meets the goal, if one is quickly found."""
    return _shortest(space.around(near), goal, _SHORT, exhaustive=False)


def _shortest(space: Space, goal: Goal, last: int, *, exhaustive: bool) -> PanelRun | None:
    """A run with an expert and no unusual turn, if there is one. If it is short, it is a shortest."""
    if space.spec.panel and space.spec.panel.allowance:
        space = replace(space, counted=min(space.spec.panel.allowance, last + 1))
    unrolled = _Unrolled(space, goal)
    for usual in (True, False):
        for lengths in _stretches(last):
            ends = {unrolled.ending(length, usual=usual): length for length in reversed(lengths)}
            if truth := unrolled.encoding.some([unrolled.encoding.any(ends)], ends, exhaustive=exhaustive):
                return unrolled.plainest(min(ends[end] for end in truth), usual=usual)
    return None


def _stretches(last: int) -> Iterator[range]:
    first = 0
    while first <= last:
        lengths = range(first, min(last, first if first <= _SHORT else 3 * first // 2) + 1)
        yield lengths
        first = lengths.stop


class _Unrolled:
    """The situations of a discussion, one after another, as far as they are asked for."""

    def __init__(self, space: Space, goal: Goal) -> None:
        self.encoding = encoding = SatEncoding()
        self._space, self._goal, self._policy = space, goal, space.spec.policies[0]
        frame = space.frame(encoding)
        self._frames, self._routed = [frame], [route(encoding, self._policy, frame)]
        self._marks: list[Marks] = [dict.fromkeys(goal.marks(frame), -encoding.true)]
        self._turns: list[OpenTurn] = []
        self._lawful, self._usual = (
            [start(space, encoding, frame)],
            [encoding.any(among(frame.atoms, [("expert", 2)]).values())],
        )
        self._met: dict[int, int] = {}

    def ending(self, length: int, *, usual: bool) -> int:
        """A literal that holds where so many turns lead from the start to the goal."""
        while len(self._turns) < length:
            self._extend()
        if length not in self._met:
            at = (self._frames[length], self._routed[length], self._marks[length])
            self._met[length] = self._goal.met(self.encoding, *at)
        return self.encoding.all(
            [self._lawful[length], self._met[length], self._usual[length] if usual else self.encoding.true]
        )

    def _extend(self) -> None:
        encoding, after = self.encoding, self._space.frame(self.encoding)
        turn = take_turn(self._space, encoding, self._frames[-1], self._routed[-1], after)
        self._turns.append(turn)
        self._frames.append(after)
        self._routed.append(route(encoding, self._policy, after))
        self._marks.append(self._goal.advance(turn, self._marks[-1]))
        self._lawful.append(encoding.all([self._lawful[-1], turn.lawful, -after.uncounted]))
        self._usual.append(encoding.all([self._usual[-1], *(-x for x in among(turn.events, [UNUSUAL]).values())]))

    def plainest(self, length: int, *, usual: bool) -> PanelRun:
        """Few unusual turns first, then a small panel, few turns that are not passes, few atoms and plain names."""
        encoding, frames, turns = self.encoding, self._frames[: length + 1], self._turns[:length]
        used = encoding.merged(frame.used for frame in frames)
        encoding.prefer_few(4, ((x, 1) for turn in turns for x in among(turn.events, [UNUSUAL]).values()))
        encoding.prefer_few(3, ((literal, 1) for literal in used.values()))
        encoding.prefer_few(2, ((x, 1) for t in turns for x in (-t.event("passes"), t.event("news"), t.event("adds"))))
        encoding.prefer_few(1, ((literal, 1) for frame in frames for literal in frame.atoms.values()))
        self._space.prefer_plain_names(encoding, used)
        looping = [marks.get(LOOPING, -encoding.true) for marks in self._marks[: length + 1]]
        truth = encoding.smallest([self.ending(length, usual=usual)], looping)
        assert truth is not None
        situations = [holding(frame.atoms, truth) for frame in frames]
        actions = [x.arguments[0] for turn in turns for x in holding(among(turn.routed.atoms, [NEXT]), truth)]
        if [outcome(self._policy, situation).actions for situation in situations[:-1]] != [[a] for a in actions]:
            raise Undecided("the run that was found goes through a situation in which the policy has no one action")
        loop = max(n for n, mark in enumerate(looping) if mark not in truth) if looping[-1] in truth else None
        return _rolled_back(PanelRun([*situations], actions, [holding(turn.events, truth) for turn in turns], loop))


def _rolled_back(run: PanelRun) -> PanelRun:
    """The same run, with its loop starting as early as it reads the same. The notes may have put that off."""
    while run.loop and all(
        some[run.loop - 1] == some[len(run.actions) - 1] for some in (run.situations, run.actions, run.events)
    ):
        run = PanelRun(run.situations[:-1], run.actions[:-1], run.events[:-1], run.loop - 1)
    return run
