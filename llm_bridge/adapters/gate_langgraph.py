"""A gate before the tools of a `ToolNode`, which LangChain's agents use too."""

from __future__ import annotations

import asyncio
import operator
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from langchain_core.messages import AIMessage, ToolMessage
from langchain_core.runnables import RunnableBinding, RunnableWithFallbacks
from langgraph.channels import BinaryOperatorAggregate
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode

from moot.engine.logic.errors import BadInput
from moot.engine.policy.gate import Gate

from ..traces.convert import from_any
from .gating import TWICE, Rules, Saved, calls_in, gate_of, merged, refusal
from .graphs import READ, WRITE, App, Builder, Copy, messages_in, results_in

CALLS = "moot_calls"
"""The private key that keeps the calls that have run, since the messages may be trimmed."""


def gated(graph: Builder | App, rules: Rules) -> Builder:
    """A graph to compile, in which every `ToolNode` asks the gate before it runs a tool, in subgraphs too."""
    if not (new := _gated_graph(graph, gate_of(rules))):
        raise BadInput("the graph has no ToolNode to gate; an agent that a function calls needs a gate of its own")
    return new


class Hook:
    """A `wrap_tool_call`, in sync and async."""

    def __init__(self, gate: Gate, key: str = "messages") -> None:
        self._gate, self._key = gate, key

    def run(self, request: Any, execute: Any) -> Any:
        return self._refusal(request) or self._kept(request, execute(request))

    async def run_async(self, request: Any, execute: Any) -> Any:
        return await asyncio.to_thread(self._refusal, request) or self._kept(request, await execute(request))

    def _refusal(self, request: Any) -> ToolMessage | None:
        call, (shown, due) = request.tool_call, self._calls(self._messages(request))
        made = merged(request.runtime.config["configurable"][READ](CALLS) or [], shown)
        text = refusal(self._gate, made, due, call["id"] or "", call["name"], call["args"])
        return ToolMessage(text, name=call["name"], tool_call_id=call["id"], status="error") if text else None

    def _kept(self, request: Any, output: Any) -> Any:
        call = request.tool_call
        caller = next(m for m in reversed(self._messages(request)) if isinstance(m, AIMessage))
        results = [result for result in results_in(output) if result.tool_call_id == call["id"]]
        made, unanswered = self._calls([AIMessage("", name=caller.name, tool_calls=[call]), *results])
        request.runtime.config["configurable"][WRITE]([(CALLS, made + unanswered)])
        return output

    def _messages(self, request: Any) -> list[Any]:
        state = request.state
        return messages_in(state.get(self._key) if isinstance(state, Mapping) else getattr(state, self._key, state))

    @staticmethod
    def _calls(messages: list[Any]) -> tuple[list[Saved], list[Saved]]:
        return calls_in(read for message in messages for read in from_any(message.model_dump()))


def _gated_graph(graph: Builder | App, gate: Gate) -> Builder | None:
    new = Copy(graph)
    changed = {name: _gated_node(node.runnable, gate) for name, node in new.nodes.items()}
    new.nodes |= {name: replace(new.nodes[name], runnable=node) for name, node in changed.items() if node}
    if CALLS in new.channels:
        raise BadInput(TWICE)
    new.channels[CALLS] = BinaryOperatorAggregate(list, operator.add)
    return new if any(changed.values()) else None


def _gated_node(node: Any, gate: Gate) -> Any:
    """A copy with the gate in it, or None if it has no tools."""
    if isinstance(node, CompiledStateGraph):
        return (inner := _gated_graph(node, gate)) and inner.compile()
    if isinstance(node, RunnableBinding | RunnableWithFallbacks):
        field = "bound" if isinstance(node, RunnableBinding) else "runnable"
        return (inner := _gated_node(getattr(node, field), gate)) and node.model_copy(update={field: inner})
    if not isinstance(node, ToolNode):
        return None
    new, hook = copy(node), Hook(gate, node._messages_key)
    new.func, new.afunc = new._func, new._afunc
    new._wrap_tool_call = _inside(node._wrap_tool_call, hook.run)
    if node._awrap_tool_call or not node._wrap_tool_call:
        new._awrap_tool_call = _inside(node._awrap_tool_call, hook.run_async)
    return new


def _inside(theirs: Any, ours: Any) -> Any:
    """The gate comes last, so that it judges the call that will really run."""
    return (lambda request, execute: theirs(request, partial(ours, execute=execute))) if theirs else ours
