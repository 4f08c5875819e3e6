"""From a question to its explanation."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from clingo import Function, Symbol

from ..logic.errors import BadInput, MootError, NoAnswerSet
from ..logic.program import Program, link, pruned
from ..logic.sentences import Names
from ..logic.solver import ground, solve
from ..logic.syntax.values import Value, predicate, spell, symbol
from ..logic.terms import Signature, unsigned
from ..logic.worker import isolated
from . import checker, clash, rival
from .explanation import Explanation
from .goal import misspelling, read_goal
from .prover import Prover
from .records import Proof, Standing
from .rulebook import Rulebook
from .search import OPTIONS, Found, Search


@dataclass(frozen=True)
class _Question:
    goal: str
    names: Names
    depth: int | None = None
    full: bool = False
    absences: bool = False
    verify: bool = False
    where: Mapping[str, bool] = field(default_factory=dict)
    number: int | None = None
    show: Collection[Signature] | None = None
    own: Collection[Signature] = ()


def explain(
    program: Program,
    goal: str,
    *,
    names: Names | None = None,
    depth: int | None = None,
    full: bool = False,
    absences: bool = False,
    verify: bool = False,
    where: Mapping[str, bool] | None = None,
    number: int | None = None,
    show: Collection[Signature] | None = None,
    own: Collection[Signature] = (),
) -> Explanation:
    """Why `goal`, an atom or a pattern, holds in an optimal answer set of the program, or why not.

    The proof fits a screen, unless it is to go `depth` levels down or be `full`. With `absences`, each `not` in it is
    explained too. `verify` has the whole proof checked, and it is an error if that fails.

    Of several answer sets it takes the first that has the goal. `where` asks instead for the first in which some
    atoms are true or false, and `number` for one by its place in `solve(program, show, own=own)`.

    If there is no answer set, the explanation says what clashes.
    """
    question = _Question(goal, names or Names(), depth, full, absences, verify, where or {}, number, show, own)
    explanation = _explain(program, question)
    if explanation.standing is None and explanation.clash:
        return replace(explanation, clash=clash.with_facts(program, explanation.clash))
    return explanation


def explain_clash(program: Program, *, names: Names | None = None) -> Explanation:
    """Why a program that has no answer set has none."""
    return explain(program, "answer_set", names=names)


@isolated
def holds(program: Program, goal: str) -> bool:
    """Whether the goal holds in the first optimal answer set found."""
    inquiry = _Inquiry(program, _Question(goal, Names()))
    found = inquiry.search.best()
    return bool(found and found.answer.matching(inquiry.goal))


@isolated
def _explain(program: Program, question: _Question) -> Explanation:
    inquiry = _Inquiry(program, question)
    first = inquiry.search.best()
    if first is None:
        blamed = clash.forbidding(inquiry.book, question.names)
        return Explanation(spell(inquiry.goal), False, Proof((), {}), clash=blamed)
    return inquiry.explanation(first)


class _Inquiry:
    def __init__(self, program: Program, question: _Question) -> None:
        self._program, self._question, self._linked = program, question, link(program)
        self.book = Rulebook(self._linked.sources)
        asked = [predicate(read_goal(text)) for text in (question.goal, *question.where)]
        # All that the rules read is grounded, even if they cannot fire, so that a why-not can tell where they stop.
        self._wanted = set().union(*map(self.book.cone, asked))
        self.search = self._grounded(self._wanted)
        self.goal = read_goal(question.goal, self.book.constants)

    def _grounded(self, wanted: Collection[Signature] | None) -> Search:
        return Search(ground(pruned(self._linked.sources, wanted), OPTIONS))

    def explanation(self, first: Found) -> Explanation:
        question, goal = self._question, self.goal
        found, standing = self._only(first) if first.alone else self._one_of_several(first.cost)
        prover = Prover(self.book, found.answer, question.names)
        matches = found.answer.matching(goal)
        if len(matches) > 1:
            matches = sorted(matches, key=symbol)
        roots = [(atom, True) for atom in matches] or [(goal, False)]
        proof = prover.proof(roots, question.depth, full=question.full, absences=question.absences)
        explanation = Explanation(spell(goal), bool(matches), proof, standing, grounds=prover.grounds(proof))
        if not matches:
            strange, meant = misspelling(goal, self.book, found.answer)
            explanation = replace(
                explanation,
                known=unsigned(predicate(goal)) in self.book.predicates(),
                strange=strange,
                suggestions=meant,
                near=prover.near(goal),
            )
        if question.verify:
            whole = prover.proof(roots, None, full=True, absences=question.absences)
            explanation = replace(explanation, verified=self._verified(replace(explanation, proof=whole), found))
        return explanation if standing.holds_in == "some" else self._contrasted(explanation, prover)

    def _verified(self, explanation: Explanation, found: Found) -> int:
        files = [(source.name, source.text) for source in self.book.sources]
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
            return replace(explanation, rival=rival.compare(prover, Prover(self.book, other.answer, names)))
        blamed = clash.forbidding(self.book, names, self.goal, not explanation.holds)
        return replace(explanation, clash=blamed if blamed.rules else None)

    def _only(self, found: Found) -> tuple[Found, Standing]:
        self._check_number(1)
        for text, holds in self._question.where.items():
            if bool(found.answer.matching(read_goal(text, self.book.constants))) != holds:
                raise self._none_such()
        return found, Standing(1, 1, True, "all" if found.answer.matching(self.goal) else "none")

    def _one_of_several(self, cost: list[int]) -> tuple[Found, Standing]:
        question = self._question
        listed = solve(self._program, question.show, own=question.own, hidden=question.show is None)
        shown = None if question.show is None else {*map(self._linked.inner, question.show), *question.own}
        self.search = self._grounded(None if shown is None else self._wanted | shown)
        self._check_number(len(listed.answer_sets))

        def optimal(conditions: Mapping[Value, bool], pins: Collection[int] = ()) -> Found | None:
            literals = [(self.search.literal(atom), holds) for atom, holds in conditions.items()]
            if any(literal is not holds for literal, holds in literals if isinstance(literal, bool)):
                return None
            assumed = [literal if holds else -literal for literal, holds in literals if not isinstance(literal, bool)]
            found = self.search.best([*assumed, *pins])
            return found if found and found.cost == cost else None

        some = optimal({self.goal: True}) is not None
        holds_in = "none" if not some else "some" if optimal({self.goal: False}) else "all"
        wish = {read_goal(text, self.book.constants): holds for text, holds in question.where.items()}
        wish = wish or ({self.goal: True} if some and not question.number else {})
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
