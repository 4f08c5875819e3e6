"""How a discussion starts, and how a turn leads from one open situation to another. Runs in the worker."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from clingo import Symbol

from ...logic.library import bundled
from ...logic.terms import Signature, atom, signature
from ...policy.language import BECOMES, NEXT, PICK, SIGNAL
from .encoding import Copy, SatEncoding, Wires, among
from .space import Frame, Space, Stage, derived, route

_MODEL = [f"audit/{name}.lp" for name in ("steps", "issue_steps", "tally", "inputs", "measure", "unusual")]
_EVENTS = {(name, 0) for name in ("adds", "news", "passes", "idle", "unlimited", "talks", "quiet", "stuck")}
_AFTER, _NOTES, UNUSUAL = ("after", 1), ("notes", 1), ("unusual", 1)

Marks = Mapping[object, int]


@dataclass(frozen=True)
class OpenTurn:
    """One turn, left open. It is `lawful` where it can lead from one situation to the other.

    `heeded` may be set either way: it says whether using an allowance counts as progress.
    """

    encoding: SatEncoding
    before: Frame
    routed: Copy
    after: Frame
    events: Wires
    heeded: int
    lawful: int

    def event(self, name: str) -> int:
        return self.events.get(atom(name), -self.encoding.true)


class Goal:
    """What a search of the discussions looks for. It may keep marks from turn to turn, all false at the start."""

    def marks(self, frame: Frame) -> list[object]:
        return []

    def advance(self, turn: OpenTurn, marks: Marks) -> Marks:
        """The marks after the turn."""
        return {}

    def met(self, encoding: SatEncoding, frame: Frame, routed: Copy, marks: Marks) -> int:
        """A literal that holds where the search may stop."""
        raise NotImplementedError


def start(space: Space, encoding: SatEncoding, frame: Frame) -> int:
    """A literal that holds where a discussion can start."""
    wires = {atom("next", atom("start")): encoding.true, **frame.declared, **frame.notes, **_as("after", frame.atoms)}
    return encoding.all([frame.noted, encoding.attach(space.model("audit/start.lp", "audit/inputs.lp"), wires).sound])


def take_turn(space: Space, encoding: SatEncoding, before: Frame, routed: Copy, after: Frame) -> OpenTurn:
    heeded, actions = encoding.free(), among(routed.atoms, [NEXT])
    signals = sorted({x.arguments[1] for x in among(before.declared, [SIGNAL])})
    carried = {atom("carries", signal): encoding.free() for signal in signals}
    wires = {**actions, **before.declared, **before.notes, **carried, atom("heeded"): heeded}
    for name, frame in (("before", before), ("after", after)):
        apart = space.spec.remembered | ({PICK} if frame.offered else set())
        wires |= _as(name, {x: literal for x, literal in frame.atoms.items() if signature(x) not in apart})
    step = encoding.attach(space.model(*_MODEL), wires, {*_EVENTS, _NOTES, UNUSUAL})
    lawful = [before.assumed, before.noted, after.noted, routed.sound, step.sound]
    lawful.append(-encoding.unlike(_within(step.atoms, _NOTES), _within(after.notes, ("noted", 1))))
    others = [route(encoding, policy, before) for policy in space.spec.policies[1:]]
    lawful += [x for other in others for x in (other.sound, -encoding.unlike(actions, among(other.atoms, [NEXT])))]
    if before.memory:
        read = {**before.atoms, **routed.atoms}
        updates = [among(part.atoms, [BECOMES]) for part in (routed, *others)]
        updates += [derived(encoding, p.sources, read, p.uses & {BECOMES}) for p in space.spec.properties]
        taken = -step.atoms.get(atom("stuck"), -encoding.true)
        done = {x: encoding.all([literal, taken]) for x, literal in encoding.merged([actions, *updates]).items()}
        lawful.append(_remembers(encoding, {**before.memory, **before.declared, **carried, **done}, after))
    return OpenTurn(
        encoding, before, routed, after, among(step.atoms, {*_EVENTS, UNUSUAL}), heeded, encoding.all(lawful)
    )


@lru_cache(maxsize=2)
def turn_ahead(stage: Stage) -> OpenTurn:
    """The turn that follows the stage's situation, for all questions about one step."""
    space, encoding = stage.space, stage.encoding
    return take_turn(space, encoding, stage.frame, stage.routed(space.spec.policies[0]), space.frame(encoding))


def _remembers(encoding: SatEncoding, wires: Wires, after: Frame) -> int:
    """Where the memory after a turn is what the rules that run a discussion make it."""
    stepped = encoding.attach((*bundled("teams/turn.lp"), *bundled("teams/state.lp")), wires, {_AFTER})
    return -encoding.unlike(among(_within(stepped.atoms, _AFTER), set(map(signature, after.memory))), after.memory)


def _as(name: str, wires: Wires) -> dict[Symbol, int]:
    return {atom(name, x): literal for x, literal in wires.items()}


def _within(wires: Wires, predicate: Signature) -> Wires:
    return {x.arguments[0]: literal for x, literal in among(wires, [predicate]).items()}
