"""From a question to its explanation."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from clingo import Function, Symbol

from ..logic.errors import BadInput, MootError, NoAnswerSet
from ..logic.program import Program, link
from ..logic.sentences import Names
from ..logic.solver import solve
from ..logic.syntax.values import Value, predicate, spell, symbol
from ..logic.terms import Signature, unsigned
from ..logic.worker import isolated
from . import clash, rival
from .cause import cause_of
from .explanation import Explanation
from .goal import misspelling, read_goal
from .prover import Prover
from .records import Proof, Standing
from .rulebook import Rulebook
from .search import Found, search_for


@dataclass(frozen=True)
class Question:
    """The proof fits a screen, unless it is to go `depth` levels down or be `full`. With `absences`, each `not` in it
    is explained too. `verify` has the whole proof checked, and it is an error if that fails.

    Of several answer sets it takes the first that has the goal. `where` asks instead for the first in which some
    atoms are true or false, and `number` for one by its place in `solve(program, show, own=own)`.
    """

    goal: str
    names: Names = field(default_factory=Names)
    depth: int | None = None
    full: bool = False
    absences: bool = False
    verify: bool = False
    where: Mapping[str, bool] = field(default_factory=dict)
    number: int | None = None
    show: Collection[Signature] | None = None
    own: Collection[Signature] = ()


def explain(program: Program, goal: str, **options: Any) -> Explanation:
    """Why an atom or a pattern holds in an optimal answer set, or why not, or what clashes if there is none.

    The options are those of a `Question`.
    """
    question = Question(goal, **options)
    explanation = _explain(program, question)
    if explanation.standing is None and explanation.clash:
        return replace(explanation, clash=clash.with_facts(program, explanation.clash))
    return explanation


def explain_clash(program: Program) -> Explanation:
    """Why a program that has no answer set has none."""
    return explain(program, "answer_set")


@isolated
def holds(program: Program, goal: str) -> bool:
    """Whether the goal holds in the first optimal answer set found."""
    inquiry = _Inquiry(program, Question(goal))
    found = inquiry.search.best()
    return bool(found and found.answer.matching(inquiry.goal))


@isolated
def _explain(program: Program, question: Question) -> Explanation:
    return _Inquiry(program, question).explanation()


class _Inquiry:
    def __init__(self, program: Program, question: Question) -> None:
        self._program, self._question, self._linked = program, question, link(program)
        self._book = Rulebook(self._linked.sources)
        self.goal = read_goal(question.goal, self._book.constants)
        self._where = {read_goal(text, self._book.constants): holds for text, holds in question.where.items()}
        self._asked = {predicate(atom) for atom in (self.goal, *self._where)}
        self.search = search_for(self._book, self._asked)

    def explanation(self) -> Explanation:
        question, goal, first = self._question, self.goal, self.search.best()
        if first is None:
            return Explanation(spell(goal), False, Proof((), {}), clash=clash.forbidding(self._book, question.names))
        found, standing = self._only(first) if first.alone else self._one_of_several(first.cost)
        prover, matches = Prover(self._book, found.answer, question.names), found.answer.matching(goal)
        roots = [(atom, True) for atom in sorted(matches, key=symbol)] or [(goal, False)]
        proof = prover.proof(roots, question.depth, full=question.full, absences=question.absences)
        told = Explanation(spell(goal), bool(matches), proof, standing)
        if matches:
            beneath = prover.facts_under(step.claim for step in proof.steps.values() if step.cut)
            told = replace(told, grounds=tuple(fact for fact in beneath if fact.atom not in proof.steps))
        else:
            strange, meant = misspelling(goal, self._book, found.answer)
            known, cause = unsigned(predicate(goal)) in self._book.predicates(), cause_of(prover, proof.roots[0])
            told = replace(told, known=known, strange=strange, suggestions=meant, near=prover.near(goal), cause=cause)
        if question.verify:
            whole = prover.proof(roots, None, full=True, absences=question.absences)
            told = replace(told, verified=self._verified(replace(told, proof=whole), found))
        return told if standing.holds_in == "some" else self._contrasted(told, prover)

    def _verified(self, explanation: Explanation, found: Found) -> int:
        from . import checker  # Few questions ask for it.

        files = [(source.name, source.text) for source in self._book.sources]
        try:
            return checker.check(files, found.answer.atoms, explanation.to_json())
        except checker.Rejected as cause:
            raise MootError(f"the checker rejects the proof of {explanation.goal}: {cause}") from None

    def _contrasted(self, explanation: Explanation, prover: Prover) -> Explanation:
        """With the best answer set in which the goal is the other way round, or what forbids there being one."""
        literal, names = self.search.literal(self.goal), self._question.names
        if isinstance(literal, bool):
            return explanation
        if other := self.search.best([-literal if explanation.holds else literal]):
            better = rival.compare(prover, Prover(self._book, other.answer, names))
            return replace(explanation, rival=better, cause=None)
        blamed = clash.forbidding(self._book, names, self.goal, not explanation.holds)
        return replace(explanation, clash=blamed, cause=None) if blamed.rules else explanation

    def _only(self, found: Found) -> tuple[Found, Standing]:
        self._check_number(1)
        if any(bool(found.answer.matching(atom)) != holds for atom, holds in self._where.items()):
            raise self._none_such()
        return found, Standing(1, 1, True, "all" if found.answer.matching(self.goal) else "none")

    def _one_of_several(self, cost: list[int]) -> tuple[Found, Standing]:
        question = self._question
        listed = solve(self._program, question.show, own=question.own, hidden=question.show is None)
        shown = None if question.show is None else {*map(self._linked.inner, question.show), *question.own}
        self.search = search_for(self._book, None if shown is None else self._asked | shown)
        self._check_number(len(listed.answer_sets))

        def optimal(conditions: Mapping[Value, bool], pins: Collection[int] = ()) -> Found | None:
            found = self.search.where(conditions, pins)
            return found if found and found.cost == cost else None

        some = optimal({self.goal: True}) is not None
        holds_in = "none" if not some else "some" if optimal({self.goal: False}) else "all"
        wish = self._where or ({self.goal: True} if some and not question.number else {})
        if (any_such := optimal(wish)) is None:
            raise self._none_such()
        undecided = [(atom.literal, self._as_listed(atom.symbol)) for atom in self.search.undecided(shown)]
        standing = Standing(None, len(listed.answer_sets), listed.complete, holds_in)
        for number, answer in enumerate(listed.answer_sets, 1):
            if question.number in (None, number):
                pins = [literal if atom in answer else -literal for literal, atom in undecided]
                if found := optimal(wish, pins):
                    return found, replace(standing, number=number)
        return any_such, standing

    def _as_listed(self, atom: Symbol) -> Symbol:
        """`solve` shows a library predicate by its own name, even if linking has renamed it."""
        plain = atom.name.removesuffix(self._linked.prime)
        renamed = self._question.show is not None and (plain, len(atom.arguments)) in self._linked.primed
        return Function(plain, atom.arguments, atom.positive) if renamed else atom

    def _check_number(self, count: int) -> None:
        if (self._question.number or 1) > count:
            there = "there is only one" if count == 1 else f"only {count} are listed"
            raise BadInput(f"there is no answer set {self._question.number}: {there}")

    def _none_such(self) -> NoAnswerSet:
        wish = ", ".join(text if holds else f"not {text}" for text, holds in self._question.where.items())
        return NoAnswerSet(f"no optimal answer set has {wish}")
