"""Auditing a policy. Each question is a job of its own, so one that runs out of time costs only its own verdict."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..core.errors import BadInput, LimitExceeded, Problem, did_you_mean
from ..core.outline import defined_in
from ..core.scenario import Scenario
from ..core.sentences import listed
from ..core.terms import several
from ..core.worker import isolated
from ..panel.policy import Policy
from . import counterexamples, wording
from .brief import brief_for, survey
from .circuit import Undecided
from .liveness import descend
from .outcome import Situation, cited
from .properties import ONE_ACTION, STANDARD, Rules, at_the_end, load_property
from .records import Audit, Bounds, Cited, Counterexample, Verdict
from .runs import horizon
from .safety import refute
from .space import Brief, space_of
from .usage import idle_rules

_REASON = ("reason", 1)


def audit_policy(
    policy: Policy | str | Path = "default",
    *,
    bounds: Bounds | None = None,
    scenario: Scenario | None = None,
    properties: Iterable[str | Path] = (),
    assumptions: Iterable[str | Path] = (),
    only: Iterable[str] = (),
) -> Audit:
    """Prove or refute the standard properties, and those in the files `properties`, for every situation in bounds.

    A `scenario` fixes the panel. `only` names the properties to check, beside `one_action`, on which all depend.
    """
    brief = brief_for([policy], bounds, scenario, assumptions)
    (policy,) = brief.policies
    known = [load_property(name, policy.inputs) for name in (*STANDARD, *several(properties))]
    brief = replace(brief, properties=_chosen(known, several(only)))
    scope, obstacle, doubt = survey(brief)
    if obstacle:
        unknown = tuple(Verdict(rules.name, rules.says, "unknown", obstacle) for rules in brief.properties)
        return Audit(policy.name, scope, unknown, unchecked=obstacle)
    verdicts = {verdict.name: verdict for verdict in _verdicts(brief, doubt)}
    report = Audit(policy.name, scope, tuple(verdicts[rules.name] for rules in brief.properties))
    try:
        dead, shadowed = _idle(brief)
    except LimitExceeded as error:
        return replace(report, unchecked=str(error))
    return replace(report, unchecked=doubt) if doubt else replace(report, dead=dead, shadowed=shadowed)


def _chosen(properties: list[Rules], only: Iterable[str]) -> tuple[Rules, ...]:
    names, wanted = [rules.name for rules in properties], set(only)
    for index, rules in enumerate(properties):
        if rules.name in names[:index]:
            raise BadInput(Problem(rules.sources[0].name, 0, f"there is already a property called {rules.name}"))
    for name in sorted(wanted.difference(names)):
        raise BadInput(f"there is no property called {name}{did_you_mean(name, names)}")
    return tuple(rules for rules in properties if not wanted or rules.name in {ONE_ACTION, *wanted})


def _verdicts(brief: Brief, doubt: str) -> Iterator[Verdict]:
    """Those about whole discussions come last, since they leave the stage larger."""
    for rules in sorted(brief.properties, key=lambda rules: rules.endless):
        try:
            verdict = _at_once(brief, at_the_end(rules) if rules.endless else rules)
            if rules.endless and verdict.verdict == "proved":
                verdict = _endless(brief, rules)
        except LimitExceeded as error:
            verdict = Verdict(rules.name, rules.says, "unknown", str(error))
        if verdict.verdict == "proved" and doubt:
            verdict = replace(verdict, verdict="unknown", why=doubt)
        if rules.name == ONE_ACTION and verdict.verdict != "proved":
            doubt = doubt or f"no counterexample was found, but nothing is proved until {ONE_ACTION} is"
        yield verdict


def _at_once(brief: Brief, rules: Rules) -> Verdict:
    found = _refuted(brief, rules)
    if found is None:
        silent = _REASON in rules.reads and not _gives_reasons(brief)
        why = "the policy derives no reason/1, so it meets all that is asked of reasons" if silent else ""
        return Verdict(rules.name, rules.says, "proved", why)
    situation, counterexample = found
    with suppress(LimitExceeded):
        counterexample = _reached(brief, rules, situation) or counterexample
    return Verdict(rules.name, rules.says, "violated", counterexample=counterexample)


@isolated
def _gives_reasons(brief: Brief) -> bool:
    return any(_REASON in defined_in(source) for source in brief.policies[0].sources)


@isolated
def _refuted(brief: Brief, rules: Rules) -> tuple[Situation, Counterexample] | None:
    situation = refute(space_of(brief).stage, brief.policies[0], rules)
    return None if situation is None else (situation, counterexamples.in_situation(brief.policies[0], rules, situation))


@isolated
def _reached(brief: Brief, rules: Rules, situation: Situation) -> Counterexample | None:
    return counterexamples.from_start(space_of(brief), brief.policies[0], rules, situation)


@isolated
def _endless(brief: Brief, rules: Rules) -> Verdict:
    space, (policy,) = space_of(brief), brief.policies
    measure, stalled, aside = descend(space, policy, rules)
    if stalled is None:
        return Verdict(rules.name, rules.says, "proved", wording.measured(measure))
    if loop := counterexamples.in_loop(space, policy, rules, stalled):
        return Verdict(rules.name, rules.says, "violated", counterexample=loop)
    if aside:
        raise Undecided(f"no measure falls without {listed(aside)}, which taking turns can make false")
    raise Undecided(
        f"no loop was found within {horizon(space.around(stalled))} turns of the start, but no measure falls in this"
        f" situation: {' '.join(wording.setting(stalled))}"
    )


@isolated
def _idle(brief: Brief) -> tuple[tuple[Cited, ...], tuple[Cited, ...]]:
    dead, shadowed = idle_rules(space_of(brief), brief.policies[0])
    return tuple(map(cited, dead)), tuple(map(cited, shadowed))
