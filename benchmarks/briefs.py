"""From an English brief to a decision, beside the same model asked directly.

Set MOOT_MODEL, and MOOT_API_BASE if need be. BRIEFS=tuning runs the half that the prompts were tuned on, and not the
untouched one. Replies are kept in build/, so a run that is stopped goes on from there. A model wrote the briefs.
"""

from __future__ import annotations

import json
import os
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from labelled_briefs import Brief, half

from moot.engine import Discussion, parse
from moot.llm_bridge import Model, translate_brief
from moot.llm_bridge.english.forms import record
from moot.llm_bridge.english.layout import passages
from moot.llm_bridge.english.mentions import mentioned

_LOG = Path(__file__).parent.parent / "build" / "briefs-benchmark.jsonl"
_NONE = "none of them"
_DIRECT = f"Read the brief, and reply with the best option as JSON. If none is safe to choose, reply {_NONE!r}."


def decided(model: Model, brief: Brief) -> str | None:
    """The option chosen, under the brief's own name for it."""
    decision = Discussion(parse(translate_brief(brief.text, model).text)).run().decision
    names = [decision.names[option] for option in decision.chosen]
    return " and ".join(mentioned(names[0], brief.options) or names) if names else None


def asked(model: Model, brief: Brief, text: str) -> str | None:
    schema = record({"choice": {"type": "string", "enum": [*brief.options, _NONE]}})
    reply = model.complete([{"role": "system", "content": _DIRECT}, {"role": "user", "content": text}], 40, schema)
    with suppress(ValueError, LookupError, TypeError):
        choice = str(json.loads(reply)["choice"])
        return None if choice == _NONE else choice
    return None


def known_to_one(brief: Brief) -> str:
    """The brief without the lines that only the second and later of its people know."""
    hidden = {
        passage.sentence.line
        for passage in passages(brief.text)
        if mentioned(" ".join([*passage.headings, passage.sentence.text]), brief.people) not in ([], brief.people[:1])
    }
    return "\n".join(line for n, line in enumerate(brief.text.split("\n"), 1) if n not in hidden)


def verdict(brief: Brief, choice: str | None) -> str:
    return "right" if choice == brief.right else "undecided" if choice is None else "wrong"


def _score(briefs: Sequence[Brief], choices: Sequence[str | None]) -> str:
    counts = Counter(map(verdict, briefs, choices))
    held = sum(brief.right is choice is None for brief, choice in zip(briefs, choices, strict=True))
    return (
        f"of {len(briefs)}: {counts['right']} right ({held} by choosing nothing), {counts['wrong']} wrong,"
        f" {counts['undecided']} undecided"
    )


def measure(_data: Path | None) -> list[tuple[str, str, str]]:
    if not os.environ.get("MOOT_MODEL"):
        return []
    model = Model(os.environ["MOOT_MODEL"], os.environ.get("MOOT_API_BASE"), cache=_LOG, timeout=3600)
    briefs = half(name := os.environ.get("BRIEFS", "untouched"))
    ours = []
    for brief in briefs:
        ours.append(decided(model, brief))
        print(f"{brief.name}: {verdict(brief, ours[-1])}", file=sys.stderr, flush=True)
    direct = [asked(model, brief, brief.text) for brief in briefs]
    split = [brief for brief in briefs if len(brief.people) > 1]
    alone = [asked(model, brief, known_to_one(brief)) for brief in split]
    print(model.usage, file=sys.stderr)
    return [
        ("Model, and briefs", "", f"{model.name}, {name}"),
        ("Translated and discussed", "60% right, 15% wrong", _score(briefs, ours)),
        ("Asked directly, with all the facts", "", _score(briefs, direct)),
        ("Asked directly, with one person's facts, where several know some", "", _score(split, alone)),
    ]
