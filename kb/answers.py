"""What the query files say in answer to a reader's questions, and the proofs that go with it."""

from __future__ import annotations

from moot.engine.answers.grounds import ANSWERS
from moot.engine.discussion.records import Decision
from moot.engine.discussion.run import Run
from moot.engine.logic.solver import AnswerSet, Solution, solve
from moot.engine.logic.terms import Signature, plain

_SHOWN = {
    *(("answer_state", 2), ("answer_why", 3), ("answer_settle", 3), ("answer_missed", 5), ("answer_rests", 2)),
    *(("answer_bears", 4), ("answer_unsaid", 3), ("answer_remedy", 2), ("answer_overtaken", 5)),
    *(("leading", 1), ("panel_weight", 2)),
}


def answers(discussion: Run, decision: Decision) -> AnswerSet:
    """Of the optimal answer sets, the first in which the same options lead as in the decision."""
    found = _solved(discussion, ANSWERS, _SHOWN).answer_sets
    alike = (a for a in found if list(map(plain, a.terms("leading"))) == decision.leading)
    return next(alike, AnswerSet(()))


def findings(discussion: Run) -> AnswerSet:
    """What the Critic notices in a transcript, and the turns that each finding points to."""
    return _solved(discussion, "queries/review.lp", {("noticed", 3), ("points_to", 2), ("quoted", 3)}).first


def _solved(discussion: Run, pattern: str, shown: set[Signature]) -> Solution:
    rules = discussion.query(pattern)
    return solve(discussion.program().plus(*rules), shown) if rules else Solution(())
