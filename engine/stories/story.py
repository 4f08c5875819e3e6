"""A story told step by step: each event, what it does to beliefs, and what the agents will then do."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from clingo import Symbol

from ..logic.errors import NoAnswerSet
from ..logic.terms import term
from ..logic.views import shallow_first
from ..scenario.scenario import Scenario
from .beliefs import ACTIONS, TABLE, Beliefs, Conduct, conduct, tabulate
from .moment import Moment
from .wording import Wording

MOST_STEPS_WITH_ACTIONS = 200
"""A policy is solved anew for each step, so a longer story gives actions only at its end."""

_NARRATION = {("occurs", 2), ("utters", 4), ("step_effect", 4), ("spies", 2), ("misses", 2), ("cites_step", 2)}


@dataclass(frozen=True)
class Step:
    """One event. `effects` says what it did to beliefs, and how the actions differ from those before it."""

    step: int
    time: str | None
    event: str
    speaker: str | None
    text: str
    effects: tuple[str, ...]


@dataclass(frozen=True)
class Story:
    id: str
    steps: tuple[Step, ...]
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
            }
            for n, step in enumerate(self.steps, 1)
        ]
        decision: dict[str, list[str]] = {"chosen": [], "leading": []}
        head = {"id": self.id, "outcome": "concluded", "turns": turns, "decision": decision, "metrics": {}}
        return head | {"end": self.end.to_json()}


def story(scenario: Scenario) -> Story:
    """The scenario's events in order, with their effects on each agent's view and on the views that it asks about."""
    end, wording = Moment(scenario), Wording(scenario.names)
    answer = end.answer(["beliefs", "narration"], (), TABLE | _NARRATION)
    events = answer.rows("occurs", 2)
    speakers = {step: str(speaker) for step, speaker, *_ in answer.rows("utters", 4)}
    effects: defaultdict[Symbol, list[str]] = defaultdict(list)
    for step, cited in answer.rows("cites_step", 2):
        effects[step].append(f"It cites {end.when(cited.number)}.")
    for remark in answer.of("spies", 2) + answer.of("misses", 2):
        effects[remark.arguments[1]].append(wording.remark(remark))
    for step, view, fluent, effect in sorted(answer.rows("step_effect", 4), key=lambda row: shallow_first(row[1])):
        effects[step].append(wording.effect(view, fluent, effect))
    if end.has_policy and len(events) <= MOST_STEPS_WITH_ACTIONS:
        before: tuple[Conduct, ...] = ()
        for step, _ in events:
            # A constraint of the scenario may hold only once more of the story has happened.
            with suppress(NoAnswerSet):
                after = conduct(end.at(step.number).answer(["beliefs"], (), ACTIONS), wording)
                effects[step] += _changes(before, after, wording)
                before = after
    steps = tuple(
        Step(t.number, end.time(t.number), str(event), speakers.get(t), wording.event(event), tuple(effects[t]))
        for t, event in events
    )
    return Story(scenario.name, steps, tabulate(end, answer))


def _changes(before: tuple[Conduct, ...], after: tuple[Conduct, ...], wording: Wording) -> list[str]:
    """The actions that are new, and those that a view gives up without taking up another."""
    new = [now for now in after if now not in before]
    busy = {now.view for now in new}
    dropped = [old for old in before if old not in after and old.view not in busy and not old.held_back]
    return [now.text for now in new] + [wording.given_up(term(old.view), term(old.action)) for old in dropped]
