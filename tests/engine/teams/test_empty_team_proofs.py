"""A property that names what the team cannot have is never proved, and a sound one is never refused."""

import re
import warnings

import pytest

from moot.engine import BadInput, MootWarning, audit_policy, diff_policies

DESK = """policy_team("Planner"; "Trader"; payer; mailer).
policy_signal("Planner", (says("OK"); tool("look"); handoff("Trader"))).
policy_state(tries, 0..2; mode, (calm; rushed)). state_starts(tries, 0; mode, calm).
next(speak("Planner")) :- not last_speaker(_).
next(speak("Trader")) :- last_speaker("Planner").
next(speak(mailer)) :- last_speaker("Trader").
next(speak(payer)) :- last_speaker(mailer).
next(conclude) :- last_speaker(payer).
"""
FIRST = "not last_speaker(_)"
SLIPS = [
    ("violation(x) :- next(speak(payor)).", "next(speak(payor)) never holds: there is no such member or action; did"),
    ('violation(x) :- signalled(tool("refund")).', "no policy_signal/2 declares such a signal"),
    ('violation(x) :- signalled(says("ok")).', 'did you mean signalled(says("OK"))?'),
    ("violation(x) :- state(tries, 4).", "state(tries,4) never holds"),
    ("policy_state(tries, 0). state_starts(tries, 0). violation(x) :- state(tries, 2).", "state(tries,2) never holds"),
    ("violation(x) :- next_among(speak(payer)).", "the policy offers no such action"),
    ("violation(R) :- reason(R).", "the policy gives no such reason"),
    ("must_be_possible :- last_speaker(payer), spoke(Trader).", 'stands for anything; did you mean "Trader"?'),
    ("must_be_possible :- spoke(Payer).", "Payer is a variable here"),
    ("must_be_possible :- signalled(says(OK)).", 'did you mean "OK"?'),
    (
        f"risky(mailer; payor). violation(A) :- next(speak(A)), risky(A), {FIRST}.",
        "next(speak(A)); did you mean payer?",
    ),
    (f"risky(mailer; trader). violation(A) :- next(speak(A)), risky(A), {FIRST}.", 'did you mean "Trader"?'),
    (f"r(mailer; payor). s(A) :- r(A), {FIRST}. violation(A) :- next(speak(A)), s(A).", "payor can never be"),
    (f"r(mailer; payor). up(A) :- next(speak(A)). violation(A) :- up(A), r(A), {FIRST}.", "payor can never be"),
    (f"r(mailer; payor). violation(x) :- #count {{ A : spoke(A), r(A) }} > 0, {FIRST}.", "payor can never be"),
    (f"violation(A) :- next(speak(A)), A = (mailer; payor), {FIRST}.", "payor can never be"),
    (f"#const who = payor. r(mailer; who). violation(A) :- next(speak(A)), r(A), {FIRST}.", "payor can never be"),
    (f'ban("look"; "OK"). violation(T) :- signalled(tool(T)), ban(T), {FIRST}.', '"OK" can never be'),
    (f'ban(tool("look"); tool("lok")). violation(S) :- signalled(S), ban(S), {FIRST}.', 'tool("lok") can never be'),
    ("bad(rushed; rushd). violation(V) :- state(mode, V), bad(V).", "rushd can never be"),
    ("bad(2; 7). violation(N) :- state(tries, N), bad(N).", "7 can never be"),
    ("must_be_possible :- state(tries, N), N < most.", "most can never be"),
    ("bad(a) :- spoke(payer). violation(x) :- bad(b).", "bad(b) never holds: no rule here can derive it"),
    ("violation(x) :- next(escalate). violaton(y) :- spoke(payer).", "nothing reads violaton/1"),
]


@pytest.fixture
def judge(write):
    def judge(rules, policy=DESK, **options):
        return audit_policy(write("desk.lp", policy), properties=write("p.lp", rules), **options).properties[-1]

    return judge


@pytest.mark.parametrize(("rules", "cause"), SLIPS)
def test_a_slip_is_refused_unless_it_is_intended(judge, rules, cause):
    with pytest.raises(BadInput, match=rf"p\.lp:1: .*{re.escape(cause)}"):
        judge(rules, only="p")
    with warnings.catch_warnings(action="error"):
        assert judge(f"{rules} % intended", only="p").verdict == "proved"


@pytest.mark.parametrize(
    "rules",
    [
        'bad :- signalled(tool("rm")). % intended\nviolation(x) :- bad.',
        "risky(payor). % intended\nviolation(A) :- next(speak(A)), risky(A).",
        'role("Trader", a; payer, b). violation(R) :- signalled(handoff(A)), role(A, R), not next(speak(A)).',
        'ban("look"; "OK"). seen :- signalled(tool(X)), ban(X). seen :- signalled(says(X)), ban(X).'
        'violation(x) :- seen, not spoke("Planner").',
        "-late(A) :- spoke(A). #const idle = 1. idle :- not -late(payer). violation(x) :- idle, last_speaker(payer).",
        "cap(9). violation(N) :- state(tries, N), cap(M), N > M - 9.",
        "fault(A) :- spoke(A), not last_speaker(_). fault(late) :- state(mode, rushed), not spoke(payer). % intended"
        "\nviolation(F) :- fault(F).",
        "violation(Payer) :- next(speak(Payer)), last_speaker(Payer).",
        "kind(a; b). violation(x) :- N = #count { A : spoke(A) }, #count { A : kind(A) } < N, not last_speaker(_).",
    ],
)
def test_a_sound_property_is_proved_in_silence(judge, rules):
    with warnings.catch_warnings(action="error"):
        assert judge(rules, only="p").verdict == "proved"


def test_a_rule_that_cannot_fire_leaves_only_a_counterexample(judge):
    unmet = "violation(x) :- state(tries, N), N > 2."
    with pytest.warns(MootWarning, match="no situation meets this rule's conditions"):
        alone, beside = judge(unmet), judge(f"{unmet} violation(y) :- next(conclude).")
    assert (alone.verdict, "p.lp:1" in alone.why, beside.verdict) == ("unknown", True, "violated")


def test_a_premise_that_the_team_could_meet_and_no_run_does_leaves_the_proof_true(judge):
    with pytest.warns(MootWarning, match="never put to the test"):
        found = judge("violation(x) :- next(escalate), spoke(payer).")
    assert (found.verdict, found.why) == ("proved", "next(escalate) holds in no run")


@pytest.mark.parametrize(
    "slip",
    ['next(speak(payer)) :- signalled(says("ok")).', "next(conclude) :- last_speaker(Payer), state(tries, 2)."],
)
def test_a_slip_in_the_policy_leaves_nothing_proved(write, slip):
    policy = write("slip.lp", DESK + slip)
    with pytest.warns(MootWarning):
        report, compared = audit_policy(policy), diff_policies(write("desk.lp", DESK), policy)
    assert {(p.verdict, "slip.lp:9" in p.why) for p in report.properties} == {("unknown", True)}
    assert (compared.verdict, [rule.line for rule in report.dead]) == ("unknown", [9])
    assert audit_policy(write("slip.lp", f"{DESK}{slip} % intended")).verdict == "proved"


def test_a_slip_in_an_assumption_is_refused(judge, write):
    with pytest.raises(BadInput, match=r"a\.lp:1: .*never holds"):
        judge("waiting :- not spoke(payer).", assumptions=write("a.lp", ':- signalled(says("ok")).'))


def test_a_property_of_the_calls_themselves_is_unknown(judge):
    found = judge('violation(C) :- call_of(C, "look"), call_arg(C, "page", 1).')
    assert (found.verdict, "moot review" in found.why) == ("unknown", True)
