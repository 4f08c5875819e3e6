"""The order in which to match a body: tests as soon as they can be made, and joins along the variables known."""

from __future__ import annotations

from functools import lru_cache

from ..logic.syntax.clauses import EQUAL, Aggregate, Atom, Body, Comparison, Literal
from ..logic.syntax.values import ANY

_TEST, _DEFINITION, _JOIN, _SCAN = range(4)


class Bounds(Literal):
    """Comparisons that give variables their values only together, as in `0 < X, X < Y, Y < 9`."""


@lru_cache(maxsize=4096)
def plan(body: Body, bound: frozenset[str], alternative: int = 0, large: frozenset[Literal] = frozenset()) -> Body:
    """The literals in an order in which each can be matched. An atom that is needed early may come twice.

    An `alternative` above 0 takes a later one of the literals that tie for the first join; past the last, it is empty.
    Among ties, the atoms of `large` predicates come last, when they may need no index.
    """
    waiting, ordered = list(body), []
    while waiting:
        ranks = {literal: rank for literal in waiting if (rank := _rank(literal, bound)) is not None}
        if ranks:
            best = min(ranks.values())
            tied = sorted((literal for literal in ranks if ranks[literal] == best), key=large.__contains__)
            skip, alternative = (alternative, 0) if best >= _JOIN else (0, alternative)
            if skip >= len(tied):
                return ()
            step = tied[skip]
            waiting.remove(step)
            bound |= step.variables
        else:
            step, gained = _way_in(waiting, bound)
            bound |= gained
        ordered.append(step)
    return () if alternative else tuple(ordered)


def _rank(literal: Literal, bound: frozenset[str]) -> int | None:
    if literal.variables <= bound:
        return _TEST
    if literal.nots:
        return None
    if isinstance(literal, Atom) and literal.variables <= bound | literal.term.binds(bound):
        return _JOIN if literal.variables & bound else _SCAN
    if isinstance(literal, Comparison) and literal.relations == (EQUAL,):
        for known, unknown in (literal.terms, literal.terms[::-1]):
            if known.names <= bound and literal.variables <= bound | unknown.binds(bound):
                return _SCAN if known.many else _DEFINITION
    if isinstance(literal, Aggregate) and literal.inputs <= bound:
        assigned = [term.binds(bound) for relation, term in literal.guards if relation == EQUAL]
        if literal.variables <= bound.union(*assigned):
            return _DEFINITION
    return None


def _way_in(waiting: list[Literal], bound: frozenset[str]) -> tuple[Literal, frozenset[str]]:
    """When no literal can be matched whole, a step that gives some variables a value, and those variables."""
    for literal in waiting:
        if isinstance(literal, Atom) and not literal.nots and (gained := literal.term.binds(bound) - bound - {ANY}):
            return literal, frozenset(gained)
    totals = [part for part in waiting if isinstance(part, Aggregate) and not part.nots]
    later = {n for p in totals for sign, term in p.guards if sign == EQUAL for n in term.binds(bound) - p.inputs}
    tests = [part for part in waiting if isinstance(part, Comparison) and not part.variables & later - bound]
    variables = frozenset().union(*(test.variables for test in tests))
    assert variables - bound, "a safe rule has an order"
    return Bounds(", ".join(test.text for test in tests), variables, 0), variables
