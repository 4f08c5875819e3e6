"""Proving that no discussion comes to a goal, by property-directed reachability (IC3). Runs in the worker.

Level K is a set of lemmas that hold in the first K situations of every run. A situation that meets the goal is traced
back level by level. Where it has no predecessor, as little of it as shows that becomes a lemma. Once all the lemmas of
a level survive a turn, they are an invariant, and the goal is never met. A lemma that every turn keeps by itself needs
no level, so one is looked for first.
"""

from __future__ import annotations

from itertools import chain

from ...logic.terms import Signature, signature
from ...policy.circuit import Undecided
from ...policy.language import PICK
from ...policy.policy import SITUATION
from .encoding import SatEncoding, Truth, holding
from .outcome import Situation
from .progress import Goal, Marks, start, take_turn
from .space import Frame, Space, route

Cube = tuple[int, ...]
"""Literals of the situation before the turn. As a lemma it says that they never all hold."""


def _groups(frame: Frame, marks: Marks) -> list[list[int]]:
    """The state by predicate, with what makes for general lemmas first. A pick is made afresh, and is no part of it."""
    groups: dict[Signature, list[int]] = {}
    for x, literal in chain(frame.atoms.items(), frame.memory.items()):
        if not (frame.offered and signature(x) == PICK):
            groups.setdefault(signature(x), []).append(literal)
    plain = sorted(groups, key=lambda predicate: (predicate in SITUATION and predicate[1], predicate))
    return [[*marks.values()], [*frame.used.values()], *map(groups.__getitem__, plain), [*frame.notes.values()]]


class Induction:
    def __init__(self, space: Space, goal: Goal, most_questions: int) -> None:
        encoding = self._encoding = SatEncoding()
        now, then = space.frame(encoding), space.frame(encoding)
        marks, later = ({key: encoding.free() for key in goal.marks(now)} for _ in range(2))
        routed = route(encoding, space.spec.policies[0], now)
        turn = take_turn(space, encoding, now, routed, then)
        advanced = goal.advance(turn, marks)
        steps = encoding.all([turn.lawful, -encoding.differ((later[key], advanced[key]) for key in later)])
        self._starts = encoding.all([start(space, encoding, then), *(-literal for literal in later.values())])
        self._arrives = encoding.any([self._starts, steps])
        self._bad = encoding.all([now.noted, goal.met(encoding, now, routed, marks)])
        self._groups = _groups(now, marks)
        pairs = dict(zip(chain(*self._groups), chain(*_groups(then, later)), strict=True))
        self._state = [literal for literal in pairs if abs(literal) != encoding.true]
        self._primed = pairs | {-before: -after for before, after in pairs.items()}
        # To be outside a cube is to fail one of its literals. This way of saying so adds nothing to the encoding.
        self._failing = {x: encoding.free(-x) for literal in self._state for x in (literal, -literal)}
        self._outside = encoding.any([self._starts, *self._failing.values()])
        self._atoms, self._questions = now.atoms, most_questions
        self._switches = [-encoding.true]
        self._lemmas: list[list[Cube]] = [[]]
        self._for_good = encoding.free()
        self._lasting: list[Cube] = []
        self._tried: set[Cube] = set()

    def path(self) -> list[Situation] | None:
        """The situations of a run that meets the goal, or None if there is no such run, however long."""
        self._add_level()
        while True:
            top = len(self._lemmas) - 1
            while (truth := self._ask([self._bad, *self._level(top)], self._state)) is not None:
                if path := self._trace_back(self._cube(truth), top):
                    return [holding(self._atoms, frozenset(cube)) for cube in path]
            self._add_level()
            for level in range(1, top + 1):
                lemmas, self._lemmas[level] = self._lemmas[level], []
                for lemma in lemmas:
                    if self._arrival(lemma, level + 1) is None:
                        self._learn(lemma, level + 1)
                    else:
                        self._lemmas[level].append(lemma)
                if not self._lemmas[level]:
                    self._certify(level + 1)
                    return None

    def _trace_back(self, last: Cube, top: int) -> list[Cube] | None:
        """A run from the start that ends so within the levels, or None once lemmas rule that out."""
        path = [last]
        while path:
            if self._never(path[-1]):
                path.pop()
                continue
            level = top + 1 - len(path)
            truth = self._arrival(path[-1], level, [*self._state, self._starts])
            if truth is not None and self._starts in truth:
                return path[::-1]
            if truth is not None:
                path.append(self._cube(truth))
                continue
            lemma = self._generalised(path.pop(), level)
            while level < top and self._arrival(lemma, level + 1) is None:
                level += 1
            self._learn(lemma, level)
        return None

    def _never(self, cube: Cube) -> bool:
        """Learn for good that some part of the cube never holds, if only situations that have that part lead to it."""
        part = None if cube in self._tried else self._unreachable_part(cube, None)
        self._tried.add(cube)
        if part is not None:
            self._lasting.append(lemma := self._generalised(part, None))
            self._encoding.forbid([self._for_good, *lemma])
        return part is not None

    def _unreachable_part(self, cube: Cube, level: int | None) -> Cube | None:
        """The largest part of the cube that has no way to arrive. It has only what each predecessor shares with it."""
        while (truth := self._arrival(cube, level, [*map(abs, cube), self._starts])) is not None:
            if self._starts in truth:
                return None
            cube = tuple(literal for literal in cube if (abs(literal) in truth) == (literal > 0))
        return cube

    def _generalised(self, cube: Cube, level: int | None) -> Cube:
        """As few literals as still have no way to arrive, of a cube that has none. Whole predicates go first."""
        for group in map(set, reversed(self._groups)):
            rest = tuple(literal for literal in cube if literal not in group and -literal not in group)
            cube = (rest != cube and self._unreachable_part(rest, level)) or cube
        self._arrival(cube, level)
        cube = self._blamed(cube)
        for dropped in cube[::-1]:
            if dropped in cube and (
                rest := self._unreachable_part(tuple(x for x in cube if x != dropped), level) or ()
            ):
                cube = self._blamed(rest)
        return cube

    def _blamed(self, cube: Cube) -> Cube:
        """What the solver needed of a cube that it has just found no way to."""
        return tuple(literal for literal in cube if self._primed[literal] in self._encoding.blamed)

    def _arrival(self, cube: Cube, level: int | None, read: list[int] | None = None) -> Truth | None:
        """A way for the cube to hold at the start, or after a turn from outside it within the level below, if any."""
        after = [self._primed[literal] for literal in cube]
        if level == 1:
            return self._ask([self._starts, *after], read or [])
        inside = set(cube)
        outside = [self._outside, *(-fails for literal, fails in self._failing.items() if literal not in inside)]
        below = self._level(len(self._switches) if level is None else level - 1)
        return self._ask([self._arrives, *outside, *below, *after], read or [])

    def _certify(self, level: int) -> None:
        """The proof is checked as a whole, so that it does not rest on how its lemmas were found."""
        encoding, invariant = self._encoding, list(chain(self._lasting, *self._lemmas[level:]))
        holds = [-encoding.all(lemma) for lemma in invariant]
        fails = encoding.any(encoding.all(self._primed[literal] for literal in lemma) for lemma in invariant)
        off = [-switch for switch in (self._for_good, *self._switches)]
        for wrong in ([self._bad, *holds], [self._starts, fails], [self._arrives, fails, *holds]):
            if encoding.possible([*off, *wrong]):
                raise Undecided("an invariant was found, and failed its check")

    def _level(self, level: int) -> list[int]:
        return [self._for_good, *(switch if n >= level else -switch for n, switch in enumerate(self._switches))]

    def _add_level(self) -> None:
        self._switches.append(self._encoding.free())
        self._lemmas.append([])

    def _learn(self, lemma: Cube, level: int) -> None:
        for lemmas in self._lemmas[: level + 1]:
            lemmas[:] = [other for other in lemmas if not set(lemma) <= set(other)]
        self._lemmas[level].append(lemma)
        self._encoding.forbid([self._switches[level], *lemma])

    def _cube(self, truth: Truth) -> Cube:
        """What holds comes first, since it tends to make the better lemma."""
        return (*(x for x in self._state if x in truth), *(-x for x in self._state if x not in truth))

    def _ask(self, literals: list[int], read: list[int]) -> Truth | None:
        self._questions -= 1
        if self._questions < 0:
            raise Undecided("the search for an invariant gave up")
        return self._encoding.some(literals, read)
