"""Which views a scenario's own rules read, found from their syntax. Runs in the worker.

The result is facts for `beliefs/questions.lp`, so that a rule needs no `ask`. In them `"_"` stands for a variable:
`x :- believes((V,b), ball, X).` gives `sought_view(("_",b))`, `sought_belief(("_",b),ball)` and `sought_fluent(ball)`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache, reduce
from typing import NamedTuple

from clingo.ast import AST, ASTType

from ..logic.constants import constants_in
from ..logic.errors import Problem, did_you_mean, refuse
from ..logic.outline import Rule, depended_on, rules_in
from ..logic.solver import AnswerSet
from ..logic.sources import Source, Statement
from ..logic.syntax.clauses import term_of
from ..logic.syntax.tree import Occurrence, atoms, bare, variants_of
from ..logic.syntax.values import ANY, Hole, Value, has_hole, leaves, predicate, spell, symbol
from ..logic.terms import Signature, facts
from ..logic.views import PAIR, agents_in
from ..logic.vocabulary import vocabulary, with_role
from .bindings import context, values

_OPEN = '"_"'
_POLICY = {("view_of", 2), ("intends", 2)}
_CONVENTION = {("view_follows", 2), ("view_hears", 2), ("ignores_statement", 2), ("takes_statement", 2)}
_SOUGHT = {"unknown": "sought_unknown", "believes_at": "sought_at", "unknown_at": "sought_at"}
_BOUND = {"unknown": ("F",), "unknown_at": ("F", "T"), "believes_at": ("T",), "holds_at": ("T",)}


class _Clause(NamedTuple):
    """A statement with its pools spelt out. Its `uses` are its atoms, and those that it expects."""

    statement: Statement
    node: AST
    uses: list[Occurrence]


def needs(sources: Sequence[Source], inputs: AnswerSet) -> Source:
    """The facts that make Moot work out what the sources read. A view of an undeclared agent is bad input."""
    rules = rules_in(sources)
    defined, read = {p for rule in rules for p in rule.defines}, {p for rule in rules for p in rule.reads}
    shadowed, policy = defined & with_role("report"), depended_on(rules, [("intends", 2)])
    clauses = list(_clauses(rules, read - with_role("input"), shadowed))
    refuse([*_strangers(clauses, inputs, sources), *_circular_events(rules, shadowed)])
    found = {*_bound(sources, clauses), *(fact for view in _passed_around(clauses) for fact in _view_facts(view))}
    for clause in clauses:
        sought = [fact for use in clause.uses if use.role != "head" for fact in _sought(use)]
        found.update(sought)
        if any(use.predicate in policy and use.role == "head" for use in clause.uses):  # All that advice has to try.
            found.update(("policy_reads", fact[1]) for fact in sought if fact[0] == "sought_fluent")
    flags = {
        "has_policies": (defined | read) & _POLICY,
        "has_conventions": (defined | read) & _CONVENTION,
        "reads_whether": any(use.predicate == ("knows_whether", 2) for clause in clauses for use in clause.uses),
    }
    return facts("<needs>", sorted([*map(symbol, found), *(symbol(flag) for flag, raised in flags.items() if raised)]))


@cache
def _over_views() -> frozenset[Signature]:
    """The derived predicates whose first argument is a view that has to be worked out."""
    derived = with_role("output", "report", "rule") - _CONVENTION
    return frozenset(p for p in derived if p[1] and vocabulary()[p].parameters[0].name == "View")


def _clauses(rules: list[Rule], read: set[Signature], shadowed: set[Signature]) -> Iterator[_Clause]:
    """The rules, the expectations, and the facts that could hand a view to a rule."""
    tests = {predicate for predicate, word in vocabulary().items() if word.topic == "tests"}
    telling = tests | _over_views()
    for rule in rules:
        nested = rule.defines & read and rule.statement.code.count("(") > 1
        for node in variants_of(rule.statement) if rule.reads or rule.defines & telling or nested else ():
            uses = list(atoms(node))
            expected = [a for use in uses if use.predicate in tests for a in use.arguments]
            uses += [found for a in expected if a.ast_type is ASTType.Function for found in atoms(a)]
            yield _Clause(rule.statement, node, [use for use in uses if use.predicate not in shadowed])


def _pattern(node: AST) -> Value:
    """The term with a hole for each variable. One with an interval is a hole altogether."""
    term = term_of(node)
    return ANY if term.many else next(iter(term.values({})), ANY)


def _ground(pattern: Value) -> Value:
    """The term, unless it has a variable or an expectation's wildcard."""
    return _OPEN if has_hole(pattern) or "_any" in leaves(pattern) else pattern


def _members(view: Value) -> list[Value]:
    return [*_members(view[1]), view[2]] if isinstance(view, tuple) and predicate(view) == PAIR else [view]


def _view(pattern: Value) -> Value:
    return reduce(lambda outer, agent: ("", outer, agent), map(_ground, _members(pattern)))


def _view_facts(view: Value) -> list[tuple[Value, ...]]:
    return [] if view in (_OPEN, "panel") else [("sought_view" if _OPEN in _members(view) else "named_view", view)]


def _given(use: Occurrence) -> dict[str, AST]:
    """The arguments by name, if the predicate is one that has to be asked for."""
    if use.predicate not in _over_views() and use.predicate != ("holds_at", 3):
        return {}
    return {p.name: node for p, node in zip(vocabulary()[use.predicate].parameters, use.arguments, strict=True)}


def _sought(use: Occurrence, instance: Value | None = None) -> Iterator[tuple[Value, ...]]:
    """The facts for one reading of a documented predicate, or for one `instance` of its view."""
    name, given = use.predicate[0], {role: _pattern(node) for role, node in _given(use).items()}
    view = [instance or _view(given["View"])] if "View" in given else []
    for pattern in view:
        yield from [("sought_view", instance)] if instance else _view_facts(pattern)
    if "F" in given and given.get("View") == "_any" and not instance:
        # An expectation's wildcard is every agent, and every view of one by another.
        yield from _sought(use, ("", _OPEN, _OPEN))
    if "F" in given:
        fluent, step = _ground(given["F"]), [_ground(given["T"])] if name.endswith("_at") else []
        yield _SOUGHT.get(name, "sought_belief") if view else "sought_truth", *view, fluent, *step
        yield from [("sought_fluent", fluent), *(("sought_step", pattern) for pattern in step)]


def _bound(sources: Sequence[Source], clauses: list[_Clause]) -> Iterator[tuple[Value, ...]]:
    """The views, fluents and steps that a body gives to its variables, which no pattern need cover."""
    wanted = [
        (use, role, (node, context(clause.node, use.function)))
        for clause in clauses
        for use in clause.uses
        for role, node in _given(use).items()
        if use.role != "head" and role in ("View", *_BOUND.get(use.predicate[0], ()))
        if _ground(_pattern(node)) == _OPEN
    ]
    for index, value in values(sources, [term for _, _, term in wanted]):
        use, role, _ = wanted[index]
        if role != "View" and _ground(value) != _OPEN:
            yield "bound_step" if role == "T" else "bound_fluent", value
        elif predicate(_ground(value)) == PAIR:
            yield from _sought(use, value)


def _passed_around(clauses: list[_Clause]) -> Iterator[Value]:
    """The nested views that reach a documented predicate through a variable and the scenario's own predicates."""
    positions, closed = {(predicate, 0) for predicate in _over_views()}, with_role("input") | _CONVENTION
    arguments = [
        [((use.predicate, index), _pattern(node)) for use in clause.uses for index, node in enumerate(use.arguments)]
        for clause in clauses
    ]

    def view_variables(found: list[tuple[tuple[Signature, int], Value]]) -> set[Value]:
        starts = (_members(term)[0] for position, term in found if position in positions)
        return {start for start in starts if isinstance(start, Hole) and start != ANY}

    size = 0
    while size < len(positions):
        size = len(positions)
        for found in arguments:
            variables = view_variables(found)
            positions.update(position for position, term in found if term in variables and position[0] not in closed)
    for clause, found in zip(clauses, arguments, strict=True):
        terms = [term for position, term in found if position in positions and position[0] not in _over_views()]
        for test in (t for t in map(bare, getattr(clause.node, "body", ())) if t.ast_type is ASTType.Comparison):
            sides = [_pattern(test.term), _pattern(test.guards[0].term)]
            terms += sides if view_variables(found).intersection(sides) else []
        yield from (_view(term) for term in terms if predicate(term) == PAIR)


def _circular_events(rules: list[Rule], own: set[Signature]) -> Iterator[Problem]:
    """What is believed and what holds are worked out from the whole story at once."""
    results = with_role("output", "report") - with_role("input") - own
    derived = {p for p in results if vocabulary()[p].topic in ("worlds", "actions", "provenance")}
    for rule in rules:
        if rule.defines & {("happens", 2), ("brings_about", 2)} and rule.reads:
            for name, arity in sorted(depended_on(rules, rule.reads) & derived)[:1]:
                yield rule.statement.problem(
                    f"events cannot depend on beliefs or on what holds, and this one depends on {name}/{arity};"
                    " state the event outright, or let an agent act, with intends/2, act(A) and brings_about/2"
                )


def _strangers(clauses: list[_Clause], inputs: AnswerSet, sources: Sequence[Source]) -> Iterator[Problem]:
    agents = agents_in(inputs)
    known = agents.union(*map(constants_in, sources), (_OPEN, "panel"))
    for clause, use in ((c, use) for c in clauses for use in c.uses if use.predicate in _over_views()):
        supposes = vocabulary()[use.predicate].topic == "decision"
        for name in sorted(set(map(spell, _members(_view(_pattern(use.arguments[0]))))) - known):
            if not (supposes and name.startswith("supposing(")):
                cause = f"{name} in the view {use.arguments[0]} is not a declared agent{did_you_mean(name, agents)}"
                yield clause.statement.problem(cause)
