"""Holding one run to a property, turn by turn, with the meaning that the audit gives it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from clingo import Symbol

from ..explain.records import Citation
from ..logic.errors import BadInput, Problem
from ..logic.program import Program
from ..logic.terms import atom, name_of, plain, signature, string
from ..logic.worker import isolated
from .declarations import Atoms, Declared, declared, texts
from .language import BECOMES, SIGNAL, STATE, TEAM
from .lint import undeclared
from .machine import machine_of
from .policy import Policy
from .properties import WAITING, Property
from .signals import carried
from .stepping import VIOLATION, Rules, Step, Stuck, support, symbol

_MOST_EXPLAINED = 20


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
    """A property in one run. `possible` are all the atoms that it may be shown."""

    def __init__(self, rules: Property, team: Declared, possible: Iterable[Symbol], *, quick: bool = True) -> None:
        own = own_declarations(rules, team)
        seen = visible(rules, own, possible)
        self._seen, self._state = texts(seen), own.start
        self._kept = texts(x for atoms in variables(own).values() for x in atoms)
        inputs = [*seen, *map(symbol, sorted(self._kept))] if quick else None
        fixed = visible(rules, own, (*own.facts.of(*TEAM), *own.facts.of(*SIGNAL)))
        self.rules = Rules(rules.sources, fixed, inputs, rules.derives | rules.uses & {BECOMES})
        self._step = Step(own, once=quick) if rules.uses else None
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


class Said(NamedTuple):
    """One message of a trace. `signals` are any that do not come from its words, calls or handoffs."""

    speaker: str
    text: str = ""
    tools: Sequence[str] = ()
    handoffs: Sequence[str] = ()
    signals: Sequence[Symbol] = ()


class Followed(NamedTuple):
    """A turn of a trace: its action, the situation before it, what the policy allowed, and what it derived."""

    action: str
    situation: Atoms
    allowed: tuple[str, ...]
    decided: Atoms


@dataclass(frozen=True)
class Breach:
    """`turn` counts messages from 1, and is one more than their number for the end. `program` derives `atom`."""

    turn: int
    atom: str
    text: str
    rule: Citation
    program: Callable[[], Program] = field(repr=False, compare=False)


def follow(policy: Policy, trace: Sequence[Said], ending: str = "conclude") -> list[Followed]:
    """Each message, and then the end, as the policy sees it. It goes on after a turn that the policy did not allow.

    Such a turn changes no variable, and a message of someone who is not on the team changes nothing at all.
    """
    machine = machine_of(policy)
    situation, followed = machine.declared.start, []
    for n, said in enumerate((*trace, None), 1):
        action = machine.members.get(said.speaker, f"speak({name_of(said.speaker)})") if said else ending
        try:
            allowed = machine.allowed(situation)
            decided = machine.chosen(situation, action) if action in allowed else frozenset()
            followed.append(Followed(action, situation, allowed, decided))
            if said and action in machine.signals:
                shown = carried(map(symbol, machine.signals[action]), said.text, said.tools, said.handoffs)
                signals = texts((*shown, *said.signals)).intersection(machine.signals[action])
                situation = (machine.after if decided else machine.after_departure)(situation, action, signals)
        except Stuck as stuck:
            raise policy.fault(f"message {n} cannot be routed. {stuck}") from None
    return followed


def breaches(
    rules: Property, trace: Sequence[Said], policy: Policy | None = None, ending: str = "conclude"
) -> list[Breach]:
    """Where a trace breaks a property, in time linear in its length. One trace cannot refute a possibility.

    With a team `policy`, the property also reads that policy's variables, offers and reasons.
    """
    if not rules.derives & {VIOLATION, WAITING}:
        return []
    team, moments = _moments(rules, trace, policy, ending)
    watcher = Watcher(rules, team, map(symbol, sorted(frozenset().union(*moments))))
    found: list[Breach] = []
    explained: dict[tuple[str, Atoms], Citation] = {}
    latest: dict[str, Citation] = {}
    for n, moment in enumerate(moments, 1):
        try:
            derived = watcher.see(moment)
        except Stuck as stuck:
            raise BadInput(Problem(rules.sources[0].name, 0, f"cannot be followed to message {n}. {stuck}")) from None
        for x in sorted(derived) if VIOLATION in rules.derives or n == len(moments) else ():
            if (x, watcher.given) not in explained and (x not in latest or len(explained) < _MOST_EXPLAINED):
                latest[x] = explained[x, watcher.given] = support(watcher.rules.program(watcher.given), x).rule
            rule = explained.get((x, watcher.given))
            text = rule.sentence if rule and rule.sentence else rules.says or f"{rules.name} derives {x}."
            found.append(Breach(n, x, text, rule or latest[x], partial(watcher.rules.program, watcher.given)))
    return found


def _moments(
    rules: Property, trace: Sequence[Said], policy: Policy | None, ending: str
) -> tuple[Declared, list[Atoms]]:
    """The team that the trace shows, and for each turn its situation and `next/1`."""
    known = machine_of(policy).declared if policy else None
    named = {plain(name): name for name in (*rules.names, *(known.team if known else ()))}
    spelt = [*rules.signals, *(known.signals if known else ())]
    turns = [(named.get(said.speaker, name_of(said.speaker)), _signals(said, spelt, named)) for said in trace]
    members = {atom(TEAM[0], member) for member in (*(who for who, _ in turns), *(known.team if known else ()))}
    signals = {atom(SIGNAL[0], who, signal) for who, shown in turns for signal in shown}
    team = declared((), frozenset(), tuple(sorted(members | signals)))
    step, situation, moments = Step(team), team.start, []
    for who, shown in turns:
        moments.append(situation | {f"next(speak({who}))"})
        situation = step.after(moments[-1], map(str, shown))
    moments.append(situation | {f"next({ending})"})
    for n, turn in enumerate(follow(policy, trace, ending) if policy else ()):
        moments[n] |= {x for x in turn.situation | turn.decided if x.startswith(("state(", "next_among(", "reason("))}
    return team, moments


def _signals(said: Said, spelt: Sequence[Symbol], named: dict[str, Symbol]) -> set[Symbol]:
    """Every call and handoff is a signal. It is written as the rules write it, if they do."""
    shown = carried(spelt, said.text, said.tools, said.handoffs)
    covered = {(signal.name, plain(signal.arguments[0])) for signal in shown}
    tools = (atom("tool", string(tool)) for tool in said.tools if ("tool", tool) not in covered)
    handoffs = (atom("handoff", named.get(to, name_of(to))) for to in said.handoffs if ("handoff", to) not in covered)
    return {*shown, *tools, *handoffs, *said.signals}
