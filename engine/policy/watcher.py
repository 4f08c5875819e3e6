"""A property with variables of its own, stepped beside one run of a team."""

from __future__ import annotations

from collections.abc import Iterable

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
from .stepping import Evaluator, Transition


def own_declarations(rules: Property, team: Declared) -> Declared:
    """A property's variables, beside the team and its signals."""
    if not rules.uses:
        return Declared(team.facts, {}, frozenset())
    return declared(rules.sources, rules.uses, (*team.facts.of(*TEAM), *team.facts.of(*SIGNAL)))


def variables(own: Declared) -> dict[Symbol, tuple[Symbol, ...]]:
    return {slot: atoms for slot, atoms in own.slots.items() if slot.name == "state"}


@isolated
def misvalued(rules: Property, policy: Policy | None) -> list[Problem]:
    """Where a property reads a value that its variable does not have. Without a team, some are not known yet."""
    team = machine_of(policy).declared if policy else declared((), frozenset())
    if not policy and rules.reads & {TEAM, SIGNAL}:
        return []
    return undeclared(rules.sources, rules.reads & {STATE}, (*team.atoms, *own_declarations(rules, team).atoms))


def visible(rules: Property, own: Declared, atoms: Iterable[Symbol]) -> list[Symbol]:
    """Those atoms of a run that a property reads. A variable of its own hides the policy's of that name."""
    hidden = variables(own)
    read = (x for x in atoms if signature(x) in rules.reads)
    return [x for x in read if x.name != "state" or atom("state", x.arguments[0]) not in hidden]


class Watcher:
    """A property in one run, solved by clingo at each turn. `possible` are all the atoms that it may be shown."""

    def __init__(self, rules: Property, team: Declared, possible: Iterable[Symbol]) -> None:
        own = own_declarations(rules, team)
        self._seen, self._state = texts(visible(rules, own, possible)), own.start
        fixed = visible(rules, own, (*own.facts.of(*TEAM), *own.facts.of(*SIGNAL)))
        self.rules = Evaluator(rules.sources, fixed, rules.derives | rules.uses & {BECOMES})
        self._step = Transition(own, once=False) if rules.uses else None
        self.given: Atoms = frozenset()
        self._changes: Atoms = frozenset()

    def see(self, moment: Atoms) -> Atoms:
        """What the property derives in the next turn, given its situation and what is decided in it."""
        if self._step:
            self._state = self._step.after(self._state | self._changes)
        self.given = moment & self._seen | self._state
        derived = self.rules.derive(self.given)
        self._changes = frozenset(x for x in derived if x.startswith("state_becomes("))
        return derived - self._changes
