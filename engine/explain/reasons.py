"""The sentence of the rule that really derived an atom, in a small program of the user's such as a policy."""

from __future__ import annotations

from functools import lru_cache

from clingo import Symbol

from ..logic.program import Program, link
from ..logic.sentences import Names, fill, holes_in
from ..logic.sources import Source
from ..logic.syntax.values import predicate, symbol, value_of
from ..logic.worker import isolated
from .rulebook import Rulebook

_rulebook = lru_cache(maxsize=32)(Rulebook)


def sentence_of(atom: Symbol, rules: tuple[Source, ...], program: Program, names: Names) -> str:
    """`rules` are the part of the program that may derive the atom. It is empty if the rule has no sentence."""
    if not any("%!" in source.text for source in rules):
        return ""
    return fill(*_origin(atom, rules, program), names)


@isolated
@lru_cache(maxsize=1024)
def _origin(atom: Symbol, rules: tuple[Source, ...], program: Program) -> tuple[str, dict[str, Symbol]]:
    """The program is solved only if the heads alone leave the rule, or a variable of its sentence, open."""
    goal = value_of(atom)
    if fact := _rulebook(rules).stating(goal):
        return fact.sentence, {}
    ways = [(clause.statement.sentence, known) for clause, known in _rulebook(rules).fitting(goal)]
    if len(ways) > 1 or any(not holes_in(sentence) <= known.keys() for sentence, known in ways):
        from .search import prover_for  # Most policies need no prover.

        prover = prover_for(Rulebook(link(program).sources), [predicate(goal)], Names(), {goal: True})
        support = prover and prover.supports.of(goal)
        ways = [(support.clause.statement.sentence, support.bindings)] if support else []
    sentence, known = ways[0] if ways else ("", {})
    return sentence, {name: symbol(known[name]) for name in holes_in(sentence) & known.keys()}
