"""One step of a run, by the rules in `asp/routing/teams`: from a situation and a decision to the next one."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

from clingo import Symbol, parse_term

from ..explain.reasons import sentence_of
from ..logic.errors import MootError
from ..logic.program import Program
from ..logic.solver import solve
from ..logic.sources import Source
from ..logic.terms import Signature, atom, facts
from .circuit import grounded
from .declarations import Atoms, Declared, Verbatim, texts
from .editing import library

AFTER, VIOLATION = ("after", 1), ("violation", 1)
STEP_SHOWS = frozenset({AFTER, VIOLATION})

symbol = lru_cache(maxsize=100_000)(parse_term)
"""The symbol of a term that clingo printed."""


class Stuck(MootError):
    """The rules give no one way on from a situation. The text says why, and `violation` is its atom if it has one."""

    def __init__(self, cause: str, violation: str = "") -> None:
        super().__init__(cause)
        self.violation = violation


def symbols(atoms: Iterable[str]) -> list[Symbol]:
    return sorted(map(symbol, atoms))


def only_answer(program: Program, show: Iterable[Signature], subject: str) -> Atoms:
    """The shown atoms of the one answer set. Answer sets that differ in a helper alone count as two."""
    solution = solve(program, most=1)
    if not solution.answer_sets or not solution.complete:
        raise Stuck(f"{subject} has {'more than one' if solution.answer_sets else 'no'} answer set.")
    return texts(x for predicate in show for x in solution.answer_sets[0].of(*predicate) if x.positive)


class Evaluator:
    """Some rules and `fixed` facts, which clingo solves for one set of inputs after another."""

    def __init__(self, sources: tuple[Source, ...], fixed: Iterable[Symbol], show: frozenset[Signature]) -> None:
        self.sources, self._fixed = sources, tuple(fixed)
        self.derive = lru_cache(maxsize=10_000)(lambda given: only_answer(self.program(given), show, sources[0].name))

    def program(self, given: Iterable[str]) -> Program:
        return Program((*self.sources, facts("<situation>", (*self._fixed, *symbols(given)))))

    def sentence(self, derived: str, given: Atoms) -> str:
        return sentence_of(symbol(derived), self.sources, self.program(given), Verbatim())


class Transition(Evaluator):
    """The step for what is declared, grounded `once` if it can be. `checks` may derive more of `violation/1`."""

    def __init__(self, declared: Declared, checks: tuple[Source, ...] = (), *, once: bool = True) -> None:
        super().__init__((*library("teams/turn", "teams/state"), *checks), declared.facts, STEP_SHOWS)
        self._quick = grounded(self.sources, self._fixed, _inputs(declared), STEP_SHOWS) if once else None
        self._following = {f"after({x})": x for x in texts(declared.atoms)}

    def after(self, given: Atoms, signals: Iterable[str] = ()) -> Atoms:
        """The situation that follows from a situation, with its `next/1` and `state_becomes/2`, and the signals."""
        given = given.union([f"carries({signal})" for signal in signals])
        derived = self._quick.derive(given) if self._quick else None
        derived = self.derive(given) if derived is None else derived
        if violations := [x for x in derived.difference(self._following) if x.startswith("violation(")]:
            raise Stuck(self.sentence(min(violations), given), min(violations))
        return frozenset(map(self._following.__getitem__, derived))


def _inputs(declared: Declared) -> tuple[Symbol, ...]:
    """All that a step can be given when nothing is wrong."""
    actions = [*(atom("speak", member) for member in declared.team), atom("conclude"), atom("escalate")]
    return (
        *declared.atoms,
        *(atom("next", action) for action in actions),
        *(atom("state_becomes", *x.arguments) for x in declared.atoms if x.name == "state"),
        *(atom("carries", signal) for signal in declared.signals),
    )
