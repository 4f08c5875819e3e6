"""Rules that do nothing: those that never fire, and those whose removal changes no action. Runs in the worker."""

from __future__ import annotations

from dataclasses import replace

from ..core.outline import Rule, depended_on
from ..core.terms import atom
from ..panel.policy import DECLARATIONS, Policy
from ..teams.language import AMONG, BECOMES, DECLARING, NEXT, REASON
from .editing import FIRES, OFF, rules_of, switched
from .network import among, exactly
from .space import Space, picking, results


def idle_rules(space: Space, policy: Policy) -> tuple[list[Rule], list[Rule]]:
    """The dead rules and the shadowed ones. A rule that only explains the action is judged by the reason instead.

    Most rules show their worth in a small situation, so only the rest are put to the whole space.
    """
    rules = rules_of(policy.sources)
    declaring = depended_on(rules, DECLARATIONS | policy.uses & DECLARING)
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
    sources = picking(replace(policy, sources=switched(policy.sources)))
    cut = network.attach(sources, {**frame.atoms, **switches}, results(policy) | {FIRES})
    deeds = policy.uses & {AMONG, BECOMES} | {NEXT}
    acts, explains = (
        network.any([-cut.sound, network.unlike(among(routed.atoms, shown), among(cut.atoms, shown))])
        for shown in (deeds, {REASON})
    )
    acting = depended_on(rules, deeds)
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
