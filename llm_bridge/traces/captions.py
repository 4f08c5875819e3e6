"""A meeting's captions, in WebVTT or SubRip. A speaker is a voice span, `<v Ann>`, or a `Name:` before the text."""

from __future__ import annotations

import html
import io
import re
from collections.abc import Iterator

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.logic.warn import warn
from moot.engine.policy.record import Unread

from .plain import is_proper
from .records import LONGEST_NAME, Message, Transcript, within_limit

_VTT = re.compile(r"\s*WEBVTT(?!\S)")
_SRT = re.compile(r"\s*\d+ *\n\d+:\d\d:\d\d,\d+ +--> ")
_VOICE = re.compile(r"<v(?:\.[^\s.>]+)*\s([^<>]+)>")
_TAG = re.compile(r"<[^<>]*>")
_NEW_VOICE = ("-", ">>")
_NEXT_VOICE = re.compile(r"\n(?=-|>>|[^:\n]{1,80}:\s)|(?<=[.?!]) (?=(?:- |>> )[^:\n]{1,80}:\s)")
_NAMED = re.compile(r"(?:- ?|>> ?)?([^\s:][^:\n]{0,79}):\s(.*)", re.S)


def is_captions(text: str) -> bool:
    return bool(_VTT.match(text) or _SRT.match(text))


def from_captions(text: str, file: str) -> Transcript:
    """Captions cut speech into short cues, so one speaker's cues in a row are one turn."""
    turns: list[tuple[str, list[str], list[Unread]]] = []
    spellings: dict[str, str] = {}
    unnamed = []
    for line, speaker, words in _speech(_cues(text, file)):
        name = " ".join(html.unescape(speaker).split())
        name = spellings.setdefault(name.casefold(), name)
        if len(name) > LONGEST_NAME:
            raise BadInput(Problem(file, line, f"a name is longer than the limit of {LONGEST_NAME} characters"))
        if not name and not turns:
            raise BadInput(Problem(file, line, 'this cue names no speaker, as "<v Ann>" or "Ann: " would'))
        if not name:
            unnamed.append(line)
            if words.startswith(_NEW_VOICE) or _NAMED.match(words):
                turns[-1][2].append(Unread(f"the cue in line {line} may be another's, whom it does not name", "turns"))
        elif not turns or name != turns[-1][0]:
            turns.append((name, [], []))
            within_limit(len(turns), file)
        turns[-1][1].extend(words.split())
    if unnamed:
        more = f", as do {len(unnamed) - 1} more" * (len(unnamed) > 1)
        warn(Problem(file, unnamed[0], f"this cue names no speaker, and goes on with the turn before it{more}"))
    return Transcript(
        file, tuple(Message(name, " ".join(words), unread=tuple(unread)) for name, words, unread in turns)
    )


def _cues(text: str, file: str) -> list[tuple[int, str]]:
    """Each cue's line and its text, tags and all. The library skips a cue that it cannot read, and we must not."""
    import webvtt
    from webvtt.errors import MalformedCaptionError, MalformedFileError

    lines = [line.strip() for line in text.split("\n")]
    timings = [number for number, line in enumerate(lines, 1) if "-->" in line]
    try:
        cues = webvtt.from_buffer(io.StringIO("\n".join(lines).strip()), format="vtt" if _VTT.match(text) else "srt")
    except (MalformedCaptionError, MalformedFileError) as error:
        raise BadInput(Problem(file, 0, f"the captions cannot be read: {error}")) from None
    found = [(number, cue.raw_text) for number, cue in zip(timings, cues.captions, strict=False)]
    wrong = [number for number, raw in found if raw and raw.partition("\n")[0] not in lines[number : number + 1]]
    if lost := wrong + timings[len(found) :]:
        raise BadInput(Problem(file, lost[0], "this cue cannot be read; its times go as in 00:01.000 --> 00:02.500"))
    return found


def _speech(cues: list[tuple[int, str]]) -> Iterator[tuple[int, str, str]]:
    """Each line, speaker and text. Unless all cues have a `Name:`, what comes before a colon may be a clause."""
    if any(_VOICE.search(raw) for _, raw in cues):
        for line, raw in cues:
            parts = ["", *_VOICE.split(raw)]
            for speaker, words in zip(parts[::2], parts[1::2], strict=True):
                if (bare := _TAG.sub("", words)).strip():
                    yield line, speaker, html.unescape(bare)
        return
    voices = (
        (line, part.strip()) for line, raw in cues for part in _NEXT_VOICE.split(html.unescape(_TAG.sub("", raw)))
    )
    texts = [(line, bare, _NAMED.match(bare)) for line, bare in voices if bare]
    are_all_named = all(named for _, _, named in texts)
    for line, bare, named in texts:
        is_name = named and (are_all_named or len(named[1].split()) == 1 or is_proper(named[1]))
        yield (line, named[1], named[2]) if named and is_name else (line, "", bare)
