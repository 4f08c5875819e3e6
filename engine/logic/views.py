"""Views as terms."""

from __future__ import annotations

from clingo import Symbol

from .solver import AnswerSet
from .terms import signature

PAIR = ("", 2)


def members(view: Symbol) -> list[Symbol]:
    """The agents of a view, from the outermost in."""
    return [*members(view.arguments[0]), view.arguments[1]] if signature(view) == PAIR else [view]


def agents_in(inputs: AnswerSet) -> set[str]:
    return {str(row[0]) for row in inputs.rows("agent", 1) + inputs.rows("expert", 2)}


def shallow_first(view: Symbol) -> tuple[int, list[Symbol]]:
    agents = members(view)
    return len(agents), agents
