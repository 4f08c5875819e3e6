"""Looking for optimal answer sets of one grounded program, under assumptions."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from clingo import Control, SymbolicAtom

from ..logic.program import pruned
from ..logic.sentences import Names
from ..logic.solver import ground
from ..logic.syntax.expressions import fits
from ..logic.syntax.values import Value, has_hole, predicate, printed, symbol, value_of
from ..logic.terms import Signature, unsigned
from .answer import Answer
from .prover import Prover
from .rulebook import Rulebook

OPTIONS = ("--opt-mode=optN", "--opt-strategy=bb,inc", "--models=0")


class Found(NamedTuple):
    """An optimal answer set, and whether it is the only one."""

    answer: Answer
    cost: list[int]
    alone: bool


class Search:
    def __init__(self, control: Control) -> None:
        self.control = control

    def best(self, assumptions: Sequence[int] = ()) -> Found | None:
        with self.control.solve(list(assumptions), yield_=True) as models:
            optimal = (model for model in models if model.optimality_proven or not model.cost)
            for model in islice(optimal, 1):
                atoms, cost = model.symbols(atoms=True), model.cost
                return Found(Answer(printed(atoms)), cost, next(optimal, None) is None)
        return None

    def where(self, conditions: Mapping[Value, bool], assumptions: Collection[int] = ()) -> Found | None:
        """The best answer set in which some patterns have a match, and others have none."""
        literals = [(self.literal(pattern), holds) for pattern, holds in conditions.items()]
        if any(literal is not holds for literal, holds in literals if isinstance(literal, bool)):
            return None
        assumed = [literal if holds else -literal for literal, holds in literals if not isinstance(literal, bool)]
        return self.best([*assumed, *assumptions])

    def literal(self, pattern: Value) -> int | bool:
        """A literal that is true when some atom fits the pattern, or its truth if grounding has settled that."""
        literals = []
        for atom in self._fitting(pattern):
            if atom.is_fact:
                return True
            literals += [atom.literal] if atom.literal else []
        if len(literals) < 2:
            return literals[0] if literals else False
        with self.control.backend() as backend:
            some: int = backend.add_atom()
            for literal in literals:
                backend.add_rule([some], [literal])
        return some

    def _fitting(self, pattern: Value) -> Iterator[SymbolicAtom]:
        atoms = self.control.symbolic_atoms
        if not has_hole(pattern):
            yield from filter(None, [atoms[symbol(pattern)]])
            return
        assert isinstance(pattern, tuple)
        for atom in atoms.by_signature(*unsigned(predicate(pattern)), not pattern[0].startswith("-")):
            if fits(pattern, value_of(atom.symbol)):
                yield atom

    def undecided(self, signatures: Collection[Signature] | None) -> list[SymbolicAtom]:
        """The atoms of some predicates (None: of all) that may differ between answer sets."""
        atoms = self.control.symbolic_atoms
        listed = [found for found in atoms.signatures if signatures is None or found[:2] in signatures]
        return [atom for found in listed for atom in atoms.by_signature(*found) if not atom.is_fact and atom.literal]


def search_for(book: Rulebook, asked: Iterable[Signature] | None) -> Search:
    """All that the predicates read is grounded, even by rules that cannot fire, so that a why-not can tell why."""
    wanted = None if asked is None else set[Signature]().union(*map(book.cone, asked))
    return Search(ground(pruned(book.sources, wanted), OPTIONS))


def prover_for(
    book: Rulebook, asked: Iterable[Signature], names: Names, where: Mapping[Value, bool] | None = None
) -> Prover | None:
    """For the first optimal answer set, if there is any."""
    found = search_for(book, asked).where(where or {})
    return found and Prover(book, found.answer, names)
