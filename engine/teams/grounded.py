"""Rules grounded once, and then worked out for one set of inputs after another without leaving the process.

Only a ground program that needs no search is worked out here. It is the circuit that the audit reasons about.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from clingo import Symbol

from ..audit.circuit import BROKEN, Circuit, Undecided, circuit
from ..core.sources import Source
from ..core.terms import Signature, facts
from ..core.worker import isolated
from .declarations import Atoms
from .language import PICK

OPEN_PICKS = Source("<picks>", "#external policy_pick(Action) : next_among(Action).", "policy")


class _Rule(NamedTuple):
    head: int
    positive: frozenset[int]
    negative: frozenset[int]
    weights: tuple[tuple[int, int], ...] = ()
    bound: int = 0


class Grounded:
    """Each rule waits on one of its atoms, so a step costs what holds in it, and not the size of the program."""

    def __init__(self, made: Circuit, inputs: Mapping[str, int]) -> None:
        self._inputs = dict(inputs)
        self._outputs: defaultdict[int, list[str]] = defaultdict(list)
        for symbol, literal in made.outputs.items():
            self._outputs[literal].append(str(symbol))
        self._rules: list[_Rule] = []
        for head, gate in made.gates.items():
            for body in gate.bodies:
                self._rules.append(
                    _Rule(head, frozenset(x for x in body if x > 0), frozenset(-x for x in body if x < 0))
                )
            if gate.bound is not None:
                self._rules.append(_Rule(head, frozenset(), frozenset(), tuple(gate.terms), gate.bound))
        self._always: list[int] = []
        self._waiting: defaultdict[int, list[int]] = defaultdict(list)
        readers = Counter(atom for rule in self._rules for atom in rule.positive)
        for rank, rule in enumerate(self._rules):
            if rule.weights:
                awaited = [literal for literal, _ in rule.weights if literal > 0]
                unaided = sum(weight for literal, weight in rule.weights if literal < 0) >= rule.bound
            else:
                awaited, unaided = sorted(rule.positive, key=readers.__getitem__), not rule.positive
                awaited = awaited if made.gates[rule.head].looped else awaited[:1]
            if unaided:
                self._always.append(rank)
            for atom in awaited:
                self._waiting[atom].append(rank)

    @property
    def possible(self) -> Atoms:
        """Every shown atom that the rules might derive."""
        return frozenset(atom for atoms in self._outputs.values() for atom in atoms)

    def derive(self, given: Iterable[str]) -> Atoms | None:
        """The shown atoms of the one answer set. None if there is none, or an atom is not among the inputs."""
        try:
            true = {self._inputs[atom] for atom in given}
        except KeyError:
            return None
        waiting, rules = self._waiting, self._rules
        due = [*self._always, *(rank for atom in true if atom in waiting for rank in waiting[atom])]
        heapify(due)
        while due:
            head, positive, negative, weights, bound = rules[heappop(due)]
            if head in true or not positive <= true or not true.isdisjoint(negative):
                continue
            if weights and sum(weight for x, weight in weights if (abs(x) in true) == (x > 0)) < bound:
                continue
            true.add(head)
            for rank in waiting.get(head, ()):
                heappush(due, rank)
        if BROKEN in true:
            return None
        return frozenset([atom for literal in true & self._outputs.keys() for atom in self._outputs[literal]])


def wired(
    sources: tuple[Source, ...], fixed: Iterable[Symbol], inputs: Iterable[Symbol], show: frozenset[Signature]
) -> tuple[Circuit, dict[str, int]]:
    """The circuit of some rules and `fixed` facts, with its atom for each input and each pick. Runs in the worker."""
    inputs = tuple(inputs)
    picking = OPEN_PICKS in sources
    made = circuit((*sources, facts("<declared>", fixed)), inputs, show | {PICK} if picking else show)
    picks = {str(x): literal for x, literal in made.outputs.items() if picking and x.name == PICK[0]}
    return made, dict(zip(map(str, inputs), made.inputs, strict=True)) | picks


@isolated
def grounded(
    sources: tuple[Source, ...], fixed: tuple[Symbol, ...], inputs: tuple[Symbol, ...], show: frozenset[Signature]
) -> Grounded | None:
    """None if the rules need search, or cannot be grounded for all inputs at once. clingo must then solve each case."""
    try:
        made, plugs = wired(sources, fixed, inputs, show)
    except Undecided:
        return None
    return None if made.guesses else Grounded(made, plugs)
