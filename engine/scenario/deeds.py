"""Playing a story's acts in order, for `beliefs/deeds.lp`. Runs in the worker.

`happens(7, act(a))` gives the fact `willed(a, wipe, 7)` if `will_do(a, wipe)` holds in the story cut at step 6.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import replace

from clingo import Symbol

from ..logic.errors import BadInput
from ..logic.library import bundled, standard_library
from ..logic.outline import rules_in
from ..logic.program import Program, cut_down
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import Signature, atom, facts
from .checks import Places, refuse_faults

WILL_DO = ("will_do", 2)


class Acts:
    """A story without its constraints, which may hold only at its end. `actors` has who acts at each step, in order."""

    def __init__(self, sources: tuple[Source, ...], library: tuple[Source, ...] | None = None) -> None:
        rules = rules_in(sources)
        self.places = Places(rules)
        self.story = Program(
            (*(library or standard_library()), *cut_down(sources, {p for rule in rules for p in rule.defines}))
        )
        self.actors: dict[int, Symbol] = {}
        stated = self.answer(self.story.plus(*bundled("checks/deeds.lp")), {("acts_at", 2), ("last_step", 1)})
        self.actors = {step.number: actor for step, actor in stated.rows("acts_at", 2)}
        self.last_step = max((step.number for step in stated.terms("last_step")), default=0)

    def before(self, step: int, needs: Source, given: Iterable[Symbol] = ()) -> Program:
        """The story as it stands when the agent who acts at that step makes up its mind."""
        actor = self.actors[step]
        moment = [atom("story_cut", step - 1), atom("asked_view", actor), atom("about_to_act", actor, step)]
        return self.story.plus(needs, facts("<act>", [*moment, *given]))

    def willed(self, step: int, answer: AnswerSet) -> list[Symbol]:
        return [atom("willed", *row, step) for row in answer.rows(*WILL_DO) if row[0] == self.actors[step]]

    def answer(self, program: Program, show: Collection[Signature]) -> AnswerSet:
        solution = solve(program, show, most=1)
        if not solution.complete or (self.actors and not solution.answer_sets):
            first = self.places.of(atom("happens", atom("_any"), atom("act")))
            raise BadInput(first.problem("a choice or a loop through `not` leaves it open what is done at an act"))
        return solution.first


def may_act(sources: Iterable[Source]) -> bool:
    return any(re.search(r"\bact\s*\(", source.text) for source in sources)


def with_deeds(sources: tuple[Source, ...], needs: Source, library: tuple[Source, ...] | None = None) -> Source:
    """The facts that a scenario needs, and afresh what is done at each act. A deed may prove to be bad input."""
    if not may_act(sources) or not (acts := Acts(sources, library)).actors:
        return needs
    needs = replace(needs, text=re.sub(r"(?m)^willed\(.*\n", "", needs.text))
    for step in acts.actors:
        deeds = acts.willed(step, acts.answer(acts.before(step, needs), {WILL_DO}))
        needs = replace(needs, text=needs.text + facts(needs.name, deeds).text)
    played = acts.story.plus(*bundled("checks/*.lp"), needs, facts("<act>", [atom("played")]))
    for answer in solve(played, {("fault", 2)}, most=1).answer_sets:
        refuse_faults(answer, acts.places)
    return needs
