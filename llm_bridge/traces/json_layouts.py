"""Transcripts in JSON and JSON Lines: where in a document the messages are, and who else is on the team."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any

from moot.engine.logic.errors import BadInput, Problem, did_you_mean
from moot.engine.logic.sources import line_at
from moot.engine.policy.record import Unread, decoded

from .content import Fields, Malformed, Unknown, fields_of, list_in, object_in, unread_in
from .convert import add_entry
from .exports import spans_in
from .records import LONGEST_NAME, NO_MESSAGE, Message, Transcript, unknown_layout, with_unread, within_limit
from .spans import from_spans
from .threads import threaded

_LISTS = ("messages", "history", "chat_history", "message_thread")
_HOLDERS = ("values", "channel_values", "llm_context")
_ABOUT = (
    *("question", "system", "system_prompt", "instructions", "tools", "functions", "tool_choice", "response_format"),
    *("text", "truncation", "user", "stop", "current_speaker", "previous_speaker", "active_agent", "next", "moot"),
    *("ground_truth", "level", "mistake_agent", "mistake_step", "config", "parent_config", "ts", "channel_versions"),
    *("versions_seen", "updated_channels", "task", "facts", "plan"),
)
_TEAM = re.compile(r"assembled the following team:\n\n((?:.+\n)+)")
_VALUE = re.compile(r"\S")
_HINTS = {
    **dict.fromkeys("'\u2018\u2019\u201c\u201d", '; JSON takes the straight quote (")'),
    **dict.fromkeys("]},", "; is there a comma too many?"),
    **dict.fromkeys("#/", "; JSON has no comments"),
    "`": "; remove the code fence",
}


def from_json(text: str, file: str, at: str = "") -> list[Transcript]:
    """The conversations of the file. JSON Lines has a message on each line, or else a conversation.

    With `at`, each record has a conversation, a message or a span under that key, and the rest is the user's own.
    """
    found = list(_values(text, file))
    values = [value for _, value in found]
    records = [record for value in values for record in (value if isinstance(value, list) else [value])]
    if at:
        inner = [_under(record, at, n, file) for n, record in enumerate(records, 1)]
        parts = inner if all(isinstance(value, list) for value in inner) else [inner]
        return [held for part in parts for held in from_json(json.dumps(part), file)]
    if records and all(map(_path_in, records)):
        return [_conversation(record, file) for record in records]
    try:
        if spans := spans_in(records):
            return from_spans(spans, file)
    except (Malformed, KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        cause = f"a span {error}" if isinstance(error, Malformed) else "a span is not well formed"
        raise unknown_layout(file, 0, cause) from None
    are_whole = [_path_in(value) is not None for value in values]
    if not any(are_whole):
        return [_conversation(values, file, lambda index: line_at(text, found[index][0]))]
    if not all(are_whole):
        line = line_at(text, found[are_whole.index(False)][0])
        raise unknown_layout(file, line, "this is no conversation, and other lines of the file are")
    return [_conversation(value, file) for value in values]


def _under(record: Any, at: str, n: int, file: str) -> Any:
    """What a record has under a key, or under keys that are joined by dots."""
    for key in [at] if isinstance(record, dict) and at in record else at.split("."):
        if not isinstance(record, dict) or key not in record:
            hint = did_you_mean(key, record) if isinstance(record, dict) else ""
            raise BadInput(Problem(file, 0, f"record {n} has no key {key}{hint}"))
        record = decoded(record[key])
    return record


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


def _path_in(value: Any) -> tuple[str, ...] | None:
    """The keys that lead to the list of messages, if the value is a whole conversation."""
    if not isinstance(value, dict):
        return () if isinstance(value, list) else None
    places: dict[tuple[str, ...], Any] = {(): value}
    places |= {(key,): object_in(value, key) for key in _HOLDERS}
    places |= {("agent_states", name): state for name, state in object_in(value, "agent_states").items()}
    lists = (*_LISTS, *["output"] * (value.get("object") == "response"))
    holders = ((path, place) for path, place in places.items() if isinstance(place, dict))
    return next(((*path, key) for path, place in holders for key in lists if isinstance(place.get(key), list)), None)


def _conversation(document: Any, file: str, line_of: Callable[[int], int] = lambda _: 0) -> Transcript:
    entries, around = document, []
    for key in _path_in(document) or ():
        around.append(fields_of({other: value for other, value in entries.items() if other != key}))
        entries = entries[key]
    within_limit(len(entries), file)
    messages: list[Message] = []
    for index, entry in enumerate(entries):
        try:
            add_entry(messages, entry)
        except (Malformed, RecursionError) as error:
            cause = f"message {index + 1} {error if isinstance(error, Malformed) else 'nests too deep'}"
            if isinstance(error, Unknown):
                raise unknown_layout(file, line_of(index), cause + _advice(entry)) from None
            raise BadInput(Problem(file, line_of(index), cause)) from None
    fields = document if isinstance(document, dict) else {}
    topic, ending = (v if isinstance(v := fields.get(key), str) else "" for key in ("question", "stop_reason"))
    whole = threaded([with_unread(NO_MESSAGE, _unread(around, fields, messages)), *messages])
    return Transcript(file, whole, _roster(fields, whole), topic, ending)


def _advice(entry: Any) -> str:
    lists = (key for key in entry if list_in(entry, key)) if isinstance(entry, dict) else ()
    key = next((key for key in lists if isinstance(entry[key][0], dict)), None)
    return f"; if the messages are under {key[:LONGEST_NAME]}, say --at {key[:LONGEST_NAME]}" if key else ""


def _unread(around: list[Fields], document: Fields, messages: list[Message]) -> tuple[Unread, ...]:
    """What stands beside the messages. The states of AutoGen's agents repeat them, or else hide calls."""
    calls = [call for message in messages for call in message.calls]
    known = {*_ABOUT, *fields_of(object_in(document, "agent_states"))}
    advice = f"; if it holds no part of the run, say --at {'.'.join(_path_in(document) or ())}"
    found = (part for level in around for part in unread_in(level, calls, known))
    return tuple(Unread(part.what + advice, "turns", is_local=False) for part in found)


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
