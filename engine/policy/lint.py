"""Slips that would make a proof empty: rules that name what no run can hold, or can do nothing. Runs in the worker.

`risky(mailer; payor).` is one where `risky(A)` is set against `next(speak(A))`, and the team has a payer.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import islice, permutations

from clingo import Symbol
from clingo.ast import ASTType

from ..logic.constants import constant_values
from ..logic.errors import Problem, did_you_mean, refuse
from ..logic.outline import Rule, depended_on, rules_in
from ..logic.sources import Source, Statement
from ..logic.syntax.clauses import EQUAL, Aggregate, Atom, Clause, Comparison, Conditional, Literal, clauses, term_of
from ..logic.syntax.expressions import Bindings, Constant, Function, Term, Variable, predicate_of
from ..logic.syntax.tree import Occurrence, atoms, variants_of, walk
from ..logic.syntax.values import ANY, Value, has_hole, leaves, predicate, spell, value_of
from ..logic.terms import Signature, atom
from ..logic.terms import spell as spell_predicate
from ..scenario.lint import unintended
from .editing import FIRES, defined_by, read_by, rules_of
from .language import AMONG, LAST, NEXT, PREVIOUS, REASON, SIGNAL, SIGNALLED, STATE, TEAM

_Possible = Mapping[Signature, list[Value]]

_MOST_SUGGESTED = 500
_CAUSES = {
    **dict.fromkeys([SIGNALLED, SIGNAL], "no policy_signal/2 declares such a signal"),
    NEXT: "there is no such member or action",
    AMONG: "the policy offers no such action",
    **dict.fromkeys([TEAM, LAST, PREVIOUS, ("spoke", 1)], "there is no such member"),
    STATE: "no policy_state/2 declares such a value",
    REASON: "the policy gives no such reason",
}


def lint(sources: Sequence[Source], inputs: Collection[Symbol], derived: Collection[Symbol]) -> list[Problem]:
    """Refuse a property or an assumption that names what cannot be, and give those of its rules that cannot fire.

    `inputs` are all that it could be shown, and `derived` all that its `switched` rules could make of them.
    """
    rules = rules_of(sources)
    refuse(undeclared(sources, read_by(sources), inputs))
    refuse(unintended(_strays(sources, _by_predicate([*inputs, *derived])), sources))
    # What follows from a line that is meant as it stands is no slip either.
    meant = {p for rule in rules if not unintended([rule.statement.problem("")], sources) for p in rule.defines}
    excused = {(r.statement.file, r.statement.line) for r in rules if depended_on(rules, r.reads) & meant}
    refuse(x for x in undeclared(sources, defined_by(sources), derived) if (x.file, x.line) not in excused)
    unmet = (rule.statement for n, rule in enumerate(rules) if rule.reads and atom(FIRES[0], n) not in derived)
    cause = "no situation meets this rule's conditions, whatever the policy does"
    return unintended((x.problem(cause) for x in unmet if (x.file, x.line) not in excused), sources)


def unread(rules: Sequence[Rule], results: Collection[Signature]) -> Iterator[Problem]:
    """Each rule on which neither the `results` nor any constraint depends."""
    needed = depended_on(rules, {*results}.union(*(rule.reads for rule in rules if rule.restricts)))
    for rule in rules:
        if rule.defines and not rule.defines & needed and not rule.restricts:
            name = spell_predicate(min(rule.defines))
            hint = did_you_mean(name, map(spell_predicate, needed))
            yield rule.statement.problem(f"nothing reads {name}, so this rule has no effect{hint}")


def undeclared(
    sources: Sequence[Source], predicates: Collection[Signature], possible: Iterable[Symbol]
) -> list[Problem]:
    """Where rules read an atom of the predicates that is not `possible`, or have a name written as a variable."""
    known, own, slips = _by_predicate(possible), defined_by(sources), list[Problem]()
    names = {leaf for some in known.values() for x in some for leaf in leaves(x)}
    for rule, found, pattern in _reads(sources, predicates):
        fellows, is_bare = known[found.predicate], {x.ast_type for x in found.arguments} == {ASTType.Variable}
        if _fits(pattern, {}, fellows):
            causes = list(_unquoted(rule.statement, pattern, fellows, names))
        elif found.role == "needed" or not is_bare:
            cause = (
                "no rule here can derive it"
                if found.predicate in own
                else _CAUSES.get(found.predicate, "no run has it")
            )
            hint = _suggestion(next(iter(pattern.values({})), ANY), fellows)
            causes = [f"{found.function} never holds: {cause}{hint}"]
        else:
            causes = []  # To count or deny signalled(_) names nothing, and is sound where there are no signals.
        slips += map(rule.statement.problem, causes)
    return unintended(dict.fromkeys(slips), sources)


def unheld(
    sources: Sequence[Source], predicates: Collection[Signature], held: Iterable[Symbol]
) -> Iterator[tuple[Rule, str]]:
    """Each atom of the predicates that a rule reads and that fits none of those `held`."""
    known = _by_predicate(held)
    for rule, found, pattern in _reads(sources, predicates):
        if not _fits(pattern, {}, known[found.predicate]):
            yield rule, str(found.function)


def _reads(sources: Sequence[Source], predicates: Collection[Signature]) -> Iterator[tuple[Rule, Occurrence, Term]]:
    """Each atom of the predicates in a body, as it is written and as a pattern."""
    constants = constant_values(sources)
    for rule in (rule for rule in rules_in(sources) if not rule.reads.isdisjoint(predicates)):
        for found in (found for variant in variants_of(rule.statement) for found in atoms(variant)):
            if found.role != "head" and found.predicate in predicates:
                name, parts = found.predicate[0], [term_of(argument, constants) for argument in found.arguments]
                yield rule, found, Function(name, parts) if parts else Constant(name)


def _unquoted(statement: Statement, pattern: Term, known: list[Value], names: Collection[Value]) -> Iterator[str]:
    """A variable spelt as a name that could stand there. In another letter case, only if it is used just once."""
    for variable in sorted(name for name in pattern.names if len(name) > 1):
        spellings = {f'"{variable}"', f'"{variable.lower()}"', variable.lower()}
        for name in sorted(x for x in spellings if x in names and _fits(pattern, {variable: x}, known)):
            nodes = walk(variants_of(statement)[0])
            uses = Counter(node.name for node in nodes if node.ast_type is ASTType.Variable)
            if name == f'"{variable}"' or uses[variable] == 1:
                yield f"{variable} is a variable here, and stands for anything; did you mean {name}?"


def _strays(sources: Sequence[Source], known: _Possible) -> Iterator[Problem]:
    """Each value in a table or a comparison that is set against what a run holds, and never fits.

    What the situation says of a value counts before what a helper does. A member may be in any table.
    """
    rules, inputs, constants = rules_of(sources), read_by(sources), constant_values(sources)
    varying = {p for p in defined_by(sources) | inputs if depended_on(rules, [p]) & inputs}
    every = [clause for rule in rules for clause in clauses(rule.statement, constants)]
    read = {p for rule in rules for p in rule.reads}
    tables = (clause for clause in every if clause.kind == "rule" and predicate_of(clause.head) in read)
    written = {value: clause.statement for clause in tables for value in _written_in(clause.head)}
    fits: dict[bool, dict[Value, bool]] = {True: {}, False: {}}
    places: dict[Value, str] = {}
    for clause in every:
        for giver, taker in (pair for scope in _scopes(clause) for pair in permutations(scope, 2)):
            if not isinstance(taker, Atom) or (taken := predicate_of(taker.term)) not in varying:
                continue
            for variable, value in _given_by(giver, known, inputs):
                if isinstance(giver, Comparison):
                    written.setdefault(value, clause.statement)
                if value in written and variable in taker.term.names and (taken in inputs or not taker.nots):
                    places[value], so_far = f"the {variable} of {taker.text}", fits[taken in inputs]
                    so_far[value] = so_far.get(value) or _fits(taker.term, {variable: value}, known[taken])
    names = dict.fromkeys(leaf for p in sorted(inputs) for x in known[p] for leaf in leaves(x))
    for value, is_fit in (fits[False] | fits[True]).items():
        if not is_fit and ("next", ("speak", value)) not in known[NEXT]:
            yield written[value].problem(f"{spell(value)} can never be {places[value]}{_suggestion(value, names)}")


def _scopes(clause: Clause) -> Iterator[Sequence[Literal]]:
    """The groups of literals in a body within which a variable has one meaning."""
    outer = [literal for literal in clause.body if isinstance(literal, Atom | Comparison)]
    yield outer
    for literal in clause.body:
        if isinstance(literal, Conditional):
            yield [*outer, literal.consequence, *literal.condition]
        elif isinstance(literal, Aggregate):
            yield from ([*outer, *condition] for _, condition in literal.elements)


def _given_by(literal: Literal, known: _Possible, inputs: Collection[Signature]) -> set[tuple[str, Value]]:
    """Each variable with each value that a helper has for it, or that it is compared with. A bound is no value."""
    given: set[tuple[str, Value]] = set()
    if isinstance(literal, Atom) and predicate_of(literal.term) not in inputs:
        for x in known[predicate_of(literal.term)]:
            bindings: Bindings = {}
            given.update(bindings.items() if literal.term.match(x, bindings) else ())
    elif isinstance(literal, Comparison):
        for variable, other in permutations(literal.terms, 2):
            if isinstance(variable, Variable) and not other.names and not other.many:
                values = (x for x in other.values({}) if x not in ("#inf", "#sup"))
                is_equation = literal.relations == (EQUAL,)
                given.update((min(variable.names), x) for x in values if is_equation or not isinstance(x, int))
    return {(variable, value) for variable, value in given if variable != ANY}


def _written_in(head: Term) -> Iterator[Value]:
    """The ground terms within a head, at any depth. A range writes none."""
    waiting = [] if head.many else list(head.values({}))
    for value in waiting:
        for part in value[1:] if isinstance(value, tuple) else ():
            waiting.append(part)
            if not has_hole(part):
                yield part


def _fits(pattern: Term, bindings: Bindings, known: Iterable[Value]) -> bool:
    return any(pattern.match(x, dict(bindings)) for x in known)


def _by_predicate(some: Iterable[Symbol]) -> _Possible:
    known = defaultdict(list)
    for x in map(value_of, some):
        known[predicate(x)].append(x)
    return known


def _suggestion(wrong: Value, known: Iterable[Value]) -> str:
    """The known term whose names are nearest, whatever their quotes and letter case."""

    def names(value: Value) -> str:
        return " ".join(str(leaf).strip('"').lower() for leaf in leaves(value))

    spelt = {names(x): spell(x) for x in islice(known, _MOST_SUGGESTED)}
    return "".join(f"; did you mean {spelt[near]}?" for near in get_close_matches(names(wrong), sorted(spelt), n=1))
