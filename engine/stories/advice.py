"""What one agent should tell another, so that it can expect a wanted action."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from typing import Any

from clingo import Symbol

from ..logic.errors import BadInput, NoAnswerSet, Problem
from ..logic.lexis import MAX_INTEGER, RESCALE, mask
from ..logic.sentences import capitalised, listed
from ..logic.sources import statements
from ..logic.terms import atom, functor, term
from ..scenario.scenario import Scenario
from .moment import Moment

_STEPS_A_MESSAGE = 3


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
        raise BadInput(
            f"{parties[0]} is both sender and recipient, and saying something never changes one's own belief"
        )
    given = [atom("advising", *parties)]
    held = moment.answer(["advice", "advice_offers"], given, {("latest_evidence", 4), ("story_end", 1)})
    offers = sorted(held.rows("latest_evidence", 4), key=lambda offer: (offer[0], -offer[3].number))
    given += [atom("sendable", rank, *offer) for rank, offer in enumerate(offers, 1)]
    for (end,) in held.rows("story_end", 1):
        now = end.number if moment.step is None else moment.step
        if max(now, end.number) + _STEPS_A_MESSAGE * len(offers) > MAX_INTEGER:
            raise BadInput(f"there is no room for messages after step {max(now, end.number)}; {RESCALE}")
        given += [atom("planned_after", end), atom("advised_at", now)]
    a, b, deed = map(scenario.names, parties)
    try:
        plan = moment.answer(["advice", "advice_plan"], given, {("advised", 1), ("deliver_by", 2), ("really_acts", 0)})
    except NoAnswerSet:
        found = moment.answer(["advice", "advice_obstacles"], given, {("advice_obstacle", 4)})
        obstacles = tuple(Obstacle(str(obstacle.arguments[0]), moment.say(obstacle)) for obstacle in found)
        return Advice(
            False, (), False, obstacles, f"Nothing that {a} can truthfully send would lead it to expect {b} to {deed}."
        )
    deadlines = {rank: step.number for rank, step in plan.rows("deliver_by", 2)}
    messages = tuple(
        _message(moment, offers[r.number - 1], deadlines.get(r), parties) for (r,) in plan.rows("advised", 1)
    )
    really = atom("really_acts") in plan
    if messages:
        these = "this message is" if len(messages) == 1 else f"these {len(messages)} messages are"
        text = f"Once {these} delivered and acknowledged, {a} expects {b} to {deed}."
    else:
        text = f"No message is needed: {a} already expects {b} to {deed}."
    return Advice(True, messages, really, (), text if really else f"{text} It would be wrong: {b} would not.")


def _action(moment: Moment, text: str) -> Symbol:
    sources, action = moment.scenario.sources, term(text)
    if not moment.has_policy:
        raise BadInput(Problem(sources[0].name, 0, "no rule defines intends/2, so there is no action to bring about"))
    words = {word for source in sources for word in re.findall(r"[a-z_][\w']*", mask(source.text))}
    if functor(action) and action.name not in words:
        rules = (rule.code for source in sources for rule in statements(source))
        named = {found[1] for code in rules if (found := re.match(r"intends\(\s*\w+\s*,\s*([a-z]\w*)", code))}
        hint = f"; its policy has {listed(sorted(named))}" if named else ""
        raise BadInput(f"the scenario never mentions the action {action.name}{hint}")
    return action


def _message(moment: Moment, offer: list[Symbol], deadline: int | None, parties: tuple[Symbol, ...]) -> Message:
    fluent, value, kind = map(moment.scenario.names, offer[:3])
    date = offer[3].number
    text = capitalised(f"{fluent} is {value}, citing the {kind} at {moment.when(date)}.")
    if deadline is not None:
        text += f" It must arrive by {moment.when(deadline)}."
    return Message(
        str(offer[0]),
        str(offer[1]),
        str(offer[2]),
        date,
        moment.time(date),
        deadline,
        text,
        str(parties[0]),
        str(parties[1]),
    )
