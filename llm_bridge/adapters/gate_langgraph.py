"""A gate before the tools of a `ToolNode`, which LangChain's agents use too."""

from __future__ import annotations

import asyncio
import operator
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.runnables import Runnable, RunnableBinding, RunnableConfig, RunnableWithFallbacks
from langgraph._internal._runnable import RunnableCallable
from langgraph.channels import BinaryOperatorAggregate
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode
from langgraph.pregel._utils import get_function_nonlocals

from moot.engine.logic.errors import BadInput
from moot.engine.policy.gate import Gate

from ..traces.convert import from_any
from .gating import TWICE, Rules, Saved, calls_in, gate_of, merged, refusal
from .graphs import READ, WRITE, App, Builder, Copy, messages_in, results_in

CALLS = "moot_calls"
"""The private key that keeps the calls that have run, since the messages may be trimmed."""

_OUTER = "__moot_calls"  # In a subgraph's `configurable`, the calls of the graphs around it.


def gated(graph: Builder | App, rules: Rules) -> Builder:
    """A graph to compile, in which every `ToolNode` asks the gate before it runs a tool, in subgraphs too."""
    if not (new := _gated_graph(graph, gate_of(rules))):
        raise BadInput("the graph has no ToolNode to gate; an agent that a function calls needs a gate of its own")
    return new


class _Calls(list[Saved]):
    """The calls that are kept. `begun` has those of all the run's tasks as they begin, so that branches see them."""

    def __init__(self, kept: Iterable[Saved], begun: dict[str, Saved]) -> None:
        super().__init__(kept)
        self.begun = begun


class _Channel(BinaryOperatorAggregate[list[Saved]]):
    """LangGraph makes one for each run."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.begun: dict[str, Saved] = {}

    def get(self) -> _Calls:
        return _Calls(super().get(), self.begun)


def _known(config: Any) -> _Calls:
    own = config["configurable"][READ](CALLS)
    outer = config["configurable"].get(_OUTER, own)
    return _Calls([*outer, *own], getattr(outer, "begun", {}))


class Hook:
    """A `wrap_tool_call`, in sync and async."""

    def __init__(self, gate: Gate, key: str = "messages") -> None:
        self._gate, self._key = gate, key

    def run(self, request: Any, execute: Any) -> Any:
        return self._refusal(request) or self._kept(request, execute(request))

    async def run_async(self, request: Any, execute: Any) -> Any:
        return await asyncio.to_thread(self._refusal, request) or self._kept(request, await execute(request))

    def _refusal(self, request: Any) -> ToolMessage | None:
        """A call takes its place before it is judged, so of two in parallel branches the later sees the earlier."""
        call, known, own = request.tool_call, _known(request.runtime.config), self._saved(request, [])
        known.begun[own["key"]] = own
        shown, due = self._calls(self._messages(request))
        earlier = takewhile(lambda other: other is not own, list(known.begun.values()))
        others = [other for other in earlier if _gist(other) not in map(_gist, due)]
        made = merged(list({other["key"]: other for other in (*known, *others)}.values()), shown)
        if text := refusal(self._gate, made, due, call["id"] or "", call["name"], call["args"]):
            known.begun.pop(own["key"], None)
            return ToolMessage(text, name=call["name"], tool_call_id=call["id"], status="error")
        return None

    def _kept(self, request: Any, output: Any) -> Any:
        own = self._saved(request, [x for x in results_in(output) if x.tool_call_id == request.tool_call["id"]])
        _known(request.runtime.config).begun[own["key"]] = own
        request.runtime.config["configurable"][WRITE]([(CALLS, [own])])
        return output

    def _saved(self, request: Any, results: list[ToolMessage]) -> Saved:
        """Its `key` tells it from a call of another task, as some models use an id again."""
        caller = next((m.name for m in reversed(self._messages(request)) if isinstance(m, AIMessage)), None)
        made, unanswered = self._calls([AIMessage("", name=caller, tool_calls=[request.tool_call]), *results])
        call, *_ = *made, *unanswered
        return call | {"key": f"{request.runtime.config['configurable']['checkpoint_ns']} {_gist(call)}"}

    def _messages(self, request: Any) -> list[Any]:
        state = request.state
        return messages_in(state.get(self._key) if isinstance(state, Mapping) else getattr(state, self._key, state))

    @staticmethod
    def _calls(messages: list[Any]) -> tuple[list[Saved], list[Saved]]:
        return calls_in(read for message in messages for read in from_any(message.model_dump()))


def _gist(call: Saved) -> str:
    return f"{call['id']} {call['name']}({call['arguments']})"


def _gated_graph(graph: Builder | App, gate: Gate) -> Builder | None:
    new = Copy(graph)
    if CALLS in new.channels:
        raise BadInput(TWICE)
    changed = {name: _gated_node(node.runnable, gate) for name, node in new.nodes.items()}
    new.nodes |= {name: replace(new.nodes[name], runnable=node) for name, node in changed.items() if node}
    if name := next((name for name, node in new.nodes.items() if _has_bare_tools(node.runnable)), None):
        raise BadInput(f"{name} runs tools where a gate cannot be put; make them a node, or give them their own gate")
    new.channels[CALLS] = _Channel(list, operator.add)
    return new if any(changed.values()) else None


def _has_bare_tools(node: Any) -> bool:
    """Whether it is made of a `ToolNode` with no gate, or has a function that names one."""
    found = [node]
    for part in found:
        found += [inner for inner in _parts(part) if not any(inner is other for other in found)]
    return any(isinstance(part, ToolNode) and not hasattr(part, "moot_hook") for part in found)


def _parts(part: Any) -> list[Any]:
    if isinstance(part, CompiledStateGraph):
        return [] if CALLS in part.channels else [node.runnable for node in part.builder.nodes.values()]
    held = vars(part).values() if isinstance(part, Runnable) else get_function_nonlocals(part)
    parts = (x for value in held for x in (value if isinstance(value, list | tuple) else [value]))
    return [x for x in parts if isinstance(x, Runnable) or (isinstance(part, Runnable) and callable(x))]


def _sharing(inner: App) -> Runnable[Any, Any]:
    """A subgraph is told of the calls around it, and gives back its own."""

    def told(config: Any) -> Any:
        return config | {"configurable": config["configurable"] | {_OUTER: _known(config)}}

    def run(state: Any, config: RunnableConfig) -> Any:
        return inner.invoke(state, told(config))

    async def run_async(state: Any, config: RunnableConfig) -> Any:
        return await inner.ainvoke(state, told(config))

    inner.output_channels = [*inner.output_channels, CALLS]
    return RunnableCallable(run, run_async, name=inner.name, trace=False, recurse=False)


def _gated_node(node: Any, gate: Gate) -> Any:
    """A copy with the gate in it, or None if it has no tools."""
    if isinstance(node, CompiledStateGraph):
        return (inner := _gated_graph(node, gate)) and _sharing(inner.compile())
    if isinstance(node, RunnableBinding | RunnableWithFallbacks):
        field = "bound" if isinstance(node, RunnableBinding) else "runnable"
        return (inner := _gated_node(getattr(node, field), gate)) and node.model_copy(update={field: inner})
    if not isinstance(node, ToolNode):
        return None
    new: Any = copy(node)
    new.func, new.afunc, new.moot_hook = new._func, new._afunc, Hook(gate, node._messages_key)
    new._wrap_tool_call = _inside(node._wrap_tool_call, new.moot_hook.run)
    if node._awrap_tool_call or not node._wrap_tool_call:
        new._awrap_tool_call = _inside(node._awrap_tool_call, new.moot_hook.run_async)
    return new


def _inside(theirs: Any, ours: Any) -> Any:
    """The gate comes last, so that it judges the call that will really run."""
    return (lambda request, execute: theirs(request, partial(ours, execute=execute))) if theirs else ours
