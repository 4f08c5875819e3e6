"""Rules that do nothing: those that never fire, and those whose removal changes no action. Runs in the worker."""

from __future__ import annotations

from dataclasses import replace

from ...logic.outline import Rule, depended_on
from ...logic.terms import atom
from ...policy.editing import FIRES, OFF, rules_of, switched
from ...policy.language import AMONG, BECOMES, DECLARING, NEXT, REASON
from ...policy.policy import DECLARATIONS, Policy
from .encoding import among, exactly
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
    encoding, frame, routed = space.stage.encoding, space.stage.frame, space.stage.routed(policy)
    switches = {atom(OFF[0], n): encoding.free() for n in suspects}
    sources = picking(replace(policy, sources=switched(policy.sources)))
    cut = encoding.attach(sources, {**frame.atoms, **switches}, results(policy) | {FIRES})
    deeds = policy.uses & {AMONG, BECOMES} | {NEXT}
    acts, explains = (
        encoding.any([-cut.sound, encoding.unlike(among(routed.atoms, shown), among(cut.atoms, shown))])
        for shown in (deeds, {REASON})
    )
    acting = depended_on(rules, deeds)
    dead, idle = [], []
    for n in suspects:
        fires = cut.atoms.get(atom(FIRES[0], n), -encoding.true)
        matters = acts if rules[n].defines & acting else explains
        if not encoding.possible([frame.assumed, fires, *exactly(switches, ())]):
            dead.append(n)
            idle.append(n)
        elif not encoding.possible([frame.assumed, routed.sound, matters, *exactly(switches, [atom(OFF[0], n)])]):
            idle.append(n)
    return dead, idle
