"""Rules grounded once over every input that they might get. Grounding runs in the worker.

The provers wire copies of such a circuit together, and a router works it out for one situation after another. Each file
is grounded alone, as a policy is in a discussion, so no helper or `#const` of one reaches another.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from heapq import heappop, heappush
from itertools import chain, count
from typing import NamedTuple

from clingo import Observer, Symbol, TruthValue

from ..logic.constants import confined
from ..logic.errors import BadInput, LimitExceeded
from ..logic.solver import ground, without_display
from ..logic.sources import Source
from ..logic.terms import Signature, facts
from ..logic.worker import isolated
from .declarations import Atoms
from .language import PICK

BROKEN = 2**30
"""The atom that a circuit derives in place of failing a constraint. The atoms above it are auxiliary."""


class Undecided(LimitExceeded):
    """The audit's method does not reach this far. The text says why."""


@dataclass
class Definition:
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

    gates: Mapping[int, Definition]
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
    shown = (x for name, arity in sorted(show) for x in atoms.by_signature(name.lstrip("-"), arity, name[0] != "-"))
    outputs = {x.symbol: literal for x in shown if (literal := always if x.is_fact else x.literal)}
    guesses = [] if sources[0].kind == "library" else program.settle()
    gates = {}
    for component in _components(program.graph(), [BROKEN, *outputs.values()]):
        for atom in component:
            gates[atom] = gate = program.gates[atom]
            gate.looped = len(component) > 1 or atom in map(abs, gate.literals())
    return Circuit(gates, [sockets[index] for index in range(len(inputs))], guesses, outputs)


class _Ground(Observer):
    def __init__(self) -> None:
        self.gates: defaultdict[int, Definition] = defaultdict(Definition)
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
        self.gates[reached := next(self.spare)] = Definition(terms=body, bound=lower_bound)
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


OPEN_PICKS = Source("<picks>", "#external policy_pick(Action) : next_among(Action).", "policy")


class _Rule(NamedTuple):
    head: int
    positive: frozenset[int]
    negative: frozenset[int]
    weights: dict[int, int] | None = None
    bound: int = 0


class Grounded:
    """A circuit with no guesses. Each rule waits on one of its atoms, so a step costs only what holds in it."""

    def __init__(self, made: Circuit, inputs: Mapping[str, int]) -> None:
        self._inputs = dict(inputs)
        self._rules, same = _rules_of(made)
        self._outputs: defaultdict[int, list[str]] = defaultdict(list)
        for symbol, literal in made.outputs.items():
            self._outputs[same.get(literal, literal)].append(str(symbol))
        self._broken = same.get(BROKEN, BROKEN)
        self._always: list[int] = []
        self._waiting: defaultdict[int, list[int]] = defaultdict(list)
        readers = Counter(atom for rule in self._rules for atom in rule.positive)
        for rank, rule in enumerate(self._rules):
            if rule.weights:
                awaited = [literal for literal in rule.weights if literal > 0]
                unaided = sum(weight for literal, weight in rule.weights.items() if literal < 0) >= rule.bound
            else:
                awaited, unaided = sorted(rule.positive, key=readers.__getitem__), not rule.positive
                awaited = awaited if made.gates[rule.head].looped else awaited[:1]
            if unaided:
                self._always.append(rank)
            for atom in awaited:
                self._waiting[atom].append(rank)

    def derive(self, given: Iterable[str]) -> Atoms | None:
        """The shown atoms of the one answer set. None if there is none, or an atom is not among the inputs."""
        try:
            true = set(map(self._inputs.__getitem__, given))
        except KeyError:
            return None
        waiting, rules, outputs = self._waiting, self._rules, self._outputs
        due = sorted(chain(self._always, *map(waiting.__getitem__, waiting.keys() & true)))
        while due:
            head, positive, negative, weights, bound = rules[heappop(due)]
            if head in true or not positive <= true or not negative.isdisjoint(true):
                continue
            if weights and _sum(weights, true) < bound:
                continue
            true.add(head)
            if head in waiting:
                for rank in waiting[head]:
                    heappush(due, rank)
        if self._broken in true:
            return None
        return frozenset(chain.from_iterable(map(outputs.__getitem__, outputs.keys() & true)))


def _rules_of(made: Circuit) -> tuple[list[_Rule], dict[int, int]]:
    """The rules, each after those that it reads. An atom that must hold just where another does is that one."""
    rules, same, first = [], dict[int, int](), dict[frozenset[frozenset[int]], int]()

    def meant(literal: int) -> int:
        return same.get(literal, literal) if literal > 0 else -same.get(-literal, -literal)

    for head, gate in made.gates.items():
        bodies = frozenset(frozenset(map(meant, body)) for body in gate.bodies)
        if gate.bound is not None:
            weights: Counter[int] = Counter()
            for literal, weight in gate.terms:
                weights[meant(literal)] += weight
            if weights or gate.bound <= 0:
                rules.append(_Rule(head, frozenset(), frozenset(), dict(weights), gate.bound))
        elif not gate.looped and len(bodies) == len(only := min(bodies, default=())) == 1 and min(only) > 0:
            same[head] = min(only)
        elif not gate.looped and first.setdefault(bodies, head) != head:
            same[head] = first[bodies]
        else:
            for body in bodies:
                rules.append(_Rule(head, frozenset(x for x in body if x > 0), frozenset(-x for x in body if x < 0)))
    return rules, same


def _sum(weights: dict[int, int], true: set[int]) -> int:
    if min(weights) > 0:
        return sum(map(weights.__getitem__, weights.keys() & true))
    return sum(weight for literal, weight in weights.items() if (abs(literal) in true) == (literal > 0))


def wired(
    sources: tuple[Source, ...], fixed: Iterable[Symbol], inputs: Iterable[Symbol], show: frozenset[Signature]
) -> tuple[Circuit, dict[str, int]]:
    """The circuit of some rules and `fixed` facts, with its atom for each input and each pick. Runs in the worker."""
    inputs = tuple(inputs)
    picking = OPEN_PICKS in sources
    made = circuit((*sources, facts("<declared>", fixed)), inputs, show | {PICK} if picking else show)
    picks = {str(x): literal for x, literal in made.outputs.items() if picking and x.name == PICK[0]}
    return made, dict(zip(map(str, inputs), made.inputs, strict=True)) | picks


@isolated
def grounded(
    sources: tuple[Source, ...], fixed: tuple[Symbol, ...], inputs: tuple[Symbol, ...], show: frozenset[Signature]
) -> Grounded | None:
    """None if the rules need search, or cannot be grounded for all inputs at once. clingo must then solve each case."""
    try:
        made, plugs = wired(sources, fixed, inputs, show)
    except Undecided:
        return None
    return None if made.guesses else Grounded(made, plugs)
