"""Rules grounded once over every input that they might get, so that copies can be wired together. Runs in the worker.

Each file is grounded alone, as a policy is in a discussion, so no helper or `#const` of one reaches another.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count

from clingo import Observer, Symbol, TruthValue

from ..core.errors import BadInput, LimitExceeded
from ..core.solver import ground, without_display
from ..core.sources import Source
from ..core.terms import Signature

BROKEN = 2**30
"""The atom that a circuit derives in place of failing a constraint. The atoms above it are auxiliary."""

Body = Sequence[int]


class Undecided(LimitExceeded):
    """The audit's method does not reach this far. The text says why."""


@dataclass
class Circuit(Observer):
    """A ground program with no constraints. `inputs` are its atoms for the symbols that it was grounded over.

    Once `settled`, it has exactly one answer set for any inputs and `guesses`, and the answer sets of the original are
    those in which `BROKEN` is false.
    """

    rules: list[tuple[int, Body]] = field(default_factory=list)
    choices: list[tuple[int, Body]] = field(default_factory=list)
    sums: list[tuple[int, int, Sequence[tuple[int, int]]]] = field(default_factory=list)
    inputs: list[int] = field(default_factory=list)
    outputs: dict[Symbol, int] = field(default_factory=dict)
    guesses: list[int] = field(default_factory=list)
    _disjunctions: list[tuple[Body, Body]] = field(default_factory=list)
    _obstacle: str = ""
    _spare: Iterator[int] = field(default_factory=lambda: count(BROKEN + 1))

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        if choice:
            self.choices += [(atom, body) for atom in head]
        elif len(head) > 1:
            self._disjunctions.append((head, body))
        else:
            self.rules.append((head[0] if head else BROKEN, body))

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        reached = next(self._spare)
        self.sums.append((reached, lower_bound, body))
        self.rule(choice, head, [reached])

    def external(self, atom: int, value: TruthValue) -> None:
        if value is not TruthValue.False_:
            self._obstacle = "an #external that is true or free"

    def acyc_edge(self, node_u: int, node_v: int, condition: Sequence[int]) -> None:
        self._obstacle = "#edge"

    def settle(self) -> None:
        """Guess each atom that is chosen, or that depends on its own negation, and check the guess."""
        self._shift()
        if self._obstacle:
            raise Undecided(f"the audit cannot reason about {self._obstacle}")
        loops = _loops(self._dependencies(positive=False))
        guess: defaultdict[int, int] = defaultdict(lambda: next(self._spare))

        def cut(head: int, literal: int) -> int:
            return -guess[-literal] if literal < 0 and loops.get(-literal, 0) == loops.get(head) else literal

        self.rules += [(head, [*body, guess[head]]) for head, body in self.choices]
        self.choices = []
        if loops:
            self.rules = [(head, [cut(head, literal) for literal in body]) for head, body in self.rules]
            self.sums = [(head, low, [(cut(head, at), w) for at, w in body]) for head, low, body in self.sums]
        for atom, guessed in guess.items():
            self.rules += [(BROKEN, [atom, -guessed]), (BROKEN, [-atom, guessed])]
        self.guesses = list(guess.values())

    def _shift(self) -> None:
        """A disjunction whose atoms do not support each other is the same as one rule for each of them."""
        if not self._disjunctions:
            return
        self.rules += [
            (atom, [*body, *(-other for other in head if other != atom)])
            for head, body in self._disjunctions
            for atom in head
        ]
        loops = _loops(self._dependencies(positive=True))
        if any(len({loops.get(atom, -atom) for atom in head}) < len(set(head)) for head, _ in self._disjunctions):
            self._obstacle = "positive recursion through a disjunction, a condition or an aggregate"

    def _dependencies(self, *, positive: bool) -> dict[int, set[int]]:
        graph: defaultdict[int, set[int]] = defaultdict(set)
        sums = ((head, [literal for literal, _ in body]) for head, _, body in self.sums)
        for head, body in (*self.rules, *self.choices, *sums):
            graph[head].update((literal for literal in body if literal > 0) if positive else map(abs, body))
        return dict(graph)


def _loops(graph: Mapping[int, set[int]]) -> dict[int, int]:
    """For each atom on a cycle, one atom that stands for its strongly connected component (Tarjan's algorithm)."""
    low: dict[int, int] = {}
    loops: dict[int, int] = {}
    path: list[int] = []
    frames: list[tuple[int, int, Iterator[int]]] = [(0, -1, iter(graph))]
    while frames:
        atom, place, rest = frames[-1]
        for other in rest:
            if other in graph and other not in low:
                low[other] = len(path)
                frames.append((other, len(path), iter(graph[other])))
                path.append(other)
                break
        else:
            frames.pop()
            if frames:
                low[atom] = min(place, min((low.get(other, BROKEN) for other in graph[atom]), default=BROKEN))
            if frames and low[atom] == place:
                members, path[place:] = path[place:], []
                low.update(dict.fromkeys(members, BROKEN))
                if len(members) > 1 or atom in graph[atom]:
                    loops.update(dict.fromkeys(members, atom))
    return loops


@lru_cache(maxsize=64)
def circuit(sources: tuple[Source, ...], inputs: tuple[Symbol, ...], show: frozenset[Signature]) -> Circuit:
    """The rules, grounded with each of the inputs open. Those of a user are settled; the audit's own keep choices."""
    socket = "socket'"
    while any(socket in source.text for source in sources):
        socket += "'"
    plugs = "".join(f"{atom}:-{socket}({index}).\n" for index, atom in enumerate(inputs))
    wiring = Source("<situation>", f"#show. #external {socket}(0..{len(inputs) - 1}).\n{plugs}", "facts")
    made = Circuit()
    try:
        control = ground([*map(without_display, sources), wiring], observer=made)
    except BadInput as error:
        raise Undecided(f"the rules cannot be grounded for all situations at once: {error.problems[0]}") from None
    atoms = control.symbolic_atoms
    sockets = {atom.symbol.arguments[0].number: atom.literal for atom in atoms.by_signature(socket, 1)}
    made.inputs = [sockets[index] for index in range(len(inputs))]
    made.rules.append((always := next(made._spare), []))
    for atom in (atom for predicate in sorted(show) for atom in atoms.by_signature(*predicate)):
        if literal := always if atom.is_fact else atom.literal:
            made.outputs[atom.symbol] = literal
    if sources[0].kind != "library":
        made.settle()
    return made
