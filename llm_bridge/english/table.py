"""What a speaker can point at: what has been said, its own evidence, and the public names of the case."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import shorten

from clingo import Symbol

from moot.engine.core.terms import atom, functor, plain, term
from moot.engine.panel.discussion import Discussion
from moot.engine.panel.phrases import Phrases

from .forms import Offered

_LATEST = 30
_WIDTH = 240
_TABLING = {"claim": 0, "raise": 0, "recall": 0, "mitigate": 0, "rebut": 0, "undercut": 0, "back": 0, "answer": 0}
_TABLING["revise"] = 1


class Table:
    """`context` lists it all for the model, under the short keys that `offered` maps back to terms."""

    def __init__(self, discussion: Discussion, speaker: str, briefing: Iterable[str] | None) -> None:
        self._inputs = inputs = discussion.scenario.inputs
        self.names = Phrases(discussion.scenario, discussion.library)
        self.speaker = discussion.expert(speaker)
        self.area = next(area for expert, area in inputs.rows("expert", 2) if expert == self.speaker)
        self.n = len(inputs.of("routed", 2)) + len(discussion.turns) + 1
        self._claims: dict[Symbol, tuple[Symbol, str]] = {}
        self._risks = {row[0] for row in inputs.rows("risk", 4)}
        self._questions: dict[Symbol, None] = {}
        for _, who, move in inputs.rows("logged", 3):
            self._hear(who, move)
        for turn in discussion.turns:
            for entry in map(term, turn.log[1:]):
                self._hear(*entry.arguments[1:])
        briefed = (item for expert, item in inputs.rows("briefed", 2) if expert == self.speaker)
        items = _keyed(
            "e", (e for e in (briefed if briefing is None else map(term, briefing)) if e not in self._claims)
        )
        claims, questions = _keyed("c", list(self._claims)[-_LATEST:]), _keyed("q", list(self._questions)[-_LATEST:])
        self.offered: Offered = {
            "option": {plain(row[0]): row[0] for row in inputs.rows("option", 1)},
            "expert": {plain(row[0]): row[0] for row in inputs.rows("expert", 2) if row[0] != self.speaker},
            "attribute": {plain(row[1]): row[1] for row in inputs.rows("threshold", 3)},
            "item": items,
            "claim": claims,
            "own": {key: claim for key, claim in claims.items() if self._claims[claim][0] == self.speaker},
            "risk": {key: claim for key, claim in claims.items() if claim in self._risks},
            "question": questions,
        }

    @property
    def context(self) -> str:
        offered = self.offered
        lines = [
            f"{kind.title()}s: {', '.join(offered[kind])}"
            for kind in ("option", "expert", "attribute")
            if offered[kind]
        ]
        lines += [f"Evidence {key}: {self.names.content(item)}" for key, item in offered["item"].items()]
        lines += [f"Question {key}: {self.names(question)}" for key, question in offered["question"].items()]
        for key, claim in offered["claim"].items():
            lines.append(f"{'My claim' if key in offered['own'] else 'Claim'} {key}: {self._claims[claim][1]}")
        return "\n".join(shorten(line, _WIDTH) if line[0] in "CMQ" else " ".join(line.split()) for line in lines)

    def move_for(self, item: Symbol) -> Symbol:
        """The move that puts forward an item of the scenario."""
        for mitigation, trouble in self._inputs.rows("mitigation", 2):
            if mitigation == item:
                return atom("mitigate", item, trouble)
        return atom("raise" if item in self._risks else "claim", item)

    def _hear(self, who: Symbol, move: Symbol) -> None:
        match functor(move), move.arguments:
            case "assert", [claim, content]:
                self._claims[claim] = who, self.names(content)
                if functor(content) in ("danger", "threatens"):
                    self._risks.add(claim)
            case "withdraw", [claim]:
                self._claims.pop(claim, None)
            case "ask", [expert, question] if expert == self.speaker:
                self._questions[question] = None
            case ("answer", [_, question]) | ("cannot_answer", [question]) if who == self.speaker:
                self._questions.pop(question, None)
        if functor(move) in _TABLING:
            claim = move.arguments[_TABLING[move.name]]
            self._claims.setdefault(claim, (who, self.names.content(claim)))


def _keyed(letter: str, things: Iterable[Symbol]) -> dict[str, Symbol]:
    return {f"{letter}{n}": thing for n, thing in enumerate(things, 1)}
