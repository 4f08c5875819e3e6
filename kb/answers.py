"""What the query files say in answer to a reader's questions, and the proofs that go with it."""

from __future__ import annotations

from dataclasses import dataclass

from clingo import Symbol, parse_term

from moot.engine.core.sentences import Names
from moot.engine.core.solver import AnswerSet, solve
from moot.engine.core.terms import Signature, plain, signature
from moot.engine.explain.explainer import explain
from moot.engine.explain.records import Citation, Claim, Proof
from moot.engine.panel import log
from moot.engine.panel.discussion import Discussion
from moot.engine.panel.records import Decision, Turn

ANSWERS = "queries/answers_*.lp"
_SHOWN = {
    *(("answer_state", 2), ("answer_why", 3), ("answer_settle", 3), ("answer_missed", 5), ("answer_rests", 2)),
    *(("answer_bears", 4), ("answer_remedy", 2), ("leading", 1), ("panel_weight", 2)),
}


@dataclass(frozen=True)
class Grounds:
    """The claims that a bar or a score comes from, and the scenario's own rules that lead from them to it."""

    claims: tuple[Symbol, ...]
    rules: tuple[Citation, ...]


def answers(discussion: Discussion, decision: Decision) -> AnswerSet:
    """Of the optimal answer sets, the first in which the same options lead as in the decision."""
    found = _solved(discussion, ANSWERS, _SHOWN)
    alike = (a for a in found if [plain(row[0]) for row in a.rows("leading", 1)] == decision.leading)
    return next(alike, AnswerSet(()))


def findings(discussion: Discussion) -> AnswerSet:
    """What the Critic notices in a transcript, and the turns that each finding points to."""
    return (*_solved(discussion, "queries/review.lp", {("noticed", 3), ("points_to", 2)}), AnswerSet(()))[0]


def grounds(discussion: Discussion, names: Names) -> dict[Symbol, Grounds]:
    """For each `answer_rests/2`. No rule can see into the scenario's rules, so this follows the proof."""
    proof = explain(discussion.program().plus(*discussion.query(ANSWERS)), "answer_rests(_,_)", names=names, full=True)
    own = {source.name for source in discussion.scenario.sources}
    return {parse_term(root.atom): _under(root, proof.proof, own) for root in proof.proof.roots if root.holds}


def route(discussion: Discussion, turn: Turn, names: Names) -> Proof:
    """How the policy gets from the turn's stored situation to its action."""
    action = log.routed(turn).action
    program = discussion.policy.program(log.situation(turn), action)
    return explain(program, f"next({action})", names=names, full=True).proof


def _solved(discussion: Discussion, pattern: str, shown: set[Signature]) -> tuple[AnswerSet, ...]:
    rules = discussion.query(pattern)
    return solve(discussion.program().plus(*rules), shown).answer_sets if rules else ()


def _under(root: Claim, proof: Proof, own: set[str]) -> Grounds:
    claims, rules, reached = [], [], [root]
    for claim in reached:
        if signature(found := parse_term(claim.atom)) == ("accepted", 1):
            claims.append(found.arguments[0])
            continue
        step = proof.step(claim)
        rules += [i.rule for i in step.instances if i.kind == "rule" and i.rule.file in own]
        reached += [below for below in step.claims if below.holds and below not in reached]
    return Grounds(tuple(claims), tuple(dict.fromkeys(rules)))
