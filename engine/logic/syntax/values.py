"""Ground terms as plain Python data, which is many times quicker to take apart than clingo's symbols.

A number is an `int`, a function is `(name, *arguments)`, and a constant, string, `#inf` or `#sup` is the `str` that
clingo prints. A value with a `Hole` in it is a pattern.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from clingo import Function, Symbol, parse_term

from ..terms import Signature

Value = int | str | tuple[Any, ...]

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[^(),"]*\(|[^(),"]+|\)')


class Hole(str):
    """A variable in a pattern."""

    __slots__ = ()


ANY = Hole("_")


def printed(symbols: Sequence[Symbol]) -> list[str]:
    """Each symbol as text. One call into clingo prints them all, with a line break, which no term holds, between."""
    interleaved = [Function("\n")] * (2 * len(symbols))
    interleaved[::2] = symbols
    return (str(Function("", interleaved))[1:-1] + ",").split(",\n,")[:-1]


def parse(text: str) -> Value:
    """The value of a term as clingo prints it."""
    outer: list[list[Value]] = []
    inner: list[Value] = []
    for token in _TOKEN.findall(text):
        if token[-1] == "(":
            outer.append(inner)
            inner = [token[:-1]]
        elif token == ")":
            finished, inner = tuple(inner), outer.pop()
            inner.append(finished)
        else:
            inner.append(int(token) if token[0] <= "9" and token.lstrip("-").isdigit() else token)
    return inner[0]


def spell(value: Value) -> str:
    if not isinstance(value, tuple):
        return str(value)
    comma = "," if len(value) == 2 and value[0] in ("", "-") else ""
    return f"{value[0]}({','.join([spell(part) for part in value[1:]])}{comma})"


def value_of(term: Symbol) -> Value:
    return parse(str(term))


def symbol(value: Value) -> Symbol:
    return parse_term(spell(value))


def predicate(atom: Value) -> Signature:
    return (atom[0], len(atom) - 1) if isinstance(atom, tuple) else (str(atom), 0)


def leaves(value: Value) -> Iterator[int | str]:
    if isinstance(value, tuple):
        for part in value[1:]:
            yield from leaves(part)
    else:
        yield value


def nesting(value: Value) -> int:
    return 1 + max([nesting(part) for part in value]) if isinstance(value, tuple) else 0


def has_hole(value: Value) -> bool:
    if isinstance(value, tuple):
        return any([has_hole(part) for part in value])  # noqa: C419 (a generator would recurse on the C stack)
    return isinstance(value, Hole)


def replaced(value: Value, swaps: dict[Value, Value]) -> Value:
    """The value with some of its leaves swapped for others."""
    if isinstance(value, tuple):
        return (value[0], *[replaced(part, swaps) for part in value[1:]])
    return swaps.get(value, value)


def blanked(pattern: Value) -> Value:
    """The pattern as a ground term, with the constant `_any` for each variable."""
    if isinstance(pattern, tuple):
        return (pattern[0], *map(blanked, pattern[1:]))
    return "_any" if isinstance(pattern, Hole) else pattern


def unblanked(pattern: Value, numbers: Iterator[int] | None = None) -> Value:
    """The inverse of `blanked`, with a variable of its own for each `_any`."""
    numbers = numbers or count()
    if isinstance(pattern, tuple):
        return (pattern[0], *[unblanked(part, numbers) for part in pattern[1:]])
    return Hole(f"V{next(numbers)}") if pattern == "_any" else pattern


def anonymous(pattern: Value) -> Value:
    """The pattern with `_` for each variable that occurs once."""
    holes = [leaf for leaf in leaves(pattern) if isinstance(leaf, Hole)]
    return replaced(pattern, {hole: ANY for hole in holes if holes.count(hole) == 1})


def negated(value: Value) -> Value | None:
    """Unary minus, which is undefined on a string, `#inf` and `#sup`."""
    if isinstance(value, int):
        return -value
    if isinstance(value, tuple):
        return (negated(value[0]), *value[1:])
    if value.startswith(('"', "#")):
        return None
    return value[1:] if value.startswith("-") else "-" + value


def order(left: Value, right: Value) -> int:
    """Below, at or above zero, by clingo's order of terms."""
    if left == right:
        return 0
    if isinstance(left, int) and isinstance(right, int):
        return left - right
    return -1 if symbol(left) < symbol(right) else 1
