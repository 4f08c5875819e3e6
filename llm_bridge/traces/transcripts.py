"""Reading a transcript: which layout it has, and its limits."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.logic.sources import STDIN, line_at, read_text
from moot.engine.policy.record import Unread

from .captions import from_captions, is_captions
from .console import from_console, is_console
from .json_layouts import from_json
from .plain import from_plain
from .records import Transcript, unknown_layout, with_unread, within_limit

MOST_PARTICIPANTS = 200

_JSON = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"]|$))')
_NO_CALLS = Unread("this layout records no calls", "calls", is_local=False)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_UNKNOWN = (".yaml", ".yml", ".toml", ".csv", ".tsv", ".html", ".xml", ".py", ".lp")


def read_transcript(path: str | Path, known: Collection[str] = (), at: str = "") -> Transcript:
    """The one conversation in a file, or on standard input for `-`."""
    return parse_transcript(read_text(path), _name(path), known, at)


def read_transcripts(path: str | Path, known: Collection[str] = (), at: str = "") -> list[Transcript]:
    """Each conversation in a file. `known` are names that are speakers' even in plain text, whatever they look like."""
    return _parse(read_text(path), _name(path), known, at)


def parse_transcript(text: str, file: str, known: Collection[str] = (), at: str = "") -> Transcript:
    first, *others = _parse(text, file, known, at)
    if others:
        raise BadInput(Problem(file, 0, f"the file holds several conversations ({len(others) + 1}), and not one"))
    return first


def _name(path: str | Path) -> str:
    return "<stdin>" if str(path) == STDIN else str(path)


def _parse(text: str, file: str, known: Collection[str], at: str) -> list[Transcript]:
    """Several conversations are named `FILE#1`, `FILE#2` and so on."""
    if "\0" in text:
        cause = "a NUL character is not allowed; if the file is UTF-16, save it as UTF-8"
        raise BadInput(Problem(file, line_at(text, text.index("\0")), cause))
    found = _by_layout(_COLOUR.sub("", text), file, known, at)
    if len(found) > 1:
        found = [replace(held, file=f"{file}#{n}") for n, held in enumerate(found, 1)]
    for held in found:
        within_limit(len(held.messages), held.file)
        if not any(message.kind != "aside" for message in held.messages):
            raise unknown_layout(held.file, 0, "nobody speaks")
        if len(held.participants) > MOST_PARTICIPANTS:
            raise BadInput(Problem(held.file, 0, f"there are more participants than the limit of {MOST_PARTICIPANTS}"))
    return found


def _by_layout(text: str, file: str, known: Collection[str], at: str) -> list[Transcript]:
    suffix = Path(file).suffix.lower()
    if at or _JSON.match(text) or suffix in (".json", ".jsonl", ".ndjson"):
        return from_json(text, file, at)
    text = text.replace("\xa0", " ")
    if is_captions(text):
        return [_words_only(from_captions(text, file))]
    if is_console(text):
        return [from_console(text, file)]
    if suffix in _UNKNOWN:
        raise unknown_layout(file, 0, f"a {suffix} file is not a layout that is known")
    if timing := re.search(r"^[\d:.,]+ +--> +\d", text, re.M):
        raise BadInput(Problem(file, line_at(text, timing.start()), "this is a cue, and the first line is not WEBVTT"))
    return [_words_only(from_plain(text, file, known))]


def _words_only(held: Transcript) -> Transcript:
    return replace(held, messages=tuple(with_unread(message, [_NO_CALLS]) for message in held.messages))
