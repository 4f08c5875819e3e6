"""What the commands on stored discussions share."""

from __future__ import annotations

from functools import cache

from moot.kb.store import open_store
from moot.kb.stored import Stored

from .play import Printer


def read(location: str | None, id: str) -> Stored:
    with open_store(location) as store:
        return store.read(id)


def show(stored: Stored, printer: Printer) -> None:
    """Print a discussion as `moot run` did. Nothing is solved, but for a proof or an unfinished discussion."""
    discussion = cache(stored.discussion)
    printer.print(stored.topic, stored.turns, lambda: stored.result or discussion().result(), discussion)
