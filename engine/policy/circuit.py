"""Rules grounded once over every input that they might get, so that copies can be wired together. Runs in the worker.

Each file is grounded alone, as a policy is in a discussion, so no helper or `#const` of one reaches another.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, count

from clingo import Observer, Symbol, TruthValue

from ..logic.constants import confined
from ..logic.errors import BadInput, LimitExceeded
from ..logic.solver import ground, without_display
from ..logic.sources import Source
from ..logic.terms import Signature

BROKEN = 2**30
"""The atom that a circuit derives in place of failing a constraint. The atoms above it are auxiliary."""


class Undecided(LimitExceeded):
    """The audit's method does not reach this far. The text says why."""


@dataclass
class Gate:
    """All that derives one atom: rules and choices by their bodies, or else a sum that must reach a bound."""

    bodies: list[Sequence[int]] = field(default_factory=list)
    choices: list[Sequence[int]] = field(default_factory=list)
    terms: Sequence[tuple[int, int]] = ()
    bound: int | None = None
    looped: bool = False

    def literals(self) -> Iterator[int]:
        return chain(*self.bodies, *self.choices, (literal for literal, _ in self.terms))


@dataclass(frozen=True)
class Circuit:
    """A ground program with no constraints, each gate after those that it reads.

    `inputs` are its atoms for the symbols that it was grounded over. A user's rules have exactly one answer set here
    for any inputs and `guesses`, and their own answer sets are those in which `BROKEN` is false.
    """

    gates: Mapping[int, Gate]
    inputs: Sequence[int]
    guesses: Sequence[int]
    outputs: Mapping[Symbol, int]


@lru_cache(maxsize=64)
def circuit(sources: tuple[Source, ...], inputs: tuple[Symbol, ...], show: frozenset[Signature]) -> Circuit:
    """The rules, grounded with each of the inputs left open. Only the audit's own rules keep their choices."""
    socket = "socket'"
    while any(socket in source.text for source in sources):
        socket += "'"
    plugs = "".join(f"{atom}:-{socket}({index}).\n" for index, atom in enumerate(inputs))
    wiring = Source("<situation>", f"#show. #external {socket}(0..{len(inputs) - 1}).\n{plugs}", "facts")
    program = _Ground()
    try:
        control = ground(confined([*map(without_display, sources), wiring]), observer=program)
    except BadInput as error:
        raise Undecided(f"the rules cannot be grounded for all situations at once: {error.problems[0]}") from None
    atoms = control.symbolic_atoms
    sockets = {atom.symbol.arguments[0].number: atom.literal for atom in atoms.by_signature(socket, 1)}
    program.rule(False, [always := next(program.spare)], [])
    shown = (atom for predicate in sorted(show) for atom in atoms.by_signature(*predicate))
    outputs = {atom.symbol: literal for atom in shown if (literal := always if atom.is_fact else atom.literal)}
    guesses = [] if sources[0].kind == "library" else program.settle()
    gates = {}
    for component in _components(program.graph(), [BROKEN, *outputs.values()]):
        for atom in component:
            gates[atom] = gate = program.gates[atom]
            gate.looped = len(component) > 1 or atom in map(abs, gate.literals())
    return Circuit(gates, [sockets[index] for index in range(len(inputs))], guesses, outputs)


class _Ground(Observer):
    def __init__(self) -> None:
        self.gates: defaultdict[int, Gate] = defaultdict(Gate)
        self.spare = count(BROKEN + 1)
        self._disjunctions: list[Sequence[int]] = []
        self._obstacle = ""

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        if choice:
            for atom in head:
                self.gates[atom].choices.append(body)
        elif len(head) > 1:
            # This is the same as the disjunction unless its atoms support each other, which `settle` looks into.
            self._disjunctions.append(head)
            for atom in head:
                self.gates[atom].bodies.append([*body, *(-other for other in head if other != atom)])
        else:
            self.gates[head[0] if head else BROKEN].bodies.append(body)

    def weight_rule(self, choice: bool, head: Sequence[int], lower_bound: int, body: Sequence[tuple[int, int]]) -> None:
        self.gates[reached := next(self.spare)] = Gate(terms=body, bound=lower_bound)
        self.rule(choice, head, [reached])

    def external(self, atom: int, value: TruthValue) -> None:
        if value is not TruthValue.False_:
            self._obstacle = "an #external that is true or free"

    def acyc_edge(self, node_u: int, node_v: int, condition: Sequence[int]) -> None:
        self._obstacle = "#edge"

    def graph(self, *, positive: bool = False) -> dict[int, set[int]]:
        """What each atom depends on. No atom is negative, so a negative literal that is left as it is leads nowhere."""
        return {atom: set(g.literals() if positive else map(abs, g.literals())) for atom, g in self.gates.items()}

    def settle(self) -> list[int]:
        """Guess each atom that is chosen, or that depends on its own negation, and check the guess."""
        if self._disjunctions:
            loop = {a: n for n, atoms in enumerate(_components(self.graph(positive=True), self.gates)) for a in atoms}
            if any(len({loop[atom] for atom in head}) < len(set(head)) for head in self._disjunctions):
                self._obstacle = "positive recursion through a disjunction, a condition or an aggregate"
        if self._obstacle:
            raise Undecided(f"the audit cannot reason about {self._obstacle}")
        guess: defaultdict[int, int] = defaultdict(lambda: next(self.spare))
        for component in _components(self.graph(), self.gates):
            negations = {-atom for atom in component}
            for atom in component:
                gate = self.gates[atom]
                gate.bodies += [[*body, guess[atom]] for body in gate.choices]
                gate.choices = []
                if cut := {literal: -guess[-literal] for literal in negations.intersection(gate.literals())}:
                    gate.bodies = [[cut.get(literal, literal) for literal in body] for body in gate.bodies]
                    gate.terms = [(cut.get(literal, literal), weight) for literal, weight in gate.terms]
        for atom, guessed in guess.items():
            self.gates[BROKEN].bodies += [[atom, -guessed], [-atom, guessed]]
        return list(guess.values())


def _components(graph: Mapping[int, set[int]], roots: Iterable[int]) -> Iterator[list[int]]:
    """The strongly connected components that the roots lead to, each after those that it leads to (Tarjan)."""
    low: dict[int, int] = {}
    path: list[int] = []
    frames: list[tuple[int, int, Iterator[int]]] = [(0, -1, iter(roots))]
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
                low[atom] = min([place, *(low[other] for other in graph[atom] if other in low)])
            if frames and low[atom] == place:
                members, path[place:] = path[place:], []
                low.update(dict.fromkeys(members, BROKEN))
                yield members
