"""Ground terms: building them from outside text without letting the text become code."""

from __future__ import annotations

import copyreg
import re
from collections.abc import Iterable
from functools import lru_cache
from pathlib import PurePath
from typing import TypeVar, cast

from clingo import Function, Number, String, Symbol, SymbolType, parse_term

from .errors import BadInput
from .lexis import COMPUTES, MAX_INTEGER, RESCALE, hazards, mask
from .sources import Source

Signature = tuple[str, int]
_T = TypeVar("_T")

# A symbol is a pointer, so it crosses to and from the worker as text.
copyreg.pickle(Symbol, lambda symbol: (parse_term, (str(symbol),)))

_CONSTANT = re.compile(r"(?!not$)[a-z][A-Za-z0-9_]*")


def term(text: str) -> Symbol:
    """The ground term that a user typed, such as `claim(survey)`."""
    for _, cause in hazards(text):
        raise BadInput(f"{text[:80]!r}: {cause}")
    # clingo works arithmetic out, and would wrap a product or a large sum, or crash on a division.
    code = mask(text)
    if not re.search(r"[/\\*]", code) and not (COMPUTES.search(code) and re.search(r"\d{7}|0[xob]", code)):
        try:
            return parse_term(text.strip().removesuffix("."), logger=lambda _code, _message: None)
        except RuntimeError:
            pass
    raise BadInput(f"{text[:80]!r} is not a ground term; names start in lower case, and other text is quoted")


def atom(name: str, *arguments: Symbol | int) -> Symbol:
    return Function(name, [number(a) if isinstance(a, int) else a for a in arguments])


def number(value: int) -> Symbol:
    if abs(value) > MAX_INTEGER:
        raise BadInput(f"{value} is past the largest integer, {MAX_INTEGER}; {RESCALE}")
    return Number(value)


def string(text: str) -> Symbol:
    """Any text as an ASP string. The few characters that a program cannot hold become U+FFFD."""
    return String(re.sub(r"[\x00\x02\x03\ud800-\udfff]", "\ufffd", text))


def name_of(text: str) -> Symbol:
    """A name from outside: a constant where it is one, else a string."""
    return Function(text) if _CONSTANT.fullmatch(text) else string(text)


def plain(symbol: Symbol) -> str:
    """The inverse of `name_of`: a string without its quotes, and anything else as clingo prints it."""
    return symbol.string if symbol.type is SymbolType.String else str(symbol)


def functor(symbol: Symbol) -> str:
    """The name of a function or constant, and nothing for a number or a string."""
    return symbol.name if symbol.type is SymbolType.Function else ""


@lru_cache(maxsize=100_000)
def signature(symbol: Symbol) -> Signature:
    """The predicate of an atom. Classical negation is a part of its name: `-p(a)` is of `("-p", 1)`."""
    if symbol.type is not SymbolType.Function:
        return "", 0
    return "-" * symbol.negative + symbol.name, len(symbol.arguments)


def opposite(predicate: Signature) -> Signature:
    """`-p/1` for `p/1`, and the other way round."""
    name, arity = predicate
    return name[1:] if name.startswith("-") else f"-{name}", arity


def unsigned(predicate: Signature) -> Signature:
    return predicate[0].removeprefix("-"), predicate[1]


def spell(predicate: Signature) -> str:
    return f"{predicate[0]}/{predicate[1]}"


def facts(name: str, atoms: Iterable[Symbol]) -> Source:
    """Atoms as a source of facts. `name`, such as `<log>`, stands where a file name would."""
    return Source(name, "".join(f"{fact}.\n" for fact in atoms), "facts")


def several(items: Iterable[_T]) -> Iterable[_T]:
    """One name, path or term where a collection is expected is a collection of one, not of its letters."""
    return cast("Iterable[_T]", (items,) if isinstance(items, str | PurePath | Symbol) else items)
