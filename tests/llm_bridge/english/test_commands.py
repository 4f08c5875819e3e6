"""The commands that use a model, as whole processes."""

import json

import pytest

STORY = {
    "Ann entered the hall.": [{"kind": "enter", "who": ["Ann"], "place": "hall"}],
    "The key is in the box.": [{"kind": "state", "thing": "key", "value": "box"}],
    "Ann likes tea.": [{"kind": "other"}],
    "Where does Ann think the key is?": [{"kind": "ask", "who": ["Ann"], "thing": "key"}],
}
CASE = """option(harbour; ridge).  expert(ann, technical).  expert(bob, market).
evidence(cheap_land, ridge, market, 3).  briefed(bob, cheap_land)."""
IMPORTS = {"PYTHONPROFILEIMPORTTIME": "1"}


def test_a_story_is_translated_then_served_from_the_log_without_litellm(moot, write, server):
    text = server.reads(STORY)
    write("story.txt", text)
    first = moot("translate", "story", "story.txt", "-o", "story.lp", *server.options)
    assert first.stderr.splitlines() == [
        "warning: story.txt:3: untranslated, as it fits no form: Ann likes tea.",
        "openai/mock: 4 calls and 0 from the cache, 400 tokens in and 40 out, cost unknown",
    ]
    assert "believes(ann,key,box)" in moot("solve", "story.lp").stdout
    write("windows.txt", b"\xef\xbb\xbf" + text.replace("\n", "\r\n\r\n").encode())
    env = {"MOOT_MODEL": "openai/mock", "MOOT_API_BASE": server.url, **IMPORTS}
    again = moot("translate", "story", "windows.txt", "--json", env=env)
    assert json.loads(again.stdout)["sentences"][1] == {
        "line": 3,
        "text": "The key is in the box.",
        "facts": ["happens(2,change(key,box,hall))"],
        "reason": "",
    }
    assert len(server.requests) == 4 and "litellm" not in again.stderr


def test_a_failure_is_exit_4_with_no_key_and_no_work_lost(moot, write, server, tmp_path):
    write("story.txt", server.reads(STORY))
    env = {"OPENAI_API_KEY": (key := "made-up-key-0123")}
    server.says({"1": STORY["Ann entered the hall."]})
    server.fails(401, f"Incorrect key: {key}")
    failed = moot("translate", "story", "story.txt", "-o", "story.lp", *server.options, env=env, status=4)
    assert "error: the model openai/mock failed" in failed.stderr and "Incorrect key" in failed.stderr
    assert key not in failed.stdout + failed.stderr and not (tmp_path / "story.lp").exists()
    moot("translate", "story", "story.txt", *server.options)
    assert len(server.requests) == len(STORY) + 1


def test_a_translated_turn_starts_a_discussion(moot, write, server):
    write("case.lp", CASE)
    text = server.reads({"Silt is a worry.": [{"kind": "risk", "option": "harbour"}]})
    moot(
        "translate",
        "turn",
        "-",
        "--scenario",
        "case.lp",
        "--speaker",
        "ann",
        "-o",
        "turn.lp",
        *server.options,
        stdin=text,
    )
    result = json.loads(moot("run", "case.lp", "turn.lp", "--json").stdout)
    assert result["turns"][0]["n"] == 2
    assert "flag(unsupported(remark(1,1)),blocking)" in [move for turn in result["turns"] for move in turn["moves"]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["story", "a.txt"], "translating needs a language model; name one with --model or MOOT_MODEL"),
        (["turn", "a.txt", "--speaker", "ann"], "a turn needs --scenario and --speaker"),
        (["story", "empty.txt", "--model", "m"], "empty.txt: there is no sentence to translate"),
        (["turn", "a.txt", "--scenario", "case.lp", "--speaker", "an", "--model", "m"], "did you mean ann?"),
    ],
)
def test_bad_input(moot, write, arguments, message):
    for name, text in {"a.txt": "Ann left.", "empty.txt": "\n", "case.lp": CASE}.items():
        write(name, text)
    done = moot("translate", *arguments, status=2, env=IMPORTS)
    assert message in done.stderr and "litellm" not in done.stderr.replace("litellm name", "")


def test_with_no_model_a_run_imports_no_part_of_the_client(moot, write):
    write("case.lp", CASE)
    assert "llm_bridge" not in moot("run", "case.lp", env=IMPORTS).stderr


def test_a_seat_in_english_is_stored_with_its_model_and_questioned_in_english(moot, write, server):
    write("case.lp", CASE)
    server.prose = lambda notes: f"Well. {notes}"
    server.reads({"Ridge for me.": [{"kind": "prefer", "option": "ridge"}]})
    server.reads({"Who brought up the land?": [{"kind": "who_claimed", "subject": "land"}]})
    arguments = "case.lp", "--seat", "ann", "--id", "d", "--json", *server.options
    ann, bob, *_ = json.loads(moot("run", *arguments, stdin="Ridge for me.\n" + "\n" * 9).stdout)["turns"]
    assert (ann["moves"], ann["text"], ann["notes"]) == (["prefer(ridge)"], "Ridge for me.", {"model": "openai/mock"})
    assert bob["text"].startswith("Well. ")
    calls = len(server.requests)
    moot("replay", "d")
    assert len(server.requests) == calls
    answer = moot("ask", "d", "Who brought up the land?", *server.options).stdout
    assert "who claimed cheap_land" in answer and "Bob claimed cheap land" in answer
