"""What the query files say in answer to a reader's questions, and the proofs that go with it."""

from __future__ import annotations

from moot.engine.answers.grounds import ANSWERS
from moot.engine.discussion import log
from moot.engine.discussion.records import Decision, Turn
from moot.engine.discussion.run import Run
from moot.engine.explain.explainer import explain
from moot.engine.explain.records import Proof
from moot.engine.logic.sentences import Names
from moot.engine.logic.solver import AnswerSet, solve
from moot.engine.logic.terms import Signature, plain

_SHOWN = {
    *(("answer_state", 2), ("answer_why", 3), ("answer_settle", 3), ("answer_missed", 5), ("answer_rests", 2)),
    *(("answer_bears", 4), ("answer_remedy", 2), ("leading", 1), ("panel_weight", 2), ("answer_overtaken", 5)),
}


def answers(discussion: Run, decision: Decision) -> AnswerSet:
    """Of the optimal answer sets, the first in which the same options lead as in the decision."""
    found = _solved(discussion, ANSWERS, _SHOWN)
    alike = (a for a in found if [plain(row[0]) for row in a.rows("leading", 1)] == decision.leading)
    return next(alike, AnswerSet(()))


def findings(discussion: Run) -> AnswerSet:
    """What the Critic notices in a transcript, and the turns that each finding points to."""
    return (*_solved(discussion, "queries/review.lp", {("noticed", 3), ("points_to", 2)}), AnswerSet(()))[0]


def route(discussion: Run, turn: Turn, names: Names) -> Proof:
    """How the policy gets from the turn's stored situation to its action."""
    action = log.routed(turn).action
    program = discussion.policy.program(log.situation(turn), action)
    return explain(program, f"next({action})", names=names, full=True).proof


def _solved(discussion: Run, pattern: str, shown: set[Signature]) -> tuple[AnswerSet, ...]:
    rules = discussion.query(pattern)
    return solve(discussion.program().plus(*rules), shown).answer_sets if rules else ()
