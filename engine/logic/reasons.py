"""The sentence of the rule that really derived an atom, in a small program of the user's such as a policy."""

from __future__ import annotations

from functools import lru_cache

from clingo import Symbol

from .constants import constant_values
from .outline import depended_on, rules_in
from .program import Program
from .sentences import Names, fill, holes_in
from .solver import solve
from .sources import Source
from .syntax.clauses import Clause, clauses
from .syntax.expressions import Bindings
from .syntax.tree import joined
from .syntax.values import spell, symbol, value_of
from .terms import signature
from .worker import isolated

_FIRES = ("fires__", 2)


def sentence_of(atom: Symbol, rules: tuple[Source, ...], program: Program, names: Names) -> str:
    """`rules` are the part of the program that may derive the atom. It is empty if the rule has no sentence."""
    if not any("%!" in source.text for source in rules):
        return ""
    sentence, values = _origin(atom, rules, program)
    return fill(sentence, values, names)


@isolated
@lru_cache(maxsize=1024)
def _origin(atom: Symbol, sources: tuple[Source, ...], program: Program) -> tuple[str, dict[str, Symbol]]:
    """The program is solved only if the heads alone leave the rule, or a variable of its sentence, open."""
    rules, constants = rules_in(sources), constant_values(sources)
    predicate, goal = signature(atom), value_of(atom)
    deriving = [rule for rule in rules if predicate in rule.defines]
    # A rule that depends on its own head may only repeat what another has derived, and a choice forces nothing.
    deriving.sort(key=lambda rule: (predicate in depended_on(rules, rule.reads), rule.restricts))
    fitting: list[tuple[Clause, Bindings]] = []
    for clause in (clause for rule in deriving for clause in clauses(rule.statement, constants)):
        known: Bindings = {}
        if clause.head.match(goal, known):
            fitting.append((clause, known))
    if len(fitting) != 1 or not holes_in(fitting[0][0].statement.sentence) <= fitting[0][1].keys():
        probes = "\n".join(_probe(index, *found, atom) for index, found in enumerate(fitting))
        answers = solve(program.plus(Source("<origins>", probes, sources[0].kind)), {_FIRES}).answer_sets
        fired = [(fitting[n.number][0], _bindings(pairs)) for answer in answers for n, pairs in answer.rows(*_FIRES)]
        fitting = [(clause, known) for clause, known in fired if clause.head.match(goal, known)]
    if not fitting:
        return "", {}
    clause, known = fitting[0]
    return clause.statement.sentence, {name: symbol(value) for name, value in known.items()}


def _bindings(pairs: Symbol) -> Bindings:
    return {pair.arguments[0].string: value_of(pair.arguments[1]) for pair in pairs.arguments}


def _probe(index: int, clause: Clause, known: Bindings, atom: Symbol) -> str:
    """A rule that gives the values of the clause's variables wherever it derives the atom."""
    names = sorted(set().union(*(literal.variables for literal in clause.body)))
    values = "".join(f'("{name}",{name}),' for name in names)
    equations = [f"{name} = {spell(value)}" for name, value in known.items()]
    return f"{_FIRES[0]}({index},({values})) :- {joined([str(atom), *equations, *(x.text for x in clause.body)])}."
