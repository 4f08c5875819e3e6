"""What a review gives."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cache
from typing import TYPE_CHECKING

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.records import Json, Turn
from moot.engine.logic.program import Program

from .panel import excerpt
from .records import Message

if TYPE_CHECKING:
    from moot.engine.explain.explanation import Explanation

VIOLATION = "violation"

_MOST_APART = 2


@dataclass(frozen=True)
class Evidence:
    """The start of what a speaker said or called, with the results, and each turn in which it did."""

    turns: tuple[int, ...]
    speaker: str
    text: str


@dataclass(frozen=True)
class Finding:
    """What the Critic finds, or a breach of a property. `atom` is what holds, and `turn` the turn that it points to.

    A breach has the `property` that it breaks, and `program` gives the one in which its atom holds.
    """

    kind: str
    turn: int
    severity: str
    text: str
    atom: str
    evidence: tuple[Evidence, ...] = ()
    property: str | None = None
    program: Callable[[], Program] | None = field(default=None, repr=False, compare=False)


@dataclass(frozen=True)
class Departure:
    """Where the policy would have done otherwise. A `turn` past the last message means that it would not have ended so.

    `program` is the policy and the situation, from which `next(...)` follows. `text` says what it would do instead.
    """

    turn: int
    action: str
    speaker: str | None
    because: str
    program: Program = field(repr=False, compare=False)
    text: str = field(default="", compare=False)


@dataclass(frozen=True)
class Verdict:
    """Whether a property `held`, was `violated`, or is `unknown` for the reason in `because`."""

    name: str
    verdict: str
    because: str = ""


@dataclass(frozen=True)
class Review:
    """`turns` are the transcript's own. `departures` is None if no `policy` was asked."""

    discussion: Discussion
    turns: tuple[Turn, ...]
    findings: tuple[Finding, ...]
    departures: tuple[Departure, ...] | None
    properties: tuple[Verdict, ...] = ()
    policy: str | None = None
    unread: tuple[str, ...] = ()

    def why(self, item: Finding | Departure, depth: int | None = None) -> Explanation:
        """The proof of a finding, or of the policy's route. With no `depth` it is whole."""
        return next(self.proofs([item], depth))

    def proofs(self, items: Sequence[Finding | Departure], depth: int | None = None) -> Iterator[Explanation]:
        """The proof of each. Several of the Critic's findings are proved in one solve."""
        from moot.engine.explain.explainer import explain

        @cache
        def proof(program: Program | None, goal: str) -> Explanation:
            names = self.discussion.scenario.names
            return explain(program or self.discussion.program(), goal, names=names, depth=depth, full=depth is None)

        are_many = sum(item.program is None for item in items) > _MOST_APART
        for item in items:
            if isinstance(item, Departure):
                yield proof(item.program, "next(_)")
            elif item.program or not are_many:
                yield proof(item.program() if item.program else None, item.atom)
            else:
                whole = proof(None, "finding(_,_)")
                own = replace(whole.proof, roots=(whole.proof.steps[item.atom].claim,))
                yield replace(whole, goal=item.atom, proof=own, grounds=())

    def to_json(self, *, why: bool = False) -> Json:
        def fields(record: object, names: str) -> Json:
            return {name: getattr(record, name) for name in names.split()}

        findings = [
            fields(finding, "kind turn severity text atom property") | {"evidence": list(map(asdict, finding.evidence))}
            for finding in self.findings
        ]
        departures = [fields(departure, "turn action speaker because") for departure in self.departures or ()]
        if why:
            proofs = self.proofs([*self.findings, *(self.departures or ())])
            for entry, proof in zip([*findings, *departures], proofs, strict=True):
                entry["why"] = proof.to_json()
        return {
            "id": self.discussion.id,
            "turns": [fields(turn, "n speaker moves text notes") for turn in self.turns],
            "findings": findings,
            "departures": None if self.departures is None else departures,
            "properties": list(map(asdict, self.properties)),
            "unread": list(self.unread),
        }


def unfolded(findings: Sequence[Finding]) -> list[Finding]:
    """A repeat that a loop's evidence lists is not listed again."""
    looped = {n for finding in findings if finding.kind == "loop" for item in finding.evidence for n in item.turns[1:]}
    return [finding for finding in findings if not (finding.kind == "repeat" and finding.turn in looped)]


def quoted(messages: Sequence[Message], turns: Iterable[int]) -> Evidence:
    """The evidence that some turns are, which are alike."""
    first, *others = sorted(turns)
    message = messages[first - 1]
    deeds = [excerpt(str(c), 70) + f" -> {excerpt(c.result or '', 70)}" * bool(c.result) for c in message.calls]
    handoff = f"(to {message.to})" if message.to and not deeds else ""
    words = excerpt(message.words if deeds else message.text)
    return Evidence((first, *others), message.speaker, " ".join(filter(None, (handoff, words, "; ".join(deeds)))))
