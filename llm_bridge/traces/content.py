"""The parts of one message: its words, calls and results, whichever provider's blocks they come in.

Each key is taken out of a message as it is read. What is left is either known not to matter, or unread.
"""

from __future__ import annotations

import json
import re
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from moot.engine.logic.errors import BadInput
from moot.engine.policy.record import WITHHELD, Call, Unread, data, spelt, spelt_arguments

from .records import LONGEST_NAME, Result

Fields = dict[str, Any]

_TEXTS = ("text", "input_text", "output_text", "summary_text", "refusal")
_UNSAID = (
    *("thinking", "redacted_thinking", "reasoning", "reasoning_text", "reasoning_content", "compaction", "step_start"),
    *("tool_addition", "tool_removal", "fallback"),
)
_MEDIA = (
    *("image", "audio", "video", "file", "document", "text_plain", "blob", "uri", "inline_data", "file_data"),
    *("search_result", "container_upload", "computer_screenshot", "mcp_tool_listing"),
)
_CALLS = ("tool_use", "_call")
_RESULTS = ("tool_result", "_call_response", "_output", "function_response")
_WRAPPERS = ("function_call", "function_response", "tool_use", "tool_result", "inline_data", "file_data", "image")
_ARGUMENTS = ("arguments", "args", "input", "action", "operation", "queries", "code", "server_tool_call", "tool.args")
_OUTPUTS = ("content", "output", "outputs", "response", "server_tool_call_response", "results", "result", "tools")
_IDS = ("tool_use_id", "tool_call_id", "call_id", "id")
_FAILED = ("error", "failed", "failure", "incomplete", "cancelled", "rejected", "denied")
_IMMATERIAL = re.compile(
    r"gen_ai\.\w+|(?!(?:tool|function|action)_name$)(?:[\w.]+[_.])?"
    r"(?:ids?|uuid|at|times?|timestamp|date|created|tokens|usage|cost|latency|duration|index|version|metadata"
    r"|model|provider|reason|signatures?|fingerprint|tier|status|type|role|name|source|logprobs|annotations|citations"
    r"|cache_control|thoughts?|thinking|thinking_blocks|reasoning|reasoning_\w+|encrypted_content|phase|object|lc"
    r"|artifact|tags|extras|caller|namespace|server_label|format_string|tool_call_chunks|chunk_position|parsed"
    r"|provider_\w+|\w+_filter_results|safety_ratings|generation_info|llm_output|\w+_safety_checks)"
)


class Malformed(BadInput):
    """What is wrong with one message, worded to follow "the message"."""


class Unknown(Malformed):
    """The message is in no layout that is known."""


@dataclass
class Parts:
    """What has been read of one message."""

    texts: list[str] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    _left: list[Fields] = field(default_factory=list)

    def content(self, value: Any) -> None:
        """A string, a block or a list of them. Reasoning is left out. An object that is no block is a typed answer."""
        kind = _kind(fields_of(value)) if isinstance(value, dict) else "text"
        if not (kind in (*_TEXTS, *_UNSAID) or kind.endswith((*_CALLS, *_RESULTS)) or _medium(kind)):
            self.texts.append(spelt(value))
            self.pass_over(value)
            return
        for block in as_list(value):
            if isinstance(block, dict):
                self._block(fields_of(block))
            else:
                self._words(block if isinstance(block, str) else spelt(block))

    def more_calls(self, value: Any, *, failed: bool | None = None) -> None:
        """Calls under one key. Another key may already have given them."""
        known = list(self.calls)
        for block in as_list(value or None):
            if not isinstance(block, dict):
                raise Malformed("has a call that is not an object")
            if (block.get("name") or not failed) and not any(map((call := self.call(fields_of(block))).is_like, known)):
                self.calls.append(call._replace(failed=failed))

    def call(self, block: Fields) -> Call:
        """A hosted tool with no name, such as `web_search_call`, is named by its type, and holds its own outcome."""
        kind, id = name_in(block, "type"), spelt(take(block, *_IDS) or "")
        inner = fields_of(nested) if isinstance(nested := take(block, "function", "custom"), dict) else block
        is_hosted = kind.endswith("_call") and not kind.endswith(("function_call", "tool_call"))
        if not (name := name_in(inner, "name", "tool_name", "tool.name") or kind.removesuffix("_call") * is_hosted):
            raise Malformed("has a call with no name")
        call = Call(name, spelt_arguments(take(inner, *_ARGUMENTS)), id)
        if any(block.get(key) for key in (*_OUTPUTS, "error")):
            self.result(block, id)
        elif is_hosted and (failed := failure_in(block)) is not None and "shell" not in kind:
            call = call._replace(failed=failed)
        self.leave(block, inner)
        return call

    def result(self, block: Fields, id: str = "") -> None:
        id, failed = id or spelt(take(block, *_IDS) or ""), failure_in(block)
        output, error = take(block, *_OUTPUTS), take(block, "error")
        self.results.append(Result(text_of(error if output is None else output), id, failed, name_in(block, "name")))
        block |= {"tool_name": None, "tool_args": None}  # They tell the call again.
        self.leave(block)

    def leave(self, *fields: Fields) -> None:
        """What is left of these is to be accounted for."""
        self._left += fields

    def pass_over(self, value: Any) -> None:
        """It is known not to matter, unless a call shows within it."""
        self.unread += [Unread(f"a call of {call.name} is where none is read", "calls") for call in calls_within(value)]

    def left_unread(self) -> list[Unread]:
        return list(dict.fromkeys([*self.unread, *(x for left in self._left for x in unread_in(left, self.calls))]))

    def _words(self, text: str) -> None:
        """Some tracers print a call's object in place of a text, and some withhold the text."""
        if re.match(r"\w+Call\(", text) and isinstance(printed := data(text), dict) and printed.get("name"):
            self.calls.append(self.call(fields_of(printed)))
        else:
            self.texts.append(text)
            self.unread += [Unread("the words are withheld", "words")] * bool(WITHHELD.fullmatch(text))

    def _block(self, block: Fields) -> None:
        kind = _kind(block)
        if "type" not in block and kind in _WRAPPERS and isinstance(block[kind], dict):
            self.leave(block)
            block = fields_of(block.pop(kind))
        if kind.endswith(_RESULTS):
            self.result(block)
        elif kind.endswith(_CALLS):
            self.calls.append(self.call(block))
        elif kind in _TEXTS:
            text = text_of(take(block, "text", "content", "refusal"))
            if block.get("thought") is not True:
                self._words(text)
            self.leave(block)
        elif medium := _medium(kind):
            self.texts.append(text_of(block.get("transcript")) or f"[{medium}]")
            self.pass_over(block)
        elif kind in _UNSAID:
            self.pass_over(block)
        else:
            self.unread.append(Unread(f"a block of {f'the type {kind}' if kind else 'no type'} is not read"))


def unread_in(left: Mapping[str, Any], read: Sequence[Call] = (), known: Container[str] = ()) -> Iterator[Unread]:
    """Numbers and flags hold no words or calls. Nor do ids, times and `known` keys, unless a call shows within them."""
    for key, value in left.items():
        if not any(map(str.strip, strings_in(value))):
            continue
        if key not in known and not _IMMATERIAL.fullmatch(key):
            yield Unread(f"the key {key[:LONGEST_NAME]} is not read")
        elif others := [call for call in calls_within(value) if not any(map(call.is_like, read))]:
            yield Unread(f"a call of {others[0].name} under the key {key[:LONGEST_NAME]} is not read", "calls")


def calls_within(value: Any) -> Iterator[Call]:
    """Whatever has the shape of a call, at any depth."""
    waiting = [(value, "")]
    for part, id in waiting:
        part = data(part) if isinstance(part, str) and part[:1] in ("{", "[") else part
        if isinstance(part, dict):
            block = fields_of(part)
            id = spelt(next((block[key] for key in _IDS if block.get(key)), id))
            name = block.get("name") or block.get("tool_name") or block.get("tool")
            if isinstance(name, str) and (keys := [key for key in (*_ARGUMENTS[:3], "tool_input") if key in block]):
                yield Call(name[:LONGEST_NAME], spelt_arguments(block[keys[0]]), id)
            else:
                waiting += [(inner, id if key == "function" else "") for key, inner in block.items()]
        elif isinstance(part, list):
            waiting += [(inner, "") for inner in part]


def failure_in(block: Fields) -> bool | None:
    """What the marks of a result say, or None if it has none."""
    status, marks = str(block.get("status")).casefold(), [block.get(key) for key in ("is_error", "success", "ok")]
    if (
        marks[0] is True
        or False in marks[1:]
        or status in _FAILED
        or block.get("error")
        or block.get("tool_call_error")
    ):
        return True
    is_hosted = status == "completed" and str(block.get("type")).endswith("_call")
    return False if marks[0] is False or status == "success" or is_hosted else None


def text_of(value: Any) -> str:
    """A result as text. Blocks give their text, and a picture or a file only its kind. Other data stays JSON."""
    blocks = [fields_of(x) for x in value if isinstance(x, dict)] if isinstance(value, list) else []
    if blocks and len(blocks) == len(value) and all(_kind(x) in _TEXTS or _medium(_kind(x)) for x in blocks):
        (parts := Parts()).content(value)
        return "\n".join(parts.texts)
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False, default=str)


def fields_of(entry: Mapping[Any, Any]) -> Fields:
    """A copy, with `toolCalls`, `Tool_Calls` and `tool-calls` all spelt `tool_calls`. No key hides another."""
    fields: Fields = {}
    for key, value in entry.items():
        name = _snake(str(key))
        fields[f"{name}, which is there twice," if fields.get(name) else name] = value
    return fields


def take(fields: Fields, *keys: str) -> Any:
    """The first of these that has a value, which is taken out."""
    return next((fields.pop(key) for key in keys if fields.get(key) is not None), None)


def name_in(fields: Mapping[str, Any], *keys: str) -> str:
    """The first of these fields that holds a name."""
    for key in keys:
        value = fields.get(key)
        if value is not None and not isinstance(value, str):
            raise Malformed(f"has a {key} that is not a string")
        if len(value or "") > LONGEST_NAME:
            raise Malformed(f"has a {key} longer than the limit of {LONGEST_NAME} characters")
        if name := " ".join((value or "").split()):
            return name
    return ""


def object_in(holder: Any, key: str) -> dict[str, Any]:
    return found if isinstance(holder, dict) and isinstance(found := holder.get(key), dict) else {}


def list_in(holder: Any, key: str) -> list[Any]:
    return found if isinstance(holder, dict) and isinstance(found := holder.get(key), list) else []


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def strings_in(value: Any) -> Iterator[str]:
    waiting = [value]
    for part in waiting:
        waiting += part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        if isinstance(part, str):
            yield part


def _kind(block: Fields) -> str:
    """A block's type. Gemini and Bedrock give none, and name its one key for it."""
    if block.get("type") == "function" and "arguments" in object_in(block, "function"):
        return "tool_call"
    if isinstance(kind := block.get("type"), str):
        return _snake(kind[:LONGEST_NAME])
    if block.keys() & {"tool_name", "tool.name"}:
        return "tool_call"
    wrapper = next((key for key in (*_WRAPPERS, "reasoning_content") if isinstance(block.get(key), dict)), "")
    return wrapper or "text" * (isinstance(block.get("text"), str) and not any(unread_in({**block, "text": ""})))


def _medium(kind: str) -> str:
    bare = kind.removeprefix("input_").removeprefix("output_").removesuffix("_url")
    return bare if bare in _MEDIA else ""


@lru_cache(maxsize=4096)
def _snake(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|-", "_", key).strip("_").casefold()
