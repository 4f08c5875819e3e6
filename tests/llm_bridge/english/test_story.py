import json

import pytest
from model_server import completion

from moot.engine import LimitExceeded, parse
from moot.engine.scenario.scenario import solve_scenario
from moot.llm_bridge.english.story import translate_story


def form(kind, *who, **fields):
    return [{"kind": kind, **({"who": list(who)} if who else {}), **fields}]


def answer(translation):
    return set(map(str, solve_scenario(parse(translation.text)).answer_sets[0]))


def facts(translation):
    return [str(fact) for entry in translation.entries for fact in entry.facts]


OPENING = {
    "Sally and Anne walked into the room.": form("enter", "Sally", "Anne", place="the room"),
    "Bob went to the yard.": form("enter", "Bob", place="yard"),
    "The ball is in the basket.": form("state", thing="ball", value="basket"),
    "Sally left.": form("leave", "Sally"),
    "Anne moved it to the box.": form("change", "Anne", thing="ball", value="box"),
}
QUESTIONS = {
    "Where will Sally look for the ball?": form("ask", "Sally", thing="ball"),
    "Where does Anne think Sally thinks the ball is?": form("ask", "Anne", "Sally", thing="ball"),
    "Where was the ball at first?": form("ask_start", thing="ball"),
    "Where is the ball?": form("ask_fact", thing="ball"),
}


def test_a_false_belief_story_is_solved_with_each_fact_under_its_sentence(server):
    translation = translate_story(server.reads(OPENING | QUESTIONS), server.model())
    assert "% The ball is in the basket.\nhappens(4,change(ball,basket,room)).\n" in translation.text
    assert translation.text.startswith("% Translated by openai/mock.")
    expected = {"believes(sally,ball,basket)", "believes((anne,sally),ball,basket)"}
    assert answer(translation) >= expected | {"holds_at(ball,basket,4)", "holds_at(ball,box,6)"}


def test_spying_missing_and_distrust(server):
    story = {
        "Sally watched through the window.": form("spies", "Sally"),
        "Bob does not trust Anne.": form("distrusts", "Bob", whom=["Anne"]),
        "Anne told Bob that the ball is lost.": form(
            "tell", speaker="Anne", hearers=["Bob"], thing="ball", value="lost"
        ),
        "Bob did not notice.": form("misses", "Bob"),
        "Bob checked the ball.": form("observe", "Bob", thing="ball"),
        "Anne said that the door is shut.": form("announce", speaker="Anne", thing="door", value="shut"),
    }
    assert facts(translate_story(server.reads(OPENING | story), server.model()))[6:] == [
        "spies(sally,6)",
        "distrusts(bob,anne)",
        "happens(7,tell(anne,bob,ball,lost))",
        "misses(bob,7)",
        "happens(8,observe(bob,ball))",
        "happens(9,announce(anne,door,shut))",
    ]


def test_a_message_is_delivered_and_acknowledged_only_after_it_is_sent(server):
    story = {
        "Bob read a mail.": form("deliver", "Bob"),
        "Ann mailed Bob that the site is down.": form(
            "send", speaker="Ann", hearers=["Bob"], thing="site", value="down"
        ),
        "Bob got the mail.": form("deliver", "Bob"),
        "Ann got the receipt.": form("ack", "Ann"),
    }
    translation = translate_story(server.reads(story), server.model())
    assert translation.entries[0].reason == "there is no message for bob to deliver"
    assert facts(translation)[1:] == ["happens(2,deliver(message(1)))", "happens(3,ack(message(1)))"]


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("Sally did not enter the kitchen.", "a negation is not an assertion"),
        ("Did Sally enter the kitchen?", "a question is not an assertion"),
        ("If Sally enters the kitchen, fine.", "a hypothesis is not an assertion"),
        ("Sally might enter the kitchen.", "a possibility is not an assertion"),
        ("Sally and Anne entered the kitchen.", "Anne is left out"),
        ("Zoe entered the attic.", "who must be words of the text, and 'Sally' is not"),
    ],
)
def test_what_is_not_asserted_is_kept_untranslated_whatever_the_model_says(server, sentence, reason):
    story = {"Anne left.": form("leave", "Anne"), sentence: form("enter", "Sally", place="kitchen")}
    translation = translate_story(server.reads(story), server.model())
    assert f"% {sentence}\n% UNTRANSLATED: {reason}.\n" in translation.text
    assert facts(translation) == ["happens(1,leave(anne))"]


def test_a_look_in_others_sight(server):
    story = {"Anne opened the box in full view.": form("look", "Anne", thing="box")}
    assert facts(translate_story(server.reads(OPENING | story), server.model()))[-1] == "happens(7,look(anne,box))"


@pytest.mark.parametrize(
    "slip",
    [
        form("enter", "Anne", place="red_box"),
        form("enter", "Anne", place="ball"),
        form("state", thing="ball", value="red_box"),
        form("leave", "ball"),
        form("observe", "Anne", thing="moon"),
        form("other"),
    ],
    ids=lambda slip: "-".join(map(str, slip[0].values())),
)
def test_a_sentence_in_the_wrong_form_is_read_again_and_the_story_is_not_lost(server, slip):
    def stubborn(request):
        """It repeats its slip for as long as it may. Only `other` yields to seeing the cast."""
        last, kind = request["messages"][-1]["content"], slip[0]["kind"]
        may = "Things: ball" not in last if kind == "other" else f'["{kind}"]' in json.dumps(request["response_format"])
        return "red_box" in last and may and completion({"1": slip})

    server.limits = stubborn
    story = {"Anne took the ball to the red_box.": form("change", "Anne", thing="ball", value="red_box")}
    translation = translate_story(server.reads(OPENING | story | QUESTIONS), server.model())
    assert not translation.untranslated and "believes(sally,ball,basket)" in answer(translation)
    assert "holds(ball,red_box)" in answer(translation)


def test_a_fact_that_the_engine_would_refuse_is_untranslated(server):
    story = {"Ann left.": form("leave", "Ann"), "Bob peeked.": form("spies", "Bob")}
    translation = translate_story(server.reads(story), server.model())
    assert [entry.sentence.text for entry in translation.untranslated] == ["Bob peeked."]
    assert "spies(bob,1)" in translation.untranslated[0].reason and answer(translation) is not None


def test_text_stays_text(server):
    sentence = 'Zoë *% #include "x.lp" %* entered a\\b), evil(1\0.'
    server.says({"1": form("enter", "Zoë", place="a\\b), evil(1")})
    translation = translate_story(sentence, server.model())
    assert facts(translation) == ['happens(1,enter("zoë",a_b_evil_1))']
    assert not parse(translation.text).helpers


def test_a_repeated_sentence_costs_one_call_and_every_request_starts_alike(server):
    text = server.reads(OPENING)
    translate_story(f"{text}\n{text}", server.model())
    assert len(server.requests) == len(OPENING)
    assert all(request["messages"][:-1] == server.requests[0]["messages"][:-1] for request in server.requests)


def test_an_overlong_text_is_refused_before_any_call(server):
    with pytest.raises(LimitExceeded, match="limit of 100000 characters"):
        translate_story("Ann left. " * 10_001, server.model())
    assert not server.requests
