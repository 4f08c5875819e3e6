import pytest

from moot.engine import BadInput, load, parse
from moot.engine.stories.advice import advise

TRIP = """agent(ann; bob).
intends(V, go) :- view_of(V, bob), believes(V, road, clear), believes(V, tank, full).
intends(V, go) :- view_of(V, bob), believes(V, taxi, waiting).
happens(1, change(road, clear, town)).  happens(2, observe(ann, road)).
happens(3, change(tank, full, car)).    happens(4, observe(ann, tank)).
happens(5, change(taxi, waiting, door)).  happens(6, observe(ann, taxi)).
"""


def advised(extra="", at=None):
    return advise(parse(TRIP + extra), "ann", "bob", "go", at=at)


def fluents(advice):
    return [message.fluent for message in advice.messages]


def test_it_takes_the_fewest_messages_from_what_is_held_at_the_step():
    assert fluents(advised()) == ["taxi"]
    assert fluents(advised(at=5)) == ["road", "tank"]
    assert "Ann has no evidence about tank." in [obstacle.text for obstacle in advised(at=3).obstacles]


def test_it_never_suggests_what_the_sender_believes_and_is_no_longer_true():
    assert fluents(advised("happens(7, change(taxi, gone, door)).")) == ["road", "tank"]


def test_it_goes_round_a_policy_and_gives_the_deadline():
    advice = advised("accepts_evidence(bob, (taxi; tank), (sighting; measurement), 4). evidence_kind(6, guess).")
    assert [(message.fluent, message.deliver_by) for message in advice.messages] == [("road", None), ("tank", 8)]


@pytest.mark.parametrize("limit", ["", ", 2147483647"])
def test_evidence_of_any_age_has_no_deadline(limit):
    [message] = advised(f"accepts_evidence(bob, taxi, measurement{limit}).").messages
    assert message.deliver_by is None


def test_remarks_about_later_steps_do_not_touch_the_advice():
    assert fluents(advised("happens(7, tell(ann, bob, taxi, waiting)). doubts(bob, 7).", at=6)) == ["taxi"]


@pytest.mark.parametrize(
    ("extra", "text"),
    [
        ("distrusts(bob, ann).", "Bob would ignore that taxi is waiting: it distrusts ann."),
        (
            "ignores_statement(bob, T) :- happens(T, send(_, _, _, _, _)).",
            "Bob would ignore that taxi is waiting: a convention of the scenario says so.",
        ),
        (
            "accepts_evidence((ann, bob), (road; taxi), measurement, 1).",
            "Ann thinks bob would ignore that taxi is waiting: the evidence is more than 1 steps old.",
        ),
        ("has_capability((ann, bob), stay).", "Ann thinks bob cannot go: it is not capable of that."),
        ("action_gate(go, observed(bob, road)).", "Ann thinks bob cannot go: bob has not observed road."),
        (
            "happens(7, tell(ann, bob, taxi, gone)). happens(8, tell(ann, bob, road, shut)).",
            "Ann thinks bob has later news than that taxi is waiting.",
        ),
    ],
)
def test_it_says_why_there_is_none(extra, text):
    advice = advised(extra)
    assert not advice.possible
    assert text in [obstacle.text for obstacle in advice.obstacles]


def test_it_warns_when_the_sender_would_be_wrong():
    advice = advised("has_capability(bob, stay).")
    assert (advice.possible, advice.really_acts) == (True, False)
    assert advice.text.endswith("It would be wrong: bob would not.")


def test_the_incident_needs_the_measurement_until_it_is_acknowledged():
    incident = load("incident")
    counts = [len(advise(incident, "deploy", "monitor", "close_incident", at=at).messages) for at in (90, 110, 111)]
    assert counts == [1, 1, 0]


@pytest.mark.parametrize(
    ("text", "question", "cause"),
    [
        (TRIP, ("ann", "ann", "go"), "ann is both sender and recipient"),
        (TRIP, ("anne", "bob", "go"), "anne is not a declared agent; did you mean ann?"),
        (TRIP, ("ann", "bob", "leave_home"), "never mentions the action leave_home; its policy has go"),
        (TRIP, ("ann", "bob", "Go"), "is not a ground term"),
        (TRIP + "happens(2147483646, leave(ann)).", ("ann", "bob", "go"), "no room for messages"),
        ("agent(ann; bob).", ("ann", "bob", "go"), "no rule defines intends/2"),
    ],
)
def test_a_bad_question_is_refused(text, question, cause):
    with pytest.raises(BadInput) as refusal:
        advise(parse(text), *question)
    assert cause in str(refusal.value)
