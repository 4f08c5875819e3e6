"""The least that anyone could have been told, just before acting, to prevent a harm."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from clingo import Symbol

from ..explain.explainer import holds
from ..logic.errors import BadInput, LimitExceeded
from ..logic.library import bundled
from ..logic.sentences import listed
from ..logic.sources import Source
from ..logic.terms import atom, facts, term
from ..logic.worker import isolated
from ..scenario.deeds import WILL_DO, Acts
from ..scenario.needs import needs
from ..scenario.scenario import Scenario
from .advice import Advice, message, obstacles
from .moment import Moment

MOST_TRIES = 1000
_WARNING, _UNWARNED = ("warning", 7), ("unwarned", 4)


class _Course(NamedTuple):
    """A way for the story to go: the warnings `told` and the `deeds` done, with the acts at these steps `ahead`.

    Once there is a warning for the next act, `unwarned` is what would have been done there without any.
    """

    ahead: tuple[int, ...]
    told: tuple[Symbol, ...] = ()
    deeds: tuple[Symbol, ...] = ()
    unwarned: list[Symbol] | None = None


@isolated
def prevent(scenario: Scenario, harm: str, *, sender: str | None = None, recipient: str | None = None) -> Advice:
    """The fewest true messages, each to an agent who is about to act, after which the harm does not come about.

    The harm is an action that is done, or an atom that holds at the end. The story is played again to see.
    """
    moment, acts, rules = Moment(scenario), Acts(scenario.sources), bundled("queries/prevention.lp")
    asking = needs((*scenario.sources, Source(harm, f"expect({term(harm)}).")), scenario.inputs)
    parties = [atom(role, moment.agent(who)) for role, who in (("only_from", sender), ("only_to", recipient)) if who]

    def facts_of(course: _Course) -> Source:
        sent = (atom("sent_warning", acts.last_step + n, warning) for n, warning in enumerate(course.told, 1))
        return replace(asking, text=asking.text + facts("", [*parties, *sent, *course.deeds]).text)

    stated = moment.answer((), (), {("did", 3), ("happens", 2)})
    played = acts.story.plus(replace(asking, text=asking.text + scenario.needs.text))
    goal = next((goal for goal in (f"did(_,{term(harm)},_)", harm) if holds(played, goal)), None)
    if goal is None or not acts.actors:
        done = listed(sorted({str(action) for _, action, _ in stated.rows("did", 3)})) or "none"
        raise BadInput(f"{harm} is no deed or result of one; the deeds are {done}")
    courses, refusals = deque([_Course(tuple(acts.actors))]), set[Symbol]()
    for _ in range(MOST_TRIES):
        if not courses:
            text = "No true message to an agent about to act would have prevented it."
            return Advice(False, (), True, obstacles(moment, refusals), text)
        course = courses.popleft()
        if not course.ahead:
            if holds(acts.story.plus(*rules, facts_of(course)), goal):
                continue
            return _advice(moment, course)
        step, last = course.ahead[0], course.told[-1:]
        answer = acts.answer(acts.before(step, facts_of(course)).plus(*rules), {WILL_DO, _WARNING, _UNWARNED})
        refusals.update(answer.of(*_UNWARNED))
        deeds, warnings = acts.willed(step, answer), answer.of(*_WARNING)
        if deeds != course.unwarned:  # To go on costs no message, so the courses stay in the order of their cost.
            courses.appendleft(_Course(course.ahead[1:], course.told, (*course.deeds, *deeds)))
        if not set(last) & set(warnings):  # A warning that could be given again was not heeded.
            unwarned = deeds if course.unwarned is None else course.unwarned
            courses += (course._replace(told=(*course.told, w), unwarned=unwarned) for w in warnings if (w,) > last)
    raise LimitExceeded(f"no way to prevent it was found in {MOST_TRIES} tries; narrow the search with --from or --to")


def _advice(moment: Moment, course: _Course) -> Advice:
    messages = tuple(message(moment, warning, warning.arguments[0].number - 1) for warning in course.told)
    these = "This message" if len(messages) == 1 else f"These {len(messages)} messages"
    name, deeds = moment.scenario.names, (deed.arguments for deed in course.deeds)
    then = listed(f"{name(who)} would {name(what)} at {moment.when(step.number)}" for who, what, step in deeds)
    return Advice(True, messages, False, (), f"{these} would have prevented it. Then {then or 'nobody would act'}.")
