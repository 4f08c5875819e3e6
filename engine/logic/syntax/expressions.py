"""The terms of a rule: evaluating them under an assignment, and matching them against values."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence, Set
from functools import lru_cache
from itertools import product

from ..lexis import MAX_INTEGER
from ..terms import Signature
from .values import ANY, Hole, Value, has_hole, negated, predicate

Bindings = dict[str, Value]


def _divide(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_ARITHMETIC: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _divide,
    "\\": lambda left, right: left - right * _divide(left, right),
    "**": lambda left, right: left ** min(right, 32 + right % 2) if right >= 0 else 0 // left,
    "&": operator.and_,
    "?": operator.or_,
    "^": operator.xor,
    "~": operator.invert,
    "abs": abs,
}


def compute(name: str, *operands: Value) -> Value | None:
    """The true result of an operation, which may not fit 32 bits, or None if it is undefined."""
    if name == "neg":
        return negated(operands[0])
    try:
        return _ARITHMETIC[name](*operands) if all(isinstance(operand, int) for operand in operands) else None
    except ZeroDivisionError:
        return None


def overflows(result: Value | None) -> bool:
    return isinstance(result, int) and abs(result) > MAX_INTEGER


class Term:
    """`names` are its variables, `_` included. It is `computed` if it holds an operation, and `many` if an interval."""

    names: frozenset[str] = frozenset()
    computed = many = False

    def values(self, bindings: Bindings) -> Sequence[Value]:
        """What it stands for: nothing if that is undefined, and a hole for each part that has no value yet."""
        raise NotImplementedError

    def match(self, value: Value, bindings: Bindings) -> bool:
        """Whether it can stand for the value, adding to the bindings. What cannot be told yet is let through."""
        raise NotImplementedError

    def binds(self, bound: Set[str]) -> Set[str]:
        """The variables that matching gives a value."""
        return self.names


class Constant(Term):
    def __init__(self, value: Value) -> None:
        self.value = value

    def values(self, bindings: Bindings) -> Sequence[Value]:
        return (self.value,)

    def match(self, value: Value, bindings: Bindings) -> bool:
        return self.value == value


class Variable(Term):
    def __init__(self, name: str) -> None:
        self._hole, self._name, self.names = Hole(name), name, frozenset([name])

    def values(self, bindings: Bindings) -> Sequence[Value]:
        return (bindings.get(self._name, self._hole),)

    def match(self, value: Value, bindings: Bindings) -> bool:
        if self._name == ANY:
            return True
        known = bindings.setdefault(self._name, value)
        return known == value or has_hole(known) or has_hole(value)


class _Compound(Term):
    def __init__(self, name: str, parts: Sequence[Term]) -> None:
        self.name, self.parts = name, tuple(parts)
        self.names = frozenset().union(*(part.names for part in parts))
        self.computed = isinstance(self, Operation) or any(part.computed for part in parts)
        self.many = name == ".." or any(part.many for part in parts)


class Function(_Compound):
    def values(self, bindings: Bindings) -> Sequence[Value]:
        return list(product((self.name,), *[part.values(bindings) for part in self.parts]))

    def match(self, value: Value, bindings: Bindings) -> bool:
        if not (isinstance(value, tuple) and value[0] == self.name and len(value) == len(self.parts) + 1):
            return False
        # A later argument may bind a variable that an earlier operation needs, hence the second pass.
        for _ in range(1 + self.computed):
            for part, inner in zip(self.parts, value[1:], strict=True):
                if not isinstance(inner, Hole) and not part.match(inner, bindings):
                    return False
        return True

    def binds(self, bound: Set[str]) -> Set[str]:
        return frozenset().union(*(part.binds(bound) for part in self.parts))


class Operation(_Compound):
    """Arithmetic on 32-bit integers, unary minus (`neg`) or an interval (`..`)."""

    def values(self, bindings: Bindings) -> Sequence[Value]:
        if not self.names <= bindings.keys():
            return (ANY,)
        found: list[Value] = []
        for operands in product(*[part.values(bindings) for part in self.parts]):
            if any(map(has_hole, operands)):
                return (ANY,)
            if self.name != "..":
                result = compute(self.name, *operands)
                found += [] if result is None or overflows(result) else [result]
            elif isinstance(operands[0], int) and isinstance(operands[1], int):
                if not any(part.many for part in self.parts):
                    return range(operands[0], operands[1] + 1)
                found += range(operands[0], operands[1] + 1)
        return found

    def match(self, value: Value, bindings: Bindings) -> bool:
        if has_hole(value):
            return True
        if self.names <= bindings.keys():
            values = self.values(bindings)
            return values == (ANY,) or ((isinstance(value, int) or not isinstance(values, range)) and value in values)
        unknown = self._unknown(bindings.keys())
        if unknown is None:
            return True
        if self.name == "neg":
            return (opposite := negated(value)) is not None and unknown.match(opposite, bindings)
        first = unknown is self.parts[0]
        other = next(iter(self.parts[first].values(bindings)), None)
        if not isinstance(value, int) or not isinstance(other, int):
            return False
        if self.name == "*":
            return value % other == 0 and unknown.match(value // other, bindings)
        return unknown.match(value - other if self.name == "+" else value + other if first else other - value, bindings)

    def binds(self, bound: Set[str]) -> Set[str]:
        unknown = self._unknown(bound)
        return frozenset() if unknown is None else unknown.binds(bound)

    def _unknown(self, bound: Set[str]) -> Term | None:
        """The one operand with no value yet, if the operation can be solved for it."""
        unknown = [part for part in self.parts if not part.names <= bound]
        scaled = self.name == "*" and any(isinstance(part, Constant) and part.value for part in self.parts)
        return (
            unknown[0] if len(unknown) == 1 and not self.many and (scaled or self.name in ("+", "-", "neg")) else None
        )


def fits(pattern: Value, value: Value) -> bool:
    return as_term(pattern).match(value, {})


@lru_cache(maxsize=4096)
def as_term(pattern: Value) -> Term:
    if isinstance(pattern, tuple) and has_hole(pattern):
        return Function(pattern[0], [as_term(part) for part in pattern[1:]])
    return Variable(pattern) if isinstance(pattern, Hole) else Constant(pattern)


def predicate_of(atom: Term) -> Signature:
    if isinstance(atom, Function):
        return atom.name, len(atom.parts)
    assert isinstance(atom, Constant)
    return predicate(atom.value)
