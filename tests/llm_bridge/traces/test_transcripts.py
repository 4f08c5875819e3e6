import json
import random
import re

import pytest

from moot.engine import BadInput
from moot.llm_bridge.traces.records import MOST_MESSAGES, Message
from moot.llm_bridge.traces.review import review_transcript
from moot.llm_bridge.traces.transcripts import parse_transcript, read_transcript

SAID = [("user", "Plan it."), ("Ann", "Here is a plan.\nIt has two lines."), ("Bob", "Agreed: 5 € is enough.")]
NAMED = [{"role": "assistant", "name": name, "content": text} for name, text in SAID]
SOURCED = [{"type": "TextMessage", "source": name, "content": text} for name, text in SAID]
LAYOUTS = {
    "plain": "\n".join(f"{name}: {text}" for name, text in SAID),
    "markdown": "# Minutes\n\n" + "\n\n".join(f"**{name}:** {text}" for name, text in SAID),
    "console": "\n".join(f"\x1b[33m{name}\x1b[0m\xa0(to chat_manager):\n\n{text}\n" for name, text in SAID),
    "timed": "\n".join(f"[10:0{n}] {name}: {text}" for n, (name, text) in enumerate(SAID)),
    "list": json.dumps([{"role": "system", "content": "Be brief."}, *NAMED], indent=2),
    "lines": "\n\n".join(map(json.dumps, NAMED)) + "\n",
    "request": json.dumps({"model": "any", "messages": NAMED}),
    "autogen": json.dumps({"messages": SOURCED, "stop_reason": None}),
    "captain": json.dumps({"history": NAMED, "system_prompt": {"Ann": "Plan."}}),
    "magentic": json.dumps({"history": [{"role": name, "content": text} for name, text in SAID]}),
}


def said(text):
    return [(message.speaker, message.text) for message in parse_transcript(text, "t").messages]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_reads_alike_however_it_was_saved(layout, write):
    for saved in (LAYOUTS[layout], "\ufeff" + LAYOUTS[layout].replace("\n", "\r\n")):
        assert [message[:2] for message in read_transcript(write("t.txt", saved)).messages] == SAID


def test_not_every_colon_starts_a_turn():
    body = "See\nhttps://example.org\nNote: this\nStep 2: that\nHere is why: none\n  Bob: quoted\n```\nelse:\n```"
    assert said(f"Ann: {body}\nDr. Lee:ok\nAgent 2: Yes") == [("Ann", body), ("Dr. Lee", "ok"), ("Agent 2", "Yes")]


def test_a_plain_transcript_may_have_a_title_a_roster_handoffs_and_any_letter_case():
    held = parse_transcript("Weekly sync\nParticipants: ann, Bob and Cy\n\nAnn (to bob): Hi\nBob: Hello\nANN: Bye", "t")
    assert (held.topic, held.participants) == ("Weekly sync", ["Ann", "Bob", "Cy"])
    assert [(m.speaker, m.to) for m in held.messages] == [("Ann", "Bob"), ("Bob", ""), ("Ann", "")]


def test_a_tools_result_is_an_aside_of_its_caller_and_a_call_loses_its_id():
    call = {"id": "call_1", "type": "function", "function": {"name": "search", "arguments": '{"q": "x"}'}}
    parts = [{"type": "text", "text": "Look."}, {"type": "image_url", "image_url": {"url": "data:..."}}]
    entries = [
        {"role": "user", "content": parts},
        {"role": "assistant", "name": "finder", "content": None, "tool_calls": [call]},
        {"role": "tool", "name": "search", "tool_call_id": "call_1", "content": "nothing"},
    ]
    assert [message[:3] for message in parse_transcript(json.dumps(entries), "t").messages] == [
        ("user", "Look.\n[image]", "said"),
        ("finder", 'search({"q": "x"})', "tool_call"),
        ("finder", "nothing", "aside"),
    ]


def test_magentic_roles_give_thoughts_handoffs_the_stop_and_the_roster():
    roles = {
        "human": "Find it.",
        "Orchestrator (thought)": "We have assembled the following team:\n\nCoder: Codes.\nWebSurfer: Surfs.\n\nA: 0",
        "Orchestrator (-> WebSurfer)": "Search.",
        "Orchestrator (termination condition)": "Max rounds.",
    }
    held = parse_transcript(json.dumps({"history": [{"role": r, "content": c} for r, c in roles.items()]}), "t")
    assert held.team == ["Orchestrator", "Coder", "WebSurfer"]
    assert [m[2:5] for m in held.messages[1:]] == [
        ("aside", "", False),
        ("said", "WebSurfer", False),
        ("aside", "", True),
    ]


@pytest.mark.parametrize(
    ("text", "stops"),
    [
        ("TERMINATE", True),
        ("It is 4.\n\n**TERMINATE**.\n", True),
        ('When done, reply only with "TERMINATE"', False),
        ("When done, say TERMINATE.", False),
        ("TERMINATE is the word.", False),
        ("EXTERMINATE", False),
    ],
)
def test_the_stop_word_counts_only_when_it_is_used(text, stops):
    assert Message("a", text).calls_stop("TERMINATE") is stops


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "t: nobody speaks"),
        ("[]", "t: nobody speaks"),
        ("Just some prose.", "t: nobody speaks"),
        ('[{"role": "user",\n "content": "a"', "t:2: not valid JSON at column"),
        ('[{\u201crole\u201d: "user"}]', "JSON takes the straight quote"),
        ("[{'role': 'user'}]", "JSON takes the straight quote"),
        ('{"role": "a", "content": ""}\n\n{"role": "b"}', "t:3: message 2 has no content"),
        ('[{"role": "user", "content": "a"},]', "is there a comma too many?"),
        ('[{"role": "user"} // who', "JSON has no comments"),
        ('["hello"]', "message 1 is not an object"),
        ('{"log": []}', "message 1 has no source, name or role"),
        ('[{"role": 3, "content": ""}]', "message 1 has a role that is not a string"),
        (2 * LAYOUTS["request"], "t: the file holds several conversations"),
        (LAYOUTS["request"] + '\n{"role": "user", "content": "a"}', "t:2: this is no conversation"),
        ("Ann: Run this:\n```\nx = 1\nBob: No.", "t:2: this code fence is never closed"),
        ("Ann: Hi".encode("utf-16"), "UTF-16"),
        ("Ann: Hi".encode("utf-16-le"), "UTF-16"),
        pytest.param("[" * 5_000_000, "nests too deep", id="deep"),
        pytest.param('[{"n": ' + "9" * 5000 + "}]", "too many digits", id="digits"),
        pytest.param(json.dumps([{"name": "n" * 201, "content": ""}]), "limit of 200 characters", id="name"),
        pytest.param("A: x\n" * (MOST_MESSAGES + 1), "more messages than the limit", id="plain-limit"),
        pytest.param("{}\n" * (MOST_MESSAGES + 1), "more messages than the limit", id="lines-limit"),
        pytest.param("".join(f"A{n}: x\n" for n in range(201)), "more participants than the limit", id="crowd"),
    ],
)
def test_bad_input_names_its_cause(content, message, write):
    with pytest.raises(BadInput, match=re.escape(message)):
        read_transcript(write("t", content))


PIECES = [
    *'[]{}":,\\\n ()*',
    "```",
    "null",
    "\\u0000",
    "\\ud800",
    "\x02",
    "%*",
    "). x(",
    "é",
    "Ann: ",
    "(to ",
    "9" * 12,
]
ODD = [None, True, 1.5, "", " ", "critic", "not", "User", 'a"\\\n\0\ud800', "A (-> B)", "tool", "StopMessage", "Event"]
KEYS = "role name source content type target tool_calls function arguments text call_id data messages result".split()  # noqa: SIM905


def damaged(rng):
    text = rng.choice(list(LAYOUTS.values()))
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice([*PIECES, ""]) + text[at + rng.choice([0, 0, 1, 8]) :]
    return text


def misshapen(rng):
    def value(depth):
        if not depth or rng.random() < 0.6:
            return rng.choice(ODD)
        return [value(depth - 1) for _ in range(2)] if rng.random() < 0.5 else fields(depth - 1)

    def fields(depth):
        return {key: value(depth) for key in rng.sample(KEYS, rng.randint(0, 3))}

    extras = {key: value(2) for key in ("question", "stop_reason", "system_prompt", "agent_states")}
    return json.dumps({"messages": [rng.choice(NAMED + SOURCED) | fields(2) for _ in range(3)]} | extras)


@pytest.mark.parametrize("fuzz", [damaged, misshapen])
def test_any_file_is_reviewed_or_refused_by_the_reader(fuzz):
    rng, read = random.Random(8), []
    for _ in range(3000):
        try:
            read.append(parse_transcript(fuzz(rng), "t"))
        except BadInput as error:
            assert str(error).startswith("t:")
    assert 300 < len(read) < 2700
    for held in read[:25]:
        assert [turn.text for turn in review_transcript(held).turns] == [message.text for message in held.messages]
