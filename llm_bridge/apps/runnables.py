"""LangChain's and LangGraph's own objects, when the app's code uses them: models, chains, tools and subgraphs."""

from __future__ import annotations

import dataclasses
import inspect
import operator as op
from functools import partial
from types import FunctionType, SimpleNamespace
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.output_parsers import PydanticOutputParser
from langchain_core.runnables import Runnable, RunnableSequence
from langchain_core.tools import BaseTool
from langgraph.errors import ParentCommand
from langgraph.graph.message import add_messages
from langgraph.graph.state import CompiledStateGraph
from langgraph.prebuilt import ToolNode
from langgraph.pregel.protocol import PregelProtocol
from langgraph.types import Command, Overwrite, Send

from . import stand_ins
from .calls import ANYTHING
from .heap import Bag, Bound, Closure, Record, Spread, Sym, Unknown, frozen
from .hints import class_of, members_of
from .machine import Raised
from .messages import Messages, replies
from .paths import Paths
from .source import is_installed, mentioned, module_of, names_in
from .statements import Spins
from .terms import ABSENT, Path, Span, Vague, Var, at, is_constant, is_of

ROOT = "__root__"
_ORDERS = (Command, Send, Overwrite)
_RUNS = ("invoke", "ainvoke", "stream", "astream", "astream_events", "run", "arun", "")
_MAKE_GRAPHS = ("langgraph.graph.state", "langgraph.func", "langgraph.pregel", "deepagents")
_STOCK = {
    "tools_to_model": stand_ins.outside, "_validate_chat_history": stand_ins.outside, "_are_more_steps_needed": bool,
    "_fetch_last_ai_and_tool_messages": stand_ins.outside, "_pending_tool_call_sends": stand_ins.sends_to_tools,
}  # fmt: skip
"""The parts of stock agents that only look through the messages."""
_UNCOUNTED = "Moot does not count tool calls; a ModelCallLimitMiddleware gives a bound"
_DEEDS = {
    "Command": "jump", "Send": "jump", "RemoveMessage": "remove", "Overwrite": "remove", "RunnableLambda": "change",
}  # fmt: skip
_MAKERS = {"create_agent", "create_react_agent", "create_supervisor", "create_swarm", "create_deep_agent", "StateGraph"}


class Inside(BaseException):
    """The path on which a subgraph does not come back. It has the subgraph's `App`, and its input."""


class Runnables(Messages):
    """`app` is the `graphs.App` that is being read."""

    def __init__(self, app: Any, paths: Paths) -> None:
        super().__init__(app.reading, paths)
        self.app, self.builder = app, app.builder
        self.state: Any = None
        self.running: Any = None
        self.from_subgraph: dict[Path, Any] = {}

    def write(self, builder: Any, state: dict[str, Any], update: Any, keys: Any = None) -> None:
        raise NotImplementedError

    def share(self, builder: Any, state: dict[str, Any], sent: Any = None) -> None:
        raise NotImplementedError

    def lifted(self, value: Any, holder: object = None, name: Any = None, depth: int = 0) -> Any:
        if isinstance(value, _ORDERS) and not super().lifted(None, holder, name):
            names = ("node", "arg") if isinstance(value, Send) else [x.name for x in dataclasses.fields(value)]
            return Record({name: self.lifted(getattr(value, name)) for name in names}, type(value))
        return super().lifted(value, holder, name, depth)

    def may_do(self, things: list[Any]) -> frozenset[str]:
        names = {name for x in things if self.is_own_function(x) for name in names_in(x.__code__)}
        names |= {(x if inspect.isclass(x) else type(x)).__name__ for x in things}
        if names & {"exec", "eval", "import_module", *_MAKERS}:
            return ANYTHING
        deeds = frozenset(_DEEDS[name] for name in names & _DEEDS.keys())
        is_graph = any(PregelProtocol in type(x).__mro__ for x in things)
        return deeds | (ANYTHING - {"remove"}) if is_graph else deeds  # A graph's removals are noted as it is read.

    def is_unsure(self, value: Any, deed: str) -> bool:
        """Whether a value may do something. One that Moot lost track of may be anything that the running code names."""
        return isinstance(value, Unknown) and (
            deed in value.may or (bool(value.doubt) and deed in self.scanned(self.running).may)
        )

    def call(self, function: Any, arguments: list[Any], keywords: dict[str, Any] | None = None) -> Any:
        function, keywords = self.now(function), keywords or {}
        module, is_named = module_of(function), inspect.isroutine(function) or inspect.isclass(function)
        name = getattr(function, "__name__", "") if is_named else ""
        if name in _MAKERS or (name and module.startswith(_MAKE_GRAPHS)):
            return Unknown(self.doubt("Moot does not read a graph that is built within a node"), ANYTHING)
        if function is Send:
            return Record(dict(zip(("node", "arg"), arguments, strict=False)) | keywords, Send)
        if function is ToolNode:
            return self.unread(None, self.doubt(), arguments)
        if inspect.isclass(function) and issubclass(function, BaseMessage):
            return self.message(function, arguments, keywords)
        if module == "langgraph.graph.message" and "add_messages" in name:
            return self.add_messages(*arguments)
        if module.startswith("langgraph") and name == "interrupt":
            self.risk()
            return Unknown()
        if module.startswith("langgraph") and name in ("get_config", "get_runtime"):
            return self._injected(name.removeprefix("get_"))
        if name == "ensure_config":
            return [*arguments, None][0] or self._injected("config")
        if module.startswith(("langchain.agents", "langgraph.prebuilt")) and name in _STOCK:
            return self.call(_STOCK[name], [])
        if function is stand_ins.run_tool:
            return self._tool_commands(*arguments)
        return super().call(function, arguments, keywords)

    def method(self, holder: Any, name: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        holder = self.now(holder)
        is_chain = isinstance(holder, Bound) and holder.function == "|"
        is_stock = isinstance(holder, Runnable) and not self._overrides(holder, name)
        if is_chain or is_stock or isinstance(holder, Unknown):
            if name == "with_structured_output":
                schema = [*arguments, keywords.get("schema")][0]
                is_model = hasattr(schema, "model_fields") and not keywords.get("include_raw")
                return Unknown(hint=schema if is_model else None)
            if isinstance(holder, PregelProtocol) and name not in ("invoke", "ainvoke", "stream", "astream"):
                return self.unread(holder, self.doubt(), arguments)
            if name.startswith("bind") or name in ("with_config", "with_retry"):
                self.lend([arguments, keywords] if name == "with_config" else [])
                return holder
            if name in ("batch", "abatch"):
                return self.call(stand_ins.batch, [holder, *arguments], keywords)
            if name in _RUNS:
                given, config = [*arguments, *[None] * 2][:2]
                given = keywords.get("input", given)
                is_lazy = name == "ainvoke" or ("stream" in name and isinstance(holder, PregelProtocol))
                if is_lazy and self.node is not self.awaiting and self._changes_meanwhile(given):
                    return self.unread(holder, self.doubt(), given)
                result = self.invoke(holder, given, keywords.get("config", config), keywords)
                doubt = self.doubt() if isinstance(holder, PregelProtocol) else ""
                return result if name.endswith("invoke") else Unknown(doubt)
        return super().method(holder, name, arguments, keywords)

    def _changes_meanwhile(self, given: Any) -> bool:
        """A call that runs later is read where it is made, which is right only if its input stays as it is."""
        self.watched.append((given, partial(self.changes, self.node, "input")))
        return bool(self.lifted(None, self.node, "input"))

    def outside(self, callee: Any, name: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        if not name and (isinstance(callee, Sym) or (isinstance(callee, Unknown) and callee.doubt)):
            return self.unread(self.running, getattr(callee, "doubt", self.doubt()), [arguments, keywords])
        if any(isinstance(x, PregelProtocol) for x in arguments):
            return self.unread(None, self.doubt(), arguments)
        result = super().outside(callee, name, arguments, keywords)
        if inspect.isclass(callee) and not replies(callee):
            result.may |= {"other"}
        return result

    def _overrides(self, runnable: Any, name: str) -> bool:
        return self.is_own(getattr(type(runnable), name, None))

    def invoke(self, runnable: Any, given: Any, config: Any = None, options: dict[str, Any] | None = None) -> Any:
        self.lend(config)
        if isinstance(runnable, RunnableSequence) or (isinstance(runnable, Bound) and runnable.function == "|"):
            for part in runnable.arguments if isinstance(runnable, Bound) else runnable.steps:
                given = self.invoke(part, given, config)
            return given
        if isinstance(runnable, CompiledStateGraph) and "context" not in (options or {}):
            return self._subgraph(runnable, given, config)
        if type(runnable) is ToolNode:
            wrappers = self._wrappers([runnable._wrap_tool_call, runnable._awrap_tool_call], given)
            tools = Bag([Bag([runnable, tool], tuple) for tool in runnable.tools_by_name.values()])
            return wrappers or self.call(stand_ins.tool_node, [tools, runnable._messages_key])
        if isinstance(runnable, BaseTool):
            return self._tool_result(runnable, given)
        if isinstance(runnable, Closure | Bound | FunctionType):
            return self.awaited(self.call(runnable, [given]))
        if isinstance(runnable, Runnable) and self._overrides(runnable, "invoke"):
            return self.call(type(runnable).invoke, [runnable, given, self._injected("config")])
        fields = getattr(runnable, "__dict__", {})
        self.lend([fields.get("config")])
        if isinstance(fields.get("bound"), Runnable) and not (fields.get("config") or {}).get("configurable"):
            return self.invoke(fields["bound"], given, config)
        if function := fields.get("func") or fields.get("afunc"):
            return self._function(function, given)
        if isinstance(runnable, PregelProtocol) or module_of(runnable).startswith("langchain_core.runnables"):
            things = mentioned([runnable, *fields.values()], self.reading.package, {})
            inner = [x for x in things if isinstance(x, PregelProtocol) or self.is_own_function(x)]
            if inner:
                return self.unread(None, self.doubt(f"Moot does not read a {type(runnable).__name__}"), [given, inner])
        if self.is_unsure(runnable, "run") and self.choose():
            raise Spins(runnable.doubt)
        if self.is_unsure(runnable, "change"):
            self.havoc(given, runnable.doubt)
        self.asked += 1
        self.lend(runnable)
        self.risk()
        if self.is_unsure(runnable, "jump"):
            return Unknown(runnable.doubt, frozenset({"jump"}))
        hint = runnable.hint if isinstance(runnable, Unknown) else None
        hint = runnable.pydantic_object if isinstance(runnable, PydanticOutputParser) else hint
        is_foreign = isinstance(runnable, Runnable) and not module_of(runnable).startswith("langchain")
        return Unknown(may=frozenset({"data", *["new"] * replies(runnable), *["jump"] * is_foreign}), hint=hint)

    def _function(self, function: Any, given: Any) -> Any:
        """A node's or a router's function, with the arguments that LangGraph gives by name."""
        if getattr(function, "__qualname__", "") == "create_agent.<locals>.model_node":
            handlers = [x for name, x in inspect.getclosurevars(function).nonlocals.items() if "handler" in name]
            return self._wrappers(handlers, given) or Record({"messages": Bag([Unknown(may=frozenset({"new"}))])})
        owner: Any = getattr(function, "__self__", None)
        may_stop = type(owner).__name__ == "ToolCallLimitMiddleware" and owner.exit_behavior != "continue"
        if may_stop and not self.holds(Vague(_UNCOUNTED)):
            return Record({"jump_to": "end"})
        real = getattr(function, "func", function) if not isinstance(function, FunctionType) else function
        if not self.is_own(inspect.unwrap(real)) and not self.is_own(real):
            self.havoc(given, doubt := f"Moot does not read {module_of(real)}")
            return Unknown(doubt, self._foreign(real).may)
        self.running = self.running if self.stack else function
        _, *names = inspect.signature(function).parameters
        wanted = {name: self._injected(name) for name in names if name in ("config", "runtime", "store", "writer")}
        try:
            result = self.awaited(self.call(self.lifted(function), [given], wanted))
        except Exception:
            return self.unread(function, f"Moot cannot read {getattr(real, '__qualname__', self.node_name)}", given)
        return self.invoke(result, given) if isinstance(result, Runnable) else result

    def _foreign(self, function: Any) -> Unknown:
        """What a library's node or tool gives. It is a Command only if that library names one."""
        module = module_of(getattr(function, "__self__", function))
        may = self.may_do(list(mentioned(function, module.partition(".")[0], {}))) & {"jump"}
        return Unknown(f"Moot does not read {module}" if may else "", may)

    def _wrappers(self, hooks: list[Any], given: Any) -> Unknown | None:
        """The app's hooks round a model or a tool are not read. It gives their result if that may be a Command."""
        things = mentioned(hooks, self.reading.package, {})
        own = [x for x in things if self.is_own_function(x) and not is_installed(x.__code__.co_filename)]
        doubt = f"Moot does not read the hook {own[0].__qualname__}" if own else ""
        result = self.unread(None, doubt, [given, own]) if own else None
        return result if result and "jump" in result.may else None

    def _injected(self, name: str) -> Any:
        settings = self.lifted(self.app.settings)
        if name == "config":
            return Record({"configurable": settings}, rest=Unknown(self.doubt("Moot does not follow a run's metadata")))
        if name != "runtime":
            return Unknown()
        schema = self.builder.context_schema
        if class_of(schema):
            settings = self.instance(schema, settings)
        return Record({"context": settings, "config": self._injected("config")}, SimpleNamespace, Unknown())

    def _tool(self, tool: BaseTool, given: Any, injected: dict[str, Any]) -> Any:
        self.app.tools.add((self.node_name, tool.name))
        function = getattr(tool, "func", None) or getattr(tool, "coroutine", None) or tool._run
        if not self.is_own(inspect.unwrap(function)):
            self.risk()
            return self._foreign(function)
        parameters = inspect.signature(function).parameters.values()
        names = [x.name for x in parameters if x.kind not in (x.VAR_KEYWORD, x.VAR_POSITIONAL)]
        known = {"config": self._injected("config")} | (given.fields if isinstance(given, Record) else {})
        arguments = {name: known.get(name, Unknown()) for name in names}
        return self.awaited(self.call(self.lifted(function), [], arguments | injected))

    def _tool_result(self, tool: BaseTool, given: Any) -> Any:
        """A tool that is given a whole call gives a message, and one that handles its errors may give their text."""
        text = Unknown(may=frozenset({"new"}))
        if (tool.handle_tool_error or tool.handle_validation_error) and self.choose():
            return text
        result = self._tool(tool, given, {})
        is_call = not isinstance(given, str | Record) or self.field(given, "type") is not ABSENT
        return text if is_call and not isinstance(result, Unknown | Bag) and not is_command(result) else result

    def _tool_commands(self, node: ToolNode, tool: BaseTool) -> Bag:
        """The Commands that one call of a tool gives. One that fails gives none."""
        wanted, injected = node._injected_args[tool.name], {}
        for name, key in wanted.state.items():
            injected[name] = self.state() if key is None else self.get(self.state(), key)
        if wanted.runtime:
            injected[wanted.runtime] = self.merge(self._injected("runtime"), Record({"state": self.state()}))
        try:
            result = self._tool(tool, None, injected)
        except Raised as raised:
            if raised.args[0] is ParentCommand:
                raise
            return Bag([])
        parts = members_of(result.items if isinstance(result, Bag) else [result])
        self.running = tool
        if (unsure := next((x for x in parts if self.is_unsure(x, "jump")), None)) and self.choose():
            raise Spins(unsure.doubt or f"Moot cannot tell what the tool {tool.name} gives")
        return Bag([x for x in parts if is_command(x)])

    def _subgraph(self, graph: CompiledStateGraph[Any, Any, Any, Any], given: Any, config: Any) -> Any:
        """Its own audit says whether it comes back. Here it is enough to know what it may do to each key."""
        settings = config and self.get(config, "configurable")
        is_other = isinstance(settings, Record) and settings.origin is not self.app.settings
        inner = self.app.inner(graph, {key: frozen(x) for key, x in settings.fields.items()} if is_other else {})
        if inner is None or graph.checkpointer is True or isinstance(settings, Unknown | Sym) or is_command(given):
            return self.unread(graph, self.doubt("Moot cannot tell how this subgraph starts"), given)
        builder = inner.builder
        state = {key: self.made(x.get()) if x.is_available() else ABSENT for key, x in builder.channels.items()}
        self.write(builder, state, given, builder.schemas[builder.input_schema])
        self.share(builder, state)
        self.app.tools.update((self.node_name, tool) for _, tool in inner.tools)
        if self.choose():
            raise Inside(inner, frozen(Record(state)))
        self.asked += 1
        self.risk()
        doubt = self.doubt(f"Moot does not follow what the subgraph in {self.node_name} writes")
        self.havoc([Unknown(doubt), *(state[key] for key in inner.changed)], doubt)
        after = {key: self._after(inner, key, value, doubt) for key, value in state.items()}
        self.from_subgraph = {(key,): x for key, x in after.items() if x is not state[key] and isinstance(x, Sym)}
        exits = inner.exits()
        if not exits or not self.choose():
            output = {key: after[key] for key in builder.schemas[builder.output_schema] if key in after}
            return after.get(ROOT, Record(output))
        leaving = exits[self.choose(len(exits))]
        update = {key: at(leaving.state, key) for key in self.builder.channels}
        for key, term in update.items():
            if not is_constant(term):
                update[key] = after[key] if term == Var((key,)) else Unknown("" if key == "messages" else doubt)
        sent = [name or Unknown(doubt) for x in exits for name, is_sent in x.detail if is_sent]
        sends = [Record({"node": name, "arg": None}, Send) for name in sent]
        goto = [name or Unknown(doubt) for name, is_sent in leaving.detail if not is_sent]
        if any(is_sent for _, is_sent in leaving.detail) and len(set(map(str, sent))) > 1:
            raise Spins(f"Moot does not follow handoffs that {self.node_name} makes in parallel")
        goto += [Spread(Span(1), sends)] * any(is_sent for _, is_sent in leaving.detail)
        raise Raised(ParentCommand, Record({"update": Record(update), "goto": Bag(goto), "graph": None}, Command))

    def _after(self, inner: Any, key: str, value: Any, doubt: str) -> Any:
        writes = inner.writes((key,))
        if not writes:
            return value
        if (least := inner.least_growth(key)) is None:
            is_free = any(isinstance(x, Vague) and not x.doubt for x in writes)
            return Sym(Vague("" if is_free else doubt, gap=True), True)
        if isinstance(value, Bag) or any(not is_of(x, op.add) for x in writes):
            are_new = getattr(inner.builder.channels[key], "operator", None) is add_messages
            more = Spread(Span(least), [Unknown(may=frozenset({"new"})) if are_new else Unknown(doubt)])
            return Bag([*([] if value is ABSENT else self.items(value)), more])
        return self.apply(op.add, self.or_else(value, 0), Sym(Span(least, doubt=doubt)))


def is_command(value: Any) -> bool:
    return isinstance(value, Record) and issubclass(value.kind, Command)
