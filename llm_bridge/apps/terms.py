"""Terms over the state as it was before a step, and their values once that state is known.

A value is a constant, `ABSENT`, a `Span`, a `Vague` or a `Many`. A `doubt` says what Moot could not follow. With none,
the uncertainty is the app's own: a model, a tool or a person decides.
"""

from __future__ import annotations

import operator as op
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from math import inf
from typing import Any

Path = tuple[Any, ...]
Term = Any

_Mark = Enum("_Mark", "absent")
ABSENT: Any = _Mark.absent
UNFOLLOWED = "Moot does not follow this value"
_CONSTANT = (str, int, type(None), float, bytes, Enum)
ORDERINGS = (op.lt, op.le, op.gt, op.ge)


@dataclass(frozen=True)
class Var:
    path: Path


@dataclass(frozen=True)
class Op:
    function: Callable[..., Any]
    arguments: tuple[Term, ...]


@dataclass(frozen=True)
class Shape:
    """A dict or an object: the `whole` as one value, its `fields`, and the term that has the rest of them, if any."""

    whole: Term
    fields: tuple[tuple[Any, Term], ...]
    rest: Term = ABSENT


@dataclass(frozen=True)
class Span:
    low: float = 0
    high: float = inf
    doubt: str = ""


@dataclass(frozen=True)
class Vague:
    """Any value, or with `gap` perhaps none. One that `is_given` is the caller's. It may be `among` a few."""

    doubt: str = ""
    gap: bool = False
    is_given: bool = False
    among: tuple[Any, ...] = ()
    ruled_out: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Many:
    """A container, of which only the size is known."""

    size: int | Span


class Fails(Exception):
    """Python raises here."""


def is_constant(value: object) -> bool:
    return isinstance(value, _CONSTANT)


def is_of(term: Term, *functions: Callable[..., Any]) -> bool:
    return isinstance(term, Op) and term.function in functions


def doubt_of(*values: object) -> str:
    return next(filter(None, (getattr(x.size if isinstance(x, Many) else x, "doubt", "") for x in values)), "")


def parts_of(term: Term) -> Iterator[Term]:
    yield term
    for part in term.arguments if isinstance(term, Op) else (term.whole,) if isinstance(term, Shape) else ():
        yield from parts_of(part)


def variables(term: Term) -> list[Path]:
    return [part.path for part in parts_of(term) if isinstance(part, Var)]


def applied(function: Callable[..., Any], *terms: Term) -> Term:
    """The operation as a term, or its value if the state has no part in it."""
    if function is op.add and len(terms) == 2 and type(terms[1]) is int and terms[1] == 0:
        return terms[0]
    if function is either and applied(present, terms[0]) is True:
        return terms[0]
    term = Op(function, tuple(x.whole if isinstance(x, Shape) and function is not either else x for x in terms))
    return term if variables(term) else evaluate(term, {})


def at(term: Term, key: Any) -> Term:
    """The term for one key or attribute of another."""
    match term:
        case Var(path):
            return Var((*path, key))
        case Shape(_, fields, rest):
            return dict(fields)[key] if key in dict(fields) else at(rest, key)
        case Op(function, (first, second)) if function is either:
            inner = at(second, key)
            return at(first, key) if inner is ABSENT else Op(when, (applied(present, first), at(first, key), inner))
        case Op() | Vague():
            return applied(blind, term)
        case Enum() if term is not ABSENT:
            return getattr(term, key) if key in ("name", "value") else Vague(UNFOLLOWED)
    return ABSENT


def evaluate(term: Term, state: Mapping[Path, Any]) -> Any:
    match term:
        case Var(path):
            return state[path]
        case Shape(whole):
            return evaluate(whole, state)
        case Op(function, arguments):
            if function is fails:
                return fails(arguments[0], state)
            values = [evaluate(argument, state) for argument in arguments]
            return function(*values) if function in _OF_ANY_VALUE else _computed(function, values)
    return term


def present(value: Any) -> Any:
    return Vague(value.doubt) if isinstance(value, Vague) and value.gap else value is not ABSENT


def either(value: Any, default: Any) -> Any:
    return when(present(value), value, default)


def when(test: Any, then: Any, otherwise: Any) -> Any:
    if isinstance(test, Vague):
        return Vague(doubt_of(test, then, otherwise), present(otherwise) is not True)
    return then if test else otherwise


def blind(*values: Any) -> Vague:
    """What comes of an operation that Moot does not know. Of a model's words it is as free as they are."""
    return Vague(doubt_of(*values) or ("" if any(isinstance(x, Vague) for x in values) else UNFOLLOWED), gap=True)


def touched(value: Any, doubt: Vague) -> Any:
    """A value that unread code could reach. That code can change only a container."""
    return doubt if isinstance(value, Many) else value


def set_to(number: int, old: Any) -> int:
    """A number that was just written. It names its key, so that a test of it is known as a test of that key."""
    return number


def is_many(value: Any) -> bool:
    return isinstance(value, Many)


def joined(*parts: Any) -> str:
    return "".join(map(format, parts))


def many(size: Any) -> Many:
    return Many(Span(doubt=size.doubt) if isinstance(size, Vague) else size)


def sliced(value: Any, start: int | None, stop: int | None) -> Any:
    if not isinstance(value, Many):
        return value[start:stop] if isinstance(value, str) else blind(value)
    if isinstance(value.size, int):
        return Many(len(range(value.size)[start:stop]))
    return Many(Span(doubt=value.size.doubt or ("Moot does not follow a list that shrinks" if start else "")))


def fails(term: Term, state: Mapping[Path, Any]) -> Any:
    try:
        value = evaluate(term, state)
    except Fails:
        return True
    return Vague(value.doubt) if isinstance(value, Vague) else False


def instance(value: Any, kinds: tuple[type, ...], container: type | None) -> Any:
    if isinstance(value, Vague) or (isinstance(value, Many) and container is None):
        return blind(value)
    return issubclass(
        container if container and isinstance(value, Many) else int if isinstance(value, Span) else type(value), kinds
    )


_OF_ANY_VALUE = (present, either, when, blind, touched, many, sliced, instance, is_many, set_to)


def _computed(function: Callable[..., Any], values: list[Any]) -> Any:
    kinds = {type(value) for value in values}
    if any(value is ABSENT for value in values):
        return Vague(UNFOLLOWED)
    if function is len and kinds <= {Vague, Many}:
        return values[0].size if Many in kinds else Span(doubt=values[0].doubt)
    if function is op.add and Many in kinds and kinds <= {Vague, Many}:
        return Many(_computed(op.add, [_computed(len, [value]) for value in values]))
    if function in (op.eq, op.is_) and any(x in getattr(values[0], "ruled_out", ()) for x in values[1:]):
        return False
    if Vague in kinds:
        return Vague(doubt_of(*values))
    if kinds & {Many, Span} and function in (op.is_, op.eq) and any(x is None or type(x) is str for x in values):
        return False
    if Many in kinds:
        if function is op.eq and kinds == {Many} and Many(0) in values:
            is_empty = _computed(op.eq, [value.size for value in values])
            return Vague(UNFOLLOWED) if is_empty is True else is_empty  # An empty set is not an empty list.
        return _computed(bool, [values[0].size]) if function is bool else Vague(doubt_of(*values) or UNFOLLOWED)
    if Span in kinds:
        return _spanned(function, values) if kinds <= {Span, int, float, bool} else Vague(UNFOLLOWED)
    try:
        result = function(*values)
    except Exception:
        raise Fails from None
    return result if is_constant(result) else Vague(UNFOLLOWED)


def _spanned(function: Callable[..., Any], values: list[Any]) -> Any:
    doubt = doubt_of(*values)
    if function is bool:
        function, values = op.ne, [*values, 0]
    if len(values) != 2:
        return values[0] if function is float else Vague(doubt or UNFOLLOWED)
    (low, high), (least, most) = ((x.low, x.high) if isinstance(x, Span) else (x, x) for x in values)
    if function is op.sub:
        function, least, most = op.add, -most, -least
    if function is op.add and least < 0 and high == inf:
        doubt = doubt or "Moot does not follow a count down from an unknown number"
    if function in (op.add, min, max):
        return Span(function(low, least), function(high, most), doubt)
    if function in ORDERINGS:
        return function(low, most) if function(low, most) == function(high, least) else Vague(doubt)
    if function in (op.eq, op.ne):
        return function is op.ne if high < least or most < low else Vague(doubt)
    return Vague(doubt or UNFOLLOWED)


def growth(term: Term, path: Path) -> float | None:
    """The least that a write adds to the number at `path`, or to the size of the list there, if it only adds."""
    match term:
        case Var():
            return 0 if term.path == path else None
        case Op(function, (first, *rest)) if function in (either, many, len):
            return growth(first, path) if not rest or rest[0] in (0, Many(0)) else None
        case Op(op.add, (first, second)):
            for old, added in ((first, second), (second, first)):
                if (before := growth(old, path)) is not None and (least := _least(added)) is not None and least >= 0:
                    return before + least
    return None


def _least(term: Term) -> float | None:
    match term:
        case Many(size) | Span(size):
            return _least(size)
        case Op(function):
            return 0 if function in (len, many) else None
    return term if isinstance(term, int | float) else None
