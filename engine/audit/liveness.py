"""Properties of whole discussions, proved by one step over all situations with a measure that falls. In the worker."""

from __future__ import annotations

from clingo import Symbol

from ..core.terms import atom
from ..panel.policy import Policy
from .network import Network, Part, holding
from .outcome import Situation
from .properties import WAITING, Rules
from .space import Frame, Space, decided

Measure = list[tuple[Symbol, bool]]
"""Parts of the situation from the weightiest down, each with whether it only grows. The rest only shrink."""


def waiting(network: Network, rules: Rules, frame: Frame, routed: Part) -> int:
    return network.any(decided(network, rules.sources, {**frame.atoms, **routed.atoms}, {WAITING}).atoms.values())


def descend(space: Space, policy: Policy, rules: Rules) -> tuple[Measure, Situation | None]:
    """A lexicographic measure, and a smallest situation with an idle step that does not lower it, if there is one.

    The user's assumptions restrict only the situation before the step: an assumption that the next situation cannot
    meet must not prove that there is no next situation.
    """
    network, before, routed = space.stage.network, space.stage.frame, space.stage.routed(policy)
    step = space.step(network, before, routed, space.frame(network))

    def event(name: str, *arguments: Symbol) -> int:
        return step.atoms.get(atom(name, *arguments), -network.true)

    left = [before.assumed, routed.sound, step.sound, event("idle"), waiting(network, rules, before, routed)]
    parts = sorted({x.arguments[0] for x in step.atoms if x.arguments}, reverse=True)
    measure: Measure = []
    untried = parts[:]
    while untried and network.possible(left):
        part = untried.pop(0)
        gains, loses = (network.possible([*left, event(change, part)]) for change in ("gains", "loses"))
        if not (gains and loses):
            parts.remove(part)
            left += [-event("gains", part), -event("loses", part)]
        if gains != loses:
            measure.append((part, gains))
            untried = parts[:]
    truth = network.smallest(left)
    return measure, None if truth is None else holding(before.atoms, truth)
