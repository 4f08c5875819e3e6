"""For the checker: which true atoms derive each other, read off the program that clingo grounds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence

from clingo import Control, Observer, Symbol


class Loops(Observer):
    def __init__(self, program: str, answer_set: Collection[str]) -> None:
        self._premises: defaultdict[int, list[Sequence[int]]] = defaultdict(list)
        control = Control(["--warn=none"], logger=lambda _code, _message: None)
        control.register_observer(self, replace=True)
        control.add(program)
        control.ground()
        self._literals = {atom.symbol: atom.literal for atom in control.symbolic_atoms}
        self._false = {n if str(atom) not in answer_set else -n for atom, n in self._literals.items()}

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        for atom in head:
            self._premises[atom].append(body)

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        for literal, _ in body:
            self.rule(choice, head, [literal])

    def join(self, one: Symbol, other: Symbol) -> bool:
        """Whether each of the two can be derived from the other."""
        first, second = self._literals.get(one, 0), self._literals.get(other, 0)
        return second in self._below(first) and first in self._below(second)

    def _below(self, top: int) -> set[int]:
        reached, queue = set[int](), [top]
        for atom in queue:
            new = {n for body in self._premises[atom] if self._false.isdisjoint(body) for n in body if n > 0} - reached
            reached |= new
            queue += new
        return reached
