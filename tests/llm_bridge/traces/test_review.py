import random

import pytest
from model_server import ModelServer

from moot.engine import BadInput, parse
from moot.engine.core.terms import term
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


def test_a_loop_of_paraphrases_is_found():
    asks = ("Please look", "Kindly search", "Do check", "Try")
    wish = "on the museum site for the opening hours of the east wing and tell me what you can find there"
    rest = "but the page that should list those hours would not load and so I have nothing yet to report"
    text = "".join(f"ann: {ask} {wish}\nbob: Sorry, try {n}, {rest}\n" for n, ask in enumerate(asks))
    assert found(reviewed(text))["loop(3,8)"] == 3


def test_a_copy_is_found_however_far_back_and_in_chinese_too():
    filler = "".join(f"{'ab'[n % 2]}: remark number {n}\n" for n in range(120))
    assert found(reviewed(f"a: 我们应该再试一次\n{filler}b: 我们应该再试一次。")) == {"repeat(b,122,1)": 122}


def expected_loops(turns):
    """The loops of a transcript whose turns are either copies or have no word in common."""
    copies = [n for n, text in enumerate(turns) if text in turns[:n]]
    looping = {k for i, j in zip(copies, copies[2:], strict=False) if j - i < 4 for k in range(i, j + 1)}
    starts, ends = (sorted(k for k in looping if k + step not in looping) for step in (-1, 1))
    return list(zip(starts, ends, strict=True))


@pytest.mark.parametrize("seed", range(12))
def test_loops_match_a_simple_model_whatever_is_thought_in_between(seed):
    rng = random.Random(seed)
    texts = [" ".join(f"{word}{n}" for word in "abc") for n in (rng.randrange(25) for _ in range(40))]
    messages, turn_of = [], []
    for text in texts:
        messages += [Message("boss", rng.choice([text, "We are in a loop. TERMINATE"]), "aside")] * rng.randrange(3)
        messages.append(Message(rng.choice(["boss", "Worker"]), text))
        turn_of.append(len(messages))
    findings = found(review_transcript(Transcript("t", tuple(messages))))
    assert {name for name in findings if name.startswith(("loop", "after"))} == {
        f"loop({turn_of[i]},{turn_of[j]})" for i, j in expected_loops(texts)
    }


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
