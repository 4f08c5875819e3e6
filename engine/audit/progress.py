"""How a discussion starts, and how a turn leads from one open situation to another. Runs in the worker."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from clingo import Symbol

from ..core.library import bundled
from ..core.terms import Signature, atom, signature
from ..teams.language import BECOMES, NEXT, PICK, SIGNAL
from .network import Network, Part, Wires, among
from .space import Frame, Space, Stage, derived, route

_MODEL = [f"audit/{name}.lp" for name in ("steps", "issue_steps", "tally", "inputs", "measure", "unusual")]
_EVENTS = {(name, 0) for name in ("adds", "news", "passes", "idle", "unlimited", "talks", "quiet", "stuck")}
_AFTER, _NOTES, UNUSUAL = ("after", 1), ("notes", 1), ("unusual", 1)

Marks = Mapping[object, int]


@dataclass(frozen=True)
class Turn:
    """One turn, left open. It is `lawful` where it can lead from one situation to the other.

    `heeded` may be set either way: it says whether using an allowance counts as progress.
    """

    network: Network
    before: Frame
    routed: Part
    after: Frame
    events: Wires
    heeded: int
    lawful: int

    def event(self, name: str) -> int:
        return self.events.get(atom(name), -self.network.true)


class Goal:
    """What a search of the discussions looks for. It may keep marks from turn to turn, all false at the start."""

    def marks(self, frame: Frame) -> list[object]:
        return []

    def advance(self, turn: Turn, marks: Marks) -> Marks:
        """The marks after the turn."""
        return {}

    def met(self, network: Network, frame: Frame, routed: Part, marks: Marks) -> int:
        """A literal that holds where the search may stop."""
        raise NotImplementedError


def start(space: Space, network: Network, frame: Frame) -> int:
    """A literal that holds where a discussion can start."""
    wires = {atom("next", atom("start")): network.true, **frame.declared, **frame.notes, **_as("after", frame.atoms)}
    return network.all([frame.noted, network.attach(space.model("audit/start.lp", "audit/inputs.lp"), wires).sound])


def take_turn(space: Space, network: Network, before: Frame, routed: Part, after: Frame) -> Turn:
    heeded, actions = network.free(), among(routed.atoms, [NEXT])
    signals = sorted({x.arguments[1] for x in among(before.declared, [SIGNAL])})
    carried = {atom("carries", signal): network.free() for signal in signals}
    wires = {**actions, **before.declared, **before.notes, **carried, atom("heeded"): heeded}
    for name, frame in (("before", before), ("after", after)):
        apart = space.brief.remembered | ({PICK} if frame.offered else set())
        wires |= _as(name, {x: literal for x, literal in frame.atoms.items() if signature(x) not in apart})
    step = network.attach(space.model(*_MODEL), wires, {*_EVENTS, _NOTES, UNUSUAL})
    lawful = [before.assumed, before.noted, after.noted, routed.sound, step.sound]
    lawful.append(-network.unlike(_within(step.atoms, _NOTES), _within(after.notes, ("noted", 1))))
    others = [route(network, policy, before) for policy in space.brief.policies[1:]]
    lawful += [x for other in others for x in (other.sound, -network.unlike(actions, among(other.atoms, [NEXT])))]
    if before.memory:
        read = {**before.atoms, **routed.atoms}
        updates = [among(part.atoms, [BECOMES]) for part in (routed, *others)]
        updates += [derived(network, p.sources, read, p.uses & {BECOMES}) for p in space.brief.properties]
        taken = -step.atoms.get(atom("stuck"), -network.true)
        done = {x: network.all([literal, taken]) for x, literal in network.merged([actions, *updates]).items()}
        lawful.append(_remembers(network, {**before.memory, **before.declared, **carried, **done}, after))
    return Turn(network, before, routed, after, among(step.atoms, {*_EVENTS, UNUSUAL}), heeded, network.all(lawful))


@lru_cache(maxsize=2)
def turn_ahead(stage: Stage) -> Turn:
    """The turn that follows the stage's situation, for all questions about one step."""
    space, network = stage.space, stage.network
    return take_turn(space, network, stage.frame, stage.routed(space.brief.policies[0]), space.frame(network))


def _remembers(network: Network, wires: Wires, after: Frame) -> int:
    """Where the memory after a turn is what the rules that run a discussion make it."""
    stepped = network.attach((*bundled("teams/turn.lp"), *bundled("teams/state.lp")), wires, {_AFTER})
    return -network.unlike(among(_within(stepped.atoms, _AFTER), set(map(signature, after.memory))), after.memory)


def _as(name: str, wires: Wires) -> dict[Symbol, int]:
    return {atom(name, x): literal for x, literal in wires.items()}


def _within(wires: Wires, predicate: Signature) -> Wires:
    return {x.arguments[0]: literal for x, literal in among(wires, [predicate]).items()}
