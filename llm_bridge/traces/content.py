"""The content of one message: a string, or the blocks of Anthropic, OpenAI, LangChain or OpenTelemetry."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from moot.engine.logic.errors import BadInput

from .records import LONGEST_NAME, Call, Result

Fields = Mapping[str, Any]

_TEXTS = ("text", "input_text", "output_text", "summary_text", "reasoning_text", "refusal")
_UNSAID = ("thinking", "redacted_thinking", "reasoning", "compaction", "tool_addition", "tool_removal", "fallback")
_MEDIA = (
    *("image", "audio", "video", "file", "document", "text-plain", "blob", "uri"),
    *("search_result", "container_upload", "computer_screenshot", "mcp_tool_listing"),
)
_CALLS = ("tool_use", "_call")
_RESULTS = ("tool_result", "tool_call_response", "_call_output")
_ARGUMENTS = ("arguments", "args", "input", "action", "operation", "queries", "code", "server_tool_call")
_OUTPUTS = ("content", "output", "outputs", "response", "server_tool_call_response", "results", "result", "tools")


class Malformed(BadInput):
    """What is wrong with one message, worded to follow "the message"."""


class Unknown(Malformed):
    """The message is in no layout that is known."""


class Content(NamedTuple):
    text: str
    calls: tuple[Call, ...] = ()
    results: tuple[Result, ...] = ()


def content_of(value: Any) -> Content:
    """The words, calls and results. Reasoning is left out. A block of an unknown type is refused: it may be a call."""
    if not isinstance(value, list):
        return Content(text_of(value))
    texts, calls, results = [], [], []
    for block in value:
        kind = name_in(block, "type") if isinstance(block, dict) else "text"
        if kind.endswith(_RESULTS):
            results.append(result_of(block))
        elif kind.endswith(_CALLS):
            calls.append(call_of(block))
        elif kind in _TEXTS or _medium(kind) or block.keys() == {"text"}:
            texts.append(text_of(block))
        elif kind not in _UNSAID:
            raise Unknown(f"has a block of the unknown type {kind}" if kind else "has a block with no type")
    return Content("\n".join(texts), tuple(calls), tuple(results))


def call_of(block: Any) -> Call:
    """A call, however it is spelt. A hosted tool with no name, such as `web_search_call`, is named by its type."""
    if not isinstance(block, dict):
        raise Malformed("has a call that is not an object")
    kind = name_in(block, "type")
    inner = next((block[key] for key in ("function", "custom") if isinstance(block.get(key), dict)), block)
    is_hosted = kind.endswith("_call") and not kind.endswith(("function_call", "tool_call"))
    if not (name := name_in(inner, "name") or kind.removesuffix("_call") * is_hosted):
        raise Malformed("has a call with no name")
    return Call(name, _spelt(_first(inner, _ARGUMENTS)), str(_first(block, ("call_id", "id")) or ""))


def result_of(block: Fields) -> Result:
    text = text_of(_first(block, (*_OUTPUTS, "error")))
    return Result(text, str(_first(block, ("tool_use_id", "tool_call_id", "call_id", "id")) or ""))


def text_of(value: Any) -> str:
    """Any value as text. A picture or a file is only named."""
    match value:
        case None | str():
            return value or ""
        case list():
            return "\n".join(map(text_of, value))
        case {"type": str(kind)} if kind in _TEXTS:
            return text_of(_first(value, ("text", "content", "refusal")))
        case {"type": str(kind)} if _medium(kind):
            return f"[{_medium(kind)}]"
        case {"text": str(text)} if len(value) == 1:
            return text
        case {"data": str()} if len(value) == 1:
            return "[image]"
    return json.dumps(value, ensure_ascii=False, default=str)


def name_in(entry: Fields, *keys: str) -> str:
    """The first of these fields that holds a name."""
    for key in keys:
        value = entry.get(key)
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


def decoded(value: Any) -> Any:
    """The value that a string of JSON stands for, and anything else as it is."""
    with suppress(ValueError, RecursionError):
        return json.loads(value) if isinstance(value, str) else value
    return value


def _first(block: Fields, keys: tuple[str, ...]) -> Any:
    return next((block[key] for key in keys if block.get(key) is not None), None)


def _medium(kind: str) -> str:
    bare = kind.removeprefix("input_").removeprefix("output_").removesuffix("_url")
    return bare if bare in _MEDIA else ""


def _spelt(arguments: Any) -> str:
    value = decoded(arguments)
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(decoded(json.dumps(value, default=str)), ensure_ascii=False, sort_keys=True)
