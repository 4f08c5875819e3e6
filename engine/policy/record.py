"""What happened in a team, live or in a trace: who spoke, what was said and called, and what was left unread."""

from __future__ import annotations

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, is_dataclass
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from clingo import Symbol

Hidden = Literal["words", "calls", "anything", "turns"]

_FAILURE = re.compile(
    r"\s*(?:Error:|Error (?:invoking|executing) tool|An error occurred while (?:running the tool|parsing tool)"
    r"|Tool execution was not approved|Tool '[^']+' (?:not found|timed out)|Multiple handoffs detected)"
)
_PRINTED = re.compile(r"\[?(?:\{|[A-Z]\w*\(\w+=)|\[['(]")
WITHHELD = re.compile(r"__REDACTED__|[<\[]redacted[>\]]|<(?:truncated|fully masked) due to [^>]*>", re.I)
"""What tracing services put in place of a text."""


class Call(NamedTuple):
    """A call of a tool. `arguments` are spelt by `spelt_arguments`. Where a part is None, it is not known."""

    name: str
    arguments: str | None = ""
    id: str = ""
    result: str | None = None
    failed: bool | None = None

    def __str__(self) -> str:
        return f"{self.name}({'...' if self.arguments is None else self.arguments})"

    def is_like(self, other: Call) -> bool:
        """Whether the two may be one call, told twice."""
        are_alike = (
            self.id == other.id if self.id and other.id else (self.arguments or "{}") == (other.arguments or "{}")
        )
        return are_alike and self.name == other.name


class Unread(NamedTuple):
    """A part that was not read. It `hides` words, calls, anything that its turn could have, or whole turns besides.

    If its `text` is given, it hides only the tools and words that the text has.
    """

    what: str
    hides: Hidden = "anything"
    is_local: bool = True
    text: str | None = None

    def may_name(self, name: str) -> bool:
        return self.text is None or name in self.text

    def at(self, turn: int) -> Unread:
        """The same, saying where it is, if it is a part of one turn and not of the whole."""
        return self._replace(what=f"in turn {turn}, {self.what}") if self.is_local else self


class Said(NamedTuple):
    """One turn. `signals` are those that come from none of its other parts, or None if they are not known."""

    speaker: str
    text: str = ""
    calls: Sequence[Call] = ()
    handoffs: Sequence[str] = ()
    signals: Sequence[Symbol] | None = ()
    unread: Sequence[Unread] = ()
    unnamed: bool = False


def is_failure(result: str) -> bool:
    """Whether a result is worded as a failure: plainly, or as LangGraph, the OpenAI Agents SDK or MCP words one."""
    marked = decoded(result) if '"isError"' in result else None
    return bool(_FAILURE.match(result)) or (isinstance(marked, dict) and marked.get("isError") is True)


def decoded(value: Any) -> Any:
    """The value that a string of JSON stands for, and anything else as it is."""
    with suppress(ValueError, RecursionError):
        return json.loads(value) if isinstance(value, str) else value
    return value


def data(value: Any) -> Any:
    """The object or list that a string stands for: in JSON, in JSON twice over, or as Python prints it."""
    found = decoded(decoded(value))
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        if isinstance(found, str) and _PRINTED.match(found):
            found = _printed(ast.parse(found, mode="eval").body)
    return found if isinstance(found, dict | list) or (isinstance(found, str) and found != value) else value


def _printed(node: Any) -> Any:
    """An object is its fields, and one that shows none, such as a date, is its text. Nothing is run."""
    match node:
        case ast.Dict(keys, values):
            return {str(_printed(key)): _printed(value) for key, value in zip(keys, values, strict=True)}
        case ast.List(items) | ast.Tuple(items):
            return list(map(_printed, items))
        case ast.Call(ast.Name("Decimal"), [ast.Constant(str(digits))]):
            return float(digits)
        case ast.Call(_, given, fields):
            return ast.unparse(node) if given else {field.arg: _printed(field.value) for field in fields}
    return ast.literal_eval(node)


def spelt(value: Any) -> str:
    """Arguments or a result as text: JSON with sorted keys, so that equal values are spelt alike, or a bare string."""
    value = decoded(value)
    if isinstance(value, str):
        return value
    return json.dumps(json.loads(json.dumps(value, default=_plain)), ensure_ascii=False, sort_keys=True)


def spelt_arguments(value: Any) -> str | None:
    """Arguments that open as JSON does and then break off are not known."""
    text = "" if value is None else spelt(value)
    return None if text.lstrip().startswith("{") and decoded(text) is text else text


def _plain(value: Any) -> Any:
    if hasattr(value, "model_dump"):
        return value.model_dump(mode="json")
    if is_dataclass(value) and not isinstance(value, type):
        return asdict(value)
    if isinstance(value, Decimal):
        return float(value)
    return list(value) if isinstance(value, set | frozenset) else str(value)
