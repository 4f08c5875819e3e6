"""The English for the terms in an answer."""

from __future__ import annotations

from clingo import Symbol, parse_term

from ..discussion.phrases import Phrases
from ..discussion.run import Run
from ..logic.terms import signature


class Words(Phrases):
    """The case's own words, and those for the terms that the rules mark as money, a turn or a flaw."""

    def __init__(self, discussion: Run) -> None:
        super().__init__(discussion.scenario, discussion.library)
        self.learn(move for _, _, move in discussion.scenario.inputs.rows("logged", 3))
        self.learn(parse_term(move) for turn in discussion.turns for move in turn.moves)

    def __call__(self, thing: Symbol) -> str:
        match signature(thing):
            case "money", 1:
                return self.money(thing.arguments[0].number)
            case "turn", 1:
                return f"turn {thing.arguments[0]}"
            case "flaw", 1:
                return f"the Critic's finding \u201c{self(thing.arguments[0]).rstrip('.')}\u201d"
        return super().__call__(thing)
