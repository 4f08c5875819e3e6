"""Calls. The app's own functions are interpreted, a few of Python's are known, and the rest are outside."""

from __future__ import annotations

import ast
import asyncio
import inspect
import logging
import os
import re
import sys
import typing
from contextlib import suppress
from functools import partial
from types import FunctionType, ModuleType
from typing import Any

from . import stand_ins
from .heap import (
    HEAP,
    Bag,
    Bound,
    Closure,
    Frame,
    Record,
    Spread,
    Sym,
    Unknown,
    fingerprint,
    is_from_outside,
    reachable,
)
from .library import Library
from .machine import GivenUp, Unreadable
from .source import Definition, definition_of, mentioned, module_of, names_stored, shown, stores_attributes
from .statements import Spins
from .terms import ABSENT, applied, blind, is_constant

_MOST_FORKS = {"helper": 4, "wanted": 100, "node": 1000}
_STAND_INS: dict[Any, Any] = {
    any: stand_ins.any_, all: stand_ins.all_, sum: stand_ins.sum_, typing.cast: stand_ins.cast,
    asyncio.gather: stand_ins.gather, asyncio.to_thread: stand_ins.to_thread, asyncio.wait_for: stand_ins.first,
    asyncio.run: stand_ins.first, asyncio.create_task: stand_ins.first,
}  # fmt: skip
_KEEP_THEIR_ARGUMENTS = re.compile(
    r"(langchain|langsmith|openai|anthropic|logging|loguru|structlog|json|re$|pprint|rich)"
)
_ONLY_READ = re.compile(
    r"a?(invoke|stream|batch|format\w*)|print|repr|type|id|join|debug|info|warning|error|exception|dumps"
)
_FREE = ("random", "secrets", "io", "_io", "uuid")
_SECRET = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")
ANYTHING = frozenset({"jump", "run", "remove", "swallow"})


class Calls(Library):
    stack: tuple[Any, ...] = ()

    def may_do(self, things: list[Any]) -> frozenset[str]:
        """Which of `Unknown.may` code could bring about, if it names these."""
        raise NotImplementedError

    def call(self, function: Any, arguments: list[Any], keywords: dict[str, Any] | None = None) -> Any:
        function, keywords = self.now(function), keywords or {}
        if isinstance(function, partial):
            function = Bound(
                self.lifted(function.func), [*map(self.lifted, function.args)], self.lifted(function.keywords).fields
            )
        if isinstance(function, Bound):
            arguments, keywords = function.arguments + arguments, function.keywords | keywords
            if isinstance(function.function, str):
                return self.method(arguments[0], function.function, arguments[1:], keywords)
            return self.call(function.function, arguments, keywords)
        if isinstance(function, Closure):
            return self._interpret(
                function.node, function.frame.function, function.frame, function.defaults, arguments, keywords
            )
        if function is stand_ins.outside:
            return Unknown()
        if isinstance(function, Sym | Unknown):
            return self.outside(function, "", arguments, keywords)
        if (
            (function is any or function is all)
            and len(items := self.items(arguments[0])) == 1
            and is_from_outside(items[0])
        ):
            return Unknown(items[0].members[0].doubt or items[0].size.doubt)
        if inspect.isroutine(function) and function in _STAND_INS and not keywords.get("return_exceptions"):
            function = _STAND_INS[function]
        if isinstance(function, FunctionType) and self.is_own(function):
            return self._own(function, arguments, keywords)
        if inspect.isclass(function) and (made := self.construct(function, arguments, keywords)) is not ABSENT:
            return made
        if isinstance(function, Record) or (not inspect.isclass(function) and self.is_own(type(function))):
            return self.method(function, "__call__", arguments, keywords)
        if self.is_own(inner := inspect.getattr_static(function, "__wrapped__", len)):
            return self.call(inner, arguments, keywords)
        if (
            not any(isinstance(x, Spread) for x in arguments)
            and (known := self.known(function, arguments, keywords)) is not ABSENT
        ):
            return known
        return self.outside(function, getattr(function, "__name__", ""), arguments, keywords)

    def _own(self, function: FunctionType, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """A call with no fork that only works out settings is remembered, since every path would make it again."""
        given = [function, arguments, keywords, bool(self.catching), self.is_blurred]
        key = fingerprint(given, {}) if len(self.stack) == 1 else None
        if key in self.paths.results:
            result, calls = self.paths.results[key]
            self.calls += calls
            return self.copy(result)
        before, calls = (self.paths.answers, self.asked, key), self.calls
        result = self._read(function, arguments, keywords)
        is_flat = (
            isinstance(result, Record) and result.kind is not dict and all(map(is_constant, result.fields.values()))
        )
        if (
            key
            and is_flat
            and not result.rest
            and before == (self.paths.answers, self.asked, fingerprint(given, {}))
            and result not in reachable(given, set())
        ):
            self.paths.results[key] = (self.copy(result), self.calls - calls)
        return result

    def _read(self, function: FunctionType, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """A function that cannot be interpreted, or that has too many paths, is given up for good."""
        definition, code = definition_of(function.__code__), function.__code__
        place = f"{shown(code.co_filename)}:{code.co_firstlineno}: Moot cannot read {function.__name__}"
        if definition is None or definition in self.reading.unread or self.stack.count(definition) > 2:
            return self.unread(function, self.reading.unread.get(definition or self.node, place), [arguments, keywords])
        names = code.co_varnames[: code.co_argcount]
        defaults = dict(zip(names[::-1], (function.__defaults__ or ())[::-1], strict=False)) | (
            function.__kwdefaults__ or {}
        )
        outer, call, forks = self.stack, (definition, self.paths.answers, self.calls), len(self.paths.found)
        self.stack += (definition,)
        try:
            return self._interpret(
                definition, function, None, {k: self.lifted(x) for k, x in defaults.items()}, arguments, keywords
            )
        except Exception:
            logging.getLogger(__name__).debug(place, exc_info=True)
            self.reading.unread[definition] = place
            raise GivenUp from None
        finally:
            self.stack = outer
            self.paths.spent[call] += len(self.paths.found) - forks
            is_helper = outer and code.co_filename != stand_ins.__file__
            role = "node" if not is_helper else "wanted" if definition in self.reading.wanted else "helper"
            if self.paths.spent[call] > _MOST_FORKS[role] and not isinstance(sys.exception(), GivenUp):
                self.reading.unread[definition] = f"{place}, as it has too many paths"
                raise GivenUp

    def _interpret(
        self,
        node: Definition,
        function: Any,
        parent: Frame | None,
        defaults: dict[str, Any],
        arguments: list[Any],
        keywords: dict[str, Any],
    ) -> Any:
        spec = node.args
        positional = [x.arg for x in (*spec.posonlyargs, *spec.args)]
        named = positional + [x.arg for x in spec.kwonlyargs]
        names = (
            defaults
            | {key: x for key, x in keywords.items() if key in named}
            | dict(zip(positional, arguments, strict=False))
        )
        if "**" in keywords or any(isinstance(x, Spread) for x in names.values()) or not names.keys() >= set(named):
            raise Unreadable
        if spec.vararg:
            names[spec.vararg.arg] = Bag(arguments[len(positional) :], tuple)
        if spec.kwarg:
            names[spec.kwarg.arg] = Record({key: x for key, x in keywords.items() if key not in named})
        body: Any = [ast.copy_location(ast.Return(node.body), node)] if isinstance(node, ast.Lambda) else node.body
        return self.enter(node, body, Frame(names, function, parent))

    def unread(self, code: Any, doubt: str, given: Any) -> Unknown:
        """Code that was not read may do all that it could with what it is given, and with what it names."""
        parts = [
            x.values() if isinstance(x, dict) else x for x in reachable([given], set()) if isinstance(x, list | dict)
        ]
        real = [x for part in parts for x in part if not isinstance(x, (*HEAP, list, dict)) and not is_constant(x)]
        self.havoc(given, doubt)
        may: frozenset[str] = frozenset()
        for deeds, changes in map(self.scanned, [code, *real]):
            may |= deeds
            for change in changes:
                self.changes(*change, doubt)
        self.risk()
        if "run" in may and self.choose():
            raise Spins(doubt)
        return Unknown(doubt, may)

    def scanned(self, code: Any) -> tuple[frozenset[str], list[tuple[object, str | None]]]:
        """What real code could bring about and change, going by the things that it names."""
        if id(code) not in self.reading.scans:
            things = list(mentioned(code, self.reading.package, {}))
            own = [x for x in things if isinstance(x, FunctionType) and self.is_own(x)]
            stores = any(map(stores_attributes, own))
            changes = [(x, None) for x in things if isinstance(x, dict | list | set) or (stores and self.is_own(x))]
            self.reading.scans[id(code)] = (self.may_do(things), [*changes, *(x for f in own for x in names_stored(f))])
            self.reading.kept.append(code)
        return self.reading.scans[id(code)]

    def outside(self, callee: Any, name: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """A library's function, or a method of something unknown. It may call the functions that it is given."""
        given = [*arguments, *keywords.values()]
        module = "" if isinstance(callee, HEAP) else module_of(callee)
        terms = [self.term(x) for x in given if not is_constant(x)]
        callbacks = [x for x in given if isinstance(x, Closure | Bound) or (inspect.isroutine(x) and self.is_own(x))]
        if name in ("exec", "eval", "globals", "vars", "locals", "super"):
            raise Unreadable
        may = frozenset().union(*(self._called_back(x, given) for x in callbacks))
        if not (_KEEP_THEIR_ARGUMENTS.match(module) or _ONLY_READ.fullmatch(name)):
            self.havoc(given, self.doubt())
        self.risk()
        if isinstance(callee, Unknown):
            return Unknown(callee.doubt, callee.may & {"run"} | may)
        if isinstance(callee, Sym) or module.partition(".")[0] in sys.stdlib_module_names.difference(_FREE):
            result = self.thawed(applied(blind, *terms, *[self.term(callee)] * isinstance(callee, Sym)))
            if isinstance(result, Unknown):
                result.doubt = "" if name in ("input", "open") else result.doubt and self.doubt()
                result.may = (
                    may | ({"data"} if module == "json" else set()) | ({"swallow"} if callee is suppress else set())
                )
            return result
        is_foreign = (
            inspect.isroutine(callee)
            and not _KEEP_THEIR_ARGUMENTS.match(module)
            and module.partition(".")[0] not in _FREE
        )
        return Unknown(self.doubt() if callbacks else "", may | {"jump"} if is_foreign else may)

    def _called_back(self, function: Any, given: list[Any]) -> frozenset[str]:
        function = function.function if isinstance(function, Bound) else function
        if not isinstance(function, Closure):
            return self.unread(function, self.doubt(), given).may
        parts = list(ast.walk(function.node))
        if any(isinstance(x, ast.Nonlocal | ast.Global) for x in parts):
            raise Unreadable
        if isinstance(function.node, ast.Lambda) and not any(isinstance(x, ast.Call) for x in parts):
            return frozenset()
        held = [self.named(x.id, function.frame) for x in parts if isinstance(x, ast.Name)]
        return self.unread(None, self.doubt(), [given, held]).may

    def method(self, holder: Any, name: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        holder = self.now(holder)
        if holder is os.environ and name in ("get", "__getitem__") and isinstance(arguments[0], str):
            default = arguments[1] if arguments[1:] else keywords.get("default", None if name == "get" else Unknown())
            return Unknown() if _SECRET.search(arguments[0]) else os.environ.get(arguments[0], default)
        if (
            isinstance(holder, Sym | Record | Bag)
            and (known := self.of_a_container(holder, name, arguments, keywords)) is not ABSENT
        ):
            return known
        if (
            isinstance(holder, str)
            and (known := self.natively(getattr(holder, name), arguments, keywords)) is not ABSENT
        ):
            return known
        if isinstance(holder, Unknown):
            if name not in vars(str) and not _ONLY_READ.fullmatch(name) and name != "get":
                self.havoc(holder, holder.doubt)
            return (
                self.outside(holder, name, arguments, keywords)
                if name != "get"
                else self.get(holder, *arguments[:2] or [""])
            )
        found = self.attribute(holder, name)
        function = found.function if isinstance(found, Bound) else found
        is_field = isinstance(holder, Record) and name in holder.fields
        if (
            isinstance(holder, ModuleType)
            or is_field
            or isinstance(function, Closure)
            or (
                not isinstance(function, (*HEAP, str))
                and (self.is_own(inspect.unwrap(function)) or inspect.isclass(holder))
            )
        ):
            return self.call(found, arguments, keywords)
        if isinstance(holder, HEAP) or module_of(holder).partition(".")[0] in ("builtins", "collections", "itertools"):
            if not is_constant(holder) and name not in ("count", "index", "model_dump_json"):
                self.havoc(holder, self.doubt())
            return self.outside(
                holder if isinstance(holder, Sym) else len,
                name,
                [*arguments, *[holder] * isinstance(holder, Bag | Record)],
                keywords,
            )
        return self.outside(
            function if self.is_own(holder) and function is not ABSENT else holder, name, arguments, keywords
        )
