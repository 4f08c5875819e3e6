"""The truth beside each view, as a table."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from moot.engine.stories.beliefs import Belief, Beliefs

from ..output import say, table

_HEADER = ("Fluent", "View", "Value", "Status", "Source", "Evidence", "As of", "Confidence", "Visible to")
_MOST_NAMES = 6


def show_beliefs(state: Beliefs) -> None:
    if state.turn:
        say((f"After turn {state.turn}", "bold"))
    elif state.step is None:
        say(("At the end", "bold"))
    else:
        say((f"At {state.time} (step {state.step})" if state.time else f"At step {state.step}", "bold"))
    if state.beliefs:
        rows = list(_rows(state))
        used = [column for column in range(len(_HEADER)) if any(row[column] for row in rows)]
        table([_HEADER[column] for column in used], ([row[column] for column in used] for row in rows), indent=2)
    else:
        say("Nothing has a value, and nothing is asked about.", indent=2)
    if remarks := [action.text for action in state.actions] + [estimate.text for estimate in state.estimates]:
        say()
        say("\n".join(remarks), indent=2)


def _rows(state: Beliefs) -> Iterator[list[str]]:
    for fluent, beliefs in groupby(state.beliefs, lambda belief: belief.fluent):
        yield [fluent, "(truth)", state.truth.get(fluent, "-"), *[""] * 6]
        for belief in beliefs:
            yield ["", belief.view, belief.value or "-", belief.status, belief.source or "", *_provenance(belief)]


def _provenance(belief: Belief) -> list[str]:
    if belief.kind is None:
        return [""] * 4
    audience, more = belief.visible_to[:_MOST_NAMES], len(belief.visible_to) - _MOST_NAMES
    seen = ", ".join(audience) + (f" and {more} more" if more > 0 else "")
    return [belief.kind, belief.time or f"step {belief.date}", f"{belief.confidence}%", seen]
