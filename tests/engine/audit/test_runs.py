"""A verdict is about the runs from the start: a violation has one, and a fault that none reaches is no violation."""

from pathlib import Path

import pytest

from moot.engine import Bounds, Discussion, MootWarning, load_policy, parse
from moot.engine.audit.auditor import warn_of_endless_talk
from moot.engine.audit.sat import runs
from moot.engine.logic import worker

FAULTS = Path(__file__).parent / "faults"
DUO = "expert(ann, a). expert(bob, b). "
ANN_ALONE = "next(speak(ann)) :- not spent(ann). next(conclude) :- spent(ann)."


def test_the_situation_shown_is_the_one_that_the_turns_reach(judge):
    found = judge("relay.lp", "one_action", panel=DUO).counterexample
    discussion = Discussion(parse(DUO), policy=FAULTS / "relay.lp", tom=False, critic=False)
    assert [turn.action for turn in found.turns] == ["speak(ann)", "speak(bob)"]
    for turn in found.turns:
        assert set(turn.situation) == set(map(str, discussion.situation()))
        discussion.take(turn.action, ["pass"])
    assert set(found.situation) == set(map(str, discussion.situation()))


def test_a_fault_that_no_run_reaches_is_no_violation(judge):
    in_order = """before(A) :- expert(A, _), not spoke(A), expert(B, _), A < B, spoke(B).
    silent(A) :- expert(A, _), not spoke(A), not before(_).
    next(speak(A)) :- silent(A), A <= B : silent(B). next(conclude) :- not silent(_)."""
    found = judge(in_order, "everyone_heard", bounds=Bounds(3, 2, 1))
    assert (found.verdict, found.why) == ("proved", "it fails only in situations that no run reaches")
    assert judge(in_order.replace("A <= B", "A >= B"), "everyone_heard").verdict == "violated"


def test_a_fault_neither_reached_nor_ruled_out_is_unknown_with_its_situation(judge, monkeypatch):
    monkeypatch.setattr(worker, "inside", True)
    monkeypatch.setattr(runs, "_QUESTIONS_FOR_ONE_PANEL", 1)
    found = judge("cap.lp", "everyone_heard", panel=DUO + "allowance(2).")
    assert (found.verdict, found.counterexample.reached, found.counterexample.turns) == ("unknown", False, ())
    assert "spent(ann)" in found.counterexample.situation


@pytest.mark.parametrize(("allowance", "verdict"), [(1, "violated"), (4, "proved")])
def test_a_scenario_gives_the_allowance(judge, allowance, verdict):
    assert judge("cap.lp", "everyone_heard", panel=f"{DUO} allowance({allowance}).").verdict == verdict


@pytest.mark.parametrize(("stated", "turns"), [("allowance(5).", 5), ("", 10), ("option(a; b; c; d).", 14)])
def test_a_counterexample_takes_as_many_turns_as_the_real_run(judge, stated, turns):
    found = judge(ANN_ALONE, "everyone_heard", panel=DUO + stated, bounds=Bounds(1, 1, 1))
    assert len(found.counterexample.turns) == turns


def test_a_proof_may_need_every_turn_of_an_allowance_counted(judge):
    by_turns = """next(speak(ann)) :- not last_speaker(ann), not spent(bob).
    next(speak(bob)) :- last_speaker(ann), not spent(bob). next(conclude) :- spent(bob)."""
    cut_off = "violation(ann) :- spent(bob), not spent(ann)."
    assert judge(by_turns, cut_off, panel=DUO + "allowance(5).", bounds=Bounds(1, 1, 1)).verdict == "proved"


def test_a_scenario_gives_its_settings(judge):
    assert judge("hasty.lp", "claims_reviewed", panel=DUO).verdict == "violated"
    assert judge("hasty.lp", "claims_reviewed", panel=DUO + "setting(no_critic).").verdict == "proved"
    assert "without the Critic" in judge.report.scope.text


def test_the_turns_that_a_scenario_states_are_not_audited_in_silence(judge):
    with pytest.warns(MootWarning, match="turns that this scenario states are left out"):
        judge(ANN_ALONE, "one_action", panel=DUO + "routed(1, speak(bob)). logged(1, bob, pass).")


def test_a_question_is_for_an_expert(judge):
    assert judge("to_asked.lp", "legal_action").verdict == "proved"
    lone = "violation(Q) :- open(question(_, Q), _)."
    assert judge("to_asked.lp", lone).verdict == "violated"


def test_a_run_that_needs_an_unusual_turn_says_so(judge):
    once = "next(integrate) :- not unreviewed. next(conclude) :- unreviewed."
    found = judge(once, "claims_reviewed", panel=DUO)
    assert (found.verdict, found.why.startswith("only if the Integrator adds something")) == ("violated", True)


def test_ending_that_needs_finitely_many_claims_says_so(judge):
    found = judge("swarm.lp", "terminates", panel=DUO)
    assert (found.verdict, found.needs_finite_claims) == ("proved", True)
    assert "agents who keep talking never stop" in found.why
    found = judge("swarm.lp", "terminates", panel=DUO, outside=True)
    assert (found.verdict, bool(found.counterexample.loop)) == ("violated", True)
    assert judge(ANN_ALONE, "terminates", panel=DUO, outside=True).verdict == "proved"


def test_a_team_is_warned_of_a_policy_that_talk_keeps_going(recwarn):
    warn_of_endless_talk(load_policy("team"), parse(DUO))
    assert not recwarn
    with pytest.warns(MootWarning, match="agents who keep talking never stop"):
        warn_of_endless_talk(load_policy(FAULTS / "swarm.lp"), parse(DUO))


@pytest.mark.parametrize(("goal", "verdict"), [("finished(ann), next(conclude)", "proved"), ("spoke(bob)", "violated")])
def test_a_possibility_is_proved_by_a_run(judge, goal, verdict):
    found = judge(ANN_ALONE, f"must_be_possible :- {goal}.", panel=DUO + "allowance(2).")
    assert (found.verdict, found.counterexample) == (verdict, None)
