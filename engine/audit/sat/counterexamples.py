"""From a run or a situation that breaks a property to a counterexample that a person can read. Runs in the worker."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from clingo import Symbol

from ...logic.sentences import Names, describe
from ...logic.terms import atom, functor, signature
from ...policy.language import MEMORY, PICK, STATE
from ...policy.panel_properties import ONE_ACTION, Rules
from ...policy.policy import Policy
from ..records import Counterexample, Step
from ..saving import panel_test
from . import wording
from .outcome import Fault, Situation, fault_in, outcome, pick_in, responsible
from .runs import Run


def in_situation(policy: Policy, rules: Rules, situation: Situation, run: Run | None = None) -> Counterexample:
    fault = fault_in(policy, rules, situation)
    assert fault
    denied = () if rules.name == ONE_ACTION else _denied(fault)
    if pick_in(policy, situation) is not None:
        denied = [atom("next_among", *x.arguments) if x.name == "next" else x for x in denied]
    return Counterexample(
        fault=fault.text,
        situation=_spelt(situation),
        setting=wording.setting(situation),
        actions=tuple(map(str, outcome(policy, situation).actions)),
        rules=responsible(policy, situation, fault.culprits),
        reached=run is not None,
        turns=_steps(run) if run else (),
        loop=None,
        test=panel_test(_heading(rules, fault.text), [_given(policy, situation)], denied),
    )


def in_loop(policy: Policy, rules: Rules, run: Run) -> Counterexample:
    assert run.loop is not None
    situations, actions = run.situations[run.loop : -1], run.actions[run.loop :]
    fault = describe(atom("waiting"), rules.sources, Names()) or "The property is left waiting for ever."
    at_fault = {rule for found in map(partial(responsible, policy), situations) for rule in found}
    picked = [pick_in(policy, situation) is not None for situation in situations]
    denied = [atom("next_among" if pick else "next", action) for pick, action in zip(picked, actions, strict=True)]
    # A test of a policy alone gives each situation whole, so it sees no change of state, and takes the least pick.
    testable = STATE not in policy.remembers and (len(picked) == 1 or not any(picked))
    test = panel_test(_heading(rules, fault), [_given(policy, s) for s in situations], denied)
    return Counterexample(
        fault=fault,
        situation=_spelt(situations[0]),
        setting=wording.setting(situations[0]),
        actions=(str(actions[0]),),
        rules=tuple(sorted(at_fault, key=lambda rule: (rule.file, rule.line))),
        reached=True,
        turns=_steps(run),
        loop=run.loop + 1,
        test=test if testable else "",
    )


def _denied(fault: Fault) -> Sequence[Symbol]:
    """What a mend must change. A reason is at fault if it has a part in the fault, unless the speaker belies it."""
    actions = [x for x in fault.culprits if x.name == "next"]
    reasons = [x for x in fault.culprits if x.name == "reason"]
    speakers = {str(speaker) for x in actions for speaker in _arguments(x.arguments[0])}
    named = {str(argument) for x in reasons for argument in _arguments(x.arguments[0])}
    return reasons if reasons and speakers <= named else actions


def _arguments(term: Symbol) -> Sequence[Symbol]:
    return term.arguments if functor(term) else ()


def _steps(run: Run) -> tuple[Step, ...]:
    return tuple(
        Step(_spelt(run.situations[n]), str(action), wording.turn(run, n), tuple(map(str, wording.signals(run, n))))
        for n, action in enumerate(run.actions)
    )


def _spelt(situation: Situation) -> tuple[str, ...]:
    return tuple(str(x) for x in situation if signature(x) != PICK)


def _given(policy: Policy, situation: Situation) -> Situation:
    """A test of a policy alone can give it no pick, and no memory that it does not read."""
    unread = MEMORY - policy.reads | {PICK}
    return [x for x in situation if signature(x) not in unread]


def _heading(rules: Rules, fault: str) -> str:
    return f"A counterexample to {rules.name}: {fault}"
