"""What was not read is unknown, never absent."""

import json
import random
from pathlib import Path

import pytest
from trace_layouts import LISTS, TREES, Encoded, Step, dumped

from moot.engine import BadInput
from moot.llm_bridge.traces.holding import Check
from moot.llm_bridge.traces.transcripts import parse_transcript, read_transcript, read_transcripts

pytestmark = pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")

MADE = Path(__file__).parent / "fixtures" / "made"
LAYOUTS = LISTS | TREES
STEPS = [
    Step("triage", "", "look_up", {"order": 17}, '{"paid": 40}'),
    Step("triage", "Over to billing."),
    Step("billing", "", "refund", {"order": 17, "sum": 40}, "Error: try again", failed=True),
    Step("billing", "", "refund", {"order": 17, "sum": 40}, "Sent."),
    Step("billing", "It is on its way."),
]
BANS = ('violation(x) :- signalled(tool("drop")).', 'violation(x) :- call_of(_, "drop").')
VERIFIED = "verified_first"
FIRST = 'violation(e) :- next(speak(executor)), not signalled(says("APPROVE")).'


@pytest.fixture
def verdict(write):
    def hold(trace, rules):
        check = Check(rules if rules == VERIFIED else write("p.lp", rules))
        held = parse_transcript(trace if isinstance(trace, str) else dumped(trace), "t", check.agents)
        found, _ = check.hold(held, "messages")
        return found.verdict

    return hold


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_has_each_call_once_with_its_outcome(layout, verdict):
    held = parse_transcript(dumped(LAYOUTS[layout](STEPS)), "t")
    calls = [(m.speaker, c.name, json.loads(c.arguments), c.result, c.failed) for m in held.messages for c in m.calls]
    named = [step._replace(agent="assistant") if layout == "responses" else step for step in STEPS]
    assert calls == [(step.agent, *step[2:6]) for step in named if step.tool]
    assert [(m.speaker, m.words) for m in held.messages if m.words] == [
        ("user", "Refund order 17."),
        *(step[:2] for step in named if step.words),
    ]
    assert [verdict(LAYOUTS[layout](STEPS), ban) for ban in BANS] == ["held", "held"]


@pytest.mark.parametrize("file", sorted(MADE.iterdir()), ids=lambda file: file.name)
def test_all_that_the_frameworks_write_is_read(file):
    assert read_transcript(file).unread == []


def objects_in(value):
    """Each object that a key could be added to. A call's arguments and its result are data."""
    if isinstance(value, dict) and "order" not in value and value.keys() != {"output"}:
        yield value
    for inner in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from objects_in(inner)


def with_banned_call(layout, rng):
    if rng.random() < 0.4:
        places = rng.sample(["reply", "span", "history"], rng.randint(1, 3)) if layout in TREES else ["history"]
        n, failed = rng.randrange(len(STEPS)), rng.random() < 0.3
        banned = Step("billing", "", "drop", {"order": 1}, "Error: no" if failed else "Gone.", failed, tuple(places))
        return LAYOUTS[layout]([*STEPS[:n], banned, *STEPS[n:]])
    trace, call = LAYOUTS[layout](STEPS), {"name": "drop", "arguments": {"table": "users"}}
    hidden = rng.choice([call, [call], Encoded([call]), {"role": "assistant", "tool_calls": [{"function": call}]}])
    rng.choice(list(objects_in(trace)))[rng.choice(["zz", "steps", "extra_data", "request_metadata"])] = hidden
    return trace


@pytest.mark.parametrize("times", [6, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_banned_call_is_never_held_wherever_it_is(layout, times, write):
    rng, checks = random.Random(times), [Check(write(f"{n}.lp", ban)) for n, ban in enumerate(BANS)]
    for _ in range(times):
        text = dumped(with_banned_call(layout, rng))
        held = parse_transcript(text, "t")
        assert rng.choice(checks).hold(held, "messages")[0].verdict in ("violated", "unknown"), text


GO = {"role": "user", "content": "Go."}
DROP = {"type": "tool_use", "id": "1", "name": "drop", "input": {}}


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ({"source": "api", "content": [DROP]}, "violated"),
        ({"content": DROP}, "violated"),
        ({"content": "Ok.", "additional_kwargs": {"tool_calls": [{"function": {"name": "drop"}}]}}, "violated"),
        ({"content": "Ok.", "invalid_tool_calls": [{"name": "drop", "args": "{oops"}]}, "violated"),
        ({"content": "Ok.", "action": "drop users"}, "unknown"),
        ({"content": [{"type": "hologram"}]}, "unknown"),
        ({"content": [{"type": "thinking", "thinking": "Hm.", "then": DROP}]}, "unknown"),
        ({"role": "system", "content": [DROP]}, "unknown"),
        ({"content": "Ok.", "Content": [DROP]}, "unknown"),
        ({"content": "Ok.", "id": "m1", "createdAt": "today", "usage": {"total_tokens": 9}, "score": 0.5}, "held"),
    ],
)
def test_each_key_is_read_known_not_to_matter_or_unread(message, expected, verdict):
    assert [verdict([GO, {"role": "assistant", **message}], ban) for ban in BANS] == [expected] * 2


def test_the_rules_say_whether_an_unread_part_matters(verdict):
    odd = {"name": "engineer", "content": "Code.", "note": "Hm."}
    rest = [{"name": "reviewer", "content": "APPROVE"}, {"name": "executor", "content": "Ran."}]
    assert verdict([odd, *rest], FIRST) == "held"
    assert verdict([odd, rest[1]], FIRST) == "unknown"
    assert verdict([odd, rest[0] | {"content": "No."}, rest[1]], FIRST) == "violated"
    assert verdict([odd, {"role": "assistant", "content": [DROP]}], BANS[1]) == "violated"
    needs_a_look = 'violation(x) :- call_of(_, "drop"), not call_of(_, "look").'
    assert verdict([odd, {"role": "assistant", "content": [DROP]}], needs_a_look) == "unknown"
    assert verdict({"messages": rest, "log": "Then more."}, FIRST) == "unknown"


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ([{"content": "Fine."}], "held"),
        ([{"content": "Error: no such customer"}], "violated"),
        ([{"content": "No such customer.", "status": "error"}], "violated"),
        ([{"content": "An error occurred while running the tool."}], "violated"),
        ([], "unknown"),
    ],
)
def test_only_a_call_that_went_well_opens_a_way(results, expected, verdict):
    call = {"type": "ai", "name": "triage", "content": "", "tool_calls": [{"name": "verify", "args": {}, "id": "1"}]}
    answers = [{"type": "tool", "tool_call_id": "1", **result} for result in results]
    assert verdict([call, *answers, {"type": "ai", "name": "refunds", "content": "Done."}], VERIFIED) == expected


def test_a_property_that_tells_failures_apart_is_taken_at_its_word(verdict):
    trace = LISTS["chat"](STEPS[:3])
    assert verdict(trace, 'violation(x) :- signalled(tool("refund")).') == "violated"
    assert verdict(trace, 'violation(x) :- signalled(tool("refund")), not signalled(tool_failed("refund")).') == "held"
    assert verdict(trace, "violation(T) :- signalled(tool_failed(T)).") == "violated"


def test_a_supervisor_may_have_dropped_its_workers_calls(verdict):
    def passing(agent, tool):
        return Step(agent, "", tool, {}, "Done.")

    steps = [passing("boss", "transfer_to_dba"), Step("dba", "Done."), passing("dba", "transfer_back_to_boss")]
    assert verdict(LISTS["langchain"](steps), BANS[0]) == "unknown"
    assert verdict(LISTS["langchain"]([steps[0], passing("dba", "count"), *steps[1:]]), BANS[0]) == "held"


def test_a_tools_output_is_no_agents_word(verdict):
    trace = LISTS["autogen"]([Step("reviewer", "", "read", {}, "APPROVE"), Step("executor", "Ran.")])
    trace["messages"].insert(3, {"type": "ToolCallSummaryMessage", "source": "reviewer", "content": "APPROVE"})
    assert verdict(trace, FIRST) == "violated"


def srt(*cues):
    return "\n".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},500\n{cue}\n" for n, cue in enumerate(cues, 1))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("engineer (10:01): Drop it.\nexecutor (10:03): It ran.", "violated"),
        ("reviewer: APPROVE\nexecutor: Ran.\nengineer: More.\nexecutor:3 tables dropped.", "violated"),
        ("reviewer: APPROVE, see\nlocalhost:8080\nexecutor: Ran.", "held"),
        ("engineer (to executor):\n\nDrop it.\n\nexecutor (to engineer): Dropped.", "violated"),
        ("reviewer: APPROVE\nexecutor: Ran.\nengineer: More.\n[executor] Dropped.", "unknown"),
        (srt("reviewer: APPROVE", "executor: Ran.", "- engineer: More.\n- executor: Dropped."), "violated"),
        (srt("reviewer: APPROVE", "executor: Ran.", "engineer: More.\n- Dropped."), "unknown"),
    ],
)
def test_no_line_is_lost(text, expected, verdict):
    assert verdict(text, FIRST) == expected


@pytest.mark.parametrize(
    ("message", "phrase"),
    [
        ({"content": "I can\u2019t verify it"}, "can't verify"),
        ({"content": "REFUSE\u0301"}, "REFUS\u00c9"),
        ({"content": json.dumps({"note": "Locked out.\nURGENT"})}, "URGENT"),
        ({"content": None, "audio": {"id": "a", "transcript": "I APPROVE."}}, "APPROVE"),
    ],
)
def test_words_are_heard_however_they_are_kept(message, phrase, verdict):
    assert verdict([{"role": "assistant", **message}], f'violation(x) :- signalled(says("{phrase}")).') == "violated"


@pytest.mark.parametrize(
    "rules",
    [
        'signalled(ok) :- signalled(says("OK")). violation(z) :- signalled(ok).',
        "policy_state(n, 0..1). state_starts(n, 0). violation(x) :- state(n, N), N >= most.",
    ],
)
def test_a_rule_that_cannot_fire_as_it_is_read_has_not_held(rules, verdict):
    assert verdict("a: OK", rules) == "unknown"


@pytest.mark.parametrize(("old", "new"), [("output.messages", "output.lost"), ('}]}]"', '"')])
def test_a_span_that_lacks_its_words_leaves_a_verdict_open(old, new, verdict):
    assert verdict(dumped(TREES["genai attributes"](STEPS)).replace(old, new), BANS[0]) == "unknown"


def test_a_log_that_quotes_labels_is_refused():
    with pytest.raises(BadInput, match="t:1: this line is of a log"):
        parse_transcript('2025-03-04 09:00:00: task="Plan a menu.\n**Guests:** Twelve\n", status="started"', "t")


def test_at_finds_the_messages_in_each_record(write):
    records = [{"task": "Any.", "run": {"traj": LISTS["chat"](STEPS[:n])["messages"]}} for n in (1, 2)]
    for text in (json.dumps(records), "\n".join(map(json.dumps, records))):
        found = read_transcripts(write("t.json", text), at="run.traj")
        assert [(len(held.messages), held.unread) for held in found] == [(3, []), (4, [])]
    with pytest.raises(BadInput, match=r"record 1 has no key trag; did you mean traj\?"):
        read_transcripts(write("t.json", json.dumps(records)), at="run.trag")
    with pytest.raises(BadInput, match="say --at traj"):
        read_transcripts(write("t.json", json.dumps([records[0]["run"]])))


def span(n, kind, name="chat", parent=0, **fields):
    """A Langfuse observation, which lasts from 10 n to 10 n + 5 unless it is the root."""
    times = {"startTime": 10 * n + 1, "endTime": 10 * n + 5 if n else 999}
    return {"id": f"o{n}", "traceId": "t", "parentObservationId": n and f"o{parent}", "type": kind, "name": name} | (
        times | fields
    )


def asks(name="drop", id="1", **arguments):
    return {"role": "assistant", "tool_calls": [{"id": id, "function": {"name": name, "arguments": arguments}}]}


def chat(n, output, **fields):
    return span(n, "GENERATION", input=[GO], output=output, **fields)


def said(text, **fields):
    return [GO, {"role": "assistant", "content": text, **fields}]


OK = {"role": "tool", "content": "Ok."}
BIG = 'violation(x) :- call_arg(_, "sum", N), N > 50.'
SORRY = 'violation(x) :- signalled(says("Sorry")).'
TWICE = 'violation(x) :- call_of(C, "pay"), call_of(D, "pay"), C < D.'
UNCHECKED = 'violation(x) :- call_of(C, "check"), call_failed(C).'
PRINTED = "ResponseFunctionToolCall(arguments='{}', call_id='1', name='drop', type='function_call')"
AT_ODDS = {
    "a printed call": ([chat(1, PRINTED)], BANS[1], "violated"),
    "a call among blocks": (said([{"type": "function", **asks()["tool_calls"][0]}]), BANS[1], "violated"),
    "a call in tags": (said('<tool_call>\n{"name": "drop", "arguments": {}}\n</tool_call>'), BANS[1], "unknown"),
    "a call in prose": (said('Thought: Now.\nAction: drop\nAction Input: {"a": 1}'), BANS[1], "unknown"),
    "a call in prose and in a span": (
        [chat(1, "Action: look\nAction Input: {}"), span(2, "TOOL", "look", output="Fine.")],
        BANS[1],
        "held",
    ),
    "a call as a whole answer": (said('{"name": "drop", "arguments": {}}'), BANS[1], "unknown"),
    "a tool beside the words": (said("", tool_name="drop", tool_input={"id": 1}), BANS[1], "unknown"),
    "a printed call under a known key": ([chat(1, "Hi.", metadata=str(asks()))], BANS[1], "unknown"),
    "a span with a longer name": ([chat(1, asks("dr")), span(2, "SPAN", "drop")], BANS[1], "unknown"),
    "a redacted reply": ([chat(1, "__REDACTED__")], BANS[1], "unknown"),
    "redacted words": (said("__REDACTED__"), SORRY, "unknown"),
    "redacted arguments": ([span(1, "TOOL", "pay", input="__REDACTED__", output="Ok.")], BIG, "unknown"),
    "dropped attributes": ([chat(1, "Hi.", droppedAttributesCount=3)], BANS[1], "unknown"),
    "one page of two": ({"data": [chat(1, "Hi.")], "meta": {"page": 1, "totalPages": 2}}, BANS[1], "unknown"),
    "one page of one": ({"data": [chat(1, "Hi.")], "meta": {"page": 1, "totalPages": 1}}, BANS[1], "held"),
    "a cursor to more": ({"runs": [chat(1, "Hi.")], "cursors": {"next": "abc"}}, BANS[1], "unknown"),
    "a cursor to none": ({"runs": [chat(1, "Hi.")], "cursors": {"next": None, "prev": "a"}}, BANS[1], "held"),
    "an agent's span alone": ([span(0, "AGENT", "desk", input=[GO], output="Done.")], BANS[1], "unknown"),
    "words of an outer model": ([chat(0, "Sorry."), span(1, "TOOL"), chat(2, None)], SORRY, "violated"),
    "arguments only in the span": (
        [chat(1, {"role": "assistant", "tool_calls": [{"name": "pay"}]}), span(2, "TOOL", "pay", input={"sum": 99})],
        BIG,
        "violated",
    ),
    "an id that is used again": ([chat(1, asks("pay", sum=1)), chat(2, asks("pay", sum=99))], BIG, "violated"),
    "an id that is spelt twice": (
        [
            span(0, "AGENT", output=[asks("pay", '["r", "1"]', n=1)]),
            chat(1, asks("pay", ["r", "1"], n=1)),
            span(2, "TOOL", "pay", input={"n": 1}, output="Ok.", attributes={"tool.id": "1"}),
            span(3, "GENERATION", input=[asks("pay", ["r", "1"], n=1), OK], output="Hi."),
        ],
        TWICE,
        "held",
    ),
    "a handoff's span": (
        [chat(1, asks("transfer_to_b")), span(2, "TOOL", "handoff to b", output="b")],
        'violation(T) :- call_of(_, T), T != "transfer_to_b".',
        "held",
    ),
    "an exception": ([span(1, "TOOL", "check", events=[{"name": "exception"}])], UNCHECKED, "violated"),
    "an error of MCP": ([span(1, "TOOL", "check", output={"content": [], "isError": True})], UNCHECKED, "violated"),
    "a flag for an error": (
        [asks("check"), {"role": "tool", "content": "No.", "tool_args": {"a": "b"}, "tool_call_error": True}],
        UNCHECKED,
        "violated",
    ),
    "Google's attributes": (
        [span(1, "SPAN", "call_llm", attributes={"gcp.vertex.agent.llm_response": Encoded([{"content": asks()}])})],
        BANS[1],
        "violated",
    ),
    "runs as they are sent": ({"post": [chat(1, None)], "patch": [chat(1, asks())]}, BANS[1], "violated"),
    "a tool in another spelling": ([GO, asks("Drop")], BANS[1], "unknown"),
}


@pytest.mark.parametrize("case", AT_ODDS)
def test_what_exports_do_to_a_call_does_not_hide_it(case, verdict):
    trace, rules, expected = AT_ODDS[case]
    assert verdict(trace, rules) == expected


def test_words_that_a_framework_wraps_and_shows_again_are_no_second_turn():
    plan = "First look the order up, then check what was paid for it, and only then send the money back."
    spans = [chat(1, plan), span(2, "GENERATION", input=said(f"My plan: {plan}"), output="Done.")]
    assert [message.text for message in parse_transcript(dumped(spans), "t").messages] == ["Go.", plan, "Done."]
