"""Having the floor: the facts that tell the rules whose turn it is, and the moves that the rules then derive."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from clingo import Symbol

from ..logic.program import Program
from ..logic.sentences import Names
from ..logic.solver import AnswerSet
from ..logic.terms import Signature, atom, facts, functor
from ..policy.policy import Route
from .grounds import Grounds
from .moves import MOVES, SCRIPT, Script, script_of

_OFFICERS = {"review": ("critic", "reviewing"), "integrate": ("integrator", "integrating")}
_FIRST_LOOK, _SECOND_LOOK = ("first_look", 0), ("second_look", 0)

FLOOR = {("speaking", 1), ("floor_reason", 1), ("saying", 2), ("looked_ahead", 0), ("reviewing", 0), ("integrating", 0)}

Solver = Callable[[Program, Collection[Signature]], AnswerSet]


def speaker_of(action: Symbol) -> Symbol | None:
    if functor(action) == "speak":
        return action.arguments[0]
    return atom(_OFFICERS[action.name][0]) if functor(action) in _OFFICERS else None


def floor_facts(route: Route) -> list[Symbol]:
    """What tells the rules whose moves to derive, and why it has the floor."""
    if functor(route.action) != "speak":
        return [atom(_OFFICERS[route.action.name][1])] if functor(route.action) in _OFFICERS else []
    reason = [] if route.reason is None else [atom("floor_reason", route.reason)]
    return [atom("speaking", route.action.arguments[0]), *reason]


def said_facts(route: Route, moves: Iterable[Symbol]) -> list[Symbol]:
    """An expert's points or predictions, handed back so that the rules can tell what follows from them.

    Chosen and followed up in one grounding, they would make the program unstratified.
    """
    return [atom("saying", route.action.arguments[0], move) for move in moves if functor(route.action) == "speak"]


def derived_script(record: Program, route: Route, solved: Solver, names: Names, *, worded: bool) -> Script:
    """The turn as the rules take it. `record` is the library, the scenario and the log."""
    if (speaker := speaker_of(route.action)) is None:
        return Script()
    shown, program = SCRIPT if worded else MOVES, record.plus(facts("<floor>", floor_facts(route)))
    answer = solved(program, shown | {_FIRST_LOOK, _SECOND_LOOK})
    if answer.of(*_FIRST_LOOK):
        predicted = said_facts(route, script_of(answer, speaker).predicted)
        program = program.plus(facts("<floor>", [*predicted, atom("looked_ahead")]))
        answer = solved(program, shown | {_SECOND_LOOK})
    if answer.of(*_SECOND_LOOK):
        program = record.plus(facts("<floor>", said_facts(route, script_of(answer, speaker).spoken)))
        answer = AnswerSet(tuple(sorted({*answer, *solved(program, shown)})))
    grounds = Grounds(program, names, speaker)
    return replace(script_of(answer, speaker), fillers={"grounds": grounds.grounds, "tellers": grounds.tellers})
