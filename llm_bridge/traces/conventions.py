"""Where each convention keeps what a span is and what was said in it. One span may follow several of them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from moot.engine.policy.record import WITHHELD, data

from .content import Fields, fields_of, object_in
from .exports import Span
from .records import LONGEST_NAME

MODEL, TOOL, AGENT = "model", "tool", "agent"


class Convention(NamedTuple):
    """The keys, with spaces between them, for each part of a span. `kinds` says what the values of `kind` mean."""

    kind: str
    kinds: Mapping[str, str]
    given: str
    gave: str
    agent: str = ""
    tool: str = ""
    call: str = ""
    session: str = ""


CONVENTIONS = {
    "OpenTelemetry GenAI": Convention(
        kind="gen_ai.operation.name llm.request.type traceloop.span.kind",
        kinds=dict.fromkeys(("chat", "generate_content", "text_completion", "completion", "call_llm"), MODEL)
        | {"execute_tool": TOOL, "tool": TOOL, "invoke_agent": AGENT},
        given="gen_ai.tool.call.arguments gen_ai.tool.args gen_ai.input.messages gen_ai.prompt gen_ai.events.given",
        gave="gen_ai.tool.call.result gen_ai.output.messages gen_ai.completion gen_ai.output gen_ai.events.gave",
        agent="gen_ai.agent.name agent_name",
        tool="gen_ai.tool.name",
        call="gen_ai.tool.call.id",
        session="gen_ai.conversation.id",
    ),
    "OpenInference": Convention(
        kind="openinference.span.kind span_kind",
        kinds={"llm": MODEL, "tool": TOOL, "agent": AGENT},
        given="llm.input_messages llm.prompts input.value",
        gave="llm.output_messages llm.choices output.value",
        agent="agent.name graph.node.name graph.node.id",
        tool="tool.name",
        call="tool.id tool_call.id",
        session="session.id",
    ),
    "Google ADK": Convention(
        kind="name",
        kinds={"call_llm": MODEL},
        given="gcp.vertex.agent.tool_call_args gcp.vertex.agent.llm_request",
        gave="gcp.vertex.agent.tool_response gcp.vertex.agent.llm_response",
    ),
    "LangSmith": Convention("run_type", {"llm": MODEL, "tool": TOOL}, "inputs", "outputs"),
    "Langfuse": Convention(
        kind="type",
        kinds={"generation": MODEL, "tool": TOOL, "agent": AGENT},
        given="input",
        gave="output",
        tool="ai.toolCall.name",
        call="ai.toolCall.id",
        session="langfuse.session.id",
    ),
}

_EVENTS = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
_EVENTS["gen_ai.choice"] = "assistant"
_OF_A_MESSAGE = ("role", "content", "message", "tool_calls", "id", "finish_reason", "name")
_STEPS = ("agent", "model", "tools", "call_model", "model_request", "LangGraph", "Agent workflow", "OpenAI Agent", "")
_WRAPPERS = ("message", "tool_call", "message_content")


def part(span: Span, name: str) -> Any:
    """The first value that any convention has for that part. A list may be spread over keys with numbers in them."""
    for key in (key for convention in CONVENTIONS.values() for key in getattr(convention, name).split()):
        below = {k.removeprefix(f"{key}."): x for k, x in span.fields.items() if k.startswith(f"{key}.")}
        spread = {path: x for path, x in below.items() if path[:1].isdigit()}
        value = spread or span.fields.get(key)
        if value not in (None, "", [], {}) and not WITHHELD.fullmatch(str(value)):
            return _gathered(dict(_spread(value))) if spread or key.startswith("llm.") else data(value)
    return None


def kind_of(span: Span) -> str:
    """A step of a LangGraph graph is called an agent by its name alone, and is none. Nor is a handoff a second call."""
    if title_of(span).startswith("handoff to "):
        return ""
    for convention in CONVENTIONS.values():
        values = (str(span.fields.get(key)).casefold() for key in convention.kind.split())
        if kind := next(filter(None, map(convention.kinds.get, values)), ""):
            return "" if kind == AGENT and "langgraph_step" in _metadata(span) else kind
    return MODEL if any(key.startswith(("gen_ai.completion.", "gen_ai.events.")) for key in span.fields) else ""


def agent_of(span: Span) -> str:
    """By an attribute, by the node of a LangGraph graph, or by the name of an agent's own span."""
    metadata = _metadata(span)
    nodes = [node.partition(":")[0] for node in str(metadata.get("langgraph_checkpoint_ns", "")).split("|")]
    names = [part(span, "agent"), metadata.get("lc_agent_name"), *reversed(nodes), metadata.get("langgraph_node")]
    if span.kind == AGENT:
        names.append(re.sub(r"^invoke_agent |^agent_run \[(.*)\]$", r"\1", title_of(span)))
    return next((name for name in names if isinstance(name, str) and name not in _STEPS), "")


def title_of(span: Span) -> str:
    return str(span.fields.get("name") or span.fields.get("operation_name") or "")[:LONGEST_NAME]


def session_of(span: Span) -> str:
    """LangSmith's `session_id` is its project, and no conversation."""
    own = None if "run_type" in span.fields else span.fields.get("session_id")
    return str(part(span, "session") or own or _metadata(span).get("thread_id") or "")


def has_failed(span: Span) -> bool:
    fields = span.fields
    status = fields_of(object_in(fields, "status"))
    marks = (status.get("code"), status.get("status_code"), *map(fields.get, ("status", "status_code", "level")))
    marks += (fields.get("otel.status_code"), fields.get("gen_ai.tool.status"))
    is_marked = any(str(mark).casefold().removeprefix("status_code_") in ("error", "2") for mark in marks)
    has_raised = any(event.get("name") == "exception" for event in span.events) and part(span, "gave") is None
    return is_marked or has_raised or bool(fields.get("error") or fields.get("error.type"))


def take_in_events(span: Span) -> None:
    """GenAI's events, of the span or of a log, become its attributes. Any other is kept to be accounted for."""
    for n, event in enumerate(span.events):
        name = str(event.get("event.name") or event.get("event_name") or event.get("name") or event.get("event"))
        body = data(event.get("body") or event.get("gen_ai.event.content") or event)
        own = {key: x for key, x in event.items() if key not in ("body", "name", "gen_ai.event.content")}
        rest = own | (body if isinstance(body, dict) and body is not event else {})
        if name in _EVENTS:
            message = {"role": _EVENTS[name]} | {key: data(rest.pop(key)) for key in _OF_A_MESSAGE if key in rest}
            if not isinstance(message.get("message"), dict):
                message["content"] = message.pop("message", message.get("content"))
            side = "gave" if name == "gen_ai.choice" else "given"
            span.fields.setdefault(f"gen_ai.events.{side}", []).append(message)
        for key in [key for key in rest if key.startswith("gen_ai.") and key not in span.fields]:
            span.fields[key] = rest.pop(key)
        rest["body"] = None if isinstance(body, dict) else body
        span.fields |= {f"{key} of event {n}": value for key, value in rest.items()}


def _metadata(span: Span) -> Fields:
    found = data(span.fields.get("metadata")) or object_in(data(span.fields.get("extra")), "metadata")
    return found if isinstance(found, dict) else {}


def _spread(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    value = data(value) if not path else value
    if (isinstance(value, dict | list) and not path.endswith(("arguments.", "content."))) or path.endswith("_content."):
        pairs = value.items() if isinstance(value, dict) else enumerate(value)
        yield from (pair for key, inner in pairs for pair in _spread(inner, f"{path}{key}."))
    else:
        yield path[:-1], value


def _gathered(spread: Fields) -> Any:
    """`0.message.tool_calls.0.tool_call.id` is the id of the first call of the first message."""
    groups: dict[str, Fields] = {}
    for path, value in spread.items():
        key, _, rest = ".".join(step for step in path.split(".") if step not in _WRAPPERS).partition(".")
        groups.setdefault(key, {})[rest] = value
    found = {key: group[""] if "" in group else _gathered(group) for key, group in groups.items()}
    if all(key.isdigit() for key in found):
        return [found[key] for key in sorted(found, key=int)]
    if "function_call_name" in found:
        found["function_call"] = {"name": found.pop("function_call_name")}
        found["function_call"]["arguments"] = found.pop("function_call_arguments_json", None)
    return {"parts" if key == "contents" else key: value for key, value in found.items()}
