"""A property with variables of its own, stepped beside one run of a team."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from clingo import Symbol

from ..logic.errors import Problem
from ..logic.terms import atom, signature
from ..logic.worker import isolated
from .declarations import Atoms, Declared, declared, texts
from .language import BECOMES, SIGNAL, STATE, TEAM
from .lint import undeclared
from .machine import machine_of
from .policy import Policy
from .properties import Property
from .stepping import Evaluator, Transition, symbol


class Seen(NamedTuple):
    """What a property is given in a turn, and what it reports."""

    given: Atoms
    derived: Atoms


class Watcher:
    """`declared` has the property's own `variables`, and the team with its signals, of which it reads the `fixed`."""

    def __init__(self, rules: Property, team: Declared) -> None:
        self.rules, self.declared = rules, Declared(team.facts, {}, frozenset())
        members = (*team.facts.of(*TEAM), *team.facts.of(*SIGNAL))
        if rules.uses:
            self.declared = declared(rules.sources, rules.uses, members)
        self.variables = {slot: atoms for slot, atoms in self.declared.slots.items() if slot.name == "state"}
        self.fixed = self.visible(members)
        self.evaluator = Evaluator(rules.sources, self.fixed, rules.derives | rules.uses & {BECOMES})

    def visible(self, atoms: Iterable[Symbol]) -> list[Symbol]:
        """Those atoms of a run that it reads. A variable of its own hides the policy's of that name."""
        read = (x for x in atoms if signature(x) in self.rules.reads)
        return [x for x in read if x.name != "state" or atom("state", x.arguments[0]) not in self.variables]

    def watch(self, moments: Iterable[Atoms]) -> Iterator[Seen]:
        """Each turn of a run, given as its situation and what is decided in it. clingo solves each."""
        step, state = Transition(self.declared, once=False), self.declared.start
        changes = frozenset[str]()
        for moment in moments:
            state = step.after(state | changes) if self.rules.uses else state
            derived = self.evaluator.derive(given := texts(self.visible(map(symbol, moment))) | state)
            changes = frozenset(x for x in derived if x.startswith("state_becomes("))
            yield Seen(given, derived - changes)


@isolated
def misvalued(rules: Property, policy: Policy | None) -> list[Problem]:
    """Where a property reads a value that its variable does not have. Without a team, some are not known yet."""
    team = machine_of(policy).declared if policy else declared((), frozenset())
    if not policy and rules.reads & {TEAM, SIGNAL}:
        return []
    return undeclared(rules.sources, rules.reads & {STATE}, (*team.atoms, *Watcher(rules, team).declared.atoms))
