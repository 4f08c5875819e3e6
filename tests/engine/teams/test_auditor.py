from pathlib import Path

import pytest
from team_search import disagreements

from moot.engine import BadInput, MootWarning, Router, audit_policy, diff_policies, load_policy, run_tests
from moot.engine.logic.sources import statements

POLICIES = Path(__file__).parent / "policies"
RETRY, ENDLESS, SHORTCUT = (POLICIES / f"{name}.lp" for name in ("retry", "retry_never_counts", "shortcut"))
PASSES = "chance(t) :- last_speaker(tester). comes_true(t) :- last_speaker(tester), not signalled(failed)."


def verdicts(policy, **options):
    return {verdict.name: verdict for verdict in audit_policy(policy, **options).properties}


def run_of(verdict):
    return [turn.text for turn in verdict.counterexample.turns], verdict.counterexample.loop


def test_a_retry_loop_ends_after_eight_turns_and_can_escalate():
    found = verdicts(RETRY, properties=[POLICIES / "can_escalate.lp"])
    assert {verdict.verdict for verdict in found.values()} == {"proved"}
    assert found["terminates"].most_turns == 8
    assert found["can_escalate"].why == "by [coder → tester (failed)] 4 times → escalate"


def test_a_loop_that_never_counts_is_shown_with_its_rules():
    report = audit_policy(ENDLESS, properties=[POLICIES / "can_escalate.lp"])
    found = {verdict.name: verdict for verdict in report.properties}
    assert run_of(found["terminates"]) == (["coder", "tester (failed)", "coder"], 2)
    assert [rule.line for rule in found["terminates"].counterexample.rules] == [8, 11]
    assert (found["can_escalate"].verdict, found["can_escalate"].counterexample) == ("violated", None)
    assert (found["can_end"].verdict, [rule.line for rule in report.dead]) == ("proved", [12])


def test_every_pick_is_covered():
    found = verdicts(SHORTCUT, properties=[POLICIES / "reviewed_first.lp"])
    assert run_of(found["reviewed_first"]) == (["engineer", "executor"], None)
    assert [rule.line for rule in found["reviewed_first"].counterexample.rules] == [6]


@pytest.mark.parametrize(
    ("design", "wish", "most_turns", "violated"),
    [
        ("retry", "tested_last", 8, []),
        ("planner", "analysed_last", 13, []),
        ("reflection", "approved_last", 8, []),
        ("stall", "gives_up", None, ["terminates", "gives_up"]),
        ("transitions", "approved_code", 12, ["approved_code"]),
        ("triage", "verified_first", None, ["terminates", "verified_first"]),
    ],
)
def test_a_bundled_design_is_small_and_has_the_flaws_that_it_owns_to(tmp_path, design, wish, most_turns, violated):
    assert len(statements(load_policy(design).sources[0])) <= 15
    found = verdicts(design, properties=[wish])
    assert [name for name, verdict in found.items() if verdict.verdict != "proved"] == violated
    assert found["terminates"].most_turns == most_turns
    for name in violated:
        router = Router(design)
        for turn in found[name].counterexample.turns:
            router.take(turn.action, turn.signals)
        (tmp_path / f"{name}.lp").write_text(found[name].counterexample.test)
        assert [test.status for test in run_tests(tmp_path / f"{name}.lp", policy=design)] == ["failed"]


@pytest.mark.parametrize(
    ("slip", "fault", "turns", "lines"),
    [
        ("next(conclude) :- state(n, 1).", "more than one action", 1, [2, 4]),
        (":- state(n, 1).", "no answer set", 1, [4]),
        ("{ x } :- state(n, 1).", "more than one answer set", 1, [4]),
        ("state_becomes(n, 0) :- state(n, 1).", "n is given more than one value", 1, [3, 4]),
        ("", "n would become 3", 2, [3]),
        ("next_among(escalate; speak(a)) :- state(n, 1).", "more than one action", 2, [2, 4]),
    ],
)
def test_a_fault_of_one_action_leaves_nothing_proved(write, slip, fault, turns, lines):
    policy = "policy_team(a). policy_state(n, 0..2). state_starts(n, 0).\nnext(speak(a)).\n"
    policy = write("p.lp", f"{policy}state_becomes(n, N + 1) :- state(n, N).\n{slip}")
    found = verdicts(policy)
    shown = found.pop("one_action").counterexample
    assert (fault in shown.fault, len(shown.turns), [rule.line for rule in shown.rules]) == (True, turns, lines)
    assert {verdict.verdict for verdict in found.values()} == {"unknown"}
    assert [test.status for test in run_tests(write("t.lp", shown.test), policy=policy)] != ["passed"]


def test_a_fault_that_no_run_reaches_is_none(write):
    policy = write("p.lp", f"{RETRY.read_text()}:- last_speaker(coder), signalled(failed).")
    assert audit_policy(policy).verdict == "proved"


def test_a_trap_and_a_silent_member_are_named(write):
    policy = "policy_team(a; b; c). next_among(speak(a; b); conclude) :- not spoke(b). next(speak(b)) :- spoke(b)."
    found = verdicts(write("p.lp", policy))
    assert run_of(found["can_end"]) == (["b"], None)
    assert found["everyone_can_speak"].why == "no run gives the floor to c"


def test_fairness_is_trusted_only_where_it_is_needed(write):
    fair = write("fair.lp", PASSES)
    endless, bounded = (verdicts(policy, assumptions=[fair])["terminates"] for policy in (ENDLESS, RETRY))
    assert (endless.verdict, endless.most_turns, endless.trusted) == ("proved", None, (str(fair),))
    assert (bounded.verdict, bounded.most_turns, bounded.trusted) == ("proved", 8, ())


def test_fairness_excuses_no_loop_in_which_its_chance_never_comes(write):
    policy = ENDLESS.read_text().replace("next(speak(tester)) :-", "next_among(speak(tester; coder)) :-")
    found = verdicts(write("p.lp", policy), assumptions=[write("fair.lp", PASSES)])
    assert run_of(found["terminates"]) == (["coder", "coder"], 2)


def test_a_constraint_narrows_what_the_agents_say(write):
    found = verdicts(ENDLESS, assumptions=[write("green.lp", ":- signalled(failed).")])["terminates"]
    assert (found.verdict, found.most_turns, len(found.trusted)) == ("proved", 2, 1)


@pytest.mark.parametrize(
    ("assumption", "why"),
    [
        (":- not spoke(coder).", "rule out the start"),
        (":- last_speaker(tester).", "rule out what the policy itself does after coder → tester"),
        (":- last_speaker(tester), not signalled(failed). waiting :- spoke(coder).", "cannot keep the assumptions"),
    ],
)
def test_an_assumption_that_cannot_be_kept_proves_nothing(write, assumption, why):
    found = verdicts(ENDLESS, assumptions=[write("a.lp", assumption)])
    assert found["terminates"].verdict == "unknown"
    assert why in found["terminates"].why
    assert "proved" not in {verdict.verdict for verdict in found.values()}


def test_a_policy_that_reads_an_undeclared_signal_is_warned_of(write):
    with pytest.warns(MootWarning, match=r"did you mean signalled\(failed\)"):
        load_policy(write("p.lp", RETRY.read_text().replace("not signalled(failed)", "not signalled(faild)")))


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("violation(x) :- open(_, _).", "open/2 is neither in the situation"),
        ("violaton(x) :- spoke(coder).", "a property derives one of"),
        ("waiting. must_be_possible.", "a property derives one of"),
        ("violation(x) :- spoke(coder). :- spoke(coder).", "plain rules only"),
    ],
)
def test_a_property_that_cannot_mean_anything_is_refused(write, rules, cause):
    with pytest.raises(BadInput, match=cause):
        audit_policy(RETRY, properties=[write("p.lp", rules)])


def test_a_property_whose_own_counter_overflows_is_not_proved(write):
    counting = "policy_state(n, 0..2). state_starts(n, 0). state_becomes(n, N + 1) :- state(n, N)."
    found = verdicts(RETRY, properties=[write("p.lp", f"{counting} violation(x) :- state(n, 2), not spoke(_).")])
    assert (found["p"].verdict, found["terminates"].verdict) == ("unknown", "proved")


def test_a_property_reads_the_policys_variables_unless_it_has_its_own(write):
    reading = "must_be_possible :- state(retries, 3), next(escalate)."
    own = write("own.lp", f"policy_state(retries, 0..3). state_starts(retries, 0). {reading}")
    found = verdicts(RETRY, properties=[write("theirs.lp", reading), own])
    assert (found["theirs"].verdict, found["own"].verdict) == ("proved", "violated")


def test_a_rule_that_changes_nothing_is_shadowed(write):
    report = audit_policy(
        write("p.lp", f"{RETRY.read_text()}next(speak(tester)) :- last_speaker(coder), spoke(tester).")
    )
    assert ([rule.line for rule in report.shadowed], report.dead) == ([15], ())


def test_a_fact_that_withholds_an_offer_is_not_idle(write):
    policy = """policy_team(a; b; c). away(c). next(speak(a)) :- not last_speaker(_).
    next_among(speak(A)) :- last_speaker(a), policy_team(A), A != a, not away(A). next(conclude) :- spoke(b)."""
    report = audit_policy(write("p.lp", policy))
    assert [p.name for p in report.properties if p.verdict != "proved"] == ["everyone_can_speak"]
    assert (report.dead, report.shadowed, report.unchecked) == ((), (), "")


def test_two_policies_differ_where_the_count_runs_out(write):
    (difference,) = diff_policies(RETRY, ENDLESS).differences
    assert (difference.old, difference.new) == ("escalate", "speak(coder)")
    assert difference.setting[0] == "The run so far is [coder → tester (failed)] 4 times."
    reworded = RETRY.read_text().replace("retries", "n").replace("next(speak(tester))", "next_among(speak(tester))")
    assert diff_policies(RETRY, write("p.lp", reworded)).verdict == "alike"


def test_policies_with_faults_are_never_alike(write):
    none, two = (
        write(f"{n}.lp", f"policy_team(a). {x}") for n, x in enumerate(("next(a) :- spoke(a).", "next(a; b)."))
    )
    assert (diff_policies(none, two).verdict, diff_policies(two, two).verdict) == ("different", "unknown")


@pytest.mark.parametrize("seed", range(12))
def test_verdicts_bounds_and_routes_agree_with_a_plain_search(tmp_path, seed):
    assert disagreements(seed, tmp_path)[0] == []


def test_fairness_that_can_never_come_true_is_pointed_out(write):
    slip = write("fair.lp", PASSES.replace("comes_true(t)", "comes_true(pass)"))
    with pytest.warns(MootWarning, match=r"comes_true\(t\) holds in no run"):
        assert verdicts(ENDLESS, assumptions=[slip], only=["terminates"])["terminates"].verdict == "unknown"
