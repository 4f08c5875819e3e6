"""Transcripts in JSON and JSON Lines: AutoGen's results and states, OpenAI-style lists, and Who&When's layouts."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from moot.engine.core.errors import BadInput, Problem
from moot.engine.core.sources import line_at

from .records import Kind, Message, Transcript, headed, within_limit

LONGEST_NAME = 200

_LISTS = ("messages", "history", "chat_history", "message_thread")
_INSTRUCTIONS = ("system", "developer")
_BOOKKEEPING = ("ModelClientStreamingChunkEvent", "SelectSpeakerEvent", "SelectorEvent", "UserInputRequestedEvent")
_TEAM = re.compile(r"assembled the following team:\n\n((?:.+\n)+)")
_VALUE = re.compile(r"\S")
_HINTS = {
    **dict.fromkeys("'\u2018\u2019\u201c\u201d", '; JSON takes the straight quote (")'),
    **dict.fromkeys("]}", "; is there a comma too many?"),
    **dict.fromkeys("#/", "; JSON has no comments"),
    "`": "; remove the code fence",
}


class _Malformed(Exception):
    """What is wrong with one message."""


def from_json(text: str, file: str) -> Transcript:
    values = list(_values(text, file))
    whole = _holder(values[0][1]) if len(values) == 1 else None
    if whole is None:
        for offset, value in values:
            if _holder(value):
                cause = (
                    "the file holds several conversations; review one at a time, as in: sed -n 1p FILE | moot review -"
                )
                raise BadInput(Problem(file, line_at(text, offset), cause))
    document, entries = whole or ({}, [value for _, value in values])
    within_limit(len(entries), file)
    messages: list[Message] = []
    caller = ""
    for index, entry in enumerate(entries):
        try:
            message = message_of(entry, caller)
        except (_Malformed, RecursionError) as error:
            cause = f"message {index + 1} {error if isinstance(error, _Malformed) else 'nests too deep'}"
            raise BadInput(Problem(file, 0 if whole else line_at(text, values[index][0]), cause)) from None
        if message:
            messages.append(message)
            caller = message.speaker if message.kind == "tool_call" else caller
    topic, ending = (v if isinstance(v := document.get(key), str) else "" for key in ("question", "stop_reason"))
    return Transcript(file, tuple(messages), _roster(document, messages), topic, ending)


def _values(text: str, file: str) -> Iterator[tuple[int, Any]]:
    """Each JSON value with its offset: one in a JSON file, and one a line in JSON Lines."""
    decoder, end, count = json.JSONDecoder(), 0, 0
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
        count += 1
        within_limit(count, file)
        yield start.start(), value


def _holder(value: Any) -> tuple[dict[str, Any], list[Any]] | None:
    """The object and its list of messages, if the value is a whole conversation."""
    if not isinstance(value, dict):
        return ({}, value) if isinstance(value, list) else None
    places = [value, *_object(value, "agent_states").values()]
    lists = (place.get(key) for place in places if isinstance(place, dict) for key in _LISTS)
    return next(((value, found) for found in lists if isinstance(found, list)), None)


def _object(holder: dict[str, Any], key: str) -> dict[str, Any]:
    return found if isinstance(found := holder.get(key), dict) else {}


def _roster(document: dict[str, Any], messages: list[Message]) -> tuple[str, ...]:
    """The agents that have a prompt or a state, that Magentic-One's first plan lists, or that are handed over to."""
    states = _object(document, "agent_states").items()
    plan = _TEAM.search(next((message.text for message in messages if message.kind == "aside"), ""))
    names = [
        *_object(document, "system_prompt"),
        *(name for name, state in states if isinstance(state, dict) and "message_thread" not in state),
        *re.findall(r"^(\w+): ", plan[1] if plan else "", re.M),
        *(message.to for message in messages),
    ]
    return tuple(name for name in dict.fromkeys(map(str.strip, names)) if 0 < len(name) <= LONGEST_NAME)


def message_of(entry: Any, caller: str = "") -> Message | None:
    """The message, or None for an instruction or a framework's own event. `caller` last called a tool."""
    if not isinstance(entry, dict):
        raise _Malformed("is not an object")
    entry = {key.casefold(): value for key, value in entry.items()}
    role, type_ = _name(entry, "role").casefold(), _name(entry, "type")
    if role in _INSTRUCTIONS or type_ in _BOOKKEEPING:
        return None
    speaker = next(filter(None, (_name(entry, key) for key in ("source", "name", "speaker", "role"))), "")
    if not speaker:
        raise _Malformed(f"has no source, name or role, and this is no object with a list of {' or '.join(_LISTS[:2])}")
    calls = entry.get("tool_calls") or entry.get("function_call")
    if not calls and not entry.keys() & {"content", "text", "result"}:
        raise _Malformed("has no content")
    text = _text(entry.get("content", entry.get("text", entry.get("result"))))
    if role in ("tool", "function"):
        return Message(caller or speaker, text, "aside")
    if calls and type_ != "ToolCallSummaryMessage":
        return Message(speaker, f"{text}\n{_text(calls)}".strip(), "tool_call")
    if "source" not in entry:
        return headed(speaker, text)
    kind: Kind = "tool_call" if type_ == "ToolCallRequestEvent" else "aside" if type_.endswith("Event") else "said"
    return Message(speaker, text, kind, _name(entry, "target"), type_ == "StopMessage")


def _name(entry: dict[str, Any], key: str) -> str:
    value = entry.get(key)
    if value is not None and not isinstance(value, str):
        raise _Malformed(f"has a {key} that is not a string")
    if len(value or "") > LONGEST_NAME:
        raise _Malformed(f"has a {key} longer than the limit of {LONGEST_NAME} characters")
    return " ".join((value or "").split())


def _text(content: Any) -> str:
    """Any content as text. A call loses its id, which would make two equal calls differ."""
    match content:
        case None | str():
            return content or ""
        case list():
            return "\n".join(map(_text, content))
        case {"name": str(name), "arguments": arguments}:
            return f"{name}({_text(arguments)})"
        case {"type": _, "text": inner} | {"function": dict(inner)} | {"call_id": _, "content": inner}:
            return _text(inner)
        case {"type": "image_url" | "input_image" | "image"} | {"data": str()} if len(content) <= 3:
            return "[image]"
    return json.dumps(content, ensure_ascii=False, default=str)
