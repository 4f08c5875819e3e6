"""The rules that a discussion ran under, as the one node that all discussions with those rules share."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from moot.engine.logic.sources import Source

from .graph import Node, digest, key_of

_FORMAT_1 = Path(__file__).parent / "format_1"


def rules_node(library: Sequence[Source], queries: Sequence[Source]) -> Node:
    """Its property `digest` is what a discussion finds it by."""
    files = {
        "names": [source.name for source in library],
        "texts": [source.text for source in library],
        "kinds": [source.kind for source in library],
        "query_names": [source.name for source in queries],
        "query_texts": [source.text for source in queries],
    }
    found_by = digest(json.dumps(files))
    return Node(key_of("Rules", found_by), "Rules", {"name": "Rules", "digest": found_by, **files})


def library_in(rules: Node) -> tuple[Source, ...]:
    names = rules.properties["names"]
    return tuple(map(Source, names, rules.properties["texts"], rules.properties.get("kinds", ["library"] * len(names))))


def queries_in(rules: Node) -> tuple[Source, ...]:
    """Format 1 stored no query files, so its libraries get the set that is frozen for them."""
    if "query_names" not in rules.properties:
        return tuple(
            Source(f"kb/{path.relative_to(_FORMAT_1.parent).as_posix()}", path.read_text("utf-8"), "library")
            for path in sorted(_FORMAT_1.glob("*/*.lp"))
        )
    files = zip(rules.properties["query_names"], rules.properties["query_texts"], strict=True)
    return tuple(Source(name, text, "library") for name, text in files)
