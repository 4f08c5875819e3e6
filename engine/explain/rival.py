"""Why this optimum: what the best answer set with the goal the other way round would cost, and for what."""

from __future__ import annotations

from collections import defaultdict

from ..logic.syntax.clauses import Clause
from ..logic.syntax.expressions import predicate_of
from ..logic.syntax.values import Value, spell
from .matching import Application
from .prover import Prover
from .records import Charge, Rival

_SHORTCUT = "asp/library/integrator/shortcut.lp"

_Charges = dict[Value, tuple[int, Application]]


def compare(best: Prover, other: Prover) -> Rival:
    """`other` has the worse of the two answer sets."""
    ours, theirs = _charges(best), _charges(other)
    priority = max(level for level in [*ours, *theirs] if _sum(ours[level]) != _sum(theirs[level]))
    kept, lost = ours[priority], theirs[priority]
    _, sample = next(iter((kept | lost).values()))
    level = sample.clause.level if sample.clause.level in dict(best.book.constants) else ""
    choices = _chosen_only(other, best), _chosen_only(best, other)
    charges = _paid_only(other, lost, kept), _paid_only(best, kept, lost)
    return Rival(*choices, priority, level, _sum(lost), _sum(kept), *charges)


def _charges(prover: Prover) -> defaultdict[int, _Charges]:
    """By priority, each tuple that the answer set pays for, with its weight and an instance that incurs it."""
    found: defaultdict[int, _Charges] = defaultdict(dict)
    for clause in _telling(prover, "cost"):
        for application in prover.matcher.applications(clause, {}):
            for cost in clause.head.values(application.bindings):
                assert isinstance(cost, tuple)
                found[cost[1]].setdefault(cost, (cost[2], application))
    return found


def _telling(prover: Prover, kind: str) -> list[Clause]:
    """The rules of a kind, but for those whose charges only guide the search, and add up to nothing."""
    return [clause for clause in prover.book.restricting(kind) if clause.statement.file != _SHORTCUT]


def _sum(charges: _Charges) -> int:
    return sum(weight for weight, _ in charges.values())


def _paid_only(prover: Prover, paid: _Charges, others: _Charges) -> tuple[Charge, ...]:
    own = [(weight, prover.instance(found)) for cost, (weight, found) in paid.items() if weight and cost not in others]
    charges = (Charge(weight, found.rule, tuple(premise.text for premise in found.met)) for weight, found in own)
    return tuple(sorted(charges, key=lambda charge: -abs(charge.weight)))


def _chosen_only(one: Prover, other: Prover) -> tuple[str, ...]:
    """The choices that only the first makes. Where choices are made by negation alone, any atoms that differ."""
    choices = sorted({predicate_of(clause.head) for clause in _telling(one, "choice")})
    if not choices:
        return tuple(sorted(set(one.answer.atoms) - set(other.answer.atoms)))
    return tuple(spell(atom) for kind in choices for atom in one.answer.of(kind) if not other.answer.matching(atom))
