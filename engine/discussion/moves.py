"""Moves as they enter the log: checked if they come from outside, and read off an answer set in their spoken order."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from clingo import Symbol

from ..logic.errors import BadInput
from ..logic.lexis import hazards
from ..logic.library import bundled
from ..logic.program import Program
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import atom, facts, functor
from ..scenario.checks import cause_of
from .predicates import Move, MoveForm, read, signature_of
from .templates import Filler

MOVES = frozenset({signature_of(Move), signature_of(MoveForm), ("placed", 2)})
SCRIPT = MOVES | {("wording", 2), ("muted", 1), ("aside", 1)}


@dataclass(frozen=True)
class Script:
    """A turn's moves, in order, and how `moves/speech.lp` has them spoken. The order means nothing to the rules."""

    moves: Sequence[Symbol] = ()
    wordings: Mapping[Symbol, Symbol] = field(default_factory=dict)
    muted: frozenset[Symbol] = frozenset()
    asides: Sequence[Symbol] = ()
    fillers: Mapping[str, Filler] = field(default_factory=dict)

    @property
    def spoken(self) -> list[Symbol]:
        return [move for move in self.moves if functor(move) != "predict"]

    @property
    def predicted(self) -> list[Symbol]:
        return [move for move in self.moves if functor(move) == "predict"]


def script_of(answer: AnswerSet, speaker: Symbol) -> Script:
    """Where the rules give a move several places or wordings, the least holds."""
    moves = {made.move for made in read(answer, Move) if made.who == speaker}
    places = {form.move: form.place for form in reversed(read(answer, MoveForm))}
    if strays := sorted(moves - places.keys()):
        raise BadInput(
            f"the rules have {speaker} make the move {strays[0]}, which is not declared: a move of your own needs an"
            " own_move/2 that holds for it, and a finding's severity is blocking, query or note"
        )
    places |= _least(answer, "placed")
    return Script(
        sorted(moves, key=lambda move: (places[move], move)),
        _least(answer, "wording"),
        frozenset(answer.terms("muted")),
        answer.terms("aside"),
    )


def _least(answer: AnswerSet, predicate: str) -> dict[Symbol, Symbol]:
    return {row[0]: row[1] for row in reversed(answer.rows(predicate, 2))}


def missing_declarations(library: tuple[Source, ...]) -> tuple[Source, ...]:
    """A library that was stored before moves were declared in rules has its moves ordered and worded as today's."""
    return () if any("/moves/" in source.name for source in library if not source.is_own) else bundled("moves/*.lp")


def checked_moves(program: Program, entries: Sequence[Symbol], checks: Sequence[Source] | None = None) -> None:
    """Refuse log entries that `checks`, by default `asp/checks/log.lp`, find fault with."""
    new = facts("<outside>", [*entries, atom("rules_loaded")])
    for _, cause in hazards(new.text):
        raise BadInput(cause)
    checks = bundled("checks/log.lp") if checks is None else checks
    for answer in solve(program.plus(*checks, new), {("fault", 2)}, most=1).answer_sets if checks else ():
        if faults := [fault for fault in answer.of("fault", 2) if fault.arguments[0] in entries]:
            raise BadInput(*map(cause_of, faults))
