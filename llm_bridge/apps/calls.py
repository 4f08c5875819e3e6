"""Calls. The app's own functions are interpreted, a few of Python's are known, and the rest are outside."""

from __future__ import annotations

import ast
import asyncio
import copy
import dataclasses
import inspect
import logging
import operator as op
import os
import re
import sys
import typing
from contextlib import suppress
from enum import Enum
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
from .interpreter import Interpreter, Spins
from .objects import GivenUp, Raised, Unreadable, bare, hints_of
from .source import Definition, definition_of, mentioned, module_of, names_stored, shown, stores_attributes
from .terms import ABSENT, Span, Vague, applied, blind, instance, is_constant

_FEW_FORKS, _MOST_FORKS = 4, 1000
_PLAIN = (len, int, float, str, abs, round, min, max)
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


class Calls(Interpreter):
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
        if inspect.isclass(function) and (made := self._construct(function, arguments, keywords)) is not ABSENT:
            return made
        if isinstance(function, Record) or (not inspect.isclass(function) and self.is_own(type(function))):
            return self.method(function, "__call__", arguments, keywords)
        if self.is_own(inner := inspect.getattr_static(function, "__wrapped__", len)):
            return self.call(inner, arguments, keywords)
        if (
            not any(isinstance(x, Spread) for x in arguments)
            and (known := self._known(function, arguments, keywords)) is not ABSENT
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
            is_helper = outer and definition not in self.reading.wanted and code.co_filename != stand_ins.__file__
            if self.paths.spent[call] > (_FEW_FORKS if is_helper else _MOST_FORKS) and not isinstance(
                sys.exception(), GivenUp
            ):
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
        body = [ast.copy_location(ast.Return(node.body), node)] if isinstance(node, ast.Lambda) else node.body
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
        held = [self._named(x.id, function.frame) for x in parts if isinstance(x, ast.Name)]
        return self.unread(None, self.doubt(), [given, held]).may

    def _known(self, function: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """What one of Python's own functions gives, or `ABSENT` if it is not known in this use."""
        values = [self.now(x) for x in arguments]
        if function in (op.add, op.or_, op.sub):
            return self.operate(function, *values)
        if function in (copy.copy, copy.deepcopy):
            return self.copy(values[0], deep=function is copy.deepcopy)
        if function is dataclasses.replace:
            return self.merge(self.copy(values[0]), Record(keywords))
        if function is dataclasses.fields:
            return Bag(list(dataclasses.fields(getattr(values[0], "kind", values[0]))))
        if function is partial:
            return Bound(values[0], values[1:], keywords)
        if function is dict:
            return self.merge(self.merge(Record({}), values[0] if values else Record({})), _record(keywords))
        if function is os.getenv:
            return self.method(os.environ, "get", values, keywords)
        if keywords:
            return ABSENT
        if function in (list, tuple, set, frozenset, iter, reversed) and len(values) < 2:
            bag = Bag([], set if function in (set, frozenset) else tuple if function is tuple else list, self.depth)
            self.extend(bag, self.items(values[0])[:: -1 if function is reversed else 1] if values else [])
            return ABSENT if function is iter else bag
        if function is bool:
            return bool(values) and self.truth(values[0])
        if function is isinstance:
            return self._is_a(values[0], tuple(values[1].items) if isinstance(values[1], Bag) else (values[1],))
        if function in (getattr, hasattr, setattr) and isinstance(values[1], str):
            if function is setattr:
                return self.store(*values)
            if isinstance(values[0], Unknown | Sym):
                return self.holds(applied(blind, self.term(values[0]))) if function is hasattr else self.get(*values)
            found = self.attribute(values[0], values[1])
            return found is not ABSENT if function is hasattr else values[2] if found is ABSENT else found
        if (
            function is next
            and isinstance(values[0], Bag | Unknown)
            and isinstance(getattr(self.node, "args", [0])[0], ast.GeneratorExp)
        ):
            return self.item(values[0], 0) if len(values) < 2 or self.truth(values[0]) else values[1]
        if function in (enumerate, zip) and all(isinstance(x, Bag) and x.is_exact for x in values):
            return Bag([Bag(list(row), tuple) for row in function(*(x.items for x in values))])
        if function in (range, enumerate, zip) and not all(map(is_constant, values)):
            size = self.term(values[0]) if function is range else applied(len, self.term(values[0]))
            size = (
                size if len(values) == 1 or function is enumerate else Span(doubt=blind(*map(self.term, values)).doubt)
            )
            self.havoc([x for x in values if isinstance(x, Bag)], self.doubt())
            return Bag([Spread(size, [Unknown(blind(*map(self.term, values)).doubt and self.doubt())])])
        if function in _PLAIN and values and (function in (len, str) or not any(isinstance(x, Bag) for x in values)):
            return self.apply(function, *values)
        if function in (range, sorted, min, max, dict.fromkeys) or module_of(function) == "math":
            return self._natively(function, values)
        return ABSENT

    def _natively(self, function: Any, values: list[Any], keywords: dict[str, Any] | None = None) -> Any:
        """One of Python's pure functions, run on constants and on lists of them."""
        real = [x.kind(x.items) if isinstance(x, Bag) and all(map(is_constant, x.items)) else x for x in values]
        if any(isinstance(x, HEAP) for x in (*real, *(keywords or {}).values())):
            return ABSENT
        try:
            result = function(*real, **keywords or {})
        except Exception as error:
            raise Raised(type(error)) from None
        return self.made(list(result[:1000]) if isinstance(result, range) else result)

    def _is_a(self, value: Any, kinds: tuple[Any, ...]) -> bool:
        if isinstance(value, Unknown) or any(isinstance(kind, HEAP) for kind in kinds):
            return self.holds(Vague(getattr(value, "doubt", self.doubt())))
        if isinstance(value, Sym):
            kind = bare(value.hint)
            kind = dict if typing.is_typeddict(kind) else list if getattr(kind, "__name__", "") == "Sequence" else kind
            return self.holds(
                applied(instance, self.term(value), kinds, kind if isinstance(kind, type) and kind is not Any else None)
            )
        return issubclass(value.kind if isinstance(value, Record | Bag) else type(value), kinds)

    def _construct(self, kind: type, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        if issubclass(kind, Enum) and (made := self._natively(kind, arguments)) is not ABSENT:
            return made
        if typing.is_typeddict(kind) or hasattr(kind, "__total__"):
            return self.call(dict, arguments, keywords)
        if not (self.is_own(kind) or module_of(kind) == "langgraph.types") or issubclass(kind, Enum | BaseException):
            return ABSENT
        record, start = Record({}, kind), inspect.getattr_static(kind, "__init__")
        if hasattr(kind, "model_fields") and start.__qualname__.startswith(("BaseModel.", "BaseSettings.")):
            return self.instance(kind, _record(keywords))
        if dataclasses.is_dataclass(kind) and getattr(start, "__code__", None) and not definition_of(start.__code__):
            names = [x.name for x in dataclasses.fields(kind) if x.init and not x.kw_only]
            return self.instance(kind, _record(dict(zip(names, arguments, strict=False)) | keywords))
        if not all(self.is_own(base) or base.__name__ in ("object", "ABC", "Generic") for base in kind.__mro__):
            return ABSENT
        if isinstance(start, FunctionType):
            self.call(start, [record, *arguments], keywords)
        return record

    def instance(self, kind: Any, given: Record) -> Record:
        """An object of a dataclass or a Pydantic model. Pydantic copies a list or a dict, and may validate anything."""
        record = Record({}, kind)
        is_model = hasattr(kind, "model_fields")
        for name, spec in (kind.model_fields if is_model else {x.name: x for x in dataclasses.fields(kind)}).items():
            value = self.field(given, getattr(spec, "alias", None) or name)
            if value is ABSENT and hasattr(kind, "settings_customise_sources"):
                value = os.environ.get(f"{kind.model_config['env_prefix']}{name}".upper(), ABSENT)
            wanted = bare(hints_of(kind).get(name))
            if is_model and isinstance(value, str) and wanted not in (str, None, typing.Literal, Any):
                value = (
                    self.call(wanted, [value]) if wanted is not bool else value.lower() in ("1", "true", "yes", "on")
                )
            if is_model and (wanted in (list, dict, set) or hasattr(wanted, "__total__")):
                value = self.copy(value)
            if callable(spec.default_factory) and not isinstance(spec.default_factory, Enum):
                value = self.or_else(value, self.call(spec.default_factory, []))
            elif type(spec.default).__name__ not in ("_MISSING_TYPE", "PydanticUndefinedType"):
                value = self.or_else(value, self.copy(self.lifted(spec.default), deep=True))
            elif not self.has(value):
                value = self.missing(given, name)
            record.fields[name] = value
        checks = getattr(kind, "__pydantic_decorators__", None)
        for check in [*checks.field_validators.values(), *checks.validators.values()] if checks else ():
            for name in record.fields.keys() if "*" in check.info.fields else check.info.fields:
                record.fields[name] = Unknown(self.doubt(f"Moot does not read the validator {check.cls_var_name}"))
        if checks and (checks.model_validators or checks.root_validators):
            self.havoc(record, self.doubt(f"Moot does not read the validators of {kind.__name__}"))
        for name in ("__post_init__", "model_post_init"):
            if isinstance(hook := getattr(kind, name, None), FunctionType) and self.is_own(hook):
                self.call(hook, [record, *[None] * is_model])
        return record

    def method(self, holder: Any, name: str, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        holder = self.now(holder)
        if holder is os.environ and name in ("get", "__getitem__") and isinstance(arguments[0], str):
            default = arguments[1] if arguments[1:] else keywords.get("default", None if name == "get" else Unknown())
            return Unknown() if _SECRET.search(arguments[0]) else os.environ.get(arguments[0], default)
        if (
            isinstance(holder, Sym | Record | Bag)
            and (known := self._of_a_container(holder, name, arguments, keywords)) is not ABSENT
        ):
            return known
        if (
            isinstance(holder, str)
            and (known := self._natively(getattr(holder, name), arguments, keywords)) is not ABSENT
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

    def _of_a_container(
        self, holder: Sym | Record | Bag, name: str, arguments: list[Any], keywords: dict[str, Any]
    ) -> Any:
        kind = bare(holder.hint) if isinstance(holder, Sym) else holder.kind
        if isinstance(own := getattr(kind, name, None), FunctionType) and self.is_own(own):
            return ABSENT
        match name, arguments:
            case "copy" | "model_copy", []:
                made = self.copy(holder, deep=bool(keywords.get("deep")))
                return self.merge(self.changeable(made, Record), keywords["update"]) if keywords.get("update") else made
            case "model_dump" | "dict", [] if isinstance(holder, Record) and not keywords:
                return Record(self.copy(holder, deep=True).fields, rest=holder.rest)
            case "append" | "add", [element] if name == "append" or (kind is set and isinstance(holder, Bag)):
                return self.extend(holder, [element])
            case "extend", [more]:
                return self.extend(holder, list(self.items(more)))
            case _ if isinstance(holder, Bag) or kind is set:
                return ABSENT
            case "get", [_] | [_, _]:
                return self.get(holder, *arguments)
            case "update", [] | [_]:
                for more in (*arguments, _record(keywords)):
                    self.merge(self.changeable(holder, Record), more)
                return None
            case "setdefault" | "pop", [str(), *_]:
                return self.call(getattr(stand_ins, name), [holder, *arguments])
            case "keys", []:
                return Bag(self.items(holder))
            case "items" | "values", []:
                pairs = list(self.pairs(holder))
                return Bag(pairs if name == "items" else [x if isinstance(x, Spread) else x.items[1] for x in pairs])
            case _ if isinstance(holder, Sym) and name in vars(str) and not keywords and name not in ("count", "index"):
                return self.apply(getattr(str, name), holder, *arguments)
        return ABSENT


def _record(keywords: dict[str, Any]) -> Record:
    return Record({key: x for key, x in keywords.items() if key != "**"}, rest=keywords.get("**"))
