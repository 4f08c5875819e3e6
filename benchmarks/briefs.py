"""From an English brief to a decision, beside the same model asked directly and a panel with no private knowledge.

Set MOOT_MODEL, and MOOT_API_BASE and MOOT_SENTENCES if need be. BRIEFS=tuning runs those that the prompts were tuned
on, and not the rest. Replies are kept in build/, so a run that is stopped goes on from there.
"""

from __future__ import annotations

import json
import os
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from labelled_briefs import Brief, half

from moot.engine import BadInput, Discussion, parse
from moot.llm_bridge import Model, translate_brief
from moot.llm_bridge.english.forms import record
from moot.llm_bridge.english.text import meant

_LOG = Path(__file__).parent.parent / "build" / "briefs-benchmark.jsonl"
_NONE = "none of them"
_DIRECT = f"Read the brief, and reply with the best option as JSON. If none is safe to choose, reply {_NONE!r}."
_SEED, _TUNED = 27, 13


def public(data: Path, tuning: bool) -> Iterator[Brief]:
    """HiddenBench's tasks as briefs, with a person for each hidden fact."""
    tasks = json.loads((data / "hiddenbench" / "tasks.json").read_text("utf-8"))
    tuned = random.Random(_SEED).sample(range(len(tasks)), _TUNED)
    for n, task in enumerate(tasks):
        sections = {"Options": task["possible_answers"], "Everyone knows": task["shared_information"]}
        sections |= {f"Person {k} knows": [fact] for k, fact in enumerate(task["hidden_information"], 1)}
        listed = (f"## {title}\n" + "\n".join(f"- {line}" for line in lines) for title, lines in sections.items())
        if (n in tuned) == tuning:
            text = "\n\n".join([task["description"], *listed])
            yield Brief(f"task{n}", task["correct_answer"], task["possible_answers"], [], text)


def decided(brief: Brief, scenario: str) -> str | None:
    """The option chosen, under the brief's own name for it."""
    decision = Discussion(parse(scenario)).run().decision
    return next((meant(name := decision.names[option], brief.options) or name for option in decision.chosen), None)


def shared_only(scenario: str) -> str:
    """The scenario with nobody briefed on more than everyone knows. The translator still saw it all."""
    return re.sub(r"^briefed\([^A-Z\n]*\)\.$", "", scenario, flags=re.M)


def asked(model: Model, brief: Brief) -> str | None:
    schema = record({"choice": {"type": "string", "enum": [*brief.options, _NONE]}})
    reply = model.complete(
        [{"role": "system", "content": _DIRECT}, {"role": "user", "content": brief.text}], 40, schema
    )
    with suppress(ValueError, LookupError, TypeError):
        choice = str(json.loads(reply)["choice"])
        return None if choice == _NONE else choice
    return None


def verdict(brief: Brief, choice: str | None) -> str:
    return "right" if choice == brief.right else "undecided" if choice is None else "wrong"


def _rows(model: Model, name: str, briefs: Sequence[Brief]) -> Iterator[tuple[str, str, str]]:
    counts: dict[str, Counter[str]] = {}
    for brief in briefs:
        choices: dict[str, str | None] = {"discussed": None, "on what everyone knows": None}
        with suppress(BadInput):
            scenario = translate_brief(brief.text, model).text
            choices = dict(zip(choices, (decided(brief, s) for s in (scenario, shared_only(scenario))), strict=True))
        for way, choice in (choices | {"asked directly": asked(model, brief)}).items():
            counts.setdefault(way, Counter())[verdict(brief, choice)] += 1
        print(f"{brief.name}: {verdict(brief, choices['discussed'])}", file=sys.stderr, flush=True)
    for way, count in counts.items():
        yield f"{name}, {way}", "", ", ".join(f"{count[kind]} {kind}" for kind in ("right", "wrong", "undecided"))


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    if not (name := os.environ.get("MOOT_MODEL")):
        return []
    size, tuning = int(os.environ.get("MOOT_SENTENCES", 0)), os.environ.get("BRIEFS") == "tuning"
    model = Model(name, os.environ.get("MOOT_API_BASE"), cache=_LOG, timeout=3600, sentences=size)
    rows = [*_rows(model, "HiddenBench", [*public(data, tuning)])] if data else []
    rows += _rows(model, "Our own", half("tuning" if tuning else "untouched"))
    return [*rows, ("Model", "", f"{name}: {model.usage}")]
