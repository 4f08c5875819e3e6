"""Library functions as Moot understands them. These are interpreted, like the app's code, and never run.

`outside()` is a value that a model, a tool or a person gives, and `run_tool` gives the Commands of one call.
"""

from __future__ import annotations

import asyncio
from typing import Any

from langgraph.types import Send


def outside() -> Any: ...


def any_(items: Any) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def all_(items: Any) -> bool:
    return not any_(not item for item in items)


def sum_(items: Any, start: Any = 0) -> Any:
    for item in items:
        start = start + item
    return start


async def gather(*coroutines: Any, return_exceptions: bool = False) -> Any:
    results = []
    for coroutine in coroutines:
        results.append(await (_or_error(coroutine) if return_exceptions else coroutine))
    return results


async def _or_error(coroutine: Any) -> Any:
    try:
        return await coroutine
    except Exception as error:
        return error


def batch(runnable: Any, inputs: Any, config: Any = None, return_exceptions: bool = False) -> Any:
    return asyncio.run(gather(*[_run(runnable, x, config) for x in inputs], return_exceptions=return_exceptions))


async def _run(runnable: Any, given: Any, config: Any) -> Any:
    return runnable.invoke(given, config)


async def to_thread(function: Any, *arguments: Any, **keywords: Any) -> Any:
    return function(*arguments, **keywords)


async def wait_for(coroutine: Any, timeout: Any) -> Any:
    outside().may_raise()
    return await coroutine


def cast(kind: Any, value: Any) -> Any:
    return value


def setdefault(holder: Any, key: Any, default: Any = None) -> Any:
    if key not in holder:
        holder[key] = default
    return holder[key]


def pop(holder: Any, key: Any, *default: Any) -> Any:
    value = holder.get(key, default[0]) if default else holder[key]
    del holder[key]
    return value


def sends_to_tools() -> Any:
    return [Send("tools", call) for call in outside()]


def run_tool(node: Any, tool: Any) -> Any: ...


def tool_node(tools: Any, key: str) -> Any:
    """A `ToolNode` makes whichever calls the model asked for. Each gives a message, or Commands."""
    commands = []
    for node, tool in tools:
        for command in run_tool(node, tool) if outside() else ():
            if command.graph:
                return command
            commands.append(command)
            if outside():
                more = run_tool(node, tool)
                commands.extend(again for _ in outside() for again in more)
    return [{key: list(outside())}, *commands] if commands else {key: list(outside())}
