"""A routing policy: a file that reads the situation and derives the next action."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path

from clingo import Symbol
from clingo.ast import AST

from ..explain.reasons import sentence_of
from ..logic.errors import BadInput, NoAnswerSet, Problem, did_you_mean, refuse
from ..logic.outline import Rule, depended_on, rules_in
from ..logic.program import Program
from ..logic.sentences import Names, listed
from ..logic.solver import AnswerSet, check_syntax, ground, solve
from ..logic.sources import Source
from ..logic.syntax.tree import atoms, is_safe, outermost, variants_of
from ..logic.terms import Signature, atom, facts, signature, spell
from ..logic.vocabulary import with_role
from ..logic.warn import warn
from ..logic.worker import isolated
from ..scenario.lint import unintended
from ..scenario.scenario import read_bundled_or_own
from .declarations import declared
from .editing import defined_by, library, read_by
from .language import (
    AMONG,
    BECOMES,
    DECISIONS,
    DECLARING,
    EXPERT,
    INPUT,
    INPUT_DECLARATIONS,
    MEMORY,
    NEXT,
    PICK,
    REASON,
    SIGNAL,
    SIGNALLED,
    STATE,
    STATEFUL,
    TEAM,
    TEAM_SITUATION,
    VALUE,
)
from .lint import undeclared

SITUATION = with_role("situation") | {EXPERT}
ACTIONS = {("speak", 1), ("review", 0), ("integrate", 0), ("conclude", 0), ("escalate", 0)}
SPELT_OUT = "speak(A), review, integrate, conclude or escalate"

_CONTRACT = {EXPERT, ("spoke", 1), ("open", 2)}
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
    `uses` has the names of the team language that it defines. A run only warns of its `slips`; an audit proves nothing.
    """

    sources: tuple[Source, ...]
    reads: frozenset[Signature] = field(repr=False, compare=False)
    defines: frozenset[Signature] = field(repr=False, compare=False)
    inputs: frozenset[Signature] = field(repr=False, compare=False)
    uses: frozenset[Signature] = field(repr=False)
    slips: tuple[Problem, ...] = field(default=(), repr=False, compare=False)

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

    @property
    def picking(self) -> tuple[Source, ...]:
        """The sources, with what makes `next/1` hold for a pick."""
        return (*self.sources, *library("teams/picks")) if AMONG in self.uses else self.sources

    def rules(self, pick: Symbol | None = None) -> tuple[Source, ...]:
        """All the rules, with the pick. With none, each pick has an answer set."""
        if AMONG not in self.uses:
            return self.sources
        if pick is None:
            return (*self.picking, *library("teams/any_pick"))
        return (*self.picking, replace(facts("<pick>", [atom(PICK[0], pick)]), kind="policy"))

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
        choices = {tuple(row[0] for row in answer.rows(*NEXT)) for answer in answers}
        actions = sorted({action for choice in choices for action in choice})
        if len(actions) != 1 or len(choices) != 1:
            found = listed(f"next({action})" for action in actions) or "none"
            found += ", in some answer sets only" if len(choices) > 1 else ""
            raise self.fault(f"a policy must derive exactly one next/1, and here it derives {found}")
        if signature(actions[0]) not in ACTIONS:
            raise self.fault(f"{actions[0]} is not an action: {SPELT_OUT}")
        reasons, decided = answers[0].of(*REASON), atom("next_among" if offered else "next", actions[0])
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
    policy = unchecked_policy(sources := parsed(sources))
    rules = rules_in(sources)
    refuse(problem for rule, terms in _declarations(rules) for problem in _misdeclared(rule, terms, rules, policy))
    refuse(_misused(rules, policy))
    if policy.is_team:
        refuse(misread(rules, TEAM_SITUATION | {NEXT}, TEAM_SITUATION - MEMORY, "a team policy"))
    else:
        refuse(misread(rules, SITUATION | MEMORY | policy.inputs | {NEXT}, _CONTRACT | policy.inputs, "a policy"))
    # Only an unsafe policy is grounded here, since any other fault may be one of a situation that no run reaches.
    if not is_safe("\n".join(source.text for source in sources)):
        ground(sources)
    if not policy.defines & {NEXT, AMONG}:
        raise policy.fault("a policy must derive next/1, and no rule here does")
    warn(slips := tuple(unintended(_slips(rules, policy), sources)))
    return replace(policy, slips=slips)


@isolated
def unchecked_policy(sources: tuple[Source, ...], helpers: frozenset[Signature] = frozenset()) -> Policy:
    """A policy that was checked when it was stored. The `helpers` are its own, though the language has their names."""
    defined = defined_by(sources)
    subjects = (outermost(terms[0]) for _, terms in _declarations(rules_in(sources)) if len(terms) == 1)
    inputs = frozenset(filter(None, subjects))
    uses = defined & (DECLARING | {AMONG, BECOMES}) - helpers - (STATEFUL if STATE in defined | inputs else set())
    return Policy(sources, read_by(sources) - {NEXT}, defined, inputs, uses)


def parsed(sources: Iterable[Source]) -> tuple[Source, ...]:
    """The sources, to be solved whole. A syntax error is bad input. Runs in the worker."""
    sources = tuple(replace(source, kind="policy") for source in sources)
    for source in sources:
        check_syntax(source)
    return sources


def misread(
    rules: list[Rule], readable: frozenset[Signature], fixed: Collection[Signature], what: str
) -> Iterator[Problem]:
    """Where rules define what is `fixed`, or read what is neither `readable` nor their own."""
    known = readable.union(*(rule.defines for rule in rules))
    for rule in rules:
        for predicate in rule.defines.intersection(fixed):
            yield rule.statement.problem(f"{spell(predicate)} is the situation; {what} may read it, not define it")
        for predicate in rule.reads - known:
            undeclared = ", and no policy_input/1 declares it" if EXPERT in readable else ""
            hint = did_you_mean(spell(predicate), map(spell, known)) or undeclared
            yield rule.statement.problem(f"{spell(predicate)} is neither in the situation nor defined here{hint}")


def unsettled(rules: list[Rule], declarations: frozenset[Signature], fixed: Collection[Signature]) -> Iterator[Problem]:
    """Where a declaration depends on what changes from turn to turn."""
    constant = {predicate for rule in rules for predicate in rule.defines if predicate != NEXT}.union(fixed)
    for rule in rules:
        if rule.defines & declarations and (varying := depended_on(rules, rule.reads) - constant):
            cause = f"a declaration holds for the whole run, and this one depends on {spell(min(varying))}"
            yield rule.statement.problem(cause)


def _misused(rules: list[Rule], policy: Policy) -> Iterator[Problem]:
    """Where a policy asks of the language what it does not have."""
    for rule in rules:
        problem = rule.statement.problem
        if AMONG in policy.uses and PICK in rule.defines | rule.reads:
            yield problem("policy_pick/1 is how Moot tells a policy the pick; read next/1, or use another name")
        if policy.is_team and INPUT in rule.defines:
            yield problem("a team policy has no scenario to supply an input; declare a signal with policy_signal/2")
        for predicate in rule.reads & policy.reads & SITUATION - TEAM_SITUATION if policy.is_team else ():
            yield problem(f"{spell(predicate)} is a part of a panel's situation, and policy_team/1 makes this a team's")
    yield from unsettled(rules, policy.uses & DECLARING, {EXPERT})


def _slips(rules: list[Rule], policy: Policy) -> Iterator[Problem]:
    """Where a policy reads what it does not declare, or declares what it cannot read."""
    if policy.is_team:
        yield from undeclared(policy.sources, policy.reads, declared(policy.sources, policy.uses).atoms)
    for predicate, declaration, instead in (
        (STATE, VALUE, "state_starts/2 or state_becomes/2"),
        (SIGNALLED, SIGNAL, "a helper of another name"),
    ):
        if {predicate, declaration} <= policy.defines:
            cause = f"{spell(predicate)} is defined here, so it is the file's own"
            first = next(rule.statement for rule in rules if predicate in rule.defines)
            yield first.problem(f"{cause} and {spell(declaration)} has no effect on it; did you mean {instead}?")
        elif predicate in policy.remembers and declaration not in policy.defines and not policy.is_team:
            cause = f"{spell(predicate)} never holds: the policy has no {spell(declaration)}"
            yield from (rule.statement.problem(cause) for rule in rules if predicate in rule.reads)


def _declarations(rules: list[Rule]) -> Iterator[tuple[Rule, list[AST]]]:
    """Each head of `policy_input/1` or `input_change/3`, as its rule and its arguments."""
    for rule in (rule for rule in rules if rule.defines & INPUT_DECLARATIONS):
        for found in (found for variant in variants_of(rule.statement) for found in atoms(variant)):
            if found.role == "head" and found.predicate in INPUT_DECLARATIONS:
                yield rule, list(found.arguments)


def _misdeclared(rule: Rule, terms: list[AST], rules: list[Rule], policy: Policy) -> Iterator[Problem]:
    problem, inputs, (*how, subject) = rule.statement.problem, policy.inputs, map(outermost, terms)
    if not how and (subject is None or subject in SITUATION | DECISIONS | INPUT_DECLARATIONS):
        yield problem("an input is an atom with a name of its own, such as policy_input(approved(legal))")
    if how and how[0] and how[0] not in _CAUSES:
        yield problem(f"{terms[0]} is not an action: speak(A), speak, review, integrate, any or start")
    if how and (not how[1] or how[1][1] or how[1][0] not in _CHANGES):
        yield problem(f"{terms[1]} is not a change: {listed(_CHANGES, 'or')}")
    if how and subject and subject not in inputs:
        yield problem(f"no policy_input/1 declares {spell(subject)}{did_you_mean(spell(subject), map(spell, inputs))}")
    if varying := depended_on(rules, rule.reads) - policy.defines - {EXPERT}:
        yield problem(f"a declaration may depend on expert/2 alone, and this one depends on {spell(min(varying))}")
