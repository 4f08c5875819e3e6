"""A team policy in charge of a LangGraph graph.

In LangGraph a node's task ends with writers, which update the state and start the next nodes. Here they all still run,
but the nodes that they would start are only a wish, and the policy starts one. So the graph has the same steps, pauses
and streams. All that the policy knows is in channels, so a checkpoint holds it and threads share nothing.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from inspect import isawaitable
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from langchain_core.runnables import Runnable, RunnableConfig
from langgraph._internal._runnable import RunnableCallable
from langgraph.channels import LastValue, Topic
from langgraph.constants import END, START, TAG_HIDDEN
from langgraph.errors import ParentCommand
from langgraph.graph import add_messages
from langgraph.prebuilt import ToolNode
from langgraph.pregel._read import PregelNode
from langgraph.pregel._write import ChannelWrite, ChannelWriteEntry
from langgraph.types import Command, Send
from typing_extensions import is_typeddict

from moot.engine.discussion.records import Recorder
from moot.engine.logic.errors import BadInput, Problem, refuse
from moot.engine.logic.sentences import listed
from moot.engine.logic.terms import atom, name_of, signature, string, term
from moot.engine.policy.language import AMONG
from moot.engine.policy.policy import Policy
from moot.engine.policy.router import Router
from moot.engine.policy.signals import SAYS, TOOL, TOOL_FAILED

from ..apps.observed import observed
from ..traces.records import Message, Result
from ..traces.signals import heard
from .graphs import READ, WRITE, App, Builder, Copy, snapshot
from .live import CONCLUDE, DID, ENDINGS, Live, Turn, fitted
from .overhearing import Ears, Part, amended, turn_of

Signals = Callable[[str, Any], Iterable[str]]
Pick = Callable[[list[str], Any], str | Awaitable[str]]

_RUN = "moot"
_LAST = "moot_last"  # The last turn's node and parts, and how it started the next.
_JOIN = "moot_turn"  # A channel for the parts of a turn that has several tasks, and the hidden node that joins them.
_STARTS, _SENDS = "branch:to:", "__pregel_tasks"
_ONE_AT_A_TIME = "a team policy has one speaker at a time"

_Writes = list[tuple[str, Any]]


def routed(
    graph: Builder | App,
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
    new = Copy(graph)
    if new.finish:
        raise BadInput("the graph is routed already")
    if taken := {_RUN, _LAST, _JOIN} & {*new.nodes, *new.channels}:
        raise BadInput(f"the router needs the name {min(taken)}, which the graph uses")
    refuse(_handlers(new))
    policy = fitted(policy, new.nodes, has_signals=signals is not None, reads_state=True)
    refuse(_forks(new) if AMONG in policy.uses and not pick else ())
    new.edges.add((START, END))  # The policy says who starts, so the graph need not.
    new.finish = lambda app: _Routing(app, policy, signals, pick, recorder).take_over()
    return new


def _handlers(graph: Builder) -> Iterator[Problem]:
    for name, node in graph.nodes.items():
        if not node.is_error_handler and (node.error_handler_node or graph._node_defaults.error_handler):
            yield Problem("", 0, f"{name} has an error handler, which a team policy cannot express; catch it inside")


def _forks(graph: Builder) -> Iterator[Problem]:
    """Where the graph's own pick would be several nodes."""
    for starts, end in graph.waiting_edges:
        yield Problem("", 0, f"{end} joins the parallel branches {listed(starts)}, and {_ONE_AT_A_TIME}")
    for name in (START, *graph.nodes):
        if len(ends := sorted(end for start, end in graph.edges if start == name and end != END)) > 1:
            yield Problem("", 0, f"{name} starts the parallel branches {listed(ends)}, and {_ONE_AT_A_TIME}")


class _Routing:
    """One compiled graph. It keeps nothing of a run but the ears of the tasks that are running."""

    def __init__(
        self, app: App, policy: Policy, signals: Signals | None, pick: Pick | None, recorder: Recorder | None
    ) -> None:
        self.app, self.policy, self.signals, self.pick, self.recorder = app, policy, signals, pick, recorder
        self.nodes = dict(app.nodes)
        self.keys = list(app.builder.channels)
        lists = [key for key, c in app.builder.channels.items() if getattr(c, "operator", None) is add_messages]
        self.chat = ["messages"] if "messages" in self.keys else lists
        router = Router(policy)
        self.reads = {name: {signature(term(signal)) for signal in router.signals(name)} for name in router.team}
        self.deeds = {name: [s for s in router.signals(name) if term(s).name == DID] for name in router.team}
        self.ears: WeakKeyDictionary[Any, Ears] = WeakKeyDictionary()

    def take_over(self) -> None:
        app = self.app
        app.channels |= {_RUN: LastValue(dict), _LAST: LastValue(dict), _JOIN: Topic(dict)}
        app.output_channels = [*app.output_channels, _RUN]
        app.stream_channels = [*(app.stream_channels or ()), _RUN]
        app._output_mapper, app._state_mapper = _without_run(app._output_mapper), _without_run(app._state_mapper)
        ways = [(ChannelWriteEntry(end, None), None) for end in (*(_STARTS + name for name in self.reads), END)]
        for name, node in app.nodes.items():
            writer = ChannelWrite.register_writer(self._writer(name), ways)
            bound = node.bound if name == START else self._overheard(name, node.bound)
            # A trace has a step for the start only where that has several writers.
            idle = [RunnableCallable(lambda given: given, trace=False)] * (name == START and len(node.flat_writers) > 1)
            app.nodes[name] = node.copy({"bound": bound, "writers": [*idle, writer]})
        writer = ChannelWrite.register_writer(self._writer(_JOIN), [])
        app.nodes[_JOIN] = PregelNode(channels=_JOIN, triggers=[_JOIN], writers=[writer], tags=[TAG_HIDDEN])
        app.trigger_to_nodes = {**app.trigger_to_nodes, _JOIN: [_JOIN]}

    def typed(self, state: dict[str, Any]) -> Any:
        """The state as the user's functions expect it."""
        if is_typeddict(schema := self.app.builder.state_schema):
            return state
        return schema(**{key: state[key] for key in self.app.builder.schemas[schema] if key in state})

    def _overheard(self, name: str, node: Runnable[Any, Any]) -> Runnable[Any, Any]:
        def listen(config: Any) -> None:
            task = config["configurable"]
            if (task[READ](_RUN) or {}).get("next") != name:
                raise BadInput(f"{name} was started without the policy's call; resume with None, or give a new input")
            if task[READ] not in self.ears:  # A retry has the same reader, and adds to what was heard.
                resumed = bool(task.get("__pregel_resuming"))
                self.ears[task[READ]] = ears = Ears(state := task[READ](self.keys), self.chat, resumed=resumed)
                ears.state = self.typed(snapshot(state)) if self.deeds[name] else None
            if self.reads[name] & {TOOL, TOOL_FAILED}:
                config["callbacks"].add_handler(self.ears[task[READ]])

        def run(state: Any, config: RunnableConfig) -> Any:
            listen(config)
            return node.invoke(state, config)

        async def run_async(state: Any, config: RunnableConfig) -> Any:
            listen(config)
            try:
                return await node.ainvoke(state, config)
            except ParentCommand as jump:
                if not self.pick:  # LangGraph runs the writers of a subgraph's jump in sync, and a pick may be async.
                    raise
                return replace(jump.args[0], graph=None)

        return RunnableCallable(run, run_async, name=name, trace=False, recurse=False)

    def _writer(self, name: str) -> Runnable[Any, Any]:
        def write(output: Any, config: RunnableConfig) -> Any:
            step = _Step(self, name, output, config)
            for writer in step.writers():
                writer.invoke(output, step.config)
            if step.hear():
                wish = step.wish()
                if isawaitable(wish):
                    raise BadInput("an async pick needs ainvoke or astream")
                step.settle(wish)
            return output

        async def write_async(output: Any, config: RunnableConfig) -> Any:
            step = _Step(self, name, output, config)
            for writer in step.writers():
                await writer.ainvoke(output, step.config)
            if await asyncio.to_thread(step.hear):
                wish = await asyncio.to_thread(step.wish)
                await asyncio.to_thread(step.settle, await wish if isawaitable(wish) else wish)
            return output

        return RunnableCallable(write, write_async, name=_RUN, trace=False, recurse=False)


class _Step:
    """The end of a node's task, or an `update_state` in the node's name."""

    def __init__(self, routing: _Routing, name: str, output: Any, config: RunnableConfig) -> None:
        task = config["configurable"]
        parts = output if isinstance(output, list | tuple) else [output]
        if any(isinstance(part, Command) and part.graph == Command.PARENT for part in parts):
            raise BadInput(f"{name} sends a Command to a parent graph, which would go round the policy")
        self._routing, self._read, self._write = routing, task[READ], task[WRITE]
        self._saved, self._last = self._read(_RUN) or {}, self._read(_LAST) or {}
        self._parts: list[Part] = self._read(_JOIN) or []
        self._ears = routing.ears.get(self._read)
        self._is_join = name == _JOIN and output is not None and output == self._parts
        self._name: str = name if name != _JOIN else self._saved["next"] if self._parts else self._last["node"]
        self._live = Live(routing.policy, None if name == START else self._saved)
        self._updates: _Writes = []
        self._wishes: list[str | Send] = []
        self._goto: list[str] = []
        self.config: RunnableConfig = {**config, "configurable": {**task, WRITE: self._intercept}}

    def writers(self) -> Iterator[Runnable[Any, Any]]:
        """The graph's own. The first writes the node's update and its `goto`, and the rest are edges and routers."""
        if not self._is_join:
            own, *ways = self._routing.nodes[self._name].writers
            yield own
            self._goto = _nodes(self._wishes)
            yield from ways

    def hear(self) -> bool:
        """Take the turn, and say whether the policy now has to name the next."""
        routing, name = self._routing, self._name
        if name == START:
            return True
        if self._ears and (self._last.get("joined") or routing.nodes[name].cache_policy or routing.app.cache_policy):
            self._write([(_JOIN, self._part())])  # A cache replays a task's writes, so they hold nothing of this run.
            return False
        if self._ears:
            self._parts = [self._part()]
        elif not self._is_join and not self._take_edit():
            return False
        name, self._wishes = self._name, [wish for part in self._parts for wish in part["wishes"]]
        turn = turn_of(name, self._parts, list(routing.signals(name, self._state())) if routing.signals else ())
        if self._runs_tools(name):
            self._correct(turn)
        if not self._hear_as_made(turn):
            self._live.hear(turn)
        return True

    def wish(self) -> Any:
        options, wished = self._live.options(), _nodes(self._wishes)
        if self._routing.pick and len(options) > 1:
            return self._routing.pick(options, self._state())
        allowed = [name for name in wished if name in options]
        if len(allowed) > 1:
            raise BadInput(f"{self._name} starts the parallel branches {listed(allowed)}, and {_ONE_AT_A_TIME}")
        return next(iter(allowed or wished), END)

    def settle(self, wish: object) -> None:
        """Start the node that the policy calls, with the payloads that the graph sends it."""
        live, recorder = self._live, self._routing.recorder
        called = live.choose(CONCLUDE if wish == END else wish)
        starts: _Writes = [(_SENDS, way) for way in self._wishes if isinstance(way, Send) and way.node == called]
        if called and (called in self._wishes or not starts):
            starts.append((_STARTS + called, None))
        if recorder and not called and (self._ears or self._name == START or self._is_join or self._is_news()):
            live.record(recorder)
        # LangGraph takes an update to be by the last node that no `Send` started.
        is_sent = self._name != START and (self._last.get("sent") or not (self._ears or self._is_join))
        sender = self._last.get("sender") if is_sent else self._name
        last = {"node": self._name, "parts": self._parts, "sender": sender}
        last |= {"sent": any(key == _SENDS for key, _ in starts), "joined": len(starts) > 1}
        self._write([(_RUN, live.save()), (_LAST, last), *starts])

    def _take_edit(self) -> bool:
        """An `update_state` changes the turn that was last taken, or else is the called node's, if a run is open."""
        name, called = self._name, self._live.called
        last = called if self._parts else self._last.get("node")
        if name == last or (name == self._last.get("sender") != called):
            self._name = str(last)
            if not self._parts:
                self._live.rewind()
            state = self._read(self._routing.keys, True)
            self._parts = amended(self._parts or self._last["parts"], self._part(), state)
        elif name == called:
            self._parts = [self._part()]
        elif called:
            raise BadInput(f"the policy has called {called}, so an update cannot be made as {name}")
        return bool(self._parts)

    def _is_news(self) -> bool:
        return [turn["action"] for turn in self._live.turns] != [turn["action"] for turn in self._saved["turns"]]

    def _intercept(self, writes: Sequence[tuple[str, Any]]) -> None:
        updates = [(key, value) for key, value in writes if key in self._routing.app.builder.channels]
        self._wishes += [
            v if k == _SENDS else k.removeprefix(_STARTS) for k, v in writes if k.startswith((_SENDS, _STARTS))
        ]
        self._updates += updates
        self._write(updates)

    def _part(self) -> Part:
        routing, state = self._routing, self._read(self._routing.keys)
        ears = self._ears or Ears(state, routing.chat)
        part = ears.part(self._updates, state, {"messages", *routing.app.output_channels})
        others = part["others"] if SAYS in routing.reads[self._name] else []
        deeds = routing.deeds[self._name]
        did = observed(deeds, ears.state if self._ears else routing.typed(state), self._state()) if deeds else []
        return part | {"others": others, "did": did, "goto": self._goto, "wishes": self._wishes}

    def _hear_as_made(self, turn: Turn) -> bool:
        """A call that has no result yet counts as made, if a `ToolNode` is next and can correct that, or nobody is."""
        answered = {result.id for message in turn.messages for result in message.results}
        due = tuple(Result("", call.id) for m in turn.messages for call in m.calls if call.id not in answered)
        if not due:
            return False
        self._live.hear(turn._replace(messages=[*turn.messages, Message(self._name, "", "aside", results=due)]))
        options = self._live.options()
        wished = [] if self._routing.pick else [name for name in _nodes(self._wishes) or [CONCLUDE] if name in options]
        if all(name in ENDINGS or self._runs_tools(name) for name in wished or options):
            return True
        self._live.rewind()
        return False

    def _correct(self, turn: Turn) -> None:
        """The last turn's calls that have now failed."""
        names = {call.name for message in turn.messages for call in message.calls}
        made = {atom("tool", spelling): spelling for name in names for spelling in (string(name), name_of(name))}
        failed = made.keys() - heard(turn.messages, made).sure
        self._live.correct({str(signal): str(atom("tool_failed", made[signal])) for signal in failed})

    def _runs_tools(self, name: str) -> bool:
        return isinstance(self._routing.nodes[name].bound, ToolNode)

    def _state(self) -> Any:
        return self._routing.typed(self._read(self._routing.keys, True))


def _nodes(wishes: Iterable[str | Send]) -> list[str]:
    return list(dict.fromkeys(wish.node if isinstance(wish, Send) else wish for wish in wishes))


def _without_run(mapper: Callable[[Any], Any] | None) -> Callable[[Any], Any] | None:
    """A typed result has no field for the run."""
    return mapper and (lambda state: mapper({key: value for key, value in state.items() if key != _RUN}))
