import pytest

from moot.engine.answers.discussion import Discussion
from moot.engine.answers.route import route_proof
from moot.engine.scenario.scenario import load, parse

CASE = """option(a; b). expert(ann, money). expert(bob, tech). stale_before(2020).
evidence(old_study, a, money, 3). dated(old_study, 2010). briefed(ann, old_study).
evidence(trial, b, tech, 2). briefed(bob, trial).
"""


def atoms(node):
    return [node["atom"], *(atom for child in node["because"] for atom in atoms(child))]


@pytest.fixture(scope="module")
def discussion():
    played = Discussion(parse(CASE))
    played.run()
    return played


def test_every_route_has_a_short_proof_that_starts_in_the_policy(discussion):
    for turn in discussion.turns:
        proof = route_proof(discussion, turn.n)
        assert proof.to_json()["atom"].startswith(f"next({turn.action}")
        assert 1 <= len(proof.lines()) <= 8
        assert "asp/routing/policies/default.lp:" in proof.lines()[0]


def test_a_route_goes_through_the_situation_and_a_finding_to_the_claim(discussion):
    turn = next(turn for turn in discussion.turns if "stale(old_study)" in (turn.reason or ""))
    proof = route_proof(discussion, turn.n)
    assert "finding(stale(old_study),blocking)" in atoms(proof.to_json())
    assert any("Ann claimed old study in turn" in line for line in proof.lines())


@pytest.mark.parametrize("policy", ["default", "paper", "round-robin"])
def test_a_short_proof_is_about_the_speaker_and_the_reason_and_not_a_rival(policy):
    played = Discussion(load("investment"), policy=policy, max_turns=9)
    for turn in (turn for turn in played.run().turns if turn.action == "speak"):
        (step,) = route_proof(played, turn.n).because
        assert turn.speaker in step.atom and (turn.reason or "") in step.atom


def test_a_policy_with_no_sentences_shows_its_instances(write):
    policy = write(
        "p.lp",
        "wanted(A) :- expert(A,_), not spoke(A).\nnext(speak(A)) :- wanted(A), A <= B : wanted(B).\n"
        "next(conclude) :- not wanted(_).",
    )
    played = Discussion(parse(CASE), policy=policy)
    played.run()
    assert route_proof(played, 1).lines() == [f"└─ wanted(ann) :- expert(ann,money), not spoke(ann).  {policy}:1"]


def test_a_turn_routed_from_outside_is_not_credited_to_the_policy():
    played = Discussion(parse(CASE))
    played.take("speak(bob)")
    proof = route_proof(played, 1)
    assert not proof.to_json()["holds"] and "routed from outside" in proof.lines()[0]
