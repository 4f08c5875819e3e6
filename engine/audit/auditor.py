"""Auditing a policy, and comparing two. Each question is a job of its own, so running out of time costs only it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..logic.errors import BadInput, LimitExceeded, Problem, did_you_mean
from ..logic.terms import several
from ..logic.warn import warn
from ..logic.worker import current_limits, limits
from ..policy.language import CALLS
from ..policy.policy import Policy, load_policy
from ..policy.properties import ONE_ACTION, TERMINATES, WAITING, Property, load_property, standard_properties
from ..scenario.scenario import Scenario
from . import ports
from .records import Audit, Bounds, Difference, PolicyDiff, Verdict
from .spec import UNTIL_ONE_ACTION, AuditSpec, Prover, Survey, cited, doubted, spec_for, unknown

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
    """Prove or refute the standard properties, and those in the files `properties`, for every run.

    A panel's runs are those within the `bounds`, and a `scenario` fixes the panel. With `outside`, its experts may say
    something new in every turn, for ever. `only` names the properties to check, beside `one_action`.
    """
    policy = _loaded(policy)
    spec, prover = spec_for([policy], assumptions, bounds, scenario), _prover_for(policy)
    own = (load_property(name, policy) for name in several(properties))
    chosen = _chosen_among([*standard_properties(policy), *own], set(several(only)))
    provable = tuple(rules for rules in chosen if not rules.reads & CALLS - policy.inputs)
    found, doubt = _surveyed(prover, replace(spec, properties=provable, outside=outside))
    verdicts = {}
    # What waits or keeps state comes late, since it leaves a prover with more to carry.
    for rules in sorted(chosen, key=lambda rules: (bool(rules.uses), WAITING in rules.derives)):
        if rules in provable:
            verdicts[rules] = doubted(_verdict(prover, found, rules), doubt)
        else:
            verdicts[rules] = unknown(rules, "it reads the calls themselves; use moot review or a Gate")
        if rules.name == ONE_ACTION and verdicts[rules].verdict != "proved":
            doubt = doubt or UNTIL_ONE_ACTION
    report = Audit(policy.name, prover.scope(found), tuple(map(verdicts.__getitem__, chosen)))
    if found.obstacle or found.doubt:
        return replace(report, unchecked=found.obstacle or found.doubt)
    try:
        if ports.is_port(policy):
            return replace(report, loops=ports.loops(found))
        dead, shadowed = prover.idle_rules(found)
    except LimitExceeded as error:
        return replace(report, unchecked=str(error))
    return replace(report, dead=cited(dead), shadowed=cited(shadowed))


def diff_policies(
    old: Policy | str | Path,
    new: Policy | str | Path,
    *,
    bounds: Bounds | None = None,
    scenario: Scenario | None = None,
    assumptions: Iterable[str | Path] = (),
) -> PolicyDiff:
    """Prove that two policies act alike, or show each way in which they do not."""
    old, new = _loaded(old), _loaded(new)
    prover = _prover_for(old)
    found, doubt = _surveyed(prover, spec_for([old, new], assumptions, bounds, scenario))
    differences: tuple[Difference, ...] = ()
    try:
        differences, why = ((), found.obstacle) if found.obstacle else prover.differences(found)
    except LimitExceeded as error:
        why = str(error)
    compared = PolicyDiff(old.name, new.name, prover.scope(found), "different", differences, why or doubt)
    return compared if differences else replace(compared, verdict="unknown" if compared.why else "alike")


def warn_of_endless_talk(policy: Policy, scenario: Scenario) -> None:
    """Warn if agents who run elsewhere could keep this panel's policy going for ever. It is quick, and no proof."""
    from .sat.verdicts import looping

    if policy.is_team:
        return
    rules = load_property(TERMINATES, policy)
    spec = replace(spec_for([policy], (), _QUICK_BOUNDS, scenario), properties=(rules,))
    try:
        with limits(timeout=min(_QUICK_SECONDS, current_limits().timeout)):
            if all(looping(spec, rules, (), talk=talk).verdict == "proved" for talk in (True, False)):
                return
        stop = "never stop"
    except LimitExceeded:
        stop = "may never stop"
    advice = "heed spent/1, and check with moot audit --outside"
    warn(Problem(policy.name, 0, f"agents who keep talking {stop} under this policy, but for the turn limit; {advice}"))


def _loaded(policy: Policy | str | Path) -> Policy:
    return policy if isinstance(policy, Policy) else load_policy(policy)


def _prover_for(policy: Policy) -> Prover:
    if policy.is_team:
        from .bdd import prover as bdd

        return ports if ports.is_port(policy) else bdd
    from .sat import prover as sat

    return sat


def _chosen_among(properties: list[Property], only: set[str]) -> tuple[Property, ...]:
    """The properties that `only` names, with `one_action`; or all of them if it names none."""
    names = [rules.name for rules in properties]
    for index, rules in enumerate(properties):
        if rules.name in names[:index]:
            raise BadInput(Problem(rules.file, 0, f"there is already a property called {rules.name}"))
    for name in sorted(only.difference(names)):
        raise BadInput(f"there is no property called {name}{did_you_mean(name, names)}")
    return tuple(rules for rules in properties if not only or rules.name in {ONE_ACTION, *only})


def _surveyed(prover: Prover, spec: AuditSpec) -> tuple[Survey, str]:
    """What the prover finds at first, and why nothing can be proved, if nothing can."""
    try:
        found = prover.survey(spec)
        slips = [*found.slips, *(slip for rules in found.spec.assumptions for slip in prover.slips(found, rules))]
    except LimitExceeded as error:
        return Survey(spec, obstacle=str(error)), ""
    dropped = (replace(problem, cause=f"this assumption is not used: {problem.cause}") for problem in found.dropped)
    warn([*slips, *dropped])
    return found, found.doubt or _until_mended([*slips, *(slip for policy in spec.policies for slip in policy.slips)])


def _verdict(prover: Prover, found: Survey, rules: Property) -> Verdict:
    if found.obstacle:
        return unknown(rules, found.obstacle)
    try:
        warn(slips := [] if rules.is_standard else prover.slips(found, rules))
        return doubted(prover.verdict(found, rules), _until_mended(slips))
    except LimitExceeded as error:
        return unknown(rules, str(error))


def _until_mended(slips: Sequence[Problem]) -> str:
    return f"nothing is proved until this is mended, or marked % intended: {min(slips)}" if slips else ""
