"""The documented predicates, read from their declarations in `asp/vocabulary`.

A declaration is a `#defined` under a sentence that starts with a role and a typed signature:

    %! input evidence(E, O: option, Area, Score: integer)
    %! E is worth Score points for or against O.
    #defined evidence/4.

An `input` is stated by a scenario, and may not depend on the discussion. A `rule` is defined by a scenario over views.
An `output` is derived by the library alone. So is a `report`, and a `situation` predicate, which is what a policy
reads; but a scenario that defines one of those two gets a helper of its own, so adding one breaks no scenario. An
`extension` predicate is the library's in a user's file of rules, and a helper in a scenario.

A type is `integer`, `natural`, `string`, a choice such as `one|two`, or the name of a unary predicate that the
argument must satisfy.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache

from .library import bundled
from .sources import statements
from .terms import Signature

_DECLARATION = re.compile(r"((?:(?:input|rule|output|report|situation|extension) )+)(\w+)(?:\(([^)]*)\))? (.*)")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str


@dataclass(frozen=True)
class Word:
    """A documented predicate. `topic` is the stem of the file that declares it."""

    name: str
    parameters: tuple[Parameter, ...]
    roles: frozenset[str]
    meaning: str
    topic: str

    @property
    def signature(self) -> Signature:
        return self.name, len(self.parameters)

    def __str__(self) -> str:
        return f"{self.name}({', '.join(p.name for p in self.parameters)})" if self.parameters else self.name


@cache
def vocabulary() -> dict[Signature, Word]:
    words = []
    for source in bundled("vocabulary/*.lp"):
        topic = source.name.rpartition("/")[2].removesuffix(".lp")
        for statement in statements(source):
            declaration = _DECLARATION.fullmatch(statement.sentence)
            assert declaration, f"{source.name}:{statement.line}: malformed declaration"
            roles, name, typed, meaning = declaration.groups("")
            parameters = tuple(Parameter(*pair) for pair in re.findall(r"(\w+)(?:: ([\w|]+))?", typed))
            words.append(Word(name, parameters, frozenset(roles.split()), meaning, topic))
    return {word.signature: word for word in words}


@cache
def with_role(*roles: str) -> frozenset[Signature]:
    return frozenset(predicate for predicate, word in vocabulary().items() if word.roles.intersection(roles))


def reserved() -> frozenset[Signature]:
    """The names that mean the same in a scenario as in the library."""
    return with_role("input", "rule", "output")
