"""How firm a decision is: the fewest claims whose loss would change it, and what the panel would then do."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clingo import Symbol

from ..discussion.loop import TurnLoop
from ..discussion.records import Decision, Json
from ..discussion.settings import DEFAULT_POLICY
from ..logic.errors import LimitExceeded, Problem
from ..logic.program import Program
from ..logic.sentences import Names
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import atom, facts, plain, term
from ..logic.warn import warn
from ..logic.worker import current_limits
from ..scenario.doubts import with_findings
from ..scenario.scenario import AT_REST
from .changes import Change, claims_of, has_own_limit, played_again

MOST_ATTEMPTS = 4
VERDICT = {("chosen", 1), ("tied", 1), ("funded", 3), ("pick", 2), ("bought", 1)}
_LOSSES = {("lost", 1), ("gone", 1)}
_NEAR = facts("<near>", [atom("near_plans_only")])

Attempt = tuple[Sequence[Symbol], AnswerSet]
"""The claims that were lost, and the verdict without them."""


def with_firmness(discussion: TurnLoop, decision: Decision, atoms: Iterable[str], names: Names) -> Decision:
    """The decision with its firmness, if it chooses something. `atoms` are those of its answer set."""
    verdict = AnswerSet(tuple(term(text) for text in atoms if text.startswith(("chosen(", "funded(", "bought("))))
    if not decision.funded or not decision.proved or not discussion.query("queries/firmness.lp"):
        return decision
    try:
        found = _least_loss(discussion, verdict)
    except LimitExceeded as error:
        warn(Problem(discussion.scenario.sources[0].name, 0, f"how firm the decision is stays unknown: {error}"))
        return decision
    if found is None:
        return decision
    lost, outcome, after, fewest = found
    chosen, tied = after.terms("chosen"), after.terms("tied")
    plan = plan_in(after) if lost else []
    firmness: Json = {"claims": list(map(plain, lost)), "then_outcome": outcome, "fewest": fewest}
    firmness |= {"then_chosen": list(map(plain, chosen)), "then_tied": list(map(plain, tied))}
    firmness["then_funded"] = [{"option": plain(option), "tier": plain(tier)} for option, tier in plan]
    named = {plain(thing): names(thing) for thing in (*lost, *tied, *(part for share in plan for part in share))}
    return replace(decision, firmness=firmness, names=decision.names | named)


def _least_loss(discussion: TurnLoop, verdict: AnswerSet) -> tuple[list[Symbol], str | None, AnswerSet, bool] | None:
    """The claims, the outcome and the verdict without them, and whether no fewer would do. A run has the last word."""
    query = challenged(discussion)
    patience = current_limits().patience / 10 if discussion.scenario.inputs.of("split_budget", 0) else None
    attempts: list[Attempt] = []
    whole = not discussion.scenario.is_meeting  # There, without one point another is made, which no search foresees.
    while len(attempts) < MOST_ATTEMPTS:
        program = query.plus(known(plan_in(verdict), [((), verdict), *attempts]))
        if not whole or not (found := solve(program, _LOSSES, patience=patience)).proved:
            whole, found = False, solve(program.plus(_NEAR), _LOSSES)
        if not (lost := found.first.terms("lost")):
            return ([], "concluded", verdict, True) if whole and not found.answer_sets else None
        outcome, after = _without(discussion, lost, found.first.terms("gone"))
        if plan_in(after) != plan_in(verdict):
            return lost, outcome, after, whole or len(lost) == 1
        attempts.append((lost, after))
    return None


def challenged(discussion: TurnLoop) -> Program:
    """The discussion as it stands, with the rules that lose claims and pick a rival plan."""
    rules = (*discussion.query("queries/challenge.lp"), *discussion.query("queries/firmness.lp"))
    return discussion.examined(discussion.turns).plus(*rules)


def plan_in(verdict: AnswerSet) -> list[list[Symbol]]:
    return [share[:2] for share in verdict.rows("funded", 3)]


def known(adopted: Iterable[Sequence[Symbol]], attempts: Sequence[Attempt]) -> Source:
    """What a search is told: the offers to beat, and of each run so far what it lost and what it bought."""
    told = [atom("adopted", *share) for share in adopted]
    for n, (lost, verdict) in enumerate(attempts):
        told += (atom("tried_loss", n, claim) for claim in lost)
        told += (atom("bought_in", n, measure) for measure in verdict.terms("bought"))
    return facts("<decision>", told)


def verdict_of(discussion: TurnLoop) -> AnswerSet:
    """What is chosen, tied, funded and bought, at less cost than the whole result."""
    return solve(discussion.program(), VERDICT, most=1).first


def _without(discussion: TurnLoop, lost: list[Symbol], gone: list[Symbol]) -> tuple[str | None, AnswerSet]:
    """The outcome and the verdict. The log serves unless the talk might have gone otherwise, and then it is played.

    The testimony of a seat or a fixed log cannot be left out of a run, so there the outcome may be unknown.
    """
    given = facts("<losses>", (*(atom("withdrawn", c) for c in gone), *(atom("taken_away", c) for c in lost)))
    reopening = discussion.query("queries/reopened.lp")
    without = with_findings(discussion.record(discussion.turns).plus(given), discussion.queries)
    program = without.plus(AT_REST, *reopening)
    after = solve(program, VERDICT | {("reopened", 0)}, most=1).first
    reopened = bool(after.of("reopened", 0))
    # The rules of reopening know how the bundled default routes, and no other policy.
    is_usual = reopening and discussion.policy.name == DEFAULT_POLICY and not has_own_limit(discussion)
    if not discussion.turns or discussion.turns[-1].imposed or (is_usual and not reopened):
        return "concluded", after
    if not claims_of(discussion).issuperset(lost):
        return (None, AnswerSet(())) if reopened else ("concluded", after)
    again = played_again(discussion, Change(without=tuple(lost)))
    return again.outcome, verdict_of(again)
