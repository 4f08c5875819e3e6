"""The order of the variables. It changes no verdict, but a diagram is small only where related variables are close."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import combinations, pairwise

from clingo import Symbol, SymbolType

from ...logic.terms import atom, signature
from ...policy.circuit import Undecided
from ...policy.grounded import wired
from ...policy.language import BECOMES
from ...policy.machine import Machine, open_rules

_KINDS = ("last_speaker", "previous_speaker", "signalled", "state", "spoke")
_LARGEST_GROUP = 5
_MOST_NEIGHBOURS = 8


def ordered(slots: Iterable[Symbol], machines: Iterable[Machine]) -> list[Symbol]:
    """The slots that bear on many others come first. Each of the rest is followed by those that it is related to."""
    slots = sorted(set(slots), key=lambda slot: (_KINDS.index(slot.name), slot.arguments))
    related: defaultdict[Symbol, dict[Symbol, None]] = defaultdict(dict)
    for machine in machines:
        pairs = [pair for group in sorted(map(sorted, _read_together(machine))) for pair in combinations(group, 2)]
        for one, other in (*pairs, *_about_one_member(slots, set(machine.declared.team))):
            related[one][other] = related[other][one] = None
    placed = dict.fromkeys(slot for slot in slots if not slot.arguments or len(related[slot]) > _MOST_NEIGHBOURS)
    waiting = slots[::-1]
    while waiting:
        if (slot := waiting.pop()) not in placed:
            placed[slot] = None
            waiting += reversed(related[slot])
    return list(placed)


def _read_together(machine: Machine) -> set[frozenset[Symbol]]:
    """The few slots on which one decision depends, with the variable that it sets."""
    slot_of = {x: slot for slot, atoms in machine.declared.slots.items() for x in atoms if slot.arguments}
    with suppress(Undecided):
        made, plugs = wired(open_rules(machine.policy), (), machine.read, machine.shows)
        reads = {plugs[str(x)]: frozenset([slot_of[x]]) for x in machine.read if x in slot_of}
        for head, gate in made.gates.items():
            reads.setdefault(head, frozenset().union(*(reads.get(abs(literal), ()) for literal in gate.literals())))
        groups = {
            reads.get(literal, frozenset()) | ({atom("state", x.arguments[0])} if signature(x) == BECOMES else set())
            for x, literal in made.outputs.items()
        }
        return {group.intersection(machine.declared.slots) for group in groups if len(group) <= _LARGEST_GROUP}
    return set()


def _about_one_member(slots: list[Symbol], team: set[Symbol]) -> Iterator[tuple[Symbol, Symbol]]:
    about: Mapping[Symbol, list[Symbol]] = defaultdict(list)
    for slot in slots:
        for member in team.intersection(_within(slot)):
            about[member].append(slot)
    return (pair for member in sorted(about) for pair in pairwise(about[member]))


def _within(term: Symbol) -> Iterator[Symbol]:
    for argument in term.arguments if term.type is SymbolType.Function else ():
        yield argument
        yield from _within(argument)
