"""Reading the decision and its grounds off the last answer set."""

from __future__ import annotations

from clingo import Symbol

from ..logic.errors import NoAnswerSet, Problem
from ..logic.program import Program
from ..logic.sentences import capitalised, listed
from ..logic.solver import AnswerSet, solve
from ..logic.terms import atom, functor, plain, signature
from ..logic.views import PAIR
from ..logic.warn import warn
from ..logic.worker import current_limits
from ..scenario.scenario import AT_REST, Scenario
from .phrases import Phrases
from .predicates import AreaTotal, Barred, Factor, Funded, Metric, Roadmap, Total, read
from .records import Decision, Json

_PANEL = atom("panel")
_UNPROVED = ("unproved", 0)
_FEW_OPTIONS = 8
_VERDICT = {("chosen", 1), ("tied", 1)}
_GROUNDS = _VERDICT | {
    ("attacks", 2),
    *(("leading", 1), ("funded", 3), ("total", 3), ("barred", 3), ("requirement_status", 3), ("risk_status", 3)),
    *(("dissent", 2), ("roadmap", 2), ("clash", 1), ("open", 2), ("accepted", 1), ("defeated", 1), ("contested", 1)),
}
_DETAILS = {
    ("area_total", 3),
    ("factor", 3),
    ("metric", 3),
    ("cost", 2),
    ("applies", 3),
    ("split_budget", 0),
    ("offer", 4),
    ("will_do", 2),
    _UNPROVED,
}
_NOT_PROVED = "This is the best plan found within the time limit, and is not proved to be the best."
_COUNTS = ("references", "revisions", "redundant_moves", "turns")


def conclude(
    record: Program, outcome: str, phrases: Phrases
) -> tuple[Decision, dict[str, float | None], tuple[str, ...]]:
    """The decision, the metrics and the atoms that justify them. `record` is library, scenario and log."""
    answers = solve(record.plus(AT_REST), _GROUNDS | _DETAILS).answer_sets
    if not answers:
        raise NoAnswerSet(
            "there is no answer set at the end of the discussion: a constraint of the scenario is violated"
        )
    answer = answers[0]
    metrics = {m.measure.name: _value(m) for m in read(answer, Metric)}
    atoms = tuple(str(a) for a in answer if signature(a) in _GROUNDS)
    return _Reader(answer, phrases).decision(outcome), metrics, atoms


def best_found(scenario: Scenario, record: Program, turn: int) -> list[Symbol]:
    """What to log in the last turn if the best split cannot be proved in time, so that all later readers agree."""
    if not scenario.inputs.of("split_budget", 0) or len(scenario.inputs.of("option", 1)) <= _FEW_OPTIONS:
        return []
    search = solve(record.plus(AT_REST), {("pick", 2)}, most=1, patience=current_limits().patience)
    if search.proved or not search.answer_sets:
        return []
    warn(Problem(scenario.sources[0].name, 0, "the split is not proved to be the best; --timeout gives it longer"))
    return [
        atom("search_stopped", turn),
        *(atom("best_found", turn, *row) for row in search.answer_sets[0].rows("pick", 2)),
    ]


def _value(metric: Metric) -> float | None:
    if metric.measure.name in _COUNTS:
        return metric.part
    return round(metric.part / metric.whole, 3) if metric.whole else None


class _Reader:
    def __init__(self, answer: AnswerSet, phrases: Phrases) -> None:
        self._answer, self._phrases = answer, phrases
        self._names: dict[str, str] = {}

    def decision(self, outcome: str) -> Decision:
        answer, key, phrases = self._answer, self._key, self._phrases
        steps, proved = read(answer, Roadmap), not answer.of(*_UNPROVED)
        applied = {trouble: key(measure) for view, measure, trouble in answer.rows("applies", 3) if view == _PANEL}
        return Decision(
            summary=self._summary(outcome) + ("" if proved else f" {_NOT_PROVED}"),
            proved=proved,
            chosen=self._keys(answer, "chosen"),
            leading=self._keys(answer, "leading"),
            tied=self._keys(answer, "tied"),
            funded=[{"option": key(f.option), "tier": key(f.tier), "amount": f.amount} for f in read(answer, Funded)],
            factors=[
                {"claim": key(f.claim), "option": key(f.option), "points": f.points}
                for f in sorted(read(answer, Factor), key=lambda f: -f.points)
            ],
            options=[self._option(total) for total in sorted(self._totals(), key=lambda t: -t.points)],
            risks=[
                {"risk": key(risk), "option": key(option), "status": status.name, "mitigation": applied.get(risk)}
                for risk, option, status in answer.rows("risk_status", 3)
            ],
            dissent=[{"expert": key(expert), "option": key(option)} for expert, option in answer.rows("dissent", 2)],
            roadmap=[[key(s.step) for s in steps if s.phase == phase] for phase in sorted({s.phase for s in steps})],
            clash=[{"constraint": str(c), "text": phrases.constraint(c)} for (c,) in answer.rows("clash", 1)],
            open_issues=[
                {"issue": str(issue), "area": key(area), "text": capitalised(phrases(issue))}
                for issue, area in answer.rows("open", 2)
            ],
            firmness=None,
            cost_unit=phrases.unit,
            actions=[
                {"agent": key(view), "action": key(action)}
                for view, action in answer.rows("will_do", 2)
                if signature(view) != PAIR
            ],
            names=self._names,
        )

    def _key(self, thing: Symbol) -> str:
        self._names[plain(thing)] = self._phrases(thing)
        return plain(thing)

    def _keys(self, answer: AnswerSet, predicate: str) -> list[str]:
        return [self._key(row[0]) for row in answer.rows(predicate, 1)]

    def _totals(self) -> list[Total]:
        return [total for total in read(self._answer, Total) if total.view == _PANEL]

    def _option(self, total: Total) -> Json:
        answer, option = self._answer, total.option
        bars = [bar.reason for bar in read(answer, Barred) if (bar.view, bar.option) == (_PANEL, option)]
        statuses = answer.rows("requirement_status", 3)
        return {
            "option": self._key(option),
            "total": total.points,
            "areas": {self._key(a.area): a.points for a in read(answer, AreaTotal) if a.option == option},
            "cost": next((amount.number for thing, amount in answer.rows("cost", 2) if thing == option), None),
            "requirements": {self._key(q): status.name for o, q, status in statuses if o == option},
            "barred": [{"reason": str(reason), "text": self._phrases.bar(reason)} for reason in bars],
        }

    def _summary(self, outcome: str) -> str:
        answer, phrases = self._answer, self._phrases
        points = {total.option: total.points for total in self._totals()}
        leading = [row[0] for row in answer.rows("leading", 1)]
        if outcome != "concluded":
            ending = {"escalated": "The panel escalates", "turn_limit": "The turn limit was reached"}
            best = f" The best so far: {listed(map(phrases, leading))}." if leading else ""
            return f"{ending.get(outcome, 'The discussion is unfinished')}, and nothing is chosen.{best}"
        if clashes := answer.rows("clash", 1):
            return f"Nothing can be chosen: {listed(phrases.constraint(row[0]) for row in clashes)}."
        if answer.of("tied", 1):
            return f"Nothing is chosen: {listed(map(phrases, leading))} tie on {points[leading[0]]}."
        if not leading:
            return "Nothing is worth funding." if points else "There were no options to choose among."
        if not answer.of("split_budget", 0):
            return f"The panel chooses {phrases(leading[0])}, with a total of {points[leading[0]]}."
        listed_at = {(option, tier): amount.number for option, tier, amount, _ in answer.rows("offer", 4)}
        shares = (
            f"{phrases(f.option)} {'in full' if functor(f.tier) == 'full' else f'as {phrases(f.tier)}'}"
            f" ({phrases.money(f.amount)}{' with mitigations' * (f.amount != listed_at[f.option, f.tier])})"
            for f in read(answer, Funded)
        )
        return f"The panel funds {listed(shares)}."
