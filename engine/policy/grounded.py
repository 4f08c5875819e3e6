"""Rules grounded once, and then worked out for one set of inputs after another without leaving the process.

Only a ground program that needs no search is worked out here. It is the circuit that the audit reasons about.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from heapq import heappop, heappush
from itertools import chain
from typing import NamedTuple

from clingo import Symbol

from ..logic.sources import Source
from ..logic.terms import Signature, facts
from ..logic.worker import isolated
from .circuit import BROKEN, Circuit, Undecided, circuit
from .declarations import Atoms
from .language import PICK

OPEN_PICKS = Source("<picks>", "#external policy_pick(Action) : next_among(Action).", "policy")


class _Rule(NamedTuple):
    head: int
    positive: frozenset[int]
    negative: frozenset[int]
    weights: dict[int, int] | None = None
    bound: int = 0


class Grounded:
    """Each rule waits on one of its atoms, so a step costs what holds in it, and not the size of the program."""

    def __init__(self, made: Circuit, inputs: Mapping[str, int]) -> None:
        self._inputs = dict(inputs)
        self._rules, same = _rules_of(made)
        self._outputs: defaultdict[int, list[str]] = defaultdict(list)
        for symbol, literal in made.outputs.items():
            self._outputs[same.get(literal, literal)].append(str(symbol))
        self._broken = same.get(BROKEN, BROKEN)
        self._always: list[int] = []
        self._waiting: defaultdict[int, list[int]] = defaultdict(list)
        readers = Counter(atom for rule in self._rules for atom in rule.positive)
        for rank, rule in enumerate(self._rules):
            if rule.weights:
                awaited = [literal for literal in rule.weights if literal > 0]
                unaided = sum(weight for literal, weight in rule.weights.items() if literal < 0) >= rule.bound
            else:
                awaited, unaided = sorted(rule.positive, key=readers.__getitem__), not rule.positive
                awaited = awaited if made.gates[rule.head].looped else awaited[:1]
            if unaided:
                self._always.append(rank)
            for atom in awaited:
                self._waiting[atom].append(rank)

    def derive(self, given: Iterable[str]) -> Atoms | None:
        """The shown atoms of the one answer set. None if there is none, or an atom is not among the inputs."""
        try:
            true = set(map(self._inputs.__getitem__, given))
        except KeyError:
            return None
        waiting, rules, outputs = self._waiting, self._rules, self._outputs
        due = sorted(chain(self._always, *map(waiting.__getitem__, waiting.keys() & true)))
        while due:
            head, positive, negative, weights, bound = rules[heappop(due)]
            if head in true or not positive <= true or not negative.isdisjoint(true):
                continue
            if weights and _sum(weights, true) < bound:
                continue
            true.add(head)
            if head in waiting:
                for rank in waiting[head]:
                    heappush(due, rank)
        if self._broken in true:
            return None
        return frozenset(chain.from_iterable(map(outputs.__getitem__, outputs.keys() & true)))


def _rules_of(made: Circuit) -> tuple[list[_Rule], dict[int, int]]:
    """The rules, each after those that it reads. An atom that must hold just where another does is that one."""
    rules, same, first = [], dict[int, int](), dict[frozenset[frozenset[int]], int]()

    def meant(literal: int) -> int:
        return same.get(literal, literal) if literal > 0 else -same.get(-literal, -literal)

    for head, gate in made.gates.items():
        bodies = frozenset(frozenset(map(meant, body)) for body in gate.bodies)
        if gate.bound is not None:
            weights: Counter[int] = Counter()
            for literal, weight in gate.terms:
                weights[meant(literal)] += weight
            if weights or gate.bound <= 0:
                rules.append(_Rule(head, frozenset(), frozenset(), dict(weights), gate.bound))
        elif not gate.looped and len(bodies) == len(only := min(bodies, default=())) == 1 and min(only) > 0:
            same[head] = min(only)
        elif not gate.looped and first.setdefault(bodies, head) != head:
            same[head] = first[bodies]
        else:
            for body in bodies:
                rules.append(_Rule(head, frozenset(x for x in body if x > 0), frozenset(-x for x in body if x < 0)))
    return rules, same


def _sum(weights: dict[int, int], true: set[int]) -> int:
    if min(weights) > 0:
        return sum(map(weights.__getitem__, weights.keys() & true))
    return sum(weight for literal, weight in weights.items() if (abs(literal) in true) == (literal > 0))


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
