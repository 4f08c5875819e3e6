"""The spans in a tracing service's export, whatever wraps them.

That is OTLP, the console exporter, Jaeger, Tempo, Phoenix, LangSmith's runs or Langfuse's observations.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from moot.engine.policy.record import decoded

from .content import Fields, as_list, fields_of, list_in, object_in, take

_HOLDERS = (
    *("resource_spans", "batches", "scope_spans", "instrumentation_library_spans", "spans", "child_spans", "children"),
    *("resource_logs", "scope_logs", "log_records", "data", "traces", "trace", "observations", "runs", "child_runs"),
    *("post", "patch"),
)
_MARKS = ("span_id", "context.span_id", "run_type", "dotted_order", "parent_observation_id", "observations")
_PARENTS = ("parent_span_id", "parent_id", "parent_run_id", "parent_observation_id", "parent.span_id")
_STARTS = ("start_time_unix_nano", "start_time")
_OF_A_PAIR = re.compile(r"key|value|type|\w+Value|\w+_value")
_NESTED = ("gen_ai", "llm", "openinference", "input", "output", "tool", "agent", "graph", "session")
_WHOLE = ("value", "arguments", "result", "parameters", "metadata", "inputs", "outputs")


@dataclass(eq=False)
class Span:
    """`fields` has its own keys and its attributes side by side. The span with no id has what stood around the rest."""

    id: str
    fields: Fields = field(default_factory=dict)
    events: list[Fields] = field(default_factory=list)
    parent: str = ""
    trace: str = ""
    kind: str = ""
    start: int = 0
    end: int = 0


def spans_in(records: list[Any]) -> list[Span] | None:
    """None if the records are no export. What is told twice of a span, or in a log's record, is joined to it."""
    spans: dict[tuple[str, str], Span] = {("", ""): Span("")}
    for fields, parent in _records(records, spans["", ""], ""):
        for key in ("context", "parent"):
            fields |= {f"{key}.{name}": value for name, value in object_in(fields, key).items()}
        id = str(take(fields, "span_id", "context.span_id", "id", "run_id"))
        trace = str(take(fields, "trace_id", "context.trace_id") or "")
        span = spans.setdefault((trace, id), Span(id, trace=trace))
        fields |= _attributes(fields)
        if fields.keys() & {"body", "event_name"}:
            span.events.append(fields)
            continue
        parent = next((x.get("spanID") for x in take(fields, "references") or ()), parent)
        span.parent = str(take(fields, *_PARENTS) or parent or span.parent or trace * (id != trace))
        start = take(fields, *_STARTS, "timestamp")
        end = take(fields, "end_time_unix_nano", "end_time") or (
            isinstance(start, int) and start + fields.get("duration", 0)
        )
        span.start, span.end = _time(start) or span.start, _time(end) or span.end
        events = (fields_of(event) for event in as_list(decoded(take(fields, "events", "span_events", "logs"))))
        span.events += [event for event in (x | _attributes(x) for x in events) if event not in span.events]
        span.fields |= {key: value for key, value in fields.items() if value is not None}
    return list(spans.values()) if len(spans) > 1 else None


def _records(values: list[Any], around: Span, parent: str) -> Iterator[tuple[Fields, str]]:
    for value in values:
        fields = fields_of(value) if isinstance(value, dict) else {f"entry {len(around.fields)}": value}
        has_ids = "span_id" in object_in(fields, "context") or bool(fields.keys() >= {"id", "end_time"})
        is_span = ("trace" not in fields and bool(fields.keys() & _MARKS)) or has_ids or "public" in fields
        is_span = is_span and not fields.keys() & {"role", "messages", "content"}
        inner = [x for key in _HOLDERS if _holds(fields.get(key)) for x in as_list(fields.pop(key))]
        id = str(fields.get("span_id") or fields.get("id") or "") if is_span else parent
        if is_span:
            yield fields, parent
        else:
            around.fields |= {f"{key} {len(around.fields)}": x for key, x in fields.items()}
        yield from _records(inner, around, id)


def _holds(value: Any) -> bool:
    return isinstance(value, dict | list) and all(isinstance(x, dict) for x in as_list(value))


def _attributes(fields: Fields) -> Fields:
    """They are taken out of the record, and given under their dotted names."""
    metadata = decoded(take(fields, "metadata"))
    listed = [take(fields, "attributes", "span_attributes", "fields"), object_in(metadata, "attributes")]
    listed += [fields.pop("tags")] if _holds(fields.get("tags")) else []
    found = {key.removeprefix("attributes."): fields.pop(key) for key in list(fields) if key.startswith("attributes.")}
    for some in map(decoded, listed):
        found |= _flat(some if isinstance(some, dict) else _plain({"kvlistValue": {"values": some or []}}))
    if isinstance(metadata, dict):
        metadata = {key: x for key, x in metadata.items() if key not in ("attributes", "resourceAttributes", "scope")}
    if isinstance(fields.get("body"), dict):
        fields["body"] = _plain(fields["body"])
    return ({"metadata": metadata} if metadata else {}) | {k: x for k, x in found.items() if not fields.get(k)}


def _flat(attributes: Fields, prefix: str = "") -> Fields:
    """Phoenix nests the names of attributes."""
    flat: Fields = {}
    for key, value in attributes.items():
        is_nested = isinstance(value, dict) and (key not in _WHOLE if prefix else key in _NESTED)
        flat |= _flat(value, f"{prefix}{key}.") if is_nested else {prefix + key: value}
    return flat


def _plain(value: Any) -> Any:
    """OTLP wraps each value in an object that names its type, and writes an integer as a string."""
    match fields_of(value) if isinstance(value, dict) else None:
        case {"array_value": array}:
            return [_plain(item) for item in list_in(array, "values")]
        case {"kvlist_value": pairs}:
            parts = (pair | object_in(pair, "value") for pair in list_in(pairs, "values"))
            rest = {key: x for part in parts for key, x in part.items() if not _OF_A_PAIR.fullmatch(key)}
            return rest | {pair["key"]: _plain(pair.get("value")) for pair in list_in(pairs, "values")}
        case {"int_value": digits}:
            return int(digits)
        case {"string_value": x} | {"bool_value": x} | {"double_value": x} | {"bytes_value": x}:
            return x
    return value


def _time(value: Any) -> int:
    """Nanoseconds, from a date, or from a count in whichever unit makes it a date of these years. 0 is no time."""
    if isinstance(value, str) and not value.isdigit():
        moment = datetime.fromisoformat(value)
        return 1000 * round(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() * 1e6)
    count = value if isinstance(value, float) else int(value or 0)
    return int(next((count * unit for unit in (10**9, 10**6, 1000) if 10**18 < count * unit < 10**19), count))
