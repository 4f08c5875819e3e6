"""What a variable holds while code is interpreted, if it is not a constant or one of the app's real objects."""

from __future__ import annotations

import ast
import operator as op
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from .terms import ABSENT, UNFOLLOWED, Many, Shape, Span, Term, Vague, applied, either, is_constant, many


@dataclass(eq=False)
class Unknown:
    """What came from outside. `facts` are the answers to the tests that this path has made of it.

    `may` has "jump" if it may be a Command or a Send, "run" if calling it may run a graph, "remove" if it may delete a
    message or be an Overwrite, "new" if it is a message that the state does not have yet, "data" if its `parts` stay as
    they are, "change" if invoking it may change its input, "suppress" if it catches errors, "swallow" if it may, and
    "other" if it is a runnable that is no model. `hint` is the Pydantic model it obeys.
    """

    doubt: str = ""
    may: frozenset[str] = frozenset()
    hint: Any = None
    facts: dict[Any, bool] = field(default_factory=dict)
    parts: dict[Any, Unknown] = field(default_factory=dict)
    name: tuple[Any, ...] = ()


@dataclass(eq=False)
class Sym:
    """A part of the old state, or something computed from it. Once it is changed in place, it `became` another thing.

    One that is `optional` may be absent. One from `get` is its `source` if that is there, and else its `default`.
    A shallow copy `shares` its parts with the original.
    """

    term: Term
    optional: bool = False
    hint: Any = None
    children: dict[Any, Sym] = field(default_factory=dict)
    became: Any = ABSENT
    source: Sym | None = None
    default: Any = None
    shares: Sym | None = None


@dataclass(eq=False)
class Record:
    """A dict, or an object of the class `kind`. `rest` has the fields that are not listed. `origin` is the real one.

    One that unread code may still hold is `loose`, which says why. `unset` has the fields that Pydantic left at None.
    """

    fields: dict[Any, Any]
    kind: type = dict
    rest: Sym | Unknown | None = None
    origin: object = None
    loose: str = ""
    unset: list[str] = field(default_factory=list)


@dataclass(eq=False)
class Spread:
    """A stretch of a list: `size` elements, each like one of the `members`. `source` is the list that they are from."""

    size: Term
    members: list[Any]
    source: Term = None


@dataclass(eq=False)
class Bag:
    """A list, a tuple or a set. `depth` counts the uncertain loops that it was made in.

    One that `is_lazy` stands for an iterator or a dict's view, and is right only if it is used at once.
    """

    items: list[Any]
    kind: type = list
    depth: int = 0
    origin: object = None
    loose: str = ""
    is_lazy: bool = False

    @property
    def is_exact(self) -> bool:
        return not any(isinstance(item, Spread) for item in self.items)

    @property
    def size(self) -> Term:
        sizes = [item.size for item in self.items if isinstance(item, Spread)]
        return reduce(lambda a, b: applied(op.add, a, b), [*sizes, len(self.items) - len(sizes)])


@dataclass(eq=False)
class Frame:
    """The variables of one call. `function` is the real one whose globals and closure it sees."""

    names: dict[Any, Any]
    function: Any
    parent: Frame | None = None


@dataclass(eq=False)
class Closure:
    node: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    frame: Frame
    defaults: dict[str, Any]


@dataclass(eq=False)
class Bound:
    """A function with some of its arguments. A string names a method of the first. A coroutine has them all."""

    function: Any
    arguments: list[Any]
    keywords: dict[str, Any] = field(default_factory=dict)
    is_coroutine: bool = False


HEAP = (Unknown, Sym, Record, Spread, Bag, Frame, Closure, Bound)


def is_changed(sym: Sym) -> bool:
    return sym.became is not ABSENT or any(map(is_changed, sym.children.values()))


def frozen(value: Any, depth: int = 0) -> Term:
    """The value as it is now, as a term."""
    if is_constant(value):
        return value
    if isinstance(value, Unknown):
        equal = [constant for (test, constant), holds in value.facts.items() if test is op.eq and holds]
        others = sorted((constant for test, constant in value.facts if test is op.eq and constant != ""), key=repr)
        return equal[0] if equal else Vague(value.doubt, ruled_out=tuple(others))
    if isinstance(value, Bag):
        return applied(many, value.size)
    if isinstance(value, Sym) and depth < 12:
        if value.became is not ABSENT:
            return frozen(value.became, depth + 1)
        if value.source:
            return applied(either, frozen(value.source, depth + 1), frozen(value.default, depth + 1))
        changed = tuple((key, frozen(x, depth + 1)) for key, x in value.children.items() if is_changed(x))
        return Shape(value.term, changed, value.term) if changed else value.term
    if isinstance(value, Record) and depth < 12:
        fields = tuple((key, frozen(x, depth + 1)) for key, x in value.fields.items())
        if value.kind is not dict:
            is_sized = hasattr(value.kind, "__len__") or hasattr(value.kind, "__bool__")
            return Shape(Vague(UNFOLLOWED) if is_sized else Many(1), fields, Vague(UNFOLLOWED))
        sure = sum(x is not ABSENT and not getattr(x, "optional", False) for x in value.fields.values())
        is_open = value.rest or any(getattr(x, "optional", False) for x in value.fields.values())
        size = Span(sure, doubt=UNFOLLOWED) if is_open else sure
        return Shape(Many(size), fields, frozen(value.rest, depth + 1) if value.rest else ABSENT)
    return Vague(UNFOLLOWED)


def reachable(value: Any, seen: set[int], *, closures: bool = False) -> Iterator[Any]:
    """The heap's objects that can be reached from a value, each after its parts, and if wanted through `closures`."""
    if isinstance(value, (*HEAP, list, dict)) and id(value) not in seen:
        seen.add(id(value))
        if closures or not isinstance(value, Closure):
            parts = value if isinstance(value, list) else (value if isinstance(value, dict) else vars(value)).values()
            for part in [x for x in parts if x is not getattr(value, "origin", None)]:
                yield from reachable(part, seen, closures=closures)
        yield value


def leaves(value: Any) -> list[Any]:
    """The real objects that can be reached from a value."""
    holders = (x for x in reachable([value], set()) if isinstance(x, list | dict))
    parts = [part for x in holders for part in (x.values() if isinstance(x, dict) else x)]
    return [x for x in parts if not isinstance(x, (*HEAP, list, dict)) and not is_constant(x)]


def fingerprint(value: Any, numbers: dict[int, int]) -> Any:
    """Equal for two values only if they hold the same and share the same parts."""
    if is_constant(value):
        return (type(value), value)
    if isinstance(value, list | tuple):
        return tuple([fingerprint(x, numbers) for x in value])
    if isinstance(value, dict):
        return tuple([(key, fingerprint(x, numbers)) for key, x in value.items()])
    if not isinstance(value, HEAP):
        return id(value)
    if isinstance(value, Record | Bag) and value.origin is not None and not callable(value.origin):
        return id(value.origin)
    if id(value) in numbers:
        return numbers[id(value)]
    numbers[id(value)] = len(numbers)
    match value:
        case Unknown():
            told = fingerprint({key: x for key, x in value.parts.items() if x.facts or x.parts}, numbers)
            return (value.doubt, value.may, value.name, id(value.hint), told, *value.facts.items())
        case Sym():
            changed = {key: x for key, x in value.children.items() if is_changed(x) or not x.optional}
            parts = fingerprint([changed, value.became, value.default, value.source], numbers)
            return (value.term, value.optional, parts)
        case Spread():
            return (value.size, value.source, fingerprint(value.members, numbers))
    return fingerprint([*vars(value).values()], numbers)
