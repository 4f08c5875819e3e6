"""What a conclusion rests on: the sentence of the scenario's rule that drew it, and whose facts that rule combined."""

from __future__ import annotations

from dataclasses import dataclass

from clingo import Symbol

from ..logic.outline import defined_in, reached
from ..logic.program import Program, link
from ..logic.sentences import Names, fill, holes_in, listed
from ..logic.syntax.values import ANY, Value, predicate, symbol, value_of
from ..logic.terms import signature, string
from ..logic.worker import isolated

_BELIEVES = ("believes", 3)


@dataclass(frozen=True)
class _Reasoning:
    """`told` has each fact that was used, as its fluent, its value and who said it."""

    sentence: str
    values: dict[str, Symbol]
    told: list[tuple[Symbol, Symbol, Symbol]]


class Grounds:
    """Answers `grounds({Atom})` and `tellers({Atom})` in the sentence of a move. `program` must derive the atom."""

    def __init__(self, program: Program, names: Names, speaker: Symbol | None) -> None:
        self._program, self._names, self._speaker = program, names, speaker
        self._found: dict[Symbol, _Reasoning] = {}

    def grounds(self, goal: Symbol) -> str:
        found, name = self._reasoning(goal), self._names
        if found.sentence:
            view = {v: string("the panel's view") for v, value in found.values.items() if value == goal.arguments[0]}
            sentence = fill(found.sentence, found.values | view, name)
            return sentence if sentence.endswith((".", "?", "!", '"', "\u201d")) else f"{sentence}."
        facts = dict.fromkeys(f"{name(fluent)} is {name(value)}" for fluent, value, _ in found.told)
        return f"{listed(facts) or 'a rule of the case applies'}."

    def tellers(self, goal: Symbol) -> str:
        tellers = sorted({who for _, _, who in self._reasoning(goal).told}, key=lambda who: (who == self._speaker, who))
        return listed("I" if who == self._speaker else self._names(who) for who in tellers) or "we"

    def _reasoning(self, goal: Symbol) -> _Reasoning:
        if goal not in self._found:
            self._found[goal] = _reasoning(self._program, goal)
        return self._found[goal]


@isolated
def _reasoning(program: Program, goal: Symbol) -> _Reasoning:
    """Follow the proof of the goal down through the scenario's rules, to what is believed."""
    from ..explain.rulebook import Rulebook  # Most turns need no prover.
    from ..explain.search import prover_for

    linked, conclusion = link(program), value_of(goal)
    informant = linked.inner(("informant", 4))
    theirs = {source.name: defined_in(source) for source in linked.sources if source.kind == "user"}
    prover = prover_for(Rulebook(linked.sources), [signature(goal), informant], Names(), {conclusion: True})
    if prover is None:
        return _Reasoning("", {}, [])

    def premises(atom: Value) -> list[Value]:
        support = prover.supports.of(atom) if any(predicate(atom) in own for own in theirs.values()) else None
        return support.atoms() if support else []

    beliefs = (a for a in reached([conclusion], premises) if isinstance(a, tuple) and predicate(a) == _BELIEVES)
    informed = (symbol(row) for _, *what in beliefs for row in prover.answer.matching((informant[0], *what, ANY)))
    told = [(fluent, value, who) for _, fluent, value, who in (atom.arguments for atom in informed)]
    support = prover.supports.of(conclusion)
    if support is None or support.clause.statement.file not in theirs:
        return _Reasoning("", {}, told)
    sentence, known = support.clause.statement.sentence, support.bindings
    return _Reasoning(sentence, {name: symbol(known[name]) for name in holes_in(sentence) & known.keys()}, told)
