"""Running the tests against mutants: only the tests that a mutant can affect, and only until one catches it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..logic.errors import BadInput, MootError, Problem
from ..logic.program import Program
from ..logic.sources import Source
from ..logic.syntax.editing import rewritten
from ..logic.worker import current_limits, isolated, limits
from .case import Case, home
from .consequences import marks, possible, probing
from .coverage import percent
from .mutants import Mutant, mutants_of
from .runner import Trace, in_parallel
from .trial import Trial

_DIFFERS = marks("differs", 1)
_SPARE_SECONDS = 30
_SLOWDOWN = 10

Fate = Literal["caught", "stopped", "survived"]


@dataclass(frozen=True)
class Plan:
    """A mutant of a file, and the tests that it can affect, the quickest first."""

    mutant: Mutant
    source: Source
    tests: tuple[Trace, ...]


@dataclass(frozen=True)
class Score:
    """`stopped` counts the mutants that were caught by hitting a limit or crashing, not by an expectation."""

    mutants: int
    stopped: int
    survivors: tuple[Mutant, ...]

    @property
    def percent(self) -> float:
        return percent(self.mutants - len(self.survivors), self.mutants)

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "percent": self.percent, "survivors": [mutant.to_json() for mutant in self.survivors]}


def mutate(
    files: Sequence[Source], traces: Sequence[Trace], watch: Callable[[Sequence[Plan]], Iterable[Plan]] = iter
) -> Score:
    """Which mutants of the files the tests miss. The tests must pass. `watch` sees the mutants go by."""
    plans = _plans(files, traces)
    fates = list(zip(watch(plans), _fates(plans), strict=True))
    survivors = tuple(plan.mutant for plan, fate in fates if fate == "survived")
    return Score(len(plans), sum(fate == "stopped" for _, fate in fates), survivors)


def _plans(files: Sequence[Source], traces: Sequence[Trace]) -> list[Plan]:
    """The mutants of each file, as the tests load it."""
    tests = sorted((trace for trace in traces if trace.case), key=lambda trace: trace.seconds)
    sources = {home(s.name): s for s in {s for trace in tests if trace.case for s in trace.case.sources}}
    if strays := [file.name for file in files if home(file.name) not in sources]:
        raise BadInput(*(Problem(name, 0, "none of these tests loads this file") for name in strays))
    targets = dict.fromkeys(sources[home(file.name)] for file in files)
    mutants = [(source, mutant) for source in targets for mutant in mutants_of(source)]
    probes = {home(source.name): _probes(source, mutants) for source in targets}

    def affecting(trace: Trace) -> set[int]:
        assert trace.case
        loaded = {source.name: probes[file] for source in trace.case.sources if (file := home(source.name)) in probes}
        names = {sources[home(name)].name for name in loaded}
        present = {n for n, (source, _) in enumerate(mutants) if source.name in names}
        try:
            return {n for n in present if not mutants[n][1].tells} | _differing(trace.programs, loaded)
        except MootError:
            return present

    affected = list(zip(tests, in_parallel(affecting, tests), strict=True))
    return [
        Plan(mutant, source, tuple(trace for trace, numbers in affected if n in numbers))
        for n, (source, mutant) in enumerate(mutants)
    ]


def _probes(source: Source, mutants: Sequence[tuple[Source, Mutant]]) -> Source:
    """Rules that tell where a mutant derives other atoms than its rule. If it never does, the run is the same."""
    derives, rules = f"__derives_{source.kind}", []
    for n, (origin, mutant) in enumerate(mutants):
        if origin is source and mutant.tells:
            rules += [f"{derives}({n}, {side}, ({head})) :- {body}." for side, (head, body) in enumerate(mutant.tells)]
    rules.append(f"__differs_{source.kind}(N) :- {derives}(N, Side, Atom), not {derives}(N, 1 - Side, Atom).")
    return probing(source, rules)


@isolated
def _differing(programs: tuple[Program, ...], probes: dict[str, Source]) -> set[int]:
    found: set[int] = set()
    for program in programs:
        if added := [probes[source.name] for source in program.sources if source.name in probes]:
            differing = possible(program.plus(*added), _DIFFERS, options=["--opt-mode=ignore"])
            if differing is None:
                raise MootError("with no answer set, nothing tells which mutants matter")
            found.update(mark.arguments[0].number for mark in differing)
    return found


def _fates(plans: Sequence[Plan]) -> Iterator[Fate]:
    """A test that has caught other mutants of the file is tried first."""
    catchers: Counter[tuple[str, int]] = Counter()

    def fate(job: Plan) -> Fate:
        name = job.source.name
        text = rewritten(job.source, dict(job.mutant.edits)).text
        for trace in sorted(job.tests, key=lambda trace: -catchers[name, id(trace)]):
            assert trace.case
            try:
                with limits(min(current_limits().timeout, _SPARE_SECONDS + _SLOWDOWN * trace.seconds)):
                    found = _fate(trace.case, job.source.text, text, 2 * len(trace.programs) + 10)
            except (MootError, RuntimeError):
                return "stopped"
            if found != "survived":
                catchers[name, id(trace)] += 1
                return found
        return "survived"

    return in_parallel(fate, plans)


@isolated
def _fate(case: Case, old: str, new: str, patience: int) -> Fate:
    for miss in Trial(case.rewritten(old, new), patience).misses():
        return "stopped" if miss.refusal else "caught"
    return "survived"
