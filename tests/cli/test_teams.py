import json
import shutil
import subprocess

import pytest

FAILS = ("--signal", "tester=says(FAILED)")


def speakers(done):
    return [turn["speaker"] or turn["action"] for turn in json.loads(done.stdout)["turns"]]


def test_a_run_is_scripted_stored_shown_replayed_and_explained(moot):
    played = moot("run", "retry", *FAILS, "--id", "r")
    assert 'The team escalated after 8 turns: [coder → tester (says("FAILED"))] 4 times → escalate' in played.stdout
    assert moot("show", "r").stdout == played.stdout
    assert "escalated" in moot("list").stdout
    assert "come out as they are stored" in moot("replay", "r").stdout
    assert "all three retries are used" in moot("why", "next(escalate)", "r").stdout
    assert "asp/routing/policies/retry.lp:" in moot("show", "r", "--why").stdout


def test_a_script_may_be_flags_or_a_file(moot, write):
    flags = ("--signal", "1=tool(verify)", "--signal", "1=handoff(refunds)", "--signal", "triage=handoff(billing)")
    expected = ["triage", "refunds", "conclude"]
    assert speakers(moot("run", "triage", *flags, "--pick", "2=refunds", "--json")) == expected
    script = 'given(1, signal(tool("verify"); handoff(refunds))).'
    write("s.lp", script)
    write("t.lp", f"setting(policy(triage)). {script}")
    for arguments in (("triage", "s.lp"), ("s.lp", "--policy", "triage"), ("t.lp",)):
        assert speakers(moot("run", *arguments, "--json", "--no-store")) == expected
    assert "nothing bars that" in moot("why", "next(speak(refunds))", "triage", "s.lp").stdout


def test_a_run_that_can_only_repeat_stops_and_says_so(moot):
    assert "never ends: " in moot("run", "stall", "--no-store").stdout
    assert len(speakers(moot("run", "stall", "--max-turns", "9", "--json", "--id", "s"))) == 9
    assert len(speakers(moot("resume", "s", "--max-turns", "11", "--json"))) == 11


@pytest.mark.parametrize(
    ("flag", "text", "cause"),
    [
        ("--signal", "testr=x", "did you mean tester"),
        ("--signal", "tester=failed", "no policy_signal/2 declares failed"),
        ("--signal", "1=says(FAILED)", "is not a signal of speak(coder)"),
        ("--pick", "1=tester", "speak(tester) is not allowed in turn 1"),
    ],
)
def test_a_script_that_the_team_cannot_play_is_refused(moot, flag, text, cause):
    assert cause in moot("run", "retry", flag, text, "--no-store", status=2).stderr


def test_a_scenario_may_have_a_helper_called_policy_team(moot, write):
    write("s.lp", "option(a). expert(A, law) :- policy_team(A). policy_team(ann).")
    assert "ann" in speakers(moot("run", "s.lp", "--json", "--no-store"))


def test_the_json_of_an_audit_has_the_bound_and_each_turns_signals(moot):
    ends = json.loads(moot("audit", "retry", "--only", "terminates", "--json").stdout)["properties"][1]
    loops = json.loads(moot("audit", "triage", "--only", "terminates", "--json", status=1).stdout)["properties"][1]
    assert (ends["verdict"], ends["most_turns"]) == ("proved", 8)
    assert [(turn["action"], turn["signals"]) for turn in loops["counterexample"]["turns"]][:2] == [
        ("speak(triage)", ["handoff(support)"]),
        ("speak(support)", ["handoff(triage)"]),
    ]


def test_the_routes_are_drawn_with_their_conditions_and_the_counterexample(moot):
    assert "retries = 3" in moot("audit", "retry", "--dot").stdout
    drawn = moot("audit", "triage", "--dot", status=1).stdout
    assert drawn.count("and for ever") == 2
    if shutil.which("dot"):
        assert (
            "<svg" in subprocess.run(["dot", "-Tsvg"], input=drawn, capture_output=True, text=True, check=True).stdout
        )


def test_a_script_is_known_by_its_policy_and_not_by_its_words(moot, write):
    write("s.lp", '% The tester is an expert.\nsetting(policy(retry)). given(tester, signal(says("FAILED"))).')
    assert json.loads(moot("run", "s.lp", "--json", "--no-store").stdout)["outcome"] == "escalated"
