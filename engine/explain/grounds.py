"""The claims that a bar or a score comes from. No rule can see into a scenario's rules, so this follows the proof."""

from __future__ import annotations

from dataclasses import dataclass

from clingo import Symbol, parse_term

from ..core.sentences import Names
from ..core.terms import signature
from ..panel.discussion import Discussion
from .explainer import explain
from .records import Citation, Claim, Proof

ANSWERS = "queries/answers_*.lp"


@dataclass(frozen=True)
class Grounds:
    """The claims that stand under a conclusion, and the scenario's own rules that lead from them to it."""

    claims: tuple[Symbol, ...]
    rules: tuple[Citation, ...]


def grounds(discussion: Discussion, names: Names) -> dict[Symbol, Grounds]:
    """For each `answer_rests/2`."""
    program = discussion.program().plus(*discussion.query(ANSWERS))
    proof = explain(program, "answer_rests(_,_)", names=names, full=True).proof
    own = {source.name for source in discussion.scenario.sources}
    return {parse_term(root.atom): _under(root, proof, own) for root in proof.roots if root.holds}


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
