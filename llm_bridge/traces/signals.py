"""The three signals that are read from a message without help. A trace and a live run both read them here."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from clingo import Symbol

from moot.engine.core.terms import plain, signature

from .records import Message, slug

READ_ALONE = (("says", 1), ("tool", 1), ("handoff", 1))


def carried(turn: Sequence[Message], signals: Iterable[Symbol]) -> list[Symbol]:
    """Those of the signals that a message of the turn carries. Only `says`, `tool` and `handoff` can be among them."""
    return [signal for signal in signals if any(carries(message, signal) for message in turn)]


def carries(message: Message, signal: Symbol) -> bool:
    if signature(signal) not in READ_ALONE:
        return False
    name = plain(signal.arguments[0])
    if signal.name == "says":
        return says(message.words, name)
    if signal.name == "tool":
        return any(call.name == name for call in message.calls)
    return bool(message.to) and slug(message.to) == slug(name)


def says(text: str, phrase: str) -> bool:
    """Whether the text has the whole word or phrase, in that letter case. Markdown's `_` around it does no harm.

    APPROVE is not in DISAPPROVE, APPROVED or NOT_APPROVE. Chinese and Japanese need no space around a Latin word.
    """
    words = phrase.split()
    if not words or words[0] not in text:
        return False
    letter = r"[^\W\u3040-\u9fff]" if phrase.isascii() else r"\w"
    before = rf"(?<!{letter})_*" if re.match(r"\w", words[0]) else ""
    after = rf"_*(?!{letter})" if re.match(r"\w", words[-1][-1]) else ""
    return bool(re.search(before + r"\s+".join(map(re.escape, words)) + after, text))
