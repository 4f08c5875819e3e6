"""The arguments and results of calls as terms, and exact arithmetic on them. Runs in the worker.

`{"to": [{"id": "a"}], "sum": 9.5}` has the leaves `("to",0,"id")`, which is `"a"`, and `"sum"`, which is
`decimal("9.5")`. clingo has only small integers, so the rules that compare or compute call back into `Exact`.
"""

from __future__ import annotations

import json
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from decimal import Context, Decimal, DecimalException, Inexact, InvalidOperation
from functools import lru_cache, partial
from typing import Any

from clingo import Function, Number, String, Symbol, SymbolType, Tuple_

from ..logic.lexis import MAX_INTEGER
from ..logic.syntax.expressions import compute
from ..logic.terms import plain, string
from .record import WITHHELD, data, decoded, is_failure
from .signals import normal

UNDEFINED = Function("undefined'")

_NO, _YES = Number(0), Number(1)
_EXACTLY = Context(prec=200, traps=[Inexact, InvalidOperation])
_MOST_PLACES = 4
_QUOTED_KEY = re.compile(r"""["']([^"'\\]+)\\?["']\s*:""")
_TRUE, _FALSE = ("true", "t", "yes", "y", "on", "1"), ("false", "f", "no", "n", "off", "0")
_RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "!=": operator.ne,
}
_OPERATIONS: dict[str, Callable[..., Decimal]] = {
    "+": _EXACTLY.add,
    "-": _EXACTLY.subtract,
    "*": _EXACTLY.multiply,
    "neg": _EXACTLY.minus,
    "abs": _EXACTLY.abs,
}


@lru_cache(maxsize=2048)
def leaves(text: str, keys: frozenset[str] | None) -> tuple[tuple[Symbol, Symbol], ...] | None:
    """Each path and value, or only those whose paths end in one of the `keys`. None if it cannot be taken apart.

    The key `""` stands for the path `()`.
    """
    if keys is not None and "\\" not in text and not any(key in text for key in keys) and decoded(text) is not text:
        return ()
    try:
        found = [(path, leaf) for path, leaf in _parsed(text) if keys is None or (path or [""])[-1] in keys]
        if WITHHELD.fullmatch(text) or (not any(path for path, _ in found) and _is_broken(text, keys)):
            return None
        return tuple((_path(path), _leaf(leaf)) for path, leaf in found)
    except (RecursionError, DecimalException):
        return None


def branches(text: str, keys: frozenset[str] | None) -> list[Symbol]:
    """The paths, of those that end in one of the `keys`, at which there is a list or an object."""
    paths = dict.fromkeys(path[:n] for path, _ in _parsed(text) for n in range(1, len(path)))
    return [_path(path) for path in paths if keys is None or path[-1] in keys]


@lru_cache(maxsize=2048)
def keys_in(text: str) -> dict[str, bool]:
    """Each key at any depth, and whether it is one of the data. The others are only quoted within a string."""
    keys, parts = dict[str, bool](), [data(text)]
    for part in parts:
        if isinstance(part, dict):
            keys |= dict.fromkeys(map(str, part), True)
            parts += part.values()
        elif isinstance(part, list):
            parts += part
        elif isinstance(part, str) and ":" in part:
            keys |= {key: False for key in _QUOTED_KEY.findall(part) if key not in keys}
    return keys


def _is_broken(text: str, keys: frozenset[str] | None) -> bool:
    """Whether a text is data that breaks off, or shows one of the keys in a notation that is not read."""
    is_data = _parsed(text) != [((), text)]
    after = r'\\":' if is_data else r"""(?:=|["']:)"""
    is_shown = any(re.search(rf"\b{re.escape(key)}{after}", text) for key in keys or () if key)
    is_cut = not is_data and keys != frozenset([""]) and bool(re.match(r"""[\s[]*\{\s*["']""", text))
    return (is_shown or is_cut) and not is_failure(text)


@lru_cache(maxsize=256)
def _parsed(text: str) -> list[tuple[tuple[str | int, ...], Any]]:
    """What is not JSON is one string. Data that is printed as Python does, or encoded again, has its leaves too."""
    decode = partial(json.loads, parse_float=Decimal, parse_int=Decimal, parse_constant=Decimal)
    whole = text
    with suppress(ValueError):
        if not isinstance(whole := decode(text), str):
            return list(_walk(whole, ()))
    is_data = isinstance(inner := data(whole), dict | list)
    return [((), whole), *(_walk(decode(json.dumps(inner, default=str)), ()) if is_data else ())]


def _walk(value: Any, path: tuple[str | int, ...]) -> Iterator[tuple[tuple[str | int, ...], Any]]:
    if not isinstance(value, dict | list):
        yield path, value
        return
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _walk(inner, (*path, key))


def _path(path: tuple[str | int, ...]) -> Symbol:
    steps = [string(step) if isinstance(step, str) else Number(step) for step in path]
    return steps[0] if len(steps) == 1 else Tuple_(steps)


def _leaf(value: str | bool | Decimal | None) -> Symbol:
    if isinstance(value, Decimal):
        return _term(value)
    return string(value) if isinstance(value, str) else Function(json.dumps(value))


def _term(number: Decimal) -> Symbol:
    """One term for each number: 40.0 is 40."""
    if number.is_finite() and number.copy_abs() <= MAX_INTEGER and number == int(number):
        return Number(int(number))
    return Function("decimal", [String(format(_EXACTLY.normalize(number), "f" if abs(number.adjusted()) < 99 else ""))])


def number_in(term: Symbol) -> Decimal | None:
    if term.type is SymbolType.Number:
        return Decimal(term.number)
    try:
        found = Decimal(plain(term.arguments[0])) if term.match("decimal", 1) else None
    except DecimalException:
        return None
    return None if found is None or found.is_nan() else found


@lru_cache(maxsize=4096)
def _has(text: Symbol, piece: Symbol) -> bool:
    return text.type is SymbolType.String and normal(plain(piece)) in normal(text.string)


class Exact:
    """What rewritten rules call. Each gives `UNDEFINED` where it has no right answer.

    An aggregate works on weights that are `scaled` to whole numbers, by as many places as the `values` need.
    """

    def __init__(self, values: Iterable[Symbol]) -> None:
        places = (-int(n.as_tuple().exponent) for n in map(number_in, values) if n is not None and n.is_finite())
        self._places = max((count for count in places if 0 < count <= _MOST_PLACES), default=0)
        self.pieces: set[Symbol] = set()

    def compare(self, *chain: Symbol) -> Symbol:
        """1 or 0 for terms with relations between them. A number is in no order with what is not one."""
        for left, relation, right in zip(chain[::2], chain[1::2], chain[2::2], strict=False):
            pair: list[Any] = [number_in(left), number_in(right)]
            is_bound = {left.type, right.type} & {SymbolType.Infimum, SymbolType.Supremum}
            if UNDEFINED in (left, right):  # Whatever gave it is at fault already.
                return _NO
            if pair.count(None) == 1 and not is_bound and relation.string not in ("=", "!="):
                return UNDEFINED
            if not _RELATIONS[relation.string](*((left, right) if None in pair else pair)):
                return _NO
        return _YES

    def compute(self, name: Symbol, *operands: Symbol) -> Symbol:
        numbers = list(map(number_in, operands))
        try:
            if name.string in _OPERATIONS and None not in numbers:
                return _term(_OPERATIONS[name.string](*numbers))
        except DecimalException:
            return UNDEFINED
        are_whole = all(operand.type is SymbolType.Number for operand in operands)
        result = compute(name.string, *(operand.number for operand in operands)) if are_whole else None
        return Number(result) if isinstance(result, int) and abs(result) <= MAX_INTEGER else UNDEFINED

    def has(self, text: Symbol, piece: Symbol) -> Symbol:
        if not _has(text, piece):
            return _NO
        self.pieces.add(Function("text_has", [text, piece]))
        return _YES

    def passes_for(self, value: Symbol, wanted: Symbol) -> Symbol:
        """`UNDEFINED` for an argument that a framework may yet turn into the one that is wanted, as "5" into 5."""
        word = plain(value).strip().casefold()
        flag = "true" if word in _TRUE else "false" if word in _FALSE else ""
        with suppress(DecimalException):
            flag = str(_term(Decimal(word))) if plain(wanted) not in ("true", "false") else flag
        return UNDEFINED if value.type != wanted.type and flag == plain(wanted) else value

    def scaled(self, weight: Symbol) -> Symbol:
        """What is no number stays as it is, for `#min` and `#max`."""
        whole = self.compute(String("*"), weight, Number(10**self._places))
        return weight if number_in(weight) is None else whole if whole.type is SymbolType.Number else UNDEFINED

    def addend(self, weight: Symbol) -> Symbol:
        return whole if (whole := self.scaled(weight)).type is SymbolType.Number else Number(0)

    def bulk(self, weight: Symbol) -> Symbol:
        """A weight's share, in millionths and rounded up, of all that a sum can hold."""
        whole = self.scaled(weight)
        return Number(abs(whole.number) // (MAX_INTEGER // 10**6) + 1 if whole.type is SymbolType.Number else 10**6)

    def unscaled(self, total: Symbol) -> Symbol:
        return _term(Decimal(total.number).scaleb(-self._places)) if total.type is SymbolType.Number else total
