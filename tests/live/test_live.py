"""The bridge against a real model: `make test-live`, or set MOOT_MODEL to try another."""

import io
import os

import pytest

from moot.cli.seat import terminal_seat
from moot.engine import parse
from moot.engine.answers.discussion import Discussion
from moot.engine.scenario.scenario import solve_scenario
from moot.llm_bridge.english.brief import translate_brief
from moot.llm_bridge.english.client import Model
from moot.llm_bridge.english.story import translate_story
from moot.llm_bridge.english.voice import Voice

MODEL = {name: os.environ[name] for name in ("MOOT_MODEL", "MOOT_API_BASE") if name in os.environ}
pytestmark = pytest.mark.skipif("MOOT_MODEL" not in MODEL, reason="run `make test-live`")

STORY = """Sally and Anne entered the kitchen. The ball is in the basket. Sally left the kitchen.
Anne moved the ball to the box. Where will Sally look for the ball?"""
BRIEF = """We can choose Postgres or Oracle. Our budget is $50,000. Oracle costs $80,000.
Postgres costs $9,000. Postgres is easy to run."""
CASE = """option(harbour; ridge).  expert(ann, technical).  expert(bob, market).
evidence(cheap_land, ridge, market, 3).  briefed(bob, cheap_land)."""


@pytest.fixture
def model():
    return Model(MODEL["MOOT_MODEL"], MODEL.get("MOOT_API_BASE"), cache=None, timeout=900, sentences=1)


def test_a_story(model):
    translation = translate_story(STORY, model)
    assert "believes(sally,ball,basket)" in map(str, solve_scenario(parse(translation.text)).answer_sets[0])


def test_a_brief_is_taken_through_to_a_decision(model):
    translation = translate_brief(BRIEF, model)
    result = Discussion(parse(translation.text)).run()
    assert result.decision.chosen == ["postgres"], translation.text
    assert not translation.untranslated, translation.text


def test_a_seat_takes_a_turn_in_english(model, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("I vote for the harbour.\n\n"))
    scenario = parse(CASE)
    turn = Discussion(scenario, seats={"ann": terminal_seat(scenario, model)}).step()
    assert (turn.speaker, turn.moves, turn.notes) == ("ann", ("prefer(harbour)",), {"model": model.name})


def test_a_turn_is_verbalised(model):
    scenario = parse(CASE)
    plain = Discussion(scenario).take("speak(bob)")
    voiced = Discussion(scenario, voice=Voice(model, scenario)).take("speak(bob)")
    assert voiced.moves == plain.moves
    assert voiced.text != plain.text and "cheap land" in voiced.text.lower()
