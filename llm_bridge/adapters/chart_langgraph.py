"""The routes of a LangGraph graph, from its builder and its type hints. `get_graph()` drops edges, so it is no use."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from types import CodeType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from langgraph.constants import END, START
from langgraph.graph.state import CompiledStateGraph, StateGraph
from langgraph.types import Command, Send

from moot.engine.logic.errors import BadInput, Problem, refuse
from moot.engine.logic.warn import warn

from .chart import Chart, Fork

Builder = StateGraph[Any, Any, Any, Any]

_TRUSTED = "It trusts type hints, and that a node with no Command hint follows its edges. A subgraph is one turn."
_ONE_AT_A_TIME = "a team policy has one speaker at a time"


def builder_of(graph: object) -> Builder:
    if isinstance(graph, CompiledStateGraph):
        return graph.builder
    if not isinstance(graph, StateGraph):
        raise BadInput(f"a {type(graph).__name__} declares no edges; only a StateGraph does, compiled or not")
    return graph


def handled(builder: Builder) -> Iterator[Problem]:
    """An error handler is a route that no turn's signals decide."""
    for name, node in builder.nodes.items():
        if not node.is_error_handler and (node.error_handler_node or builder._node_defaults.error_handler):
            yield Problem("", 0, f"{name} has an error handler, which a team policy cannot express; catch it inside")


def chart_graph(graph: object) -> Chart:
    builder = builder_of(graph)
    problems = list(handled(builder))
    for starts, end in builder.waiting_edges:
        problems.append(Problem("", 0, f"{end} joins the parallel branches {', '.join(starts)}; {_ONE_AT_A_TIME}"))
    refuse(problems)
    forks = []
    for name in (START, *builder.nodes):
        try:
            forks.append(_fork(builder, name))
        except BadInput as error:
            problems += error.problems
    refuse(problems)
    return Chart(list(builder.nodes), forks, _TRUSTED)


def _fork(builder: Builder, name: str) -> Fork:
    """LangGraph takes every way out of a node at once, so all but one of them must lead nowhere new."""
    ways = [([end], "an edge leads to " + _called(end)) for start, end in sorted(builder.edges) if start == name]
    ways += [_branch(builder, branch) for branch in builder.branches.get(name, {}).values()]
    ways += _command(builder, name) if name != START else ()
    if name == START and not ways:
        raise BadInput("the graph has no edge from START")
    onward = [(ends, how) for ends, how in ways if set(ends) != {END}] or ways[:1] or [([END], "no edge leads on")]
    ends = list(dict.fromkeys(end for targets, _ in onward for end in targets))
    if len(onward) > 1 and len(set(ends) - {END}) > 1:
        hows = ", and ".join(how for _, how in onward)
        raise BadInput(f"parallel branches leave {_called(name)}: {hows}; {_ONE_AT_A_TIME}")
    if strays := [end for end in ends if end != END and end not in builder.nodes]:
        raise BadInput(f"{_called(name)} leads to {strays[0]!r}, which is no node")
    source = f"{'At the start' if name == START else f'After {name}'}, {onward[0][1]}."
    may_end = all(END in targets for targets, _ in onward)
    return Fork(None if name == START else name, [end for end in ends if end != END], may_end, source)


def _called(node: str) -> str:
    return {START: "the start", END: "the end"}.get(node, node)


def _branch(builder: Builder, branch: Any) -> tuple[list[str], str]:
    router = _Code(branch.path)
    if "Send" in router.names or any(_is_several(hint) for hint in router.hints):
        raise BadInput(router.problem(f"{router.name} may start parallel branches; {_ONE_AT_A_TIME}"))
    if branch.ends:
        return list(branch.ends.values()), f"{router} picks"
    if declared := _literals(router.hints):
        return declared, f"{router} picks"
    return [*builder.nodes, END], f"{router} picks, and declares no targets, so it may go anywhere"


def _command(builder: Builder, name: str) -> list[tuple[list[str], str]]:
    """The way out by the node's own `Command`, if it has one."""
    node, anywhere = builder.nodes[name], [*builder.nodes, END]
    code = _Code(node.runnable)
    commands = [hint for hint in code.hints if (get_origin(hint) or hint) is Command]
    if any(_is_several(hint) and _mentions(hint, (Command, Send)) for hint in code.hints) or "Send" in code.names:
        raise BadInput(code.problem(f"{name} may start parallel branches; {_ONE_AT_A_TIME}"))
    # What is not a Command goes nowhere, which ends the run if no edge leads on.
    idle = [END] if len(commands) < len(code.hints) else []
    declared = [_literals([part for hint in get_args(c) for part in _alternatives(hint)]) for c in commands]
    if (commands and all(declared)) or node.ends:
        ends = [*(end for targets in declared for end in targets), *(node.ends or ()), *idle]
        return [(ends, f"the Command of {code} picks")]
    if commands or _jumps_out(node.runnable):
        return [(anywhere, f"the Command of {code} declares no targets, so it may go anywhere")]
    if {"Command", "goto"} <= code.names:
        if not builder.branches.get(name) and all(start != name or end == END for start, end in builder.edges):
            return [(anywhere, f"{code} makes a Command with no hint, so it may go anywhere")]
        warn(code.problem(f"{name} makes a Command and has no hint for it, so only its edges were ported"))
    return []


def _jumps_out(runnable: object) -> bool:
    """Whether it is a subgraph that is seen to send its parent somewhere."""
    nodes = runnable.builder.nodes.values() if isinstance(runnable, CompiledStateGraph) else ()
    tools = [tool for node in nodes for tool in getattr(node.runnable, "tools_by_name", {}).values()]
    return any("PARENT" in _Code(part).names for part in (*(node.runnable for node in nodes), *tools))


class _Code:
    """The function behind a runnable: the alternatives of its return hint, and the names that its body uses."""

    def __init__(self, runnable: Any) -> None:
        parts = (getattr(runnable, part, None) for part in ("func", "afunc", "coroutine"))
        function: Callable[..., Any] = next(filter(None, parts), runnable)
        while isinstance(function, partial):
            function = function.func
        self.name: str = getattr(function, "__name__", type(function).__name__)
        function = inspect.unwrap(function if inspect.isroutine(function) else type(function).__call__)
        code = getattr(function, "__code__", None)
        own = code is not None and not function.__module__.startswith(("langgraph.", "langchain_core."))
        self.file: str = os.path.relpath(code.co_filename) if code and own else ""
        self.line: int = code.co_firstlineno if code and own else 0
        self.names = set(_names(code)) if code and own else set()
        self.hints = _alternatives(self._returns(function)) if own else []

    def __str__(self) -> str:
        return f"{self.name} ({os.path.basename(self.file)}:{self.line})" if self.file else self.name

    def problem(self, cause: str) -> Problem:
        return Problem(self.file, self.line, cause)

    @staticmethod
    def _returns(function: Any) -> Any:
        """The return hint alone, since another may name what is not imported. One that cannot be read is widened."""
        written = function.__annotations__.get("return", Any)
        try:
            return get_type_hints(type("Hint", (), {"__annotations__": {"is": written}}), function.__globals__)["is"]
        except (NameError, TypeError, AttributeError):
            return Send if "Send" in str(written) else Command if "Command" in str(written) else Any


def _names(code: CodeType) -> Iterator[str]:
    yield from (*code.co_names, *code.co_freevars)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
        elif isinstance(constant, tuple):  # The keywords of a call.
            yield from (word for word in constant if word == "goto")


def _alternatives(hint: Any) -> list[Any]:
    return list(get_args(hint)) if get_origin(hint) in (Union, UnionType) else [] if hint is Any else [hint]


def _literals(hints: Sequence[Any]) -> list[str]:
    """The values, if the hints allow no others."""
    exact = all(get_origin(hint) is Literal for hint in hints)
    return [value for hint in hints for value in get_args(hint)] if exact else []


def _is_several(hint: Any) -> bool:
    kind = get_origin(hint) or hint
    return kind is Send or (inspect.isclass(kind) and issubclass(kind, Sequence) and not issubclass(kind, str))


def _mentions(hint: Any, kinds: Collection[type]) -> bool:
    return (get_origin(hint) or hint) in kinds or any(_mentions(part, kinds) for part in get_args(hint))
