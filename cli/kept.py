"""What the commands on stored discussions share."""

from __future__ import annotations

import shlex
from functools import cache

from moot.engine.discussion.records import Result
from moot.kb.store import open_store
from moot.kb.stored import Stored

from .play import Printer


def read(location: str | None, id: str) -> Stored:
    with open_store(location) as store:
        return store.read(id)


def show(stored: Stored, printer: Printer, store: str | None) -> None:
    """Print a discussion as `moot run` did. Nothing is solved, but for a proof, JSON or an unfinished discussion."""
    discussion = cache(stored.discussion)

    def result() -> Result:
        return (stored.result if printer.as_json else stored.recorded) or discussion().result(firmness=printer.as_json)

    printer.print(stored.topic, stored.turns, result, discussion, lambda: naming(stored.id, store))


def naming(id: str | None, store: str | None) -> str:
    """A stored discussion as the arguments of a command."""
    return shlex.join([str(id), *(["--store", store] if store else [])])
