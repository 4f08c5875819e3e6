"""Building a proof step by step, as far down as is asked for."""

from __future__ import annotations

import heapq
import re
from collections.abc import Iterable
from itertools import count

from ..logic.sentences import Names, fill, holes_in, without_calls
from ..logic.sources import LOG, Statement
from ..logic.syntax.clauses import Aggregate, Atom, Conditional
from ..logic.syntax.expressions import Bindings
from ..logic.syntax.values import ANY, Value, anonymous, has_hole, leaves, nesting, predicate, spell, symbol
from ..logic.terms import Signature
from .answer import Answer
from .matching import Application, Cited, Match, Matcher
from .records import WIDTH, Citation, Claim, Fact, Instance, Premise, Proof, ProofStep
from .rulebook import Rulebook, one_line
from .why import Supports
from .why_not import attempts

SCREEN = 40
MOST_ABSENCES = 10_000
_ASIDE, _FURTHER = 3, 10
_MOST_NEAR = 3
_MOST_HIDDEN = 300
_KINDS = {Atom: "atom", Aggregate: "aggregate", Conditional: "conditional"}


class Prover:
    def __init__(self, book: Rulebook, answer: Answer, names: Names) -> None:
        self.book, self.answer, self._names = book, answer, names
        self.matcher = Matcher(answer, book.constants)
        self.supports = Supports(book, self.matcher)
        self.values: dict[str, Value] = {}
        self._steps: dict[Claim, ProofStep] = {}

    def claim(self, value: Value, holds: bool = True) -> Claim:
        value = value if holds else anonymous(value)
        self.values[text := spell(value)] = value
        return Claim(text, holds)

    def step(self, claim: Claim) -> ProofStep:
        if claim not in self._steps:
            value = self.values[claim.atom]
            if not claim.holds:
                instances = tuple(map(self.instance, attempts(self.book, self.matcher, value)))
            elif statement := self.book.stating(value):
                instances = (Instance("fact", self.cite(statement, {}), {}),)
            else:
                instances = tuple(map(self.instance, filter(None, [self.supports.of(value)])))
            self._steps[claim] = ProofStep(claim, instances, near=() if instances else self.near(value))
        return self._steps[claim]

    def proof(self, roots: Iterable[Cited], depth: int | None, *, full: bool, absences: bool) -> Proof:
        """The proof to `depth` levels below the roots, else in `full`, else as far as fits a screen.

        Under an atom that holds, one that does not is a leaf, unless `absences` are to be explained too.
        """
        return self._grow(tuple(self.claim(*root) for root in roots), depth, depth is None and not full, absences)

    def violation(self, application: Application) -> Proof:
        """How the body of a constraint holds."""
        claim = self.claim("#false")
        self._steps[claim] = ProofStep(claim, (self.instance(application),))
        return self._grow((claim,), None, True, False)

    def facts_under(self, claims: Iterable[Claim]) -> list[Fact]:
        """The facts of the scenario and the log that true claims rest on, unless that is a long way."""
        own = {source.name for source in self.book.sources if source.kind in ("user", "stock")} | {LOG}
        queue = [claim for claim in claims if claim.holds]
        for claim in queue:
            queue += [below for below in self.step(claim).claims if below.holds and below not in queue]
            if len(queue) > _MOST_HIDDEN:
                return []
        instances = ((claim.atom, self.step(claim).instances[0]) for claim in queue)
        facts = [Fact(atom, found.rule) for atom, found in instances if found.kind == "fact" and found.rule.file in own]
        return sorted(facts, key=lambda fact: (fact.rule.file == LOG, fact.rule.file, fact.rule.line))

    def near(self, pattern: Value) -> tuple[str, ...]:
        """Atoms that hold and that differ from the pattern in one argument alone, a late one for preference."""
        if not isinstance(pattern, tuple):
            return ()
        found: list[Value] = []
        for index in reversed(range(1, len(pattern))):
            loosened = (*pattern[:index], ANY, *pattern[index + 1 :])
            if len(pattern) == 2 or not all(map(has_hole, leaves(loosened))):
                found += self.answer.matching(loosened)[:_MOST_NEAR]
        return tuple(map(spell, found[:_MOST_NEAR]))

    def cite(self, statement: Statement, bindings: Bindings) -> Citation:
        named = holes_in(statement.sentence) & bindings.keys()
        values = {name: symbol(bindings[name]) for name in named if not has_hole(bindings[name])}
        sentence = fill(without_calls(statement.sentence), values, self._names)
        return Citation(statement.file, statement.line, one_line(statement), sentence)

    def instance(self, application: Application) -> Instance:
        clause, bindings, met, stop = application
        return Instance(
            "fact" if clause.kind == "rule" and not clause.body else clause.kind,
            self.cite(clause.statement, bindings),
            {name: spell(value) for name, value in sorted(bindings.items())},
            tuple(self._premise(application, met[literal]) for literal in clause.body if literal in met),
            stop and self._premise(application, stop),
        )

    def _premise(self, application: Application, match: Match) -> Premise:
        literal, body = match.literal, application.clause.body
        if literal is None:
            return Premise("head", spell(match.value), -1)
        claims = tuple(self.claim(*cited) for cited in match.cited)
        if isinstance(literal, Atom) and len(claims) == 1 and literal.nots < 2:
            text = "not " * literal.nots + claims[0].atom
        else:
            text = _tidy(literal.under(application.bindings))
        position = body.index(literal) if literal in body else -1
        total = spell(match.value) if isinstance(literal, Aggregate) else ""
        return Premise(_KINDS.get(type(literal), "comparison"), text, position, claims, total)

    def _grow(self, roots: tuple[Claim, ...], depth: int | None, to_fit: bool, absences: bool) -> Proof:
        steps: dict[str, ProofStep] = {}
        queue: list[tuple[int, int, Claim, dict[Signature, int]]] = []
        ticket, absent, width = count(), 0, WIDTH if to_fit else None

        def admit(claim: Claim, level: int, above: dict[Signature, int]) -> None:
            if claim.atom not in steps:
                steps[claim.atom] = self.step(claim)
                heapq.heappush(queue, (level, next(ticket), claim, above))

        for root in roots[:width]:
            admit(root, 0, {})
        room = SCREEN - 2 * len(steps)
        while queue:
            level, _, claim, above = heapq.heappop(queue)
            step, cut = steps[claim.atom], level == depth
            below = self._below(step, absences, width)
            if not claim.holds:
                # Asking for ever larger terms of one predicate, as `view(V) :- view((V,A))` does, would not end.
                value, absent = self.values[claim.atom], absent + 1
                cut |= nesting(value) > above.setdefault(predicate(value), nesting(value)) or absent > MOST_ABSENCES
            if to_fit and not cut:
                height = _height(step) + sum(self._is_derived(c) for c, _ in below if c.atom not in steps)
                cut = height > room and (level > 0 or len(roots) > 1)
                room -= 0 if cut else height
            if cut and any(instance.met or not claim.holds for instance in step.instances):
                steps[claim.atom] = step._replace(cut=True)
                continue
            for child, rank in below:
                admit(child, level + 1 + (rank if to_fit else 0), dict(above))
        return Proof(roots, steps)

    def _below(self, step: ProofStep, absences: bool, width: int | None) -> list[tuple[Claim, int]]:
        """The claims to look into, each with a handicap in the contest for room on the screen.

        The closest attempt is followed furthest, and so is the premise that has the most terms of its conclusion.
        """
        if not step.claim.holds:
            stops = [instance.stop for instance in step.instances if instance.stop]
            return [(claim, _FURTHER * rank) for rank, stop in enumerate(stops) for claim in stop.claims[:width]]
        claims = [c for premise in step.instances[0].met for c in premise.claims[:width] if c.holds or absences]
        shared = {claim: self.terms_shared(step.claim, claim) for claim in claims}
        most = max(shared.values(), default=0)
        return [(claim, _ASIDE * (shared[claim] < most)) for claim in claims]

    def terms_shared(self, one: Claim, other: Claim) -> int:
        return len(set(leaves(self.values[one.atom])).intersection(leaves(self.values[other.atom])))

    def _is_derived(self, claim: Claim) -> bool:
        return claim.holds and self.step(claim).instances[0].kind != "fact"


def _height(step: ProofStep) -> int:
    """About how many lines it takes to open the step."""
    premises = step.instances[0].met if step.claim.holds else [i.stop for i in step.instances if i.stop]
    shown = sum((premise.kind != "atom") + min(len(premise.claims), WIDTH) for premise in premises)
    return shown if step.claim.holds else shown + 2 * len(step.instances)


def _tidy(text: str) -> str:
    """A literal as clingo prints it, without the brackets around a whole side of a comparison."""
    return text if '"' in text else re.sub(r"(?:^|(?<=[<=>] ))\(([^(),]+)\)(?=$| [<=>!])", r"\1", text)
