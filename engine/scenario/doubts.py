"""The test of doubt. `asp/queries/doubts_*.lp` judge; this puts their questions to one ground program.

From the outcome in which every warning stands, it asks for the nearest outcome that upsets the choice. If there is
none, the choice is settled. Otherwise the doubts that changed matter: it fixes one, and asks again under each answer.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from clingo import Symbol

from ..logic.library import bundled
from ..logic.program import Program
from ..logic.questions import Questions, TooHard
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import atom, facts
from ..logic.worker import isolated

BASIS = ("search_basis", 1)

_MOST_OUTCOMES = 64
_SCOPE = {("doubtful", 0), ("in_doubt", 1), ("weighing_up", 0), ("crowded", 2), ("hopeful", 2), ("unlisted", 2)}
_ASKED = {("seek", 1), ("was", 2), ("by_itself", 1), ("more_ties", 0), ("held", 3), ("held_plan", 2), ("held_pays", 2)}
_SHOWN = {("turns_out", 2), ("changed", 1), ("pick", 2), ("spends", 2), ("warns", 2), ("feared", 1), ("no_plan", 0)}
_OWN, _PANEL, _STANDS = atom("own"), atom("panel"), atom("stands")

Outcome = Sequence[Symbol]
"""`turns_out/2` atoms, for all doubts or for some."""


@dataclass(frozen=True)
class _Plan:
    picks: tuple[Symbol, ...]
    purchases: tuple[Symbol, ...]


class Doubts:
    """What the search has found at each `point` of one discussion."""

    def __init__(self, queries: Sequence[Source]) -> None:
        self._rules = search_rules(queries)
        self._found: dict[Hashable, tuple[Source, ...]] = {}
        self._latest: tuple[list[Symbol], tuple[Source, ...]] = ([], ())

    def examined(self, point: Hashable, record: Program) -> Program:
        if point not in self._found:
            self._found[point] = findings(record, self._rules)
        return record.plus(*self._found[point])

    def solved(self, point: Hashable, record: Program, solver: Callable[[Program], AnswerSet]) -> AnswerSet:
        """The `solver` has to show `BASIS`. It runs once, unless that has changed and so have the findings."""
        basis, found = self._latest
        answer = solver(record.plus(*found))
        if answer.of(*BASIS) != basis or (basis and any(source.kind == "rules" for source in record.sources)):
            self._latest = answer.of(*BASIS), findings(record, self._rules) if answer.of(*BASIS) else ()
        self._found[point] = self._latest[1]
        return answer if self._found[point] == found else solver(self.examined(point, record))


def with_findings(program: Program, queries: Sequence[Source] = ()) -> Program:
    """The library, a scenario and a log, with what the search finds if the rules say that anything is in doubt."""
    return program.plus(*findings(program, search_rules(queries)))


def search_rules(queries: Sequence[Source] = ()) -> tuple[Source, ...]:
    """The rules of the search among a discussion's own queries, or else today's."""
    found = tuple(query for query in queries if "/doubts_" in query.name or query.name.endswith("/challenge.lp"))
    return found or search_rules(bundled("queries/*.lp"))


@isolated
def findings(program: Program, rules: tuple[Source, ...]) -> tuple[Source, ...]:
    """The facts that `doubts/gaps.lp` reads. There are none if nothing is in doubt."""
    scope = solve(program, _SCOPE, most=1).first
    found: list[Symbol] = []
    if scope.of("doubtful", 0):
        given = facts("<doubts>", [atom("asking"), *scope.of("hopeful", 2)])
        try:
            found.extend(_Search(Questions(program.plus(*rules, given), _ASKED, _SHOWN), scope).findings())
        except TooHard:
            found.append(atom("search_cut"))
    return (facts("<doubts>", sorted(set(found))),) if found else ()


def _seek(*aims: str) -> list[Symbol]:
    return [atom("seek", atom(aim)) for aim in aims]


def _from(outcome: Outcome) -> list[Symbol]:
    return [atom("was", *answer.arguments) for answer in outcome]


class _Search:
    def __init__(self, questions: Questions, scope: AnswerSet) -> None:
        self._questions, self._scope = questions, scope
        unlisted = {atom("turns_out", *row) for row in scope.rows("unlisted", 2)}
        self._answers = [answer for answer in questions.atoms("turns_out", 2) if answer not in unlisted]
        self._most_held, self._most_tied = (number.number for number in questions.atoms("held_plan", 2)[-1].arguments)
        self._outcomes = 0

    def findings(self) -> Iterator[Symbol]:
        possible = self._questions.possible(_seek("all_warnings"))
        yield from (*possible.of("warns", 2), *possible.of("feared", 1))
        warnings = {warning for warning, _ in possible.rows("warns", 2)}
        shaken = (doubt for doubt in self._scope.terms("in_doubt") if doubt.name == "warning")
        harmless = [atom("turns_out", doubt, atom("falls")) for doubt in shaken if doubt not in warnings]
        view: Outcome = _seek("no_outcome")
        if not self._scope.of("in_doubt", 1):
            yield atom("settled_anyway")
        elif self._scope.of("weighing_up", 0) and (answer := self._questions.best([*_seek("gravest"), *harmless])):
            worst = answer.of("turns_out", 2)
            choice = self._choice(worst)
            if other := self._upset(harmless, worst, choice):
                yield from self._branches(harmless, [], worst, other)
            elif other := self._questions.best([*_seek("unlifted", "nearest"), *harmless, *self._held(worst, choice)]):
                yield from (atom("hinges_on", doubt) for doubt in other.terms("changed"))
            else:
                yield atom("settled_anyway")
                if self._choice(view) != choice:
                    view = worst
                    yield from (answer for answer in worst if answer.arguments[1] == _STANDS)
        for option in (option for owner, option in self._scope.rows("crowded", 2) if owner == _PANEL):
            if plan := self._plan([*view, atom("by_itself", option)]):
                yield from (atom("best_buy", option, measure) for measure in plan.purchases)

    def _branches(self, fixed: Outcome, given: Outcome, outcome: Outcome, other: AnswerSet) -> Iterator[Symbol]:
        """`other` upsets the choice of `outcome`, and both have the answers that are `fixed` and `given`."""
        changed = other.terms("changed")
        if not changed:
            raise TooHard
        yield from (atom("hinges_on", doubt) for doubt in changed)
        for answer in (answer for answer in self._answers if answer.arguments[0] == changed[0]):
            answers = [*given, answer]
            if nearest := self._questions.best([*_seek("nearest"), *fixed, *answers, *_from(outcome)]):
                near = nearest.of("turns_out", 2)
                choice = self._choice(near)
                if further := self._upset([*fixed, *answers], near, choice):
                    yield from self._branches(fixed, answers, near, further)
                else:
                    yield from self._outcome(answers, choice)

    def _outcome(self, answers: Outcome, choice: list[_Plan]) -> Iterator[Symbol]:
        n = self._outcomes = self._outcomes + 1
        if n > _MOST_OUTCOMES:
            raise TooHard
        yield from (atom("outcome_if", n, *answer.arguments) for answer in answers)
        for member, plan in enumerate(choice, 1):
            yield from (atom("outcome_has", n, member, *p.arguments) for p in plan.picks)

    def _choice(self, outcome: Outcome) -> list[_Plan]:
        """The best plan, and those for other options that tie with it."""
        choice: list[_Plan] = []
        while len(choice) < self._most_tied:
            aim = [*_seek("upset"), *self._held((), choice)] if choice else []
            if not (plan := self._plan([*aim, *outcome])):
                break
            choice.append(plan)
        return choice

    def _upset(self, fixed: Outcome, outcome: Outcome, choice: list[_Plan]) -> AnswerSet | None:
        """A rival has to beat the choice with the mitigations that would then be best, so those are held too."""
        plans = list(choice)
        while other := self._questions.best([*_seek("upset", "nearest"), *fixed, *self._held(outcome, plans)]):
            there = other.of("turns_out", 2)
            suited = (self._plan([*_seek("same_offers"), *there, *self._held((), [plan])]) for plan in choice)
            if not (new := [plan for plan in suited if plan and plan not in plans]):
                return other
            plans += new
        return None

    def _plan(self, assumed: Sequence[Symbol]) -> _Plan | None:
        answer = self._questions.best([*_seek("best_plan"), *assumed])
        if answer is None or answer.of("no_plan", 0):
            return None
        return _Plan(tuple(answer.of("pick", 2)), tuple(m for plan, m in answer.rows("spends", 2) if plan == _OWN))

    def _held(self, outcome: Outcome, plans: Sequence[_Plan]) -> list[Symbol]:
        """The plans to beat. The first for each set of offers has that set's number, and the rest come after."""
        sets = list(dict.fromkeys(plan.picks for plan in plans))
        numbers = [*range(1, len(sets) + 1), *range(self._most_tied + 1, self._most_held + 1)]
        if len(plans) > len(numbers):
            raise TooHard
        held = [atom("held", n, *pick.arguments) for n, picks in enumerate(sets, 1) for pick in picks]
        for n, plan in zip(numbers, plans, strict=False):
            held.append(atom("held_plan", n, sets.index(plan.picks) + 1))
            held += (atom("held_pays", n, measure) for measure in plan.purchases)
        return [*_from(outcome), *held, *[atom("more_ties")] * (len(sets) == self._most_tied)]
