import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from moot.engine import BadInput, MootWarning, load_policy
from moot.engine.policy.router import Router

POLICIES = Path(__file__).parent / "policies"
RETRY, SHORTCUT = POLICIES / "retry.lp", POLICIES / "shortcut.lp"


def failing(router):
    """Take turns to the end, with a tester that always fails."""
    taken = []
    while allowed := router.allowed():
        router.take(allowed[0], ["failed"] if "tester" in allowed[0] else [])
        taken.append(allowed[0])
    return taken


def test_the_state_counts_the_retries_and_the_ending_keeps_its_reason():
    router = Router(RETRY)
    assert failing(router) == ["speak(coder)", "speak(tester)"] * 4 + ["escalate"]
    assert (router.outcome, router.turns) == ("escalated", 8)
    assert router.route().because == f"By {RETRY}:12, since signalled(failed) and state(retries,3)."
    assert router.why().holds
    with pytest.raises(BadInput, match="the run has escalated"):
        router.take("speak(coder)")


def test_a_pick_is_offered_least_first_and_a_signal_lasts_one_turn():
    router = Router(SHORTCUT)
    router.take("speak( engineer )")
    assert router.allowed() == ["speak(executor)", "speak(reviewer)"]
    assert not router.why("conclude").holds
    router.take("speak(reviewer)", router.signals_in("reviewer", "I APPROVE."))
    assert 'signalled(says("APPROVE"))' in router.situation()
    router.take("speak(executor)")
    assert [x for x in router.situation() if not x.startswith("spoke")] == [
        "last_speaker(executor)",
        "previous_speaker(reviewer)",
    ]


@pytest.mark.parametrize("text", ["I DISAPPROVE", "APPROVED", "approve", ""])
def test_a_word_counts_only_whole_and_in_its_own_case(text):
    assert Router(SHORTCUT).signals_in("reviewer", text) == []


@pytest.mark.parametrize(
    ("action", "signals", "cause"),
    [
        ("speak(tester)", [], r"speak\(tester\) is not allowed in turn 1, only speak\(coder\)"),
        ("speak(coder)", ["failed"], r"failed is not a signal of speak\(coder\)"),
        ("speak(coder). x", [], "is not a ground term"),
    ],
)
def test_what_the_policy_forbids_changes_nothing(action, signals, cause):
    router = Router(RETRY)
    with pytest.raises(BadInput, match=cause):
        router.take(action, signals)
    assert router.save() == Router(RETRY).save()


def test_a_saved_run_goes_on_in_any_thread():
    router = Router(RETRY)
    router.take("speak(coder)")
    router.take("speak(tester)", "failed")
    saved = json.dumps(router.save())
    with ThreadPoolExecutor(4) as threads:
        runs = list(threads.map(lambda _: failing(Router(RETRY, saved=json.loads(saved))), range(8)))
    assert runs == [failing(router)] * 8


@pytest.mark.parametrize(
    "change",
    [
        {"policy": "other"},
        {"situation": []},
        {"situation": ["state(retries,0)", "state(retries,1)"]},
        {"situation": ["state(retries,9)"]},
        {"situation": ["state(retries,0)", ["x"]]},
        {"ending": "review"},
        {"turns": None},
    ],
)
def test_what_save_did_not_give_is_refused(change):
    with pytest.raises(BadInput, match="saved"):
        Router(RETRY, saved=Router(RETRY).save() | change)


def test_names_may_be_quoted(write):
    policy = 'policy_team("Web Surfer"; b). policy_signal("Web Surfer", (tool("get"); handoff(b))).'
    router = Router(write("p.lp", policy + "next_among(speak(A)) :- policy_team(A)."))
    assert router.team == {"b": "speak(b)", "Web Surfer": 'speak("Web Surfer")'}
    assert set(router.signals_in("Web Surfer", tools=["get", "put"], handoffs=["b"])) == {'tool("get")', "handoff(b)"}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("next(conclude) :- spoke(a).", "derives no action"),
        ("next(conclude; speak(a)).", "more than one action"),
        ("next_among(speak(a)). next(conclude).", "more than one action"),
        ("next(speak(z)).", "z, who is not on the team"),
        ("next(speak(a)). { x }.", "more than one answer set"),
        ("next(speak(a)). :- not spoke(a).", "no answer set"),
        ("next_among(speak(a); conclude). :- next(conclude).", "no answer set"),
        ("next(speak(a)). state_becomes(n, 0..1).", "n is given more than one value"),
        ("next(speak(a)). state_becomes(n, N + 2) :- state(n, N).", "n would become 2"),
    ],
)
def test_a_turn_with_no_one_way_on_is_refused(write, rules, cause):
    router = Router(write("p.lp", f"policy_team(a). policy_state(n, 0..1). state_starts(n, 0).\n{rules}"))
    with pytest.raises(BadInput, match=f"turn 1 cannot be routed.*{cause}"):
        router.take(router.allowed()[0])


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("policy_state(n, 0..1).", "p.lp:2: the variable n has no first value"),
        ("policy_state(n, 0..1). state_starts(n, 2).", "p.lp:2: the variable n starts as 2"),
        ("policy_state(n, 0..1). state_starts(n, 0..1).", "more than one first value"),
        ("policy_signal(codr, done).", "p.lp:2: the signal done is declared for codr.*did you mean coder"),
        ("policy_signal(coder, done) :- spoke(coder).", "p.lp:2: a declaration holds for the whole run"),
        ("x :- open(_, _).", "p.lp:2: open/2 is a part of a panel's situation"),
        ("x :- signaled(done).", "did you mean signalled/1"),
        ("policy_input(x).", "no scenario to supply an input"),
    ],
)
def test_a_slip_in_the_declarations_is_named(write, rules, cause):
    with pytest.raises(BadInput, match=cause):
        Router(write("p.lp", f"policy_team(coder). next(conclude).\n{rules}"))


@pytest.mark.parametrize("rules", ["next_among(speak(a; z)).", "next_among(speak(a); escalate). next(conclude)."])
def test_an_offer_that_could_not_be_taken_is_not_passed_on(write, rules):
    with pytest.raises(BadInput, match="turn 1 cannot be routed"):
        Router(write("p.lp", f"policy_team(a). {rules}")).allowed()


def test_a_file_that_defines_a_remembered_name_keeps_its_own(write):
    router = Router(write("p.lp", "policy_team(a; b). last_speaker(b). next(speak(A)) :- last_speaker(A)."))
    assert router.allowed() == ["speak(b)"]
    with pytest.warns(MootWarning, match="did you mean state_starts/2"):
        load_policy(write("q.lp", "policy_team(a). policy_state(n, 0..1). state(n, 0). next(conclude)."))


def test_the_names_of_the_language_are_never_a_panels_helpers(write):
    with pytest.raises(BadInput, match=r"old\.lp:1: expert/2 .* policy_team/1 makes this a team's"):
        load_policy(write("old.lp", "policy_team(A) :- expert(A, _). next(conclude) :- policy_team(_)."))


def test_a_run_goes_on_under_the_same_rules_however_they_are_laid_out(write):
    router, text = Router(RETRY), RETRY.read_text()
    router.take("speak(coder)")
    relaid = "\n".join(reversed(text.replace("N + 1", "N+1").replace(" :- ", ":- %* if *% ").splitlines()))
    assert Router(write("relaid.lp", relaid), saved=router.save()).allowed() == ["speak(tester)"]
    with pytest.raises(BadInput, match="saved under other rules"):
        Router(write("other.lp", text.replace("N + 1", "N + 2")), saved=router.save())


@pytest.mark.parametrize("digest", ["d8e091dd394eb225", "525be13cc75eec89"], ids=["format 2", "since"])
def test_what_a_release_saved_goes_on(digest):
    situation = ["last_speaker(coder)", "spoke(coder)", "state(retries,0)"]
    router = Router(RETRY, saved={"policy": digest, "turns": 1, "situation": situation, "ending": None})
    assert router.allowed() == ["speak(tester)"]
