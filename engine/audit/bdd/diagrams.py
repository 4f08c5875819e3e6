"""Sets of situations as binary decision diagrams, and a circuit worked out over all of them at once. In the worker."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, reduce
from heapq import heappop, heappush
from operator import and_, or_
from typing import TYPE_CHECKING, TypeAlias

from clingo import Symbol

from ...logic.worker import current_limits
from ...policy.circuit import Circuit, Definition

if TYPE_CHECKING:  # The package is slow to load, and only the worker needs it.
    from oxidd.bcdd import BCDDFunction, BCDDManager

Diagram: TypeAlias = "BCDDFunction"

_NODES_PER_MEGABYTE = 2**13
_CACHED_OPERATIONS = 2**19


@cache
def _manager() -> BCDDManager:
    """One serves every audit of a process. Its thread would reserve a stack of 1 GB, which the memory limit counts."""
    from oxidd.bcdd import BCDDManager

    os.environ.setdefault("OXIDD_STACK_SIZE", str(64 << 20))
    return BCDDManager(min(current_limits().memory * _NODES_PER_MEGABYTE, 2**30), _CACHED_OPERATIONS, 1)


def any_of(diagrams: Iterable[Diagram]) -> Diagram:
    return reduce(or_, diagrams, _manager().false())


def all_of(diagrams: Iterable[Diagram]) -> Diagram:
    return reduce(and_, diagrams, _manager().true())


def some_of_both(one: Diagram, other: Diagram, variables: Diagram) -> Diagram:
    """Where both hold for some value of the variables."""
    from oxidd.util import BooleanOperator

    return one.apply_exists(BooleanOperator.AND, other, variables)


def within(some: Diagram, others: Diagram) -> bool:
    return some.imp(others).valid()


class BddVariables:
    """Hands out the variables, from the top of the order down."""

    def __init__(self) -> None:
        self._manager, self._used = _manager(), 0
        self.true, self.false = self._manager.true(), self._manager.false()

    def variable(self) -> Diagram:
        if self._used == self._manager.num_vars():
            self._manager.add_vars(64)
        self._used += 1
        return self._manager.var(self._used - 1)


def one_of(some: Diagram, variables: Sequence[Diagram]) -> Diagram:
    """One assignment to the variables, each false if those above it allow: no needless signal, the least pick."""
    for variable in variables:
        some = off if (off := some & ~variable).satisfiable() else some & variable
    return some


class Field:
    """A group of atoms of which one at most holds, coded in binary with 0 for none.

    Each bit has three variables side by side: for `now`, for the next turn, and for where a loop began.
    """

    def __init__(self, variables: BddVariables, size: int) -> None:
        bits = [(variables.variable(), variables.variable(), variables.variable()) for _ in range(size.bit_length())]
        self.now, self.then, self.saved = ([bit[copy] for bit in bits] for copy in range(3))
        self.holds: dict[Symbol, Diagram] = {}
        self.empty = self._coded(0)

    def holding(self, atoms: Iterable[Symbol]) -> Field:
        self.holds = {atom: self._coded(code) for code, atom in enumerate(atoms, 1)}
        return self

    def becomes(self, after: Mapping[Symbol, Diagram]) -> Diagram:
        """The relation that gives it, in the next turn, the atom whose condition holds."""
        coded = [(code, after[atom]) for code, atom in enumerate(self.holds, 1) if atom in after]
        return all_of(
            bit.equiv(any_of(condition for code, condition in coded if code >> place & 1))
            for place, bit in enumerate(reversed(self.then))
        )

    def _coded(self, code: int) -> Diagram:
        return all_of(bit if code >> place & 1 else ~bit for place, bit in enumerate(reversed(self.now)))


def worked_out(made: Circuit, given: Mapping[int, Diagram]) -> Mapping[int, Diagram]:
    """Where each atom of the circuit holds, given where its inputs and guesses do. Recursion is a least fixpoint."""
    false = _manager().false()
    values: defaultdict[int, Diagram] = defaultdict(lambda: false, given)
    order = [(atom, gate) for atom, gate in made.gates.items() if atom not in given]
    readers = defaultdict(set)
    for rank, (_, gate) in enumerate(order):
        for literal in gate.literals() if gate.looped else ():
            readers[literal].add(rank)
    due, queued = list(range(len(order))), set(range(len(order)))
    while due:
        queued.remove(rank := heappop(due))
        atom, gate = order[rank]
        if (value := _value(gate, values)) != values[atom]:
            values[atom] = value
            for reader in readers[atom] - queued:
                queued.add(reader)
                heappush(due, reader)
    return values


def _value(gate: Definition, values: Mapping[int, Diagram]) -> Diagram:
    def where(literal: int) -> Diagram:
        return values[literal] if literal > 0 else ~values[-literal]

    if gate.bound is None:
        return any_of(all_of(map(where, body)) for body in gate.bodies)
    # The grounder leaves no negative weight, so a sum that has reached the bound stays there.
    sums = {min(0, gate.bound): all_of(())}
    for literal, weight in gate.terms:
        before, sums, counted = sums, {}, where(literal)
        for total, condition in before.items():
            for new, case in ((total, condition & ~counted), (min(total + weight, gate.bound), condition & counted)):
                if case.satisfiable():
                    sums[new] = sums[new] | case if new in sums else case
    return sums.get(gate.bound, any_of(()))
