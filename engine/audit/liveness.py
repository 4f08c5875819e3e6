"""Properties of whole discussions, proved by one step over all situations with a measure that falls. In the worker."""

from __future__ import annotations

from clingo import Symbol

from ..core.terms import atom
from ..panel.policy import Policy
from .network import Network, Part, holding
from .outcome import Situation
from .properties import WAITING, Rules
from .space import Frame, Space, decided

_BROUGHT_ABOUT = {("spoke", 1), ("spent", 1), ("had_floor", 1), ("asked", 2), ("unreviewed", 0), ("unintegrated", 0)}

Measure = list[tuple[Symbol, bool]]
"""Parts of the situation from the weightiest down, each with whether it only grows. The rest only shrink."""


def waiting(network: Network, rules: Rules, frame: Frame, routed: Part) -> int:
    return network.any(decided(network, rules.sources, {**frame.atoms, **routed.atoms}, {WAITING}).atoms.values())


def descend(space: Space, policy: Policy, rules: Rules) -> tuple[Measure, Situation | None, list[str]]:
    """A lexicographic measure, a smallest situation whose idle step does not lower it, and the assumptions set aside.

    An assumption must not prove that there is no next situation. So it restricts only the situation before the step,
    and is set aside if it is about what taking turns brings about, and a turn can break it.
    """
    network, before, routed = space.stage.network, space.stage.frame, space.stage.routed(policy)
    after = space.frame(network)
    step = space.step(network, before, routed, after)
    assumed, aside = [], []
    for assumption, now, then in zip(space.brief.assumptions, before.met, after.met, strict=True):
        if assumption.reads & _BROUGHT_ABOUT and network.possible([now, routed.sound, step.sound, -then]):
            aside.append(assumption.sources[0].name)
        else:
            assumed.append(now)

    def event(name: str, *arguments: Symbol) -> int:
        return step.atoms.get(atom(name, *arguments), -network.true)

    left = [*assumed, routed.sound, step.sound, event("idle"), waiting(network, rules, before, routed)]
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
    return measure, None if truth is None else holding(before.atoms, truth), aside
