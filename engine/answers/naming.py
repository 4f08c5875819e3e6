"""The English for the terms in a proof: views, issues, moves and events, as `asp/queries/terms_*.lp` call them."""

from __future__ import annotations

from functools import cache

from clingo import Infimum, Supremum, Symbol, parse_term

from ..discussion.phrases import Phrases
from ..discussion.run import Run
from ..logic.library import bundled
from ..logic.sentences import Names, fill
from ..logic.sources import statements
from ..logic.syntax.clauses import term_of
from ..logic.syntax.expressions import Bindings, Term
from ..logic.syntax.tree import nodes_of
from ..logic.syntax.values import symbol, value_of
from ..logic.terms import atom, functor, signature
from ..scenario.scenario import Scenario

_FIXED = {atom("panel"): "the panel", Supremum: "infinity", Infimum: "minus infinity"}


class ProofNames(Names):
    """It adds to the names that a scenario, or its discussion, has already."""

    def __init__(self, scenario: Scenario, known: Names) -> None:
        super().__init__(_FIXED | scenario.labels)
        self._known = known
        self._agents = {row[0] for kind in (("expert", 2), ("agent", 1)) for row in scenario.inputs.rows(*kind)}

    def __call__(self, thing: Symbol) -> str:
        said = self._known(thing)
        return said if said.endswith((".", "?")) else self.phrase(thing)

    def phrase(self, thing: Symbol) -> str:
        if thing in self._labels:
            return super().__call__(thing)
        if not signature(thing)[1]:
            return self._known(thing)
        if not functor(thing) and thing.arguments[-1] in self._agents:
            *outer, inner = map(self.phrase, thing.arguments)
            return "".join(f"{viewer}'s picture of " for viewer in outer) + inner
        for term, phrase in _phrases():
            known: Bindings = {}
            if term.match(value_of(thing), known):
                return fill(phrase, {name: symbol(value) for name, value in known.items()}, self, capital=False)
        said = self._known.phrase(thing)
        return super().__call__(thing) if said.endswith(")") else said


def names_for(subject: Scenario | Run) -> Names:
    """A team, or a program without the library, has no words but its labels."""
    scenario = subject if isinstance(subject, Scenario) else subject.scenario
    if not scenario.has_library or (isinstance(subject, Run) and subject.policy.is_team):
        return scenario.names
    return ProofNames(scenario, phrases_of(subject) if isinstance(subject, Run) else scenario.names)


def phrases_of(discussion: Run) -> Phrases:
    """The case's own words, and those for the claims that were asserted."""
    phrases = Phrases(discussion.scenario, discussion.library)
    phrases.learn(move for _, _, move in discussion.scenario.inputs.rows("logged", 3))
    phrases.learn(parse_term(move) for turn in discussion.turns for move in turn.moves)
    return phrases


@cache
def _phrases() -> list[tuple[Term, str]]:
    shown = (statement for source in bundled("queries/terms_*.lp") for statement in statements(source))
    return [(term_of(nodes_of(statement)[0].term), statement.sentence) for statement in shown]
