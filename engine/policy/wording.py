"""Runs and situations in the team's own names."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ..logic.sentences import listed
from ..logic.terms import plain, signature
from .declarations import Atoms
from .stepping import symbol, symbols

_LONGEST_REPEAT = 12
_FEWEST_REPEATS = 3


def action_text(action: str) -> str:
    """The member's name for its turn, and any other action as it is."""
    meant = symbol(action)
    return plain(meant.arguments[0]) if signature(meant) == ("speak", 1) else action


def turn_text(action: str, signals: Sequence[str] = ()) -> str:
    """Such as `tester (failed)`."""
    return action_text(action) + (f" ({', '.join(signals)})" if signals else "")


def run_text(turns: Sequence[str], loop: int | None = None) -> str:
    """Such as `coder → [tester (failed) → coder] for ever`. `loop` is the number of the first turn that repeats."""
    if loop is None:
        return " → ".join(_folded(turns))
    return " → ".join([*_folded(turns[: loop - 1]), f"[{run_text(turns[loop - 1 :])}] for ever"])


def _folded(turns: Sequence[str]) -> Iterable[str]:
    """A stretch that comes three times or more in a row is written once."""
    at = 0
    while at < len(turns):
        repeats = ((size, _times(turns, at, size)) for size in range(1, _LONGEST_REPEAT + 1))
        size, times = next(((size, times) for size, times in repeats if times >= _FEWEST_REPEATS), (1, 1))
        yield f"[{' → '.join(turns[at : at + size])}] {times} times" if times > 1 else turns[at]
        at += size * times


def _times(turns: Sequence[str], at: int, size: int) -> int:
    times = 1
    while turns[at + size * times : at + size * (times + 1)] == turns[at : at + size]:
        times += 1
    return times


def setting(situation: Atoms) -> tuple[str, ...]:
    """A situation in English."""
    rows: dict[str, list[list[str]]] = {}
    for x in symbols(situation):
        rows.setdefault(x.name, []).append([str(a) if x.name == "signalled" else plain(a) for a in x.arguments])
    spoken = "Nobody has spoken."
    for (last,) in rows.get("last_speaker", ()):
        signals = listed(signal for (signal,) in rows.get("signalled", ())) or "no signal"
        earlier = "".join(f", after {previous}" for (previous,) in rows.get("previous_speaker", ()))
        spoken = f"The last speaker is {last}{earlier}, with {signals}."
    values = listed(f"{variable} is {value}" for variable, value in rows.get("state", ()))
    return (spoken, *([f"In the state, {values}."] if values else []))
