"""Whether an assumption holds in every run, has to be trusted, or is broken by the policy's own turns."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from ...logic.errors import LimitExceeded, Problem
from ...logic.sentences import listed
from ...logic.warn import warn
from ...logic.worker import isolated
from ...policy.circuit import Undecided
from ...policy.panel_properties import Rules
from .encoding import Part, SatEncoding, exactly
from .outcome import Situation
from .progress import Goal, Marks, Turn, turn_ahead
from .runs import find_run
from .space import AuditSpec, Frame, space_of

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


def examined(spec: AuditSpec) -> tuple[AuditSpec, list[Standing]]:
    """The spec without the assumptions that are broken, and the standing of each."""
    dropped: list[Standing] = []
    while True:
        standings = list(_standings(spec))
        broken = [standing for standing in standings if standing.status == "broken"]
        if not broken:
            warn(Problem(s.file, 0, f"this assumption is not used: {s.how}") for s in dropped)
            return spec, standings + dropped
        dropped += broken
        spec = replace(spec, assumptions=tuple(s.rules for s in standings if s not in broken))


def _standings(spec: AuditSpec) -> Iterator[Standing]:
    for index, rules in enumerate(spec.assumptions):
        try:
            yield _forced(spec, index) or Standing(rules, "checked" if _holds(spec, index) else "trusted")
        except LimitExceeded:
            yield Standing(rules, "shaky")


class _Lapse(Goal):
    """The first situation of a run that does not meet the assumption."""

    def __init__(self, index: int) -> None:
        self._index = index

    def met(self, encoding: SatEncoding, frame: Frame, routed: Part, marks: Marks) -> int:
        return encoding.all([-frame.met[self._index], *marks.values()])


class _QuietLapse(_Lapse):
    """One that comes about although nothing happens that need not, from a situation that is not `excused`."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.excused: list[Situation] = []

    def marks(self, frame: Frame) -> list[object]:
        return [_QUIET]

    def advance(self, turn: Turn, marks: Marks) -> Marks:
        excused = (turn.encoding.all(exactly(turn.before.atoms, situation)) for situation in self.excused)
        return {_QUIET: turn.encoding.all([turn.event(_QUIET), -turn.encoding.any(excused)])}


@isolated
def _holds(spec: AuditSpec, index: int) -> bool:
    try:
        return find_run(space_of(spec), _Lapse(index)) is None
    except Undecided:
        return False


@isolated
def _forced(spec: AuditSpec, index: int) -> Standing | None:
    """The standing of an assumption that a quiet turn of some run breaks. It is broken if no other turn would do."""
    space, rules, goal = space_of(spec), spec.assumptions[index], _QuietLapse(index)
    turn = turn_ahead(space.stage)
    encoding, kept = turn.encoding, turn.after.met[index]
    if not encoding.possible([turn.lawful, turn.event(_QUIET), -kept]):
        return None
    for _ in range(_MOST_RUNS):
        if (run := find_run(space, goal)) is None:
            break
        if not encoding.possible([turn.lawful, *exactly(turn.before.atoms, run.situations[-2]), kept]):
            turns = "the first turn" if len(run.actions) == 1 else "the turns"
            verb = "breaks" if len(run.actions) == 1 else "break"
            return Standing(rules, "broken", f"{turns} {listed(map(str, run.actions))} {verb} it, whatever is said")
        goal.excused.append(run.situations[-2])
    return Standing(rules, "shaky") if goal.excused else None
