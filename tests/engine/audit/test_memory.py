"""A panel's policy that reads the last speakers, signals or state, or leaves a pick to someone else."""

import pytest

from moot.engine import BadInput, Bounds, Discussion, Speech, diff_policies, parse, run_tests

DUO = "expert(ann, a). expert(bob, b). allowance(9)."
TINY = Bounds(2, 1, 1)
RETRY = """policy_signal(bob, says("FAIL")). policy_state(tries, 0..2). state_starts(tries, 0).
failed :- signalled(_).
next(speak(ann)) :- not last_speaker(_).
next(speak(bob)) :- last_speaker(ann).
next(conclude) :- last_speaker(bob), not failed.
next(speak(ann)) :- failed, state(tries, N), N < 2.
next(escalate) :- failed, state(tries, 2).
state_becomes(tries, N + 1) :- failed, state(tries, N), N < 2.
"""
PICKS = """silent(A) :- expert(A, _), not spoke(A).
next_among(speak(A)) :- silent(A).
next(escalate) :- not silent(_).
"""


def test_a_counter_makes_a_policy_end(judge):
    found = judge(RETRY, "terminates", panel=DUO, bounds=TINY, outside=True)
    assert found.verdict == "proved"
    found = judge(RETRY.replace("N + 1", "N"), "terminates", panel=DUO, bounds=TINY).counterexample
    loop = found.turns[found.loop - 1 :]
    assert found.test == "", "a test of the actions alone would still fail once the counter counts"
    assert sorted((turn.action, turn.signals) for turn in loop) == [
        ("speak(ann)", ()),
        ("speak(bob)", ('says("FAIL")',)),
    ]


def test_a_counterexample_with_signals_is_what_a_run_does(judge, write):
    found = judge(RETRY, "no_needless_escalation", panel=DUO, bounds=TINY).counterexample
    policy = write("retry.lp", RETRY)
    seats = {"bob": lambda _floor: Speech(["pass"], "FAIL")}
    result = Discussion(parse(DUO), policy=policy, seats=seats).run()
    assert [f"speak({turn.speaker})" for turn in result.turns[:-1]] == [turn.action for turn in found.turns]
    assert result.outcome == "escalated"
    assert [verdict.status for verdict in run_tests(write("kept.lp", found.test), policy=policy)] == ["failed"]


@pytest.mark.parametrize(
    ("rule", "fault"),
    [
        ("state_becomes(tries, 3) :- state(tries, 1).", "would become 3"),
        ("state_becomes(tries, 0) :- failed.", "more than one value"),
    ],
)
def test_a_variable_that_is_set_wrongly_violates_one_action(judge, rule, fault):
    assert judge(RETRY + rule, "everyone_heard", panel=DUO, bounds=TINY).verdict == "unknown"
    found = judge.report.properties[0].counterexample
    assert (fault in found.fault, 9 in [rule.line for rule in found.rules]) == (True, True)


def test_a_variable_with_no_first_value_is_refused(judge):
    with pytest.raises(BadInput, match="has no first value"):
        judge(RETRY.replace("state_starts(tries, 0).", ""), "one_action")


def test_the_last_speakers_are_experts_of_any_name(judge):
    policy = PICKS.replace("not silent(_).", "not silent(_), not boss. next(conclude) :- not silent(_), boss.")
    found = judge(policy + "boss :- previous_speaker(zed).", "no_premature_close")
    assert [turn.action for turn in found.counterexample.turns] == ["speak(zed)", "speak(expert_1)"]


def test_every_pick_is_covered(judge):
    assert judge(PICKS, "terminates").verdict == "proved"
    found = judge(PICKS, "violation(bob) :- next(speak(bob)), not spoke(ann).", panel=DUO).counterexample
    assert (found.actions, [rule.line for rule in found.rules]) == (("speak(bob)",), [1, 2])
    found = judge(PICKS + ":- next(speak(bob)), not spoke(ann).", "one_action", panel=DUO)
    assert "no answer set" in found.counterexample.fault


def test_a_property_may_read_what_the_policy_does_not(judge):
    twice = "violation(A) :- last_speaker(A), next(speak(A))."
    assert judge(PICKS, twice).verdict == "proved"
    assert judge("swarm.lp", twice, panel=DUO).verdict == "violated"


@pytest.mark.parametrize(("most", "verdict"), [(3, "proved"), (2, "violated")])
def test_a_property_may_keep_state_of_its_own(judge, most, verdict):
    counting = f"""policy_state(drafts, 0..4). state_starts(drafts, 0).
    state_becomes(drafts, N + 1) :- next(speak(ann)), state(drafts, N), N < 4.
    violation(N) :- state(drafts, N), N > {most}."""
    assert judge(RETRY, counting, panel=DUO, bounds=TINY).verdict == verdict


def test_a_property_may_not_set_the_policys_variable(judge):
    with pytest.raises(BadInput, match="the variable tries is the policy's"):
        judge(RETRY, "policy_state(tries, 0). state_starts(tries, 0). violation(x) :- state(tries, 0).", bounds=TINY)


def test_an_older_policys_input_keeps_its_name(judge):
    policy = (
        "policy_input(last_speaker(eve)). next(conclude) :- last_speaker(_). next(escalate) :- not last_speaker(_)."
    )
    assert judge(policy, "everyone_heard").counterexample.turns == ()


@pytest.mark.parametrize(
    ("old", "new", "ways"),
    [
        (RETRY, RETRY.replace("tries", "rounds"), []),
        (RETRY, RETRY.replace("N + 1", "2"), [("speak(ann)", "escalate")]),
        (RETRY, RETRY.replace("(tries, 0).", "(tries, 1)."), [("speak(ann)", "escalate")]),
        (PICKS, PICKS.replace("silent", "quiet"), []),
        (
            PICKS,
            PICKS.replace(":- silent(A).", ":- silent(A), A <= B : silent(B)."),
            [("a pick of speak(ann) or speak(bob)", "a pick of speak(ann)")],
        ),
    ],
    ids=["renamed", "counts otherwise", "starts otherwise", "same offers", "fewer offers"],
)
def test_policies_with_memory_are_compared(write, old, new, ways):
    found = diff_policies(write("old.lp", old), write("new.lp", new), scenario=parse(DUO), bounds=TINY)
    assert ([(d.old, d.new) for d in found.differences], found.why) == (ways, "")


def test_policies_that_declare_different_signals_are_not_called_alike(write):
    other = write("new.lp", RETRY.replace("policy_signal(bob", "policy_signal(ann"))
    assert diff_policies(write("old.lp", RETRY), other, scenario=parse(DUO), bounds=TINY).verdict != "alike"
