"""What one agent should tell another, so that it can expect a wanted action."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from clingo import Symbol

from ..logic.errors import BadInput, NoAnswerSet, Problem
from ..logic.lexis import MAX_INTEGER, RESCALE, mask, names_in
from ..logic.sentences import listed
from ..logic.terms import atom, functor, term
from ..scenario.scenario import Scenario
from .moment import Moment

_STEPS_A_MESSAGE = 3
_PLAN = {("advised_message", 7), ("deliver_by", 2), ("really_acts", 0)}


@dataclass(frozen=True)
class Message:
    """That `fluent` is `value`, citing evidence of `kind` from the step `cites`, when the clock read `time`.

    `deliver_by` is the last step at which it is still of use, if there is one.
    """

    fluent: str
    value: str
    kind: str
    cites: int
    time: str | None
    deliver_by: int | None
    text: str
    sender: str
    recipient: str


@dataclass(frozen=True)
class Obstacle:
    """Why no advice can be given, as a term and in English."""

    reason: str
    text: str


@dataclass(frozen=True)
class Advice:
    """If `possible`, the `messages`, which may be none, lead the sender to expect the action, or prevent the harm.

    `really_acts` says whether the recipient would then take it, since the sender's picture of it may be wrong.
    """

    possible: bool
    messages: tuple[Message, ...]
    really_acts: bool
    obstacles: tuple[Obstacle, ...]
    text: str

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def advise(scenario: Scenario, sender: str, recipient: str, action: str, *, at: int | str | None = None) -> Advice:
    """The fewest true messages, from evidence that `sender` holds and `recipient` accepts, that lead to `action`.

    `at` is a step or a clock label, and the default is the end of the story.
    """
    moment = Moment(scenario).at(at)
    parties = moment.agent(sender), moment.agent(recipient), _action(moment, action)
    if parties[0] == parties[1]:
        raise BadInput(f"{parties[0]} is both sender and recipient, and one's own words never change one's belief")
    given = [atom("advising", *parties)]
    held = moment.answer(["advice", "advice_offers"], given, {("latest_evidence", 4), ("story_end", 1)})
    offers = sorted(held.rows("latest_evidence", 4), key=lambda offer: (offer[0], -offer[3].number))
    given += [atom("sendable", rank, *offer) for rank, offer in enumerate(offers, 1)]
    for end in held.terms("story_end"):
        now = end.number if moment.step is None else moment.step
        if max(now, end.number) + _STEPS_A_MESSAGE * len(offers) > MAX_INTEGER:
            raise BadInput(f"there is no room for messages after step {max(now, end.number)}; {RESCALE}")
        given += [atom("planned_after", end), atom("advised_at", now)]
    a, b, deed = map(scenario.names, parties)
    try:
        plan = moment.answer(["advice", "advice_plan"], given, _PLAN)
    except NoAnswerSet:
        found = moment.answer(["advice", "advice_obstacles"], given, {("advice_obstacle", 4)})
        text = f"Nothing that {a} can truthfully send would lead it to expect {b} to {deed}."
        return Advice(False, (), False, obstacles(moment, found), text)
    deadlines = {rank: step.number for rank, step in plan.rows("deliver_by", 2)}
    messages = tuple(message(moment, m, deadlines.get(m.arguments[0])) for m in plan.of("advised_message", 7))
    really = atom("really_acts") in plan
    if messages:
        these = "this message is" if len(messages) == 1 else f"these {len(messages)} messages are"
        text = f"Once {these} delivered and acknowledged, {a} expects {b} to {deed}."
    else:
        text = f"No message is needed: {a} already expects {b} to {deed}."
    return Advice(True, messages, really, (), text if really else f"{text} It would be wrong: {b} would not.")


def message(moment: Moment, found: Symbol, deliver_by: int | None) -> Message:
    """An `advised_message/7` or a `warning/7`."""
    _, recipient, fluent, value, date, kind, sender = map(str, found.arguments)
    text = moment.say(found)
    if deliver_by is not None:
        text += f" It must arrive by {moment.when(deliver_by)}."
    return Message(fluent, value, kind, int(date), moment.time(int(date)), deliver_by, text, sender, recipient)


def obstacles(moment: Moment, found: Iterable[Symbol]) -> tuple[Obstacle, ...]:
    return tuple(Obstacle(str(obstacle.arguments[0]), moment.say(obstacle)) for obstacle in sorted(found))


def _action(moment: Moment, text: str) -> Symbol:
    sources, action = moment.scenario.sources, term(text)
    if not moment.has_policy:
        raise BadInput(Problem(sources[0].name, 0, "no rule defines intends/2, so there is no action to bring about"))
    if functor(action) and not any(action.name in names_in(source.text) for source in sources):
        named = {name for s in sources for name in re.findall(r"\bintends\(\s*\w+\s*,\s*([a-z]\w*)", mask(s.text))}
        hint = f"; its policy has {listed(sorted(named))}" if named else ""
        raise BadInput(f"the scenario never mentions the action {action.name}{hint}")
    return action
