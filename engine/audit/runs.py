"""Searching the discussions of a small panel, from their start, for a fault or a loop. Runs in the worker."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from clingo import Symbol

from ..core.library import bundled
from ..core.terms import atom, facts
from ..panel.policy import Policy
from .network import Network, Part, Truth, Wires, holding
from .outcome import Situation, outcome
from .space import Frame, Space, route

Goal = Callable[[Network, Frame, Part], int]

_EVENTS = ("adds", "news", "passes", "idle")
_SHOWN = {("length", 1), ("loop", 1), ("allowed_turns", 1), ("within", 1), ("turn", 1)}
_SPARE_TURNS = 10


@dataclass(frozen=True)
class Run:
    """There is one more situation than there are turns. With a `loop`, the last is the one of that index again."""

    situations: list[Situation]
    actions: list[Symbol]
    events: list[set[str]]
    loop: int | None
    allowance: int


def horizon(space: Space) -> int:
    """The most turns that a search looks ahead."""
    return 2 * (len(space.named["expert"]) + min(len(space.fresh["expert"]), space.brief.bounds.experts)) + _SPARE_TURNS


def shortest_run(space: Space, policy: Policy, goal: Goal, *, looping: bool) -> Run | None:
    """A shortest run that ends where the goal holds, or that loops with the goal holding all the way round."""
    network, last = Network(), horizon(space)
    frames = [space.frame(network) for _ in range(last + 1)]
    wires: dict[Symbol, int] = {}
    for now, frame in enumerate(frames):
        routed = route(network, policy, frame)
        wires |= {atom("holds", now, x): literal for x, literal in frame.atoms.items()}
        wires |= {atom("action", now, *x.arguments): literal for x, literal in routed.atoms.items() if x.name == "next"}
        wires[atom("assumed", now)] = frame.assumed
        wires[atom("event", now, atom("waiting")) if looping else atom("faulty", now)] = goal(network, frame, routed)
        if now < last:
            step = space.step(network, frame, routed, frames[now + 1])
            wires[atom("lawful", now)] = network.all([routed.sound, step.sound])
            wires |= {atom("event", now, x): literal for x, literal in step.atoms.items() if x.name in _EVENTS}
    moments = facts("<moments>", (atom("moment", now) for now in range(last + 1)))
    run = network.attach((*bundled("audit/runs.lp"), moments), wires, _SHOWN)
    _prefer_plain(space, network, frames, wires, run.atoms)
    if not network.possible([run.sound], exhaustive=False):
        return None
    for length in range(last + 1):
        if truth := network.smallest([run.sound, run.atoms[atom("length", length)]], exhaustive=False):
            found = _read(truth, frames[: length + 1], wires, run.atoms)
            real = [outcome(policy, situation).action for situation in found.situations[:-1]]
            return found if real == found.actions else None
    return None


def _prefer_plain(space: Space, network: Network, frames: list[Frame], wires: Wires, run: Wires) -> None:
    """A small panel first, then few turns that are not passes, then few atoms, then plain names."""

    def during(name: str, now: int, *literals: int) -> tuple[int, int]:
        return network.all([run.get(atom(name, now), -network.true), *literals]), 1

    used = {x: network.any(during("within", n, f.used[x])[0] for n, f in enumerate(frames)) for x in frames[0].used}
    network.prefer_few(3, ((literal, 1) for literal in used.values()))
    for now, frame in enumerate(frames):
        passes, news = (wires.get(atom("event", now, atom(name)), -network.true) for name in ("passes", "news"))
        network.prefer_few(2, [during("turn", now, -passes), during("turn", now, news)])
        network.prefer_few(1, [during("within", now, literal) for literal in frame.atoms.values()])
    space.prefer_plain_names(network, used)


def _read(truth: Truth, frames: list[Frame], wires: Wires, run: Wires) -> Run:
    rows = [(x.name, x.arguments[0].number, x.arguments[-1]) for x in holding({**wires, **run}, truth)]
    turns = range(len(frames) - 1)
    return Run(
        situations=[holding(frame.atoms, truth) for frame in frames],
        actions=[x for name, now, x in rows if name == "action" and now in turns],
        events=[{x.name for name, now, x in rows if (name, now) == ("event", turn)} for turn in turns],
        loop=next((now for name, now, _ in rows if name == "loop"), None),
        allowance=next(turns for name, turns, _ in rows if name == "allowed_turns"),
    )
