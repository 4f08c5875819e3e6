"""Holding one program, or the end of a run, to what is expected of it. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clingo import SymbolType

from ..discussion.run import Run
from ..logic.arithmetic import TOO_MANY_POINTS
from ..logic.errors import NoAnswerSet, Problem
from ..logic.program import Program
from .consequences import possible
from .expectations import Expectation

_SEEN = ("__seen", 2)


@dataclass(frozen=True)
class Miss:
    """Something that is not as expected. To explain it, ask about `goal` in `program`, where it `holds` or not.

    A program with no goal has no answer set. A `refusal` is bad input that came to light only in the run.
    """

    problem: Problem
    program: Program | None = None
    goal: str = ""
    holds: bool = False
    refusal: bool = False


def judged(
    program: Program, expectations: Sequence[Expectation], when: str = "", *, guarded: bool = False
) -> list[tuple[Expectation, Miss]]:
    """Those that the program misses. One that is `guarded` binds only the answer sets that state it."""
    probes = []
    for index, expectation in enumerate(expectations):
        guard = f"{expectation.fact}, " if guarded else ""
        probes.append(f"__seen({index}, 1) :- {guard}{expectation.goal}.")
        probes.append(f"__seen({index}, 0) :- {guard}not __seen({index}, 1).")
    found = possible(
        program, {_SEEN}, rules="\n".join(probes), reads={TOO_MANY_POINTS, *(e.subject for e in expectations)}
    )
    if found is None:
        raise NoAnswerSet(f"there is no answer set{when}")
    seen = {tuple(argument.number for argument in mark.arguments) for mark in found}
    missed = []
    for index, expectation in enumerate(expectations):
        true, false = (index, 1) in seen, (index, 0) in seen
        borne_out = true if expectation.kind == "expect_some" else not (true if expectation.denies else false)
        if not borne_out:
            cause = ("it holds in some answer sets only" if false else "it holds") if true else "it does not hold"
            miss = Miss(expectation.problem(cause + when), program, expectation.goal, expectation.denies)
            missed.append((expectation, miss))
    return missed


def unreached(expectation: Expectation, discussion: Run) -> Miss:
    turns, span = discussion.turns, discussion.span
    if expectation.turn.type is SymbolType.Number or not turns:
        return Miss(expectation.problem(f"that turn was not played: the discussion took {span}"))
    cause = f"it holds in none of {span}"
    return Miss(expectation.problem(cause), discussion.program(turns[-1].n), expectation.goal)


def other_outcome(expectation: Expectation, discussion: Run) -> Miss:
    problem = expectation.problem(". ".join(filter(None, [f"the outcome is {discussion.outcome}", discussion.recap()])))
    if not discussion.turns:
        return Miss(problem)
    last = discussion.turns[-1]
    goal = f"reason({last.reason})" if last.reason else "next(_)"
    return Miss(problem, discussion.program(last.n), goal, True)


def other_clash(expectation: Expectation, program: Program | None) -> Iterator[Miss]:
    """A miss unless one of the constraints that cannot hold together has the words in its sentence or its text."""
    from ..explain.explainer import explain_clash

    clash = program and explain_clash(program).clash
    words = " ".join(expectation.atom.string.split())
    if not any(words in " ".join(f"{rule.sentence} {rule.text}".split()) for rule in (clash.rules if clash else ())):
        yield Miss(expectation.problem("there is no answer set, but no constraint that fails has these words"), program)
