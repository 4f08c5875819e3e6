"""A turn's part of the log, as typed records. A `Turn` holds it as text, so that it can be stored and compared."""

from __future__ import annotations

from typing import Protocol

from clingo import parse_term

from ..logic.solver import AnswerSet
from .predicates import Logged, Routed, read


class Turn(Protocol):
    """What is read here of `records.Turn`."""

    @property
    def log(self) -> tuple[str, ...]: ...

    @property
    def situation(self) -> tuple[str, ...]: ...


def routed(turn: Turn) -> Routed:
    """To what the turn was given."""
    (record,) = read(AnswerSet((parse_term(turn.log[0]),)), Routed)
    return record


def entries(turn: Turn) -> list[Logged]:
    """Each move that was logged, in order: the speaker's, then the Orchestrator's."""
    return read(AnswerSet(tuple(map(parse_term, turn.log))), Logged)


def situation(turn: Turn) -> AnswerSet:
    """What the policy was given to route the turn."""
    return AnswerSet(tuple(map(parse_term, turn.situation)))
