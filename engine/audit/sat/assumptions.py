"""Whether an assumption holds in every run, has to be trusted, or is broken by the policy's own turns."""

from __future__ import annotations

from dataclasses import replace

from ...logic.errors import LimitExceeded, Problem
from ...logic.sentences import listed
from ...logic.worker import isolated
from ...policy.circuit import Undecided
from ..spec import AuditSpec, Survey
from .encoding import Copy, SatEncoding, exactly
from .outcome import Situation
from .progress import Goal, Marks, OpenTurn, turn_ahead
from .runs import find_run
from .space import Frame, space_of

_MOST_RUNS = 5
_QUIET = "quiet"


def examined(found: Survey) -> Survey:
    """The survey with each assumption sorted. Once some are dropped, the others are looked at again."""
    spec, checked, shaky, broken = found.spec, [], [], {}
    for index, rules in enumerate(spec.assumptions):
        try:
            is_shaky, breach = _forced(spec, index)
            if breach:
                broken[rules] = Problem(rules.file, 0, breach)
            elif is_shaky:
                shaky.append(rules)
            elif _holds(spec, index):
                checked.append(rules)
        except LimitExceeded:
            shaky.append(rules)
    if not broken:
        return replace(found, checked=tuple(checked), shaky=tuple(shaky))
    spec = replace(spec, assumptions=tuple(rules for rules in spec.assumptions if rules not in broken))
    return examined(replace(found, spec=spec, dropped=(*found.dropped, *broken.values())))


class _Lapse(Goal):
    """The first situation of a run that does not meet the assumption."""

    def __init__(self, index: int) -> None:
        self._index = index

    def met(self, encoding: SatEncoding, frame: Frame, routed: Copy, marks: Marks) -> int:
        return encoding.all([-frame.met[self._index], *marks.values()])


class _QuietLapse(_Lapse):
    """One that comes about although nothing happens that need not, from a situation that is not `excused`."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.excused: list[Situation] = []

    def marks(self, frame: Frame) -> list[object]:
        return [_QUIET]

    def advance(self, turn: OpenTurn, marks: Marks) -> Marks:
        excused = (turn.encoding.all(exactly(turn.before.atoms, situation)) for situation in self.excused)
        return {_QUIET: turn.encoding.all([turn.event(_QUIET), -turn.encoding.any(excused)])}


@isolated
def _holds(spec: AuditSpec, index: int) -> bool:
    try:
        return find_run(space_of(spec), _Lapse(index)) is None
    except Undecided:
        return False


@isolated
def _forced(spec: AuditSpec, index: int) -> tuple[bool, str]:
    """Whether a quiet turn of some run breaks an assumption; and the run, if no other turn would do there."""
    space, goal = space_of(spec), _QuietLapse(index)
    turn = turn_ahead(space.stage)
    encoding, kept = turn.encoding, turn.after.met[index]
    if not encoding.possible([turn.lawful, turn.event(_QUIET), -kept]):
        return False, ""
    for _ in range(_MOST_RUNS):
        if (run := find_run(space, goal)) is None:
            break
        if not encoding.possible([turn.lawful, *exactly(turn.before.atoms, run.situations[-2]), kept]):
            turns = "the first turn" if len(run.actions) == 1 else "the turns"
            verb = "breaks" if len(run.actions) == 1 else "break"
            return True, f"{turns} {listed(map(str, run.actions))} {verb} it, whatever is said"
        goal.excused.append(run.situations[-2])
    return bool(goal.excused), ""
