"""What an explanation is made of. It is all text and numbers, and flat, so that a proof of any depth can be carried."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..logic.outline import reached

WIDTH = 8
"""How many items of a long list a proof shows when it is to fit a screen."""


class Claim(NamedTuple):
    """That an atom holds or does not. One that does not may be a pattern, with `_` for any term."""

    atom: str
    holds: bool


@dataclass(frozen=True)
class Citation:
    """A statement. `sentence` has its slots filled, and is empty if the statement has none."""

    file: str
    line: int
    text: str
    sentence: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def wording(self) -> str:
        return self.sentence or self.text


class Fact(NamedTuple):
    atom: str
    rule: Citation


class Premise(NamedTuple):
    """One literal of an instance, with values for its variables, and the atoms that settle it.

    `kind` is `atom`, `comparison`, `aggregate` (which has a `value`), `conditional`, or `head` for a head that comes
    out as another atom than the one asked about. `position` counts from 0 in the body.
    """

    kind: str
    text: str
    position: int
    claims: tuple[Claim, ...] = ()
    value: str = ""


class Instance(NamedTuple):
    """A rule with values for its variables: the premises that it meets, and the one that stops it, if any does.

    `kind` is `fact`, `rule`, `choice`, `external` or `constraint`.
    """

    kind: str
    rule: Citation
    bindings: dict[str, str]
    met: tuple[Premise, ...] = ()
    stop: Premise | None = None

    @property
    def claims(self) -> list[Claim]:
        premises = (self.stop,) if self.stop else self.met
        return list(dict.fromkeys(claim for premise in premises for claim in premise.claims))


class ProofStep(NamedTuple):
    """An atom that holds has the one instance that derives it. One that does not has the closest of each rule.

    A step that is `cut` was not opened. `near` are atoms that hold and are like an absent one that has no rule.
    """

    claim: Claim
    instances: tuple[Instance, ...] = ()
    cut: bool = False
    near: tuple[str, ...] = ()

    @property
    def claims(self) -> list[Claim]:
        """What the step rests on. A choice that was not taken rests on nothing."""
        used = [] if self.cut else [i for i in self.instances if self.claim.holds or i.stop]
        return list(dict.fromkeys(claim for instance in used for claim in instance.claims))


@dataclass(frozen=True)
class Proof:
    """Steps by their atom, from the roots down. A claim with no step was not looked into."""

    roots: tuple[Claim, ...]
    steps: dict[str, ProofStep]

    def step(self, claim: Claim) -> ProofStep:
        return self.steps.get(claim.atom) or ProofStep(claim, cut=True)


def under(top: Claim, step: Callable[[Claim], ProofStep], opens: Callable[[Claim], bool]) -> list[Claim]:
    """A claim and the true ones that it rests on, the nearest first, as far down as each `opens`."""
    return reached([top], lambda claim: [below for below in step(claim).claims if below.holds] if opens(claim) else ())


class Clash(NamedTuple):
    """Statements that cannot all hold, although any fewer can. `facts` is None if they were not narrowed down.

    `example` shows the last of the `rules` being broken when the others are kept.
    """

    rules: tuple[Citation, ...]
    facts: tuple[Fact, ...] | None = None
    example: Proof | None = None


class Charge(NamedTuple):
    """One tuple of a weak constraint, and the instance of the body that incurs it."""

    weight: int
    rule: Citation
    given: tuple[str, ...]


class Rival(NamedTuple):
    """The best answer set in which the goal is the other way round, and the priority at which it loses.

    `takes` and `drops` are its choices, against those of the answer set explained. The costs are at that priority,
    and the charges are those that only one of the two pays.
    """

    takes: tuple[str, ...]
    drops: tuple[str, ...]
    priority: int
    level: str
    cost: int
    best_cost: int
    charges: tuple[Charge, ...]
    best_charges: tuple[Charge, ...]


@dataclass(frozen=True)
class Standing:
    """Which optimal answer set is explained, numbered as `solve` lists them, and in how many the goal holds.

    `count` is a floor unless `complete`, and `number` is None for one past those listed. `holds_in` is `all`, `some`
    or `none`.
    """

    number: int | None
    count: int
    complete: bool
    holds_in: str


class Cause(NamedTuple):
    """What the closest way to an absent atom lacks, and the user's facts that bring that about."""

    lacks: str
    facts: tuple[Fact, ...]


@dataclass(frozen=True)
class Account:
    """Why `goal` holds or does not.

    `standing` is None if the program has no answer set, and `clash` then says why. Otherwise a `clash` is what
    forbids every answer set in which the goal is the other way round, and a `rival` is the best one that is allowed.
    `grounds` are the facts under the steps that are not opened. `known` is false if the program has no such predicate,
    and `strange` has what the goal names and the program does not. `verified` counts the steps that were checked.
    In a discussion, `turn` is the one explained, or None for the end, and `notes` say how it was picked.
    `answer` puts the cause in a few plain sentences, for an option, a claim or a route.
    """

    goal: str
    holds: bool
    proof: Proof
    standing: Standing | None = None
    rival: Rival | None = None
    clash: Clash | None = None
    cause: Cause | None = None
    grounds: tuple[Fact, ...] = ()
    known: bool = True
    strange: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    verified: int | None = None
    turn: int | None = None
    notes: tuple[str, ...] = ()
    answer: tuple[str, ...] = ()
