"""Rules that do nothing: those that never fire, and those whose removal changes no action. Runs in the worker."""

from __future__ import annotations

from ..core.outline import Rule, depended_on
from ..core.terms import atom
from ..panel.policy import DECISIONS, DECLARATIONS, Policy
from .editing import FIRES, OFF, rules_of, switched
from .network import among, exactly
from .space import Space


def idle_rules(space: Space, policy: Policy) -> tuple[list[Rule], list[Rule]]:
    """The dead rules and the shadowed ones. A rule that only explains the action is judged by the reason instead.

    Most rules show their worth in a small situation, so only the rest are put to the whole space.
    """
    rules = rules_of(policy.sources)
    declaring = depended_on(rules, DECLARATIONS)
    suspects = [n for n, rule in enumerate(rules) if rule.defines - declaring]
    dead: list[int] = []
    for size in (space.around(()), space):
        if suspects:
            dead, suspects = _idle(size, policy, rules, suspects)
    return [rules[n] for n in dead], [rules[n] for n in suspects if n not in dead]


def _idle(space: Space, policy: Policy, rules: list[Rule], suspects: list[int]) -> tuple[list[int], list[int]]:
    """Of the suspects, those that never fire, and those that never matter."""
    network, frame, routed = space.stage.network, space.stage.frame, space.stage.routed(policy)
    switches = {atom(OFF[0], n): network.free() for n in suspects}
    cut = network.attach(switched(policy.sources), {**frame.atoms, **switches}, DECISIONS | {FIRES})
    acts, explains = (
        network.any([-cut.sound, network.unlike(among(routed.atoms, [shown]), among(cut.atoms, [shown]))])
        for shown in sorted(DECISIONS)
    )
    acting = depended_on(rules, {("next", 1)})
    dead, idle = [], []
    for n in suspects:
        fires = cut.atoms.get(atom(FIRES[0], n), -network.true)
        matters = acts if rules[n].defines & acting else explains
        if not network.possible([frame.assumed, fires, *exactly(switches, ())]):
            dead.append(n)
            idle.append(n)
        elif not network.possible([frame.assumed, routed.sound, matters, *exactly(switches, [atom(OFF[0], n)])]):
            idle.append(n)
    return dead, idle
