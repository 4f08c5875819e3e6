"""A routing policy: a file that reads the situation and derives the next action."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from clingo import Symbol
from clingo.ast import AST

from ..logic.constants import constants_in
from ..logic.errors import BadInput, NoAnswerSet, Problem, did_you_mean, refuse
from ..logic.library import bundled
from ..logic.outline import Rule, defined_in, depended_on, outline, read_in, rules_in
from ..logic.program import Program
from ..logic.reasons import sentence_of
from ..logic.sentences import Names, listed
from ..logic.solver import AnswerSet, check_syntax, ground, solve
from ..logic.sources import Source
from ..logic.syntax.tree import atoms, is_safe, outermost, variants_of
from ..logic.terms import Signature, atom, facts, signature, spell
from ..logic.vocabulary import with_role
from ..logic.warn import warn
from ..logic.worker import isolated
from ..scenario.scenario import read_bundled_or_own
from .declarations import declared
from .language import AMONG, MEMORY, TEAM, TEAM_SITUATION, misused, names_in_force
from .lint import undeclared

SITUATION = with_role("situation") | {("expert", 2)}
ACTIONS = {("speak", 1), ("review", 0), ("integrate", 0), ("conclude", 0), ("escalate", 0)}
DECISIONS = frozenset({("next", 1), ("reason", 1)})
INPUT = ("policy_input", 1)
DECLARATIONS = frozenset({INPUT, ("input_change", 3)})

_NEXT = ("next", 1)
_SPELT_OUT = "speak(A), review, integrate, conclude or escalate"
_CONTRACT = {("expert", 2), ("spoke", 1), ("open", 2)}
_CHANGES = ("sets", "clears", "may_set", "may_clear", "keeps")
_CAUSES = ACTIONS | {("speak", 0), ("any", 0), ("start", 0)}


@dataclass(frozen=True)
class Route:
    """What a policy decided. `reason` is the argument of its `reason/1`, if it has one; `because` is English."""

    action: Symbol
    reason: Symbol | None
    because: str


@dataclass(frozen=True)
class Policy:
    """A checked policy. Make one with `load_policy`. `reads` is what it takes from outside.

    That is the situation, what is remembered of the turns, and the `inputs` that it declares with `policy_input/1`.
    `uses` has the names of the team language that it defines in their documented sense, and not as helpers.
    """

    sources: tuple[Source, ...]
    reads: frozenset[Signature] = field(repr=False, compare=False)
    inputs: frozenset[Signature] = field(default=frozenset(), repr=False, compare=False)
    uses: frozenset[Signature] = field(default=frozenset(), repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.sources[0].name

    @property
    def is_team(self) -> bool:
        """Whether it routes agents that run elsewhere, and not a scenario's panel."""
        return TEAM in self.uses

    @property
    def remembers(self) -> frozenset[Signature]:
        """Which of the last speakers, the signals and the state it takes from the engine."""
        return self.reads & MEMORY - self.inputs

    def rules(self, pick: Symbol | None = None) -> tuple[Source, ...]:
        """The sources, with what makes `next/1` hold for the pick. With none, each pick has an answer set."""
        if AMONG not in self.uses:
            return self.sources
        picking = bundled("teams/any_pick.lp") if pick is None else (facts("<pick>", [atom("policy_pick", pick)]),)
        return (*self.sources, *(replace(s, kind="policy") for s in (*bundled("teams/picks.lp"), *picking)))

    def program(self, situation: Iterable[Symbol], pick: Symbol | None = None) -> Program:
        """The policy alone, with the atoms of a situation that it reads."""
        return Program((*self.rules(pick), facts("<situation>", (a for a in situation if signature(a) in self.reads))))

    def offer(self, situation: Iterable[Symbol]) -> list[Symbol]:
        """The actions among which the policy lets someone else pick, least first."""
        if AMONG not in self.uses:
            return []
        solution = solve(self.program(situation), {AMONG}, most=1)
        if not solution.complete:
            raise self.fault("the policy has answer sets that differ in next_among/1")
        return [row[0] for answer in solution.answer_sets for row in answer.rows(*AMONG)]

    def route(self, situation: Iterable[Symbol], names: Names | None = None) -> Route:
        """The one action that the policy derives in the situation. Of those that it offers, the least is picked."""
        situation = tuple(situation)
        offered = self.offer(situation)
        program = self.program(situation, offered[0] if offered else None)
        answers = _decisions(program)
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
        reasons, decided = answers[0].of("reason", 1), atom("next_among" if offered else "next", actions[0])
        sentences = (sentence_of(a, self.sources, program, names or Names()) for a in (*reasons, decided))
        plainly = f"{self.name} derives {listed(map(str, (decided, *reasons)))}."
        return Route(actions[0], reasons[0].arguments[0] if reasons else None, next(filter(None, sentences), plainly))

    def fault(self, cause: str) -> BadInput:
        return BadInput(Problem(self.name, 0, cause))

    def _within_range(self, situation: Iterable[Symbol], answer: AnswerSet) -> None:
        """An audit says nothing of an input outside its declared range."""
        declared = {row[0] for row in answer.rows(*INPUT)}
        if strays := [str(a) for a in situation if signature(a) in self.inputs and a not in declared]:
            raise self.fault(f"the scenario gives {listed(strays)}, which no policy_input/1 declares")


@lru_cache(maxsize=1024)
def _decisions(program: Program) -> tuple[AnswerSet, ...]:
    """A situation is small and timeless, so the discussions of a test suite come to the same ones again and again."""
    return solve(program, DECISIONS | {INPUT}).answer_sets


def load_policy(name: str | Path = "default") -> Policy:
    """Read and check a policy: a file, or the name of a bundled one."""
    return checked_policy(policy_sources(name))


def policy_sources(name: str | Path) -> tuple[Source, ...]:
    return tuple(replace(source, kind="policy") for source in read_bundled_or_own([name], "policies"))


@isolated
def checked_policy(sources: tuple[Source, ...]) -> Policy:
    for source in sources:
        check_syntax(source)
    defined = frozenset().union(*map(defined_in, sources))
    rules = rules_in(sources)
    declarations = list(_declarations(rules))
    inputs = frozenset(filter(None, (outermost(terms[0]) for _, terms in declarations if len(terms) == 1)))
    refuse(problem for rule, terms in declarations for problem in _misdeclared(rule, terms, rules, inputs))
    uses = names_in_force(sources, SITUATION, inputs)
    refuse(misused(rules, uses, SITUATION | inputs))
    if TEAM in uses:
        refuse(misread(rules, TEAM_SITUATION | {_NEXT}, TEAM_SITUATION - MEMORY, "a team policy"))
        _refuse_unsafe(sources)
    else:
        refuse(misread(rules, SITUATION | MEMORY | inputs | {_NEXT}, _CONTRACT | inputs, "a policy"))
    if _NEXT not in defined and AMONG not in uses:
        raise BadInput(Problem(sources[0].name, 0, "a policy must derive next/1, and no rule here does"))
    reads = frozenset().union(*map(read_in, sources)) - defined - {_NEXT}
    if TEAM in uses:
        warn(undeclared(sources, reads, declared(sources, uses).atoms))
    return Policy(sources, reads, inputs, uses)


def misread(
    rules: list[Rule], readable: frozenset[Signature], fixed: Collection[Signature], what: str
) -> Iterator[Problem]:
    """Where rules define what is `fixed`, or read what is neither `readable` nor their own."""
    known = readable.union(*(rule.defines for rule in rules))
    for rule in rules:
        for predicate in rule.defines.intersection(fixed):
            yield rule.statement.problem(f"{spell(predicate)} is the situation; {what} may read it, not define it")
        for predicate in rule.reads - known:
            undeclared = ", and no policy_input/1 declares it" if ("expert", 2) in readable else ""
            hint = did_you_mean(spell(predicate), map(spell, known)) or undeclared
            yield rule.statement.problem(f"{spell(predicate)} is neither in the situation nor defined here{hint}")


def misnamed_actions(source: Source) -> Iterator[Problem]:
    """Where a rule waits for a `next/1` that no legal policy derives."""
    for rule in (rule for rule in outline(source) if _NEXT in rule.reads):
        for found in (found for variant in variants_of(rule.statement) for found in atoms(variant)):
            action = outermost(found.arguments[0]) if found.predicate == _NEXT else None
            if action and action not in ACTIONS and action[0] not in constants_in(source):
                yield rule.statement.problem(f"{found.arguments[0]} is not an action: {_SPELT_OUT}")


def _declarations(rules: list[Rule]) -> Iterator[tuple[Rule, list[AST]]]:
    """Each head of `policy_input/1` or `input_change/3`, as its rule and its arguments."""
    for rule in (rule for rule in rules if rule.defines & DECLARATIONS):
        for found in (found for variant in variants_of(rule.statement) for found in atoms(variant)):
            if found.role == "head" and found.predicate in DECLARATIONS:
                yield rule, list(found.arguments)


def _refuse_unsafe(sources: tuple[Source, ...]) -> None:
    """Only then is it grounded here, since any other fault may be one of a situation that no run reaches."""
    if not is_safe("\n".join(source.text for source in sources)):
        ground(sources)


def _misdeclared(rule: Rule, terms: list[AST], rules: list[Rule], inputs: frozenset[Signature]) -> Iterator[Problem]:
    problem, (*how, subject) = rule.statement.problem, map(outermost, terms)
    if not how and (subject is None or subject in SITUATION | DECISIONS | DECLARATIONS):
        yield problem("an input is an atom with a name of its own, such as policy_input(approved(legal))")
    if how and how[0] and how[0] not in _CAUSES:
        yield problem(f"{terms[0]} is not an action: speak(A), speak, review, integrate, any or start")
    if how and (not how[1] or how[1][1] or how[1][0] not in _CHANGES):
        yield problem(f"{terms[1]} is not a change: {listed(_CHANGES, 'or')}")
    if how and subject and subject not in inputs:
        yield problem(f"no policy_input/1 declares {spell(subject)}{did_you_mean(spell(subject), map(spell, inputs))}")
    defined = {predicate for other in rules for predicate in other.defines}
    if varying := depended_on(rules, rule.reads) - defined - {("expert", 2)}:
        yield problem(f"a declaration may depend on expert/2 alone, and this one depends on {spell(min(varying))}")
