"""What is true at a step, beside what each view believes and will do."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any

from clingo import Symbol

from ..logic.outline import rules_in
from ..logic.solver import AnswerSet
from ..logic.terms import atom
from ..logic.views import shallow_first
from ..logic.warn import warn
from ..scenario.checks import Places
from ..scenario.lint import unintended
from ..scenario.scenario import Scenario
from .moment import Moment

_ROWS = {("table_row", 2), ("row_status", 3), ("row_evidence", 3), ("row_action", 3), ("row_estimate", 3)}
TABLE = _ROWS | {("holds", 2), ("believes", 3), ("belief_basis", 7), ("belief_visible_to", 3), ("baseless", 4)}


@dataclass(frozen=True)
class Belief:
    """What one view makes of one fluent. Terms are as clingo prints them.

    `status` is true, stale or false for an agent; right or wrong for a nested view; unknown where there is no value,
    or looked if its agent was seen finding it out; and unchecked where there is nothing to compare it with. The view
    learnt it at `step`, from evidence that goes back to the step `date`, when the clock read `time`. `confidence` is
    in per cent.
    """

    view: str
    fluent: str
    value: str | None
    status: str
    source: str | None = None
    kind: str | None = None
    step: int | None = None
    date: int | None = None
    time: str | None = None
    confidence: int | None = None
    visible_to: tuple[str, ...] = ()


@dataclass(frozen=True)
class Conduct:
    """An action that a view intends. It is taken unless `held_back` gives a reason."""

    view: str
    action: str
    held_back: str | None
    text: str


@dataclass(frozen=True)
class Estimate:
    """An aspect of another agent (goal, capability, policy or evidence(F)) whose `status` is wrong or unknown."""

    view: str
    aspect: str
    status: str
    text: str


@dataclass(frozen=True)
class Beliefs:
    """The truth and the views just after `step`, which is None for the end of the story, or after `turn`."""

    step: int | None
    time: str | None
    truth: dict[str, str]
    beliefs: tuple[Belief, ...]
    actions: tuple[Conduct, ...]
    estimates: tuple[Estimate, ...]
    turn: int | None = None

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


def beliefs(
    scenario: Scenario, *, at: int | str | None = None, views: Iterable[str] = (), turn: int | None = None
) -> Beliefs:
    """The truth beside each agent's view and each view that the scenario asks about, or else beside `views`.

    `at` is a step or a clock label. A view is written `"((a,b),c)"` or `"a,b,c"`. With a `turn`, the
    discussion is played that far first.
    """
    moment = Moment(scenario).at(at)
    moment = moment if turn is None else moment.after(turn)
    picked = [atom("picked_view", moment.view(view)) for view in views]
    return tabulate(moment, moment.answer(["beliefs"], picked, TABLE))


def tabulate(moment: Moment, answer: AnswerSet) -> Beliefs:
    truth = {str(fluent): str(value) for fluent, value in answer.rows("holds", 2)}
    estimates = tuple(
        Estimate(str(view), str(aspect), status.name, moment.say(atom("row_estimate", view, aspect, status)))
        for view, aspect, status in answer.rows("row_estimate", 3)
    )
    if baseless := answer.of("baseless", 4):
        places = Places(rules_in(moment.scenario.sources))
        problems = (places.of(found.arguments[0]).problem(moment.say(found)) for found in baseless)
        warn(unintended(problems, moment.scenario.sources))
    rows = tuple(_rows(moment, answer))
    return Beliefs(moment.step, moment.time(moment.step), truth, rows, _conduct(moment, answer), estimates, moment.turn)


def _conduct(moment: Moment, answer: AnswerSet) -> tuple[Conduct, ...]:
    found = []
    for row in sorted(answer.of("row_action", 3), key=lambda row: shallow_first(row.arguments[0])):
        view, action, outcome = map(str, row.arguments)
        found.append(Conduct(view, action, None if outcome == "taken" else outcome, moment.say(row)))
    return tuple(found)


def _rows(moment: Moment, answer: AnswerSet) -> Iterator[Belief]:
    def by_row(name: str, arity: int) -> defaultdict[tuple[Symbol, Symbol], list[Symbol]]:
        index: defaultdict[tuple[Symbol, Symbol], list[Symbol]] = defaultdict(list)
        for view, fluent, *rest in answer.rows(name, arity):
            index[view, fluent] += rest
        return index

    values, statuses, evidence = by_row("believes", 3), by_row("row_status", 3), by_row("row_evidence", 3)
    bases, audiences = by_row("belief_basis", 7), by_row("belief_visible_to", 3)
    for view, fluent in sorted(answer.rows("table_row", 2), key=lambda row: (row[1], shallow_first(row[0]))):
        row = view, fluent
        value = str(values[row][0]) if values[row] else None
        head = str(view), str(fluent), value, statuses[row][0].name if statuses[row] else "unchecked"
        if bases[row]:
            step, source, kind, date, percent = bases[row]
            when = step.number, date.number, moment.time(date.number)
            yield Belief(*head, str(source), str(kind), *when, percent.number, tuple(map(str, audiences[row])))
        else:
            yield Belief(*head, str(evidence[row][0]) if evidence[row] else None)
