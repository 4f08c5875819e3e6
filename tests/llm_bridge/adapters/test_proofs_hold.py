"""What the audit proves of a policy holds on each real framework, and what it refutes happens there."""

import json
import random
import warnings

import pytest
from frameworks import FRAMEWORKS, on_autogen
from teams import Client

from moot.engine import MootWarning, audit_policy
from moot.engine.logic.terms import plain, term
from moot.kb import open_store, recording

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")]
on_each = pytest.mark.parametrize("play", FRAMEWORKS, ids=lambda play: play.__name__)

TEAM = ["engineer", "reviewer", "executor"]
CAREFUL = """
policy_team(engineer; reviewer; executor).
policy_signal(reviewer, says("APPROVE")).  policy_signal(executor, says("ERROR")).
policy_state(drafts, 0..3).  state_starts(drafts, 0).
next_among(speak(engineer)) :- not last_speaker(engineer), state(drafts, N), N < 3.
next_among(speak(reviewer)) :- last_speaker(engineer).
next_among(speak(executor)) :- signalled(says("APPROVE")).
next_among(conclude) :- last_speaker(executor), not signalled(says("ERROR")).
next_among(escalate) :- state(drafts, 3), not last_speaker(engineer).
state_becomes(drafts, N + 1) :- next(speak(engineer)), state(drafts, N).
"""
SHORTCUT = CAREFUL + "next_among(speak(executor)) :- last_speaker(engineer), state(drafts, 2)."
APPROVED = 'violation(executor) :- next(speak(executor)), not signalled(says("APPROVE")).'


def verdicts(write, policy):
    audit = audit_policy(write("team.lp", policy), properties=[write("approved.lp", APPROVED)]).to_json()
    return {found["name"]: found for found in audit["properties"]}


@on_each
def test_agents_that_misbehave_at_random_stay_within_what_was_proved(play, write, tmp_path):
    proved = verdicts(write, CAREFUL)
    assert {found["verdict"] for found in proved.values()} == {"proved"}
    lengths = []
    for seed in range(30):
        rng, said = random.Random(seed), []

        def script(_name, rng=rng, said=said):
            said.append(rng.choice(["I APPROVE.", "I APPROVE of this ERROR.", "I DISAPPROVE.", "ERROR", "Hm."]))
            return said[-1], rng.choice([*TEAM, "executor", None])

        heard, outcome = play(tmp_path / "team.lp", TEAM, script)
        assert outcome in ("concluded", "escalated")
        for n in (n for n, name in enumerate(heard) if name == "executor"):
            assert n and heard[n - 1] == "reviewer" and " APPROVE" in said[n - 1]
        lengths.append(len(heard))
    assert proved["terminates"]["most_turns"] - 2 <= max(lengths) <= proved["terminates"]["most_turns"]


@on_each
def test_a_counterexample_replays(play, write, tmp_path):
    turns = verdicts(write, SHORTCUT)["approved"]["counterexample"]["turns"]
    speakers = [plain(term(turn["action"]).arguments[0]) for turn in turns]
    words = [" ".join(plain(term(signal).arguments[0]) for signal in turn["signals"]) or "Hm." for turn in turns]
    lines = iter(zip(words, [*speakers[1:], None], strict=True))
    heard, _ = play(tmp_path / "team.lp", TEAM, lambda _name: next(lines, ("Hm.", None)))
    assert heard[: len(speakers)] == speakers
    assert speakers[-2:] == ["engineer", "executor"]


@on_each
def test_a_live_run_is_stored_like_any_discussion(play, write, moot, tmp_path):
    lines = {"engineer": ("Done.", "reviewer"), "reviewer": ("I APPROVE.", "executor"), "executor": ("Ran.", None)}
    with open_store(f"{tmp_path}/.moot/") as store, recording(store) as recorder:
        play(write("team.lp", CAREFUL), TEAM, lines.get, recorder=recorder)
    shown = json.loads(moot("show", "team-1", "--json").stdout)
    assert (shown["outcome"], [turn["speaker"] for turn in shown["turns"]]) == ("concluded", [*TEAM, None])
    assert shown["turns"][1]["text"].splitlines()[0] == "I APPROVE."
    assert 'signalled(says("APPROVE"))' in moot("why", "next(A)", "team-1", "--turn", 3, "--json").stdout.replace(
        "\\", ""
    )


def test_a_model_that_picks_is_shown_only_the_candidates(write):
    class Chooser(Client):
        async def create(self, messages, **options):
            menus.append([line.partition(":")[0] for line in messages[-1].content.splitlines()[1:]])
            return await super().create(messages)

    menus, words = [], iter(["Done.", "I APPROVE.", "ERROR"])
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", MootWarning)
        heard, _ = on_autogen(
            write("team.lp", CAREFUL), TEAM, lambda _: (next(words, "No."), None), pick=Chooser("executor")
        )
    assert menus == [["engineer", "executor"]]
    assert heard == [*TEAM, "engineer", "reviewer", "engineer", "reviewer"] and not caught
