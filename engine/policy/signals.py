"""The signals that a turn shows without help. Live runs, traces and gates all come through here."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from clingo import Symbol

from ..logic.terms import plain, several, signature
from .record import Call, Said

SAYS, TOOL, TOOL_FAILED, HANDOFF = READ_ALONE = (("says", 1), ("tool", 1), ("tool_failed", 1), ("handoff", 1))

_STRAIGHT = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2010\u2011", "'''\"\"--", "\u00ad\u200b\u2060\ufeff")


class Heard(NamedTuple):
    """The signals that a turn is `sure` to carry, and those that it `maybe` does, each with why that is not known."""

    sure: list[Symbol]
    maybe: dict[Symbol, str]

    @property
    def why(self) -> str:
        return next(iter(self.maybe.values()), "")


def heard(said: Said, signals: Iterable[Symbol]) -> Heard:
    """What the turn shows of these signals. A name matches with quotes or without."""
    ran = {TOOL: {c.name for c in said.calls if c.failed is False}, HANDOFF: set(said.handoffs)}
    ran[TOOL_FAILED] = {call.name for call in said.calls if call.failed}
    unfinished = {call.name for call in said.calls if call.failed is None}
    sure, doubts = [], {}
    for signal in signals:
        kind, name = _parts(signal)
        is_call = kind in (TOOL, TOOL_FAILED)
        if name in ran.get(kind, ()) or (kind == SAYS and says(said.text, name)) or signal in (said.signals or ()):
            sure.append(signal)
        elif is_call and name in unfinished:
            doubts[signal] = f"a call of {name} has no result"
        elif kind not in READ_ALONE and said.signals is None:
            doubts[signal] = f"no message shows the signal {signal}"
        elif kind in READ_ALONE:
            hiding = (
                part for part in said.unread if part.hides != ("words" if is_call else "calls") and part.may_name(name)
            )
            if part := next(hiding, None):
                doubts[signal] = part.what
    return Heard(sure, doubts)


def carried(
    signals: Iterable[Symbol], text: str = "", tools: Iterable[str] = (), handoffs: Iterable[str] = ()
) -> list[Symbol]:
    """Those of the signals that a turn shows, if these are its words, its calls that did not fail and its handoffs."""
    calls = [Call(name, failed=False) for name in several(tools)]
    return heard(Said("", text, calls, list(several(handoffs))), signals).sure


def says(text: str, phrase: str) -> bool:
    """Whether the text has the word or phrase, in the same case and not inside a longer word."""
    text, phrase = normal(text), normal(phrase)
    words = phrase.split()
    if not words or words[0] not in text:
        return False
    letter = r"[^\W\u3040-\u9fff]" if phrase.isascii() else r"\w"
    before = rf"(?<!{letter})_*" if re.match(r"\w", words[0]) else ""
    after = rf"_*(?!{letter})" if re.match(r"\w", words[-1][-1]) else ""
    return bool(re.search(before + r"\s+".join(map(re.escape, words)) + after, text))


def normal(text: str) -> str:
    """Text that looks alike is spelt alike: accents are composed, quotes straight, and what has no width is gone."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_STRAIGHT)


@lru_cache(maxsize=10_000)
def _parts(signal: Symbol) -> tuple[tuple[str, int], str]:
    kind = signature(signal)
    return kind, plain(signal.arguments[0]) if kind in READ_ALONE else ""
