"""What a speaker can point at: what has been said, its own evidence, and the public names of the case."""

from __future__ import annotations

from collections.abc import Iterable
from textwrap import shorten

from clingo import Symbol

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.phrases import Phrases
from moot.engine.logic.solver import AnswerSet, solve
from moot.engine.logic.terms import atom, facts, plain, term

from .forms import Offered

_LATEST = 30
_WIDTH = 240
_SHOWN = {("table_claim", 3), ("table_content", 2), ("table_risk", 1), ("table_question", 2), ("table_item", 2)}


class Table:
    """`context` lists it all for the model, under the short keys that `offered` maps back to terms."""

    def __init__(self, discussion: Discussion, speaker: str, briefing: Iterable[str] | None) -> None:
        inputs = discussion.scenario.inputs
        self.names = Phrases(discussion.scenario, discussion.library)
        self.speaker = discussion.expert(speaker)
        self.area = next(area for expert, area in inputs.rows("expert", 2) if expert == self.speaker)
        self.n = len(inputs.of("routed", 2)) + len(discussion.turns) + 1
        briefed = [item for expert, item in inputs.rows("briefed", 2) if expert == self.speaker]
        held = briefed if briefing is None else [*map(term, briefing)]
        seat = facts("<seat>", [atom("table_seat", self.speaker), *(atom("table_holds", item) for item in held)])
        program = discussion.record(discussion.turns).plus(*discussion.query("queries/table.lp"), seat)
        table = (*solve(program, _SHOWN, most=1).answer_sets, AnswerSet(()))[0]
        authors = {claim: author for _, claim, author in table.rows("table_claim", 3)}
        self._contents = {row[0]: row[1] for row in table.rows("table_content", 2)}
        self._moves = {row[0]: row[1] for row in table.rows("table_item", 2)}
        claims = _keyed("c", list(authors)[-_LATEST:])
        self.offered: Offered = {
            "option": {plain(row[0]): row[0] for row in inputs.rows("option", 1)},
            "expert": {plain(row[0]): row[0] for row in inputs.rows("expert", 2) if row[0] != self.speaker},
            "attribute": {plain(row[1]): row[1] for row in inputs.rows("threshold", 3)},
            "item": _keyed("e", (item for item in held if item in self._moves)),
            "claim": claims,
            "own": {key: claim for key, claim in claims.items() if authors[claim] == self.speaker},
            "risk": {key: claim for key, claim in claims.items() if atom("table_risk", claim) in table},
            "question": _keyed("q", [question for _, question in table.rows("table_question", 2)][-_LATEST:]),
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
            text = self.names(self._contents[claim]) if claim in self._contents else self.names.content(claim)
            lines.append(f"{'My claim' if key in offered['own'] else 'Claim'} {key}: {text}")
        return "\n".join(shorten(line, _WIDTH) if line[0] in "CMQ" else " ".join(line.split()) for line in lines)

    def move_for(self, item: Symbol) -> Symbol:
        """The move that puts forward an item of the scenario."""
        return self._moves[item]


def _keyed(letter: str, things: Iterable[Symbol]) -> dict[str, Symbol]:
    return {f"{letter}{n}": thing for n, thing in enumerate(things, 1)}
