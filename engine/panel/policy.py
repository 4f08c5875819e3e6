"""A routing policy: a file that reads the situation and derives the next action."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from clingo import Symbol

from ..core.errors import BadInput, NoAnswerSet, Problem, did_you_mean, refuse
from ..core.outline import Rule, defined_in, outline, read_in
from ..core.program import Program
from ..core.scenario import read_bundled_or_own
from ..core.sentences import Names, describe, listed
from ..core.solver import check_syntax, solve
from ..core.sources import Source
from ..core.terms import Signature, facts, signature, spell
from ..core.vocabulary import with_role
from ..core.worker import isolated

SITUATION = with_role("situation") | {("expert", 2)}
ACTIONS = {("speak", 1), ("review", 0), ("integrate", 0), ("conclude", 0), ("escalate", 0)}

_CONTRACT = {("expert", 2), ("spoke", 1), ("open", 2)}


@dataclass(frozen=True)
class Route:
    """What a policy decided. `reason` is the argument of its `reason/1`, if it has one; `because` is English."""

    action: Symbol
    reason: Symbol | None
    because: str


@dataclass(frozen=True)
class Policy:
    """A checked policy. Make one with `load_policy`. `reads` is what it takes from outside."""

    sources: tuple[Source, ...]
    reads: frozenset[Signature] = field(repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.sources[0].name

    def program(self, situation: Iterable[Symbol]) -> Program:
        """The policy alone, with the atoms of a situation that it reads."""
        return Program((*self.sources, facts("<situation>", (a for a in situation if signature(a) in self.reads))))

    def route(self, situation: Iterable[Symbol], names: Names | None = None) -> Route:
        """The one action that the policy derives in the situation."""
        answers = solve(self.program(situation), {("next", 1), ("reason", 1)}).answer_sets
        if not answers:
            raise NoAnswerSet(f"{self.name}: the policy has no answer set; `moot audit` finds such situations")
        choices = {tuple(row[0] for row in answer.rows("next", 1)) for answer in answers}
        actions = sorted({action for choice in choices for action in choice})
        if len(actions) != 1 or len(choices) != 1:
            found = listed(f"next({action})" for action in actions) or "none"
            found += ", in some answer sets only" if len(choices) > 1 else ""
            raise self.fault(f"a policy must derive exactly one next/1, and here it derives {found}")
        if signature(actions[0]) not in ACTIONS:
            raise self.fault(f"{actions[0]} is not an action: speak(A), review, integrate, conclude or escalate")
        reasons = answers[0].of("reason", 1)
        sentences = (describe(a, self.sources, names or Names()) for a in (*reasons, *answers[0].of("next", 1)))
        plainly = f"{self.name} derives {listed(map(str, (*answers[0].of('next', 1), *reasons)))}."
        return Route(actions[0], reasons[0].arguments[0] if reasons else None, next(filter(None, sentences), plainly))

    def fault(self, cause: str) -> BadInput:
        return BadInput(Problem(self.name, 0, cause))


def load_policy(name: str | Path = "default") -> Policy:
    """Read and check a policy: a file, or the name of a bundled one."""
    return checked_policy(tuple(replace(s, kind="policy") for s in read_bundled_or_own([name], "policies")))


@isolated
def checked_policy(sources: tuple[Source, ...]) -> Policy:
    for source in sources:
        check_syntax(source)
    defined = frozenset().union(*map(defined_in, sources))
    refuse(_problems([rule for source in sources for rule in outline(source)], defined))
    if ("next", 1) not in defined:
        raise BadInput(Problem(sources[0].name, 0, "a policy must derive next/1, and no rule here does"))
    return Policy(sources, frozenset().union(*map(read_in, sources)) - defined)


def _problems(rules: list[Rule], defined: frozenset[Signature]) -> Iterator[Problem]:
    for rule in rules:
        for predicate in rule.defines & _CONTRACT:
            yield rule.statement.problem(f"{spell(predicate)} is the situation; a policy may read it, not define it")
        for predicate in rule.reads - defined - SITUATION:
            hint = did_you_mean(spell(predicate), map(spell, defined | SITUATION))
            yield rule.statement.problem(f"{spell(predicate)} is neither in the situation nor defined here{hint}")
