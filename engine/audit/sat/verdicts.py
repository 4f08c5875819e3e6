"""The verdict on one property of a panel's policy. Each question is a job of its own, with its own time limit."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from ...logic.errors import LimitExceeded
from ...logic.sentences import listed
from ...logic.worker import isolated
from ...policy.circuit import Undecided
from ...policy.language import CHANGE, REASON
from ...policy.properties import POSSIBLE, Property
from ...policy.stepping import VIOLATION
from ..records import Counterexample, Verdict
from ..spec import AuditSpec, Survey, proved, unknown, violated
from .counterexamples import in_loop, in_situation, measured, setting, turn_text, unusual
from .liveness import Lasso, descend
from .outcome import Situation, fault_in, in_one_situation
from .progress import start
from .runs import PanelRun, find_run, short_run
from .safety import confirmed, refute, run_to_fault
from .space import space_of


def verdict_on(found: Survey, rules: Property) -> Verdict:
    verdict = _at_once(found, rules)
    if verdict.verdict != "proved" or VIOLATION in rules.derives:
        return verdict
    verdict = _possible(found.spec, rules) if POSSIBLE in rules.derives else _endless(found, rules)
    return replace(verdict, trusted=_trusted(found)) if verdict.verdict == "proved" else verdict


def _trusted(found: Survey, *, turns: bool = True) -> tuple[str, ...]:
    """What a proof by the assumptions takes on trust. One about `turns`, as any check is, also trusts the inputs."""
    policy = found.spec.policies[0]
    by_turns = (turns or found.checked) and CHANGE in policy.defines
    return (*(rules.file for rules in found.trusted), *([f"the input_change/3 of {policy.name}"] if by_turns else []))


def _at_once(found: Survey, rules: Property) -> Verdict:
    """One step over all situations, and only where that fails, the runs from the start."""
    spec = found.spec
    suspect = _suspect(spec, rules)
    if isinstance(suspect, Verdict):
        return suspect
    if isinstance(suspect, bool):
        is_silent = REASON in rules.reads - spec.policies[0].defines
        why = "the policy derives no reason/1, so it meets all that is asked of reasons" if is_silent else ""
        return proved(rules, why, _trusted(found, turns=False) if suspect else ())
    try:
        verdict = _reached(spec, rules, suspect)
    except LimitExceeded as error:
        why = f"it fails in a situation that was neither reached nor ruled out: {error}"
        return unknown(rules, why, _unreached(spec, rules, suspect))
    return verdict or proved(rules, "it fails only in situations that no run reaches", _trusted(found))


@isolated
def _suspect(spec: AuditSpec, rules: Property) -> Situation | Verdict | bool:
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
                return _violated(spec, asked, PanelRun([first], [], [], None))
        raise
    if spec.assumptions:
        with suppress(Undecided):
            if refute(stage, policy, asked) is None:
                return False
    situation = refute(stage, policy, asked, stage.frame.assumed)
    return bool(spec.assumptions) if situation is None else situation


@isolated
def _reached(spec: AuditSpec, rules: Property, suspect: Situation) -> Verdict | None:
    asked = in_one_situation(rules, spec.policies[0])
    run = run_to_fault(space_of(spec), spec.policies[0], asked, suspect)
    return _violated(spec, asked, run) if run else None


def _violated(spec: AuditSpec, rules: Property, run: PanelRun) -> Verdict:
    return violated(rules, in_situation(spec.policies[0], rules, run.situations[-1], run), unusual(run))


@isolated
def _unreached(spec: AuditSpec, rules: Property, situation: Situation) -> Counterexample:
    return in_situation(spec.policies[0], in_one_situation(rules, spec.policies[0]), situation)


@isolated
def _possible(spec: AuditSpec, rules: Property) -> Verdict:
    run = run_to_fault(space_of(spec), spec.policies[0], rules, ())
    if run is None:
        return violated(rules, None, "no run reaches it")
    if run.unusual:
        raise Undecided(f"a run was found to come to it, but {unusual(run)}")
    turns = " ".join(turn_text(run, index) for index in range(len(run.actions)))
    return proved(rules, f"this run comes to it: {turns}" if turns else "it holds at the start")


def _endless(found: Survey, rules: Property) -> Verdict:
    """Finitely many claims leave only idle loops. Without that, there are also loops with talk in them."""
    shaky, outside = found.shaky, found.spec.outside
    verdict = looping(found.spec, rules, shaky, talk=False)
    if verdict.verdict != "proved":
        return verdict
    try:
        talking = looping(found.spec, rules, shaky, talk=True)
    except LimitExceeded as error:
        talking = unknown(rules, str(error))
    if talking.verdict == "proved":
        return replace(verdict, why=f"{verdict.why}; it needs no end to the claims" if outside else verdict.why)
    if outside:
        return talking
    stop = "never stop" if talking.verdict == "violated" else "may never stop"
    why = f"only with finitely many claims: agents who keep talking {stop} (see --outside)"
    return replace(verdict, why=why, needs_finite_claims=True)


@isolated
def looping(spec: AuditSpec, rules: Property, shaky: tuple[Property, ...], *, talk: bool) -> Verdict:
    """An assumption that is `shaky` may be true just because the discussion ends, so no proof uses it."""
    firm = replace(spec, assumptions=tuple(other for other in spec.assumptions if other not in shaky))
    space, loop = space_of(firm), Lasso(firm, rules, talk=talk)
    measure, stalled = descend(space, loop)
    if stalled is None:
        return proved(rules, measured(measure, heeded=loop.heeded))
    try:
        run = find_run(space, loop, stalled)
    except Undecided as error:
        where = " ".join(setting(stalled))
        raise Undecided(f"a loop was neither found nor ruled out ({error}); no measure falls here: {where}") from None
    if run is None:
        return proved(rules, "no run from the start goes round in a loop")
    if shaky and not (run := short_run(space_of(spec), Lasso(spec, rules, talk=talk), stalled)):
        files = listed(other.file for other in shaky)
        raise Undecided(f"it fails without {files}, which taking turns can make false")
    why = "; ".join(filter(None, ["agents who keep talking never stop" * talk, unusual(run)]))
    return violated(rules, in_loop(spec.policies[0], rules, run), why)
