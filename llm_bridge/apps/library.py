"""The parts of Python's own library that Moot knows: builtins, containers' methods, dataclasses and Pydantic."""

from __future__ import annotations

import ast
import copy
import dataclasses
import inspect
import operator as op
import os
import typing
from enum import Enum
from functools import partial
from types import FunctionType
from typing import Any

from . import stand_ins
from .heap import HEAP, Bag, Bound, Closure, Record, Spread, Sym, Unknown
from .hints import bare, is_list, kind_of
from .machine import Raised, Unreadable
from .source import definition_of, module_of
from .terms import ABSENT, Span, Vague, applied, blind, instance, is_constant
from .validation import Validation

_PLAIN = (len, int, float, str, abs, round, min, max)


class Library(Validation):
    def known(self, function: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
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
        if function in (list, tuple, set, frozenset, reversed) and len(values) < 2:
            bag = Bag([], set if function in (set, frozenset) else tuple if function is tuple else list, self.depth)
            self.extend(bag, self.items(values[0])[:: -1 if function is reversed else 1] if values else [])
            return dataclasses.replace(bag, is_lazy=function is reversed)
        if function is type and len(values) == 1 and not isinstance(values[0], Sym | Unknown | Bound | Closure):
            return kind_of(values[0])
        if function is bool:
            return bool(values) and self.truth(values[0])
        if function is isinstance:
            return self._is_a(values[0], tuple(values[1].items) if isinstance(values[1], Bag) else (values[1],))
        if function in (getattr, hasattr, setattr) and isinstance(values[1], str):
            if function is setattr:
                return self.store(*values)
            if isinstance(values[0], Unknown | Sym):
                unsure = applied(blind, self.term(values[0]))
                if function is hasattr:
                    return self.holds(unsure)
                return self.get(*values) if kind_of(values[0]) else self.thawed(unsure)
            try:
                found = self.attribute(values[0], values[1])
            except Raised:
                raise Unreadable from None
            return found is not ABSENT if function is hasattr else values[2] if found is ABSENT else found
        if function is next and isinstance(getattr(self.node, "args", [0])[0], ast.GeneratorExp):
            if self.truth(values[0]):
                return self.item(values[0], 0)
            if len(values) < 2:
                raise Raised(StopIteration)
            return values[1]
        if function in (enumerate, zip) and all(isinstance(x, Bag) and x.is_exact for x in values):
            return Bag([Bag(list(row), tuple) for row in function(*(x.items for x in values))], is_lazy=True)
        if function in (range, enumerate, zip) and not all(map(is_constant, values)):
            size = self.term(values[0]) if function is range else applied(len, self.term(values[0]))
            doubt = blind(*map(self.term, values)).doubt
            size = size if len(values) == 1 or function is enumerate else Span(doubt=doubt)
            self.havoc([x for x in values if isinstance(x, Bag)], self.doubt())
            return Bag([Spread(size, [Unknown(doubt and self.doubt())])], is_lazy=function is not range)
        if function in _PLAIN and values and (function in (len, str) or not any(isinstance(x, Bag) for x in values)):
            return self.apply(function, *values)
        is_fresh = function == dict.fromkeys and all(map(is_constant, values[1:]))
        if is_fresh or function in (range, sorted, min, max) or module_of(function) == "math":
            return self.natively(function, values)
        return ABSENT

    def natively(self, function: Any, values: list[Any], keywords: dict[str, Any] | None = None) -> Any:
        """One of Python's pure functions, run on constants and on lists of them."""
        if getattr(function, "__name__", "") in ("join", "fromkeys"):  # A real set would give them its hashes' order.
            values = [Bag(x.items) if isinstance(x, Bag) else x for x in values]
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
            if is_list(value.hint) and kinds == (dict,):
                return False
            kind = bare(value.hint)
            kind = dict if typing.is_typeddict(kind) else list if getattr(kind, "__name__", "") == "Sequence" else kind
            kind = kind if isinstance(kind, type) and kind is not Any else None
            return self.holds(applied(instance, self.term(value), kinds, kind))
        return issubclass(kind_of(value), kinds)

    def construct(self, kind: type, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        if issubclass(kind, Enum) and (made := self.natively(kind, arguments)) is not ABSENT:
            return made
        if typing.is_typeddict(kind) or hasattr(kind, "__total__"):
            return self.call(dict, arguments, keywords)
        if not (self.is_own(kind) or module_of(kind) == "langgraph.types") or issubclass(kind, Enum | BaseException):
            return ABSENT
        if self.is_own(kind.__new__) or self.is_own(type(kind).__call__):
            raise Unreadable
        record, start = Record({}, kind), inspect.getattr_static(kind, "__init__")
        if hasattr(kind, "model_fields") and start.__qualname__.startswith(("BaseModel.", "BaseSettings.")):
            self.risk(is_guess=not any(isinstance(x, Unknown) for x in keywords.values()))
            return self.instance(kind, _record(keywords))
        if dataclasses.is_dataclass(kind) and getattr(start, "__code__", None) and not definition_of(start.__code__):
            names = [x.name for x in dataclasses.fields(kind) if x.init and not x.kw_only]
            if "**" in keywords:
                self.risk(is_guess=not isinstance(keywords["**"], Unknown))
            return self.instance(kind, _record(dict(zip(names, arguments, strict=False)) | keywords))
        if not all(self.is_own(base) or base.__name__ in ("object", "ABC", "Generic") for base in kind.__mro__):
            return ABSENT
        if isinstance(start, FunctionType):
            self.call(start, [record, *arguments], keywords)
        return record

    def of_a_container(
        self, holder: Sym | Record | Bag, name: str, arguments: list[Any], keywords: dict[str, Any]
    ) -> Any:
        kind = bare(holder.hint) if isinstance(holder, Sym) else holder.kind
        if self.is_own_function(getattr(kind, name, None)):
            return ABSENT
        match name, arguments:
            case "copy" | "model_copy", []:
                made = self.copy(holder, deep=bool(keywords.get("deep")))
                return self.merge(self.changeable(made, Record), keywords["update"]) if keywords.get("update") else made
            case "model_dump" | "dict", [] if isinstance(holder, Record) and not keywords and _is_dumped_whole(kind):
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
                    self.merge(self.changeable(holder, Record, more), more)
                return None
            case "setdefault" | "pop", [str(), *_]:
                return self.call(getattr(stand_ins, name), [holder, *arguments])
            case "keys", []:
                return Bag(self.items(holder), is_lazy=True)
            case "items" | "values", []:
                keys = self.items(holder)
                if not isinstance(holder, Record) or not Bag(keys).is_exact:
                    self.havoc(holder, self.doubt())
                    return Bag(keys, is_lazy=True)
                pairs = [Bag([key, holder.fields[key]], tuple) for key in keys]
                return Bag(pairs if name == "items" else [x.items[1] for x in pairs], is_lazy=True)
            case _ if isinstance(holder, Sym) and name in vars(str) and not keywords and name not in ("count", "index"):
                return self.apply(getattr(str, name), holder, *arguments)
        return ABSENT


def _is_dumped_whole(kind: Any) -> bool:
    hooks = kind.__pydantic_decorators__
    has_hooks = hooks.field_serializers or hooks.model_serializers
    return not has_hooks and not any(x.exclude for x in kind.model_fields.values())


def _record(keywords: dict[str, Any]) -> Record:
    return Record({key: x for key, x in keywords.items() if key != "**"}, rest=keywords.get("**"))
