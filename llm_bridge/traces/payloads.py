"""What one span was given and gave, as messages, a call or a result, and what is left of it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from moot.engine.policy.record import Call, Unread, data, spelt_arguments

from .content import Fields, Malformed, calls_within, fields_of, name_in, object_in, text_of, unread_in
from .conventions import MODEL, TOOL, part, title_of
from .convert import add_entry
from .exports import Span
from .records import NO_MESSAGE, Message, Result, with_unread

_HOLDERS = (
    *("messages", "contents", "generations", "choices", "candidates", "output", "outputs", "input", "update"),
    *("new_message", "prompt", "prompts", "completion", "content", "text", "message"),
)
_BLOCKS = ('[{"text"', '[{"tool')
_KNOWN = re.compile(
    r"(?:gen_ai|llm|input|output|tool|agent|graph|openinference|langfuse|langsmith|traceloop|logfire|gcp|ai|otel|code"
    r"|exception|error|pydantic_ai|model_request_parameters)\..*|name|operation_name|inputs?|outputs?|error|metadata"
    r"|(?:resource|scope|processes|instrumentation_library|schema_url)(?: \d+)?|status(?:_message)?|extra|serialized"
    r"|level|kind|span_kind|context|parent|status_code|environment|dotted_order|tags|scores|tools|tool_calls"
    r"|\w*(?:tool_definitions|tool_call_names|parameters|preview|events|messages)"
)


def messages_of(span: Span, side: str, role: str, agent: str = "") -> list[Message]:
    """A model's further choices are not what it said."""
    messages: list[Message] = []
    try:
        entries = list(_entries(part(span, side), role))
        are_choices = span.kind == MODEL and len({str(entry.get("index")) for entry in entries}) > 1
        for entry in entries[:1] if are_choices and side == "gave" else entries:
            add_entry(messages, entry, agent)
    except (Malformed, RecursionError) as error:
        cause = error if isinstance(error, Malformed) else "nests too deep"
        unread = Unread(f"a message of the span {title_of(span)} {cause}", "turns", is_local=False)
        messages.append(with_unread(NO_MESSAGE, [unread]))
    return messages


def tool_of(span: Span) -> str:
    return name_in({"tool": part(span, "tool") or title_of(span).removeprefix("execute_tool ") or "tool"}, "tool")


def call_of(span: Span) -> Call:
    """A tool's span has its arguments bare, wrapped, or in a message."""
    given, told = part(span, "given"), [call for message in messages_of(span, "given", "") for call in message.calls]
    match given:
        case [{"role": "tool", "content": inner}] | {"args": [], "kwargs": dict(inner)}:
            given = inner
        case {"calling": str()}:  # CrewAI prints its own object.
            given = None
        case {"input": inner, **others} if not others and isinstance(data(inner), dict):
            given = data(inner)
    own = next((call for call in told if call.name == tool_of(span)), None)
    arguments = own.arguments if own else None if given is None else spelt_arguments(given)
    return Call(tool_of(span), arguments, str(part(span, "call") or result_of(span).id))


def result_of(span: Span) -> Result:
    """LangSmith wraps it in an object, and LangChain in a message."""
    match gave := part(span, "gave"):
        case {"output": inner, **others} if not others:
            gave = inner
        case [{"role": "assistant", "content": inner}] | {"message": str(inner), "id": _}:
            gave = data(inner)
    told = Span("", {"output": {"role": "tool", **gave} if isinstance(gave, dict) and "tool_call_id" in gave else gave})
    results = [result for message in messages_of(told, "gave", "") for result in message.results]
    return results[-1] if results else Result(text_of(gave))


def left_in(span: Span, read: list[Call], present: set[str]) -> Iterator[Unread]:
    """A call may show under any key. One that no convention has may also hide the tools and words that it names."""
    title = title_of(span)
    where = f" of the span {title}" if title else ""
    if not present.issuperset(map(str, (*span.fields.get("child_run_ids", ()), *span.fields.get("observations", ())))):
        yield Unread(f"the export lacks some of the spans below {title}", "turns", is_local=False)
    if span.fields.get("dropped_attributes_count") or span.fields.get("dropped_events_count"):
        yield Unread(f"the tracer dropped parts{where}; raise its OTEL_SPAN_*_COUNT_LIMIT", "turns", is_local=False)
    if not span.id and _has_more_pages(span.fields):
        yield Unread("the export has further pages", "turns", is_local=False)
    if not span.kind and title and not {title, *re.findall(r"[\w-]+", title)} & {call.name for call in read}:
        yield Unread(f"the span {title} is of no known kind", "calls", text=title)
    for key, value in span.fields.items():
        is_result = span.kind == TOOL and re.search("result|output|input|arguments", key)
        others = (c for c in calls_within(value) if not any(c.is_like(x) or c._replace(id="").is_like(x) for x in read))
        if not is_result and (call := next(others, None)):
            yield Unread(f"a call of {call.name} under the key {key[:80]}{where} is not read", "calls")
        elif not _KNOWN.fullmatch(key) and any(unread_in({key: value}, read)):
            text = json.dumps(value, ensure_ascii=False, default=str)
            yield Unread(f"the key {key[:80]}{where} is not read", text=text)


def _has_more_pages(around: Fields) -> bool:
    pages = [fields_of(x) for key, x in around.items() if re.match(r"(meta|cursors) ", key) and isinstance(x, dict)]
    last = pages[-1] if pages else {}
    return bool(last.get("next") or last.get("cursor") or last.get("total_pages", 0) > len(pages))


def _entries(value: Any, role: str) -> Iterator[Any]:
    """The messages in what a span was given or gave. Bare text, blocks or data are one by `role`, if there is one."""
    value = data(value)
    fields = fields_of(value) if isinstance(value, dict) else {}
    held = [key for key in _HOLDERS if fields.get(key)]
    if isinstance(value, str) and value.startswith(('[{"', '{"')):
        raise Malformed("breaks off in the middle")
    if _is_message(fields):
        if not (fields.get("role") == "tool" and "parameters" in str(object_in(fields.get("content"), "function"))):
            blocks = data(fields.get("content")) if str(fields.get("content")).startswith(_BLOCKS) else None
            yield {**value, "content": blocks} if isinstance(blocks, list) else value
    elif isinstance(value, list) and any(isinstance(x, list) or any(_entries(x, "")) for x in value):
        yield from (entry for inner in value for entry in _entries(inner, role))
    elif held and (key := next((key for key in held if any(_entries(fields[key], ""))), role and held[0])):
        yield from _entries(fields[key], role)
    elif role and value not in (None, "", [], {}):
        yield {"role": role, "content": value}


def _is_message(fields: Fields) -> bool:
    kind = str(fields.get("type")).removesuffix("Message").casefold()
    is_typed = kind in ("human", "ai", "system", "tool", "reasoning") and "content" in fields
    is_item = kind.endswith(("_call", "_call_output")) and kind != "tool_call"
    inner = (object_in(fields, key) for key in ("message", "kwargs", "data"))
    return "role" in fields or is_typed or is_item or any(x.keys() & {"role", "content", "kwargs"} for x in inner)
