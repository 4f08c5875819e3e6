"""Lines of `Name: text`. Any text has colons, so this is where a speaker could most easily be invented or lost."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from textwrap import dedent
from typing import NamedTuple

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.logic.warn import warn
from moot.engine.policy.record import Unread

from .records import Message, Transcript, headed, is_user, slug, unknown_layout, within_limit

_LONGEST_TITLE = 8  # lines

_WORD = r"\w[\w.'\u2019-]{0,59}"
_TIME = r"\d[\d :.,/TZAPMapm+-]{3,40}"
_HEADING = re.compile(
    rf"(?:[-*\u2022] )?(?:\[{_TIME}\] ?|\d\d?:\d\d(?::\d\d)? )?(?:\*\*)?"
    rf"(?P<heading>(?P<name>(?=[^\W\d]){_WORD}(?: {_WORD}){{0,5}})(?: ?\((?!{_TIME}\))[^()]{{1,80}}\))?)"
    rf"(?:\*\*)?(?: ?[(\[]{_TIME}[)\]])?(?:\*\*)? ?(?:(?<!\d):(?=\d)|:(?![/\\:\d])|\uff1a)(?:\*\*(?!\S))?"
)
_ROSTER = ("participants", "attendees", "agents", "speakers")
_LABEL = re.compile(
    r"(?:step|option|phase|part|task|case) \w+|(?:final )?answer|title|topic|subject|date|time|agenda|notes?|warning"
    r"|error|examples?|input|(?:code )?output|results?|reason|sources?|summary|conclusion|plan|pros|cons|thought"
    r"|action(?: input| items?)?|observation|exitcode|p\.?s\.?|status|assessment|location|next steps?"
    rf"|{'|'.join(_ROSTER)}",
    re.I,
)
_FIELD = re.compile(
    r"role|content|name|speaker|messages?|text|type|id|args|arguments|tool[ _]calls?|timestamp|\w+_(?:tokens|id)"
    r"|(?-i:DEBUG|INFO|WARN|CRITICAL)",
    re.I,
)
_LOGGED = re.compile(
    r".{0,40}\d:\d\d.{0,40}\b(?:(?:DEBUG|INFO|WARN|WARNING|ERROR)\b|\w+=\S)|\[(?:DEBUG|INFO)\]|={4,} .*Message ="
)
_OPENING = re.compile(r"[<\[]([^<>\[\]]{1,80})[>\]](?![(:])|(\S.{0,80}?)(?::\s|:$| [-\u2013\u2014>] )")
_PARTICLE = re.compile(r"d[aeiou]|d[ao]s|de[lnr]|della|v[ao]n|te[nr]?|l[ae]|al|el|bint?|ibn|ben|af|zu|y")
_CLAUSE = re.compile(
    r"\b(?:an?|the|is|are|was|were|be|i|we|you|it|this|that|these|here|there|for|to|of|in|on|as|with|and|or|so|not"
    r"|my|our|your|why|what|how|please|following|below)\b",
    re.I,
)


class _Line(NamedTuple):
    """`name` is what would be its speaker, if it has the shape of a turn's first line. `rest` follows the colon."""

    number: int
    text: str
    name: str = ""
    heading: str = ""
    rest: str = ""
    is_code: bool = False

    @property
    def is_banner(self) -> bool:
        return " (to " in self.heading and not self.rest.strip()

    @property
    def is_tight(self) -> bool:
        """Whether a digit follows the colon at once, as in `localhost:80`. Only a speaker's name then starts a turn."""
        return self.rest[:1].isdigit()


def from_plain(text: str, file: str, known: Collection[str] = ()) -> Transcript:
    """A turn starts where a line starts with a name and a colon, outside a code fence. What comes before is a title.

    A name that the file lists, or that is `known`, is a speaker's whatever it looks like. In a console's log, which
    opens with `Name (to Other):` on a line of its own, only a line that opens so starts a turn.
    """
    lines = list(_lines(dedent(text), file))
    listed = _listed(lines)
    starts = _starts(lines, {slug(name) for name in (*listed, *known)})
    within_limit(len(starts), file)
    preamble = [line for line in lines[: starts[0].number - 1 if starts else None] if line.text.strip()]
    if not starts or not (listed or starts[0].is_banner):
        _refuse_other_layouts(preamble, file)
    doubts: list[Problem] = []
    if starts and not starts[0].is_banner:
        names = {slug(name) for name in (*listed, *known, *(line.name for line in starts))}
        doubts += _doubts(lines[starts[0].number - 1 :], starts, listed, file)
        doubts += islice(_lost_turns(lines, names, file), 1)
        warn(doubts)
    spellings: dict[str, str] = {}

    def spelt(name: str) -> str:
        return spellings.setdefault(name.casefold(), name)

    said: list[Message] = []
    for start, after in zip(starts, [*starts[1:], None], strict=False):
        body = (line.text for line in lines[start.number : after.number - 1 if after else None])
        message = headed(start.heading, "\n".join([start.rest, *body]).strip())
        within = range(start.number * bool(said), after.number if after else len(lines) + 1)
        unread = (Unread(f"line {x.line} can be read in two ways", "turns", False) for x in doubts if x.line in within)
        said.append(message._replace(speaker=spelt(message.speaker), unread=tuple(unread)))
    titles = (line.text.strip("# ") for line in preamble if line.name.casefold() not in _ROSTER)
    roster = tuple(map(spelt, listed))
    return Transcript(file, tuple(message._replace(to=spelt(message.to)) for message in said), roster, next(titles, ""))


def is_proper(name: str) -> bool:
    """Whether it is written as names are: `triage`, `Ann Lee`, `Jan de Vries`, `Sam's iPad` or `Agent 2`."""
    _, *others = name.split()
    words = [word for word in others[:-1] if not _PARTICLE.fullmatch(word)] + others[-1:]
    return len(words) < 4 and not any(word.islower() for word in words)


def _lines(text: str, file: str) -> Iterator[_Line]:
    fence = 0
    for number, line in enumerate(text.split("\n"), 1):
        found = None if fence else _HEADING.match(line)
        rest = line[found.end() :] if found else line
        yield (
            _Line(number, line, found["name"], found["heading"], rest)
            if found
            else _Line(number, line, is_code=bool(fence))
        )
        if rest.count("```") % 2 and re.search(r"^\s*```|```\w*\s*$", rest):
            fence = 0 if fence else number
    if fence:
        raise BadInput(Problem(file, fence, "this code fence is never closed, so the turns after it cannot be told"))


def _listed(lines: list[_Line]) -> list[str]:
    """The names in a `Participants:` line above the first turn."""
    first = next((line.number for line in lines if _is_plainly_a_speaker(line.name)), len(lines))
    listed = ",".join(line.rest for line in lines[:first] if line.name.casefold() in _ROSTER)
    return [name for part in re.split(r"[,;]|\band\b", listed) if (name := part.strip(" \t.*"))]


def _is_plainly_a_speaker(name: str) -> bool:
    return bool(name) and is_proper(name) and not _LABEL.fullmatch(name) and not _FIELD.fullmatch(name)


def _might_be_a_speaker(line: _Line) -> bool:
    """`billing agent` may be a speaker, and so may `Total cost`. `Here is why` is not."""
    is_other = _CLAUSE.search(line.name) or _LABEL.fullmatch(line.name) or _FIELD.fullmatch(line.name)
    return bool(line.rest.strip()) and 1 < len(line.name.split()) < 4 and not is_other


def _starts(lines: list[_Line], sure: set[str]) -> list[_Line]:
    """A doubtful name counts where each line is a turn, if it starts in lower case or comes more than once."""
    named = [line for line in lines if line.name]
    counts = Counter(line.name for line in named)
    is_terse = all(line.name or not line.text.strip() for line in lines[named[0].number :]) if named else False
    starts = [
        line
        for line in named
        if line.is_banner
        or slug(line.name) in sure
        or _is_plainly_a_speaker(line.name)
        or (is_terse and _might_be_a_speaker(line) and (line.name.islower() or counts[line.name] > 1))
    ]
    if starts and starts[0].is_banner:
        agents = {slug(name) for line in starts if line.is_banner for name in (line.name, headed(line.heading, "").to)}
        return [line for line in starts if line.is_banner or (" (to " in line.heading and slug(line.name) in agents)]
    voices = sure | {slug(line.name) for line in starts if not line.is_tight}
    return [line for line in starts if not line.is_tight or slug(line.name) in voices]


def _refuse_other_layouts(preamble: list[_Line], file: str) -> None:
    """A log or a dump has colons too. It shows itself before anyone seems to speak."""
    for line in preamble:
        if _FIELD.fullmatch(line.name) or _LOGGED.match(line.text):
            raise unknown_layout(file, line.number, "this line is of a log or a dump whose layout is not known")
    if len(prose := [line for line in preamble if not line.name]) > _LONGEST_TITLE:
        cause = f"{len(prose)} lines belong to no speaker; if they are a title, add a line such as Participants: Ann"
        raise unknown_layout(file, prose[0].number, cause)


def _lost_turns(lines: list[_Line], names: set[str], file: str) -> Iterator[Problem]:
    """The lines that have only a speaker's name before a colon or a dash, or in brackets, but for a time."""
    for line in (line for line in lines if not line.name and not line.is_code):
        opening = _OPENING.match(line.text)
        words = re.findall(r"\b[^\W\d]\w*", opening[0]) if opening else ()
        if slug(name := " ".join(word for word in words if word.casefold() not in ("am", "pm", "utc"))) in names:
            cause = f"this is not read as a turn; if it is one, start the line with {name}:"
            yield Problem(file, line.number, cause)


def _doubts(lines: list[_Line], starts: list[_Line], listed: list[str], file: str) -> list[Problem]:
    """The first line of each name that could be read either way."""
    speakers, roster = {line.name for line in starts}, set(map(slug, listed))
    doubts: dict[str, Problem] = {}
    for line in lines:
        if line.name in speakers and roster and slug(line.name) not in roster and not is_user(line.name):
            cause = "is taken for a speaker, and is not among the participants; list it, or indent the line"
        elif line.name not in speakers and not roster and _might_be_a_speaker(line):
            cause = "is not taken for a speaker; if it is one, list it above the first turn, after Participants:"
        else:
            continue
        doubts.setdefault(line.name, Problem(file, line.number, f"{line.name} {cause}"))
    return list(doubts.values())
