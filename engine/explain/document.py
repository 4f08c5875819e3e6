"""An explanation as JSON."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from .records import Account, Charge, Citation, Claim, Clash, Fact, Instance, Premise, Proof, Rival

MOST_NESTED = 100

_Node = dict[str, Any]


def of(explanation: Account) -> _Node:
    trees, continued = _trees(explanation.proof)
    root = bare(Claim(explanation.goal, explanation.holds)) | {"because": trees}
    if len(trees) == 1 and trees[0]["atom"] == explanation.goal:
        root = trees[0]
    extras = {
        "answer": list(explanation.answer),
        "continued": continued,
        "cause": explanation.cause and {"lacks": explanation.cause.lacks, "facts": _facts(explanation.cause.facts)},
        "rival": explanation.rival and _rival(explanation.rival),
        "clash": explanation.clash and _clash(explanation.clash),
        "suggestions": list(explanation.suggestions),
        "near": list(explanation.near),
        "verified": explanation.verified,
    }
    standing = explanation.standing and asdict(explanation.standing)
    return root | {"answer_set": standing} | {key: value for key, value in extras.items() if value}


def _trees(proof: Proof) -> tuple[list[_Node], list[_Node]]:
    """A tree for each root, and the trees that go on from where those would nest too deep for a JSON reader.

    A step is written out at its shallowest place, and elsewhere is marked `shared`.
    """
    roots: list[_Node] = []
    continued: list[_Node] = []
    queue = deque((claim, roots, 0) for claim in proof.roots)
    seen: set[Claim] = set()
    while queue:
        claim, siblings, level = queue.popleft()
        step, node = proof.step(claim), bare(claim)
        siblings.append(node)
        if step.instances:
            node["rule"] = _rule(step.instances[0].rule)
            node["sentence"] = step.instances[0].rule.wording if claim.holds else None
        if step.cut:
            node["cut"] = True
        elif step.claims and (claim in seen or level == MOST_NESTED):
            node["shared"] = True
            queue += [] if claim in seen else [(claim, continued, 0)]
        else:
            seen.add(claim)
            node |= _instance(step.instances[0]) if claim.holds else {"attempts": list(map(_instance, step.instances))}
            node |= {"near": list(step.near)} if step.near else {}
            queue += [(child, node["because"], level + 1) for child in step.claims]
    return roots, continued


def bare(claim: Claim) -> _Node:
    return {"atom": claim.atom, "holds": claim.holds, "rule": None, "sentence": None, "because": []}


def _rule(citation: Citation) -> _Node:
    return {"file": citation.file, "line": citation.line, "text": citation.text}


def cited(citation: Citation) -> _Node:
    return {"rule": _rule(citation), "sentence": citation.wording}


def _instance(instance: Instance) -> _Node:
    node = cited(instance.rule) | {"kind": instance.kind, "bindings": dict(instance.bindings)}
    node["literals"] = list(map(_premise, instance.met))
    return node | ({"stop": _premise(instance.stop)} if instance.stop else {})


def _premise(premise: Premise) -> _Node:
    kind, text, position, claims, value = premise
    node = {"text": text, "kind": kind, "position": position, "atoms": [claim.atom for claim in claims]}
    return node | ({"value": value} if value else {})


def _rival(rival: Rival) -> _Node:
    def charged(charges: tuple[Charge, ...]) -> list[_Node]:
        return [{"weight": charge.weight, "given": list(charge.given)} | cited(charge.rule) for charge in charges]

    lists = {"takes": list(rival.takes), "drops": list(rival.drops)}
    return rival._asdict() | lists | {"charges": charged(rival.charges), "best_charges": charged(rival.best_charges)}


def _clash(clash: Clash) -> _Node:
    facts = None if clash.facts is None else _facts(clash.facts)
    example = clash.example and _trees(clash.example)[0][0]
    return {"rules": list(map(cited, clash.rules)), "facts": facts, "example": example}


def _facts(facts: Iterable[Fact]) -> list[_Node]:
    return [{"atom": atom} | cited(fact) for atom, fact in facts]
