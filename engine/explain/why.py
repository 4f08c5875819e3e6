"""Choosing for each true atom an instance that derives it, so that no atom rests on itself."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from ..logic.errors import MootError
from ..logic.outline import reached
from ..logic.syntax.clauses import Atom
from ..logic.syntax.expressions import Bindings
from ..logic.syntax.values import Value, predicate, spell
from .circles import Circles
from .matching import Matcher, Picks
from .premises import Application, applied
from .rulebook import Rulebook


@dataclass
class _Candidate:
    """An instance that derives `atom` once the atoms of its own recursion, `lacking`, have proofs.

    A disjunction with `rivals`, other atoms of its head that are true, supports nothing unless they derive each other.
    """

    atom: Value
    application: Application
    picks: Picks
    lacking: dict[Value, None]
    rivals: list[Value | None]


class Supports:
    """It works down from the atom asked about, and looks at a recursion only where there is a choice of support."""

    def __init__(self, book: Rulebook, matcher: Matcher) -> None:
        self._book, self._matcher = book, matcher
        self._founded: dict[Value, Application | None] = {}
        self._candidates: dict[Value, list[_Candidate]] = {}
        self._waiting: defaultdict[Value, list[_Candidate]] = defaultdict(list)
        self._disjunctive = any(rule.kind == "disjunction" for rule in book.own_rules)
        self._circles = Circles(book, matcher, lambda atom: (a for a, _, rivals in self._instances(atom) if not rivals))

    def of(self, atom: Value) -> Application | None:
        """The support of a true atom, or None if a fact spells it out."""
        candidates = self._expand(atom)
        if atom not in self._founded:
            # An answer set has no unfounded loop, so without disjunctions an only support cannot be circular.
            if len(candidates) == 1 and not self._disjunctive and self._is_rigid(candidates[0]):
                return candidates[0].application
            self._search(atom)
        return self._founded[atom]

    def _is_rigid(self, candidate: _Candidate) -> bool:
        """Whether the instance cannot do without any of the atoms that it lacks."""
        return all(
            isinstance(finding.literal, Atom) or not any(atom in candidate.lacking for atom, _ in finding.cited)
            for finding in candidate.application.met
        )

    def _instances(self, atom: Value) -> Iterator[tuple[Application, Picks, list[Value | None]]]:
        for clause in self._book.deriving(atom):
            start: Bindings = {}
            if clause.head.match(atom, start):
                for bindings, picks in self._matcher.solutions(clause.body, start):
                    if not clause.head.computed or clause.head.match(atom, bindings):
                        application = applied(self._matcher, clause, bindings, picks)
                        assert application
                        yield application, picks, self._matcher.rivals(clause, bindings, atom)

    def _expand(self, atom: Value) -> list[_Candidate]:
        if atom not in self._candidates:
            candidates = self._candidates[atom] = []
            if self._book.stating(atom):
                self._found(atom, None)
                return candidates
            if way_out := self._circles.way_out(atom):
                self._found(atom, way_out)
                return candidates
            for application, picks, rivals in self._instances(atom):
                lacking = {other: None for other in application.atoms() if not self._usable(atom, other)}
                if not lacking and not rivals:
                    self._found(atom, application)
                    break
                candidates.append(_Candidate(atom, application, picks, lacking, rivals))
                for other in lacking:
                    self._waiting[other].append(candidates[-1])
        return self._candidates[atom]

    def _usable(self, head: Value, atom: Value) -> bool:
        return predicate(head) not in self._book.cone(predicate(atom)) or atom in self._founded

    def _found(self, atom: Value, application: Application | None) -> None:
        self._founded[atom] = application
        news = [atom]
        for new in news:
            for candidate in self._waiting.pop(new, ()):
                del candidate.lacking[new]
                if not candidate.lacking and not candidate.rivals and candidate.atom not in self._founded:
                    self._founded[candidate.atom] = candidate.application
                    news.append(candidate.atom)

    def _search(self, goal: Value) -> None:
        """Depth first, towards the atoms that the grounder found earliest, which is nearly always the way down."""
        place = self._matcher.answer.place
        seen: dict[Value, None] = {}
        stack = [goal]
        while goal not in self._founded:
            while stack and goal not in self._founded:
                atom = stack.pop()
                if atom not in seen:
                    seen[atom] = None
                    candidates = self._expand(atom)
                    if atom not in self._founded:
                        for candidate in sorted(candidates, key=lambda c: -max(map(place, c.lacking), default=0)):
                            stack += candidate.lacking
            if goal not in self._founded:
                stack = self._make_do(seen)

    def _make_do(self, atoms: dict[Value, None]) -> list[Value]:
        """In a recursion through an aggregate or a condition, count only the elements that have proofs by now.

        It gives the atoms still to try: those behind other ways to the same elements.
        """
        before = len(self._founded)
        stuck = [candidate for atom in reversed(atoms) for candidate in self._candidates[atom]]
        untried: list[Value] = []

        def usable(head: Value, atom: Value) -> bool:
            if not (ready := self._usable(head, atom)) and atom not in atoms:
                untried.append(atom)
            return ready

        def attempt(candidate: _Candidate) -> bool:
            clause, bindings = candidate.application.clause, candidate.application.bindings
            if found := applied(self._matcher, clause, bindings, candidate.picks, partial(usable, candidate.atom)):
                self._found(candidate.atom, found)
            return bool(found)

        for candidate in stuck:
            if candidate.atom not in self._founded and not candidate.rivals:
                attempt(candidate)
        if len(self._founded) == before and not untried:
            cycles = (c for c in stuck if c.rivals and c.atom not in self._founded and self._is_head_cycle(c))
            if not any(map(attempt, cycles)) and not untried:
                atom = spell(next(reversed(atoms)))
                raise MootError(f"clingo gives {atom}, but no instance of a rule as it is written supports it")
        return untried

    def _is_head_cycle(self, candidate: _Candidate) -> bool:
        """Whether the atom and each rival wait on each other for a proof."""

        def lacked(atom: Value) -> list[Value]:
            return [other for waiting in self._candidates.get(atom, ()) for other in waiting.lacking]

        below = reached([candidate.atom], lacked)
        return all(r is not None and r in below and candidate.atom in reached([r], lacked) for r in candidate.rivals)
