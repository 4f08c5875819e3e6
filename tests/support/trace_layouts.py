"""One run written out in every layout that has calls. A step is an agent, its words, and perhaps a call."""

import json
from typing import NamedTuple

TASK = "Refund order 17."


class Step(NamedTuple):
    """`shown` says where a tree of spans has the call: in the model's reply, as a span, or in later history."""

    agent: str
    words: str
    tool: str = ""
    arguments: dict | None = None
    result: str = ""
    failed: bool = False
    shown: tuple = ("reply", "span", "history")


class Encoded(list):
    """One value that the file has as a string of JSON."""


def dumped(value):
    def plain(part):
        if isinstance(part, Encoded):
            return json.dumps(plain(part[0]))
        if isinstance(part, dict):
            return {key: plain(inner) for key, inner in part.items()}
        return list(map(plain, part)) if isinstance(part, list) else part

    return json.dumps(plain(value))


def chat(step, id):
    said = {"role": "assistant", "name": step.agent, "content": step.words}
    call = {"id": id, "type": "function", "function": {"name": step.tool, "arguments": json.dumps(step.arguments)}}
    return said | {"tool_calls": [call]}, {"role": "tool", "tool_call_id": id, "content": step.result}, said


def anthropic(step, id):
    said = {"role": "assistant", "name": step.agent, "content": [{"type": "text", "text": step.words}]}
    call = {"type": "tool_use", "id": id, "name": step.tool, "input": step.arguments}
    result = {"type": "tool_result", "tool_use_id": id, "content": step.result, "is_error": step.failed}
    return said | {"content": [call]}, {"role": "user", "content": [result]}, said


def gemini(step, _id):
    said = {"role": "model", "name": step.agent, "parts": [{"text": step.words}]}
    result = {"functionResponse": {"name": step.tool, "response": step.result}}
    call = {"functionCall": {"name": step.tool, "args": step.arguments}}
    return said | {"parts": [call]}, {"role": "user", "parts": [result]}, said


def langchain(step, id):
    def dump(kind, **fields):
        return {"lc": 1, "type": "constructor", "id": ["langchain", f"{kind}Message"], "kwargs": fields}

    call = {"name": step.tool, "args": step.arguments, "id": id, "type": "tool_call"}
    status = "error" if step.failed else "success"
    return (
        dump("AI", name=step.agent, content="", tool_calls=[call], response_metadata={"model_name": "m"}),
        dump("Tool", content=step.result, tool_call_id=id, status=status),
        dump("AI", name=step.agent, content=step.words, usage_metadata={"total_tokens": 9}),
    )


def responses(step, id):
    return (
        {"type": "function_call", "call_id": id, "name": step.tool, "arguments": json.dumps(step.arguments)},
        {"type": "function_call_output", "call_id": id, "output": step.result},
        {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": step.words}]},
    )


def autogen(step, id):
    call = {"id": id, "name": step.tool, "arguments": json.dumps(step.arguments)}
    result = {"call_id": id, "name": step.tool, "content": step.result, "is_error": step.failed}
    kinds = {"ToolCallRequestEvent": [call], "ToolCallExecutionEvent": [result], "TextMessage": step.words}
    return [{"type": kind, "source": step.agent, "content": content} for kind, content in kinds.items()]


def genai(step, id):
    call = {"type": "tool_call", "id": id, "name": step.tool, "arguments": step.arguments}
    return (
        {"role": "assistant", "parts": [call]},
        {"role": "tool", "parts": [{"type": "tool_call_response", "id": id, "response": step.result}]},
        {"role": "assistant", "parts": [{"type": "text", "content": step.words}]},
    )


def history(steps, write):
    messages = [{"role": "user", "content": TASK}]
    for n, step in enumerate(steps):
        call, result, said = write(step, f"c{n}")
        messages += [said] if not step.tool else [call, result] if "history" in step.shown else []
    return messages


def tree(steps, write, span):
    """`span(kind, name, given, gave, step, id)` gives a span's own keys. An agent's span is around each step."""
    spans = [(0, None, 0, 10 * len(steps) + 10, span("root", "run", None, None, Step("", ""), ""))]
    for n, step in enumerate(steps):
        call, _, said = write(step, f"c{n}")
        t = 10 * n + 10
        spans.append((t, 0, t, t + 9, span("agent", step.agent, None, None, step, "")))
        if not step.tool or "reply" in step.shown:
            reply = [call if step.tool else said]
            spans.append((t + 1, t, t + 1, t + 2, span("model", "chat", history(steps[:n], write), reply, step, "")))
        if step.tool and "span" in step.shown:
            spans.append((t + 3, t, t + 3, t + 4, span("tool", step.tool, step.arguments, step.result, step, f"c{n}")))
    return spans


def stamp(t):
    return f"2025-01-01T00:{t // 60:02}:{t % 60:02}Z"


def otlp(spans):
    def pairs(attributes):
        return [{"key": key, "value": {"stringValue": x}} for key, x in attributes.items() if x]

    listed = [
        {"traceId": "t", "spanId": f"s{id}", "parentSpanId": "" if parent is None else f"s{parent}"}
        | {"startTimeUnixNano": str(start), "endTimeUnixNano": str(end), **own, "attributes": pairs(own["attributes"])}
        | {"events": [{"name": name, "attributes": pairs(body)} for name, body in own.get("events", ())]}
        for id, parent, start, end, own in spans
    ]
    return {"resourceSpans": [{"resource": {"attributes": []}, "scopeSpans": [{"spans": listed[::-1]}]}]}


def genai_span(kind, name, given, gave, step, id):
    operation = {"agent": "invoke_agent", "model": "chat", "tool": "execute_tool"}.get(kind)
    own = {"agent.name": name} if kind == "agent" else {}
    if kind == "model":
        own = {"input.messages": Encoded([given]), "output.messages": Encoded([gave]), "request.model": "m"}
    if kind == "tool":
        own = {
            "tool.name": name,
            "tool.call.id": id,
            "tool.call.arguments": json.dumps(given),
            "tool.call.result": gave,
        }
    attributes = {f"gen_ai.{key}": x for key, x in {"operation.name": operation, **own}.items()}
    return {"name": name, "attributes": attributes, "status": {"code": 2 * (kind == "tool" and step.failed)}}


def event_span(kind, name, given, gave, step, id):
    span = genai_span(kind, name, given, gave, step, id)
    if kind == "model":
        span["attributes"] = {"gen_ai.operation.name": "chat"}
        bodies = [(f"gen_ai.{x['role']}.message", x | {"id": x.get("tool_call_id")}) for x in given]
        bodies.append(("gen_ai.choice", {"index": 0, "message": gave[0]}))
        span["events"] = [(event, {"gen_ai.event.content": Encoded([body])}) for event, body in bodies]
    return span


def openinference_span(kind, name, given, gave, step, _id):
    attributes = {"openinference.span.kind": {"root": "CHAIN", "model": "LLM"}.get(kind, kind.upper())}
    if kind == "tool":
        attributes |= {"tool.name": name, "input.value": json.dumps(given), "output.value": gave}
    for side, messages in (("input", given), ("output", gave)) if kind == "model" else ():
        for n, message in enumerate(messages):
            own = {key: message.get(key) for key in ("role", "content", "tool_call_id")}
            for call in message.get("tool_calls", ()):
                parts = {"id": call["id"], **{f"function.{key}": x for key, x in call["function"].items()}}
                own |= {f"tool_calls.0.tool_call.{key}": x for key, x in parts.items()}
            attributes |= {f"llm.{side}_messages.{n}.message.{key}": x for key, x in own.items()}
    return {"name": name, "attributes": attributes, "status": {"code": 2 if kind == "tool" and step.failed else 1}}


def langsmith(steps):
    def span(kind, name, given, gave, step, _id):
        if kind == "model":
            given, gave = {"messages": [given]}, {"generations": [[{"text": step.words, "message": gave[0]}]]}
        return {
            "run_type": {"model": "llm", "tool": "tool"}.get(kind, "chain"),
            "name": name,
            "inputs": given,
            "outputs": {"output": gave} if kind == "tool" else gave,
            "error": "ValueError()" if kind == "tool" and step.failed else None,
            "extra": {"metadata": {"langgraph_node": step.agent}},
        }

    return [
        {"id": f"r{id}", "trace_id": "r0", "parent_run_id": None if parent is None else f"r{parent}"}
        | {"start_time": stamp(start), "end_time": stamp(end), **own}
        for id, parent, start, end, own in tree(steps, langchain, span)
    ]


def langfuse(steps):
    def span(kind, name, given, gave, step, _id):
        type = {"root": "SPAN", "model": "GENERATION"}.get(kind, kind.upper())
        level = "ERROR" if kind == "tool" and step.failed else "DEFAULT"
        return {"type": type, "name": name, "input": Encoded([given]), "output": gave, "level": level}

    observations = [
        {"id": f"o{id}", "traceId": "t", "parentObservationId": None if parent is None else f"o{parent}"}
        | {"startTime": stamp(start), "endTime": stamp(end), **own}
        for id, parent, start, end, own in tree(steps, chat, span)
    ]
    return {"id": "t", "timestamp": stamp(0), "name": "run", "observations": observations}


LISTS = {
    write.__name__: lambda steps, write=write: {"messages": history(steps, write)}
    for write in (chat, anthropic, gemini, langchain, responses, autogen)
}
TREES = {
    "genai attributes": lambda steps: otlp(tree(steps, genai, genai_span)),
    "genai events": lambda steps: otlp(tree(steps, chat, event_span)),
    "openinference": lambda steps: otlp(tree(steps, chat, openinference_span)),
    "langsmith": langsmith,
    "langfuse": langfuse,
}
