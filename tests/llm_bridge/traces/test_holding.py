import json
import random
import warnings
from pathlib import Path

import pytest

from moot.engine import MootWarning, Router
from moot.engine.logic.terms import term
from moot.llm_bridge.traces.records import Message, Transcript
from moot.llm_bridge.traces.review import review_transcript
from moot.llm_bridge.traces.signals import heard
from moot.llm_bridge.traces.transcripts import parse_transcript

FIXTURES = Path(__file__).parent / "fixtures"
POLICIES = Path(__file__).parents[2] / "engine" / "teams" / "policies"
REVIEWED_FIRST, RETRY = POLICIES / "reviewed_first.lp", POLICIES / "retry.lp"


def held(text, rules=REVIEWED_FIRST, **options):
    """The verdict, its reason, and the turns of the breaches."""
    result = review_transcript(parse_transcript(text, "t"), properties=[rules], **options)
    (verdict,) = result.properties
    return verdict.verdict, verdict.because, [f.turn for f in result.findings if f.kind == "violation"]


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("engineer: Code.\nreviewer: I APPROVE.\nexecutor: Ran.", []),
        ("engineer: Code.\nreviewer: I DISAPPROVE.\nexecutor: Ran.", [3]),
        ("reviewer: APPROVE\nengineer: More.\nexecutor: Ran.\nexecutor: Again.", [3, 4]),
        ("Engineer: Code.\nExecutor: Ran.", [2]),
    ],
)
def test_a_breach_points_to_the_turn_that_should_not_have_come(text, turns):
    assert held(text) == ("violated" if turns else "held", "", turns)


def test_a_breach_has_its_evidence_and_its_proof():
    result = review_transcript(parse_transcript("reviewer: No.\nexecutor: Ran.", "t"), properties=REVIEWED_FIRST)
    (breach,) = result.findings
    assert (breach.atom, breach.property) == ("violation(executor)", "reviewed_first")
    assert [(item.turns, item.text) for item in breach.evidence] == [((1,), "No."), ((2,), "Ran.")]
    assert result.why(breach).to_json()["rule"]["file"].endswith("reviewed_first.lp")


@pytest.mark.parametrize("file", ["langchain_dumpd.json", "autogen_console.txt", "otlp_openai_agents.jsonl"])
def test_calls_and_handoffs_are_signals_in_every_layout(file, write):
    text = (FIXTURES / "made" / file).read_text()
    handed = write("a.lp", "violation(x) :- signalled(handoff(B)), not next(speak(B)).")
    assert held(text, handed)[0] == "held"
    assert held(text, write("b.lp", 'violation(x) :- signalled(tool("lookup")).'))[0] == "violated"
    assert held(text, write("c.lp", "violation(x) :- signalled(handoff(billing)), last_speaker(triage)."))[2]


def test_a_property_keeps_its_own_state_and_the_end_is_a_conclude(write):
    rules = write(
        "tested.lp",
        "policy_state(tested, (no; yes)). state_starts(tested, no).\n"
        'state_becomes(tested, yes) :- signalled(says("PASS")).\n'
        "violation(untested) :- next(conclude), state(tested, no).",
    )
    assert held("a: PASS\nb: Good.\na: Bye.", rules)[0] == "held"
    assert held("a: FAIL\nb: Good.\na: Bye.", rules) == ("violated", "", [3])


@pytest.mark.parametrize(
    ("rules", "because"),
    [
        ("violation(x) :- next(speak(exector)).", "it names exector, whom no trace has; did you mean executor?"),
        ("violation(x) :- last_speaker(A), A = deployer.", "it names deployer"),
        ("risky(deployer). bad(A) :- risky(A). violation(A) :- spoke(A), bad(A).", "it names deployer"),
        ("#const who = deployer. violation(x) :- signalled(handoff(who)).", "it names deployer"),
        ("violation(x) :- signalled(failed).", "it reads the signal failed"),
        ("bad(failed). violation(S) :- signalled(S), bad(S).", "it reads the signal failed"),
        ("violation(x) :- state(retries, 3).", "it reads retries of a team policy"),
        ("must_be_possible :- next(conclude).", "no trace can refute"),
    ],
)
def test_a_property_that_could_not_have_failed_has_not_held(rules, because, write):
    verdict, reason, _ = held("reviewer: APPROVE\nexecutor: Ran.", write("p.lp", rules))
    assert verdict == "unknown" and because in reason


def test_no_trace_shows_that_a_team_terminates():
    assert held("ann: Hi.", "terminates")[0] == "unknown"


def test_an_agent_that_was_not_needed_is_known_from_a_roster_a_policy_or_another_trace():
    text = "engineer: Code.\nreviewer: No."
    assert held(text)[0] == "unknown"
    assert held(f"Participants: engineer, reviewer, executor\n{text}")[0] == "held"
    assert held(text, policy=POLICIES / "shortcut.lp")[0] == "held"
    assert held(text, others=["executor"])[0] == "held"
    assert held("engineer: Code.\nrunner: Ran.", policy=POLICIES / "shortcut.lp")[0] == "unknown"


def test_a_speaker_with_no_name_could_be_anyone():
    text = json.dumps([{"type": "ai", "content": "Ran."}])
    verdict, because, _ = held(text, others=["executor"])
    assert verdict == "unknown" and "--assistant" in because
    assert held(text, assistant="executor") == ("violated", "", [1])
    with pytest.warns(MootWarning, match="turn 1 does not say which agent it is"):
        assert held(text[:-1] + ', {"type": "ai", "name": "executor", "content": "Ran."}]')[0] == "violated"


def test_a_verdict_that_depends_on_what_a_turn_is_says_so():
    call = {"name": "executor", "role": "assistant", "tool_calls": [{"function": {"name": "run", "arguments": ""}}]}
    chat = [{"name": "reviewer", "content": "APPROVE"}, call, {"role": "tool", "content": "0"}]
    text = json.dumps([*chat, {"name": "executor", "content": "Done."}])
    with pytest.warns(MootWarning, match="would hold with --turns replies"):
        assert held(text) == ("violated", "", [4])
    with pytest.warns(MootWarning, match="would be violated with --turns messages"):
        assert held(text, turns="replies")[0] == "held"
    with pytest.warns(MootWarning, match="would be violated with --turns replies"):
        assert held("user: Wait for an APPROVE.\nexecutor: Ran.")[0] == "held"


@pytest.mark.parametrize("seed", range(8))
def test_a_live_run_and_its_trace_have_the_same_signals_routes_and_breaches(seed):
    rng, router, messages, broken = random.Random(seed), Router(POLICIES / "shortcut.lp"), [], False
    names = {action: name for name, action in router.team.items()}
    while (action := rng.choice(router.allowed())) in names:
        broken |= names[action] == "executor" and 'signalled(says("APPROVE"))' not in router.situation()
        messages.append(Message(names[action], rng.choice(["APPROVE", "DISAPPROVE"]) if len(messages) else "Code."))
        declared = map(term, router.signals(names[action]))
        router.take(action, map(str, heard(messages[-1:], declared).sure))
    result = review_transcript(Transcript("t", tuple(messages)), policy=router.policy, properties=[REVIEWED_FIRST])
    assert result.departures == ()
    assert result.properties[0].verdict == ("violated" if broken else "held")


def departures(text, policy):
    with warnings.catch_warnings(action="ignore"):
        return [(d.turn, d.text) for d in review_transcript(parse_transcript(text, "t"), policy=policy).departures]


def test_a_team_policy_says_what_it_would_allow():
    policy = POLICIES / "shortcut.lp"
    assert departures("user: Go.\nEngineer: Code.\nreviewer: No.", policy) == []
    assert departures("engineer: Code.\nintern: Me!\nreviewer: No.\nexecutor: Ran.", policy) == [
        (2, "It would call executor or reviewer, not intern."),
        (4, "It would escalate, not call executor."),
    ]
    assert departures("engineer: Code.\nreviewer: APPROVE", policy) == [
        (3, "It would refuse to stop, and call executor.")
    ]


def test_a_signal_that_no_message_shows_may_have_been_either_way():
    with pytest.warns(MootWarning, match="no message shows the signal failed"):
        review_transcript(parse_transcript("coder: Code.", "t"), policy=RETRY)
    rounds = "coder: Code.\ntester: Tested.\n"
    assert [departures(rounds * n, RETRY) for n in (1, 2, 4)] == [[]] * 3
    assert departures(rounds * 5, RETRY)[0] == (9, "It would conclude or escalate, not call coder.")


def test_a_verdict_that_turns_on_how_the_run_ended_is_not_a_plain_yes(write):
    assert held("coder: Done.", write("a.lp", "violation(x) :- next(escalate)."))[0] == "unknown"
    assert held("coder: Done.", write("b.lp", "violation(x) :- next(escalate), not spoke(coder)."))[0] == "held"
    untested = write("c.lp", "violation(x) :- next(conclude), last_speaker(coder), not next(escalate).")
    with pytest.warns(MootWarning, match="would hold if the run ended by escalating"):
        assert held("coder: Done.", untested)[0] == "violated"


def test_a_forbidden_call_is_not_ruled_out_by_a_trace_that_may_hide_calls(write):
    rules = write("p.lp", 'violation(x) :- signalled(tool("drop")).')
    said = {"role": "assistant", "name": "dev", "content": "ok"}
    assert held(json.dumps([said]), rules)[0] == "held"
    assert held(json.dumps([said | {"toolCalls": [{"function": {"name": "drop"}}]}]), rules)[0] == "violated"
    assert "without its call" in held(json.dumps([said, {"role": "tool", "content": "dropped"}]), rules)[1]
    assert "records no calls" in held("dev: I ran drop.", rules)[1]


def test_a_value_that_the_variable_does_not_have_leaves_the_verdict_unknown(write):
    rules = write(
        "p.lp",
        "policy_state(failed, (no; yes)). state_starts(failed, no).\n"
        'state_becomes(failed, yes) :- signalled(says("FAIL")).\nviolation(x) :- state(failed, true).',
    )
    verdict, because, _ = held("qa: FAIL\ndev: Shipped.", rules)
    assert (verdict, because.partition(":")[0]) == ("unknown", "in line 3, state(failed,true) never holds")


def test_hidden_calls_leave_open_a_breach_that_takes_several(write):
    rules = write(
        "p.lp",
        "policy_state(read, (no; yes)). state_starts(read, no).\n"
        'state_becomes(read, yes) :- signalled(tool("read")).\n'
        'violation(x) :- state(read, yes), signalled(tool("send")).',
    )
    verdict, because, _ = held("nurse: I read it.\nclerk: I sent it.", rules)
    assert (verdict, because) == ("unknown", "this layout records no calls")


def test_hidden_calls_leave_open_what_a_policy_makes_of_them(write):
    policy = write(
        "team.lp",
        'policy_team(dev). policy_signal(dev, tool("drop")). next_among(speak(dev); conclude).\n'
        "policy_state(dropped, (no; yes)). state_starts(dropped, no).\n"
        'state_becomes(dropped, yes) :- signalled(tool("drop")).',
    )
    rules = write("p.lp", "violation(x) :- state(dropped, yes).")
    assert held("dev: I ran drop.\ndev: Done.", rules, policy=policy)[0] == "unknown"
    assert held(json.dumps([{"role": "assistant", "name": "dev", "content": "ok"}]), rules, policy=policy)[0] == "held"
    assert held("dev: Done.", write("q.lp", 'violation(x) :- signalled(says("FAIL")).'), policy=policy)[0] == "held"


@pytest.mark.filterwarnings("ignore:.*no message shows the signal")
@pytest.mark.parametrize(
    ("signal", "verdict"), [('tool("vent")', "unknown"), ("cracked", "unknown"), ('says("CRACKED")', "held")]
)
def test_a_policy_rules_out_escalating_only_if_the_trace_shows_its_signals(write, signal, verdict):
    policy = write(
        "team.lp",
        f"policy_team(potter). policy_signal(potter, {signal}). next(escalate) :- signalled({signal}).\n"
        f"next_among(speak(potter); conclude) :- not signalled({signal}).",
    )
    assert held("potter: Fired.", write("p.lp", "violation(x) :- next(escalate)."), policy=policy)[0] == verdict


@pytest.mark.parametrize(
    ("rules", "verdict"),
    [
        ("violation(x) :- signalled(_).", "unknown"),
        ('fine(says("OK")). violation(x) :- signalled(S), not fine(S).', "unknown"),
        ('bad(says("FAIL")). violation(x) :- signalled(S), bad(S).', "held"),
    ],
)
def test_a_signal_left_open_may_be_a_hidden_call(write, rules, verdict):
    assert held("potter: I opened the vent.", write("p.lp", rules))[0] == verdict
