"""What one run of a LangGraph node said and did, from its writes and from the tools that ran inside it."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, TypedDict
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import AIMessage, BaseMessage, RemoveMessage, ToolMessage
from langgraph.errors import ParentCommand

from ..traces.convert import from_any
from ..traces.records import Message
from .graphs import messages_in, results_in
from .live import Turn, text_of

_Dump = dict[str, Any]


class Part(TypedDict):
    """A run of a node, as data that a checkpoint can hold. Only what is `shown` goes into the graph's output."""

    shown: list[_Dump]
    hidden: list[_Dump]
    edited: list[_Dump]  # Older messages that it changed.
    others: list[_Dump]  # What else it wrote, if it said nothing.
    did: list[str]
    goto: list[str]
    wishes: list[Any]


class Ears(BaseCallbackHandler):
    """Made before the node runs, since it may change the state in place. As a callback, it hears the node's tools.

    `chat` has the keys that hold the conversation. Under any other, only a model's or a tool's message is the node's.
    """

    run_inline = raise_error = True
    state: Any = None  # A copy from before the run, where a port has to know what the node did to it.

    def __init__(self, state: Mapping[str, Any], chat: Collection[str], *, resumed: bool = False) -> None:
        self._chat, self._resumed = chat, resumed
        self._before = {key: messages_in(value, bare=key in chat) for key, value in state.items()}
        old = [message for messages in self._before.values() for message in messages]
        self._known = {message.id: _gist(message) for message in old if message.id}
        self._calls = {call["id"]: call for m in old if isinstance(m, AIMessage) for call in m.tool_calls}
        self._answered = {message.tool_call_id for message in old if isinstance(message, ToolMessage)}
        self._running: dict[UUID, tuple[str, str]] = {}
        self._results: dict[str, ToolMessage] = {}

    def on_tool_start(self, serialized: dict[str, Any], input_str: str, *, run_id: UUID, **more: Any) -> None:
        self._running[run_id] = serialized["name"], more.get("tool_call_id") or str(run_id)

    def on_tool_end(self, output: Any, *, run_id: UUID, status: str = "success", **_: Any) -> None:
        name, id = self._running.pop(run_id)
        content, status = (output.content, output.status) if isinstance(output, ToolMessage) else (str(output), status)
        self._results[id] = ToolMessage(content, name=name, tool_call_id=id, status=status)

    def on_tool_error(self, error: BaseException, *, run_id: UUID, **_: Any) -> None:
        self.on_tool_end("", run_id=run_id, status="success" if isinstance(error, ParentCommand) else "error")

    def on_chain_start(self, serialized: Any, inputs: Any, **_: Any) -> None:
        """A result that an inner agent starts with is from its own memory, unless this run goes on after a pause."""
        if not self._resumed:
            self._answered |= {result.tool_call_id for result in results_in(inputs)} - self._results.keys()

    def on_chain_end(self, outputs: Any, **_: Any) -> None:
        """A call that was refused starts no tool, and one from before a pause is not run again."""
        self._results |= {r.tool_call_id: r for r in results_in(outputs) if r.tool_call_id not in self._answered}

    def part(self, writes: Sequence[tuple[str, Any]], state: Mapping[str, Any], public: Collection[str]) -> Part:
        """`state` is as the node left it, without its writes."""
        written = {key for key, _ in writes}
        in_place = [(key, value) for key, value in state.items() if key not in written]
        part = Part(shown=[], hidden=[], edited=[], others=[], did=[], goto=[], wishes=[])
        others = [v for key, v in writes if v is not state.get(key) and not messages_in(v, bare=key in self._chat)]
        for key, value in (*writes, *in_place):
            for message in self._given(key, value, is_written=key in written):
                if self._known.get(message.id or "") == _gist(message):
                    others.append(message.content)
                elif message.id in self._known:
                    part["edited"].append(message.model_dump())
                elif key in self._chat or message.type in ("ai", "tool"):
                    part["shown" if key in public else "hidden"].append(message.model_dump())
        if others and not any(dump["content"] for dump in (*part["shown"], *part["hidden"])):
            part["others"].append({"role": "assistant", "content": json.dumps(others, default=str, skipkeys=True)})
        part["hidden"] += self._unseen([*part["shown"], *part["hidden"]])
        return part

    def _given(self, key: str, value: Any, *, is_written: bool) -> list[BaseMessage]:
        """A node may give back the messages that it was given too, as a subgraph does."""
        before, given = self._before.get(key, []), messages_in(value, bare=key in self._chat)
        if before and list(map(_gist, given[: len(before)])) == list(map(_gist, before)):
            is_echo = not is_written or len(given) > len(before) or given[0].id == before[0].id
            given = given[len(before) :] if is_echo else given
        return [message for message in given if not isinstance(message, RemoveMessage)]

    def _unseen(self, seen: list[_Dump]) -> list[_Dump]:
        """The results that the messages leave out, and the calls: of those, and of results that answer another node."""
        answers = {dump["tool_call_id"]: dump for dump in seen if dump["type"] == "tool"}
        unseen = {id: result.model_dump() for id, result in self._results.items() if id not in answers}
        made = {call["id"] for dump in seen for call in dump.get("tool_calls", ())}
        names = {id: self._calls.get(id, dump)["name"] for id, dump in (answers | unseen).items() if id not in made}
        calls: list[Any] = [{"name": name, "args": {}, "id": id} for id, name in names.items() if name]
        return [*([AIMessage("", tool_calls=calls).model_dump()] if calls else []), *unseen.values()]


def amended(parts: Sequence[Part], edit: Part, state: Mapping[str, Any]) -> list[Part]:
    """The parts of a turn once a person has edited the state. What they took out of it is no longer said."""
    held = [message.content for value in state.values() for message in messages_in(value, bare=True)]
    kept = [part | {"shown": [d for d in part["shown"] if d["content"] in held], "wishes": []} for part in parts]
    if any(part["shown"] != now["shown"] for part, now in zip(parts, kept, strict=True)):
        edit = edit | {"shown": edit["shown"] + edit["edited"], "edited": []}
    return [*kept, edit]


def turn_of(node: str, parts: Sequence[Part], more: Iterable[str]) -> Turn:
    def read(dumps: Iterable[_Dump]) -> list[Message]:
        return [message for dump in dumps for message in from_any(dump, node)]

    shown = read(dump for part in parts for dump in part["shown"])
    messages = [*shown, *read(dump for part in parts for dump in part["hidden"])]
    messages.sort(key=lambda message: bool(message.results))  # A result is matched to a call that comes before it.
    messages += [Message(node, "", to=heir) for part in parts for heir in part["goto"]]
    hearsay = read(dump for part in parts for dump in (*part["edited"], *part["others"]))
    return Turn(
        messages, text_of(shown), [*parts[0]["did"], *more], hearsay, "that is in its update but in no new message"
    )


def _gist(message: BaseMessage) -> tuple[Any, ...]:
    return message.type, message.content, getattr(message, "tool_calls", None)
