"""Circuits wired together in one solver, which is then asked what is possible. Runs in the worker."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from clingo import Backend, Control, Model, Symbol

from ...logic.sources import Source
from ...logic.terms import Signature, signature
from ...policy.circuit import BROKEN, Definition, circuit
from ...policy.editing import read_by

Wires = Mapping[Symbol, int]
"""The solver's literal for each atom that may hold."""

Truth = frozenset[int]
"""The literals that hold in one solution, of those that stand for an atom or a guess."""

_MOST_CONFLICTS = 20_000


@dataclass(frozen=True)
class Copy:
    """One copy of a circuit. It is `sound` where its atoms are an answer set of its rules."""

    atoms: Wires
    sound: int
    guesses: Sequence[int]


def holding(wires: Wires, truth: Truth) -> tuple[Symbol, ...]:
    return tuple(sorted(atom for atom, literal in wires.items() if literal in truth))


def among(wires: Wires, predicates: Collection[Signature]) -> Wires:
    return {atom: literal for atom, literal in wires.items() if signature(atom) in predicates}


def exactly(wires: Wires, atoms: Iterable[Symbol]) -> list[int]:
    """The literals that say that these atoms hold, and no others."""
    true = set(atoms)
    return [literal if atom in true else -literal for atom, literal in wires.items()]


class _Renumbering(dict[int, int]):
    """From a circuit's literals to the solver's. An atom that nothing derives is false."""

    def __init__(self, false: int) -> None:
        self._false = false

    def __missing__(self, literal: int) -> int:
        return self._false if literal > 0 else -self[-literal]


class SatEncoding:
    """A question is a list of literals to assume, and leaves the encoding as it was.

    Atoms that are derived in the same way share a literal, so the solver need not find out that they agree. After a
    question with no solution, `blamed` has literals of it that are impossible together.
    """

    def __init__(self) -> None:
        # Saved signs steer each question toward the last one's solution, which slows the proofs for a large panel.
        self._control = Control(["--opt-strategy=usc", "--eq=0", "--save-progress=0"])
        self._session = ExitStack()
        self._open: Backend | None = None
        self._watched: set[int] = set()
        self._shared: dict[object, int] = {}
        self._settings: tuple[str, int | None] = ("", None)
        self.blamed: set[int] = set()
        self.true = self._backend.add_atom()
        self._backend.add_rule([self.true])

    @property
    def _backend(self) -> Backend:
        if self._open is None:
            self._open = self._session.enter_context(self._control.backend())
        return self._open

    def attach(
        self,
        sources: tuple[Source, ...],
        wires: Wires,
        show: Collection[Signature] = (),
        guessed: Sequence[bool] | None = None,
    ) -> Copy:
        """A new copy of the rules, reading from the wires. Its guesses are free unless they are given."""
        wires = among(wires, read_by(sources))
        copied, new = circuit(sources, tuple(wires), frozenset(show)), _Renumbering(-self.true)
        new.update(zip(copied.inputs, wires.values(), strict=True))
        for index, guess in enumerate(copied.guesses):
            new[guess] = self.free() if guessed is None else self.true if guessed[index] else -self.true
        new.update({atom: self._backend.add_atom() for atom, g in copied.gates.items() if g.looped or g.choices})
        for atom, gate in copied.gates.items():
            new[atom] = self._copy(gate, new, new.get(atom))
        atoms = {atom: new[literal] for atom, literal in copied.outputs.items()}
        self._watched.update(atoms.values())
        return Copy(atoms, -new[BROKEN], [new[guess] for guess in copied.guesses])

    def _copy(self, gate: Definition, new: _Renumbering, head: int | None) -> int:
        """A gate that is in a loop or has a choice comes with a `head` of its own."""
        if gate.bound is not None:
            terms = tuple((new[literal], weight) for literal, weight in gate.terms)
            if head or (gate.bound, terms) not in self._shared:
                self._shared[gate.bound, terms] = head = head or self._backend.add_atom()
                self._backend.add_weight_rule([head], gate.bound, terms)
            return self._shared[gate.bound, terms]
        if head is None:
            return self._either(map(new.__getitem__, body) for body in gate.bodies)
        for choice, bodies in ((False, gate.bodies), (True, gate.choices)):
            for body in bodies:
                self._backend.add_rule([head], [new[literal] for literal in body], choice)
        return head

    def _either(self, bodies: Iterable[Iterable[int]]) -> int:
        """A literal that holds where all of some body do."""
        true, false = frozenset([self.true]), -self.true
        ways = frozenset(way - true for way in map(frozenset, bodies) if false not in way)
        if not ways or frozenset() in ways:
            return self.true if ways else false
        if len(ways) == len(first := next(iter(ways))) == 1:
            return next(iter(first))
        if ways not in self._shared:
            backend = self._backend
            self._shared[ways] = head = backend.add_atom()
            for way in ways:
                backend.add_rule([head], list(way))
        return self._shared[ways]

    def free(self, *conditions: int) -> int:
        """A literal that may hold or not, where the conditions do."""
        self._backend.add_rule([atom := self._backend.add_atom()], conditions, choice=True)
        self._watched.add(atom)
        return atom

    def all(self, literals: Iterable[int]) -> int:
        return self._either([literals])

    def any(self, literals: Iterable[int]) -> int:
        return self._either([literal] for literal in literals)

    def several(self, literals: Iterable[int]) -> int:
        """A literal that holds where more than one of them do."""
        self._backend.add_weight_rule([head := self._backend.add_atom()], 2, [(literal, 1) for literal in literals])
        return head

    def differ(self, pairs: Iterable[tuple[int, int]]) -> int:
        """A literal that holds where the two of some pair are unlike."""
        return self._either(way for one, other in pairs if one != other for way in ((one, -other), (-one, other)))

    def unlike(self, one: Wires, other: Wires) -> int:
        return self.differ((one.get(atom, -self.true), other.get(atom, -self.true)) for atom in {**one, **other})

    def merged(self, parts: Iterable[Wires]) -> dict[Symbol, int]:
        """The atoms that hold in any of the parts."""
        parts = list(parts)
        return {atom: self.any(part[atom] for part in parts if atom in part) for part in parts for atom in part}

    def require(self, literal: int) -> None:
        self.forbid([-literal])

    def forbid(self, literals: Sequence[int]) -> None:
        """From now on no solution has all of them."""
        self._backend.add_rule([], literals)

    def prefer_few(self, priority: int, weighted: Iterable[tuple[int, int]]) -> None:
        """What `smallest` makes small, from the highest priority down."""
        self._backend.add_minimize(priority, list(weighted))

    def possible(self, literals: Iterable[int]) -> bool:
        return self.some(literals, ()) is not None

    def some(self, literals: Iterable[int], read: Collection[int], *, exhaustive: bool = True) -> Truth | None:
        """Which of `read` hold in some solution. Unless the search is `exhaustive`, it may give up and find none."""
        return self._solve(literals, read, "ignore", None if exhaustive else _MOST_CONFLICTS)

    def smallest(self, literals: Sequence[int], also_read: Iterable[int] = ()) -> Truth | None:
        """A best solution, if one is `possible`. If the best is too hard to find, it is a lesser one."""
        read = self._watched.union(also_read)
        some = self.some(literals, read)
        best = None if some is None else self._solve(literals, read, "opt", _MOST_CONFLICTS)
        return some if best is None else best

    def _solve(self, literals: Iterable[int], read: Collection[int], mode: str, conflicts: int | None) -> Truth | None:
        assumptions, found = list(literals), []
        self._session.close()
        self._open = None
        if self._settings != (mode, conflicts):
            self._settings, settings = (mode, conflicts), self._control.configuration.solve
            settings.opt_mode, settings.solve_limit = mode, str(conflicts or "umax")  # type: ignore[union-attr]

        def keep(model: Model) -> None:
            found.append(frozenset(filter(model.is_true, read)))

        def blame(core: Sequence[int]) -> None:
            self.blamed = set(core)

        self.blamed = set(assumptions)
        self._control.solve(assumptions, on_model=keep, on_core=blame)
        return found[-1] if found else None
