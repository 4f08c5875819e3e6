"""What a scenario expects, and where it says so."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from clingo import Function, Symbol, SymbolType

from ..discussion.script import ANY
from ..logic.errors import Problem, refuse
from ..logic.lexis import substituted
from ..logic.outline import defined_in, read_in
from ..logic.sources import Source, Statement, statements
from ..logic.terms import Signature, signature, spell
from ..logic.vocabulary import vocabulary
from ..policy.policy import ACTIONS
from ..scenario.checks import problem_at

LAST = Function("last")
AT_END = frozenset({("expect", 1), ("expect_not", 1), ("expect_some", 1), ("expect_only", 1)})
AT_TURN = frozenset({("expect_at", 2), ("expect_not_at", 2)})
NAMED_CLASH = ("expect_no_answer_set", 1)
ON_THE_RUN = frozenset({("expect_outcome", 1), ("expect_no_answer_set", 0), ("expect_departure", 2), NAMED_CLASH})
EXPECTATIONS = AT_END | AT_TURN | ON_THE_RUN

_NEAR = 0.85


@dataclass(frozen=True, eq=False)
class Expectation:
    """One `expect...` atom, and the sources that give it."""

    fact: Symbol
    sources: tuple[Source, ...]

    @cached_property
    def predicate(self) -> Signature:
        return signature(self.fact)

    @cached_property
    def subject(self) -> Signature:
        """The predicate of the atom that is expected."""
        return signature(self.atom)

    @property
    def kind(self) -> str:
        return self.predicate[0]

    @property
    def atom(self) -> Symbol:
        return self.fact.arguments[-1]

    @property
    def turn(self) -> Symbol:
        return self.fact.arguments[0]

    @property
    def goal(self) -> str:
        """The atom as a rule's body would have it, with `_` for the wildcard."""
        return substituted(str(self.atom), {ANY.name: "_"})

    @property
    def denies(self) -> bool:
        return self.kind in ("expect_not", "expect_not_at")

    @property
    def needs_turns(self) -> bool:
        return self.predicate in AT_TURN or self.kind == "expect_outcome"

    def problem(self, cause: str) -> Problem:
        return problem_at(self.fact, self.sources, cause)


def read_expectations(facts: Iterable[Symbol], sources: tuple[Source, ...]) -> list[Expectation]:
    """One that is malformed is bad input."""
    found = [Expectation(fact, sources) for fact in facts]
    refuse(expectation.problem(cause) for expectation in found for cause in _faults(expectation))
    return found


def _faults(expectation: Expectation) -> Iterator[str]:
    predicate = expectation.predicate
    if predicate not in ON_THE_RUN and expectation.subject[0] in ("", ANY.name):
        yield f"{expectation.atom} is not an atom"
    if predicate == ("expect_departure", 2) and expectation.subject not in ACTIONS:
        yield f"{expectation.atom} is not an action"
    numbered = predicate in AT_TURN and expectation.turn not in (ANY, LAST)
    if numbered and (expectation.turn.type is not SymbolType.Number or expectation.turn.number < 1):
        yield "a turn is a number from 1 up, last, or _any"


def refusals(sources: Sequence[Source]) -> list[Statement]:
    """The `expect_refusal/1` facts. They are read from the text, which may not even parse."""
    stated = (statement for source in sources if "expect_refusal" in source.text for statement in statements(source))
    return [
        statement for statement in stated if re.fullmatch(r"expect_refusal\s*\(\s*\x02_*\x03\s*\)\s*\.", statement.code)
    ]


def misspelling(expectation: Expectation, sources: Sequence[Source]) -> str:
    """The predicate that was probably meant, if the expected one is unknown."""
    name, arity = expectation.subject
    if (name, arity) in vocabulary():
        return ""
    known = set(() if sources[0].kind == "stock" else vocabulary()).union(
        *map(defined_in, sources), *map(read_in, sources)
    )
    close = [] if (name, arity) in known else get_close_matches(name, sorted({n for n, _ in known}), 1, _NEAR)
    return spell(min((p for p in known if p[0] in close), key=lambda p: (abs(p[1] - arity), p))) if close else ""
