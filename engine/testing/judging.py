"""Holding one program, or the end of a run, to what is expected of it. Runs in the worker."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clingo import SymbolType

from ..discussion.run import Run
from ..logic.arithmetic import TOO_MANY_POINTS
from ..logic.errors import NoAnswerSet, Problem
from ..logic.program import Program
from ..logic.syntax.values import spell, unblanked, value_of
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
    expectation: Expectation | None = None


def judged(
    program: Program, expectations: Sequence[Expectation], when: str = "", *, guarded: bool = False
) -> list[Miss]:
    """What the program misses. An expectation that is `guarded` binds only the answer sets that state it."""
    probes = []
    for index, expectation in enumerate(expectations):
        guard = f"{expectation.fact}, " if guarded else ""
        if expectation.kind == "expect_only":
            found = spell(unblanked(value_of(expectation.atom)))
            probes.append(f"__seen({index}, {found}) :- {guard}{found}, not expect({found}).")
        else:
            probes.append(f"__seen({index}, 1) :- {guard}{expectation.goal}.")
            probes.append(f"__seen({index}, 0) :- {guard}not __seen({index}, 1).")
    marks = possible(
        program, {_SEEN}, rules="\n".join(probes), reads={TOO_MANY_POINTS, *(e.subject for e in expectations)}
    )
    if marks is None:
        raise NoAnswerSet(f"there is no answer set{when}")
    seen: defaultdict[int, list[str]] = defaultdict(list)
    for number, mark in (mark.arguments for mark in sorted(marks)):
        seen[number.number].append(str(mark))
    return [miss for n, expectation in enumerate(expectations) for miss in _misses(expectation, seen[n], program, when)]


def _misses(expectation: Expectation, seen: list[str], program: Program, when: str) -> Iterator[Miss]:
    if expectation.kind == "expect_only":
        yield from (missed(expectation, f"{extra} holds too", program, extra, holds=True) for extra in seen)
        return
    true, false = "1" in seen, "0" in seen
    if not (true if expectation.kind == "expect_some" else not (true if expectation.denies else false)):
        cause = ("it holds in some answer sets only" if false else "it holds") if true else "it does not hold"
        yield missed(expectation, cause + when, program, expectation.goal, holds=expectation.denies)


def missed(
    expectation: Expectation, cause: str, program: Program | None = None, goal: str = "", *, holds: bool = False
) -> Miss:
    return Miss(expectation.problem(cause), program, goal, holds, expectation=expectation)


def unreached(expectation: Expectation, run: Run) -> Miss:
    if expectation.turn.type is SymbolType.Number or not run.turns:
        return missed(expectation, f"that turn was not played: the discussion took {run.span}")
    return missed(expectation, f"it holds in none of {run.span}", run.program(run.turns[-1].n), expectation.goal)


def other_outcome(expectation: Expectation, run: Run) -> Miss:
    cause = ". ".join(filter(None, [f"the outcome is {run.outcome}", run.recap()]))
    if not run.turns:
        return missed(expectation, cause)
    last = run.turns[-1]
    return missed(
        expectation, cause, run.program(last.n), f"reason({last.reason})" if last.reason else "next(_)", holds=True
    )


def other_clash(expectation: Expectation, program: Program | None) -> Iterator[Miss]:
    """A miss unless one of the constraints that cannot hold together has the words in its sentence or its text."""
    from ..explain.explainer import explain_clash

    clash = program and explain_clash(program).clash
    words = " ".join(expectation.atom.string.split())
    if not any(words in " ".join(f"{rule.sentence} {rule.text}".split()) for rule in (clash.rules if clash else ())):
        yield Miss(expectation.problem("there is no answer set, but no constraint that fails has these words"), program)
