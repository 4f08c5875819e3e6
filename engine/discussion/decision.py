"""Reading the decision and its grounds off the last answer set."""

from __future__ import annotations

from itertools import groupby

from clingo import Symbol

from ..logic.errors import NoAnswerSet, Problem
from ..logic.program import Program
from ..logic.sentences import capitalised, listed
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import atom, functor, plain, signature
from ..logic.views import PAIR
from ..logic.warn import warn
from ..logic.worker import current_limits
from ..scenario.doubts import with_findings
from ..scenario.scenario import AT_REST, Scenario
from .phrases import Phrases
from .predicates import AreaTotal, Barred, Factor, Funded, Metric, OutcomeHas, Roadmap, Total, read
from .records import Decision, Json

_PANEL = atom("panel")
_FEW_OPTIONS = 8
_GROUNDS = {
    *(("chosen", 1), ("tied", 1), ("leading", 1), ("funded", 3), ("bought", 1), ("total", 3), ("barred", 3)),
    *(("requirement_status", 3), ("risk_status", 3), ("dissent", 2), ("roadmap", 2), ("clash", 1), ("open", 2)),
    *(("attacks", 2), ("accepted", 1), ("defeated", 1), ("contested", 1)),
}
_DETAILS = {
    *(("area_total", 3), ("factor", 3), ("metric", 3), ("cost", 2), ("applies", 3), ("offer", 4), ("will_do", 2)),
    *(("split_budget", 0), ("unproved", 0), ("unsettled", 0), ("remark", 3), ("answer_settle", 3)),
    *(("supposing", 2), ("presiding", 1), ("outcome_has", 4), ("answer_false_lead", 1)),
}
_COUNTS = ("references", "revisions", "redundant_moves", "turns")
_UNDECIDED = {
    "escalated": "The panel escalates",
    "turn_limit": "The turn limit was reached",
    "unfinished": "The discussion is unfinished",
    "concluded": "The panel concluded while a doubt could still change the choice",
}


def conclude(
    record: Program, outcome: str, phrases: Phrases, settling: tuple[Source, ...]
) -> tuple[Decision, dict[str, float | None], tuple[str, ...]]:
    """The decision, the metrics and the atoms that justify them. `settling` says what to settle about an open issue."""
    if not (answers := solve(record.plus(AT_REST, *settling), _GROUNDS | _DETAILS).answer_sets):
        raise NoAnswerSet(
            "there is no answer set at the end of the discussion: a constraint of the scenario is violated"
        )
    metrics = {m.measure.name: _value(m) for m in read(answers[0], Metric)}
    atoms = tuple(str(a) for a in answers[0] if signature(a) in _GROUNDS)
    return _Reader(answers[0], phrases).decision(outcome, settling), metrics, atoms


def best_found(scenario: Scenario, record: Program, queries: tuple[Source, ...], turn: int) -> list[Symbol]:
    """What to log in the last turn if the best split cannot be proved in time, so that all later readers agree."""
    if not scenario.inputs.of("split_budget", 0) or len(scenario.inputs.of("option", 1)) <= _FEW_OPTIONS:
        return []
    program = with_findings(record, queries).plus(AT_REST)
    search = solve(program, {("pick", 2)}, most=1, patience=current_limits().patience)
    if search.proved or not search.answer_sets:
        return []
    warn(Problem(scenario.sources[0].name, 0, "the split is not proved to be the best; --timeout gives it longer"))
    picks = search.answer_sets[0].rows("pick", 2)
    return [atom("search_stopped", turn), *(atom("best_found", turn, *pick) for pick in picks)]


def _value(metric: Metric) -> float | None:
    if metric.measure.name in _COUNTS:
        return metric.part
    return round(metric.part / metric.whole, 3) if metric.whole else None


class _Reader:
    def __init__(self, answer: AnswerSet, phrases: Phrases) -> None:
        self._answer, self._phrases = answer, phrases
        self._points = {total.option: total.points for total in read(answer, Total) if total.view == _PANEL}
        self._names: dict[str, str] = {}

    def decision(self, outcome: str, settling: tuple[Source, ...]) -> Decision:
        answer, key, phrases = self._answer, self._key, self._phrases
        steps, proved = read(answer, Roadmap), not answer.of("unproved", 0)
        applied = {trouble: measure for view, measure, trouble in answer.rows("applies", 3) if view == _PANEL}
        applied |= {r: m for view, m, r in answer.rows("applies", 3) if view == _PANEL and atom("bought", m) in answer}
        unproved = " This is the best plan found within the time limit, and is not proved to be the best."
        return Decision(
            summary=self._summary(outcome) + ("" if proved else unproved),
            proved=proved,
            chosen=self._keys("chosen"),
            leading=self._keys("leading"),
            tied=self._keys("tied"),
            funded=[{"option": key(f.option), "tier": key(f.tier), "amount": f.amount} for f in read(answer, Funded)],
            mitigations=self._keys("bought") if answer.of("chosen", 1) else [],
            notes=phrases.sentences(sorted(answer.of("remark", 3), key=lambda remark: remark.arguments[1])),
            outcomes=[self._outcome(n, list(said)) for n, said in groupby(answer.of("supposing", 2), _first)],
            factors=[
                {"claim": key(f.claim), "option": key(f.option), "points": f.points}
                for f in sorted(read(answer, Factor), key=lambda f: -f.points)
            ],
            options=[self._option(option) for option in sorted(self._points, key=lambda o: -self._points[o])],
            risks=[
                {"risk": key(risk), "option": key(option), "status": status.name}
                | {"mitigation": key(applied[risk]) if status.name == "mitigated" else None}
                for risk, option, status in answer.rows("risk_status", 3)
            ],
            dissent=[{"expert": key(expert), "option": key(option)} for expert, option in answer.rows("dissent", 2)],
            roadmap=[[key(s.step) for s in steps if s.phase == phase] for phase in sorted({s.phase for s in steps})],
            clash=[{"constraint": str(c), "text": phrases.constraint(c)} for c in answer.terms("clash")],
            open_issues=[self._issue(issue, area, settling) for issue, area in answer.rows("open", 2)],
            firmness=None,
            cost_unit=phrases.unit,
            actions=[{"agent": key(v), "action": key(a)} for v, a in answer.rows("will_do", 2) if signature(v) != PAIR],
            names=self._names,
        )

    def _key(self, thing: Symbol) -> str:
        self._names[plain(thing)] = self._phrases(thing)
        return plain(thing)

    def _keys(self, predicate: str) -> list[str]:
        return list(map(self._key, self._answer.terms(predicate)))

    def _option(self, option: Symbol) -> Json:
        answer = self._answer
        bars = [bar.reason for bar in read(answer, Barred) if (bar.view, bar.option) == (_PANEL, option)]
        return {
            "option": self._key(option),
            "total": self._points[option],
            "areas": {self._key(a.area): a.points for a in read(answer, AreaTotal) if a.option == option},
            "cost": next((amount.number for thing, amount in answer.rows("cost", 2) if thing == option), None),
            "requirements": {self._key(q): s.name for o, q, s in answer.rows("requirement_status", 3) if o == option},
            "barred": [{"reason": str(reason), "text": self._phrases.bar(reason)} for reason in bars],
        }

    def _issue(self, issue: Symbol, area: Symbol, settling: tuple[Source, ...]) -> Json:
        points = (point for point in self._answer.of("answer_settle", 3) if _first(point) == issue)
        text, settle = capitalised(self._phrases(issue)), self._phrases.sentences(points, settling)
        return {"issue": str(issue), "area": self._key(area), "text": text, "settle": settle}

    def _outcome(self, n: Symbol, conditions: list[Symbol]) -> Json:
        """One way in which the doubts that matter can turn out. Several `choices` tie."""
        offers = (offer for offer in read(self._answer, OutcomeHas) if offer.outcome == n.number)
        choices = [list(some) for _, some in groupby(offers, lambda offer: offer.member)]
        named = [listed(self._offer(offer.option, offer.tier, "") for offer in choice) for choice in choices]
        then = f"the choice is {named[0]}" if named else "nothing can be chosen"
        then = f"there is a tie: {'; or '.join(named)}" if named[1:] else then
        answers = self._phrases.sentences(conditions)
        shares = [[{"option": self._key(o.option), "tier": self._key(o.tier)} for o in choice] for choice in choices]
        return {"if": answers, "choices": shares, "text": f"If {listed(answers)}, {then}."}

    def _offer(self, option: Symbol, tier: Symbol, whole: str) -> str:
        return self._phrases(option) + (whole if functor(tier) == "full" else f" as {self._phrases(tier)}")

    def _best_so_far(self, leading: list[Symbol]) -> str:
        """What leads, and the first option that waits on a requirement."""
        answer, phrases = self._answer, self._phrases
        if not leading or answer.of("answer_false_lead", 1):
            return ""
        waiting = [bar for bar in read(answer, Barred) if bar.view == _PANEL and functor(bar.reason) == "unknown"]
        caveat = f", while {phrases(waiting[0].option)} {phrases.bar(waiting[0].reason)}" if waiting else ""
        return f" The best so far: {listed(map(phrases, leading))}{caveat}."

    def _summary(self, outcome: str) -> str:
        answer, phrases = self._answer, self._phrases
        leading = answer.terms("leading")
        if outcome != "concluded" or answer.of("unsettled", 0):
            return f"{_UNDECIDED[outcome]}, and nothing is chosen.{self._best_so_far(leading)}"
        if clashes := answer.rows("clash", 1):
            return f"Nothing can be chosen: {listed(phrases.constraint(row[0]) for row in clashes)}."
        if answer.of("tied", 1):
            return f"Nothing is chosen: {listed(map(phrases, leading))} tie on {self._points[leading[0]]}."
        if not leading:
            return "Nothing is worth funding." if self._points else "There were no options to choose among."
        who = next((capitalised(phrases(decider)) for decider in answer.terms("presiding")), "The panel")
        if not answer.of("split_budget", 0):
            return f"{who} chooses {phrases(leading[0])}, with a total of {self._points[leading[0]]}."
        listed_at = {(option, tier): amount.number for option, tier, amount, _ in answer.rows("offer", 4)}
        shares = (
            f"{self._offer(f.option, f.tier, ' in full')}"
            f" ({phrases.money(f.amount)}{' with mitigations' * (f.amount != listed_at[f.option, f.tier])})"
            for f in read(answer, Funded)
        )
        return f"{who} funds {listed(shares)}."


def _first(fact: Symbol) -> Symbol:
    return fact.arguments[0]
