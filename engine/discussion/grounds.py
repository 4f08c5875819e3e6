"""What a conclusion rests on: the sentence of the scenario's rule that drew it, and whose facts that rule combined."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from clingo import Symbol

from ..logic.constants import constant_values
from ..logic.outline import depended_on, rules_in
from ..logic.program import Program
from ..logic.sentences import Names, fill, holes_in, listed
from ..logic.solver import solve
from ..logic.sources import Source
from ..logic.syntax.clauses import Aggregate, Atom, Body, Clause, Conditional, clauses
from ..logic.syntax.expressions import Bindings, fits
from ..logic.syntax.tree import joined
from ..logic.syntax.values import Value, symbol, value_of
from ..logic.terms import signature, string
from ..logic.worker import isolated

_FIRES = ("fires__", 2)
_INFORMANT = ("informant", 4)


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
    """Follow the goal down through the scenario's rules, by the first instance of each, to what is believed."""
    sources = tuple(source for source in program.sources if source.kind == "user")
    rules, constants = rules_in(sources), constant_values(sources)
    needed = depended_on(rules, [signature(goal)])
    deriving = [rule for rule in rules if rule.defines & needed and (rule.reads or signature(goal) in rule.defines)]
    deriving.sort(key=lambda rule: bool(rule.defines & depended_on(rules, rule.reads)))
    ways = [clause for rule in deriving for clause in clauses(rule.statement, constants)]
    probes = Source("<grounds>", "\n".join(_probe(index, clause) for index, clause in enumerate(ways)))
    answer = solve(program.plus(probes), {_INFORMANT}, own={_FIRES}, most=1).answer_sets[0]
    instances: dict[Value, tuple[Clause, Bindings]] = {}
    for index, row in answer.rows(*_FIRES):
        known = {pair.arguments[0].string: value_of(pair.arguments[1]) for pair in row.arguments}
        for head in ways[index.number].head.values(known):
            instances.setdefault(head, (ways[index.number], known))
    reached = [value_of(goal)]
    for pattern in reached:
        for clause, known in (instance for head, instance in instances.items() if fits(pattern, head)):
            reached += [premise for premise in _premises(clause.body, known) if premise not in reached]
    beliefs = [(("believes", *map(value_of, row[:3])), row) for row in answer.rows(*_INFORMANT)]
    told = [(row[1], row[2], row[3]) for pattern in reached for belief, row in beliefs if fits(pattern, belief)]
    if value_of(goal) not in instances:
        return _Reasoning("", {}, told)
    clause, known = instances[value_of(goal)]
    sentence = clause.statement.sentence
    return _Reasoning(sentence, {name: symbol(known[name]) for name in holes_in(sentence) & known.keys()}, told)


def _probe(index: int, clause: Clause) -> str:
    names = sorted(set().union(*(literal.variables for literal in clause.body)))
    values = "".join(f'("{name}",{name}),' for name in names)
    return f"{_FIRES[0]}({index},({values})) :- {joined(literal.text for literal in clause.body)}."


def _premises(body: Body, known: Bindings) -> Iterator[Value]:
    """The atoms that have to hold, as patterns."""
    for literal in (literal for literal in body if not literal.nots):
        if isinstance(literal, Atom):
            yield from literal.term.values(known)
        elif isinstance(literal, Conditional):
            yield from _premises((literal.consequence,), known)
        elif isinstance(literal, Aggregate):
            yield from (premise for _, inner in literal.elements for premise in _premises(inner, known))
