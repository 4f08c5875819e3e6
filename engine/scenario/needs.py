"""Which views a scenario's own rules read, found from their syntax. Runs in the worker.

The result is facts for `beliefs/questions.lp`, so that a rule needs no `ask`. In them `"_"` stands for a variable.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from clingo import Function, String, Symbol
from clingo.ast import AST, ASTType

from ..logic.constants import constants_in
from ..logic.errors import Problem, did_you_mean, refuse
from ..logic.outline import Rule, depended_on, rules_in
from ..logic.solver import AnswerSet
from ..logic.sources import Source, Statement
from ..logic.syntax.clauses import term_of
from ..logic.syntax.tree import Occurrence, atoms, bare, variants_of
from ..logic.syntax.values import leaves, symbol, value_of
from ..logic.terms import Signature, atom, facts, signature, spell
from ..logic.views import PAIR, agents_in, members
from ..logic.vocabulary import vocabulary, with_role
from .bindings import context, values

_ANY = String("_")
_PANEL = Function("panel")

_EVENTS = {("happens", 2), ("brings_about", 2)}
_WHETHER = ("knows_whether", 2)
_POLICY = {("view_of", 2), ("intends", 2)}
_CONVENTION = {("view_follows", 2), ("view_hears", 2), ("ignores_statement", 2), ("takes_statement", 2)}
_SOUGHT = {"unknown": "sought_unknown", "believes_at": "sought_at", "unknown_at": "sought_at"}
_BOUND = {"unknown": ("F",), "unknown_at": ("F", "T"), "believes_at": ("T",), "holds_at": ("T",)}

_Position = tuple[Signature, int]


@dataclass(frozen=True)
class _Clause:
    """A statement with its pools spelt out. `equated` has the two sides of each comparison, both ways round.

    Its `uses` are its atoms, and those that it expects.
    """

    statement: Statement
    node: AST
    uses: list[Occurrence]
    equated: list[tuple[AST, AST]]


def needs(sources: Sequence[Source], inputs: AnswerSet) -> Source:
    """The facts that make Moot work out what the sources read. A view of an undeclared agent is bad input."""
    rules = rules_in(sources)
    mentioned = {predicate for rule in rules for predicate in rule.defines | rule.reads}
    clauses = _clauses(sources, {predicate for rule in rules for predicate in rule.reads} - with_role("input"))
    shadowed = {predicate for rule in rules for predicate in rule.defines} & with_role("report")
    clauses = [replace(c, uses=[use for use in c.uses if use.predicate not in shadowed]) for c in clauses]
    refuse([*_strangers(clauses, inputs, sources), *_circular_events(rules, shadowed)])
    found = {fact for clause in clauses for use in clause.uses if use.role != "head" for fact in _sought(use)}
    found.update(fact for view in _passed_around(clauses) for fact in _view_facts(view))
    found.update(_bound(sources, clauses))
    found.update(_read_by_policy(clauses, depended_on(rules, [("intends", 2)])))
    found.update(atom("has_policies") for _ in mentioned & _POLICY)
    found.update(atom("has_conventions") for _ in mentioned & _CONVENTION)
    found.update(atom("reads_whether") for clause in clauses for use in clause.uses if use.predicate == _WHETHER)
    return facts("<needs>", sorted(found))


@cache
def _over_views() -> frozenset[Signature]:
    """The derived predicates whose first argument is a view that has to be worked out."""
    derived = with_role("output", "report", "rule") - _CONVENTION
    return frozenset(p for p in derived if p[1] and vocabulary()[p].parameters[0].name == "View")


def _clauses(sources: Sequence[Source], read: set[Signature]) -> list[_Clause]:
    """The rules, the expectations, and the facts that could hand a view to a rule."""
    tests = {predicate for predicate, word in vocabulary().items() if word.topic == "tests"}
    telling, clauses = tests | _over_views(), []
    for rule in rules_in(sources):
        nested = rule.defines & read and rule.statement.code.count("(") > 1
        for node in variants_of(rule.statement) if rule.reads or rule.defines & telling or nested else ():
            uses = list(atoms(node))
            expected = [a for use in uses if use.predicate in tests for a in use.arguments if _is_function(a)]
            uses += [Occurrence("read", (a.name, len(a.arguments)), a) for a in expected]
            clauses.append(_Clause(rule.statement, node, uses, _equated(node)))
    return clauses


def _is_function(node: AST) -> bool:
    return node.ast_type is ASTType.Function


def _equated(node: AST) -> list[tuple[AST, AST]]:
    literals = map(bare, getattr(node, "body", ()))
    sides = [(test.term, test.guards[0].term) for test in literals if test.ast_type is ASTType.Comparison]
    return sides + [(right, left) for left, right in sides]


def _given(use: Occurrence) -> dict[str, AST]:
    """The arguments by name, if the predicate is one that has to be asked for."""
    if use.predicate not in _over_views() and use.predicate != ("holds_at", 3):
        return {}
    return {p.name: node for p, node in zip(vocabulary()[use.predicate].parameters, use.arguments, strict=True)}


def _bound(sources: Sequence[Source], clauses: list[_Clause]) -> Iterator[Symbol]:
    """The views, fluents and steps that a body gives to its variables, which no pattern need cover."""
    wanted = [
        (use, role, node, clause)
        for clause in clauses
        for use in clause.uses
        for role, node in _given(use).items()
        if use.role != "head" and role in ("View", *_BOUND.get(use.predicate[0], ())) and _ground(node) == _ANY
    ]
    for index, value in values(
        sources, [(node, context(clause.node, use.function)) for use, _, node, clause in wanted]
    ):
        use, role = wanted[index][:2]
        if "_any" in leaves(value_of(value)):
            continue
        if role != "View":
            yield atom("bound_step" if role == "T" else "bound_fluent", value)
        elif signature(value) == PAIR:
            yield from _sought(use, value)


def _sought(use: Occurrence, instance: Symbol | None = None) -> Iterator[Symbol]:
    """The facts for one reading of a documented predicate, or for one `instance` of its view."""
    name, given = use.predicate[0], _given(use)
    view = [_view(given["View"]) if instance is None else instance] if "View" in given else []
    for pattern in view:
        yield from _view_facts(pattern) if instance is None else [atom("sought_view", instance)]
    if "F" in given:
        fluent, step = _ground(given["F"]), [_ground(given["T"])] if name.endswith("_at") else []
        yield atom(_SOUGHT.get(name, "sought_belief") if view else "sought_truth", *view, fluent, *step)
        yield atom("sought_fluent", fluent)
        yield from (atom("sought_step", pattern) for pattern in step)


def _read_by_policy(clauses: list[_Clause], policy: set[Signature]) -> Iterator[Symbol]:
    """The fluents that an intention can turn on, which are all that advice has to consider."""
    for clause in clauses:
        if any(use.predicate in policy and use.role == "head" for use in clause.uses):
            read = (fact for use in clause.uses if use.role != "head" for fact in _sought(use))
            yield from (atom("policy_reads", *fact.arguments) for fact in read if fact.name == "sought_fluent")


def _view_facts(view: Symbol) -> Iterator[Symbol]:
    if view not in (_ANY, _PANEL):
        yield atom("sought_view" if _ANY in members(view) else "named_view", view)


def _passed_around(clauses: list[_Clause]) -> Iterator[Symbol]:
    """The nested views that reach a documented predicate through a variable and the scenario's own predicates."""
    positions: set[_Position] = {(predicate, 0) for predicate in _over_views()}
    size = 0
    while size < len(positions):
        size = len(positions)
        for clause in clauses:
            variables = _view_variables(clause, positions)
            positions.update(
                (use.predicate, index)
                for use in clause.uses
                if variables and use.predicate not in with_role("input") | _CONVENTION
                for index, node in enumerate(use.arguments)
                if str(node) in variables
            )
    for clause in clauses:
        variables = _view_variables(clause, positions)
        own = [use for use in clause.uses if use.predicate not in _over_views()]
        nodes = [*_at(own, positions), *(right for left, right in clause.equated if str(left) in variables)]
        yield from (view for view in map(_view, nodes) if signature(view) == PAIR)


def _at(uses: list[Occurrence], positions: set[_Position]) -> Iterator[AST]:
    return (node for use in uses for index, node in enumerate(use.arguments) if (use.predicate, index) in positions)


def _view_variables(clause: _Clause, positions: set[_Position]) -> set[str]:
    """The variables that a view starts with."""
    return {start.name for start in map(_start, _at(clause.uses, positions)) if start.ast_type is ASTType.Variable} - {
        "_"
    }


def _is_pair(node: AST) -> bool:
    return _is_function(node) and (node.name, len(node.arguments)) == PAIR


def _start(view: AST) -> AST:
    return _start(view.arguments[0]) if _is_pair(view) else view


def _view(node: AST) -> Symbol:
    return Function("", [_view(node.arguments[0]), _ground(node.arguments[1])]) if _is_pair(node) else _ground(node)


def _ground(node: AST) -> Symbol:
    """The term, unless it has a variable, an interval or an expectation's wildcard."""
    found = term_of(node)
    values = () if found.names or found.many else found.values({})
    return symbol(values[0]) if values and "_any" not in leaves(values[0]) else _ANY


def _circular_events(rules: list[Rule], own: set[Signature]) -> Iterator[Problem]:
    """What is believed and what holds are worked out from the whole story at once."""
    results = with_role("output", "report") - with_role("input") - own
    derived = {p for p in results if vocabulary()[p].topic in ("worlds", "actions", "provenance")}
    for rule in rules:
        if rule.defines & _EVENTS and rule.reads and (loop := depended_on(rules, rule.reads) & derived):
            yield rule.statement.problem(
                f"events cannot depend on beliefs or on what holds, and this one depends on {spell(min(loop))};"
                " state the event outright, or let an agent act, with intends/2, act(A) and brings_about/2"
            )


def _strangers(clauses: list[_Clause], inputs: AnswerSet, sources: Sequence[Source]) -> Iterator[Problem]:
    agents = agents_in(inputs)
    known = agents.union(*map(constants_in, sources), map(str, (_ANY, _PANEL)))
    for clause in clauses:
        for use in clause.uses:
            if use.predicate in _over_views():
                names = set(map(str, members(_view(use.arguments[0])))) - known
                supposes = vocabulary()[use.predicate].topic == "decision"
                for name in sorted(name for name in names if not (supposes and name.startswith("supposing("))):
                    yield clause.statement.problem(
                        f"{name} in the view {use.arguments[0]} is not a declared agent{did_you_mean(name, agents)}"
                    )
