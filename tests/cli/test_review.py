import json

import pytest
from model_server import ModelServer

CHAT = "user: Refund me.\n" + "triage: This one is for billing.\nBilling: No, triage should take it.\n" * 3


def test_findings_as_text_and_as_json_with_nothing_stored(moot, write, tmp_path):
    write("chat.txt", CHAT)
    text = moot("review", "chat.txt").stdout
    assert "7 turns: triage 3, Billing 3, user 1." in text
    assert "4  loop  The talk goes round in a loop from turn 4 to turn 7." in text
    assert "turns 2, 4, 6, triage: This one is for billing." in text
    document = json.loads(moot("review", "-", "--json", "--why", stdin=CHAT).stdout)
    assert [turn["speaker"] for turn in document["turns"]] == ["user", *["triage", "Billing"] * 3]
    assert [(f["kind"], f["turn"]) for f in document["findings"]] == [
        ("loop", 4),
        *(("repeat", n) for n in range(4, 8)),
    ]
    assert document["findings"][0]["why"]["rule"]["file"] == "asp/library/critic/loops.lp"
    assert not (tmp_path / ".moot").exists()


def test_a_stored_review_is_shown_explained_replayed_and_reported(moot, write, tmp_path):
    write("chat.txt", CHAT + "critic: <script>alert(1)</script> \x1b[31m")
    assert "Stored as chat." in moot("review", "chat.txt", "--id", "chat").stderr
    shown = moot("show", "chat").stdout
    assert "Note: The talk goes round in a loop" in shown and "\x1b" not in shown
    assert "turn_overlap(4,2,100)" in moot("why", "finding(loop(_,_),_)", "chat", "--verify").stdout
    moot("replay", "chat")
    moot("report", "chat", "-o", "chat.html")
    page = (tmp_path / "chat.html").read_text()
    assert "goes round in a loop" in page and "<script>alert" not in page


def test_a_policy_shows_where_it_differs(moot):
    text = moot("review", "-", "--policy", "team", "--why", stdin=CHAT).stdout
    assert "6  It would escalate, not call triage. The team cannot settle this" in text
    assert "end  It would refuse to conclude, and escalate." in text
    assert "next(escalate)  asp/routing/policies/team.lp" in text


@pytest.mark.slow
def test_with_a_model_a_failure_is_exit_4_and_what_was_translated_is_kept(moot, tmp_path):
    chat = "ann: The port is 80.\nbob: Fine by me."
    with ModelServer() as server:
        server.says({"1": [{"kind": "fact", "thing": "port", "value": "80"}]})
        server.fails(401)
        assert "the model openai/mock failed" in moot("review", "-", *server.options, stdin=chat, status=4).stderr
        done = moot("review", "-", *server.options, "--id", "x", stdin=chat)
    assert "1 call and 1 from the cache" in done.stderr
    assert {path.stat().st_mode & 0o077 for path in (tmp_path / ".moot").iterdir()} == {0}
    assert "Nothing supports the claim \u201cport is 80\u201d. (blocking)" in done.stdout
    assert "It would refuse to stop, and call ann." in done.stdout
    assert "holds" in moot("why", "finding(unsupported(remark(1,1)),blocking)", "x").stdout


def test_bad_input_is_exit_2(moot, write):
    write("chat.json", "[{")
    assert "chat.json:1: not valid JSON" in moot("review", "chat.json", status=2).stderr
    assert "cannot be read" in moot("review", "missing.json", status=2).stderr


RULES = 'violation(executor) :- next(speak(executor)), not signalled(says("APPROVE")).'
GOOD, BAD = "reviewer: APPROVE\nexecutor: Ran.", "reviewer: DISAPPROVE\nexecutor: Ran."


def test_a_breach_is_exit_1_and_is_stored_with_its_turn(moot, write):
    write("first.lp", RULES)
    assert "held      first" in moot("review", "-", "--property", "first.lp", stdin=GOOD).stdout
    text = moot("review", "-", "--property", "first.lp", "--why", "--id", "x", stdin=BAD, status=1).stdout
    assert (
        "2  violation" in text and "turn 1, reviewer: DISAPPROVE" in text and "violation(executor)  first.lp:1" in text
    )
    assert json.loads(moot("show", "x", "--json").stdout)["turns"][1]["notes"]["violation"].startswith("first: ")
    document = json.loads(moot("review", "-", "--property", "first.lp", "--json", stdin=BAD, status=1).stdout)
    assert [(f["kind"], f["turn"]) for f in document["findings"]] == [("violation", 2)]


def test_a_folder_is_summed_up_and_nothing_doubtful_passes(moot, write, tmp_path):
    def review(status):
        return moot("review", "runs", "--property", "first.lp", status=status)

    write("first.lp", RULES)
    (tmp_path / "runs" / "old").mkdir(parents=True)
    assert "there is no trace in runs" in review(2).stderr
    write("runs/a.txt", "reviewer: No.")
    assert "it names executor, whom no trace has" in review(3).stdout
    write("runs/old/b.txt", GOOD)
    write("runs/README.md", "The runs of last night.")
    assert "first: held in 2." in review(0).stdout
    chats = [[{"name": name, "content": "APPROVE"} for name in names] for names in (["reviewer"], ["executor"])]
    write("runs/c.jsonl", "\n".join(json.dumps({"messages": chat}) for chat in chats))
    text = review(1).stdout
    assert "runs/c.jsonl#2: 1 turn; violation 1" in text and "first: violated in 1, held in 3." in text
    write("runs/d.bin", b"\xff\xfe")
    done = review(2)
    assert "runs/d.bin:1: not UTF-8" in done.stderr and "held in 3, not checked in 1." in done.stdout
    document = json.loads(moot("review", "runs", "--property", "first.lp", "--json", status=2).stdout)
    assert document["summary"]["properties"] == {"first": {"held": 3, "violated": 1}}
    assert ["error" in trace for trace in document["traces"]].count(True) == document["summary"]["failed"] == 1


def test_many_reviews_are_stored_under_their_files_names(moot, write):
    write("a.txt", GOOD)
    write("b.txt", BAD)
    assert "--id names one review" in moot("review", "a.txt", "b.txt", "--id", "x", status=2).stderr
    assert "stored as b" in moot("review", "a.txt", "b.txt", "--store", "s.db").stdout


def test_a_trace_goes_to_a_model_only_if_the_command_names_one(moot, monkeypatch, tmp_path):
    with ModelServer() as server:
        monkeypatch.setenv("MOOT_MODEL", server.options[1])
        assert "loop" in moot("review", "-", *server.options[2:], stdin=CHAT).stdout
        assert server.requests == []
    assert not (tmp_path / ".moot").exists()
