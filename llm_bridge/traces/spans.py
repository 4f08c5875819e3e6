"""OpenTelemetry's GenAI spans, as OTLP JSON or as the Python SDK's console exporter prints them.

A model's span gives what was said, the nearest span with `gen_ai.agent.name` who said it, and a tool's span a result.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.policy.record import Call, decoded

from .content import Malformed, Parts, list_in, name_in, object_in, text_of
from .convert import from_chat
from .records import ASSISTANT, Message, Result, Transcript, calling, is_user, unknown_layout, within_limit
from .threads import threaded

_MODELS = ("chat", "generate_content", "text_completion")
_AGENT, _TOOL = "invoke_agent", "execute_tool"
_UNRECORDED = (
    "has no gen_ai.output.messages, so what was said is not known;"
    " record with OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY"
)


@dataclass(frozen=True, eq=False)
class _Span:
    """Times are in nanoseconds. `fields` has the attributes that start with `gen_ai.`, without those letters."""

    name: str
    trace: str
    id: str
    parent: str
    start: int
    end: int
    failed: bool
    fields: dict[str, Any]

    @property
    def operation(self) -> str:
        return name_in(self.fields, "operation.name")

    def messages(self, side: str) -> list[dict[str, Any]]:
        found = decoded(self.fields.get(f"{side}.messages", []))
        if not isinstance(found, list) or not all(isinstance(entry, dict) for entry in found):
            raise Malformed(f"has gen_ai.{side}.messages that are no list of messages; were they cut short?")
        return found


def holds_spans(values: list[Any]) -> bool:
    first = next(iter(values), None)
    first = first[0] if isinstance(first, list) and first else first
    return isinstance(first, dict) and ("resourceSpans" in first or "span_id" in object_in(first, "context"))


def from_spans(values: list[Any], file: str) -> list[Transcript]:
    """A conversation for each trace, but one for the traces that share `gen_ai.conversation.id` or a history."""
    traces: dict[str, dict[str, _Span]] = {}
    try:
        for span in sorted(_spans(values), key=lambda span: span.start):
            traces.setdefault(span.trace, {})[span.id] = span
    except (KeyError, TypeError, ValueError, AttributeError, OverflowError, RecursionError):
        raise unknown_layout(file, 0, "a span lacks its ids or its times, or is not well formed") from None
    readers: dict[str, _Reader] = {}
    reader = None
    for id, trace in traces.items():
        if any("operation.name" in span.fields for span in trace.values()):
            key = next((str(s.fields["conversation.id"]) for s in trace.values() if "conversation.id" in s.fields), "")
            if key or not (reader and reader.goes_on_in(trace)):
                reader = readers.setdefault(key or id, _Reader(file))
            reader.read(trace)
    if not readers:
        raise unknown_layout(file, 0, "no span has gen_ai.operation.name")
    return [Transcript(file, threaded(reader.messages)) for reader in readers.values()]


class _Reader:
    """The messages of one conversation, in the order of time."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.messages: list[Message] = []
        self._waiting: list[Call] = []
        self._history: list[Any] = []
        self._has_task = False

    def goes_on_in(self, trace: dict[str, _Span]) -> bool:
        """Whether the trace starts from all that the last model was given, and more."""
        given = decoded(next(filter(None, (span.fields.get("input.messages") for span in trace.values())), None))
        count = len(self._history)
        return isinstance(given, list) and 0 < count < len(given) and given[:count] == self._history

    def read(self, trace: dict[str, _Span]) -> None:
        self._has_task = False
        speaking = [s for s in trace.values() if s.fields.get("operation.name") in (*_MODELS, _AGENT)]
        outer = {above for span in speaking for above in _lineage(span, trace)[1:]}
        moments = [(span.start, 0, span) for span in trace.values()] + [(span.end, 1, span) for span in trace.values()]
        run: set[str] = set()
        for _, has_ended, span in sorted(moments, key=lambda moment: moment[:2]):
            try:
                agent = next(filter(None, (name_in(s.fields, "agent.name") for s in _lineage(span, trace))), "")
                if span.operation == _TOOL:
                    run.add(name_in(span.fields, "tool.call.id"))
                    self._tool(span, agent, has_ended)
                elif not has_ended:
                    self._inputs(span)
                elif span.operation in (*_MODELS, _AGENT) and span not in outer:
                    self._outputs(span, agent, run - {""} if span.operation == _AGENT else set())
            except (Malformed, RecursionError) as error:
                cause = error if isinstance(error, Malformed) else "nests too deep"
                raise BadInput(Problem(self.file, 0, f"the span {span.name[:80]!r} {cause}")) from None
            within_limit(len(self.messages), self.file)

    def _inputs(self, span: _Span) -> None:
        """A trace's first input has its task. Later ones may pass off an agent as the user, so give only results."""
        if not (entries := span.messages("input")):
            return
        given = [message for entry in entries for message in from_chat(entry)]
        self._history = entries
        if not self.messages:
            self.messages += given
        else:
            for result in (result for message in given for result in message.results):
                self._answer(next((call for call in self._waiting if call.id == result.id), None), result.text)
            last = max((n for n, message in enumerate(given) if not is_user(message.speaker)), default=-1)
            self.messages += [] if self._has_task else given[last + 1 :]
        self._has_task = True

    def _outputs(self, span: _Span, agent: str, run: set[str]) -> None:
        """A model's further outputs are other choices. An agent's output may list calls that have been `run`."""
        entries = span.messages("output")
        if not entries and not span.failed:
            raise Malformed(_UNRECORDED)
        for entry in entries if span.operation == _AGENT else entries[:1]:
            for message in from_chat(entry, agent):
                calls = [call for call in message.calls if call.id not in run]
                if len(calls) < len(message.calls):
                    said = Message(message.speaker, message.words)
                    message = calling(said.speaker, said.text, calls) if calls else said
                    if not message.text:
                        continue
                self.messages.append(message)
                self._waiting += calls

    def _tool(self, span: _Span, agent: str, has_ended: int) -> None:
        """A call that no model's span showed is taken from the tool's own."""
        fields = {key: span.fields.get(f"tool.call.{key}") for key in ("id", "arguments")}
        own = Parts().call({"name": span.fields.get("tool.name"), **fields})
        alike = [c for c in reversed(self._waiting) if (c.id == own.id if c.id and own.id else c.name == own.name)]
        call = max(alike, key=lambda c: c.arguments == own.arguments, default=None)
        if not has_ended and call is None:
            self.messages.append(calling(agent or ASSISTANT, "", [own])._replace(unnamed=not agent))
            self._waiting.append(own)
        elif has_ended and "tool.call.result" in span.fields:
            self._answer(call, text_of(span.fields["tool.call.result"]))
        elif has_ended and call is not None and not call.id:
            self._waiting.remove(call)

    def _answer(self, call: Call | None, text: str) -> None:
        if call is not None:
            self._waiting.remove(call)
            self.messages.append(Message(ASSISTANT, text, "aside", results=(Result(text, call.id),), unnamed=True))


def _lineage(span: _Span, trace: dict[str, _Span]) -> list[_Span]:
    """The span, its parent, and so on up."""
    line = {span.id: span}
    while span.parent in trace and span.parent not in line:
        span = line[span.parent] = trace[span.parent]
    return list(line.values())


def _spans(values: list[Any]) -> Iterator[_Span]:
    for value in (inner for outer in values for inner in (outer if isinstance(outer, list) else [outer])):
        if "context" in value:
            ids = value["context"]["trace_id"], value["context"]["span_id"], value.get("parent_id")
            times = (round(datetime.fromisoformat(value[key]).timestamp() * 1e6) for key in ("start_time", "end_time"))
            failed = object_in(value, "status").get("status_code") == "ERROR"
            yield _span(value, ids, [1000 * time for time in times], failed, object_in(value, "attributes"))
        for scope in (scope for source in list_in(value, "resourceSpans") for scope in list_in(source, "scopeSpans")):
            for span in list_in(scope, "spans"):
                ids = span["traceId"], span["spanId"], span.get("parentSpanId")
                nanos = [int(span[key]) for key in ("startTimeUnixNano", "endTimeUnixNano")]
                failed = object_in(span, "status").get("code") in (2, "STATUS_CODE_ERROR")
                yield _span(span, ids, nanos, failed, _pairs(list_in(span, "attributes")))


def _span(span: Any, ids: tuple[Any, ...], times: list[int], failed: bool, attributes: dict[str, Any]) -> _Span:
    fields = {key.removeprefix("gen_ai."): value for key, value in attributes.items() if key.startswith("gen_ai.")}
    trace, id, parent = map(str, ids)
    start, end = times
    return _Span(str(span.get("name")), trace, id, parent, start, end, failed or "error.type" in attributes, fields)


def _pairs(pairs: list[Any]) -> dict[str, Any]:
    return {pair["key"]: _plain(object_in(pair, "value")) for pair in pairs}


def _plain(value: dict[str, Any]) -> Any:
    """OTLP wraps each value in an object that names its type, and writes an integer as a string."""
    if "arrayValue" in value:
        return [_plain(item) for item in list_in(value["arrayValue"], "values")]
    if "kvlistValue" in value:
        return _pairs(list_in(value["kvlistValue"], "values"))
    return int(value["intValue"]) if "intValue" in value else next(iter(value.values()), None)
