"""For each option that lost, the smallest changes that make it win. Each is found by rules, and borne out by a run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clingo import Symbol

from ..discussion.discussion import Discussion
from ..logic.errors import BadInput
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import atom, facts
from ..scenario.scenario import AT_REST
from .changes import Change, claims_of, played_again
from .firmness import MOST_ATTEMPTS, Plan, adopted, plan_in, tried_losses, verdict_of

LEVERS = ("claims", "weight", "points")
_SHOWN = {("lost", 1), ("step", 1), ("tilted", 2), ("panel_weight", 2)}
_NOTHING = {(atom("nothing"), atom("nothing"))}
_NEWS = atom("further_evidence")


@dataclass(frozen=True)
class Way:
    """One way to win: to lose the `claims`, to move the weight of `area` from `was` to `number`, or to gain `number`
    points.
    """

    lever: str
    change: Change
    claims: tuple[Symbol, ...] = ()
    area: Symbol | None = None
    was: int = 0
    number: int = 0


def ways_to_win(discussion: Discussion, option: Symbol) -> Iterator[Way]:
    """At most one for each kind of change."""
    query = (*discussion.query("queries/firmness.lp"), *discussion.query("queries/rivals.lp"))
    if len(query) < 2:
        raise BadInput("this discussion was stored before Moot could search for such changes; name a change to try")
    first = plan_in(verdict_of(discussion)) or _leading(discussion)
    for lever in LEVERS:
        if way := _search(discussion, query, first, option, lever):
            yield way


def _leading(discussion: Discussion) -> Plan:
    answers = solve(discussion.record(discussion.turns).plus(AT_REST), {("pick", 2)}, most=1).answer_sets
    return {(option, tier) for answer in answers for option, tier in answer.rows("pick", 2)}


def _search(discussion: Discussion, query: Sequence[Source], first: Plan, option: Symbol, lever: str) -> Way | None:
    """A run that does not bear the change out shows a loss not to try again, or a better plan to beat."""
    asked = facts("<rival>", (atom("championed", option), atom("lever", atom(lever))))
    program = discussion.record(discussion.turns).plus(*query, adopted(first or _NOTHING), asked)
    plans: list[Plan] = [first] if all(option != picked for picked, _ in first) else []
    tried: list[Sequence[Symbol]] = []
    for _ in range(MOST_ATTEMPTS):
        known = facts("<plans>", (atom("plan_to_beat", n, *part) for n, plan in enumerate(plans) for part in plan))
        answers = solve(program.plus(known, tried_losses(tried)), _SHOWN).answer_sets
        if not answers:
            return None
        way = _way(answers[0], option, lever)
        plan: Plan = set()
        if claims_of(discussion).issuperset(way.claims):
            plan = plan_in(verdict_of(played_again(discussion, way.change)))
        if any(option == picked for picked, _ in plan):
            return way
        if not way.claims and (not plan or plan in plans):
            return None
        plans += [plan] if plan else []
        tried += [way.claims] if way.claims else []
    return None


def _way(answer: AnswerSet, option: Symbol, lever: str) -> Way:
    size = sum(step.number for (step,) in answer.rows("step", 1))
    if lever == "claims":
        lost = tuple(claim for (claim,) in answer.rows("lost", 1))
        return Way(lever, Change(without=lost), claims=lost)
    if lever == "points":
        return Way(lever, _adding(atom("evidence", _NEWS, option, _NEWS, size)), number=size)
    ((area, way),) = answer.rows("tilted", 2)
    was = next(weight.number for weighed, weight in answer.rows("panel_weight", 2) if weighed == area)
    weight = was + way.number * size
    return Way(lever, _adding(atom("weight", area, weight)), area=area, was=was, number=weight)


def _adding(fact: Symbol) -> Change:
    return Change(adding=(Source("<change>", f"{fact}."),))
