"""The figures of a brief as whole numbers: each quantity gets one unit in which all of its values are whole."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from clingo import Symbol

from moot.engine.logic.terms import atom, plain, string

from .forms import Misfit
from .text import Quantity

MONEY = atom("amount", atom("money"))
_MULTIPLES = {10**9: "billion", 10**6: "million", 10**3: "thousand", 1: ""}


class Figures:
    """`note` every value first. Units are not converted."""

    def __init__(self) -> None:
        self._values: defaultdict[Symbol, list[Quantity]] = defaultdict(list)

    def note(self, quantity: Symbol, value: Quantity) -> None:
        self._values[quantity].append(value)

    def whole(self, quantity: Symbol, value: Quantity) -> int:
        if value.unit not in ("", self._unit(quantity)):
            raise Misfit(f"it is in {value.unit}, and the first such figure is in {self._unit(quantity)}")
        return int(value.value / self._step(quantity))

    def units(self) -> Iterator[Symbol]:
        for quantity in self._values:
            step, unit = self._step(quantity), self._unit(quantity)
            scale = _MULTIPLES.get(int(step), "") if step >= 1 else f"1/{step.denominator}"
            if quantity == MONEY:
                yield atom("cost_unit", string(f"{scale} {unit}".strip()))
            elif scale or unit:
                name = plain(quantity).replace("_", " ")
                yield atom("label", quantity, string(f"{name} in {scale} {unit}".replace("  ", " ").strip()))

    def _unit(self, quantity: Symbol) -> str:
        return next((value.unit for value in self._values[quantity] if value.unit), "")

    def _step(self, quantity: Symbol) -> Fraction:
        steps = [*map(Fraction, _MULTIPLES), *(Fraction(1, 10**places) for places in range(1, 19))]
        return next(
            step
            for step in steps
            if all(value % step == 0 for value, _ in self._values[quantity]) and (step <= 1 or quantity == MONEY)
        )
