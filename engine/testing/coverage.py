"""Which rules the tests fire.

A rule fires if its body holds in an optimal answer set of a turn or of the end. A constraint fires if it would be
violated were it taken away.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..logic.errors import BadInput, Problem
from ..logic.library import bundled, standard_library
from ..logic.program import Program
from ..logic.sources import Source, Statement, read_sources, statements
from ..logic.syntax.editing import rewritten
from ..logic.syntax.tree import joined, nodes_of
from ..logic.terms import string
from ..logic.worker import isolated
from .case import home
from .consequences import marks, possible, probing
from .discovery import is_expectation
from .runner import Trace, in_parallel

Place = tuple[str, int]
"""A statement's file and offset."""

_FIRED = marks("fired", 2)
_NOT_RULES = ("asp/examples/", "asp/vocabulary/", "asp/library.lp")


@dataclass(frozen=True)
class Coverage:
    rules: int
    unfired: tuple[Statement, ...]

    @property
    def percent(self) -> float:
        return percent(self.rules - len(self.unfired), self.rules)

    def to_json(self) -> dict[str, Any]:
        unfired = [{"file": rule.file, "line": rule.line, "rule": rule.text} for rule in self.unfired]
        return {"rules": self.rules, "percent": self.percent, "unfired": unfired}


def percent(part: int, whole: int) -> float:
    """Rounded down, so that only the whole shows as 100."""
    return part * 1000 // whole / 10 if whole else 100.0


def rule_files(path: str) -> list[Source]:
    """The rule files at or under a path. `asp` and `asp/...` are the bundled ones."""
    where = home(path)
    ours = [s for s in bundled("**/*.lp") if not s.name.startswith(_NOT_RULES) and home(s.name).is_relative_to(where)]
    own = () if ours else sorted(Path(path).rglob("*.lp")) if where.is_dir() else [path]
    if not ours and not own:
        raise BadInput(Problem(path, 0, "there is no rule file in this folder"))
    return ours or [read_sources([file])[0] for file in own]


def coverage(traces: Sequence[Trace], files: Iterable[Source] | None = None) -> Coverage:
    """The coverage of `files`, or else of every file that the tests load."""
    loaded = (source for trace in traces for source in (trace.case.sources if trace.case else standard_library()))
    covered = {home(source.name): source for source in dict.fromkeys(loaded if files is None else files)}
    rules = {(file, rule.offset): rule for file, source in covered.items() for rule in _rules(source)}
    unfired = set(rules)

    def strike(trace: Trace) -> None:
        homes = {name: home(name) for name in {source.name for program in trace.programs for source in program.sources}}
        waiting: dict[Path, set[int]] = {}
        for file, offset in unfired.copy():
            waiting.setdefault(file, set()).add(offset)
        sought = {name: frozenset(waiting[file]) for name, file in homes.items() if file in waiting}
        if sought:
            unfired.difference_update([(homes[name], offset) for name, offset in _fired(trace.programs, sought)])

    list(in_parallel(strike, traces))
    return Coverage(len(rules), tuple(sorted((rules[key] for key in unfired), key=lambda r: (r.file, r.offset))))


@lru_cache(maxsize=512)
def _rules(source: Source) -> list[Statement]:
    """Facts and directives are not rules, and nor is what makes an expectation."""
    ruling = (s for s in statements(source) if ":-" in s.code or s.code.startswith((":~", "#min", "#max")))
    return [rule for rule in ruling if not is_expectation(rule)]


@isolated
def _fired(programs: tuple[Program, ...], sought: dict[str, frozenset[int]]) -> set[Place]:
    """Which of the rules that are sought, by file and offset, fire in the programs."""
    found: set[Place] = set()
    for program in programs:
        watched = [source for source in program.sources if source.name in sought]
        found |= _places(program.plus(*(_probes(source, sought[source.name]) for source in watched)), "--opt-mode=optN")
        for source in watched:
            for rule in _rules(source):
                if rule.code.startswith(":-") and rule.offset in sought[source.name]:
                    relaxed = [rewritten(source, {rule: ""}) if s is source else s for s in program.sources]
                    found |= _places(
                        Program((*relaxed, _probes(source, frozenset({rule.offset})))), "--opt-mode=ignore"
                    )
    return found


def _places(program: Program, optimisation: str) -> set[Place]:
    with suppress(BadInput):  # The program of a scenario that is refused may not even parse.
        found = possible(program, _FIRED, options=[optimisation]) or ()
        return {(mark.arguments[0].string, mark.arguments[1].number) for mark in found}
    return set()


@lru_cache(maxsize=512)
def _probes(source: Source, offsets: frozenset[int]) -> Source:
    """A mark for each of those rules, with the rule's body."""
    rules = (
        f"__fired_{source.kind}({string(source.name)}, {rule.offset}) :- {joined(node.body)}."
        for rule in _rules(source)
        if rule.offset in offsets
        for node in nodes_of(rule)
    )
    return probing(source, rules)
