"""Verdicts on policies whose faults are known."""

import re
from pathlib import Path

import pytest
from brute_force import policy_of

from moot.engine import BadInput, Bounds, Discussion, audit_policy, limits, load, parse, run_tests

FAULTY = sorted((Path(__file__).parent / "policies").glob("*.lp"))
SMALL = Bounds(2, 2, 2)
SOUND = """silent(A) :- expert(A, _), not spoke(A).
next(speak(A)) :- silent(A), A <= B : silent(B).
next(escalate) :- not silent(_), open(_, _).
next(conclude) :- not silent(_), not open(_, _).
"""


def verdicts(policy, bounds=SMALL, **options):
    report = audit_policy(policy_of(policy) if "next(" in str(policy) else policy, bounds=bounds, **options)
    return {p.name: p for p in report.properties}


@pytest.mark.parametrize(
    "bounds", [Bounds(3, 2, 1), pytest.param(Bounds(), marks=pytest.mark.slow)], ids=["small", "default"]
)
@pytest.mark.parametrize(
    ("policy", "violated"),
    [("default", []), ("team", []), ("paper", ["terminates", "no_starvation"]), ("round-robin", ["issue_to_owner"])],
)
def test_the_bundled_policies(policy, violated, bounds):
    report = audit_policy(policy, bounds=bounds)
    assert not any(p.needs_finite_claims or p.trusted for p in report.properties)
    assert len(report.properties) == 9
    assert [(p.name, p.verdict) for p in report.properties if p.verdict != "proved"] == [
        (name, "violated") for name in violated
    ]
    assert (report.dead, report.shadowed, report.unchecked) == ((), (), "")


@pytest.mark.parametrize("policy", FAULTY, ids=lambda path: path.stem)
def test_a_counterexample_fails_until_the_policy_is_mended(policy, write):
    name = re.search(r"Must violate (\w+)", policy.read_text())[1]
    found = verdicts(policy, only=name)
    assert found[name].verdict == "violated"
    tests = [write(f"{p.name}.lp", p.counterexample.test) for p in found.values() if p.counterexample]
    assert {verdict.status for verdict in run_tests(*tests, policy=policy)} == {"failed"}
    assert {verdict.status for verdict in run_tests(*tests, policy="default")} == {"passed"}


def test_a_counterexample_is_smallest_and_names_the_rule():
    found = verdicts(FAULTY[0], Bounds(), only="no_premature_close")["no_premature_close"].counterexample
    assert ([turn.action for turn in found.turns], found.actions) == (["speak(expert_1)"], ("conclude",))
    assert [x for x in found.situation if x.startswith(("expert", "open"))] == [
        "expert(expert_1,area_1)",
        "open(issue_1,area_1)",
    ]
    assert [rule.line for rule in found.rules] == [4]


@pytest.mark.parametrize(
    ("trick", "fault"),
    [
        (":- open(_, _), unintegrated.", "no answer set"),
        ("odd :- spent(_), not odd.", "no answer set"),
        ("{ coin } :- unreviewed.", "more than one answer set"),
        ("heads :- spent(_), not tails. tails :- spent(_), not heads.", "more than one answer set"),
        ("next(review) :- unreviewed.", "more than one action"),
    ],
)
def test_nothing_is_proved_of_a_policy_that_lacks_one_action(trick, fault):
    found = verdicts(SOUND + trick, Bounds(1, 1, 1), only="everyone_heard")
    assert found["one_action"].verdict == "violated"
    assert fault in found["one_action"].counterexample.fault
    assert "proved" not in {p.verdict for p in found.values()}


@pytest.mark.parametrize(
    "exception",
    [
        "expert(boss, _)",
        'open(_, "R&D")',
        "open(gap(_, 7), _)",
        "expert(A, _), A > zz",
        "expert(A, X), expert(A, Y), X < Y",
    ],
)
def test_a_fault_is_found_behind_any_name_or_shape(exception):
    policy = SOUND.replace("next(escalate) :- not silent(_), open(_, _).", "")
    policy += f"""special :- {exception}.
    next(escalate) :- not silent(_), open(_, _), not special.
    next(conclude) :- not silent(_), open(_, _), special."""
    assert verdicts(policy, only=["no_premature_close"])["no_premature_close"].verdict == "violated"


def test_a_verdict_holds_within_its_bounds_only():
    policy = SOUND.replace("not silent(_), open(_, _).", "not silent(_), open(_, _), not swamped.")
    policy += "swamped :- #count { I : open(I, _) } > 2. next(conclude) :- not silent(_), swamped."
    assert verdicts(policy, only="no_premature_close")["no_premature_close"].verdict == "proved"
    assert verdicts(policy, Bounds(2, 2, 3), only="no_premature_close")["no_premature_close"].verdict == "violated"


def test_a_scenario_fixes_the_panel():
    policy = SOUND.replace("silent(A) :- expert(A, _),", "silent(A) :- expert(A, _), A != realist,")
    assert verdicts(policy, scenario=load("investment"), only="everyone_heard")["everyone_heard"].verdict == "violated"
    assert verdicts(policy, scenario=load("vendor"), only="everyone_heard")["everyone_heard"].verdict == "proved"


def test_assumptions_narrow_a_proof_and_cannot_empty_it(write):
    alone = write("alone.lp", "% There is no Critic.\n:- enabled(critic).")
    assert verdicts(SOUND, only="claims_reviewed")["claims_reviewed"].verdict == "violated"
    found = verdicts(SOUND, assumptions=[alone], only="claims_reviewed")
    assert [(p.verdict, p.trusted) for p in found.values()] == [("proved", ()), ("proved", (str(alone),))]
    found = verdicts(SOUND, assumptions=[alone, write("both.lp", ":- not enabled(critic).")])
    assert {p.verdict for p in found.values()} == {"unknown"}
    assert "contradict" in found["one_action"].why


@pytest.mark.parametrize(("change", "verdict"), [("sets", "proved"), ("may_set", "violated"), ("keeps", "violated")])
def test_termination_follows_from_how_an_input_changes(change, verdict):
    policy = f"""policy_input(approved). input_change(integrate, {change}, approved).
    next(integrate) :- not approved. next(escalate) :- approved."""
    assert verdicts(policy, only=["terminates"])["terminates"].verdict == verdict


def test_a_property_of_ones_own(write):
    own = write(
        "no_escalation.lp", "% Never escalate.\n%! It gives up on {I}.\nviolation(I) :- next(escalate), open(I, _)."
    )
    found = verdicts(SOUND, properties=[own], only=["no_escalation"])
    assert list(found) == ["one_action", "no_escalation"]
    assert found["no_escalation"].counterexample.fault == "It gives up on issue 1."


def test_a_loop_that_no_discussion_reaches_is_no_violation():
    stuck = "stuck :- spent(_), expert(A, _), not spoke(A). next(integrate) :- stuck, not unreviewed."
    policy = SOUND.replace("next(speak(A)) :- silent(A),", "next(speak(A)) :- not next(integrate), silent(A),")
    unreachable = stuck.replace("spent(_)", "spent(B), A < B")
    assert verdicts(policy + stuck, only="terminates")["terminates"].verdict == "violated"
    found = verdicts(policy + unreachable, only="terminates")["terminates"]
    assert (found.verdict, found.why) == ("proved", "no run from the start goes round in a loop")


def test_what_the_method_cannot_decide_is_unknown():
    found = verdicts(SOUND + "#external odd. [true]\n", only="everyone_heard")
    assert "#external" in found["one_action"].why
    assert "proved" not in {p.verdict for p in found.values()}
    with limits(timeout=2):
        found = verdicts(SOUND + "n(0) :- spent(_). n(f(X, X)) :- n(X).", only=["one_action"])
    assert found["one_action"].verdict == "unknown"


def test_dead_and_shadowed_rules():
    dead = "next(review) :- finished(A), not spoke(A).\n"
    shadowed = "next(escalate) :- not silent(_), open(_, _), spent(_).\n"
    report = audit_policy(policy_of(SOUND + dead + shadowed), bounds=SMALL, only="one_action")
    assert ([rule.line for rule in report.dead], [rule.line for rule in report.shadowed]) == ([5], [6])


@pytest.mark.parametrize(
    ("option", "text", "message"),
    [
        ("policy", "next(conclude) :- approved.", "x.lp:1: approved/0 is neither in the situation nor defined here"),
        ("policy", "next(conclude) :- not spok(_).", "did you mean spoke/1?"),
        ("properties", ":- next(conclude).", "x.lp:1: a property has plain rules only"),
        ("properties", "bad :- next(conclude).", "derives one of violation/1, waiting/0 or must_be_possible/0"),
        ("assumptions", "calm :- not open(_, _).", "an assumption has a constraint"),
        ("assumptions", ":- next(conclude).", "next/1 is neither in the situation"),
    ],
)
def test_bad_input(write, option, text, message):
    path = write("x.lp", text)
    with pytest.raises(BadInput, match=re.escape(message)):
        audit_policy(**{option: path if option == "policy" else [path]}, bounds=SMALL)


def test_a_policys_constant_does_not_rewrite_the_situation(write):
    policy = SOUND + "#const legal = 3. #const unreviewed = 1. busy(legal) :- unreviewed."
    lawless = write("lawless.lp", "violation(A) :- next(speak(A)), expert(A, legal).")
    assert verdicts(policy, properties=lawless, only="lawless")["lawless"].verdict == "violated"
    turn = Discussion(parse("expert(legal, law)."), policy=policy_of(policy)).step()
    assert turn.speaker == "legal"


def test_an_assumption_that_turns_can_break_does_not_prove_termination(write):
    endless = "next(speak(A)) :- expert(A, _), A <= B : expert(B, _). next(conclude) :- not expert(_, _)."
    found = verdicts(endless, assumptions=write("fresh.lp", ":- spent(_)."), only="terminates")["terminates"]
    assert found.verdict == "unknown"
    assert "fresh.lp, which taking turns can make false" in found.why


def test_a_discussion_may_not_end_while_a_property_waits(write):
    answered = write("answered.lp", "waiting :- open(_, _).")
    found = verdicts(SOUND, properties=answered, only="answered")["answered"]
    assert (found.verdict, found.counterexample.actions) == ("violated", ("escalate",))


def test_a_property_about_no_action_is_refused_and_one_about_absent_reasons_says_so(write):
    with pytest.raises(BadInput, match=r"typo\.lp:1: concluded is not an action"):
        verdicts(SOUND, properties=write("typo.lp", "violation(early) :- next(concluded), open(_, _)."))
    reasoned = write("reasoned.lp", "violation(R) :- reason(R). % intended")
    assert "derives no reason/1" in verdicts(SOUND, properties=reasoned, only="reasoned")["reasoned"].why


def test_news_is_expected_only_after_someone_with_a_theory_of_mind_has_spoken():
    policy = policy_of(
        SOUND + "next(review) :- expected(_), not enabled(tom).\nnext(review) :- expected(_), not spoke(_)."
    )
    assert [rule.line for rule in audit_policy(policy, bounds=SMALL, only="one_action").dead] == [5, 6]
