"""Moves as they enter the log: checked if they come from outside, and put in the order in which they are spoken."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from clingo import Symbol

from ..core.checks import cause_of
from ..core.errors import BadInput
from ..core.lexis import hazards
from ..core.library import bundled
from ..core.program import Program
from ..core.solver import solve
from ..core.terms import facts, functor

_FIRST = ("revise", "concede", "answer", "cannot_answer", "rebut", "undercut", "mitigate", "accept", "recall")
_LAST = ("back", "defer", "ahead", "report", "ask", "prefer", "reconsider", "abstain", "pass", "predict")
_SEVERITIES = ("blocking", "query", "note")


def in_speaking_order(moves: Iterable[Symbol]) -> list[Symbol]:
    """Replies, then claims, then the question or position. The order means nothing to the rules."""

    def place(move: Symbol) -> tuple[int, Symbol]:
        name = functor(move)
        if name == "flag" and functor(move.arguments[1]) in _SEVERITIES:
            return _SEVERITIES.index(move.arguments[1].name), move
        return (
            _FIRST.index(name) - len(_FIRST) if name in _FIRST else _LAST.index(name) + 1 if name in _LAST else 0
        ), move

    return sorted(moves, key=place)


def checked_moves(program: Program, entries: Sequence[Symbol]) -> None:
    """Refuse log entries that `asp/checks/log.lp` finds fault with."""
    new = facts("<outside>", entries)
    for _, cause in hazards(new.text):
        raise BadInput(cause)
    for answer in solve(program.plus(*bundled("checks/log.lp"), new), {("fault", 2)}, most=1).answer_sets:
        if faults := [fault for fault in answer.of("fault", 2) if fault.arguments[0] in entries]:
            raise BadInput(*map(cause_of, faults))
