"""Policies, properties and assumptions as parts of one symbolic machine. Runs in the worker.

Nothing here says what a step means. Each part's next situation is what `asp/routing/teams` derives from its decisions.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, pairwise

from clingo import Symbol, SymbolType

from ...logic.outline import rules_in
from ...logic.sources import Source
from ...logic.terms import Signature, atom, signature
from ...policy.circuit import Undecided, wired
from ...policy.declarations import Declared
from ...policy.editing import defined_by, library
from ...policy.language import AMONG, BECOMES, NEXT
from ...policy.machine import Machine, machine_of, open_rules
from ...policy.properties import Property
from ...policy.stepping import AFTER, STEP_SHOWS, VIOLATION
from ...policy.watcher import Watcher
from ..spec import AuditSpec
from .decisions import MOST_CASES, MOST_SOLVED, Decisions, decide, explore
from .diagrams import BddVariables, Diagram, Field, any_of

_MOST_GUESSES = 12
_KINDS = ("last_speaker", "previous_speaker", "signalled", "state", "spoke")
_LARGEST_GROUP = 5
_MOST_NEIGHBOURS = 8


@dataclass(frozen=True)
class Component:
    """One file in the machine. It keeps `fields`, and its behaviour depends on those that it `reads`.

    It is `sound` where it has one answer set and the step finds no fault. `after` says where each atom holds next.
    One that `is_explored` was solved situation by situation.
    """

    decisions: Decisions
    sound: Diagram
    fields: Mapping[Symbol, Field]
    start: frozenset[str]
    after: Mapping[Symbol, Diagram]
    reads: frozenset[Field]
    pick: Field | None = None
    is_explored: bool = False

    @cached_property
    def holds(self) -> dict[Symbol, Diagram]:
        """Where each atom of its situation holds, and each that it derives."""
        return _holding(self.fields.values()) | dict(self.decisions.atoms)

    @cached_property
    def actions(self) -> dict[Symbol, Diagram]:
        return {x.arguments[0]: where & self.sound for x, where in self.decisions.of(NEXT).items()}

    @cached_property
    def speaks(self) -> Diagram:
        """Where a policy gives a member the floor, so that the run goes on."""
        members = (atom("speak", *x.arguments) for x in self.fields[atom("last_speaker")].holds)
        return any_of(self.actions[action] for action in members if action in self.actions)


class BddModel:
    """`switch` is a spare field at the top of the order, for trying each rule's absence at once."""

    def __init__(self, spec: AuditSpec) -> None:
        self.spec, self.variables = spec, BddVariables()
        self.machines = [machine_of(policy) for policy in spec.policies]
        team = self.machines[0].declared
        self.watchers = {rules: Watcher(rules, team) for rules in (*spec.assumptions, *spec.properties)}
        self.switch = Field(self.variables, MOST_CASES)
        self._picks = [Field(self.variables, MOST_CASES) if AMONG in m.shows else None for m in self.machines]
        slots: dict[object, Mapping[Symbol, tuple[Symbol, ...]]] = {
            "carried": {x: (atom("carries", *x.arguments),) for m in self.machines for x in _signals(m.declared)}
        }
        slots.update((n, machine.declared.slots) for n, machine in enumerate(self.machines))
        slots.update((rules, watcher.variables) for rules, watcher in self.watchers.items())
        self._fields: dict[object, dict[Symbol, Field]] = {owner: {} for owner in slots}
        for slot in _ordered((slot for some in slots.values() for slot in some), self.machines):
            for owner in (owner for owner in slots if slot in slots[owner]):
                self._fields[owner][slot] = Field(self.variables, len(slots[owner][slot])).holding(slots[owner][slot])
        self.carried = list(self._fields["carried"].values())
        self.policies = [self._policy(n, machine) for n, machine in enumerate(self.machines)]
        self._components: dict[Property, Component] = {}

    def _policy(self, n: int, machine: Machine) -> Component:
        fields, pick = self._fields[n], self._picks[n]
        read = [f for f in fields.values() if signature(next(iter(f.holds))) in machine.policy.reads]
        explored = self._explored(machine, list(dict.fromkeys([fields[atom("last_speaker")], *read])), pick)
        decisions = explored or self.decided(n, open_rules(machine.policy), machine.shows)
        rules = library("teams/turn", "teams/state", "properties/one_action")
        given = _holding((*fields.values(), *self.carried)) | decisions.of(NEXT) | decisions.of(BECOMES)
        sound, after = self._step(rules, machine.declared, decisions, given)
        reads = {f for f in read if not decisions.read.isdisjoint(f.holds)} | {fields[atom("last_speaker")]}
        return Component(
            decisions, sound, fields, machine.declared.start, after, frozenset(reads), pick, bool(explored)
        )

    def _explored(self, machine: Machine, read: list[Field], pick: Field | None) -> Decisions | None:
        """Solving each situation is the only way for some policies, and worth a try for one with many choices."""
        try:
            made, _ = wired(open_rules(machine.policy), (), machine.read, machine.shows)
        except Undecided:
            return explore(machine, read, pick, MOST_SOLVED)
        if made.guesses and any(rule.kind == "cost" for rule in rules_in(machine.policy.sources)):
            return explore(machine, read, pick, MOST_SOLVED)
        with suppress(Undecided):
            return explore(machine, read, pick, MOST_SOLVED // 10) if len(made.guesses) > _MOST_GUESSES else None
        return None

    def decided(
        self, n: int, sources: tuple[Source, ...], show: frozenset[Signature], more: Mapping[Symbol, Diagram] = {}
    ) -> Decisions:
        """What the rules of the Nth policy derive, or those rules with some change that reads `more` inputs."""
        holds = _holding(self._fields[n].values())
        given = {x: holds[x] for x in self.machines[n].read}
        return decide(self.variables, sources, (), {**given, **more}, show, self._picks[n])

    def component(self, rules: Property) -> Component:
        """That of a property or an assumption, which watches the first policy."""
        if rules not in self._components:
            watcher, fields, policy = self.watchers[rules], self._fields[rules], self.policies[0]
            seen, own = {x: policy.holds[x] for x in watcher.visible(policy.holds)}, _holding(fields.values())
            decisions = decide(self.variables, rules.sources, watcher.fixed, seen | own, defined_by(rules.sources))
            changes = own | (decisions.of(BECOMES) if rules.uses else {})
            sound, after = self._step(library("teams/state"), watcher.declared, decisions, changes)
            read = decisions.read.intersection(seen)
            reads = frozenset(f for f in policy.fields.values() if not read.isdisjoint(f.holds)).union(fields.values())
            self._components[rules] = Component(decisions, sound, fields, watcher.declared.start, after, reads)
        return self._components[rules]

    def _step(
        self, rules: tuple[Source, ...], declared: Declared, decisions: Decisions, given: Mapping[Symbol, Diagram]
    ) -> tuple[Diagram, dict[Symbol, Diagram]]:
        if not given:
            return decisions.answered, {}
        step = decide(self.variables, rules, declared.facts.atoms, given, STEP_SHOWS)
        after = {x.arguments[0]: where for x, where in step.of(AFTER).items()}
        return decisions.moments & decisions.answered & ~step.any(VIOLATION), after


def _signals(declared: Declared) -> list[Symbol]:
    return [slot for slot in declared.slots if slot.name == "signalled"]


def _holding(fields: Iterable[Field]) -> dict[Symbol, Diagram]:
    return {x: where for field in fields for x, where in field.holds.items()}


@lru_cache(maxsize=1)
def model_of(spec: AuditSpec) -> BddModel:
    return BddModel(spec)


def _ordered(slots: Iterable[Symbol], machines: Iterable[Machine]) -> list[Symbol]:
    """The order of the variables changes no verdict, but a diagram is small only where related ones are close.

    The slots that bear on many others come first. Each of the rest is followed by those that it is related to.
    """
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
