"""Transcripts in JSON and JSON Lines: where in a document the messages are, and who else is on the team."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.logic.sources import line_at

from .content import Malformed, Unknown, list_in, object_in
from .convert import from_any
from .records import LONGEST_NAME, Message, Transcript, calling, unknown_layout, within_limit
from .spans import from_spans, holds_spans
from .threads import threaded

_LISTS = ("messages", "history", "chat_history", "message_thread")
_HOLDERS = ("values", "channel_values", "llm_context")
_TEAM = re.compile(r"assembled the following team:\n\n((?:.+\n)+)")
_VALUE = re.compile(r"\S")
_HINTS = {
    **dict.fromkeys("'\u2018\u2019\u201c\u201d", '; JSON takes the straight quote (")'),
    **dict.fromkeys("]},", "; is there a comma too many?"),
    **dict.fromkeys("#/", "; JSON has no comments"),
    "`": "; remove the code fence",
}


def from_json(text: str, file: str) -> list[Transcript]:
    """The conversations of the file. JSON Lines has a message on each line, or else a conversation."""
    found = list(_values(text, file))
    values = [value for _, value in found]
    if holds_spans(values):
        return from_spans(values, file)
    held = [_entries(value) for value in values]
    if all(entries is None for entries in held):
        within_limit(len(values), file)
        return [_conversation({}, values, file, text, [offset for offset, _ in found])]
    if None in held:
        line = line_at(text, found[held.index(None)][0])
        raise unknown_layout(file, line, "this is no conversation, and other lines of the file are")
    return [_conversation(value, entries or [], file, text, []) for value, entries in zip(values, held, strict=True)]


def _values(text: str, file: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value with its offset: one in a JSON file, and one a line in JSON Lines."""
    decoder, end = json.JSONDecoder(), 0
    while start := _VALUE.search(text, end):
        try:
            value, end = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            hint = _HINTS.get(text[error.pos : error.pos + 1], "")
            cause = f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at').lower()}{hint}"
            raise BadInput(Problem(file, error.lineno, cause)) from None
        except (RecursionError, ValueError) as error:
            cause = "the JSON nests too deep" if isinstance(error, RecursionError) else "a number has too many digits"
            raise BadInput(Problem(file, line_at(text, start.start()), cause)) from None
        yield start.start(), value


def _entries(value: Any) -> list[Any] | None:
    """The list of messages, if the value is a whole conversation."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else None
    places = [value, *object_in(value, "agent_states").values(), *(object_in(value, key) for key in _HOLDERS)]
    lists = (place.get(key) for place in places if isinstance(place, dict) for key in _LISTS)
    if (found := next((found for found in lists if isinstance(found, list)), None)) is not None:
        return found
    return list_in(value, "output") if value.get("object") == "response" else None


def _conversation(document: Any, entries: list[Any], file: str, text: str, offsets: list[int]) -> Transcript:
    within_limit(len(entries), file)
    messages: list[Message] = []
    for index, entry in enumerate(entries):
        try:
            new = from_any(entry)
        except (Malformed, RecursionError) as error:
            cause = f"message {index + 1} {error if isinstance(error, Malformed) else 'nests too deep'}"
            line = line_at(text, offsets[index]) if offsets else 0
            if isinstance(error, Unknown):
                raise unknown_layout(file, line, cause) from None
            raise BadInput(Problem(file, line, cause)) from None
        if new and new[0].calls and messages and _joins(entry, messages[-1]):
            last = messages.pop()
            new[0] = calling(last.speaker, last.words, last.calls + new[0].calls)._replace(unnamed=True)
        messages += new
    fields = document if isinstance(document, dict) else {}
    topic, ending = (v if isinstance(v := fields.get(key), str) else "" for key in ("question", "stop_reason"))
    whole = threaded(messages)
    return Transcript(file, whole, _roster(fields, whole), topic, ending)


def _joins(entry: dict[str, Any], last: Message) -> bool:
    """The Responses API lists a reply's words and each of its calls as items, where others have one message."""
    return str(entry.get("type")).endswith("_call") and last.unnamed and last.kind != "aside"


def _roster(document: dict[str, Any], messages: tuple[Message, ...]) -> tuple[str, ...]:
    """The agents that have a prompt or a state, that Magentic-One's first plan lists, or that are handed over to."""
    plan = _TEAM.search(next((message.text for message in messages if message.kind == "aside"), ""))
    names = [
        *object_in(document, "system_prompt"),
        *_agents(document),
        *re.findall(r"^(\w+): ", plan[1] if plan else "", re.M),
        *(message.to for message in messages if message.kind == "said"),
    ]
    return tuple(name for name in dict.fromkeys(map(str.strip, names)) if 0 < len(name) <= LONGEST_NAME)


def _agents(team: dict[str, Any]) -> Iterator[str]:
    """The agents in AutoGen's state of a team. A manager is none, and a team within the team speaks by its members."""
    for name, state in object_in(team, "agent_states").items():
        if "agent_states" in (inner := object_in(state, "agent_state")):
            yield from _agents(inner)
        elif isinstance(state, dict) and "message_thread" not in state:
            yield name
