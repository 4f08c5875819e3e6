import pytest

from moot.engine import load, parse
from moot.engine.answers.discussion import Discussion
from moot.llm_bridge.english.voice import Voice

CASE = "option(harbour; ridge). expert(ann, cost). evidence(cheap_land, ridge, cost, 3). briefed(ann, cheap_land)."
NOTES = "Cheap land counts for ridge (+3, cost). I favour ridge."


@pytest.mark.parametrize(
    ("prose", "kept"),
    [
        ("As Ann, I see cheap land as worth three points to the ridge, so it has my vote.", True),
        ("Cheap land is worth a lot to the ridge.", False),
        ("Cheap land is worth -3 to the ridge.", False),
        ("Cheap land is worth 3 to the ridge, or 40% more.", False),
        ("Cheap land is worth 3 to that site.", False),
        ("Cheap land is worth 3 to the ridge, unlike the harbour.", False),
        ("Cheap land is worth 3 to the ridge, says Gartner.", False),
        ("", False),
    ],
)
def test_prose_that_loses_or_adds_a_name_or_number_gives_way_to_the_template(server, prose, kept):
    server.says(prose)
    assert Voice(server.model(), parse(CASE))("ann", NOTES) == (prose if kept else NOTES)


def test_notes_too_long_for_the_model_stay_as_they_are(server):
    server.fails(400, "This model's maximum context length is 10 tokens")
    assert Voice(server.model(), parse(CASE))("ann", NOTES) == NOTES


def test_turns_and_the_synthesis_are_voiced_and_the_record_is_unchanged(server):
    server.prose = lambda notes: f"Well. {notes}"
    scenario = load("investment")
    plain, voiced = Discussion(scenario).run(), Discussion(scenario, voice=Voice(server.model(), scenario)).run()
    assert [turn.log for turn in voiced.turns] == [turn.log for turn in plain.turns]
    assert all(turn.text.startswith("Well. ") for turn in voiced.turns if turn.speaker)
    assert voiced.decision.summary == f"Well. {plain.decision.summary}"
