"""`moot list`."""

import textwrap
from dataclasses import asdict
from datetime import datetime

from moot.kb.store import open_store

from ..options import Json, StoreName
from ..output import say_json, table, tell

_TOPIC_WIDTH = 60


def command(store: StoreName = None, as_json: Json = False) -> None:
    """List the stored discussions, oldest first.

    \b
    Example:
      moot list --store neo4j://localhost:7687
    """
    with open_store(store) as opened:
        found = opened.discussions()
    if as_json:
        say_json({"discussions": list(map(asdict, found))})
    elif not found:
        tell(f"no discussion is stored in {opened.location}; `moot run` makes one", label="note")
    else:
        rows = (
            [
                summary.id,
                f"{datetime.fromisoformat(summary.created).astimezone():%Y-%m-%d %H:%M}",
                str(summary.turns),
                summary.outcome,
                ", ".join(summary.chosen),
                textwrap.shorten(summary.topic, _TOPIC_WIDTH, placeholder="..."),
            ]
            for summary in found
        )
        table(["Id", "Started", "Turns", "Outcome", "Chosen", "Topic"], rows)
