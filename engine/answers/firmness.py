"""How firm a decision is: the fewest claims whose loss would change it, and what the panel would then do."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from clingo import Symbol

from ..discussion.loop import TurnLoop
from ..discussion.records import Decision, Json
from ..logic.errors import LimitExceeded, Problem
from ..logic.program import Program
from ..logic.sentences import Names
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import atom, facts, plain, term
from ..logic.warn import warn
from ..logic.worker import current_limits
from ..scenario.scenario import AT_REST
from .changes import Change, claims_of, has_own_limit, played_again

MOST_ATTEMPTS = 4
_VERDICT = {("chosen", 1), ("tied", 1), ("funded", 3)}
_LOSSES = {("lost", 1), ("gone", 1)}
_NEAR = facts("<near>", [atom("near_plans_only")])
_REOPENED = ("reopened", 0)

Plan = set[tuple[Symbol, Symbol]]


def with_firmness(discussion: TurnLoop, decision: Decision, atoms: Iterable[str], names: Names) -> Decision:
    """The decision with its firmness, if it chooses something. `atoms` are those of its answer set."""
    query = discussion.query("queries/firmness.lp")
    plan = plan_in(AnswerSet(tuple(term(text) for text in atoms if text.startswith("funded("))))
    if not plan or not query or not decision.proved:
        return decision
    try:
        return _with_firmness(discussion, decision, discussion.record(discussion.turns).plus(*query), plan, names)
    except LimitExceeded as error:
        warn(Problem(discussion.scenario.sources[0].name, 0, f"how firm the decision is stays unknown: {error}"))
        return decision


def _with_firmness(discussion: TurnLoop, decision: Decision, query: Program, plan: Plan, names: Names) -> Decision:
    named = dict(decision.names)

    def key(thing: Symbol) -> str:
        named[plain(thing)] = names(thing)
        return plain(thing)

    tried: list[Sequence[Symbol]] = []
    patience = current_limits().patience / 10 if discussion.scenario.inputs.of("split_budget", 0) else None
    whole = True
    while len(tried) < MOST_ATTEMPTS:
        program = query.plus(adopted(plan), tried_losses(tried))
        if not whole or not (found := solve(program, _LOSSES, patience=patience)).proved:
            whole, found = False, solve(program.plus(_NEAR), _LOSSES)
        losses = found.answer_sets
        lost = [claim for answer in losses[:1] for (claim,) in answer.rows("lost", 1)]
        if not lost:
            return replace(decision, firmness=_firmness([], "concluded", decision.chosen, [], []) if whole else None)
        outcome, after = _without(discussion, lost, [claim for (claim,) in losses[0].rows("gone", 1)])
        if plan_in(after) != plan:
            chosen, tied = ([key(option) for (option,) in after.rows(name, 1)] for name in ("chosen", "tied"))
            funded = [{"option": key(option), "tier": key(tier)} for option, tier in sorted(plan_in(after))]
            firmness = _firmness(list(map(key, lost)), outcome, chosen, tied, funded)
            return replace(decision, firmness=firmness | {"fewest": whole or len(lost) == 1}, names=named)
        tried.append(lost)
    return decision


def plan_in(answer: AnswerSet) -> Plan:
    return {(option, tier) for option, tier, _ in answer.rows("funded", 3)}


def adopted(plan: Plan) -> Source:
    return facts("<decision>", (atom("adopted", *part) for part in sorted(plan)))


def tried_losses(tried: Sequence[Sequence[Symbol]]) -> Source:
    return facts("<tried>", (atom("tried_loss", n, claim) for n, lost in enumerate(tried) for claim in lost))


def verdict_of(discussion: TurnLoop) -> AnswerSet:
    """What is chosen, tied and funded, at less cost than the whole result."""
    return (*solve(discussion.program(), _VERDICT, most=1).answer_sets, AnswerSet(()))[0]


def _firmness(claims: list[str], outcome: str | None, chosen: list[str], tied: list[str], funded: list[Json]) -> Json:
    then = {"then_outcome": outcome, "then_chosen": chosen, "then_tied": tied, "then_funded": funded}
    return {"claims": claims, **then, "fewest": True}


def _without(discussion: TurnLoop, lost: list[Symbol], gone: list[Symbol]) -> tuple[str | None, AnswerSet]:
    """The outcome and the verdict. The log serves unless the talk might have gone otherwise, and then it is played.

    The testimony of a seat or a fixed log cannot be left out of a run, so there the outcome may be unknown.
    """
    given = facts("<losses>", (*(atom("withdrawn", c) for c in gone), *(atom("taken_away", c) for c in lost)))
    doubts = discussion.query("queries/reopened.lp")
    program = discussion.record(discussion.turns).plus(AT_REST, given, *doubts)
    after = (*solve(program, _VERDICT | {_REOPENED}, most=1).answer_sets, AnswerSet(()))[0]
    reopened = bool(after.of(*_REOPENED))
    # The rules of reopening know how the bundled default routes, and no other policy.
    is_usual = (
        bool(doubts) and discussion.policy.name == "asp/routing/policies/default.lp" and not has_own_limit(discussion)
    )
    if not discussion.turns or discussion.turns[-1].imposed or (is_usual and not reopened):
        return "concluded", after
    if not claims_of(discussion).issuperset(lost):
        return (None, AnswerSet(())) if reopened else ("concluded", after)
    again = played_again(discussion, Change(without=tuple(lost)))
    return again.outcome, verdict_of(again)
