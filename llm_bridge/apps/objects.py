"""Python's operations on the heap's values: tests, items, arithmetic, iteration and changes in place."""

from __future__ import annotations

import operator as op
from collections.abc import Callable
from dataclasses import replace
from types import ModuleType
from typing import Any

from .heap import HEAP, Bag, Bound, Record, Spread, Sym, Unknown, fingerprint, frozen, is_changed
from .hints import class_of, fields_of, is_empty, is_mapping, is_scalar, is_sequence, kind_of, members_of, options_of
from .machine import Machine, Raised, Unreadable
from .source import module_of
from .terms import (
    ABSENT,
    Span,
    Vague,
    applied,
    at,
    blind,
    either,
    is_constant,
    is_of,
    parts_of,
    sliced,
    touched,
    variables,
)

_MOST_MEMBERS = 12


class Objects(Machine):
    def compare(self, function: Callable[..., Any], left: Any, right: Any) -> bool:
        left, right = self.now(left), self.now(right)
        if function is op.contains:
            return self._contains(left, right)
        if function in (op.eq, op.is_):
            for one, other in ((left, right), (right, left)):
                self.refuse_own(one, function)
                if isinstance(one, Unknown) and (other is None or (function is op.eq and type(other) is str)):
                    return self.answer(one, op.eq, other)
                if is_constant(other) and not is_constant(one) and not isinstance(one, Sym | Unknown):
                    return other is not None and function is op.eq and self.holds(Vague(self.doubt()))
            if function is op.is_ and not isinstance(left, HEAP) and not isinstance(right, HEAP):
                return left is right
        return self.truth(self.apply(function, left, right))

    def _contains(self, holder: Any, key: Any) -> bool:
        if isinstance(holder, Bag) and holder.is_exact:
            return any(self.compare(op.eq, key, item) for item in holder.items)
        if isinstance(holder, Record) and is_constant(key):
            return self.has(self.field(holder, key))
        if isinstance(holder, Record) and not holder.rest:
            return any(self.compare(op.eq, key, name) and self.has(x) for name, x in holder.fields.items())
        if isinstance(holder, Sym) and is_constant(key) and is_mapping(holder.hint):
            return self.has(self.field(holder, key))
        return self.truth(self.apply(op.contains, holder, key))

    def field(self, holder: Any, key: Any) -> Any:
        """A key or an attribute, which may be absent."""
        match holder := self.now(holder):
            case Record():
                return holder.fields[key] if key in holder.fields else self.field(holder.rest, key)
            case Sym():
                self.use(holder)
                if is_scalar(holder.hint):
                    self.changes(str, "parts")
                child = Sym(at(holder.term, key), True, fields_of(holder.hint).get(key))
                return holder.children.setdefault(key, child)
            case Unknown():
                is_there = key in fields_of(holder.hint)
                return self._part(holder, key) if is_there else Sym(Vague(holder.doubt, gap=True), True)
        return ABSENT

    def _part(self, whole: Unknown, key: Any) -> Any:
        """A model's reply is plain data, so the same part of it is the same value. It keeps to its schema."""
        if options := options_of(whole.hint, key):
            return next((option for option in options[:-1] if self.answer(whole, key, option)), options[-1])
        part = Unknown(whole.doubt, whole.may & {"run", "data"})
        is_fixed = all(map(is_constant, key if isinstance(key, tuple) else [key])) and not self.is_blurred
        if "data" in whole.may and is_fixed:
            return whole.parts.setdefault(key, replace(part, name=(*whole.name, key)))
        return part

    def get(self, holder: Any, key: Any, default: Any = None) -> Any:
        if isinstance(holder, Unknown) and not holder.hint:
            self.risk()
            if not is_empty(default) and self.choose():
                return default
            self.havoc(default, self.doubt())
            return self._part(holder, ("get", self.term(key), self.term(default)))
        if not is_constant(key := self.now(key)):
            return self._at_some_key(holder, key, default)
        return self.or_else(self.field(holder, key), default)

    def or_else(self, value: Any, default: Any) -> Any:
        """It forks only if it must, since a prompt may be made of many such values."""
        is_lazy = isinstance(value, Sym) and value.optional and variables(value.term) and not is_changed(value)
        if is_lazy and is_empty(default) and default is not ABSENT:
            term = applied(either, value.term, frozen(default))
            return Sym(term, False, value.hint, value.children, source=value, default=default)
        return self.there(value) if self.has(value) else default

    def there(self, value: Any) -> Any:
        return Unknown(value.term.doubt) if isinstance(value, Sym) and isinstance(value.term, Vague) else value

    def _at_some_key(self, holder: Any, key: Any, default: Any) -> Any:
        if isinstance(holder, Record) and not holder.rest:
            names = [name for name in holder.fields if self.compare(op.eq, key, name)][:1]
            return self.or_else(holder.fields[names[0]], default) if names else default
        self.havoc(holder, self.doubt())
        return Unknown(self.doubt())

    def item(self, holder: Any, key: Any) -> Any:
        holder, key = self.now(holder), self.now(key)
        if isinstance(key, slice):
            return self._slice(holder, key)
        if isinstance(holder, Unknown):
            self.risk()
            return self._part(holder, self.term(key))
        if is_sequence(holder) or (isinstance(holder, Sym) and type(key) is int and not is_mapping(holder.hint)):
            return self._element(self.items(holder), key)
        if isinstance(holder, Sym) or (isinstance(holder, Record) and holder.kind is dict):
            value = self.field(holder, key) if is_constant(key) else self._at_some_key(holder, key, ABSENT)
            return self.there(value) if self.has(value) else self.missing(holder, key)
        if isinstance(holder, str):
            return self.apply(op.getitem, holder, key)
        return self.method(holder, "__getitem__", [key], {})

    def missing(self, holder: Any, key: Any) -> Unknown:
        """A setting that has no default comes from the caller."""
        if not self.is_settings(holder):
            raise Raised(KeyError)
        return Unknown(self.doubt(f"the setting {key} has no default; give it with --config"))

    def _element(self, items: list[Any], index: Any) -> Any:
        if type(index) is int:
            before = items[: index + 1] if index >= 0 else items[index:]
            if not any(isinstance(item, Spread) for item in before):
                if not -len(items) <= index < len(items):
                    raise Raised(IndexError)
                return items[index]
        elif Bag(items).is_exact and isinstance(index, Sym):
            for n in range(-len(items), len(items)):
                if self.compare(op.eq, index, n):
                    return items[n]
            raise Raised(IndexError)
        self.risk()
        return self.any_of(members_of(items))

    def _slice(self, holder: Any, part: slice) -> Any:
        is_plain = all(x is None or type(x) is int for x in (part.start, part.stop, part.step))
        if is_plain and isinstance(holder, str):
            return holder[part]
        if is_plain and isinstance(holder, Bag) and holder.is_exact:
            return Bag(holder.items[part], holder.kind, self.depth)
        is_plain = is_plain and part.step is None
        whole = applied(sliced, frozen(holder), part.start, part.stop) if is_plain else applied(blind, frozen(holder))
        if not is_sequence(holder):
            return self.thawed(whole)
        items = self.items(holder)
        source = items[0].source if len(items) == 1 and isinstance(items[0], Spread) else None
        return Bag([Spread(applied(len, whole), self.summary(items), source)], list, self.depth)

    def items(self, value: Any) -> list[Any]:
        """What iterating over a value gives, with a `Spread` for each stretch that is not known exactly."""
        match value := self.now(value):
            case Bag():
                return value.items
            case str():
                return list(value)
            case Record(rest=None) if value.kind is dict and type(frozen(value).whole.size) is int:
                return [key for key, x in value.fields.items() if x is not ABSENT]
            case None | int() | float():
                raise Raised(TypeError)
            case Sym():
                self.use(value)
                path = [*variables(value.term), ("messages",)][0]
                doubt = "" if "messages" in str(path[-1]) else self.doubt("Moot knows only the length of this list")
                return [Spread(applied(len, value.term), [Unknown(doubt)], value.term)]
            case Unknown():
                self.risk()
                size = Span(int(value.facts.get((bool, None), False) and not self.is_blurred), doubt=value.doubt)
                return [Spread(size, [Unknown(value.doubt, value.may - {"new"})])]
        return [Spread(Span(doubt=self.doubt()), [Unknown(self.doubt())])]

    def summary(self, items: list[Any]) -> list[Any]:
        """The members of a `Spread`. One object stands for many there, so nothing that can change may be one."""
        members = {}
        for x in members_of(items):
            x = self.now(x)
            if isinstance(x, Sym) or (isinstance(x, Record | Bag) and module_of(x.kind) != "langgraph.types"):
                self.havoc(x, self.doubt())
                x = Unknown(self.doubt())
            x = replace(x, facts={}, parts={}) if isinstance(x, Unknown) else x
            members[fingerprint(x, {})] = x
        if len(members) > _MOST_MEMBERS:
            self.havoc([*members.values()], self.doubt())
            return [Unknown(self.doubt(), frozenset({"jump", "run", "remove"}))]
        ranks = self.reading.ranks
        return [members[key] for key in sorted(members, key=lambda key: ranks.setdefault(key, len(ranks)))]

    def extend(self, holder: Any, items: list[Any]) -> None:
        """A list that grows in a loop of unknown length keeps only what its last elements are like."""
        bag = self.changeable(holder, Bag, items)
        if bag.kind is set and not (bag.is_exact and all(map(is_constant, bag.items + items))):
            bag.items = [Spread(Span(doubt=self.doubt()), self.summary(bag.items + items))]
        elif bag.depth < self.depth and items:
            last = bag.items[-1:] and bag.items[-1]
            is_open = isinstance(last, Spread) and isinstance(last.size, Span) and last.members
            tail = [bag.items.pop()] if is_open else []
            first = Span(sum(not isinstance(item, Spread) for item in items))
            size = Span(tail[0].size.low, doubt=tail[0].size.doubt) if tail else first
            bag.items.append(Spread(size, self.summary(tail + items)))
        else:
            bag.items = list(dict.fromkeys(bag.items + items)) if bag.kind is set else bag.items + items

    def changeable(self, value: Any, kind: Any, added: Any = None) -> Any:
        """A change to what unread code may still hold can be undone at any time, so it is made to a spare."""
        self.alter(value := self.now(value, to_change=True))
        if isinstance(value, Sym) and not is_scalar(value.hint):
            old = replace(value)
            value.became = Bag(self.items(old)) if kind is Bag else Record({}, class_of(value.hint) or dict, old)
            value.became.loose = next((x.arguments[1].doubt for x in parts_of(old.term) if is_of(x, touched)), "")
            value = value.became
        if not isinstance(value, kind):
            raise Unreadable
        self.has_risked = False
        self.changes(value.origin)
        if value.loose:
            self.havoc(added, value.loose)
            return self.copy(value)
        return value

    def store(self, holder: Any, key: Any, value: Any) -> None:
        holder, key = self.now(holder, to_change=True), self.now(key)
        kind = kind_of(holder)
        setter = getattr(getattr(kind, str(key), None), "fset", None)
        if any(map(self.is_own, (setter, kind.__setattr__, getattr(kind, "__setitem__", None)))):
            raise Unreadable
        if getattr(kind, "model_config", {}).get("validate_assignment"):
            raise Unreadable
        if (isinstance(holder, Sym) and isinstance(key, str)) or (isinstance(holder, Record) and is_constant(key)):
            self.use(holder)
            record = self.changeable(holder, Record, value)
            record.fields[key], record.unset = value, [x for x in record.unset if x != key]
            return
        self.havoc([holder if isinstance(holder, HEAP) else None, value], self.doubt())
        if isinstance(holder, Unknown) and key != "name":
            holder.doubt, holder.may, holder.hint = self.doubt(), holder.may - {"new", "data"}, None
        elif not isinstance(holder, HEAP):
            self.changes(vars(holder) if isinstance(holder, ModuleType) else holder, key if is_constant(key) else None)

    def operate(self, function: Callable[..., Any], left: Any, right: Any) -> Any:
        left, right = self.now(left), self.now(right)
        sides = (left, right)
        if function is op.add and any(map(is_sequence, sides)):
            bag = Bag(list(self.items(left)), getattr(left, "kind", list), self.depth - self.is_blurred)
            self.extend(bag, self.items(right))
            return bag
        if function is op.or_ and any(isinstance(x, Record) or is_mapping(getattr(x, "hint", None)) for x in sides):
            return self.merge(self.merge(Record({}), left), right)
        if function is op.or_ and not any(is_constant(x) or isinstance(x, Sym | Bag) for x in sides):
            return Bound("|", [left, right])
        if self.is_blurred:
            if function is op.add and type(right) is int and right >= 0 and not isinstance(left, Unknown):
                more = Span(doubt=self.doubt("Moot does not follow a count in this loop"))
                term = frozen(left)
                added = term.arguments[1] if is_of(term, op.add) else term
                is_wide = isinstance(added, Span) and added.high == more.high
                return left if is_wide else self.apply(op.add, left, Sym(more))
            return Unknown(blind(*map(frozen, sides)).doubt)
        self.havoc([x for x in sides if function is op.mul and isinstance(x, Bag)], self.doubt())
        return self.apply(function, left, right)

    def merge(self, record: Record, other: Any) -> Record:
        """Gives the record the fields of another mapping too."""
        if isinstance(other := self.now(other), Unknown):
            self.risk()
        if isinstance(other, Bag) and other.is_exact:
            other = Record({self.item(pair, 0): self.item(pair, 1) for pair in other.items})
        if not isinstance(other, Sym | Unknown | Record) or not all(map(is_constant, getattr(other, "fields", ()))):
            self.havoc(other, self.doubt())
            other = Unknown(self.doubt())
        fields, rest = (other.fields, other.rest) if isinstance(other, Record) else ({}, self.copy(other))
        record.unset = [key for key in record.unset if key not in fields]
        for key in dict.fromkeys([*record.fields, *fields] if rest else fields):
            new, old = self.field(other, key), self.field(record, key)
            record.fields[key] = new if old is ABSENT else self.or_else(new, old)
        if rest and record.rest:
            self.havoc([rest, record.rest], self.doubt())
        record.rest = Unknown(self.doubt()) if rest and record.rest else rest or record.rest
        return record

    def copy(self, value: Any, *, deep: bool = False) -> Any:
        def part(x: Any) -> Any:
            return self.copy(x, deep=True) if deep else x

        match value := self.now(value):
            case Record():
                fields = {key: part(x) for key, x in value.fields.items()}
                return Record(fields, value.kind, part(value.rest), unset=value.unset)
            case Bag():
                return Bag([part(x) for x in value.items], value.kind, self.depth)
            case Sym():
                children = {key: part(x) for key, x in value.children.items()} if deep else value.children
                return Sym(value.term, value.optional, value.hint, children, shares=None if deep else value)
        return value
