"""What must not go on for ever: a measure that falls in every step, or else a search for a loop. In the worker."""

from __future__ import annotations

from clingo import Function, Symbol

from ...logic.terms import atom, signature
from ...policy.language import PICK
from ...policy.policy import SITUATION
from ...policy.properties import WAITING, Property
from ..spec import AuditSpec
from .encoding import Copy, SatEncoding, holding
from .outcome import Situation
from .progress import Goal, Marks, OpenTurn, turn_ahead
from .runs import LOOPING
from .space import Frame, Space, decided

SPENT = ("spent", 1)

Measure = list[tuple[Symbol, bool]]
"""Parts of the situation from the weightiest down, each with whether it only grows. The rest only shrink."""


class Lasso(Goal):
    """A discussion that comes round to the same situation, with the property waiting and no allowance being used.

    Either nothing is added on the way round, or, with `talk`, an expert adds something in the loop's first turn.
    An allowance that no rule reads is no progress, and is left out of what is compared. No loop changes the `fixed`
    parts of the situation.
    """

    def __init__(self, spec: AuditSpec, rules: Property, *, talk: bool) -> None:
        self._rules, self._talk = rules, talk
        reads = spec.policies[0].reads.union(*(other.reads for other in (rules, *spec.assumptions)))
        self.heeded, self.read = SPENT in reads, {name for name, _ in reads}
        self.fixed: set[Symbol] = set()

    def repeatable(self, turn: OpenTurn) -> list[int]:
        read = {**turn.before.atoms, **turn.routed.atoms}
        waiting = turn.encoding.any(decided(turn.encoding, self._rules.sources, read, {WAITING}).atoms.values())
        return [
            waiting,
            turn.heeded if self.heeded else -turn.heeded,
            turn.event("unlimited" if self._talk else "idle"),
        ]

    def opening(self, turn: OpenTurn) -> int:
        return turn.event("talks") if self._talk else turn.encoding.true

    def compared(self, frame: Frame) -> dict[Symbol, int]:
        apart = {SPENT: not self.heeded, PICK: bool(frame.offered)}
        return {x: literal for x, literal in frame.atoms.items() if not apart.get(signature(x))}

    def _state(self, frame: Frame) -> dict[Symbol, int]:
        hidden = {x: literal for x, literal in frame.memory.items() if frame.atoms.get(x) != literal}
        hidden |= {x: literal for x, literal in frame.notes.items() if x.arguments[0].name != "turns"}
        return self.compared(frame) | {Function("", [x]): literal for x, literal in hidden.items()}

    def marks(self, frame: Frame) -> list[object]:
        """An atom is marked while it is otherwise than it was at the start of the loop."""
        return [LOOPING, *(x for x in self._state(frame) if _part(x) not in self.fixed)]

    def advance(self, turn: OpenTurn, marks: Marks) -> Marks:
        encoding, after = turn.encoding, self._state(turn.after)
        changes = {x: encoding.differ([(literal, after[x])]) for x, literal in self._state(turn.before).items()}
        within = encoding.any([marks[LOOPING], encoding.free(self.opening(turn))])
        looping = encoding.all([within, *self.repeatable(turn), *(-c for x, c in changes.items() if x not in marks)])
        moved = (
            (x, encoding.all([looping, encoding.differ([(marks[x], c)])])) for x, c in changes.items() if x in marks
        )
        return dict([(LOOPING, looping), *moved])

    def met(self, encoding: SatEncoding, frame: Frame, routed: Copy, marks: Marks) -> int:
        return encoding.all(literal if key is LOOPING else -literal for key, literal in marks.items())


def descend(space: Space, loop: Lasso) -> tuple[Measure, Situation | None]:
    """A lexicographic measure, and a smallest situation where a loop could start for all that it shows.

    A part that no repeatable turn adds to, or that none takes from, cannot change in a loop. So it joins what the loop
    has `fixed`, the turns that change it are set aside, and the other parts are tried again.
    """
    turn, encoding = turn_ahead(space.stage), space.stage.encoding
    left, opening = [turn.lawful, *loop.repeatable(turn)], loop.opening(turn)
    pairs: dict[Symbol, list[tuple[int, int]]] = {}
    for x, literal in loop.compared(turn.before).items():
        pairs.setdefault(_part(x), []).append((literal, turn.after.atoms[x]))
    parts = sorted(pairs, key=lambda part: (part.arguments[0].name in loop.read, part), reverse=True)
    measure: Measure = []
    untried = parts[:]
    while untried and encoding.possible([*left, opening]):
        part = untried.pop(0)
        gain = encoding.any(encoding.all([-was, now]) for was, now in pairs[part])
        loss = encoding.any(encoding.all([was, -now]) for was, now in pairs[part])
        gains, loses = (encoding.possible([*left, change]) for change in (gain, loss))
        if not (gains and loses):
            loop.fixed.add(part)
            parts.remove(part)
            left += [-gain, -loss]
        if gains != loses:
            measure.append((part, gains))
            untried = parts[:]
    truth = encoding.smallest([*left, opening])
    return measure, None if truth is None else holding(turn.before.atoms, truth)


def _part(x: Symbol) -> Symbol:
    """A measure takes each predicate of the panel's situation as a whole, and any other atom by itself."""
    return atom("whole", Function(x.name)) if signature(x) in SITUATION else atom("single", x)
