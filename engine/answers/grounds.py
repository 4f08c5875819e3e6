"""The claims that a bar or a score comes from. No rule can see into a scenario's rules, so this follows the proof."""

from __future__ import annotations

from dataclasses import dataclass

from clingo import Symbol, parse_term

from ..discussion.run import Run
from ..explain.explainer import explain
from ..explain.records import Citation, Claim, Proof, under
from ..logic.sentences import Names

ANSWERS = "queries/answers_*.lp"


@dataclass(frozen=True)
class Grounds:
    """The claims that stand under a conclusion, and the scenario's own rules that lead from them to it."""

    claims: tuple[Symbol, ...]
    rules: tuple[Citation, ...]


def grounds(discussion: Run, names: Names) -> dict[Symbol, Grounds]:
    """For each `answer_rests/2`."""
    program = discussion.program().plus(*discussion.query(ANSWERS))
    proof = explain(program, "answer_rests(_,_)", names=names, full=True).proof
    own = {source.name for source in discussion.scenario.sources}
    return {parse_term(root.atom): _under(root, proof, own) for root in proof.roots if root.holds}


def _under(root: Claim, proof: Proof, own: set[str]) -> Grounds:
    def opens(claim: Claim) -> bool:
        return not claim.atom.startswith("accepted(")

    claims = under(root, proof.step, opens)
    used = (proof.step(claim).instances[0] for claim in filter(opens, claims))
    rules = dict.fromkeys(instance.rule for instance in used if instance.kind == "rule" and instance.rule.file in own)
    return Grounds(tuple(parse_term(claim.atom).arguments[0] for claim in claims if not opens(claim)), tuple(rules))
