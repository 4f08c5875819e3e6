"""The three signals that are read from a message without help."""

from __future__ import annotations

import re
from collections.abc import Iterable

from clingo import Symbol

from ..logic.terms import plain, several, signature


def carried(
    signals: Iterable[Symbol], text: str = "", tools: Iterable[str] = (), handoffs: Iterable[str] = ()
) -> list[Symbol]:
    """Those of the signals that a message shows. A name matches with quotes or without."""
    named = {("tool", 1): set(several(tools)), ("handoff", 1): set(several(handoffs))}

    def shown(signal: Symbol) -> bool:
        kind = signature(signal)
        if kind == ("says", 1):
            return says(text, plain(signal.arguments[0]))
        return kind in named and plain(signal.arguments[0]) in named[kind]

    return [signal for signal in signals if shown(signal)]


def says(text: str, phrase: str) -> bool:
    """Whether the text has the word or phrase, in the same case and not inside a longer word."""
    words = phrase.split()
    if not words or words[0] not in text:
        return False
    letter = r"[^\W\u3040-\u9fff]" if phrase.isascii() else r"\w"
    before = rf"(?<!{letter})_*" if re.match(r"\w", words[0]) else ""
    after = rf"_*(?!{letter})" if re.match(r"\w", words[-1][-1]) else ""
    return bool(re.search(before + r"\s+".join(map(re.escape, words)) + after, text))
