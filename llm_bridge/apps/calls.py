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
from itertools import product
from types import FunctionType, ModuleType
from typing import Any

from . import stand_ins
from .heap import HEAP, Bag, Bound, Closure, Frame, Record, Spread, Sym, Unknown, fingerprint, leaves, reachable
from .hints import is_from_outside
from .library import Library
from .machine import GivenUp, Scan, Unreadable
from .source import attributes_stored, carried, definition_of, mentioned, module_of, names_stored, shown
from .statements import Spins
from .terms import ABSENT, applied, blind, is_constant

_MOST_FORKS = {"helper": 4, "wanted": 100, "node": 1000}
_STAND_INS: dict[Any, Any] = {
    any: stand_ins.any_, all: stand_ins.all_, sum: stand_ins.sum_, typing.cast: stand_ins.cast,
    asyncio.gather: stand_ins.gather, asyncio.to_thread: stand_ins.to_thread, asyncio.wait_for: stand_ins.wait_for,
}  # fmt: skip
_KEEP_THEIR_ARGUMENTS = re.compile(
    r"(langchain|langsmith|openai|anthropic|logging|loguru|structlog|json|re$|pprint|rich)"
)
_ONLY_READ = re.compile(
    r"a?(invoke|stream|batch|format\w*)|print|repr|type|id|join|debug|info|warning|error|exception|dumps"
)
_ONLY_CALL = re.compile(r"langchain|langgraph|langsmith|langfuse|opentelemetry|tenacity")
_FREE = ("random", "secrets", "io", "_io", "uuid")
_SECRET = re.compile(r"(KEY|TOKEN|SECRET|PASSWORD)$")
ANYTHING = frozenset({"jump", "run", "remove", "change"})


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
        if function is asyncio.run:
            return self.awaited(arguments[0])
        if function is stand_ins.outside:
            return Unknown()
        if isinstance(function, Sym | Unknown):
            return self.outside(function, "", arguments, keywords)
        items = self.items(arguments[0]) if function is any or function is all else []
        if len(items) == 1 and is_from_outside(items[0]):
            return Unknown(items[0].members[0].doubt or items[0].size.doubt)
        is_task = function is asyncio.gather and self.node is not self.awaiting
        if inspect.isroutine(function) and function in _STAND_INS and not is_task:
            function = _STAND_INS[function]
        if isinstance(function, Closure) or self.is_own_function(function):
            if inspect.iscoroutinefunction(function) or type(getattr(function, "node", None)) is ast.AsyncFunctionDef:
                return Bound(function, arguments, keywords, is_coroutine=True)
            return self._own(function, arguments, keywords)
        if inspect.isclass(function) and (made := self.construct(function, arguments, keywords)) is not ABSENT:
            return made
        if isinstance(function, Record) or (not inspect.isclass(function) and self.is_own(type(function))):
            return self.method(function, "__call__", arguments, keywords)
        if self.is_own(inner := inspect.getattr_static(function, "__wrapped__", len)):
            return self._wrapped(function, inner, arguments, keywords)
        is_exact = not any(isinstance(x, Spread) for x in arguments)
        if is_exact and (known := self.known(function, arguments, keywords)) is not ABSENT:
            return known
        return self.outside(function, getattr(function, "__name__", ""), arguments, keywords)

    def awaited(self, value: Any) -> Any:
        """The app's own coroutine runs here. A library's was followed where it was made, but it raises here."""
        if isinstance(value, Bound) and value.function is stand_ins.gather:
            return self._gathered(value)
        if isinstance(value, Bound) and value.is_coroutine:
            return self._own(value.function, value.arguments, value.keywords)
        self.risk()
        return value

    def _gathered(self, gather: Bound) -> Any:
        """Coroutines are read one after another. If one changes what another could reach, none of them is read."""
        if self.lifted(None, self.node, "gather"):
            return self.outside(asyncio.gather, "gather", gather.arguments, {})
        held = [x for x in reachable(gather, set(), closures=True) if isinstance(x, Sym | Record | Bag)]
        self.watched.append(watch := (held, partial(self.changes, self.node, "gather")))
        try:
            return self._own(gather.function, gather.arguments, gather.keywords)
        finally:
            self.watched.remove(watch)

    def _wrapped(self, wrapper: Any, inner: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """A library's decorator. One that traces or retries only calls, and a cache gives all callers one object."""
        has_fallback = getattr(getattr(wrapper, "retry", None), "retry_error_callback", None)
        if _ONLY_CALL.match(module_of(wrapper)) and not has_fallback:
            is_added = "config" not in inspect.signature(inner).parameters
            return self.call(inner, arguments, {k: x for k, x in keywords.items() if not (is_added and k == "config")})
        if not hasattr(wrapper, "cache_info"):
            doubt = self.doubt(f"Moot does not read a decorator of {inner.__name__}")
            return self.unread(wrapper, doubt, [arguments, keywords])
        result = self.lifted(None, wrapper) or self.call(inner, arguments, keywords)
        self.cached(result, wrapper)
        return result

    def cached(self, value: Any, cache: object = None) -> None:
        """A value from a cache is no new message, and is the same object each time if the `cache` is given."""
        for part in reachable(value, set()):
            if isinstance(part, Record | Bag) and part.origin is None:
                part.origin = cache
            elif isinstance(part, Unknown):
                part.may -= {"new"}

    def _own(self, function: FunctionType | Closure, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """A call with no fork that only works out settings is remembered, since every path would make it again."""
        if isinstance(function, Closure):
            return self._interpret(function, arguments, keywords)
        given = [function, arguments, keywords, bool(self.catching), self.is_blurred]
        key = fingerprint(given, {}) if len(self.stack) == 1 else None
        if key in self.paths.results:
            result, calls = self.paths.results[key]
            self.calls += calls
            return self.copy(result)
        before, calls = (self.paths.answers, self.asked, key), self.calls
        result = self._read(function, arguments, keywords)
        is_object = isinstance(result, Record) and result.kind is not dict and not result.rest and result.origin is None
        is_flat = key and is_object and all(map(is_constant, result.fields.values()))
        is_pure = is_flat and before == (self.paths.answers, self.asked, fingerprint(given, {}))
        if is_pure and result not in reachable(given, set()):
            self.paths.results[key] = (self.copy(result), self.calls - calls)
        return result

    def _read(self, function: FunctionType, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """A function that cannot be interpreted, or that has too many paths, is given up for good."""
        definition, code = definition_of(function.__code__), function.__code__
        place = f"{shown(code.co_filename)}:{code.co_firstlineno}: Moot cannot read {function.__name__}"
        if definition is None or definition in self.reading.unread or self.stack.count(definition) > 2:
            return self.unread(function, self.reading.unread.get(definition or self.node, place), [arguments, keywords])
        names = code.co_varnames[: code.co_argcount]
        defaults = dict(zip(names[::-1], (function.__defaults__ or ())[::-1], strict=False))
        defaults = {name: self.lifted(x) for name, x in (defaults | (function.__kwdefaults__ or {})).items()}
        outer, call, forks = self.stack, (definition, self.paths.answers, self.calls), len(self.paths.found)
        self.stack += (definition,)
        try:
            return self._interpret(Closure(definition, Frame({}, function), defaults), arguments, keywords)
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

    def _interpret(self, function: Closure, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        node, spec = function.node, function.node.args
        positional = [x.arg for x in (*spec.posonlyargs, *spec.args)]
        named = positional + [x.arg for x in spec.kwonlyargs]
        names = function.defaults | {key: x for key, x in keywords.items() if key in named}
        names |= zip(positional, arguments, strict=False)
        if (arguments[len(positional) :] and not spec.vararg) or (keywords.keys() - named and not spec.kwarg):
            raise Unreadable
        if function.frame.function.__code__.co_filename != stand_ins.__file__:
            self.havoc([x for x in names.values() if isinstance(x, Bag) and x.is_lazy], self.doubt())
        if "**" in keywords or any(isinstance(x, Spread) for x in names.values()) or not names.keys() >= set(named):
            raise Unreadable
        if spec.vararg:
            names[spec.vararg.arg] = Bag(arguments[len(positional) :], tuple)
        if spec.kwarg:
            names[spec.kwarg.arg] = Record({key: x for key, x in keywords.items() if key not in named})
        body: Any = [ast.copy_location(ast.Return(node.body), node)] if isinstance(node, ast.Lambda) else node.body
        return self.enter(node, body, Frame(names, function.frame.function, function.frame))

    def unread(self, code: Any, doubt: str, given: Any) -> Unknown:
        """Code that was not read may do all that it could with what it is given, and with what it names."""
        scans = [self.scanned(x) for x in (code, *leaves(given))]
        self.loosen(given, doubt)
        may = frozenset({"swallow"}).union(*(scan.may for scan in scans))
        self._unsettle(scans, doubt)
        self.risk()
        if "run" in may and self.choose():
            raise Spins(doubt)
        return Unknown(doubt, may)

    def _unsettle(self, scans: list[Scan], doubt: str) -> None:
        stored = {name for scan in scans for name in scan.attributes}
        for scan in scans:
            for real, name in (*scan.changes, *product(scan.objects, stored)):
                self.changes(real, name, doubt)

    def lend(self, given: Any) -> None:
        """A library may run the app's code that these hold, and so change the real objects which that code names."""
        for real in (x for x in leaves(given) if id(x) not in self.reading.lent):
            self.reading.lent[id(real)] = real
            doubt = self.doubt("a library may run the app's code here, and Moot does not follow what that changes")
            self._unsettle([self.scanned(x) for x in carried(real, self.reading.package)], doubt)

    def scanned(self, code: Any) -> Scan:
        if id(code) not in self.reading.scans:
            things = list(mentioned(code, self.reading.package, {}))
            own = [x for x in things if self.is_own_function(x)]
            changes = [(x, None) for x in things if isinstance(x, dict | list | set)]
            self.reading.scans[id(code)] = Scan(
                may=self.may_do(things),
                changes=[*changes, *(x for function in own for x in names_stored(function))],
                objects=[x for x in things if self.is_own(x) or self.can_change(x)],
                attributes={x for function in own for x in attributes_stored(function)},
            )
            self.reading.kept.append(code)
        return self.reading.scans[id(code)]

    def outside(self, callee: Any, name: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """A library's function, or a method of something unknown. It may call the functions that it is given."""
        given = [*arguments, *keywords.values()]
        module = "" if isinstance(callee, HEAP) else module_of(callee)
        terms = [self.term(x) for x in given if not is_constant(x)]
        only_reads = _KEEP_THEIR_ARGUMENTS.match(module) or _ONLY_READ.fullmatch(name)
        things = given if only_reads else [*reachable(given, set()), *leaves(given)]
        callbacks = [x for x in things if isinstance(x, Closure | Bound) or (inspect.isroutine(x) and self.is_own(x))]
        objects = [x for x in things if isinstance(x, Record) and x.kind is not dict] + leaves(given)
        if name in ("exec", "eval", "globals", "vars", "locals", "super"):
            raise Unreadable
        may = frozenset().union(*(self._called_back(x, given) for x in callbacks))
        may |= {"change"} if callbacks else set()
        if not only_reads:
            self.havoc([x for x in given if not isinstance(x, Bound)], self.doubt())
        if not _ONLY_READ.fullmatch(name):
            self.lend([callee, given])
        self.risk()
        if isinstance(callee, Unknown):
            return Unknown(callee.doubt, callee.may & {"run", "change"} | may)
        if isinstance(callee, Sym) or module.partition(".")[0] in sys.stdlib_module_names.difference(_FREE):
            result = self.thawed(applied(blind, *terms, *[self.term(callee)] * isinstance(callee, Sym)))
            if isinstance(result, Unknown):
                result.doubt = "" if name in ("input", "open", "suppress") else result.doubt and self.doubt()
                result.may = may | ({"data"} if module == "json" else {"suppress"} if callee is suppress else set())
            return result
        is_known = _KEEP_THEIR_ARGUMENTS.match(module) or module.partition(".")[0] in _FREE
        is_foreign = inspect.isroutine(callee) and not is_known
        doubt = self.doubt() if callbacks or (objects and not only_reads) else ""
        may |= set() if is_known else {"swallow"}
        return Unknown(doubt, may | {"jump"} if is_foreign else may)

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
            value = Unknown() if _SECRET.search(arguments[0]) else os.environ.get(arguments[0], default)
            return self.lifted(None, holder, arguments[0]) or value
        if holder is os.environ and name in ("update", "pop", "setdefault", "clear"):
            self.changes(holder)
        known = self.natively(getattr(holder, name), arguments, keywords) if isinstance(holder, str) else ABSENT
        if isinstance(holder, Sym | Record | Bag):
            known = self.of_a_container(holder, name, arguments, keywords)
        if known is not ABSENT:
            return known
        if isinstance(holder, Unknown):
            if name == "get":
                return self.get(holder, *arguments[:2] or [""])
            if name not in vars(str) and not _ONLY_READ.fullmatch(name):
                self.havoc(holder, holder.doubt)
            return self.outside(holder, name, arguments, keywords)
        found = self.attribute(holder, name)
        function = found.function if isinstance(found, Bound) else found
        is_field = isinstance(holder, Record) and name in holder.fields
        is_real = not isinstance(function, (*HEAP, str))
        is_known = is_real and (self.is_own(inspect.unwrap(function)) or inspect.isclass(holder))
        if is_field or is_known or isinstance(holder, ModuleType) or isinstance(function, Closure):
            return self.call(found, arguments, keywords)
        if isinstance(holder, HEAP) or module_of(holder).partition(".")[0] in ("builtins", "collections", "itertools"):
            if not is_constant(holder) and name not in ("count", "index", "model_dump_json"):
                self.havoc(holder, self.doubt())
            given = [*arguments, *[holder] * isinstance(holder, Bag | Record)]
            return self.outside(holder if isinstance(holder, Sym) else len, name, given, keywords)
        callee = function if self.is_own(holder) and function is not ABSENT else holder
        return self.outside(callee, name, arguments, keywords)
