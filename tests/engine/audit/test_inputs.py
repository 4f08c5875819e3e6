"""A policy's own inputs: how an audit lets them start and change, and how a run holds them to that."""

import re
from pathlib import Path

import pytest

from moot.engine import Discussion, MootWarning, parse

FAULTS = Path(__file__).parent / "faults"
DUO = "expert(ann, a). expert(bob, b). allowance(2). "
SIGNED = (FAULTS / "signed.lp").read_text()


def test_an_input_that_a_turn_sets_starts_false(judge):
    fed = DUO + "signed :- spoke(ann)."
    found = judge("signed.lp", "everyone_heard", panel=fed)
    assert (found.verdict, [name[:18] for name in found.trusted]) == ("proved", ["the input_change/3"])
    assert judge(SIGNED + "input_change(start, may_set, signed).", "everyone_heard", panel=fed).verdict == "violated"
    assert judge("signed.lp", "everyone_heard", panel=DUO + "signed.").verdict == "violated"


@pytest.mark.parametrize("declared", ["", "input_change(any, keeps, rush).", "input_change(speak, clears, rush)."])
def test_an_input_that_no_turn_sets_may_hold_from_the_start(judge, declared):
    policy = f"policy_input(rush). {declared} next(conclude) :- rush. next(escalate) :- not rush."
    assert judge(policy, "everyone_heard").verdict == "violated"


def test_the_narrower_change_wins(judge):
    assert judge("sets_and_clears.lp", "terminates", panel=DUO + "last(A) :- spoke(A).").verdict == "proved"


def test_changes_that_clash_are_a_warning_and_prove_nothing(judge):
    policy = (FAULTS / "sets_and_clears.lp").read_text().replace("speak, clears", "speak(B), clears")
    policy = policy.replace("clears, last(A)) :- expert(A, _)", "clears, last(A)) :- expert(A, _), expert(B, _)")
    with pytest.warns(MootWarning, match=re.escape("speak(ann) is declared both to set last(ann) and to clear it")):
        assert judge(policy, "terminates", panel=DUO + "last(A) :- spoke(A).").verdict == "violated"


def test_an_input_may_go_back_and_forth_while_an_allowance_runs_out(judge):
    assert judge("reflect.lp", "terminates", panel=DUO + "ann_last :- spoke(ann).").verdict == "proved"


def test_an_audit_warns_of_an_input_that_the_scenario_does_not_supply(judge):
    with pytest.warns(MootWarning, match="nothing supplies the input ann_done") as heard:
        assert judge("unfed_input.lp", "terminates", panel=DUO).verdict == "unknown"
    assert [warning.lineno for warning in heard] == [2]


@pytest.mark.parametrize(
    ("supply", "cause"),
    [
        ("", "nothing supplies the input ann_done"),
        ("ann_done :- spoke(bob).", "the input ann_done does not hold after turn 1, speak(ann)"),
        ("ann_done.", "the input ann_done holds before the first turn"),
        ("ann_done :- spoke(ann).", None),
    ],
)
def test_a_run_warns_once_of_an_input_that_is_not_as_declared(recwarn, supply, cause):
    Discussion(parse(DUO + supply), policy=FAULTS / "unfed_input.lp", max_turns=3).run()
    assert [(str(w.message)[: len(cause)], w.lineno) for w in recwarn] == ([(cause, 2)] if cause else [])
