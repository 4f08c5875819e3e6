"""A story as it stands at one step, and the views and steps that a user names."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property, reduce

from clingo import Function, Symbol, SymbolType

from ..discussion.loop import TurnLoop
from ..discussion.templates import Templates
from ..logic.errors import BadInput, NoAnswerSet, did_you_mean
from ..logic.library import bundled
from ..logic.outline import defined_in
from ..logic.program import Program
from ..logic.solver import AnswerSet, solve
from ..logic.terms import Signature, atom, facts, number, term
from ..logic.views import agents_in, members
from ..scenario.scenario import AT_REST, Scenario

_WORDED = ("beliefs", "narration", "reasons", "advice_plan", "advice_obstacles", "prevention", "blame")


@dataclass(frozen=True)
class Moment:
    """The scenario just after `step`, or at its end for None, and then perhaps after some turns of `talk`."""

    scenario: Scenario
    step: int | None = None
    talk: TurnLoop | None = None

    def after(self, turn: int) -> Moment:
        """The moment after that turn of the scenario's discussion, or after its last if it ends sooner."""
        if not self.scenario.has_panel:
            raise BadInput(f"{self.scenario.name} has no panel, so it has steps and no turns; use --at")
        if self.step is not None or turn < 0:
            raise BadInput("the turns count from 1 and come after the whole story, so name a step or a turn")
        talk = TurnLoop(self.scenario)
        talk.run_to(turn)
        return Moment(self.scenario, None, talk)

    @property
    def turn(self) -> int | None:
        return self.talk.turns[-1].n if self.talk and self.talk.turns else None

    def at(self, when: int | str | None) -> Moment:
        """The moment that a step names, or a clock label, which stands for the last step that has it."""
        if when is None or isinstance(when, int):
            return Moment(self.scenario, when)
        if labelled := [step for step, label in self._clock.items() if label == when]:
            return Moment(self.scenario, max(labelled))
        try:
            return Moment(self.scenario, int(when))
        except ValueError:
            labels = list(dict.fromkeys(self._clock.values()))
            known = (
                f"the labels run from {labels[0]} to {labels[-1]}" if labels else "the scenario has no clock_label/2"
            )
            raise BadInput(f"{when!r} is neither a step nor a clock label; {known}") from None

    def time(self, step: int | None) -> str | None:
        return None if step is None else self._clock.get(step)

    def when(self, step: int) -> str:
        return f"{self._clock[step]} (step {step})" if step in self._clock else f"step {step}"

    @property
    def has_policy(self) -> bool:
        return ("has_policies", 0) in defined_in(self.scenario.needs)

    def agent(self, name: Symbol | str) -> Symbol:
        agent, agents = term(str(name)), agents_in(self.scenario.inputs)
        if str(agent) not in agents:
            raise BadInput(f"{agent} is not a declared agent{did_you_mean(str(agent), agents)}")
        return agent

    def view(self, text: Symbol | str) -> Symbol:
        """A view as a term, or as its agents with commas between them."""
        written = term(f"({text})")
        if written == Function("panel") and self.scenario.has_panel:
            return written
        is_tuple = written.type is SymbolType.Function and not written.name and written.arguments
        first, *others = written.arguments if is_tuple else [written]
        return reduce(lambda view, agent: Function("", [view, agent]), map(self.agent, [*members(first), *others]))

    def program(self, queries: Iterable[str], given: Iterable[Symbol] = ()) -> Program:
        """The scenario with the named files of `asp/queries`, and their facts."""
        cut = [] if self.step is None else [atom("story_cut", number(self.step))]
        rules = (source for name in queries for source in bundled(f"queries/{name}.lp"))
        base = self.talk.examined(self.talk.turns).plus(AT_REST) if self.talk else self.scenario.program()
        return base.plus(*rules, facts("<question>", [*cut, *given]))

    def answer(self, queries: Iterable[str], given: Iterable[Symbol], show: Collection[Signature]) -> AnswerSet:
        """The one answer to a query."""
        solution = solve(self.program(queries, given), show, most=1)
        if not solution.answer_sets:
            when = "" if self.step is None else f" at step {self.step}"
            raise NoAnswerSet(f"there is no answer set{when}: a constraint of the scenario is violated")
        if not solution.complete:
            raise BadInput(
                f"{self.scenario.sources[0].name}: a choice or an even loop lets the story go more than one way;"
                " `moot solve` lists them"
            )
        return solution.answer_sets[0]

    def say(self, found: Symbol) -> str:
        """The sentence of the rule that derives an atom of a query, or that declares an event."""
        return self._templates.say(found.name, *found.arguments) or f"{found}."

    @cached_property
    def _templates(self) -> Templates:
        names = self.scenario.names
        sources = (source for name in _WORDED for source in bundled(f"queries/{name}.lp"))
        fillers = {
            "who": lambda view: " thinks ".join(map(names, members(view))),
            "when": lambda step: self.when(step.number),
            "clause": lambda reason: self._templates.say("clause", reason) or names(reason),
        }
        return Templates((*sources, *bundled("checks/kinds.lp")), names, fillers)

    @cached_property
    def _clock(self) -> dict[int, str]:
        return {step.number: label.string for step, label in self.scenario.inputs.rows("clock_label", 2)}
