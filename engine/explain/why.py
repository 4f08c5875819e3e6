"""Choosing for each true atom an instance that derives it, so that no atom rests on itself."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ..logic.errors import MootError
from ..logic.outline import reached
from ..logic.syntax.clauses import Atom
from ..logic.syntax.values import Value, predicate, spell
from .matching import Application, Cited, Matcher
from .rulebook import Rulebook
from .why_not import attempts

MOST_EXPLORED = 2000


class _Candidate(NamedTuple):
    """An instance that derives `atom` once the atoms of its own recursion, `lacking`, have proofs.

    A disjunction with `rivals`, other atoms of its head that are true, supports nothing unless they derive each other.
    """

    atom: Value
    application: Application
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
        self._explored: set[Cited] = set()
        self._ways_out: dict[Cited, Application | None] = {}

    def of(self, atom: Value) -> Application | None:
        """The support of a true atom, or None if a fact spells it out."""
        candidates = self._expand(atom)
        if atom not in self._founded:
            # An answer set has no unfounded loop, so without disjunctions an only support cannot be circular.
            if len(candidates) == 1 and not self._disjunctive and _is_rigid(candidates[0]):
                return candidates[0].application
            self._search(atom)
        return self._founded[atom]

    def _instances(self, atom: Value) -> Iterator[Application]:
        for clause, start in self._book.fitting(atom):
            found = self._matcher.applications(clause, start)
            yield from (one for one in found if not clause.head.computed or clause.head.match(atom, one.bindings))

    def _expand(self, atom: Value) -> list[_Candidate]:
        if atom not in self._candidates:
            candidates = self._candidates[atom] = []
            if self._book.stating(atom) or self._has_way_out(atom):
                self._found(atom, self._ways_out.get((atom, True)))
                return candidates
            for application in self._instances(atom):
                lacking = {other: None for other in application.atoms() if not self._usable(atom, other)}
                rivals = self._matcher.rivals(application, atom)
                if not lacking and not rivals:
                    self._found(atom, application)
                    break
                candidates.append(_Candidate(atom, application, lacking, rivals))
                for other in lacking:
                    self._waiting[other].append(candidates[-1])
        return self._candidates[atom]

    def _usable(self, head: Value, atom: Value) -> bool:
        return not self._book.depends(atom, head) or atom in self._founded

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
            if not stack:
                stack = self._make_do(seen)
            elif (atom := stack.pop()) not in seen:
                seen[atom] = None
                candidates = self._expand(atom)
                if atom not in self._founded:
                    for candidate in sorted(candidates, key=lambda c: -max(map(place, c.lacking), default=0)):
                        stack += candidate.lacking

    def _make_do(self, atoms: dict[Value, None]) -> list[Value]:
        """In a recursion through an aggregate or a condition, count only the elements that have proofs by now.

        It gives the atoms still to try: those behind other ways to the same elements.
        """
        stuck = [candidate for atom in reversed(atoms) for candidate in self._candidates[atom]]
        untried: list[Value] = []

        def usable(head: Value, atom: Value) -> bool:
            if not (ready := self._usable(head, atom)) and atom not in atoms:
                untried.append(atom)
            return ready

        def attempt(candidate: _Candidate) -> bool:
            if found := self._matcher.narrowed(candidate.application, partial(usable, candidate.atom)):
                self._found(candidate.atom, found)
            return bool(found)

        progress = [attempt(c) for c in stuck if not c.rivals and c.atom not in self._founded]
        cycles = (c for c in stuck if c.rivals and c.atom not in self._founded and self._is_head_cycle(c))
        if not (any(progress) or untried or any(map(attempt, cycles)) or untried):
            atom = spell(next(reversed(atoms)))
            raise MootError(f"clingo gives {atom}, but no instance of a rule as it is written supports it")
        return untried

    def _is_head_cycle(self, candidate: _Candidate) -> bool:
        """Whether the atom and each rival wait on each other for a proof."""

        def lacked(atom: Value) -> list[Value]:
            return [other for waiting in self._candidates.get(atom, ()) for other in waiting.lacking]

        below = reached([candidate.atom], lacked)
        return all(r is not None and r in below and candidate.atom in reached([r], lacked) for r in candidate.rivals)

    def _has_way_out(self, atom: Value) -> bool:
        """In a loop through `not`, whether an instance does not come back to the atom by any premise, true or false.

        With `flies :- not grounded.` and `grounded :- not flies.`, the second rule derives `grounded`, and explains
        nothing if `grounded :- penguin.` derives it too.
        """
        waiting: dict[Cited, list[tuple[Application | None, set[Cited]]]] = {}
        queue = [(atom, True)] if self._book.loops_through_not(predicate(atom)) else []
        for claim in queue:
            if claim not in self._explored and len(waiting) < MOST_EXPLORED:
                self._explored.add(claim)
                ways = self._ways(*claim)
                waiting[claim] = [(way, {c for c in cited if self._book.depends(c[0], atom)}) for way, cited in ways]
                queue += sorted((premise for _, premises in waiting[claim] for premise in premises), key=str)
        settled = self._ways_out.keys()
        while ready := {c: way for c, ways in waiting.items() for way, needs in reversed(ways) if needs <= settled}:
            self._ways_out |= ready
            waiting = {claim: ways for claim, ways in waiting.items() if claim not in ready}
        return (atom, True) in self._ways_out

    def _ways(self, atom: Value, holds: bool) -> list[tuple[Application | None, list[Cited]]]:
        """Each instance, or None for a fact or an absence, with what it rests on."""
        if not holds:
            stops = (attempt.stop for attempt in attempts(self._book, self._matcher, atom) if attempt.stop)
            return [(None, [cited for stop in stops for cited in stop.cited])]
        if self._book.stating(atom):
            return [(None, [])]
        supporting = (found for found in self._instances(atom) if not self._matcher.rivals(found, atom))
        return [(found, [cited for match in found.met.values() for cited in match.cited]) for found in supporting]


def _is_rigid(candidate: _Candidate) -> bool:
    """Whether the instance cannot do without any of the atoms that it lacks."""
    loose = (match for literal, match in candidate.application.met.items() if not isinstance(literal, Atom))
    return not any(atom in candidate.lacking for match in loose for atom, _ in match.cited)
