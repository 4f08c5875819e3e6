"""How a port spells the app's values, and which of its signals a real turn gives."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sized
from enum import Enum
from math import inf
from typing import Any

from clingo import Number, Symbol, SymbolType

from moot.engine.logic.terms import atom, plain, string, term

from .terms import ABSENT, Many, Span, Vague


def spelt(value: Any) -> Symbol:
    match value:
        case Many(size):
            return spelt(size)
        case Span(low, high):
            bounds = [spelt(x) for x in (low, high) if abs(x) != inf]
            return atom("between" if bounds[1:] else "at_least" if low != -inf else "at_most", *bounds)
        case Vague():
            return atom("any")
        case None | bool():
            return atom(str(value).lower())
        case Enum():
            return atom("absent") if value is ABSENT else string(value.name)
        case int() if abs(value) < 2**31:
            return Number(value)
    return Number(len(value)) if isinstance(value, Sized) and not isinstance(value, str) else string(str(value))


def observed(declared: Iterable[str], before: Any, after: Any) -> list[str]:
    """Of a node's `did` signals, those that best fit what its turn did to the graph's state."""

    def fit(effect: Symbol) -> bool:
        if not effect.arguments:
            return effect.name == "step"
        old, new = (spelt(_at(state, plain(effect.arguments[0]))) for state in (before, after))
        if effect.name == "adds":
            return old.type is new.type is SymbolType.Number and new.number - old.number == effect.arguments[1].number
        return new == (old if effect.name == "keeps" else effect.arguments[1])

    misfits = {
        signal: sum(not fit(x) for x in term(signal).arguments) for signal in declared if signal.startswith("did(")
    }
    return [signal for signal, count in misfits.items() if count == min(misfits.values())]


def _at(state: Any, name: str) -> Any:
    for key in name.split("."):
        state = state.get(key, ABSENT) if isinstance(state, Mapping) else getattr(state, key, ABSENT)
    return state
