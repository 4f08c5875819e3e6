"""The answer to a question, and its forms."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from . import document, dot, text
from .records import Clash, Fact, Proof, Rival, Standing


@dataclass(frozen=True)
class Explanation:
    """Why `goal` holds or does not.

    `standing` is None if the program has no answer set, and `clash` then says why. Otherwise a `clash` is what
    forbids every answer set in which the goal is the other way round, and a `rival` is the best one that is allowed.
    `grounds` are the facts under the steps that are not opened. `known` is false if the program has no such predicate,
    and `strange` has what the goal names and the program does not. `verified` counts the steps that were checked.
    In a discussion, `turn` is the one explained, or None for the end, and `notes` say how it was picked.
    """

    goal: str
    holds: bool
    proof: Proof
    standing: Standing | None = None
    rival: Rival | None = None
    clash: Clash | None = None
    grounds: tuple[Fact, ...] = ()
    known: bool = True
    strange: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    verified: int | None = None
    turn: int | None = None
    notes: tuple[str, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return document.of(self) | {"turn": self.turn}

    def styled_lines(self) -> list[text.Line]:
        return list(text.lines(self))

    def lines(self) -> list[str]:
        return [line.plain() for line in text.lines(self)]

    def to_dot(self) -> str:
        return dot.of(self)
