"""Running one case, and holding it to its expectations. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from clingo import Number, Symbol

from ..answers.discussion import start
from ..discussion.run import Run
from ..discussion.script import ANY
from ..discussion.settings import Settings
from ..logic.errors import BadInput, NoAnswerSet, Problem
from ..logic.outline import defined_in, rules_in
from ..logic.program import Program
from ..logic.sentences import listed
from ..logic.solver import solve
from ..logic.terms import atom
from ..policy.language import AMONG, NEXT
from ..scenario.deeds import Acts
from .case import Case
from .consequences import possible
from .expectations import AT_END, AT_TURN, LAST, NAMED_CLASH, Expectation, read_expectations
from .judging import Miss, judged, other_clash, other_outcome, unreached
from .teams import still_allowed


class Trial:
    """A `run` is played only as far as the expectations reach, and no further than `patience` turns.

    Afterwards `last` is the program of the end.
    """

    def __init__(self, case: Case, patience: int | None = None) -> None:
        self.case, self._patience = case, patience
        self.checked = list(case.expectations)
        self.departs = self._expecting("expect_departure")
        self.run: Run | None = None
        if case.kind in ("discussion", "team"):
            of_a_panel = {"library": case.library, "worded": False} if case.library else {}
            self.run = start(case.scenario, Settings(case.policy), **of_a_panel)
        self.last: Program | None = None
        self._steps: list[Program] = []
        self._waiting = [expectation for expectation in case.expectations if expectation.predicate in AT_TURN]

    def misses(self) -> Iterator[Miss]:
        """Each is given as soon as it is known, so a caller who needs only the first does not wait for the end."""
        barren = self._expecting("expect_no_answer_set")
        try:
            if self.departs and self.case.policy and self.case.kind == "team":
                yield from still_allowed(self.case.scenario, self.case.policy, self.departs, self._steps)
            elif self.departs:
                yield from self._departing()
            if not self.departs or len(self.departs) < len(self.checked):
                yield from self._play(self.run) if self.run else ()
                yield from self._at_end()
        except NoAnswerSet as error:
            program = (
                error.program
                or self.last
                or (self.run.program() if self.case.kind == "discussion" and self.run else None)
            )
            if barren:
                left = (e for e in self.checked if e.predicate not in AT_TURN or e in self._waiting)
                yield from (Miss(e.problem("there is no answer set")) for e in left if not e.denies and e not in barren)
                yield from (miss for e in barren if e.predicate == NAMED_CLASH for miss in other_clash(e, program))
            else:
                yield Miss(self._problem(str(error)), program)
        except BadInput as error:
            notes = filter(None, [self.run.recap() if self.run else "", *getattr(error, "__notes__", ())])
            yield Miss(self._problem("\n".join([str(error), *notes])), refusal=True)
        else:
            yield from (Miss(expectation.problem("there is an answer set")) for expectation in barren)
            if not self.checked:
                yield Miss(self._problem("the scenario expects nothing; add a fact such as expect(chosen(O))."))

    def programs(self) -> list[Program]:
        """Every program that the run came to."""
        turns = [self.run.program(turn.n) for turn in self.run.turns] if self.run else []
        if self.case.has_acts:
            acts = Acts(self.case.scenario.sources, self.case.library)
            turns += (acts.before(step, self.case.scenario.needs) for step in acts.actors)
        return [*turns, *self._steps, *([self.last] if self.last else [])]

    @property
    def steps_played(self) -> list[Symbol]:
        """The steps whose `given/2` facts were used."""
        if self.run:
            return [Number(turn.n) for turn in self.run.turns]
        return [departure.turn for departure in self.departs]

    @cached_property
    def derives(self) -> bool:
        """Whether a rule makes expectations, which may then depend on what holds at the end."""
        rules = rules_in(self.case.scenario.sources)
        return self.case.kind not in ("policy", "team") and any(rule.defines & AT_END and rule.reads for rule in rules)

    def _problem(self, cause: str) -> Problem:
        return Problem(self.case.scenario.sources[0].name, 0, cause)

    def _expecting(self, *kinds: str) -> list[Expectation]:
        return [expectation for expectation in self.case.expectations if expectation.kind in kinds]

    def _play(self, discussion: Run) -> Iterator[Miss]:
        waiting = self._waiting
        whole = len(waiting) < len(self.case.expectations) - len(self.departs) or not waiting or self.derives
        while (whole or waiting) and not discussion.outcome:
            if len(discussion.turns) == self._patience:
                raise BadInput(f"the discussion has not ended after {self._patience} turns")
            turn = discussion.step()
            assert turn
            now = (ANY, Number(turn.n), *([LAST] if discussion.outcome else []))
            due = [expectation for expectation in waiting if expectation.turn in now]
            if due:
                missed = {m.expectation: m for m in judged(discussion.program(turn.n), due, f" in turn {turn.n}")}
                # About any turn, one turn is enough to bear an expectation out, or to refute its denial.
                undecided = [e for e in due if e.turn == ANY and (e in missed) != e.denies]
                yield from (miss for expectation, miss in missed.items() if expectation not in undecided)
                waiting = self._waiting = [e for e in waiting if e not in due or e in undecided]
        yield from (unreached(e, discussion) for e in waiting if not (e.turn == ANY and e.denies and discussion.turns))
        for expectation in self._expecting("expect_outcome"):
            if expectation.atom.name != discussion.outcome:
                yield other_outcome(expectation, discussion)

    def _at_end(self) -> Iterator[Miss]:
        case, discussion, derived = self.case, self.run, self.derives
        if discussion and not discussion.outcome:
            return
        program = self.last = discussion.program() if discussion else case.program()
        due = [e for e in case.expectations if e.predicate in AT_END]
        if derived:
            due = read_expectations(possible(program, AT_END) or (), case.scenario.sources)
            self.checked = [*(e for e in self.checked if e.predicate not in AT_END), *due]
        if discussion and case.kind == "discussion":
            routing = frozenset().union(*map(defined_in, discussion.policy.sources))
            if any(expectation.subject in routing for expectation in due):
                program = self.last = program.plus(*discussion.policy.rules())
        yield from judged(program, due, guarded=derived)
        if case.kind == "policy" and not self._expecting("expect_some", "expect_no_answer_set"):
            yield from self._one_action(program)

    def _departing(self) -> Iterator[Miss]:
        """Each step has its situation given."""
        self._steps = [self.case.program(departure.turn) for departure in self.departs]
        kept = []
        for departure, program in zip(self.departs, self._steps, strict=True):
            kept.append(atom("next", departure.atom) in (possible(program, {NEXT}) or ()))
            yield from self._one_action(program, f" in step {departure.turn}")
        if all(kept):
            steps = ", ".join(str(departure.atom) for departure in sorted(self.departs, key=lambda d: d.turn))
            problem = self.departs[0].problem(f"the policy still takes all of these steps: {steps}")
            yield Miss(problem, self._steps[0], "next(_)", True)

    def _one_action(self, program: Program, when: str = "") -> Iterator[Miss]:
        """Where the policy leaves a pick to someone else, it is one answer set and one action for each."""
        assert self.case.policy
        solution = solve(program)
        if not solution.answer_sets:
            yield Miss(self._problem(f"the policy has no answer set{when}"), program)
            return
        offered = solution.answer_sets[0].of(*AMONG) if AMONG in self.case.policy.uses else ()
        actions = [answer.of(*NEXT) for answer in solution.answer_sets]
        if len(actions) != max(1, len(offered)):
            cause = "does not have one answer set for each pick" if offered else "has more than one answer set"
            yield Miss(self._problem(f"the policy {cause}{when}"), program, "next(_)", bool(actions[0]))
        elif wrong := [found for found in actions if len(found) != 1]:
            cause = f"derives {listed(map(str, wrong[0])) or 'no action'}{when}; it must derive exactly one next/1"
            yield Miss(self._problem(f"the policy {cause}"), program, "next(_)", bool(wrong[0]))
