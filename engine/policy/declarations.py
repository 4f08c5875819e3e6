"""What a policy or a property declares: the team, its signals and the variables."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from clingo import Symbol

from ..logic.errors import BadInput, LimitExceeded, Problem, did_you_mean, refuse
from ..logic.library import bundled
from ..logic.outline import depended_on, rules_in
from ..logic.program import Program, cut_down, link
from ..logic.sentences import Names, describe
from ..logic.solver import AnswerSet, ground, solve
from ..logic.sources import Source
from ..logic.terms import Signature, facts, plain
from ..logic.worker import isolated
from ..scenario.checks import Places
from .language import DECLARING, SIGNAL, TEAM

MOST_DECLARED = 20_000

Atoms = frozenset[str]
"""Ground atoms as clingo prints them. As text they are quick to hash, and are saved as they are."""


@dataclass(frozen=True)
class Declared:
    """`facts` are the declarations. A situation has at most one atom of each of the `slots`. The first is `start`."""

    facts: AnswerSet
    slots: Mapping[Symbol, tuple[Symbol, ...]]
    start: Atoms

    @property
    def team(self) -> list[Symbol]:
        return [row[0] for row in self.facts.rows(*TEAM)]

    @property
    def signals(self) -> list[Symbol]:
        return sorted({signal for _, signal in self.facts.rows(*SIGNAL)})

    @property
    def atoms(self) -> list[Symbol]:
        return [atom for atoms in self.slots.values() for atom in atoms]


class Verbatim(Names):
    """A term is called what its author wrote, without the quotes of a string."""

    def __call__(self, thing: Symbol) -> str:
        return plain(thing)


@lru_cache(maxsize=16)
@isolated
def declared(sources: tuple[Source, ...], uses: frozenset[Signature], given: tuple[Symbol, ...] = ()) -> Declared:
    """The declarations among `uses` that the sources make, together with those in the facts `given`."""
    rules, file = rules_in(sources), sources[0].name if sources else "the trace"
    wanted = uses & DECLARING
    stating = Program((*cut_down(sources, depended_on(rules, wanted)), facts("<given>", given)))
    control = ground(link(stating).sources)
    if len(control.symbolic_atoms) > MOST_DECLARED:
        raise LimitExceeded(f"{file}: the members, signals and values come to more than {MOST_DECLARED:,}")
    solution = solve(stating, (), own=wanted, most=1)
    if len(solution.answer_sets) != 1 or not solution.complete:
        raise BadInput(Problem(file, 0, "the declarations must be the same in every answer set"))
    stated = AnswerSet(tuple(sorted({*solution.answer_sets[0], *given})))
    rules_of_slots = bundled("teams/declarations.lp")
    shown = {("slot", 2), ("at_start", 1), ("misdeclared", 2)}
    (answer,) = solve(Program((*rules_of_slots, facts("<declared>", stated))), shown).answer_sets
    members = [str(row[0]) for row in stated.rows(*TEAM)]

    def problem(fault: Symbol) -> Problem:
        fact = fault.arguments[0]
        hint = did_you_mean(str(fact.arguments[0]), members) if fact.name == SIGNAL[0] else ""
        return Places(rules).of(fact).problem(f"{describe(fault, rules_of_slots, Verbatim(), capital=False)}{hint}")

    refuse(map(problem, answer.of("misdeclared", 2)[:20]))
    slots: dict[Symbol, list[Symbol]] = {}
    for slot, atom in answer.rows("slot", 2):
        slots.setdefault(slot, []).append(atom)
    start = texts(row[0] for row in answer.rows("at_start", 1))
    return Declared(stated, {slot: tuple(atoms) for slot, atoms in slots.items()}, start)


def texts(atoms: Iterable[Symbol]) -> Atoms:
    return frozenset(map(str, atoms))


def inside(atoms: Iterable[str], name: str) -> list[str]:
    """The argument of each atom of a unary predicate."""
    opening = f"{name}("
    return [atom[len(opening) : -1] for atom in atoms if atom.startswith(opening)]
