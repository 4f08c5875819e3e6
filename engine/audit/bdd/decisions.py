"""What some rules derive in every situation at once. Runs in the worker.

A *moment* is a situation together with the pick that is made in it, if there is one to make.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, combinations

from clingo import Symbol

from ...logic.sources import Source
from ...logic.terms import Signature, atom, signature
from ...policy.circuit import BROKEN, Circuit, Undecided, wired
from ...policy.declarations import Atoms, inside, texts
from ...policy.language import AMONG, PICK
from ...policy.machine import Machine
from ...policy.stepping import Stuck, symbol
from .diagrams import BddVariables, Diagram, Field, all_of, any_of, worked_out

MOST_CASES = 2**20 - 1
MOST_SOLVED = 5_000


@dataclass(frozen=True)
class Decisions:
    """Where each shown atom is derived. That means something only in those `moments` that are `answered`.

    Those have one answer set, and the `consistent` ones have at least one. `read` are the inputs that matter.
    """

    atoms: Mapping[Symbol, Diagram]
    moments: Diagram
    answered: Diagram
    consistent: Diagram
    read: frozenset[Symbol]

    def of(self, predicate: Signature) -> dict[Symbol, Diagram]:
        return {x: where for x, where in self.atoms.items() if signature(x) == predicate}

    def any(self, predicate: Signature) -> Diagram:
        return any_of(self.of(predicate).values())


def decide(
    variables: BddVariables,
    sources: tuple[Source, ...],
    fixed: Sequence[Symbol],
    given: Mapping[Symbol, Diagram],
    show: frozenset[Signature],
    pick: Field | None = None,
) -> Decisions:
    """The rules over the `given` inputs. They are grounded once, and what they optimise is ignored."""
    made, plugs = wired(sources, fixed, given, show)
    picks = {x for x in made.outputs if pick and signature(x) == PICK}
    if pick and not pick.holds:
        pick.holding(sorted(picks))
    inputs = {**given, **(pick.holds if pick else {})}
    guesses = [variables.variable() for _ in made.guesses]
    plugged = {plugs[str(x)]: where for x, where in inputs.items() if str(x) in plugs}
    values = worked_out(made, plugged | dict(zip(made.guesses, guesses, strict=True)))
    atoms = {x: values[literal] for x, literal in made.outputs.items() if x not in picks}
    stable, guessed = ~values[BROKEN], all_of(guesses)
    moments, agreed = variables.true, variables.true
    if pick:
        stable, moments, agreed = _picking(pick, guessed, stable, atoms)
    consistent = stable.exists(guessed)
    several = any_of((stable & guess).exists(guessed) & (stable & ~guess).exists(guessed) for guess in guesses)
    if guesses:
        atoms = {x: (stable & where).exists(guessed) for x, where in atoms.items()}
    return Decisions(atoms, moments, consistent & agreed & ~several, consistent, _read(made, plugs, given))


def _picking(
    pick: Field, guessed: Diagram, stable: Diagram, atoms: Mapping[Symbol, Diagram]
) -> tuple[Diagram, Diagram, Diagram]:
    """The answer sets with `any_pick.lp`; the picks that some of them offer; and where all of them offer the same."""
    among = {atom(PICK[0], *x.arguments): where for x, where in atoms.items() if signature(x) == AMONG}

    def picked(offers: Mapping[Symbol, Diagram]) -> Diagram:
        # With a rule switched off, a policy may offer what the whole policy never does, and that cannot be picked.
        taken = any_of(pick.holds[x] & where for x, where in offers.items() if x in pick.holds)
        return taken | pick.empty & ~any_of(offers.values())

    stable &= picked(among)
    chosen = guessed & all_of(pick.now)
    offered = {x: (stable & where).exists(chosen) for x, where in among.items()}
    withheld = any_of(offered[x] & (stable & ~where).exists(chosen) for x, where in among.items())
    return stable, picked(offered), ~withheld


def _read(made: Circuit, plugs: Mapping[str, int], given: Mapping[Symbol, Diagram]) -> frozenset[Symbol]:
    wanted = {abs(literal) for gate in made.gates.values() for literal in gate.literals()}
    return frozenset(x for x in given if plugs[str(x)] in wanted)


def explore(machine: Machine, fields: Sequence[Field], pick: Field | None, most: int) -> Decisions:
    """The same for a policy that cannot be grounded once, by solving each situation that a run reaches.

    `fields` are the parts of the situation that the policy reads.
    """
    kept = texts(x for field in fields for x in field.holds)
    rows = list(_reached(machine, kept, most))
    if pick:
        pick.holding(sorted({atom(PICK[0], symbol(picked)) for _, picked, _ in rows if picked}))
    atoms: defaultdict[Symbol, Diagram] = defaultdict(lambda: any_of(()))
    moments = answered = any_of(())
    for situation, picked, decided in rows:
        held = set(map(symbol, situation))
        moment = all_of(next((field.holds[x] for x in held & field.holds.keys()), field.empty) for field in fields)
        if pick:
            moment &= pick.holds[atom(PICK[0], symbol(picked))] if picked else pick.empty
        moments |= moment
        if decided is not None:
            answered |= moment
            for x in sorted(decided):
                atoms[symbol(x)] |= moment
    return Decisions(dict(atoms), moments, answered, answered, frozenset(map(symbol, kept)))


def _reached(machine: Machine, kept: Atoms, most: int) -> Iterator[tuple[Atoms, str | None, Atoms | None]]:
    """Each situation and pick, with what the policy derives if it has one answer set."""
    queue = [machine.declared.start & kept]
    seen = set(queue)
    for situation in queue:
        try:
            picks: Sequence[str | None] = machine.offer(situation) or [None]
        except Stuck:
            picks = [None]
        for picked in picks:
            decided = None
            with suppress(Stuck):
                decided = machine.decided(situation, picked)
            yield situation, picked, decided
            for following in _following(machine, situation, decided or frozenset(), kept):
                if following not in seen:
                    seen.add(following)
                    queue.append(following)
                if len(seen) > most:
                    raise Undecided(f"each situation needs solving apart, and there are over {most:,}")


def _following(machine: Machine, situation: Atoms, decided: Atoms, kept: Atoms) -> Iterator[Atoms]:
    for action in set(inside(decided, "next")).intersection(machine.members.values()):
        signals = [signal for signal in machine.signals[action] if f"signalled({signal})" in kept]
        with suppress(Stuck):
            for carried in chain.from_iterable(combinations(signals, n) for n in range(len(signals) + 1)):
                yield machine.after(situation, action, carried) & kept
