import random

import pytest

from moot.engine.logic.sources import LOG
from moot.llm_bridge.traces import forgetting, routes
from moot.llm_bridge.traces.panel import Sitting
from moot.llm_bridge.traces.records import Message, Transcript
from moot.llm_bridge.traces.review import review_transcript


def talk(rng, length):
    """Points that are new or come back after any time, passes, stops, and handoffs."""
    for _ in range(length):
        text = rng.choice([f"Point {rng.randrange(8)}.", f"Point {rng.random()}.", "Point 0. TERMINATE", "pass"])
        yield Message(rng.choices("abc", [5, 4, 1])[0], text, to=rng.choice(["", "", *"abc"]))


def followed(held, policy, monkeypatch, every):
    """The departures, each situation, and the length of the log at the end, if it is sifted every so many turns."""
    made = []
    monkeypatch.setattr(forgetting, "_EVERY", every)
    monkeypatch.setattr(routes, "Sitting", lambda shadow, *others: made.append(shadow) or Sitting(shadow, *others))
    departures, (shadow,) = review_transcript(held, policy=policy).departures, made
    (log,) = (source for source in shadow.record(shadow.turns).sources if source.name == LOG)
    return departures, [turn.situation for turn in shadow.turns], log.text.count("\n")


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "policy"), [(0, "team"), (1, "default")])
def test_forgetting_changes_no_situation(seed, policy, monkeypatch):
    held = Transcript("t", tuple(talk(random.Random(seed), 50)))
    *whole, entries = followed(held, policy, monkeypatch, 10_000)
    *short, kept = followed(held, policy, monkeypatch, 3)
    assert short == whole
    assert kept < entries / 2
