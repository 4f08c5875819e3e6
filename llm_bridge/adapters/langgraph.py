"""A team policy in charge of a LangGraph graph.

Every node leads to one more, `moot`, which takes the turn and calls the next node. All that it knows is in the graph's
state, so a checkpoint holds it, and threads share nothing.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import replace
from inspect import iscoroutinefunction
from pathlib import Path
from typing import Any, TypedDict, get_type_hints, is_typeddict

from langchain_core.messages import convert_to_messages
from langchain_core.runnables import Runnable, RunnableConfig, RunnableLambda
from langgraph.constants import END, START
from langgraph.errors import ParentCommand
from langgraph.graph.state import StateGraph
from langgraph.types import Command, Overwrite, Send

from moot.engine.discussion.records import Recorder
from moot.engine.logic.errors import BadInput, refuse
from moot.engine.policy.policy import Policy

from ..traces.convert import from_langchain
from ..traces.records import Message
from .chart_langgraph import Builder, builder_of, handled
from .live import CONCLUDE, Live, fitted

Signals = Callable[[str, Any], Iterable[str]]
Pick = Callable[[list[str], Any], str | Awaitable[str]]

_HUB, _OPENING, _TURN = "moot", "moot_start", "moot_turn"

_State = dict[str, Any]


def routed(
    graph: Builder,
    policy: Policy | str | Path,
    *,
    signals: Signals | None = None,
    pick: Pick | None = None,
    recorder: Recorder | None = None,
) -> Builder:
    """A graph to compile, with the same nodes, that the policy routes. Its result has the run under `moot`.

    `signals(node, state)` gives signals beyond those that the node's messages carry. Where the policy leaves a pick
    free, `pick(options, state)` makes it, or else the graph's own edges, routers and commands do.
    """
    old = builder_of(graph)
    refuse(handled(old))
    if taken := {_HUB, _OPENING, _TURN} & {*old.nodes, *old.channels}:
        raise BadInput(f"the router needs the name {min(taken)}, which the graph uses")
    if not get_type_hints(old.state_schema):
        raise BadInput("the router keeps its run in the graph's state, so the state has to have keys")
    hub = _Hub(old, fitted(policy, old.nodes, has_signals=signals is not None), signals, pick, recorder)
    whole = _widened(old.state_schema, _HUB, _TURN)
    new: Builder = StateGraph(
        whole, old.context_schema, input_schema=old.input_schema, output_schema=_widened(old.output_schema, _HUB)
    )
    for name, node in old.nodes.items():
        new.add_node(name, _overheard(name, node.runnable), input_schema=node.input_schema).add_edge(name, _HUB)
        new.nodes[name] = replace(node, runnable=new.nodes[name].runnable, ends=())
    new._node_defaults = old._node_defaults
    new.add_node(_OPENING, RunnableLambda(hub.open)).add_node(_HUB, RunnableLambda(hub.hear)).add_edge(START, _OPENING)
    for name in (_OPENING, _HUB):
        new.add_conditional_edges(name, lambda state: state[_HUB]["next"] or END, [*old.nodes, END])
    return new


def _widened(schema: type, *keys: str) -> Any:
    hints = get_type_hints(schema, include_extras=True)
    hints = hints if is_typeddict(schema) else {key: hint for key, hint in hints.items() if key in _fields(schema)}
    return TypedDict(schema.__name__, {**hints, **dict.fromkeys(keys, Any)}, total=False)  # type: ignore[operator]


def _fields(schema: type) -> Iterable[str]:
    return getattr(schema, "model_fields", None) or get_type_hints(schema)


class _Hub:
    """A step that has a pick to make gives a runnable, which LangChain then runs, in sync or async as the graph is."""

    def __init__(
        self, graph: Builder, policy: Policy, signals: Signals | None, pick: Pick | None, recorder: Recorder | None
    ) -> None:
        self._graph, self._policy, self._signals, self._pick, self._recorder = graph, policy, signals, pick, recorder

    def open(self, state: _State) -> Any:
        return self._route(Live(self._policy), START, None, state)

    def hear(self, state: _State) -> Any:
        live, turn = Live(self._policy, state[_HUB]), state.get(_TURN) or {}
        node = live.called or START
        messages = [message for entry in turn.get("messages", ()) for message in from_langchain(entry, node)]
        messages += [Message(node, "", to=turn["goto"])] if turn.get("goto") else []
        live.hear(messages, self._signals(node, self._theirs(state)) if self._signals else ())
        return self._route(live, node, turn.get("goto"), state)

    def _route(self, live: Live, node: str, goto: str | None, state: _State) -> Any:
        def settle(wish: object) -> _State:
            if live.choose(CONCLUDE if wish == END else wish) is None and self._recorder:
                live.record(self._recorder)
            return {_HUB: live.save(), _TURN: None}

        options = live.options()
        if len(options) == 1:
            return settle(None)
        if self._pick:
            return self._picker(self._pick, options, self._theirs(state)) | settle
        if goto is None and (branch := next(iter(self._graph.branches.get(node, {}).values()), None)):
            theirs = self._theirs(state, branch.input_schema)
            return RunnableLambda(lambda _: theirs) | branch.path | (lambda end: settle(_end(node, end, branch.ends)))
        edges = sorted(end for start, end in self._graph.edges if start == node and end != END)
        return settle(goto or _end(node, edges, None))

    @staticmethod
    def _picker(pick: Any, options: list[str], state: Any) -> Runnable[Any, Any]:
        async def awaited(_: object) -> Any:
            return await pick(options, state)

        return RunnableLambda(awaited if iscoroutinefunction(pick) else lambda _: pick(options, state))

    def _theirs(self, state: _State, schema: Any = None) -> Any:
        """The state as the user's functions expect it."""
        schema = schema or self._graph.state_schema
        return state if is_typeddict(schema) else schema(**{key: state[key] for key in _fields(schema) if key in state})


def _end(node: str, given: Any, ends: Mapping[Any, str] | None) -> str:
    """The one node that a router or a command names."""
    named = list(given) if isinstance(given, list | tuple) else [given]
    if len(named) > 1 or (named and isinstance(named[0], Send)):
        raise BadInput(f"{node} starts parallel branches, and a team policy has one speaker at a time")
    return END if not named else (ends or {}).get(named[0], named[0])


def _overheard(name: str, node: Any) -> Runnable[Any, Any]:
    """The node, with its messages noted for the router and any `goto` turned into a wish."""

    def run(state: Any, config: RunnableConfig) -> list[Any]:
        try:
            return _noted(name, state, node.invoke(state, config))
        except ParentCommand as jump:
            return _noted(name, state, replace(jump.args[0], graph=None))

    async def run_async(state: Any, config: RunnableConfig) -> list[Any]:
        try:
            return _noted(name, state, await node.ainvoke(state, config))
        except ParentCommand as jump:
            return _noted(name, state, replace(jump.args[0], graph=None))

    return RunnableLambda(run, run_async, name=name)


def _noted(name: str, state: Any, output: Any) -> list[Any]:
    parts = output if isinstance(output, list | tuple) else [output]
    commands = [part if isinstance(part, Command) else Command(update=part) for part in parts if part is not None]
    if any(command.graph for command in commands):
        raise BadInput(f"{name} sends a Command to a parent graph, which would go round the policy")
    gotos = [end for c in commands for end in (c.goto if isinstance(c.goto, list | tuple) else [c.goto])]
    before = _messages(state)
    known = {message.id for message in before if message.id}
    new = []
    for command in commands:
        # A subgraph gives back the messages that it was given too.
        given = _messages(command.update)
        given = given[len(before) :] if given[: len(before)] == before else given
        new += [message.model_dump() for message in given if message.id not in known]
    turn = {"messages": new, "goto": _end(name, gotos, None) if gotos else None}
    return [*(replace(command, goto=()) for command in commands), Command(update={_TURN: turn})]


def _messages(holder: Any) -> list[Any]:
    holder = dict(holder) if isinstance(holder, list | tuple) else holder
    value = holder.get("messages") if isinstance(holder, Mapping) else getattr(holder, "messages", None)
    value = value.value if isinstance(value, Overwrite) else value
    return [] if value is None else convert_to_messages(value if isinstance(value, list) else [value])
