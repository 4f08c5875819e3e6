"""What a user could change, to make an absent atom hold."""

from __future__ import annotations

from ..logic.lexis import names_in
from ..logic.syntax.values import leaves, predicate, spell
from ..logic.vocabulary import with_role
from .prover import Prover
from .records import Cause, Claim, Fact, Instance, Premise

_MOST_ABSENCES = 50


def cause_of(prover: Prover, goal: Claim) -> Cause | None:
    """Down the closest attempts, the first stop that is a fact unstated, or that the user's facts bring about."""
    own = {source.name for source in prover.book.sources if source.is_own}
    stateable = with_role("input", "rule").union(*(rule.reads for rule in prover.book.own_rules))
    derived = with_role("output", "report", "situation") if len(own) < len(prover.book.sources) else ()
    stack, seen = [goal], set[Claim]()
    while stack and len(seen) < _MOST_ABSENCES:
        seen.add(claim := stack.pop())
        attempts, kind = prover.step(claim).instances, predicate(prover.values[claim.atom])
        if kind in stateable and kind not in derived and own.isdisjoint(attempt.rule.file for attempt in attempts):
            return Cause(f"{claim.atom}, which nothing states", ()) if claim != goal else None
        if not attempts or (stop := attempts[0].stop) is None:
            continue
        stack += [below for below in stop.claims if not below.holds and below not in seen]
        if all(below.holds for below in stop.claims) and (facts := _facts(prover, attempts[0], stop)):
            rule = attempts[0].rule
            is_plain = rule.file in own or not rule.sentence
            lacks = f"{stop.text}, at {rule.place}" if is_plain else f"\u201c{rule.sentence.rstrip('.')}\u201d to be so"
            return Cause(lacks, facts)
    return None


def _facts(prover: Prover, attempt: Instance, stop: Premise) -> tuple[Fact, ...]:
    """Those under the atoms that stop an attempt. For a comparison, those that have the terms which it compares."""
    if stop.claims or stop.kind == "head":
        return tuple(prover.facts_under(stop.claims))
    compared = set(stop.text.split()).union(names_in(stop.text))
    facts = prover.facts_under(claim for premise in attempt.met for claim in premise.claims)
    alike = [fact for fact in facts if compared.intersection(map(spell, leaves(prover.values[fact.atom])))]
    return tuple(alike or facts)
