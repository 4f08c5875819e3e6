"""The verdict on one property of a panel's policy. Each question is a job of its own, with its own time limit."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ...logic.errors import LimitExceeded
from ...logic.outline import defined_in
from ...logic.sentences import listed
from ...logic.worker import isolated
from ...policy.circuit import Undecided
from ...policy.language import REASON
from ...policy.panel_properties import POSSIBLE, WAITING, Rules, in_one_situation
from ..records import Counterexample, Verdict
from . import counterexamples, wording
from .liveness import Loop, descend
from .outcome import Situation, fault_in
from .progress import start
from .runs import Run, find_run, short_run
from .safety import confirmed, refute, run_to_fault
from .space import AuditSpec, space_of
from .spec import Survey, trusted_by


def verdict_on(rules: Rules, found: Survey, *, outside: bool) -> Verdict:
    """With `outside`, agents may say something new for ever."""
    try:
        verdict = _at_once(rules, found)
        if verdict.verdict != "proved" or rules.derives not in (WAITING, POSSIBLE):
            return verdict
        verdict = _possible(found.spec, rules) if rules.derives == POSSIBLE else _endless(rules, found, outside)
    except LimitExceeded as error:
        return Verdict(rules.name, rules.says, "unknown", str(error))
    return replace(verdict, trusted=trusted_by(found)) if verdict.verdict == "proved" else verdict


def _at_once(rules: Rules, found: Survey) -> Verdict:
    """One step over all situations, and only where that fails, the runs from the start."""
    spec, proved = found.spec, Verdict(rules.name, rules.says, "proved")
    suspect = _suspect(spec, rules)
    if isinstance(suspect, Verdict):
        return suspect
    if isinstance(suspect, bool):
        silent = REASON in rules.reads and not _gives_reasons(spec)
        why = "the policy derives no reason/1, so it meets all that is asked of reasons" if silent else ""
        return replace(proved, why=why, trusted=trusted_by(found, turns=False) if suspect else ())
    try:
        verdict = _reached(spec, rules, suspect)
    except LimitExceeded as error:
        why = f"it fails in a situation that was neither reached nor ruled out: {error}"
        return Verdict(rules.name, rules.says, "unknown", why, _unreached(spec, rules, suspect))
    return verdict or replace(proved, why="it fails only in situations that no run reaches", trusted=trusted_by(found))


@isolated
def _gives_reasons(spec: AuditSpec) -> bool:
    return any(REASON in defined_in(source) for source in spec.policies[0].sources)


@isolated
def _suspect(spec: AuditSpec, rules: Rules) -> Situation | Verdict | bool:
    """A smallest situation that breaks the property, or else whether it takes the assumptions to rule all out.

    A policy that cannot be grounded for all situations at once may still be caught at the start, with a verdict.
    """
    space, policy = space_of(spec), spec.policies[0]
    stage, asked = space.stage, in_one_situation(rules, policy)
    try:
        stage.routed(policy)
    except Undecided:
        starts = [stage.frame.assumed, start(space, stage.encoding, stage.frame)]
        with suppress(Undecided):
            first = confirmed(stage, starts, policy.reads | asked.reads, lambda s: bool(fault_in(policy, asked, s)))
            if first is not None:
                return _violated(spec, asked, Run([first], [], [], None))
        raise
    if spec.assumptions:
        with suppress(Undecided):
            if refute(stage, policy, asked) is None:
                return False
    situation = refute(stage, policy, asked, stage.frame.assumed)
    return bool(spec.assumptions) if situation is None else situation


@isolated
def _reached(spec: AuditSpec, rules: Rules, suspect: Situation) -> Verdict | None:
    asked = in_one_situation(rules, spec.policies[0])
    run = run_to_fault(space_of(spec), spec.policies[0], asked, suspect)
    return _violated(spec, asked, run) if run else None


def _violated(spec: AuditSpec, rules: Rules, run: Run) -> Verdict:
    found = counterexamples.in_situation(spec.policies[0], rules, run.situations[-1], run)
    return Verdict(rules.name, rules.says, "violated", wording.unusual(run), found)


@isolated
def _unreached(spec: AuditSpec, rules: Rules, situation: Situation) -> Counterexample:
    return counterexamples.in_situation(spec.policies[0], in_one_situation(rules, spec.policies[0]), situation)


@isolated
def _possible(spec: AuditSpec, rules: Rules) -> Verdict:
    run = run_to_fault(space_of(spec), spec.policies[0], rules, ())
    if run is None:
        return Verdict(rules.name, rules.says, "violated", "no run comes to it")
    if run.unusual:
        raise Undecided(f"a run was found to come to it, but {wording.unusual(run)}")
    turns = " ".join(wording.turn(run, index) for index in range(len(run.actions)))
    return Verdict(
        rules.name, rules.says, "proved", f"this run comes to it: {turns}" if turns else "it holds at the start"
    )


def _endless(rules: Rules, found: Survey, outside: bool) -> Verdict:
    """Finitely many claims leave only idle loops. Without that, there are also loops with talk in them."""
    shaky = tuple(standing.rules for standing in found.having("shaky"))
    verdict = looping(found.spec, rules, shaky, talk=False)
    if verdict.verdict != "proved":
        return verdict
    try:
        talking = looping(found.spec, rules, shaky, talk=True)
    except LimitExceeded as error:
        talking = replace(verdict, verdict="unknown", why=str(error))
    if talking.verdict == "proved":
        return replace(verdict, why=f"{verdict.why}; it needs no end to the claims" if outside else verdict.why)
    if outside:
        return talking
    stop = "never stop" if talking.verdict == "violated" else "may never stop"
    why = f"only with finitely many claims: agents who keep talking {stop} (see --outside)"
    return replace(verdict, why=why, needs_finite_claims=True)


@isolated
def looping(spec: AuditSpec, rules: Rules, shaky: tuple[Rules, ...], *, talk: bool) -> Verdict:
    """An assumption that is `shaky` may be true just because the discussion ends, so no proof uses it."""
    firm = replace(spec, assumptions=tuple(other for other in spec.assumptions if other not in shaky))
    space, loop = space_of(firm), Loop(firm, rules, talk=talk)
    measure, stalled = descend(space, loop)
    if stalled is None:
        return Verdict(rules.name, rules.says, "proved", wording.measured(measure, heeded=loop.heeded))
    try:
        run = find_run(space, loop, stalled)
    except Undecided as error:
        where = " ".join(wording.setting(stalled))
        raise Undecided(f"a loop was neither found nor ruled out ({error}); no measure falls here: {where}") from None
    if run is None:
        return Verdict(rules.name, rules.says, "proved", "no run from the start goes round in a loop")
    if shaky and not (run := short_run(space_of(spec), Loop(spec, rules, talk=talk), stalled)):
        files = listed(other.sources[0].name for other in shaky)
        raise Undecided(f"it fails without {files}, which taking turns can make false")
    found = counterexamples.in_loop(spec.policies[0], rules, run)
    why = "; ".join(filter(None, ["agents who keep talking never stop" * talk, wording.unusual(run)]))
    return Verdict(rules.name, rules.says, "violated", why, found)
