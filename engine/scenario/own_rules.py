"""A user's own critique rules and moves, from files outside the package. docs/own-rules.md has their vocabulary."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ..logic.errors import Problem, did_you_mean, refuse
from ..logic.outline import declared_in, rules_in
from ..logic.solver import check_syntax
from ..logic.sources import Source, read_sources
from ..logic.terms import Signature, spell, unsigned
from ..logic.vocabulary import vocabulary
from ..logic.worker import isolated
from .scenario import Scenario

_ENTRANCES = (("finding", 2), ("gap", 1), ("own_move", 2), ("volunteers", 2))
_DEFINABLE = {*_ENTRANCES, ("addressed", 2), ("concerns", 2), ("spoils", 2), ("mends", 2), ("speaks_to", 2)}
_UNREADABLE = {("move", 2), ("next", 1), ("reason", 1)}


def load_rules(files: Iterable[str | Path | Source] | str | Path, scenario: Scenario) -> tuple[Source, ...]:
    """Read and check the files. They may read the helpers of the scenario that they will run with."""
    given = [files] if isinstance(files, str | Path) else list(files)
    read = read_sources(file for file in given if not isinstance(file, Source))
    sources = tuple(replace(s, kind="rules") for s in (*(file for file in given if isinstance(file, Source)), *read))
    if sources:
        _check(sources, scenario.helpers)
    return sources


@isolated
def _check(sources: tuple[Source, ...], helpers: frozenset[Signature]) -> None:
    check_syntax(*sources)
    refuse(_problems(sources, helpers))


def _problems(sources: tuple[Source, ...], helpers: frozenset[Signature]) -> Iterator[Problem]:
    rules = rules_in(sources)
    defined = {predicate for rule in rules for predicate in rule.defines}
    known = defined.union(vocabulary(), helpers, *(declared_in(source, "#defined") for source in sources))
    unread = defined.difference(vocabulary(), *(rule.reads for rule in rules))
    for rule in rules:
        problem = rule.statement.problem
        for predicate in rule.defines.intersection(vocabulary()) - _DEFINABLE:
            whose = "belongs in the scenario" if vocabulary()[predicate].roles & {"input", "rule"} else "is Moot's"
            yield problem(f"{spell(predicate)} {whose}; a file of rules may read it, not define it")
        for predicate in rule.defines & unread:
            if hint := did_you_mean(spell(predicate), map(spell, _DEFINABLE)):
                yield problem(f"nothing reads {spell(predicate)}{hint}")
        for predicate in rule.reads & _UNREADABLE:
            yield problem(f"{spell(predicate)} is of the turn being taken; read what has been said from logged/3")
        for predicate in set(map(unsigned, rule.reads)) - set(map(unsigned, known)):
            hint = did_you_mean(spell(predicate), map(spell, known))
            yield problem(f"{spell(predicate)} is read but never defined{hint}")
    if not defined.intersection(_ENTRANCES):
        yield Problem(sources[0].name, 0, "a file of rules must derive finding/2, gap/1 or own_move/2, and none does")
