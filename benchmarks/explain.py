"""What it costs to explain one atom of a large answer set, against solving alone."""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

from clingo import Control

from moot.engine.explain.explainer import explain
from moot.engine.logic.program import Program
from moot.engine.logic.solver import solve
from moot.engine.logic.sources import Source

RUNS = 3

_CHAIN = "edge(X, X+1) :- X = 1..25000. reach(1). reach(Y) :- reach(X), edge(X, Y)."
_GRID = """
cell(1..130, 1..130).
step((X,Y), (X+1,Y)) :- cell(X,Y), cell(X+1,Y), Y \\ 2 = 1.
step((X,Y), (X,Y+1)) :- cell(X,Y), cell(X,Y+1), X \\ 2 = 0.
reach((1,1)).
reach(Q) :- reach(P), step(P, Q).
reach(P) :- reach(Q), step(P, Q).
far(X,Y) :- reach((X,Y)), X > 91.
"""
_CLOSURE = "edge(X, X+1) :- X = 1..315. path(X,Y) :- edge(X,Y). path(X,Z) :- path(X,Y), edge(Y,Z)."
_TALLY = """
item(1..20000).
score(I, I \\ 97) :- item(I).
good(I) :- score(I, S), S > 47, not banned(I).
banned(1000).
total(N) :- N = #count { I : good(I) }.
"""
_FACTS = "".join(f"link(n{i}, n{i + 1}).\n" for i in range(25_000)) + "two(X,Z) :- link(X,Y), link(Y,Z)."

_CASES = [
    ("the end of a chain of 25,000 steps", _CHAIN, "reach(25001)"),
    ("a far cell of a grid full of cycles", _GRID, "far(130,129)"),
    ("a transitive closure", _CLOSURE, "path(1,316)"),
    ("why not, in the closure", _CLOSURE, "path(316,1)"),
    ("a count of 10,000 elements", _TALLY, "total(N)"),
    ("a join over 25,000 written facts", _FACTS, "two(n500,n502)"),
]
_runs = count()


def _seconds(text: str, work: Callable[[Program], object]) -> float:
    """The best of a few runs. Each has a text of its own, so that nothing read earlier is used again."""
    times = []
    for _ in range(RUNS):
        program = Program((Source("large.lp", f"% {next(_runs)}\n{text}"),))
        start = time.perf_counter()
        work(program)
        times.append(time.perf_counter() - start)
    return min(times)


def _clingo_alone(program: Program) -> None:
    control = Control(["--warn=none"])
    control.add(program.sources[0].text)
    control.ground()
    control.solve(on_model=lambda model: bool(model.symbols(atoms=True)))


def _row(work: str, text: str, goal: str) -> tuple[str, str, str]:
    """The plain solve is `solve`, which also checks the text and hands over the atoms. Bare clingo does neither."""
    atoms = len(solve(Program((Source("large.lp", text),))).answer_sets[0].atoms)
    plain, bare = _seconds(text, solve), _seconds(text, _clingo_alone)
    explained = _seconds(text, lambda program: explain(program, goal).lines())
    measured = (
        f"{explained:.2f} s: {explained / plain:.1f} times the plain solve, {explained / bare:.1f} times bare clingo"
    )
    return f"Solve and explain {work} ({atoms:,} atoms)", "at most 4 times the plain solve", measured


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    return [_row(*case) for case in _CASES]
