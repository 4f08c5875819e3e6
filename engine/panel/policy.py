"""A routing policy: a file that reads the situation and derives the next action."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from clingo import Symbol, SymbolType
from clingo.ast import AST, ASTType

from ..core.constants import constants_in
from ..core.errors import BadInput, NoAnswerSet, Problem, did_you_mean, refuse
from ..core.outline import Rule, defined_in, occurrences, outline, parsed, read_in
from ..core.program import Program, depended_on
from ..core.scenario import read_bundled_or_own
from ..core.sentences import Names, listed
from ..core.solver import AnswerSet, check_syntax, solve
from ..core.sources import Source
from ..core.terms import Signature, facts, signature, spell
from ..core.vocabulary import with_role
from ..core.worker import isolated
from ..explain.reasons import sentence_of

SITUATION = with_role("situation") | {("expert", 2)}
ACTIONS = {("speak", 1), ("review", 0), ("integrate", 0), ("conclude", 0), ("escalate", 0)}
DECISIONS = frozenset({("next", 1), ("reason", 1)})
INPUT = ("policy_input", 1)
DECLARATIONS = frozenset({INPUT, ("input_change", 3)})

_NEXT = ("next", 1)
_SPELT_OUT = "speak(A), review, integrate, conclude or escalate"
_CONTRACT = {("expert", 2), ("spoke", 1), ("open", 2)}
_CHANGES = ("sets", "clears", "may_set", "may_clear", "keeps")
_CAUSES = ACTIONS | {("speak", 0), ("any", 0)}


@dataclass(frozen=True)
class Route:
    """What a policy decided. `reason` is the argument of its `reason/1`, if it has one; `because` is English."""

    action: Symbol
    reason: Symbol | None
    because: str


@dataclass(frozen=True)
class Policy:
    """A checked policy. Make one with `load_policy`. `reads` is what it takes from outside.

    That is the situation, and the `inputs` that it declares with `policy_input/1`.
    """

    sources: tuple[Source, ...]
    reads: frozenset[Signature] = field(repr=False, compare=False)
    inputs: frozenset[Signature] = field(default=frozenset(), repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.sources[0].name

    def program(self, situation: Iterable[Symbol]) -> Program:
        """The policy alone, with the atoms of a situation that it reads."""
        return Program((*self.sources, facts("<situation>", (a for a in situation if signature(a) in self.reads))))

    def route(self, situation: Iterable[Symbol], names: Names | None = None) -> Route:
        """The one action that the policy derives in the situation."""
        situation = tuple(situation)
        program = self.program(situation)
        answers = solve(program, DECISIONS | {INPUT}).answer_sets
        if not answers:
            raise NoAnswerSet(f"{self.name}: the policy has no answer set; `moot audit` finds such situations")
        if self.inputs:
            self._within_range(situation, answers[0])
        choices = {tuple(row[0] for row in answer.rows("next", 1)) for answer in answers}
        actions = sorted({action for choice in choices for action in choice})
        if len(actions) != 1 or len(choices) != 1:
            found = listed(f"next({action})" for action in actions) or "none"
            found += ", in some answer sets only" if len(choices) > 1 else ""
            raise self.fault(f"a policy must derive exactly one next/1, and here it derives {found}")
        if signature(actions[0]) not in ACTIONS:
            raise self.fault(f"{actions[0]} is not an action: {_SPELT_OUT}")
        reasons = answers[0].of("reason", 1)
        said = (*reasons, *answers[0].of("next", 1))
        sentences = (sentence_of(a, self.sources, program, names or Names()) for a in said)
        plainly = f"{self.name} derives {listed(map(str, (*answers[0].of('next', 1), *reasons)))}."
        return Route(actions[0], reasons[0].arguments[0] if reasons else None, next(filter(None, sentences), plainly))

    def fault(self, cause: str) -> BadInput:
        return BadInput(Problem(self.name, 0, cause))

    def _within_range(self, situation: Iterable[Symbol], answer: AnswerSet) -> None:
        """An audit says nothing of an input outside its declared range."""
        declared = {row[0] for row in answer.rows(*INPUT)}
        if strays := [str(a) for a in situation if signature(a) in self.inputs and a not in declared]:
            raise self.fault(f"the scenario gives {listed(strays)}, which no policy_input/1 declares")


def load_policy(name: str | Path = "default") -> Policy:
    """Read and check a policy: a file, or the name of a bundled one."""
    return checked_policy(tuple(replace(s, kind="policy") for s in read_bundled_or_own([name], "policies")))


@isolated
def checked_policy(sources: tuple[Source, ...]) -> Policy:
    for source in sources:
        check_syntax(source)
    defined = frozenset().union(*map(defined_in, sources))
    rules = [rule for source in sources for rule in outline(source)]
    declarations = [found for source in sources for found in _declarations(source)]
    inputs = frozenset(filter(None, (_outermost(terms[0]) for _, terms in declarations if len(terms) == 1)))
    refuse(problem for rule, terms in declarations for problem in _misdeclared(rule, terms, rules, inputs))
    refuse(misread(rules, SITUATION | inputs, _CONTRACT | inputs, "a policy"))
    if _NEXT not in defined:
        raise BadInput(Problem(sources[0].name, 0, "a policy must derive next/1, and no rule here does"))
    return Policy(sources, frozenset().union(*map(read_in, sources)) - defined, inputs)


def misread(
    rules: list[Rule], readable: frozenset[Signature], fixed: Collection[Signature], what: str
) -> Iterator[Problem]:
    """Where rules define what is `fixed`, or read what is neither `readable` nor their own."""
    known = readable.union(*(rule.defines for rule in rules))
    for rule in rules:
        for predicate in rule.defines.intersection(fixed):
            yield rule.statement.problem(f"{spell(predicate)} is the situation; {what} may read it, not define it")
        for predicate in rule.reads - known:
            hint = did_you_mean(spell(predicate), map(spell, known)) or ", and no policy_input/1 declares it"
            yield rule.statement.problem(f"{spell(predicate)} is neither in the situation nor defined here{hint}")


def misnamed_actions(source: Source) -> Iterator[Problem]:
    """Where a rule waits for a `next/1` that no legal policy derives."""
    for rule, node in parsed(source, [rule for rule in outline(source) if _NEXT in rule.reads]):
        for _, function in (found for variant in node.unpool() for found in occurrences(variant)):
            action = _outermost(function.arguments[0]) if (function.name, len(function.arguments)) == _NEXT else None
            if action and action not in ACTIONS and action[0] not in constants_in(source):
                yield rule.statement.problem(f"{function.arguments[0]} is not an action: {_SPELT_OUT}")


def _declarations(source: Source) -> Iterator[tuple[Rule, list[AST]]]:
    """Each head of `policy_input/1` or `input_change/3`, as its rule and its arguments."""
    for rule, node in parsed(source, [rule for rule in outline(source) if rule.defines & DECLARATIONS]):
        for role, function in (found for variant in node.unpool() for found in occurrences(variant)):
            if role == "head" and (function.name, len(function.arguments)) in DECLARATIONS:
                yield rule, list(function.arguments)


def _outermost(term: AST) -> Signature | None:
    """The name and arity of a term, or None if it is a variable or has no name."""
    if term.ast_type is ASTType.Function and term.name:
        return term.name, len(term.arguments)
    if term.ast_type is ASTType.SymbolicTerm and term.symbol.type is SymbolType.Function:
        return signature(term.symbol)
    return None


def _misdeclared(rule: Rule, terms: list[AST], rules: list[Rule], inputs: frozenset[Signature]) -> Iterator[Problem]:
    problem, (*how, subject) = rule.statement.problem, map(_outermost, terms)
    if not how and (subject is None or subject in SITUATION | DECISIONS | DECLARATIONS):
        yield problem("an input is an atom with a name of its own, such as policy_input(approved(legal))")
    if how and how[0] and how[0] not in _CAUSES:
        yield problem(f"{terms[0]} is not an action: speak(A), speak, review, integrate or any")
    if how and (not how[1] or how[1][1] or how[1][0] not in _CHANGES):
        yield problem(f"{terms[1]} is not a change: {listed(_CHANGES, 'or')}")
    if how and subject and subject not in inputs:
        yield problem(f"no policy_input/1 declares {spell(subject)}{did_you_mean(spell(subject), map(spell, inputs))}")
    defined = {predicate for other in rules for predicate in other.defines}
    if varying := depended_on(rules, rule.reads) - defined - {("expert", 2)}:
        yield problem(f"a declaration may depend on expert/2 alone, and this one depends on {spell(min(varying))}")
