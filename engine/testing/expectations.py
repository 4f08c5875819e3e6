"""What a scenario expects, and where it says so."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from clingo import Function, Symbol, SymbolType

from ..core.checks import Places
from ..core.errors import Problem, refuse
from ..core.lexis import mask
from ..core.outline import defined_in, outline, read_in
from ..core.sources import Source, statements
from ..core.terms import functor, signature, spell, term
from ..core.vocabulary import vocabulary
from .discovery import EXPECTATION

ANY = Function("_any")
LAST = Function("last")
AT_END = frozenset({("expect", 1), ("expect_not", 1), ("expect_some", 1)})
AT_TURN = frozenset({("expect_at", 2), ("expect_not_at", 2)})
ON_THE_RUN = frozenset({("expect_outcome", 1), ("expect_no_answer_set", 0), ("expect_departure", 2)})

_NAME = re.compile(r"(?<![\w'#])_*[a-z][\w']*")
_NEAR = 0.85


@dataclass(frozen=True)
class Expectation:
    """One `expect...` atom, and the place of the statement that gives it."""

    fact: Symbol
    file: str
    line: int

    @property
    def kind(self) -> str:
        return self.fact.name

    @property
    def atom(self) -> Symbol:
        return self.fact.arguments[-1]

    @property
    def turn(self) -> Symbol:
        return self.fact.arguments[0]

    @property
    def goal(self) -> str:
        """The atom as a rule's body would have it, with `_` for the wildcard."""
        return re.sub(r"\"(?:[^\"\\]|\\.)*\"|[\w']+", lambda w: "_" if w[0] == ANY.name else w[0], str(self.atom))

    @property
    def denies(self) -> bool:
        return self.kind in ("expect_not", "expect_not_at")

    def problem(self, cause: str) -> Problem:
        return Problem(self.file, self.line, f"{self.fact}: {cause}")


def located(facts: Iterable[Symbol], sources: Sequence[Source]) -> list[Expectation]:
    """The expectations in the order of their lines. One that is malformed is bad input."""
    places = Places([rule for source in sources for rule in outline(source)])
    found = [Expectation(fact, (place := places.of(fact)).file, place.line) for fact in facts]
    refuse(expectation.problem(cause) for expectation in found for cause in _faults(expectation))
    return sorted(found, key=lambda expectation: (expectation.file, expectation.line))


def _faults(expectation: Expectation) -> Iterator[str]:
    predicate = signature(expectation.fact)
    if predicate not in ON_THE_RUN and functor(expectation.atom) in ("", ANY.name):
        yield f"{expectation.atom} is not an atom"
    numbered = predicate in AT_TURN and expectation.turn not in (ANY, LAST)
    if numbered and (expectation.turn.type is not SymbolType.Number or expectation.turn.number < 1):
        yield "a turn is a number from 1 up, last, or _any"


def refusals(sources: Sequence[Source]) -> list[Expectation]:
    """The `expect_refusal/1` facts. They are read from the text, since the scenario is not going to be solved."""
    return [
        Expectation(term(statement.text), statement.file, statement.line)
        for source in sources
        if "expect_refusal" in source.text
        for statement in statements(source)
        if re.fullmatch(r"expect_refusal\s*\(\s*\x02_*\x03\s*\)\s*\.", statement.code)
    ]


def misspelling(expectation: Expectation, sources: Sequence[Source]) -> str:
    """The predicate that was probably meant, if the expected one is unknown."""
    known = set(vocabulary()).union(*map(defined_in, sources), *map(read_in, sources))
    name, arity = signature(expectation.atom)
    close = [] if (name, arity) in known else get_close_matches(name, sorted({n for n, _ in known}), 1, _NEAR)
    return spell(min((p for p in known if p[0] in close), key=lambda p: (abs(p[1] - arity), p))) if close else ""


def strangers(expectation: Expectation, sources: Sequence[Source]) -> list[str]:
    """The names in the expected atom that the program has only in expectations. Such an atom can never hold."""
    names = list(dict.fromkeys(_NAME.findall(mask(expectation.goal))))
    for source in sorted(sources, key=lambda source: source.kind != "user"):
        if names and any(name in source.text for name in names):
            code = (s.code for s in statements(source) if not EXPECTATION.match(s.code))
            written = set(_NAME.findall(" ".join(code)))
            names = [name for name in names if name not in written]
    return names
