"""Building a proof step by step, as far down as is asked for."""

from __future__ import annotations

import heapq
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from ..logic.sentences import Names, fill
from ..logic.sources import LOG, Statement
from ..logic.syntax.clauses import Aggregate, Atom, Conditional
from ..logic.syntax.expressions import Bindings
from ..logic.syntax.values import ANY, Value, anonymous, has_hole, leaves, nesting, predicate, spell, symbol
from ..logic.terms import Signature
from .answer import Answer
from .matching import Matcher
from .premises import Application, Cited, Finding
from .records import WIDTH, Citation, Claim, Fact, Instance, Premise, Proof, Step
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
        self.book, self.matcher, self._names = book, Matcher(answer, book.constants), names
        self._supports = Supports(book, self.matcher)
        self._values: dict[str, Value] = {}
        self._steps: dict[str, Step] = {}

    def proof(self, roots: Iterable[Cited], depth: int | None, *, full: bool, absences: bool) -> Proof:
        """The proof to `depth` levels below the roots, else in `full`, else as far as fits a screen.

        Under an atom that holds, one that does not is a leaf, unless `absences` are to be explained too.
        """
        return self._grow(tuple(map(self._claim, roots)), depth, depth is None and not full, absences)

    def grounds(self, proof: Proof) -> tuple[Fact, ...]:
        """The facts of the scenario and the log that the proof would reach if opened, unless that is a long way."""
        own = {source.name for source in self.book.sources if source.kind in ("user", "stock")} | {LOG}
        reached = {step.claim: None for step in proof.steps.values() if step.cut and step.claim.holds}
        queue = list(reached) if proof.roots[0].holds else []
        for claim in queue:
            queue += [below for below in self.step(claim).claims if below.holds and below not in reached]
            reached |= dict.fromkeys(queue[len(reached) :])
            if len(queue) > _MOST_HIDDEN:
                return ()
        hidden = [(claim.atom, self.step(claim).instances[0]) for claim in queue if claim.atom not in proof.steps]
        facts = [Fact(atom, i.rule) for atom, i in hidden if i.kind == "fact" and i.rule.file in own]
        return tuple(sorted(facts, key=lambda fact: (fact.rule.file == LOG, fact.rule.file, fact.rule.line)))

    def violation(self, application: Application) -> Proof:
        """How the body of a constraint holds."""
        claim = Claim("#false", True)
        self._steps[claim.atom] = Step(claim, (self.instance(application),))
        return self._grow((claim,), None, True, False)

    def _grow(self, roots: tuple[Claim, ...], depth: int | None, to_fit: bool, absences: bool) -> Proof:
        steps: dict[str, Step] = {}
        queue: list[tuple[int, int, Claim, dict[Signature, int]]] = []
        ticket, absent = count(), 0

        def admit(claim: Claim, level: int, above: dict[Signature, int]) -> None:
            if claim.atom not in steps:
                steps[claim.atom] = self.step(claim)
                heapq.heappush(queue, (level, next(ticket), claim, above))

        for root in roots[: WIDTH if to_fit else None]:
            admit(root, 0, {})
        room = SCREEN - 2 * len(steps)
        while queue:
            level, _, claim, above = heapq.heappop(queue)
            step = steps[claim.atom]
            below = self._below(step, absences, WIDTH if to_fit else None)
            cut = level == depth
            if not claim.holds:
                # Asking for ever larger terms of one predicate, as `view(V) :- view((V,A))` does, would not end.
                value, absent = self._values[claim.atom], absent + 1
                cut |= nesting(value) > above.setdefault(predicate(value), nesting(value)) or absent > MOST_ABSENCES
            if to_fit and not cut:
                height = _height(step) + sum(self._is_derived(c) for c, _ in below if c.atom not in steps)
                cut = height > room and (level > 0 or len(roots) > 1)
                room -= 0 if cut else height
            if cut and any(instance.met or not claim.holds for instance in step.instances):
                steps[claim.atom] = replace(step, cut=True)
                continue
            for child, rank in below:
                admit(child, level + 1 + (rank if to_fit else 0), dict(above))
        return Proof(roots, steps)

    def _below(self, step: Step, absences: bool, width: int | None) -> list[tuple[Claim, int]]:
        """The claims to look into, each with a handicap in the contest for room on the screen.

        The closest attempt is followed furthest, and so is the premise that has the most terms of its conclusion.
        """
        if not step.claim.holds:
            stops = [instance.stop for instance in step.instances if instance.stop]
            return [(claim, _FURTHER * rank) for rank, stop in enumerate(stops) for claim in stop.claims[:width]]
        claims = [c for premise in step.instances[0].met for c in premise.claims[:width] if c.holds or absences]
        terms = set(leaves(self._values.get(step.claim.atom, "")))
        shared = [len(terms.intersection(leaves(self._values[claim.atom]))) for claim in claims]
        most = max(shared, default=0)
        return [(claim, _ASIDE * (common < most)) for claim, common in zip(claims, shared, strict=True)]

    def _is_derived(self, claim: Claim) -> bool:
        return claim.holds and self.step(claim).instances[0].kind != "fact"

    def step(self, claim: Claim) -> Step:
        if claim.atom not in self._steps:
            value = self._values[claim.atom]
            if not claim.holds:
                instances = tuple(map(self.instance, attempts(self.book, self.matcher, value)))
                step = Step(claim, instances, near=() if instances else self.near(value))
            elif application := self._supports.of(value):
                step = Step(claim, (self.instance(application),))
            else:
                statement = self.book.stating(value)
                assert statement
                step = Step(claim, (Instance("fact", self.cite(statement)),))
            self._steps[claim.atom] = step
        return self._steps[claim.atom]

    def near(self, pattern: Value) -> tuple[str, ...]:
        """Atoms that hold and that differ from the pattern in one argument alone, a late one for preference."""
        if not isinstance(pattern, tuple):
            return ()
        found: list[Value] = []
        for index in reversed(range(1, len(pattern))):
            loosened = (*pattern[:index], ANY, *pattern[index + 1 :])
            if len(pattern) == 2 or not all(map(has_hole, leaves(loosened))):
                found += self.matcher.answer.matching(loosened)[:_MOST_NEAR]
        return tuple(map(spell, found[:_MOST_NEAR]))

    def cite(self, statement: Statement, bindings: Bindings | None = None) -> Citation:
        named = {name: value for name, value in (bindings or {}).items() if f"{{{name}}}" in statement.sentence}
        values = {name: symbol(value) for name, value in named.items() if not has_hole(value)}
        return Citation(
            statement.file, statement.line, one_line(statement), fill(statement.sentence, values, self._names)
        )

    def instance(self, application: Application) -> Instance:
        clause, bindings = application.clause, application.bindings
        return Instance(
            "fact" if clause.kind == "rule" and not clause.body else clause.kind,
            self.cite(clause.statement, bindings),
            {name: spell(value) for name, value in sorted(bindings.items())},
            tuple(self._premise(application, finding) for finding in application.met),
            self._premise(application, application.stop) if application.stop else None,
        )

    def _premise(self, application: Application, finding: Finding) -> Premise:
        literal, body = finding.literal, application.clause.body
        value = None if finding.value is None else spell(finding.value)
        if literal is None:
            return Premise("head", value or "", -1)
        claims = tuple(map(self._claim, finding.cited))
        if isinstance(literal, Atom) and len(claims) == 1 and literal.nots < 2:
            text = "not " * literal.nots + claims[0].atom
        else:
            text = _tidy(literal.under(application.bindings))
        position = body.index(literal) if literal in body else -1
        return Premise(_KINDS.get(type(literal), "comparison"), text, position, claims, value)

    def _claim(self, cited: Cited) -> Claim:
        value = cited[0] if cited[1] else anonymous(cited[0])
        text = spell(value)
        self._values[text] = value
        return Claim(text, cited[1])


def _height(step: Step) -> int:
    """About how many lines it takes to open the step."""
    premises = step.instances[0].met if step.claim.holds else [i.stop for i in step.instances if i.stop]
    shown = sum((premise.kind != "atom") + min(len(premise.claims), WIDTH) for premise in premises)
    return shown if step.claim.holds else shown + 2 * len(step.instances)


def _tidy(text: str) -> str:
    """A literal as clingo prints it, without the brackets around a whole side of a comparison."""
    return text if '"' in text else re.sub(r"(?:^|(?<=[<=>] ))\(([^(),]+)\)(?=$| [<=>!])", r"\1", text)
