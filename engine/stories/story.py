"""A story told step by step: each event, what it does to beliefs, and what the agents will then do."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from clingo import Symbol

from ..logic.errors import NoAnswerSet
from ..logic.terms import atom
from ..logic.views import shallow_first
from ..scenario.scenario import Scenario
from .beliefs import TABLE, Beliefs, tabulate
from .moment import Moment

MOST_STEPS_WITH_ACTIONS = 200
"""A policy is solved anew for each step, so a longer story gives actions only at its end."""

_ACTION, _GIVEN_UP = ("row_action", 3), ("given_up", 2)
_NARRATION = {("occurs", 2), ("utters", 4), ("step_effect", 4), ("step_remark", 3), ("step_deed", 3)}


@dataclass(frozen=True)
class ToldStep:
    """One event. `effects` says what it did to beliefs, and how the actions differ from those before it.

    At an act, `did` has the actions, and `event` is the one that they bring about, if any.
    """

    step: int
    time: str | None
    event: str
    speaker: str | None
    text: str
    effects: tuple[str, ...]
    did: tuple[str, ...] = ()


@dataclass(frozen=True)
class Story:
    id: str
    steps: tuple[ToldStep, ...]
    end: Beliefs

    def to_json(self) -> dict[str, Any]:
        """The keys of a discussion, with a turn for each step, and what `moot beliefs` gives for the end."""
        turns = [
            {
                "n": n,
                "action": step.event.partition("(")[0],
                "speaker": step.speaker,
                "moves": [step.event],
                "text": step.text,
                "because": f"step {step.step} of the story",
                "step": step.step,
                "time": step.time,
                "effects": list(step.effects),
                "did": list(step.did),
            }
            for n, step in enumerate(self.steps, 1)
        ]
        decision: dict[str, list[str]] = {"chosen": [], "leading": []}
        head = {"id": self.id, "outcome": "concluded", "turns": turns, "decision": decision, "metrics": {}}
        return head | {"end": self.end.to_json()}


def story(scenario: Scenario) -> Story:
    """The scenario's events in order, with their effects on each agent's view and on the views that it asks about."""
    end = Moment(scenario)
    answer = end.answer(["beliefs", "narration"], (), TABLE | _NARRATION)
    events = {row[0]: row[1] for row in sorted(answer.rows("occurs", 2), key=lambda r: (r[0], r[1].name != "act"))}
    speakers = {step: str(speaker) for step, speaker, *_ in answer.rows("utters", 4)}
    effects, deeds = defaultdict[Symbol, list[str]](list), defaultdict[Symbol, list[Symbol]](list)
    on_views = sorted(answer.of("step_effect", 4), key=lambda effect: shallow_first(effect.arguments[1]))
    for effect in answer.of("step_remark", 3) + on_views:
        effects[effect.arguments[0]].append(end.say(effect))
    for deed in answer.of("step_deed", 3):
        deeds[deed.arguments[0]].append(deed)
    before: list[Symbol] = []
    for step in events if end.has_policy and len(events) <= MOST_STEPS_WITH_ACTIONS else ():
        with suppress(NoAnswerSet):  # A constraint of the scenario may hold only once more of the story has happened.
            given = [atom("row_before", *row.arguments) for row in before]
            after = end.at(step.number).answer(["beliefs", "narration"], given, {_ACTION, _GIVEN_UP})
            changes = [row for row in after.of(*_ACTION) if row not in before] + after.of(*_GIVEN_UP)
            effects[step] += map(end.say, sorted(changes, key=lambda row: shallow_first(row.arguments[0])))
            before = after.of(*_ACTION)
    steps = []
    for step, event in events.items():
        told = deeds[step] + ([] if deeds[step] and event.name == "act" else [atom("known_event", event)])
        text, did = " ".join(map(end.say, told)), tuple(str(deed.arguments[2]) for deed in deeds[step])
        time = end.time(step.number)
        steps.append(ToldStep(step.number, time, str(event), speakers.get(step), text, tuple(effects[step]), did))
    return Story(scenario.name, tuple(steps), tabulate(end, answer))
