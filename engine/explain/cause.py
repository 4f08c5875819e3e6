"""What a user could change, to make an absent atom hold."""

from __future__ import annotations

from ..logic.lexis import names_in
from ..logic.syntax.values import leaves, predicate, spell
from ..logic.vocabulary import with_role
from .prover import Prover
from .records import Cause, Claim

_MOST_ABSENCES = 50


def cause_of(prover: Prover, goal: Claim) -> Cause | None:
    """Down the closest attempts, the first stop that is a fact unstated, or that the user's facts bring about."""
    stateable = with_role("input", "rule").union(*(rule.reads for rule in prover.book.own_rules))
    stack, seen = [goal], set[Claim]()
    while stack and len(seen) < _MOST_ABSENCES:
        seen.add(claim := stack.pop())
        closest = next(iter(prover.step(claim).instances), None)
        if closest is None and claim != goal and predicate(prover.values[claim.atom]) in stateable:
            return Cause(f"{claim.atom}, which nothing states", ())
        if closest is None or (stop := closest.stop) is None:
            continue
        if absent := [below for below in stop.claims if not below.holds]:
            stack += [below for below in absent if below not in seen]
            continue
        terms = set(stop.text.split()).union(names_in(stop.text))
        given = (below for premise in closest.met for below in premise.claims)
        compared = [below for below in given if terms.intersection(map(spell, leaves(prover.values[below.atom])))]
        if stop.kind != "head" and (facts := prover.facts_under(stop.claims or compared)):
            return Cause(f"{stop.text}, at {closest.rule.place}", tuple(facts))
    return None
