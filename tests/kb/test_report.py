"""The HTML report: what it holds with no browser. tests/kb/test_report_pages.py tries it as a reader would."""

import json
import re

import pytest
from kept import keep

from moot.cli.report.page import page
from moot.engine import BadInput, load_policy
from moot.engine.discussion.team import live_run
from moot.kb import open_store, recording
from moot.llm_bridge import review_transcript


@pytest.fixture
def home(tmp_path):
    with open_store(f"{tmp_path}/.moot/") as store:
        yield store


def test_the_file_is_named_for_the_id_and_an_unfinished_discussion_has_a_page(home, moot, tmp_path):
    keep(home, "../q1/farm", turns=3)
    assert moot("report", "../q1/farm").stdout == "Wrote q1-farm.html.\n"
    text = (tmp_path / "q1-farm.html").read_text(encoding="utf-8")
    assert "The discussion is unfinished" in text and "moot resume ../q1/farm" in text and "card defeated" in text
    assert not re.search(r"https?:|src=|@import|<script", text)


def test_the_record_is_reported_even_if_the_rules_no_longer_run(home, monkeypatch, capsys):
    def refuse(*_arguments):
        raise BadInput("not in this release")

    keep(home)
    monkeypatch.setattr("moot.kb.stored.checked", refuse)
    text = page(home.read("farm"))
    assert "The panel chooses north" in text and "card defeated" in text and "next(review)" in text
    assert "the report lacks reasons, proofs and beliefs" in capsys.readouterr().err


def test_a_teams_run_is_listed_shown_replayed_and_reported(home, moot, write):
    pair = write("pair.lp", "policy_team(a; b).\nnext(speak(a)) :- not spoke(a).\nnext(conclude) :- spoke(a).")
    write("other.lp", "policy_team(a; b).\nnext_among(speak(b); conclude).")
    with recording(home) as recorder:
        turns = [{"action": "speak(a)", "text": "All done."}, {"action": "conclude"}]
        live_run(load_policy(pair), turns, recorder=recorder, id="team")
    assert "concluded" in moot("list").stdout and "All done." in moot("show", "team").stdout
    assert "come out as they are stored" in moot("replay", "team").stdout
    assert "would have routed 1 of the 2 turns" in moot("replay", "team", "--policy", "other.lp").stdout
    text = moot("report", "team", "-o", "-").stdout
    assert "All done." in text and "next(conclude) :- spoke(a)." in text and "Who believed" not in text


def reviewed(write, messages, *, policy=None):
    """The tone and the words at the top of a review's page, and the words of each turn."""
    rules = write("p.lp", 'violation(x) :- call_of(_, "drop").')
    with open_store(f"{rules.parent}/.moot/") as store:
        with recording(store) as recorder:
            review_transcript(
                write("t.json", json.dumps(messages)), properties=[rules], policy=policy, recorder=recorder
            )
        text = page(store.read(store.discussions()[0].id))
    turns = (re.sub(r"\s*(<[^>]*>\s*)+", " ", turn).strip() for turn in re.findall("<article.*?</article>", text, re.S))
    return *re.search(r'<p class="(verdict[^"]*)">([^<]*)', text).groups(), list(turns)


DONE = {"name": "ann", "content": "It is all done."}


@pytest.mark.parametrize(
    ("message", "policy", "tone", "words"),
    [
        (DONE, None, "verdict decided", "The run keeps p, and there are no findings."),
        (DONE | {"action": "rm"}, None, "verdict", "It is unknown whether the run keeps p."),
        (DONE, "policy_team(ann). next(conclude).", "verdict", "It leaves the policy in 1 turn."),
        (
            DONE | {"tool_calls": [{"name": "drop"}]},
            None,
            "verdict failed",
            "The run violates p. p derives violation(x).",
        ),
    ],
)
def test_a_reviews_page_is_green_only_if_all_is_known_to_be_well(write, message, policy, tone, words):
    assert reviewed(write, [message], policy=policy and write("team.lp", policy))[:2] == (tone, words)


def test_a_reviews_page_marks_the_right_turns_and_shows_calls_and_results(write):
    call = {"name": "ann", "content": "Wait.", "tool_calls": [{"name": "pay", "args": {"sum": 9}}]}
    messages = [call, {"role": "tool", "content": "Error: no"}, DONE, DONE]
    *_, turns = reviewed(write, {"messages": messages, "system_prompt": {"bob": "", "cy": ""}})
    assert turns == [
        '1. ann Wait. Calls pay failed {"sum": 9}',
        "2. Result for ann From pay failed Error: no",
        "3. ann repeat It is all done.",
        "4. ann repeat It is all done.",
    ]
