"""Auditing a policy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from ..logic.errors import LimitExceeded, Problem
from ..logic.terms import several
from ..logic.warn import warn
from ..logic.worker import current_limits, isolated, limits
from ..policy.panel_properties import ONE_ACTION, STANDARD, TERMINATES, WAITING, Rules, load_property
from ..policy.policy import Policy, load_policy
from ..scenario.scenario import Scenario
from .bdd.auditor import audit_team, chosen_among
from .records import Audit, Bounds, Cited, Verdict
from .sat.outcome import cited
from .sat.space import AuditSpec, space_of
from .sat.spec import Survey, refuse_a_panel, spec_for, survey, warn_of_scenario
from .sat.usage import idle_rules
from .sat.verdicts import looping, verdict_on

_FINITE = "There are finitely many claims and issues, and each expert has a finite allowance."
_OUTSIDE = "Each expert has a finite allowance, though it may have something new to say for ever."
_QUICK_BOUNDS, _QUICK_SECONDS = Bounds(experts=2, areas=1, issues=2), 10.0


def audit_policy(
    policy: Policy | str | Path = "default",
    *,
    bounds: Bounds | None = None,
    scenario: Scenario | None = None,
    properties: Iterable[str | Path] = (),
    assumptions: Iterable[str | Path] = (),
    only: Iterable[str] = (),
    outside: bool = False,
) -> Audit:
    """Prove or refute the standard properties, and those in the files `properties`, for every discussion in bounds.

    A `scenario` fixes the panel. `only` names the properties to check, beside `one_action`, on which all depend.
    With `outside`, agents may say something new in every turn, for ever.
    """
    policy = policy if isinstance(policy, Policy) else load_policy(policy)
    if policy.is_team:
        refuse_a_panel(policy, bounds, scenario)
        return audit_team(policy, properties=properties, assumptions=assumptions, only=only)
    spec = spec_for([policy], bounds, scenario, assumptions)
    chosen = chosen_among(
        [load_property(name, policy.inputs) for name in (*STANDARD, *several(properties))], several(only)
    )
    if scenario:
        warn_of_scenario([policy], scenario)
    found = survey(replace(spec, properties=tuple(rules for rules in chosen if not rules.uses)))
    endless = any(rules.derives == WAITING for rules in chosen)
    scope = found.scope(*[_OUTSIDE if outside else _FINITE] * endless)
    if found.obstacle:
        unknown = tuple(Verdict(rules.name, rules.says, "unknown", found.obstacle) for rules in chosen)
        return Audit(policy.name, scope, unknown, unchecked=found.obstacle)
    verdicts = {verdict.name: verdict for verdict in _verdicts(chosen, found, outside)}
    report = Audit(policy.name, scope, tuple(verdicts[rules.name] for rules in chosen))
    try:
        dead, shadowed = ((), ()) if found.doubt else _idle(found.spec)
    except LimitExceeded as error:
        return replace(report, unchecked=str(error))
    return replace(report, dead=dead, shadowed=shadowed, unchecked=found.doubt)


def warn_of_endless_talk(policy: Policy, scenario: Scenario) -> None:
    """Warn if agents who run elsewhere could keep this panel's policy going for ever. It is quick, and no proof."""
    if policy.is_team:
        return
    rules = load_property(TERMINATES)
    spec = replace(spec_for([policy], _QUICK_BOUNDS, scenario, ()), properties=(rules,))
    try:
        with limits(timeout=min(_QUICK_SECONDS, current_limits().timeout)):
            if all(looping(spec, rules, (), talk=talk).verdict == "proved" for talk in (True, False)):
                return
        stop = "never stop"
    except LimitExceeded:
        stop = "may never stop"
    advice = "heed spent/1, and check with moot audit --outside"
    warn(Problem(policy.name, 0, f"agents who keep talking {stop} under this policy, but for the turn limit; {advice}"))


def _verdicts(chosen: tuple[Rules, ...], shared: Survey, outside: bool) -> Iterator[Verdict]:
    """Those about whole discussions come late, since they leave the stage larger. One with state has its own stage."""
    doubt = ""
    for rules in sorted(chosen, key=lambda rules: (bool(rules.uses), rules.derives == WAITING)):
        found = survey(replace(shared.spec, properties=(rules,))) if rules.uses else shared
        verdict = Verdict(rules.name, rules.says, "unknown", found.obstacle)
        verdict = verdict if found.obstacle else verdict_on(rules, found, outside=outside)
        # To find no run to a possibility is a proof too.
        is_proof = verdict.verdict == "proved" or (verdict.verdict == "violated" and not verdict.counterexample)
        if is_proof and (found.doubt or doubt):
            verdict = Verdict(rules.name, rules.says, "unknown", found.doubt or doubt)
        files = [source.name for source in rules.sources]
        if verdict.verdict == "proved" and (slips := [slip for slip in found.slips if slip.file in files]):
            verdict = replace(verdict, why=f"only as it is written; {slips[0]}")
        if rules.name == ONE_ACTION and verdict.verdict != "proved":
            doubt = f"no counterexample was found, but nothing is proved until {ONE_ACTION} is"
        yield verdict


@isolated
def _idle(spec: AuditSpec) -> tuple[tuple[Cited, ...], tuple[Cited, ...]]:
    dead, shadowed = idle_rules(space_of(spec), spec.policies[0])
    return tuple(map(cited, dead)), tuple(map(cited, shadowed))
