"""Proving that no discussion comes to a goal, by property-directed reachability (IC3). Runs in the worker.

Level K is a set of lemmas that hold in the first K situations of every run. A situation that meets the goal is traced
back level by level. Where it has no predecessor, as little of it as shows that becomes a lemma. Once all the lemmas of
a level survive a turn, they are an invariant, and the goal is never met.
"""

from __future__ import annotations

from .circuit import Undecided
from .network import Network, Truth, holding
from .outcome import Situation
from .progress import Goal, Marks, start, take_turn
from .space import Frame, Space, route

Cube = tuple[int, ...]
"""Literals of the situation before the turn. As a lemma it says that they never all hold."""


def path_to(space: Space, goal: Goal, most_questions: int) -> list[Situation] | None:
    """The situations of a run that meets the goal, or None if there is no such run, however long."""
    return _Prover(space, goal, most_questions).search()


def _state(frame: Frame, marks: Marks) -> list[int]:
    """What comes first is likeliest to stay in a lemma, so the general comes before the particular."""
    rest = [item for wires in (frame.atoms, frame.memory, frame.notes) for item in wires.items()]
    rest.sort(key=lambda item: (item[0].name == "noted", len(item[0].arguments)))
    return [*marks.values(), *frame.used.values(), *(literal for _, literal in rest)]


class _Prover:
    def __init__(self, space: Space, goal: Goal, most_questions: int) -> None:
        network = self._network = Network()
        now, then = space.frame(network), space.frame(network)
        marks, later = ({key: network.free() for key in goal.marks(now)} for _ in range(2))
        routed = route(network, space.brief.policies[0], now)
        turn = take_turn(space, network, now, routed, then)
        advanced = goal.advance(turn, marks)
        steps = network.all([turn.lawful, -network.differ((later[key], advanced[key]) for key in later)])
        self._starts = network.all([start(space, network, then), *(-literal for literal in later.values())])
        self._arrives = network.any([self._starts, steps])
        self._bad = network.all([now.noted, goal.met(network, now, routed, marks)])
        pairs = dict(zip(_state(now, marks), _state(then, later), strict=True))
        self._state = [literal for literal in pairs if abs(literal) != network.true]
        self._primed = pairs | {-before: -after for before, after in pairs.items()}
        self._atoms, self._questions = now.atoms, most_questions
        self._switches = [-network.true]
        self._lemmas: list[list[Cube]] = [[]]

    def search(self) -> list[Situation] | None:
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

    def _generalised(self, cube: Cube, level: int) -> Cube:
        """As few literals as still have no way to arrive, of a cube that was just found to have none."""
        cube = self._blamed(cube)
        for dropped in cube[::-1]:
            if dropped in cube and self._arrival(rest := tuple(x for x in cube if x != dropped), level) is None:
                cube = self._blamed(rest)
        return cube

    def _blamed(self, cube: Cube) -> Cube:
        return tuple(literal for literal in cube if self._primed[literal] in self._network.blamed)

    def _arrival(self, cube: Cube, level: int, read: list[int] | None = None) -> Truth | None:
        """A way for the cube to hold at the start, or after a turn from outside it that is within the level below."""
        after = [self._primed[literal] for literal in cube]
        if level == 1:
            return self._ask([self._starts, *after], read or [])
        outside = self._network.any([self._starts, -self._network.all(cube)])
        return self._ask([self._arrives, outside, *self._level(level - 1), *after], read or [])

    def _certify(self, level: int) -> None:
        """The proof is checked as a whole, so that it does not rest on how its lemmas were found."""
        network, invariant = self._network, [lemma for lemmas in self._lemmas[level:] for lemma in lemmas]
        holds = [-network.all(lemma) for lemma in invariant]
        fails = network.any(network.all(self._primed[literal] for literal in lemma) for lemma in invariant)
        off = [-switch for switch in self._switches]
        for wrong in ([self._bad, *holds], [self._starts, fails], [self._arrives, fails, *holds]):
            if network.possible([*off, *wrong]):
                raise Undecided("an invariant was found, and failed its check")

    def _level(self, level: int) -> list[int]:
        return [switch if index >= level else -switch for index, switch in enumerate(self._switches)]

    def _add_level(self) -> None:
        self._switches.append(self._network.free())
        self._lemmas.append([])

    def _learn(self, lemma: Cube, level: int) -> None:
        for lemmas in self._lemmas[: level + 1]:
            lemmas[:] = [other for other in lemmas if not set(lemma) <= set(other)]
        self._lemmas[level].append(lemma)
        self._network.forbid([self._switches[level], *lemma])

    def _cube(self, truth: Truth) -> Cube:
        return tuple(literal if literal in truth else -literal for literal in self._state)

    def _ask(self, literals: list[int], read: list[int]) -> Truth | None:
        self._questions -= 1
        if self._questions < 0:
            raise Undecided("the search for an invariant gave up")
        return self._network.some(literals, read)
