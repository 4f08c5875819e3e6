import json
import random
from itertools import groupby

import pytest
from model_server import ModelServer

from moot.engine import BadInput, parse
from moot.engine.logic.terms import term
from moot.llm_bridge.traces.records import Message, Transcript
from moot.llm_bridge.traces.review import review_transcript
from moot.llm_bridge.traces.transcripts import parse_transcript


def reviewed(text, **options):
    return review_transcript(parse_transcript(text, "chat"), **options)


def found(result):
    return {str(term(finding.atom).arguments[0]): finding.turn for finding in result.findings}


def test_a_healthy_discussion_has_no_findings():
    steps = "".join(f"ann: Now checking page {n} of the report.\nbob: Yes.\n" for n in range(6))
    assert found(reviewed(f"user: Check the report, then say TERMINATE\n{steps}ann: All is well. TERMINATE")) == {}


def test_different_requests_that_are_carried_out_are_no_loop_however_alike():
    wish = "look on the museum site for the opening hours of wing {} and tell me what you can find there about it"
    done = "I went to the museum site as you asked me and found that wing {} is open on every day of the week"
    text = "".join(f"ann (to bob): {wish.format(n)}\nbob: {done.format(n)}\n" for n in range(6))
    assert "loop" not in {finding.kind for finding in reviewed(text).findings}


def calls(*steps):
    """A chat in which one agent makes each call, given as its arguments and its result, or else says the words."""
    entries = []
    for n, step in enumerate(steps):
        if isinstance(step, str):
            entries.append({"role": "assistant", "content": step})
        else:
            call = {"id": f"c{n}", "function": {"name": "fetch", "arguments": step[0]}}
            entries.append({"role": "assistant", "content": f"Try {n}.", "tool_calls": [call]})
            entries.append({"role": "tool", "tool_call_id": f"c{n}", "content": step[1]})
    return reviewed(json.dumps(entries))


A, B = ('{"page": 1, "of": 2}', "Error"), ('{"page": 2, "of": 2}', "Error")


@pytest.mark.parametrize(
    ("steps", "loops"),
    [
        ([A, A, A], ["loop(3,5)"]),
        ([A, ('{"of":2,"page":1}', "Error"), A], ["loop(3,5)"]),
        ([A, B, A, B], ["loop(5,7)"]),
        ([A, "It failed.", A, "Once more.", A], ["loop(4,7)"]),
        ([A, A], []),
        ([A, B, ('{"page": 3}', "Error")], []),
        ([(A[0], f"{n}% done") for n in range(5)], []),
        ([A, B, ("edit", "ok"), A, B, ("edit again", "ok"), A, B], []),
    ],
    ids="same respelt cycle remarks retry paging polling edits".split(),  # noqa: SIM905
)
def test_calls_loop_only_with_the_same_arguments_and_results(steps, loops):
    assert [name for name in found(calls(*steps)) if name.startswith("loop")] == loops


def test_a_loops_evidence_is_each_call_with_its_result_and_its_turns():
    loop = next(finding for finding in calls(A, B, A, B, A).findings if finding.kind == "loop")
    assert [(item.turns, item.text) for item in loop.evidence] == [
        ((1, 5, 9), 'Try 0. fetch({"of": 2, "page": 1}) -> Error'),
        ((3, 7), 'Try 1. fetch({"of": 2, "page": 2}) -> Error'),
    ]


@pytest.mark.parametrize(("new_words", "is_loop"), [(3, True), (30, False)])
def test_the_same_handoffs_loop_unless_they_hand_over_new_work(new_words, is_loop):
    entries = []
    for n, (name, heir) in enumerate([("writer", "editor"), ("editor", "writer")] * 3):
        call = {"id": f"c{n}", "name": f"transfer_to_{heir}", "args": {}}
        words = " ".join(f"word{n}x{k}" for k in range(new_words))
        entries.append({"type": "ai", "name": name, "content": words, "tool_calls": [call]})
        entries.append({"type": "tool", "name": call["name"], "content": "Transferred.", "tool_call_id": f"c{n}"})
    assert ("loop(5,11)" in found(reviewed(json.dumps(entries)))) is is_loop


def test_a_copy_is_found_however_far_back_and_in_chinese_too():
    filler = "".join(f"{'ab'[n % 2]}: remark number {n}\n" for n in range(120))
    assert found(reviewed(f"a: 我们应该再试一次\n{filler}b: 我们应该再试一次。")) == {"repeat(b,122,1)": 122}


def expected_loops(turns):
    """Each run of three or more turns that were all said before, in which one comes round with nothing new between."""
    loops = []
    for is_old, run in groupby(range(len(turns)), lambda n: turns[n] in turns[:n]):
        places = list(run)
        since = turns[places[0] - 1 : places[-1] + 1]
        if is_old and len(places) >= 3 and len(set(since)) < len(since):
            loops.append((places[0], places[-1]))
    return loops


@pytest.mark.parametrize("seed", range(12))
def test_loops_match_a_simple_model_whatever_is_thought_in_between(seed):
    rng = random.Random(seed)
    turns = [(rng.choice(["boss", "Worker"]), f"a{k} b{k}") for k in (n // 6 + rng.randrange(2) for n in range(60))]
    messages, turn_of = [], []
    for speaker, text in turns:
        messages += [Message("boss", rng.choice([text, "We are in a loop. TERMINATE"]), "aside")] * rng.randrange(3)
        messages.append(Message(speaker, text))
        turn_of.append(len(messages))
    findings = found(review_transcript(Transcript("t", tuple(messages))))
    assert expected_loops(turns)
    assert {name for name in findings if name.startswith(("loop", "after"))} == {
        f"loop({turn_of[i]},{turn_of[j]})" for i, j in expected_loops(turns)
    }


def test_proofs_in_one_solve_are_those_of_one_at_a_time():
    result = reviewed("ann: This is for you.\nbob: No, it is yours.\n" * 3)
    assert len(result.findings) == 5
    assert [p.to_json() for p in result.proofs(result.findings)] == [result.why(f).to_json() for f in result.findings]


def test_names_and_text_stay_text():
    names = ["critic", "orchestrator", "not", 'x"). outside_agent(evil', "Zoë {A}"]
    messages = tuple(Message(name, f'%* "\\ #script {n}\0') for n, name in enumerate(names))
    result = review_transcript(Transcript("a.b.json", messages, roster=("panel",)), policy="team")
    assert [turn.speaker for turn in result.turns] == names
    assert found(result) == {'silent("panel")': 5}


def test_a_policy_says_where_it_would_have_done_otherwise():
    result = reviewed("user: Go.\nann: One.\nann: Two.\nbob: TERMINATE\nann: TERMINATE\nbob: One more.", policy="team")
    assert [(d.turn, d.action, d.speaker) for d in result.departures] == [
        (3, "speak", "bob"),
        (6, "conclude", None),
        (7, "speak", "ann"),
    ]
    assert result.why(result.departures[0]).proof.roots[0].atom == "next(speak(bob))"
    assert reviewed("ann: One. TERMINATE\nbob: TERMINATE", policy="team").departures == ()
    assert reviewed("ann: One.").departures is None


def test_a_policy_that_never_calls_an_agent_is_refused(write):
    with pytest.raises(BadInput, match="calls only the Critic or the Integrator"):
        reviewed("ann: One.", policy=write("p.lp", "next(review)."))


def test_with_a_model_the_full_critic_runs_and_the_policy_refuses_to_stop():
    with ModelServer() as server:
        server.reads({f"The port is {n}.": [{"kind": "fact", "thing": "port", "value": str(n)}] for n in (80, 443)})
        text = "user: Which port?\nAnn: The port is 80.\nBob: The port is 443. Hmm.\nAnn: TERMINATE"
        result = reviewed(text, model=server.model())
    assert len(server.requests) == 2
    assert result.turns[2].moves == ("assert(remark(3,1),fact(port,443))",)
    assert result.turns[2].notes["untranslated"].startswith("Hmm.")
    clash = next(finding for finding in result.findings if finding.kind == "contradiction")
    assert clash.turn == 3
    assert "port is 80" in clash.text and "port is 443" in clash.text
    assert all(result.why(finding).holds for finding in result.findings)
    assert (result.departures[-1].turn, result.departures[-1].speaker) == (5, "Bob")


def test_a_scenario_gives_the_model_options_to_speak_of():
    with ModelServer() as server:
        server.reads({"I vote for the ferry.": [{"kind": "prefer", "option": "ferry"}]})
        case = parse("option(ferry; tunnel). expert(ann, cost).")
        result = reviewed("ann: I vote for the ferry.\nbob: pass", model=server.model(), scenario=case)
    assert [turn.moves for turn in result.turns] == [("prefer(ferry)",), ("pass",)]
