"""The names that situations are made of: enough that any others behave as some of these do. Runs in the worker.

A sort has every term that the rules name, and fresh ones: of each shape that the rules match, and, if the rules order
the sort, before, between and after all the others.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise, product
from math import prod

from clingo import Function, Infimum, Number, String, Supremum, Symbol, SymbolType

from ...logic.lexis import MAX_INTEGER
from ...logic.terms import signature
from ...policy.circuit import Undecided
from .sorts import Sort

_MOST_NAMES = 2000


def fresh_names(sorts: Mapping[str, Sort], bounds: Mapping[str, int], kind: str) -> list[Symbol]:
    """The fresh names of experts, areas or issues, the plainest first."""

    def fresh(sort: Sort, size: int, within: tuple[Sort, ...]) -> list[Symbol]:
        kinds = [name for name in sorts if sorts[name] is sort]
        size, stem = (sum(bounds[name] for name in kinds), kinds[0]) if kinds else (size, "x")
        shaped: list[Symbol] = []
        for (name, _), places in sorted(sort.shapes.items()) if sort not in within else ():
            values = [[*sorted(p.root.named), *fresh(p.root, size, (*within, sort))] for p in places]
            if prod(map(len, values)) > _MOST_NAMES:
                raise Undecided(f"the rules take apart {kind}s of the form {name}(...) in over {_MOST_NAMES} ways")
            shaped += (Function(name, arguments) for arguments in product(*values))
        taken = sort.named.union(shaped)
        anchors = [Infimum, *(sorted(taken) if sort.ordered else ()), Supremum]
        plain = [name for low, high in pairwise(anchors) for name in _between(low, high, stem, size, taken)]
        plain.sort(key=lambda name: not str(name).startswith(f"{stem}_"))
        return [name for name in dict.fromkeys((*plain, *shaped)) if name not in sort.named]

    return fresh(sorts[kind], 0, ())


def computes(sort: Sort, seen: tuple[Sort, ...] = ()) -> bool:
    """Whether the rules set these names, or their parts, against numbers that no list of names could cover."""
    parts = (part.root for places in sort.shapes.values() for part in places)
    return sort not in seen and (sort.computed or any(computes(part, (*seen, sort)) for part in parts))


def _between(low: Symbol, high: Symbol, stem: str, size: int, taken: set[Symbol]) -> list[Symbol]:
    """`size` names that sort between the two, or as many as there are."""
    if low.type is SymbolType.Function and signature(low) == signature(high) and low.arguments:
        return []
    families = [
        [name for name in family if low < name < high and name not in taken][:size]
        for family in _families(low, high, stem, size + sum(stem in str(name) for name in taken))
    ]
    return max(families, key=len)


def _families(low: Symbol, high: Symbol, stem: str, size: int) -> Iterator[list[Symbol]]:
    marks = [str(n).zfill(len(str(size))) for n in range(1, size + 1)]
    for prefix in (f"{stem}_", f"a_{stem}_", f"z_{stem}_", "a'"):
        yield [Function(prefix + mark) for mark in marks]
    if low.type is SymbolType.Function:
        for joint, positive in product(("_", "'", "''"), (True, False)):
            yield [Function((low.name or "a") + joint + mark, low.arguments, positive) for mark in marks]
    if low.type is SymbolType.String:
        for joint in (" ", "\x01"):
            yield [String(low.string + joint + mark) for mark in marks]
    start = (
        low.number if low.type is SymbolType.Number else high.number - size - 1 if high.type is SymbolType.Number else 0
    )
    yield [Number(n) for n in range(start + 1, start + size + 1) if abs(n) <= MAX_INTEGER]
