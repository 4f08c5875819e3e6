"""A recorded run as a team policy sees it. Where signals are not known, it is in one of several situations."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..logic.errors import LimitExceeded
from ..logic.terms import name_of
from .declarations import Atoms
from .machine import ENDINGS, Machine, machine_of
from .policy import Policy
from .record import Said
from .signals import heard
from .stepping import Stuck, symbol

_MOST_READINGS = 4096


class Followed(NamedTuple):
    """A turn: the `situations` that it may be in, what any of them allows, and `why` there may be several.

    `derived` has each situation with what the policy derives in it. A trace's end fits either ending.
    """

    situations: set[Atoms]
    allowed: tuple[str, ...]
    departs: bool
    derived: list[Atoms]
    why: str


def follow(policy: Policy, trace: Sequence[Said], *, trusting: bool = False) -> Iterator[Followed]:
    """Each turn, and then the end. With `trusting`, readings in which the policy allowed a turn put an end to the rest.

    A turn that was not allowed changes no variable, and one by someone who is not on the team changes nothing at all.
    """
    machine = machine_of(policy)
    situations, why = {machine.declared.start}, ""
    for n, said in enumerate((*trace, None), 1):
        taken = [machine.members.get(said.speaker, f"speak({name_of(said.speaker)})")] if said else ENDINGS
        try:
            fitting = {s: [action for action in taken if action in machine.allowed(s)] for s in situations}
            decided = {s: [machine.chosen(s, action) for action in actions] for s, actions in fitting.items()}
            derived = [s | atoms for s in situations for atoms in decided[s] or [frozenset()]]
            allowed = tuple(sorted({action for s in situations for action in machine.allowed(s)}, key=symbol))
            yield Followed(situations, allowed, not any(fitting.values()), derived, why)
            if said and said.speaker in machine.members:
                kept = {s for s in situations if fitting[s]} if trusting else set()
                situations, doubt = _after(machine, kept or situations, said)
                why = doubt or why
        except Stuck as stuck:
            raise policy.fault(f"turn {n} cannot be routed. {stuck}") from None


def _after(machine: Machine, situations: set[Atoms], said: Said) -> tuple[set[Atoms], str]:
    action = machine.members[said.speaker]
    sure, maybe = signals = heard(said, map(symbol, machine.signals[action]))
    if len(situations) << len(maybe) > _MOST_READINGS:
        raise LimitExceeded(f"{machine.policy.name}: its signals leave over {_MOST_READINGS} ways to read the trace")
    guesses = [[*map(str, (*sure, *guess))] for count in range(len(maybe) + 1) for guess in combinations(maybe, count)]
    steps = {s: machine.after if action in machine.allowed(s) else machine.after_departure for s in situations}
    return {step(s, action, guess) for s, step in steps.items() for guess in guesses}, signals.why
