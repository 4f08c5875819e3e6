"""Running scenario files, each as one job of a worker."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, TypeVar

from ..logic.errors import BadInput, LimitExceeded, MootError, Problem, refuse
from ..logic.library import bundled, standard_library
from ..logic.program import Program
from ..logic.sources import Source, Statement
from ..logic.terms import spell, term
from ..logic.warn import hearing, warn
from ..logic.worker import isolated
from ..policy.policy import Policy, load_policy
from ..scenario.lint import lint
from ..scenario.scenario import read_bundled_or_own, stock
from .case import Case, load_case
from .discovery import scenarios_in
from .expectations import misspelling, refusals
from .idle import beside_refusal, idle_in
from .judging import Miss
from .saved import is_saved, what_changed
from .trial import Trial

_T = TypeVar("_T")
_R = TypeVar("_R")

_JOBS_A_WORKER = 12
_MOST_WORKERS = 8
_MOST_EXPLAINED = 3

Status = Literal["passed", "failed", "bad_input", "limit"]


@dataclass(frozen=True)
class Failure:
    """What went wrong and where, and the lines of its why or why-not."""

    problem: Problem
    explanation: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "\n".join((str(self.problem), *(f"  {line}" for line in self.explanation)))


@dataclass(frozen=True)
class Trace:
    """What a test did, for coverage and mutation. A scenario that was refused has no `case`."""

    case: Case | None
    programs: tuple[Program, ...]
    seconds: float = 0.0


@dataclass(frozen=True)
class Verdict:
    file: str
    status: Status
    expectations: int = 0
    failures: tuple[Failure, ...] = ()
    warnings: tuple[Problem, ...] = ()
    trace: Trace | None = field(default=None, repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        failures = [{**vars(f.problem), "explanation": list(f.explanation)} for f in self.failures]
        about = {"file": self.file, "status": self.status, "expectations": self.expectations}
        return {**about, "failures": failures, "warnings": [vars(warning) for warning in self.warnings]}


def collect(paths: Iterable[str | Path]) -> list[str]:
    """The scenario files under the paths, once each. A folder that has none stays, to fail as a test."""
    found: dict[Path, str] = {}
    for path in map(Path, paths):
        for file in (scenarios_in(path) if path.is_dir() else []) or [path]:
            found.setdefault(file.resolve(), str(file))
    return list(found.values())


def run_tests(*paths: str | Path, policy: Policy | str | Path | None = None, library: bool = True) -> list[Verdict]:
    """Run the scenario files, and those in the folders. `policy` replaces each scenario's own."""
    policy = load_policy(policy) if isinstance(policy, str | Path) else policy
    verdicts = list(verdicts_on(collect(paths), policy, library=library))
    warn(warning for verdict in verdicts for warning in verdict.warnings)
    return verdicts


def verdicts_on(
    files: Sequence[str], policy: Policy | None = None, *, traced: bool = False, library: bool = True
) -> Iterator[Verdict]:
    """The verdicts, in the order of the files."""
    return in_parallel(lambda file: run_test(file, policy, traced=traced, library=library), files)


def in_parallel(work: Callable[[_T], _R], items: Sequence[_T]) -> Iterator[_R]:
    """The results in order. Each thread drives a worker of its own, under the caller's limits."""
    workers = min(os.cpu_count() or 1, _MOST_WORKERS, len(items) // _JOBS_A_WORKER)
    if workers < 2:
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(workers)
    try:
        for future in [pool.submit(copy_context().run, work, item) for item in items]:
            yield future.result()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def run_test(
    file: str, policy: Policy | None = None, *, traced: bool = False, library: bool = True, root: Path | None = None
) -> Verdict:
    """The verdict on one scenario. `policy` replaces its own. It may name files under `root`, or the current folder."""
    if Path(file).is_dir():
        return Verdict(file, "failed", failures=(Failure(Problem(file, 0, "there is no scenario in this folder")),))
    warnings: list[Problem] = []
    try:
        sources = read_bundled_or_own([file], "examples")
        with hearing(warnings.extend):
            verdict, misses = _tried(file, sources if library else stock(sources), policy, traced, root or Path.cwd())
    except BadInput as error:
        return Verdict(file, "bad_input", failures=tuple(map(Failure, error.problems)))
    except LimitExceeded as error:
        return Verdict(file, "limit", failures=(Failure(Problem(file, 0, str(error))),))
    explained = [miss for miss in misses if miss.program][:_MOST_EXPLAINED]
    failures = tuple(Failure(miss.problem, _explained(miss) if miss in explained else ()) for miss in misses)
    return Verdict(file, verdict.status, verdict.expectations, failures, tuple(sorted(set(warnings))), verdict.trace)


def _explained(miss: Miss) -> tuple[str, ...]:
    if miss.program is None:
        return ()
    from ..explain.explainer import explain, explain_clash

    try:
        if not miss.goal:
            return tuple(explain_clash(miss.program).lines())
        return tuple(explain(miss.program, miss.goal, where={miss.goal: miss.holds}).lines())
    except MootError as error:
        return (f"There is no explanation: {error}",)


@isolated
def _tried(
    file: str, sources: tuple[Source, ...], policy: Policy | None, traced: bool, root: Path
) -> tuple[Verdict, list[Miss]]:
    if expected := refusals(sources):
        misses, programs = _unrefused(sources, policy, expected, root)
        count, trace = len(expected), Trace(None, tuple(programs))
        idle = beside_refusal(sources)
    else:
        start = time.perf_counter()
        trial = Trial(load_case(sources, policy, root))
        misses = list(trial.misses())
        seconds, count = time.perf_counter() - start, len(trial.checked)
        trace = Trace(trial.case, tuple(trial.programs()) if traced else (), seconds)
        if trial.case.kind not in ("rules", "stock"):
            lint(trial.case.scenario.sources)
        misses += (
            Miss(denial.problem(f"nothing derives {spell(denial.subject)}; did you mean {meant}?"), refusal=True)
            for denial in trial.checked
            if denial.denies and (meant := misspelling(denial, trial.case.sources))
        )
        misses.sort(key=lambda miss: miss.problem)
        misses = what_changed(trial, misses) if is_saved(sources[0]) else misses
        idle = [] if any(miss.refusal for miss in misses) else idle_in(trial, policy_given=policy is not None)
    # What checks nothing may be why the test passes. If it fails even so, the failure comes first.
    (warn if misses else refuse)(idle)
    verdict = Verdict(file, "failed" if misses else "passed", count, trace=trace if traced else None)
    return verdict, misses


def _unrefused(
    sources: tuple[Source, ...], policy: Policy | None, expected: list[Statement], root: Path
) -> tuple[list[Miss], list[Program]]:
    """A scenario is refused by its checks, or else as it runs."""
    programs = [Program((*standard_library(), *bundled("checks/*.lp"), *sources))]
    try:
        trial = Trial(load_case(sources, policy, root))
    except BadInput as error:
        message = str(error)
    else:
        message = "\n".join(miss.problem.cause for miss in trial.misses() if miss.refusal)
        programs += trial.programs()
    cause = f"the scenario is refused in other words:\n{message}" if message else "the scenario is not refused"
    missing = (fact for fact in expected if not message or term(fact.text).arguments[0].string not in message)
    return [Miss(fact.problem(f"{fact.text[:-1]}: {cause}")) for fact in missing], programs
