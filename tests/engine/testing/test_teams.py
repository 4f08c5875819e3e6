"""Scenario tests of team policies."""

import json

import pytest

from moot.engine.audit.saving import team_test
from moot.engine.policy.policy import load_policy
from moot.engine.testing.runner import run_test

NEVER_COUNTS = """policy_team(coder; tester). policy_signal(tester, failed).
policy_state(retries, 0..3). state_starts(retries, 0).
next(speak(coder)) :- not last_speaker(_).
next(speak(tester)) :- last_speaker(coder).
next(conclude) :- last_speaker(tester), not signalled(failed).
next(speak(coder)) :- signalled(failed), state(retries, N), N < 3.
next(escalate) :- signalled(failed), state(retries, 3).
"""
RETRY = NEVER_COUNTS + "state_becomes(retries, N + 1) :- signalled(failed), state(retries, N), N < 3.\n"
SHORTCUT = """policy_team(engineer; reviewer; executor). policy_signal(reviewer, says("APPROVE")).
next(speak(engineer)) :- not last_speaker(_).
next_among(speak(reviewer; executor)) :- last_speaker(engineer).
next(speak(executor)) :- signalled(says("APPROVE")).
next(escalate) :- last_speaker(reviewer), not signalled(says("APPROVE")).
next(conclude) :- last_speaker(executor).
"""


@pytest.fixture
def verdict(write):
    return lambda text, policy: run_test(str(write("case.lp", text)), load_policy(write("team.lp", policy)))


@pytest.mark.parametrize(
    ("policy", "text"),
    [
        (RETRY, "expect_at(1, next(speak(coder)); 2, next(speak(tester)); 3, next(conclude))."),
        (RETRY, "given(2, signal(failed)). expect_at(4, (state(retries, 1); previous_speaker(tester))). "
                "expect_at(3, state_becomes(retries, 1)). expect_outcome(concluded). expect(state(retries, 1))."),
        (RETRY, "given(tester, signal(failed)). expect_at(9, next(escalate)). expect_not_at(_any, next(conclude))."),
        (RETRY, "given(_any, signal(failed)). setting(max_turns(3)). expect_outcome(turn_limit)."),
        (RETRY, "given(last_speaker(tester); signalled(failed)). expect(next(speak(coder)))."),
        (RETRY, "given(last_speaker(tester); signalled(failed); state(retries, 3)). expect(next(escalate))."),
        (NEVER_COUNTS, "given(tester, signal(failed)). expect_outcome(turn_limit). expect_at(3, next(speak(coder)))."),
        (SHORTCUT, "expect_at(2, (next(speak(executor)); next_among(speak(reviewer))))."),
        (SHORTCUT, "given(2, pick(speak(reviewer))). expect_outcome(escalated)."),
        (SHORTCUT, 'given(engineer, pick(speak(reviewer))). given(2, signal(says("APPROVE"))). '
                   "expect_at(3, next(speak(executor)))."),
        (SHORTCUT, "given(last_speaker(engineer)). expect(next_among(speak(reviewer))). expect_not(next(conclude))."),
    ],
)  # fmt: skip
def test_passes(verdict, policy, text):
    found = verdict(text, policy)
    assert (found.failures, found.warnings) == ((), ())


@pytest.mark.parametrize(
    ("policy", "text", "status", "words"),
    [
        (RETRY, "expect_at(3, next(escalate)).", "failed", "it does not hold in turn 3"),
        (NEVER_COUNTS, "given(tester, signal(failed)). expect_outcome(escalated).", "failed", "the run never ends"),
        (RETRY, "given(1, signal(failed)). expect_outcome(concluded).", "failed", "not a signal of speak(coder)"),
        (RETRY, "given(2, pick(escalate)). expect_outcome(escalated).", "failed", "escalate is not allowed in turn 2"),
        (
            RETRY + "next(escalate) :- spoke(coder).",
            "expect_outcome(escalated).",
            "failed",
            "unfinished after 1 turn: coder",
        ),
        (RETRY, "given(2, signal(faild)). expect_outcome(concluded).", "bad_input", "did you mean failed?"),
        (RETRY, "given(coder, signal(failed)). expect_outcome(concluded).", "bad_input", "no policy_signal/2 declares"),
        (RETRY, "given(testr, signal(failed)). expect_outcome(concluded).", "bad_input", "a member of the team"),
        (RETRY, "given(2, signalled(failed)). expect_outcome(concluded).", "bad_input", "a signal(S) or a pick"),
        (RETRY, "given(repeat(3, 2)). expect_outcome(concluded).", "bad_input", "one repeat(From, To)"),
        (SHORTCUT, "given(last_speaker(engineer)). expect(next(speak(reviewer))).", "failed", "some answer sets only"),
    ],
)
def test_fails(verdict, policy, text, status, words):
    found = verdict(text, policy)
    assert found.status == status
    assert words in str(found.failures[0])


def test_a_step_that_the_run_never_reaches_is_refused(verdict):
    (failure,) = verdict("given(4, signal(failed)). expect_outcome(concluded).", RETRY).failures
    assert "step 4 is never played" in failure.problem.cause


def test_a_saved_loop_fails_until_the_policy_leaves_it_however_late(verdict):
    turns = [("speak(coder)", []), ("speak(tester)", ["failed"]), ("speak(coder)", [])]
    saved = team_test(turns, 2, "It never ends.")
    assert "still allows this run: coder → " in str(verdict(saved, NEVER_COUNTS).failures[0])
    assert verdict(saved, RETRY).status == "passed"


def test_a_saved_run_fails_until_a_pick_is_no_longer_offered(verdict):
    saved = team_test([("speak(engineer)", []), ("speak(executor)", [])], None, "Nobody approved.")
    assert verdict(saved, SHORTCUT).status == "failed"
    assert verdict(saved, SHORTCUT.replace("reviewer; executor)) :-", "reviewer)) :-")).status == "passed"


def test_a_saved_dead_end_fails_until_the_policy_has_an_action_there(verdict):
    saved = team_test([("speak(coder)", []), ("speak(tester)", [])], None, "No action.", stuck=True)
    assert verdict(saved, RETRY.replace("next(conclude) :-", "idle :-")).status == "failed"
    assert verdict(saved, RETRY).status == "passed"


def test_coverage_and_mutants_show_what_the_runs_leave_out(moot, write):
    write("retry.lp", RETRY)
    write("passes.lp", 'setting(policy("retry.lp")). expect_at(3, next(conclude)).')
    measures = ("test", ".", "--coverage", "--mutate", "retry.lp", "--json")
    before = json.loads(moot(*measures).stdout)
    assert [rule["line"] for rule in before["coverage"]["unfired"]] == [6, 7, 8]
    write("fails.lp", 'setting(policy("retry.lp")). given(tester, signal(failed)). expect_at(9, next(escalate)).')
    after = json.loads(moot(*measures).stdout)
    assert after["coverage"]["percent"] == 100
    removed = [[m["line"] for m in run["mutation"]["survivors"] if "remove" in m["change"]] for run in (before, after)]
    assert 8 in removed[0]
    assert removed[1] == []


def test_a_saved_run_with_no_policy_named_says_what_is_missing(write):
    loop = team_test([("speak(coder)", ["failed"])], 1, "It never ends.")
    verdict = run_test(str(write("loop.lp", loop)))
    assert verdict.status == "bad_input"
    assert "name the team's with --policy" in str(verdict.failures[0])
    short = str(write("short.lp", team_test([("speak(coder)", [])], None, "It starts badly.")))
    assert "was run under the default policy" in str(run_test(short).failures)
    assert run_test(short, load_policy(write("team.lp", RETRY))).status == "failed"
