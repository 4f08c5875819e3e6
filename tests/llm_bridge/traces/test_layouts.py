"""Each layout as its own package writes it (`fixtures/make.py`), and as people type it."""

import json
import random
import re
import warnings
from pathlib import Path

import pytest

from moot.engine import BadInput, MootWarning
from moot.llm_bridge.traces.review import review_transcript
from moot.llm_bridge.traces.signals import turns_of
from moot.llm_bridge.traces.transcripts import parse_transcript, read_transcript, read_transcripts

MADE, TYPED = (Path(__file__).parent / "fixtures" / folder for folder in ("made", "typed"))
ANSWER = "I cannot find it. ESCALATE"
TEAMS = {
    **dict.fromkeys(["langchain_model_dump.json", "langchain_messages_to_dict.json", "langchain_dumpd.json"], "triage"),
    **dict.fromkeys(["autogen_result.json", "autogen_state.json"], "triage"),
    **dict.fromkeys(["autogen_console.txt", "autogen_console_streamed.txt"], "triage"),
    **dict.fromkeys(["otlp_openai_agents.jsonl", "otlp_langgraph.jsonl"], "triage"),
    "responses_items.json": "assistant",
}
ALONE = {
    **dict.fromkeys(["anthropic.json", "openai_chat.json"], "assistant"),
    **dict.fromkeys(["spans_pydantic_ai.txt", "autogen_agent_state.json"], "billing"),
}


def speakers(text, file="t"):
    return [message.speaker for message in parse_transcript(text, file).messages]


@pytest.mark.parametrize("file", TEAMS)
def test_one_story_has_the_same_turns_and_signals_from_every_framework(file):
    first, second = (turn.said for turn in turns_of(read_transcript(MADE / file).messages, frozenset(), "replies"))
    assert (first.speaker, [first.calls[0].name], first.handoffs) == (TEAMS[file], ["transfer_to_billing"], ["billing"])
    assert (second.speaker, [call.name for call in second.calls], second.text.strip("\0")) == (
        "billing",
        ["lookup"] * 3,
        ANSWER,
    )


@pytest.mark.parametrize("file", [*TEAMS, *ALONE])
def test_and_the_same_loop(file):
    result, agent = review_transcript(MADE / file), ALONE.get(file, "billing")
    assert (result.turns[0].speaker, result.turns[0].text) == ("user", "Refund order 17.")
    assert [(turn.speaker, turn.text) for turn in result.turns[-7:]] == [
        *[(agent, 'lookup({"order": 17})'), (agent, "No order 17.")] * 3,
        (agent, ANSWER),
    ]
    assert [finding.kind for finding in result.findings] == ["loop", "repeat", "repeat"]
    (evidence,) = result.findings[0].evidence
    assert (len(evidence.turns), evidence.text) == (3, 'lookup({"order": 17}) -> No order 17.')


@pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")
@pytest.mark.parametrize(
    ("file", "expected", "kinds"),
    [
        (TYPED / "dropped_speaker.txt", ["Ann Lee", "Jan de Vries", "billing agent", "Sam's iPad", "Ann Lee"], set()),
        (TYPED / "label_as_name.txt", ["user", "writer", "summary"], set()),
        (TYPED / "zoom.vtt", ["Ann Lee", "Bob Ray"] * 3, {"loop", "repeat", "after_end"}),
        (TYPED / "autogen_console.txt", ["user", "triage", "billing"], set()),
        (TYPED / "tool_blocks.json", ["user", *["assistant"] * 8], {"loop", "repeat"}),
        (TYPED / "langchain_dump.json", [*["researcher"] * 5, "writer"], set()),
        (TYPED / "responses_items.json", ["user", "assistant", "assistant", "billing"], set()),
        (MADE / "autogen_nested_state.json", ["user", "writer", "editor", "chief"], set()),
        (MADE / "voices.vtt", ["user", "Ann Lee", "Bob"], set()),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_speakers_and_findings(file, expected, kinds):
    result = review_transcript(file)
    assert [turn.speaker for turn in result.turns] == expected
    assert {finding.kind for finding in result.findings} == kinds


@pytest.mark.parametrize(
    "text",
    [
        (TYPED / "unknown_layout.log").read_text(),
        "role: user\ncontent: Hi\nrole: assistant\ncontent: Hello",
        "INFO:root:Starting\nCoder: Done.",
        "================ Human Message ================\n\nHi\n==== Ai Message ====\n\nVerdict: yes",
        "A line of an essay.\n" * 9 + "Thesis: so it is.",
        '[{"author": "Ann", "body": "Hi"}]',
        '{"resourceSpans": [{"scopeSpans": [{"spans": [{"name": "GET"}]}]}]}',
    ],
)
def test_an_unknown_layout_is_refused_with_those_that_are_known(text):
    with pytest.raises(BadInput, match=r"Moot reads .*LangChain.*OpenTelemetry.*WebVTT"):
        parse_transcript(text, "t")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ann: Hi\nJan de Vries: Hello\nSam's iPad: Yes\ncode reviewer: No", 4),
        ("Ann: Hi\nCode reviewer: No\nAnn: Why?\nCode reviewer: Because.", 4),
        ("Ann: Hi\nHere is why: none\nThe error is: this\nStatus: open\ntotal_tokens: 4\nBob: Oh", 2),
        ("Attendees: plan, the night shift\nplan: Go.\nThe night shift: No.", 2),
    ],
)
def test_plain_names(text, expected):
    with warnings.catch_warnings(action="error"):
        assert len(speakers(text)) == expected


@pytest.mark.parametrize("opening", ["> Bob", "2025-01-02 10:02:11 Bob", "Bob, 4:15 PM"])
def test_a_speakers_line_in_another_shape_is_not_lost_in_silence(opening):
    with pytest.warns(MootWarning, match="this is not read as a turn; if it is one, start the line with Bob:"):
        assert speakers(f"Participants: Ann, Bob\nAnn: Hi\n{opening}: Shipped.") == ["Ann"]


def test_a_name_that_could_be_read_either_way_gets_a_warning_unless_it_is_known():
    text = "Ann: Here it is.\nIt took a while.\nbilling agent: Thanks."
    with pytest.warns(MootWarning, match="billing agent is not taken for a speaker"):
        assert speakers(text) == ["Ann"]
    assert parse_transcript(text, "t", ["billing_agent"]).participants == ["Ann", "billing agent"]
    with pytest.warns(MootWarning, match="Verdict is taken for a speaker, and is not among the participants"):
        speakers("Participants: Ann\nAnn: Hi\nVerdict: yes")


def cues(*texts):
    return "WEBVTT\n\n" + "\n\n".join(f"00:0{n}.000 --> 00:0{n}.500\n{text}" for n, text in enumerate(texts))


def test_captions():
    assert read_transcript(MADE / "voices.vtt").messages[1].text == "Is that R&D's order?"
    assert speakers(cues("<v Ann>Note: this</v> <v Bob>No</v>", "<v ann>Yes")) == ["Ann", "Bob", "Ann"]
    assert speakers(cues("dial-in user 2: Hello?", "Lee, Ann: Yes.")) == ["dial-in user 2", "Lee, Ann"]
    srt = "1\n00:00:01,000 --> 00:00:02,000\nAnn: Hi\n\n2\n00:00:03,000 --> 00:00:04,000\nBob: Hello\n"
    assert speakers(srt) == ["Ann", "Bob"]
    with pytest.warns(MootWarning, match="this cue names no speaker, and goes on"):
        assert speakers(cues("Ann: I think", "that the plan is: wait", "and see")) == ["Ann"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (cues("Nobody is named."), "t:3: this cue names no speaker"),
        (cues("Ann: Hi", "Bob: No", "Ann: Oh").replace("01.000", "1 s"), "t:6: this cue cannot be read"),
        (cues("Ann: Hi").removeprefix("WEBVTT"), "the first line is not WEBVTT"),
        ("---------- ToolCallRequestEvent (a) ----------\n[FunctionCall(id='1', argu", "t:1: .* cut or wrapped"),
        ("---------- ToolCallRequestEvent (a) ----------\n[FunctionCall(name=exit())]", "is not a string"),
    ],
    ids=range(5),
)
def test_what_would_be_lost_is_refused(text, message):
    with pytest.raises(BadInput, match=message):
        parse_transcript(text, "t")


def item(kind, id, **fields):
    return {"type": kind, "call_id": id, **fields}


def test_responses_items_of_one_reply_are_one_message_and_only_a_handoff_names_the_speaker():
    items = [
        {"role": "assistant", "type": "message", "content": [{"type": "output_text", "text": "APPROVE"}]},
        {"type": "reasoning", "summary": []},
        item("function_call", "1", name="escalate_to_legal_team", arguments="{}"),
        item("function_call", "2", name="log", arguments="{}"),
        item("function_call_output", "1", output='{"assistant": "Legal team"}'),
        item("function_call_output", "2", output="ok"),
        {"type": "web_search_call", "id": "w", "action": {"query": "law"}},
        {"role": "user", "content": "And now?"},
        item("function_call", "3", name="whois", arguments="{}"),
        item("function_call_output", "3", output='{"assistant": "Sue"}'),
        {"role": "assistant", "content": "Sue."},
    ]
    held = parse_transcript(json.dumps(items), "t")
    assert [m.speaker for m in held.messages] == [*["assistant"] * 3, "Legal team", "user", *["assistant"] * 3]
    first = held.messages[0]
    assert (first.words, first.to, len(first.calls)) == ("APPROVE", "Legal team", 2)
    assert held.messages[3].calls[0].name == "web_search"


def test_a_result_goes_to_its_own_caller_and_a_transfer_of_money_invents_no_agent():
    def call(name, id, tool):
        return {"type": "ai", "name": name, "content": "", "tool_calls": [{"name": tool, "args": {}, "id": id}]}

    results = [{"type": "tool", "name": "t", "content": "ok", "tool_call_id": id} for id in "12"]
    held = parse_transcript(json.dumps([call("a", "1", "transfer_to_savings"), call("b", "2", "t"), *results]), "t")
    assert [m.speaker for m in held.messages] == ["a", "b", "a", "b"]
    assert held.participants == ["a", "b"]


def span(trace, start, given, said):
    def messages(pairs):
        return json.dumps([{"role": role, "parts": [{"type": "text", "content": text}]} for role, text in pairs])

    attributes = {"operation.name": "chat", "input.messages": messages(given), "output.messages": messages([said])}
    return {
        "context": {"trace_id": trace, "span_id": "1"},
        **dict.fromkeys(("start_time", "end_time"), f"2025-01-01T00:00:0{start}Z"),
        "attributes": {f"gen_ai.{key}": value for key, value in attributes.items()},
    }


def test_spans_of_other_runs_are_other_conversations_in_whatever_order_they_come(write):
    hi, hello = ("user", "Hi"), ("assistant", "Hello")
    spans = [
        span("c", 3, [("user", "Other")], hello),
        span("b", 2, [hi, hello, ("user", "Bye")], ("assistant", "Goodbye")),
        span("a", 1, [hi], hello),
    ]
    first, second = read_transcripts(write("t.json", json.dumps(spans)))
    assert [m.text for m in first.messages] == ["Hi", "Hello", "Bye", "Goodbye"]
    assert ([m.text for m in second.messages], second.file[-8:]) == (["Other", "Hello"], "t.json#2")
    lines = (MADE / "otlp_openai_agents.jsonl").read_text().splitlines()
    assert parse_transcript("\n".join(lines[::-1] + lines), "t") == parse_transcript("\n".join(lines), "t")


def test_a_user_may_say_the_same_again_in_a_later_trace_of_a_session():
    spans = [span(trace, n, [("user", "Yes")], ("assistant", f"Step {n}.")) for n, trace in enumerate("ab")]
    for each in spans:
        each["attributes"]["session.id"] = "s"
    assert [m.text for m in parse_transcript(json.dumps(spans), "t").messages] == ["Yes", "Step 0.", "Yes", "Step 1."]


def mutated(value, rng):
    """The value with a few of its parts, at any depth, dropped or of another type."""
    if rng.random() < 0.01:
        return rng.choice([None, 7, "", "x", [], [7], {}, {"type": 7}, True, 1e999])
    if isinstance(value, dict):
        return {key: mutated(inner, rng) for key, inner in value.items() if rng.random() > 0.005}
    if isinstance(value, str) and value.startswith('[{"role'):
        return json.dumps(mutated(json.loads(value), rng))
    return [mutated(inner, rng) for inner in value] if isinstance(value, list) else value


@pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")
@pytest.mark.parametrize("file", sorted(MADE.iterdir()), ids=lambda file: file.name)
def test_a_damaged_file_is_read_or_refused(file):
    rng, text, read = random.Random(1), file.read_text(), 0
    for _ in range(60):
        if text.startswith(("[", "{")):
            values = json.loads("[" + re.sub(r"(?m)^(?=\{)(?<=[^,\[]\n)", ",", text) + "]")
            damaged = "\n".join(json.dumps(mutated(value, rng)) for value in values)
        else:
            at = rng.randrange(len(text))
            damaged = text[:at] + rng.choice(["", "\n", "<", "-->", "'", ")"]) + text[at + rng.randrange(9) :]
        try:
            read += bool(turns_of(parse_transcript(damaged, "t").messages, frozenset(), "replies"))
        except BadInput as error:
            assert str(error).startswith("t")
    assert read
