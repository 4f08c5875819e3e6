"""Auditing a team policy. Each question is a job of its own, so running out of time costs only its verdict."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Protocol, TypeVar

from ...logic.errors import BadInput, LimitExceeded, Problem, did_you_mean
from ...logic.sentences import listed
from ...logic.sources import Source
from ...logic.terms import plain, several
from ...logic.warn import warn
from ...logic.worker import isolated
from ...policy.declarations import declared
from ...policy.policy import Policy
from ...policy.properties import ONE_ACTION, STANDARD, Property, load_assumption, load_property
from ..records import Audit, Cited, Scope, Verdict
from .spec import AuditSpec

_MOST_NAMED = 8


class _Named(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def sources(self) -> tuple[Source, ...]: ...


_P = TypeVar("_P", bound=_Named)


def audit_team(
    policy: Policy,
    *,
    properties: Iterable[str | Path] = (),
    assumptions: Iterable[str | Path] = (),
    only: Iterable[str] = (),
) -> Audit:
    """Decide the standard properties, and those in the files `properties`, over every run from the start."""
    known = [load_property(name) for name in (*STANDARD, *several(properties))]
    spec = AuditSpec((policy,), chosen_among(known, several(only)), tuple(map(load_assumption, several(assumptions))))
    try:
        situations, doubt, first = _survey(spec)
    except LimitExceeded as error:
        unknown = tuple(Verdict(rules.name, rules.says, "unknown", str(error)) for rules in spec.properties)
        return Audit(policy.name, scope_of(spec), unknown, unchecked=str(error))
    verdicts = [_tempered(spec, first, doubt)]
    if first.verdict != "proved":
        doubt = doubt or f"nothing is proved until {ONE_ACTION} is"
    for rules in spec.properties[1:]:
        try:
            verdict, empty = _verdict(spec, rules)
        except LimitExceeded as error:
            verdict, empty = Verdict(rules.name, rules.says, "unknown", str(error)), []
        warn(empty)
        verdicts.append(_tempered(spec, verdict, doubt))
    report = Audit(policy.name, scope_of(spec, situations), tuple(verdicts), unchecked=doubt)
    if not doubt:
        try:
            dead, shadowed = _idle(spec)
            return replace(report, dead=dead, shadowed=shadowed)
        except LimitExceeded as error:
            return replace(report, unchecked=str(error))
    return report


def chosen_among(properties: list[_P], only: Iterable[str]) -> tuple[_P, ...]:
    """The properties, a team's or a panel's, that `only` names, with `one_action`; or all of them if it names none."""
    names, wanted = [rules.name for rules in properties], set(only)
    for index, rules in enumerate(properties):
        if rules.name in names[:index]:
            raise BadInput(Problem(rules.sources[0].name, 0, f"there is already a property called {rules.name}"))
    for name in sorted(wanted.difference(names)):
        raise BadInput(f"there is no property called {name}{did_you_mean(name, names)}")
    return tuple(rules for rules in properties if not wanted or rules.name in {ONE_ACTION, *wanted})


def _tempered(spec: AuditSpec, verdict: Verdict, doubt: str) -> Verdict:
    """Under a doubt, only a counterexample stands. Every proof rests on the assumptions that have constraints."""
    if doubt and verdict.verdict != "unknown" and not verdict.counterexample:
        return Verdict(verdict.name, verdict.says, "unknown", doubt)
    if verdict.verdict != "proved":
        return verdict
    restricting = (rules.sources[0].name for rules in spec.assumptions if rules.restricts)
    return replace(verdict, trusted=tuple(dict.fromkeys((*restricting, *verdict.trusted))))


def scope_of(spec: AuditSpec, situations: int | None = None) -> Scope:
    members = [member for policy in spec.policies for member in declared(policy.sources, policy.uses).team]
    names = tuple(dict.fromkeys(map(plain, members)))
    team = listed(names) if len(names) <= _MOST_NAMED else f"the {len(names)} members"
    reached = "" if situations is None else f" ({situations:,} situation{'s' * (situations != 1)})"
    assumed = tuple(f"{rules.sources[0].name}: {rules.says}".rstrip(": ") for rules in spec.assumptions)
    return Scope(None, {"team": names}, assumed, f"every run of {team}, whatever is said and picked{reached}")


# The decision diagrams are imported only in the worker.


@isolated
def _survey(spec: AuditSpec) -> tuple[int, str, Verdict]:
    """How many situations there are, why the assumptions allow no proof, and the verdict on `one_action`."""
    from .usage import empty_reads, unfair
    from .verdicts import doubt_of, one_action, plain_runs

    warn(problem for rules in spec.assumptions for problem in empty_reads(spec, rules, reached=False))
    warn(unfair(spec))
    return plain_runs(spec).count(), doubt_of(spec), one_action(spec, spec.properties[0])


@isolated
def _verdict(spec: AuditSpec, rules: Property) -> tuple[Verdict, list[Problem]]:
    from .usage import empty_reads
    from .verdicts import Question

    verdict = Question(spec, rules).verdict()
    is_proved = verdict.verdict == "proved"
    empty = [] if rules.name in STANDARD else empty_reads(spec, rules, reached=is_proved)
    if empty and is_proved:
        verdict = replace(verdict, why=f"but the proof may be empty, as {min(empty).cause.partition(':')[0]}")
    return verdict, empty


@isolated
def _idle(spec: AuditSpec) -> tuple[tuple[Cited, ...], tuple[Cited, ...]]:
    from .usage import idle_rules

    return idle_rules(spec)
