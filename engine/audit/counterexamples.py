"""From a situation that breaks a property to a counterexample that a person can read. Runs in the worker."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from clingo import Symbol

from ..core.sentences import Names, describe
from ..core.terms import atom, functor
from ..panel.policy import Policy
from . import wording
from .liveness import waiting
from .network import Network, Part, among, exactly, holding
from .outcome import Fault, Situation, fault_in, outcome, responsible
from .properties import ONE_ACTION, Rules
from .records import Counterexample, Step
from .runs import Run, shortest_run
from .safety import violation
from .space import Frame, Space


def in_situation(policy: Policy, rules: Rules, situation: Situation, run: Run | None = None) -> Counterexample:
    fault = fault_in(policy, rules, situation)
    assert fault
    denied = () if rules.name == ONE_ACTION else _denied(fault)
    return Counterexample(
        fault=fault.text,
        situation=tuple(map(str, situation)),
        setting=wording.setting(situation),
        actions=tuple(map(str, outcome(policy, situation).actions)),
        rules=responsible(policy, situation, fault.culprits),
        reached=run is not None,
        turns=_steps(run) if run else (),
        loop=None,
        test=wording.scenario_test(_heading(rules, fault.text), [situation], denied),
    )


def from_start(space: Space, policy: Policy, rules: Rules, smallest: Situation) -> Counterexample | None:
    """The shortest discussion that comes to a fault, with as little of its last situation as shows the fault."""

    def goal(network: Network, frame: Frame, routed: Part) -> int:
        if rules.name == ONE_ACTION and routed.guesses:
            return network.all(exactly(among(frame.atoms, policy.reads), smallest))
        return violation(network, rules, frame, routed)

    space = space.around(smallest)
    run = shortest_run(space, policy, goal, looping=False)
    if run is None or not (fault := fault_in(policy, rules, end := run.situations[-1])):
        return None
    network, frame, routed = space.stage.network, space.stage.frame, space.stage.routed(policy)
    kept = [
        literal if x in end else -literal for x, literal in frame.atoms.items() if x not in end or x.name == "expert"
    ]
    same = [routed.atoms[x] for x in fault.culprits]
    part = holding(
        frame.atoms, network.smallest([frame.assumed, goal(network, frame, routed), *kept, *same]) or frozenset()
    )
    return in_situation(policy, rules, part if fault_in(policy, rules, part) == fault else end, run)


def in_loop(space: Space, policy: Policy, rules: Rules, stalled: Situation) -> Counterexample | None:
    """The shortest discussion that comes round to the same situation with nothing added."""

    def goal(network: Network, frame: Frame, routed: Part) -> int:
        return waiting(network, rules, frame, routed)

    run = shortest_run(space.around(stalled), policy, goal, looping=True)
    if run is None or run.loop is None:
        return None
    situations, actions = run.situations[run.loop : -1], run.actions[run.loop :]
    fault = describe(atom("waiting"), rules.sources, Names()) or "The property is left waiting for ever."
    at_fault = {rule for found in map(partial(responsible, policy), situations) for rule in found}
    return Counterexample(
        fault=fault,
        situation=tuple(map(str, situations[0])),
        setting=wording.setting(situations[0]),
        actions=(str(actions[0]),),
        rules=tuple(sorted(at_fault, key=lambda rule: (rule.file, rule.line))),
        reached=True,
        turns=_steps(run),
        loop=run.loop + 1,
        test=wording.scenario_test(_heading(rules, fault), situations, [atom("next", action) for action in actions]),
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
        Step(tuple(map(str, run.situations[index])), str(action), wording.turn(run, index))
        for index, action in enumerate(run.actions)
    )


def _heading(rules: Rules, fault: str) -> list[str]:
    return [f"A counterexample to {rules.name}: {fault}", "Run it with: moot test FILE --policy POLICY"]
