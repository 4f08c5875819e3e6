"""Whose code a function is, its syntax tree, and what can be told of it without interpreting it."""

from __future__ import annotations

import ast
import dis
import inspect
import linecache
import os
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from importlib.util import find_spec, resolve_name
from itertools import pairwise
from math import inf
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

_INSTALLED = tuple({sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")})
_STOCK = ("langgraph_supervisor", "langgraph_swarm", "langgraph.prebuilt", "langchain.agents", "moot.llm_bridge.apps")
_DEEPEST = 6


def module_of(thing: Any) -> str:
    if isinstance(thing, FunctionType):  # A wrapper takes the `__module__` of what it wraps.
        return str(thing.__globals__.get("__name__", ""))
    holder = thing if callable(thing) and (inspect.isclass(thing) or inspect.isroutine(thing)) else type(thing)
    return thing.__name__ if isinstance(thing, ModuleType) else getattr(holder, "__module__", None) or "builtins"


def is_installed(file: str) -> bool:
    return file.startswith((*_INSTALLED, "<frozen")) or "site-packages" in file


@cache
def is_own(module: str, package: str) -> bool:
    """Whether a module is to be read: the app's, even if its `package` is installed, or a stock agent's."""
    root = module.partition(".")[0]
    if root == package or module.startswith(_STOCK):
        return True
    file = getattr(sys.modules.get(module), "__file__", None) or ""
    return root not in (*sys.stdlib_module_names, "moot") and not is_installed(file) and (bool(file) or not root)


def shown(file: str) -> str:
    return file.removeprefix(os.getcwd() + os.sep).rpartition(f"site-packages{os.sep}")[2]


@cache
def _definitions(file: str) -> list[Definition]:
    with suppress(SyntaxError, ValueError):
        return [node for node in ast.walk(ast.parse("".join(linecache.getlines(file)))) if isinstance(node, Definition)]
    return []


def definition_of(code: CodeType) -> Definition | None:
    return _definition(code, code.co_filename)


@cache
def _definition(code: CodeType, file: str) -> Definition | None:
    """Of several lambdas on a line, it is the innermost that holds all the instructions."""
    spots = [(line, column) for line, _, column, end in code.co_positions() if line and end]

    def is_it(node: Definition) -> bool:
        if not isinstance(node, ast.Lambda):
            first = min(x.lineno for x in (node, *node.decorator_list))
            return node.name == code.co_name and first == code.co_firstlineno
        start, end = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
        return code.co_name == "<lambda>" and start[0] == code.co_firstlineno and all(start <= x < end for x in spots)

    found = [node for node in _definitions(file) if is_it(node)]
    return found[-1] if len(found) == 1 or (found and spots) else None


@cache
def last_uses(definition: ast.AST) -> dict[str, float]:
    """For each name, the line after which a function no longer reads it."""
    last: dict[str, float] = {}
    for node in ast.walk(definition):
        if isinstance(node, ast.Name | ast.For | ast.AsyncFor | ast.While | Definition) and node is not definition:
            for name in (x.id for x in ast.walk(node) if isinstance(x, ast.Name)):
                last[name] = max(last.get(name, 0), inf if isinstance(node, Definition) else node.end_lineno or inf)
    return last


@cache
def tallies(loop: ast.AST) -> list[ast.expr]:
    """The numbers and the lists that a loop adds to."""
    found: list[ast.expr] = []
    for node in ast.walk(loop):
        match node:
            case ast.AugAssign(target) | ast.Assign([target], ast.BinOp()):
                found.append(target)
            case ast.Call(ast.Attribute(ast.Name() as target, "append" | "add" | "extend")) if target.id != ".":
                found.append(target)
    return found


def mentioned(thing: Any, package: str, seen: dict[int, Any]) -> Iterator[Any]:
    """The real objects that a function names, and those that the app's own among them name in turn."""
    if id(thing) in seen or isinstance(thing, str | int | float):
        return
    seen[id(thing)] = thing
    yield thing
    parts: list[Any] = []
    if isinstance(thing, dict | list | tuple | set):
        parts = list(thing.values() if isinstance(thing, dict) else thing)
    elif isinstance(thing, MethodType | partial):
        parts = [thing.__func__, thing.__self__] if isinstance(thing, MethodType) else [thing.func, thing.args]
    elif isinstance(thing, FunctionType) and is_own(module_of(thing), package):
        names = sorted(names_in(thing.__code__))
        parts = [thing.__globals__[name] for name in names if name in thing.__globals__] + [*_imports(thing)]
        parts += [thing.__globals__] * ("globals" in names)
        for part in parts:  # It grows, so that `package.module.name` is followed to its end.
            found = [vars(part)[name] for name in names if name in vars(part)] if isinstance(part, ModuleType) else []
            parts += [x for x in found if not any(x is known for known in parts)]
        parts += [*(thing.__defaults__ or ()), *closure_of(thing).values()]
    elif not isinstance(thing, ModuleType) and is_own(module_of(thing), package):
        fields = getattr(thing, "__dict__", {}).items()
        parts = [x for name, x in fields if not name.startswith("__") or isinstance(x, FunctionType | staticmethod)]
        parts += [type(thing), *(thing.__bases__ if inspect.isclass(thing) else ())]
    elif module_of(thing).startswith(("langchain_core", "langgraph", "builtins", "functools")):
        wrapped = ("func", "afunc", "coroutine", "bound", "steps", "tools_by_name", "__func__", "fget")
        parts = [getattr(thing, name, None) for name in wrapped]
    for part in (*parts, inspect.getattr_static(thing, "__wrapped__", "")):
        yield from mentioned(part, package, seen)


def carried(thing: Any, package: str) -> list[Any]:
    """The app's own functions and objects that a library's object holds, and so may call, such as tools."""
    found: dict[int, Any] = {}
    level = [thing]
    for _ in range(_DEEPEST):
        level = [x for x in level if not isinstance(x, str | int | float | ModuleType | None)]
        found |= {id(x): x for x in level if is_own(module_of(x), package)}
        holders = {id(x): x for x in level if id(x) not in found and not isinstance(x, type | FunctionType)}
        level = [part for x in holders.values() for part in ([x.__self__] if inspect.ismethod(x) else held_by(x, None))]
    return list(found.values())


def held_by(real: object, name: Any) -> list[Any]:
    """What a real object has under a name, or under any name if that is None."""
    if isinstance(real, list | tuple | set | CellType):
        return [real.cell_contents] if isinstance(real, CellType) else list(real)
    fields = real if isinstance(real, dict) else getattr(real, "__dict__", {})
    return [x for key, x in fields.items() if name in (None, key) and not str(key).startswith("__")]


def _codes(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        yield from _codes(constant) if isinstance(constant, CodeType) else ()


def names_in(code: CodeType) -> set[str]:
    return {name for part in _codes(code) for name in part.co_names}


def closure_of(function: FunctionType) -> dict[str, Any]:
    values = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):
            values[name] = cell.cell_contents
    return values


def names_stored(function: FunctionType) -> list[tuple[object, str | None]]:
    """The globals and the closure's cells that a function assigns to."""
    cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
    steps = _instructions(function)
    stored: list[Any] = [(function.__globals__, x.argval) for x in steps if x.opname == "STORE_GLOBAL"]
    return stored + [(cells[x.argval], None) for x in steps if x.opname == "STORE_DEREF" and x.argval in cells]


def attributes_stored(function: FunctionType) -> set[str | None]:
    """Their names, with None for one that is computed. What `__init__` gives its new object is left out."""
    steps = _instructions(function)
    new = function.__code__.co_varnames[:1] if function.__name__ in ("__init__", "__post_init__") else ()
    names = {x.argval for owner, x in pairwise(steps) if x.opname == "STORE_ATTR" and owner.argval not in new}
    return names | {None for x in steps if x.argval in ("setattr", "__setattr__", "__dict__", "vars")}


def imported(name: str, function: FunctionType) -> ModuleType | None:
    """A module that a function imports as it runs. A library that is not loaded is left alone, unless it has graphs."""
    name = resolve_name(name, function.__globals__.get("__package__"))
    root = name.partition(".")[0]
    spec = None if root in sys.modules else find_spec(root)
    is_apps = spec and any(not is_installed(x) for x in spec.submodule_search_locations or [spec.origin or ""] if x)
    is_wanted = is_apps or root in (*sys.modules, *sys.stdlib_module_names, "langchain") or root.startswith("langgraph")
    return import_module(name) if is_wanted else None


def _imports(function: FunctionType) -> Iterator[Any]:
    steps = _instructions(function)
    for level, step in zip(steps, steps[2:], strict=False):
        if step.opname == "IMPORT_NAME":
            with suppress(Exception):
                yield imported("." * level.argval + step.argval, function)


@cache
def _instructions(function: FunctionType) -> list[dis.Instruction]:
    return [x for code in _codes(function.__code__) for x in dis.get_instructions(code) if x.opname != "EXTENDED_ARG"]
