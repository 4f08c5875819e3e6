"""What the commands on stored discussions share."""

from __future__ import annotations

from moot.kb.store import open_store
from moot.kb.stored import Stored

from .output import say, say_json
from .render.transcript import show_decision, show_turn


def read(location: str | None, id: str) -> Stored:
    with open_store(location) as store:
        return store.read(id)


def show(stored: Stored, *, as_json: bool, why: bool, answer_sets: bool) -> None:
    """Print a discussion as `moot run` did."""
    _, result = stored.as_it_stands()
    if as_json:
        say_json(result.to_json(answer_sets=answer_sets))
        return
    if stored.topic:
        say((stored.topic, "bold"))
        say()
    for turn in stored.turns:
        show_turn(turn, answer_sets=answer_sets)
    show_decision(result, answer_sets=answer_sets)
