"""Whether an assumption holds in every run, has to be trusted, or is broken by the policy's own turns."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ..core.cautions import caution
from ..core.errors import LimitExceeded, Problem
from ..core.sentences import listed
from ..core.worker import isolated
from .circuit import Undecided
from .network import Network, Part, exactly
from .outcome import Situation
from .progress import Goal, Marks, Turn, turn_ahead
from .properties import Rules
from .runs import find_run
from .space import Brief, Frame, space_of

_MOST_RUNS = 5
_QUIET = "quiet"


@dataclass(frozen=True)
class Standing:
    """One that is `shaky` is trusted, but taking turns can break it, so it must not prove that turns come to an end.

    One that is `broken` is not used. The actions of `how` lead to a turn that breaks it whatever is said.
    """

    rules: Rules
    status: Literal["checked", "trusted", "shaky", "broken"]
    how: str = ""

    @property
    def file(self) -> str:
        return self.rules.sources[0].name


def examined(brief: Brief) -> tuple[Brief, list[Standing]]:
    """The brief without the assumptions that are broken, and the standing of each."""
    dropped: list[Standing] = []
    while True:
        standings = list(_standings(brief))
        broken = [standing for standing in standings if standing.status == "broken"]
        if not broken:
            caution(Problem(s.file, 0, f"this assumption is not used: {s.how}") for s in dropped)
            return brief, standings + dropped
        dropped += broken
        brief = replace(brief, assumptions=tuple(s.rules for s in standings if s not in broken))


def _standings(brief: Brief) -> Iterator[Standing]:
    for index, rules in enumerate(brief.assumptions):
        try:
            yield _forced(brief, index) or Standing(rules, "checked" if _holds(brief, index) else "trusted")
        except LimitExceeded:
            yield Standing(rules, "shaky")


class _Lapse(Goal):
    """The first situation of a run that does not meet the assumption."""

    def __init__(self, index: int) -> None:
        self._index = index

    def met(self, network: Network, frame: Frame, routed: Part, marks: Marks) -> int:
        return network.all([-frame.met[self._index], *marks.values()])


class _QuietLapse(_Lapse):
    """One that comes about although nothing happens that need not, from a situation that is not `excused`."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.excused: list[Situation] = []

    def marks(self, frame: Frame) -> list[object]:
        return [_QUIET]

    def advance(self, turn: Turn, marks: Marks) -> Marks:
        excused = (turn.network.all(exactly(turn.before.atoms, situation)) for situation in self.excused)
        return {_QUIET: turn.network.all([turn.event(_QUIET), -turn.network.any(excused)])}


@isolated
def _holds(brief: Brief, index: int) -> bool:
    try:
        return find_run(space_of(brief), _Lapse(index)) is None
    except Undecided:
        return False


@isolated
def _forced(brief: Brief, index: int) -> Standing | None:
    """The standing of an assumption that a quiet turn of some run breaks. It is broken if no other turn would do."""
    space, rules, goal = space_of(brief), brief.assumptions[index], _QuietLapse(index)
    turn = turn_ahead(space.stage)
    network, kept = turn.network, turn.after.met[index]
    if not network.possible([turn.lawful, turn.event(_QUIET), -kept]):
        return None
    for _ in range(_MOST_RUNS):
        if (run := find_run(space, goal)) is None:
            break
        if not network.possible([turn.lawful, *exactly(turn.before.atoms, run.situations[-2]), kept]):
            turns = "the first turn" if len(run.actions) == 1 else "the turns"
            verb = "breaks" if len(run.actions) == 1 else "break"
            return Standing(rules, "broken", f"{turns} {listed(map(str, run.actions))} {verb} it, whatever is said")
        goal.excused.append(run.situations[-2])
    return Standing(rules, "shaky") if goal.excused else None
