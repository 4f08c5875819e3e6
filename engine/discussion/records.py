"""What a discussion gives out and takes in. Records hold only plain data, so they can be stored and compared."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Protocol

from clingo import Symbol, parse_term

from ..logic.solver import AnswerSet
from ..policy.policy import Route
from .predicates import Logged, read

Json = dict[str, Any]


@dataclass(frozen=True)
class Turn:
    """One turn. Moves, predictions, the reason, the situation and the log are terms, as clingo prints them.

    `log` is what the turn appended to the discussion's log. `outside` says that the moves came from a seat or from
    `Discussion.take`, not from the rules, and `imposed` that the action came from `take`, not from the policy.
    `expects` is the predictions in English, and `aside` those that changed what was said. `gist` is the part of the
    text that carries something, if that is not all of it.
    """

    n: int
    action: str
    speaker: str | None
    moves: tuple[str, ...]
    predictions: tuple[str, ...]
    text: str
    because: str
    reason: str | None
    situation: tuple[str, ...]
    log: tuple[str, ...]
    speaker_name: str = ""
    expects: str = ""
    outside: bool = False
    imposed: bool = False
    notes: Mapping[str, str] = field(default_factory=dict)
    aside: str = ""
    gist: str | None = None

    @property
    def route(self) -> Route:
        """To what the turn was given, and why."""
        reason = parse_term(self.reason) if self.reason else None
        return Route(parse_term(self.log[0]).arguments[1], reason, self.because)

    @property
    def entries(self) -> list[Logged]:
        """Each move that was logged, in order: the speaker's, then the Orchestrator's."""
        return read(AnswerSet(tuple(map(parse_term, self.log))), Logged)

    def to_json(self, *, answer_sets: bool = False) -> Json:
        document: Json = {
            "n": self.n,
            "action": self.action,
            "speaker": self.speaker,
            "moves": list(self.moves),
            "predictions": list(self.predictions),
            "text": self.text,
            "because": self.because,
            "reason": self.reason,
        }
        if self.aside:
            document["aside"] = self.aside
        if self.notes:
            document["notes"] = dict(self.notes)
        if answer_sets:
            document["atoms"] = self.atoms()
        return document

    def atoms(self) -> list[str]:
        """What justifies the turn: the situation, the policy's conclusion, and what was logged."""
        reason = [f"reason({self.reason})"] if self.reason else []
        return [*self.situation, f"next({self.route.action})", *reason, *self.log[1:]]


@dataclass(frozen=True)
class Decision:
    """The Integrator's result. docs/running.md describes each field. `names` gives the English for each term in it."""

    summary: str
    chosen: list[str]
    leading: list[str]
    tied: list[str]
    funded: list[Json]
    factors: list[Json]
    options: list[Json]
    risks: list[Json]
    dissent: list[Json]
    roadmap: list[list[str]]
    clash: list[Json]
    open_issues: list[Json]
    firmness: Json | None
    cost_unit: str
    names: dict[str, str]
    actions: list[Json] = field(default_factory=list)
    proved: bool = True
    unsaid: list[Json] = field(default_factory=list)
    mitigations: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    outcomes: list[Json] = field(default_factory=list)

    def to_json(self) -> Json:
        return asdict(self)


@dataclass(frozen=True)
class Result:
    """A whole discussion. `atoms` are the documented atoms of its last answer set."""

    id: str
    outcome: str
    turns: tuple[Turn, ...]
    decision: Decision
    metrics: dict[str, float | None]
    atoms: tuple[str, ...] = field(default=(), repr=False)

    def to_json(self, *, answer_sets: bool = False) -> Json:
        return {
            "id": self.id,
            "outcome": self.outcome,
            "turns": [turn.to_json(answer_sets=answer_sets) for turn in self.turns],
            "decision": self.decision.to_json() | ({"atoms": list(self.atoms)} if answer_sets else {}),
            "metrics": self.metrics,
        }


@dataclass(frozen=True)
class Floor:
    """What a seat is told when it has the floor: only what its expert could know.

    `briefing` has, for each item that the expert was briefed on and nobody has said, its term and its English.
    `issues` has the same for each open issue.
    """

    who: str
    n: int
    because: str
    turns: tuple[Turn, ...]
    issues: Mapping[str, str]
    briefing: Mapping[str, str]


@dataclass(frozen=True)
class Speech:
    """Moves from outside, with the words that they came from and notes to keep with the turn."""

    moves: Sequence[Symbol | str]
    text: str = ""
    notes: Mapping[str, str] = field(default_factory=dict)


Seat = Callable[[Floor], Speech | Sequence[Symbol | str]]
"""Speaks for an expert in place of the rules. No moves is a pass."""

Voice = Callable[[str, str], str]
"""Given a speaker's name and its turn in template English, the text to show."""


class Recorder(Protocol):
    """Keeps a `Discussion` as it happens."""

    def begin(self, discussion: Any) -> None:
        """Called before the first new turn."""

    def append(self, discussion: Any, turn: Turn) -> None:
        """Called before the turn counts as taken. If it raises, the discussion is as it was."""

    def finish(self, discussion: Any, result: Result) -> None:
        """Called when the result of a discussion that has ended is first worked out."""
