"""Reading a transcript: which layout it has, its limits, and the plain `Name: text` layout."""

from __future__ import annotations

import re
from pathlib import Path
from textwrap import dedent

from moot.engine.core.errors import BadInput, Problem
from moot.engine.core.sources import STDIN, line_at, read_text

from .json_layouts import from_json
from .records import Transcript, headed, within_limit

MOST_PARTICIPANTS = 200

_JSON = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"]|$))')
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_WORD = r"\w[\w.'\u2019-]{0,59}"
_HEADING = re.compile(
    r"(?:[-*\u2022] )?(?:\[[\d :./TZAPMapm+-]{4,40}\] ?|\d\d?:\d\d(?::\d\d)? )?(?:\*\*)?"
    rf"(?P<heading>(?P<name>(?=[^\W\d]){_WORD}(?: (?![a-z]){_WORD}){{0,3}})(?: ?\([^()]{{1,80}}\))?)"
    r"(?:\*\*)? ?(?::(?![/\\:\d])|\uff1a)(?:\*\*(?!\S))?"
)
_ROSTER = ("participants", "attendees", "agents", "speakers")
_LABEL = re.compile(
    r"(?:step|option|phase|part|task|case) \w+|(?:final )?answer|title|topic|subject|date|time|agenda|notes?|warning"
    r"|error|examples?|input|(?:code )?output|results?|reason|sources?|summary|conclusion|plan|pros|cons|thought"
    rf"|action(?: input)?|observation|exitcode|p\.?s\.?|{'|'.join(_ROSTER)}",
    re.I,
)


def read_transcript(path: str | Path) -> Transcript:
    """The transcript in a file, or on standard input for `-`."""
    return parse_transcript(read_text(path), "<stdin>" if str(path) == STDIN else str(path))


def parse_transcript(text: str, file: str) -> Transcript:
    if "\0" in text:
        cause = "a NUL character is not allowed; if the file is UTF-16, save it as UTF-8"
        raise BadInput(Problem(file, line_at(text, text.index("\0")), cause))
    is_json = _JSON.match(text) or file.lower().endswith((".json", ".jsonl", ".ndjson"))
    transcript = (from_json if is_json else _from_plain)(text, file)
    if not any(message.kind != "aside" for message in transcript.messages):
        raise BadInput(Problem(file, 0, 'nobody speaks; a transcript is JSON messages, or lines such as "Ann: Hello"'))
    if len(transcript.participants) > MOST_PARTICIPANTS:
        raise BadInput(Problem(file, 0, f"there are more participants than the limit of {MOST_PARTICIPANTS}"))
    return transcript


def _from_plain(text: str, file: str) -> Transcript:
    """A turn starts where a line starts with a name and a colon, outside a code fence. What comes before is a title.

    In a console's log, which opens with `Name (to Other):` on a line of its own, only such a line starts a turn.
    """
    preamble: list[str] = []
    turns: list[tuple[str, list[str]]] = []
    lines, fence, is_console = preamble, 0, False
    for number, line in enumerate(dedent(_COLOUR.sub("", text).replace("\xa0", " ")).split("\n"), 1):
        found = None if fence else _HEADING.match(line)
        is_banner = bool(found and " (to " in found["heading"] and not line[found.end() :].strip())
        if found and (is_banner or not (is_console or _LABEL.fullmatch(found["name"]))):
            is_console = is_console if turns else is_banner
            line, lines = line[found.end() :], []
            turns.append((found["heading"], lines))
            within_limit(len(turns), file)
        lines.append(line)
        if line.count("```") % 2 and re.search(r"^\s*```|```\w*\s*$", line):
            fence = 0 if fence else number
    if fence:
        raise BadInput(Problem(file, fence, "this code fence is never closed, so the turns after it cannot be told"))
    spellings: dict[str, str] = {}

    def spelt(name: str) -> str:
        return spellings.setdefault(name.casefold(), name)

    said = [headed(heading, "\n".join(lines).strip()) for heading, lines in turns]
    said = [message._replace(speaker=spelt(message.speaker)) for message in said]
    fields = [line.partition(":") for line in preamble if line.strip()]
    listed = ",".join(names for label, _, names in fields if label.strip("*- ").casefold() in _ROSTER)
    roster = tuple(spelt(name) for part in re.split(r"[,;]|\band\b", listed) if (name := part.strip(" \t.*")))
    titles = ("".join(field).strip("# ") for field in fields if field[0].strip("*- ").casefold() not in _ROSTER)
    return Transcript(file, tuple(message._replace(to=spelt(message.to)) for message in said), roster, next(titles, ""))
