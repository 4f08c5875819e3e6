"""What AutoGen's `Console` prints: a banner with each message's type and source, and then its text."""

from __future__ import annotations

import re

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.logic.sources import line_at
from moot.engine.logic.warn import warn
from moot.engine.policy.record import Unread, data

from .content import Malformed
from .convert import from_any
from .records import Message, Transcript, heir_of, with_unread, within_limit
from .threads import threaded

_BANNER = re.compile(r"^ *-{10} (?:(?P<type>[A-Z][\w\[\]]*) \((?P<source>[^()\n]+)\)|(?P<bare>\w+)) -{10} *$", re.M)
_INLINE = re.compile(r"-{10} [A-Z]\w+ \([^()\n]+\) -{10}")
_USAGE = re.compile(r"\n\[Prompt tokens: \d+, Completion tokens: \d+\]$")
_TRANSFERRED = re.compile(r"Transferred to (\w+), adopting")
_REPRS = {"[FunctionCall(": "ToolCallRequestEvent", "[FunctionExecutionResult(": "ToolCallExecutionEvent"}
_STREAMED = "ModelClientStreamingChunkEvent"


def is_console(text: str) -> bool:
    """Early versions print no type, and such a banner counts only at the very start."""
    first = _BANNER.search(text)
    return bool(first and (first["type"] or not text[: first.start()].strip()))


def from_console(text: str, file: str) -> Transcript:
    banners = list(_BANNER.finditer(text))
    within_limit(sum(banner["bare"] != "Summary" for banner in banners), file)
    messages: list[Message] = []
    ending = ""
    for banner, after in zip(banners, [*banners[1:], None], strict=True):
        body = _USAGE.sub("", text[banner.end() : after.start() if after else None].rstrip()).strip()
        if banner["bare"] == "Summary" and body.startswith("Number of "):
            ending = found[1] if (found := re.search(r"^Finish reason: (?!None$)(.*)", body, re.M)) else ending
            continue
        kind = banner["type"] or next((kind for start, kind in _REPRS.items() if body.startswith(start)), "")
        source = banner["source"] or banner["bare"]
        if kind == _STREAMED:  # The message that the chunks add up to is not printed. Before a call, it is a thought.
            is_thought = after and (after["type"], after["source"]) == ("ToolCallRequestEvent", source)
            kind = "ThoughtEvent" if is_thought else "TextMessage"
        target = _target(body, messages) if kind in ("HandoffMessage", "") else ""
        unread = [Unread("a banner does not start its line", "turns")] * bool(_INLINE.search(body))
        unread += [Unread("the lines after the calls or results are not read")] * (
            kind in _REPRS.values() and "\n" in body
        )
        if kind == "HandoffMessage" and not target:
            cause = "the console does not show whom this hands over to; the TaskResult's JSON does"
            warn(Problem(file, line_at(text, banner.end()), cause))
            unread.append(Unread(cause))
        try:
            content = data(body.partition("\n")[0]) if kind in _REPRS.values() else body
            if kind in _REPRS.values() and not isinstance(content, list):
                raise Malformed("has calls or results that cannot be read; was the line cut or wrapped?")
            new = from_any({"type": kind, "source": source, "content": content, "target": target})
            messages += [with_unread(message, unread) for message in new]
        except Malformed as error:
            raise BadInput(Problem(file, line_at(text, banner.end()), f"the message {error}")) from None
    whole = threaded(messages)
    return Transcript(file, whole, tuple(dict.fromkeys(m.to for m in whole if m.to)), ending=ending)


def _target(body: str, earlier: list[Message]) -> str:
    """A handoff's target is in its usual words, or in the name of the call whose result comes before it."""
    if found := _TRANSFERRED.match(body):
        return found[1]
    calls = earlier[-2].calls if len(earlier) > 1 and earlier[-1].results else ()
    return next(filter(None, map(heir_of, calls)), "")
