import warnings

import pytest
from deed_model import disagreements, random_drama

from moot.engine import BadInput, LimitExceeded, MootWarning, beliefs, load, parse, prevent, story, why
from moot.engine.stories import prevention
from moot.engine.stories.blame import blame
from moot.engine.testing.case import load_case
from moot.engine.testing.trial import Trial

ROAD = """agent(ann; bob; cy).
intends(V, drive) :- view_of(V, ann), believes(V, road, clear).
brings_about(drive, change(car, stuck, lane)).
happens(1, enter(ann, inn)).  happens(2, enter(bob, inn)).
happens(3, change(road, clear, inn)).
happens(5, change(road, flooded, inn)).
happens(10, act(ann)).
"""
AWAY = ROAD + "happens(4, leave(ann)).\n"


@pytest.mark.parametrize("seed", range(6))
def test_deeds_and_beliefs_agree_with_the_model(seed):
    drama = random_drama(seed)
    assert drama.deeds
    assert disagreements(drama) == set()


def test_the_story_tells_each_deed_and_an_act_with_none():
    told = story(parse(AWAY + "happens(11, act(bob))."))
    assert [(step.text, step.did) for step in told.steps[-2:]] == [
        ("Ann proceeds to drive. Car is now stuck, for those at lane to see.", ("drive",)),
        ("Bob could act, and does nothing.", ()),
    ]


def test_a_deed_has_not_happened_before_its_step():
    assert ["car" in beliefs(parse(AWAY), at=step).truth for step in (9, 10)] == [False, True]


def test_a_constraint_on_the_end_does_not_stop_an_earlier_act():
    assert beliefs(parse(AWAY + ":- not holds(car, stuck).")).truth["car"] == "stuck"


def test_an_act_that_a_choice_leaves_open_is_refused():
    for choice in ("{ happens(4, leave(ann)) }.", "{ happens(11, act(bob)) }."):
        with pytest.raises(BadInput, match="leaves it open what is done"):
            parse(ROAD + choice)


@pytest.mark.parametrize(
    ("text", "causes"),
    [
        (
            AWAY,
            [
                "as of step 3. That belief was stale.",
                "missed the change of road to flooded at step 5, not being at inn.",
            ],
        ),
        (ROAD + "misses(ann, 5).", ["Ann failed to notice that road became flooded at step 5."]),
        (
            AWAY + "happens(6, tell(bob, ann, road, flooded)). distrusts(ann, bob).",
            ["Ann ignored at step 6 that road was flooded: it distrusts bob."],
        ),
        (ROAD + "happens(6, tell(cy, ann, road, clear)).", ["on what cy said at step 6. That was false."]),
        (
            ROAD + "happens(6, act(cy)). intends(V, guess) :- view_of(V, cy), not believes(V, road, flooded)."
            "brings_about(guess, tell(cy, ann, road, clear)).",
            ["At step 6, cy proceeded to guess.", "Cy had no belief about road."],
        ),
    ],
)
def test_a_harm_is_traced_to_the_belief_and_what_was_missed(text, causes):
    scenario = parse(text)
    told = blame(scenario, scenario.program(), "holds(car,stuck)")
    assert told[0] == "At step 10, ann proceeded to drive."
    assert [cause for cause in causes if not any(cause in sentence for sentence in told)] == []


def test_what_no_deed_caused_is_blamed_on_none():
    scenario = parse(AWAY)
    assert blame(scenario, scenario.program(), "holds(road,flooded)") == ()


def said(advice):
    return [(message.sender, message.recipient, message.fluent, message.deliver_by) for message in advice.messages]


@pytest.mark.parametrize("harm", ["drive", "holds(car,stuck)", "did(ann,drive,10)", "mishap"])
def test_one_message_prevents_a_harm_however_it_is_named(harm):
    advice = prevent(parse(AWAY + "mishap :- holds(car, stuck). #show mishap/0."), harm)
    assert said(advice) == [("bob", "ann", "road", 9)]


def test_a_message_must_also_stop_a_later_act():
    again = "happens(11, tell(cy, ann, road, clear)). happens(12, observe(bob, road)). happens(13, act(ann))."
    assert said(prevent(parse(AWAY + again), "drive")) == [("bob", "ann", "road", 9), ("bob", "ann", "road", 12)]


def test_two_reasons_to_act_take_two_messages():
    also = "intends(V, drive) :- view_of(V, ann), not believes(V, tank, empty). happens(6, change(tank, empty, inn))."
    assert [message.fluent for message in prevent(parse(AWAY + also), "drive").messages] == ["road", "tank"]


def test_a_word_to_a_bystander_may_be_the_only_way():
    helper = """distrusts(ann, (bob; cy)).  happens(7, act(cy)).
    intends(V, fetch) :- view_of(V, cy), believes(V, road, flooded).  brings_about(fetch, observe(ann, road))."""
    advice = prevent(parse(AWAY + helper), "drive")
    assert said(advice) == [("bob", "cy", "road", 6)]
    assert advice.text.endswith("Then cy would fetch at step 7.")


@pytest.mark.parametrize(
    ("extra", "only", "obstacle"),
    [
        (
            "distrusts(ann, bob).",
            {},
            "Before step 10, ann would ignore bob's word that road was flooded: it distrusts bob.",
        ),
        ("", {"sender": "cy"}, "Before step 10, nobody who could tell ann knew that road was flooded."),
        (
            "happens(6, tell(cy, ann, road, clear)).",
            {},
            "Before step 10, ann had later word on road than bob could cite.",
        ),
    ],
)
def test_it_says_why_nothing_would_have_prevented_it(extra, only, obstacle):
    advice = prevent(parse(AWAY + extra), "drive", **only)
    assert (advice.possible, [found.text for found in advice.obstacles]) == (False, [obstacle])


def test_a_search_that_runs_out_is_no_answer(monkeypatch):
    monkeypatch.setattr(prevention, "MOST_TRIES", 2)
    with pytest.raises(LimitExceeded):
        prevention.prevent.__wrapped__(load("greenhouse"), "reorder")


def test_a_harm_that_never_comes_about_is_refused():
    with pytest.raises(BadInput, match="driev is no deed or result of one; the deeds are drive"):
        prevent(parse(AWAY), "driev")


def test_a_speaker_with_no_belief_is_warned_of_where_it_makes_a_hearer_wrong():
    text = "agent(ada; ben).\nhappens(1, tell(ada, ben, dog, beagle)).{}\nask((ben, ada), dog)."
    with pytest.warns(MootWarning, match="ada says that dog is beagle and has no belief about it") as caught:
        beliefs(parse(text.format("")))
    assert caught[0].lineno == 2
    with warnings.catch_warnings(action="error"):
        beliefs(parse(text.format(" % intended")))


def test_why_leads_with_the_trace_and_proves_the_intention_at_its_step():
    greenhouse = load("greenhouse")
    assert "That belief was stale." in " ".join(why("did(owner,reorder,9)", greenhouse, verify=True).answer)
    assert [why("will_do(gardener,open_vents)", greenhouse, at=step).holds for step in (2, 5)] == [False, True]


def test_a_rule_that_fires_only_at_an_act_is_covered_and_its_mutant_dies(moot, tmp_path):
    told = "happens(11, tell(bob, ann, road, flooded)). expect(holds(car, stuck)). expect_not(will_do(ann, _any))."
    (tmp_path / "road.lp").write_text(AWAY + told)
    assert "road.lp:2" not in moot("test", "road.lp", "--coverage").stdout
    case = load_case(parse(AWAY + told).sources, None, tmp_path)
    text = case.scenario.sources[0].text
    assert list(
        Trial(case.rewritten(text, text.replace("believes(V, road, clear)", "believes(V, road, icy)"))).misses()
    )
