"""Running one case, and holding it to its expectations. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from clingo import Number, SymbolType

from ..core.arithmetic import TOO_MANY_POINTS
from ..core.errors import BadInput, NoAnswerSet, Problem
from ..core.outline import defined_in, outline
from ..core.program import Program
from ..core.sentences import listed
from ..core.solver import solve
from ..core.terms import atom
from ..panel.discussion import Discussion
from .case import Case
from .consequences import possible
from .expectations import ANY, AT_END, AT_TURN, LAST, Expectation, read_expectations

_SEEN = ("__seen", 2)


@dataclass(frozen=True)
class Miss:
    """Something that is not as expected. To explain it, ask about `goal` in `program`, where it `holds` or not.

    A program with no goal has no answer set. A `refusal` is bad input that came to light only in the run.
    """

    problem: Problem
    program: Program | None = None
    goal: str = ""
    holds: bool = False
    refusal: bool = False


class Trial:
    """A discussion is played only as far as the expectations reach, and no further than `patience` turns."""

    def __init__(self, case: Case, patience: int | None = None) -> None:
        self.case, self._patience = case, patience
        self.checked = list(case.expectations)
        self.discussion = None
        if case.kind == "discussion":
            self.discussion = Discussion(case.scenario, policy=case.policy, library=case.library)
        self._last: Program | None = None
        self._steps: list[Program] = []
        self._waiting = [expectation for expectation in case.expectations if expectation.predicate in AT_TURN]

    def misses(self) -> Iterator[Miss]:
        """Each is given as soon as it is known, so a caller who needs only the first does not wait for the end."""
        barren = self._expecting("expect_no_answer_set")
        try:
            if self.discussion:
                yield from self._play(self.discussion)
            if departures := self._expecting("expect_departure"):
                yield from self._departing(departures)
            if not departures or len(departures) < len(self.checked):
                yield from self._at_end()
        except NoAnswerSet as error:
            if barren:
                left = (e for e in self.checked if e.predicate not in AT_TURN or e in self._waiting)
                yield from (Miss(e.problem("there is no answer set")) for e in left if not e.denies and e not in barren)
            else:
                yield Miss(self._problem(str(error)), self._last)
        except BadInput as error:
            yield Miss(self._problem("\n".join([str(error), *getattr(error, "__notes__", ())])), refusal=True)
        else:
            yield from (Miss(expectation.problem("there is an answer set")) for expectation in barren)
            if not self.checked:
                yield Miss(self._problem("the scenario expects nothing; add a fact such as expect(chosen(O))."))

    def programs(self) -> list[Program]:
        """Every program that the run came to."""
        turns = [self.discussion.program(turn.n) for turn in self.discussion.turns] if self.discussion else []
        return [*turns, *self._steps, *([self._last] if self._last else [])]

    def _problem(self, cause: str) -> Problem:
        return Problem(self.case.scenario.sources[0].name, 0, cause)

    def _expecting(self, *kinds: str) -> list[Expectation]:
        return [expectation for expectation in self.case.expectations if expectation.kind in kinds]

    def _play(self, discussion: Discussion) -> Iterator[Miss]:
        waiting = self._waiting
        whole = len(waiting) < len(self.case.expectations) or not waiting or self._derived()
        while (whole or waiting) and not discussion.outcome:
            if len(discussion.turns) == self._patience:
                raise BadInput(f"the discussion has not ended after {self._patience} turns")
            self._last = discussion.program()
            turn = discussion.step()
            assert turn
            self._last = None
            now = (ANY, Number(turn.n), *([LAST] if discussion.outcome else []))
            due = [expectation for expectation in waiting if expectation.turn in now]
            if due:
                missed = dict(_judged(discussion.program(turn.n), due, f" in turn {turn.n}"))
                # About any turn, one turn is enough to bear an expectation out, or to refute its denial.
                undecided = [e for e in due if e.turn == ANY and (e in missed) != e.denies]
                yield from (miss for expectation, miss in missed.items() if expectation not in undecided)
                waiting = self._waiting = [e for e in waiting if e not in due or e in undecided]
        yield from (_unreached(e, discussion) for e in waiting if not (e.turn == ANY and e.denies and discussion.turns))
        for expectation in self._expecting("expect_outcome"):
            if expectation.atom.name != discussion.outcome:
                yield _other_outcome(expectation, discussion)

    def _derived(self) -> bool:
        """Whether a rule makes expectations, which may then depend on what holds at the end."""
        rules = (rule for source in self.case.scenario.sources for rule in outline(source))
        return self.case.kind != "policy" and any(rule.defines & AT_END and rule.reads for rule in rules)

    def _at_end(self) -> Iterator[Miss]:
        case, discussion, derived = self.case, self.discussion, self._derived()
        if discussion and not discussion.outcome:
            return
        program = self._last = discussion.program() if discussion else case.program()
        due = [e for e in case.expectations if e.predicate in AT_END]
        if derived:
            due = read_expectations(possible(program, AT_END) or (), case.scenario.sources)
            self.checked = [*(e for e in self.checked if e.predicate not in AT_END), *due]
        if discussion:
            routing = frozenset().union(*map(defined_in, discussion.policy.sources))
            if any(expectation.subject in routing for expectation in due):
                program = self._last = program.plus(*discussion.policy.sources)
        yield from (miss for _, miss in _judged(program, due, guarded=derived))
        if case.kind == "policy" and not self._expecting("expect_some", "expect_no_answer_set"):
            yield from self._one_action(program)

    def _departing(self, departures: list[Expectation]) -> Iterator[Miss]:
        self._steps = [self.case.program(departure.turn) for departure in departures]
        kept = []
        for departure, program in zip(departures, self._steps, strict=True):
            kept.append(atom("next", departure.atom) in (possible(program, {("next", 1)}) or ()))
            yield from self._one_action(program, f" in step {departure.turn}")
        if all(kept):
            steps = ", ".join(str(departure.atom) for departure in sorted(departures, key=lambda d: d.turn))
            problem = departures[0].problem(f"the policy still takes all of these steps: {steps}")
            yield Miss(problem, self._steps[0], "next(_)", True)

    def _one_action(self, program: Program, when: str = "") -> Iterator[Miss]:
        solution = solve(program, most=1)
        if not solution.answer_sets:
            yield Miss(self._problem(f"the policy has no answer set{when}"), program)
            return
        actions = solution.answer_sets[0].of("next", 1)
        if not solution.complete or len(actions) != 1:
            found = f"derives {listed(map(str, actions)) or 'no action'}{when}; it must derive exactly one next/1"
            cause = found if solution.complete else f"has more than one answer set{when}"
            yield Miss(self._problem(f"the policy {cause}"), program, "next(_)", bool(actions))


def _judged(
    program: Program, expectations: Sequence[Expectation], when: str = "", *, guarded: bool = False
) -> list[tuple[Expectation, Miss]]:
    """Those that the program misses. One that is `guarded` binds only the answer sets that state it."""
    probes = []
    for index, expectation in enumerate(expectations):
        guard = f"{expectation.fact}, " if guarded else ""
        probes.append(f"__seen({index}, 1) :- {guard}{expectation.goal}.")
        probes.append(f"__seen({index}, 0) :- {guard}not __seen({index}, 1).")
    found = possible(
        program, {_SEEN}, rules="\n".join(probes), reads={TOO_MANY_POINTS, *(e.subject for e in expectations)}
    )
    if found is None:
        raise NoAnswerSet(f"there is no answer set{when}")
    seen = {tuple(argument.number for argument in mark.arguments) for mark in found}
    missed = []
    for index, expectation in enumerate(expectations):
        true, false = (index, 1) in seen, (index, 0) in seen
        borne_out = true if expectation.kind == "expect_some" else not (true if expectation.denies else false)
        if not borne_out:
            cause = ("it holds in some answer sets only" if false else "it holds") if true else "it does not hold"
            miss = Miss(expectation.problem(cause + when), program, expectation.goal, expectation.denies)
            missed.append((expectation, miss))
    return missed


def _unreached(expectation: Expectation, discussion: Discussion) -> Miss:
    turns = discussion.turns
    span = f"turns {turns[0].n} to {turns[-1].n}" if turns else "no turns"
    if expectation.turn.type is SymbolType.Number or not turns:
        return Miss(expectation.problem(f"that turn was not played: the discussion took {span}"))
    cause = f"it holds in none of {span}"
    return Miss(expectation.problem(cause), discussion.program(turns[-1].n), expectation.goal)


def _other_outcome(expectation: Expectation, discussion: Discussion) -> Miss:
    problem = expectation.problem(f"the outcome is {discussion.outcome}")
    if not discussion.turns:
        return Miss(problem)
    last = discussion.turns[-1]
    goal = f"reason({last.reason})" if last.reason else "next(_)"
    return Miss(problem, discussion.program(last.n), goal, True)
