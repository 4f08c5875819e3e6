"""The names that situations are made of: enough that any others behave as some of these do. Runs in the worker.

Places that share a variable, or that are compared, get one sort. A sort has every term that the rules name, and fresh
ones: of each shape that the rules match, and, if the rules order the sort, before, between and after all the others.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise, product
from math import prod

import clingo
from clingo import Infimum, Number, String, Supremum, Symbol, SymbolType

from ...logic.constants import constant_values
from ...logic.lexis import MAX_INTEGER
from ...logic.library import bundled
from ...logic.outline import rules_in
from ...logic.sources import Source
from ...logic.syntax.clauses import Aggregate, Atom, Clause, Comparison, Conditional, Literal, clauses
from ...logic.syntax.expressions import Constant, Function, Operation, Term, Variable
from ...logic.syntax.values import ANY, Value, symbol
from ...logic.terms import Signature, signature, unsigned
from ...logic.vocabulary import vocabulary
from ...policy.circuit import Undecided
from ...policy.editing import defined_by
from ...policy.language import INPUT_DECLARATIONS, STATE, STATEFUL
from ...policy.policy import SITUATION

_SORT_OF = {"A": "expert", "Area": "area", "Issue": "issue"}
_EQUALITIES = ((0,), (-1, 1))
_LONGEST_INTERVAL, _MOST_NAMES = 50, 2000

Reading = tuple[tuple[Source, ...], Collection[Signature]]
"""A program, and those of its predicates that mean the same outside it."""


class Sort:
    """`named` are ground terms, and `shapes` the sorts of the arguments of each function. `computed` adds numbers."""

    def __init__(self, *named: Symbol, computed: bool = False) -> None:
        self.named = {name for name in named if name.type not in (SymbolType.Infimum, SymbolType.Supremum)}
        self.shapes: dict[Signature, list[Sort]] = {}
        self.ordered, self.computed = False, computed
        self._merged: Sort | None = None

    @property
    def root(self) -> Sort:
        sort = self
        while sort._merged:
            sort = sort._merged
        return sort

    def join(self, *others: Sort) -> Sort:
        for other in others:
            kept, gone = self.root, other.root
            if kept is not gone:
                gone._merged = kept
                kept.named |= gone.named
                kept.ordered, kept.computed = kept.ordered or gone.ordered, kept.computed or gone.computed
                for shape, arguments in list(gone.shapes.items()):
                    for ours, theirs in zip(kept.root.shapes.setdefault(shape, arguments), arguments, strict=True):
                        ours.join(theirs)
        return self.root

    def order(self, seen: set[Sort]) -> None:
        """To order terms is to order their arguments."""
        if self.root not in seen:
            seen.add(self.root)
            self.root.ordered = True
            for argument in (argument for arguments in self.root.shapes.values() for argument in arguments):
                argument.order(seen)


def _shaped(name: str, arguments: Sequence[Sort]) -> Sort:
    sort = Sort()
    sort.shapes[name, len(arguments)] = list(arguments)
    return sort


def sorts_in(programs: Iterable[Reading]) -> dict[str, Sort]:
    """The sorts `expert`, `area` and `issue`, as all these programs use them.

    Where they take apart the name of an issue that has an expert in it, that part is of the sort `expert`.
    """
    sorts, known = _sorts(programs), _sorts([(bundled("audit/issues.lp"), ())])
    for shape, places in known["issue"].shapes.items():
        for place, theirs in zip(places, sorts["issue"].root.shapes.get(shape, ()), strict=False):
            if place.root is known["expert"]:
                theirs.join(sorts["expert"])
    return {name: sort.root for name, sort in sorts.items()}


def _sorts(programs: Iterable[Reading]) -> dict[str, Sort]:
    sorts = {name: Sort() for name in _SORT_OF.values()}
    expert, signal, variable = sorts["expert"], Sort(), [Sort(), Sort()]
    action = _shaped("speak", [expert])
    places = {"next": [action], "next_among": [action], "last_speaker": [expert], "previous_speaker": [expert]}
    places |= {"policy_signal": [expert, signal], "signalled": [signal]}
    places |= {name: variable for name, _ in (STATE, *STATEFUL)}
    for word in (vocabulary()[predicate] for predicate in SITUATION):
        places.setdefault(word.name, [sorts.get(_SORT_OF.get(p.name, ""), Sort()) for p in word.parameters])
    shared = Sort().join(*(_shaped(name, arguments) for name, arguments in places.items()))
    ordered: list[Sort] = []
    for sources, public in programs:
        defined = defined_by(sources)
        reader = _Reader(shared, set(map(unsigned, defined)) - (SITUATION - defined) - set(public), ordered)
        constants = constant_values(sources)
        for clause in (clause for rule in rules_in(sources) for clause in clauses(rule.statement, constants)):
            reader.read(clause)
    seen: set[Sort] = set()
    for sort in ordered:
        sort.order(seen)
    return {name: sort.root for name, sort in sorts.items()}


_Scope = defaultdict[str, Sort]


class _Reader:
    """Reads one program. An atom is taken for a term, of one sort for its own predicates and another for the rest."""

    def __init__(self, shared: Sort, own: Collection[Signature], ordered: list[Sort]) -> None:
        self._shared, self._own, self._ordered = shared, own, ordered
        self._private = Sort()

    def read(self, clause: Clause) -> None:
        scope = _Scope(Sort, {name: Sort() for literal in clause.body for name in literal.variables})
        if clause.kind == "cost":
            self._private.join(_term(clause.head, scope))
        else:
            self._atom(clause.head, scope)
        for literal in clause.body:
            self._literal(literal, scope)

    def _literal(self, literal: Literal, scope: _Scope) -> None:
        if isinstance(literal, Atom):
            self._atom(literal.term, scope)
        elif isinstance(literal, Comparison):
            sort = Sort().join(*(_term(term, scope) for term in literal.terms))
            if any(relation not in _EQUALITIES for relation in literal.relations):
                self._ordered.append(sort)
        elif isinstance(literal, Conditional):
            local = scope.copy()
            for inner in (literal.consequence, *literal.condition):
                self._literal(inner, local)
        elif isinstance(literal, Aggregate):
            self._aggregate(literal, scope)

    def _aggregate(self, aggregate: Aggregate, scope: _Scope) -> None:
        guard, tuples = Sort().join(*(_term(term, scope) for _, term in aggregate.guards)), Sort()
        extreme = aggregate.function in ("Min", "Max")
        if extreme:
            self._ordered.append(guard)
        else:
            guard.root.computed = True
        for terms, condition in aggregate.elements:
            local = scope.copy()
            parts = [_term(part, local) for part in terms.parts] if isinstance(terms, Function) else []
            tuples.join(_shaped("", parts))
            if parts and extreme:
                guard.join(parts[0])
            elif parts and aggregate.function != "Count":
                parts[0].root.computed = True
            for literal in condition:
                self._literal(literal, local)

    def _atom(self, term: Term, scope: _Scope) -> None:
        if isinstance(term, Function):
            predicate, arguments = unsigned((term.name, len(term.parts))), [_term(part, scope) for part in term.parts]
            (self._private if predicate in self._own else self._shared).join(_shaped(predicate[0], arguments))
            if predicate in INPUT_DECLARATIONS:
                self._atom(term.parts[-1], scope)
                self._shared.join(*(_shaped("next", [action]) for action in arguments[:-2]))


def _term(term: Term, scope: _Scope) -> Sort:
    if isinstance(term, Variable):
        (name,) = term.names
        return Sort() if name == ANY else scope[name]
    if isinstance(term, Constant):
        return _value(term.value)
    assert isinstance(term, Function | Operation)
    nested = term.many and any(part.many for part in term.parts)
    values = () if term.names or nested else term.values({})
    if isinstance(term, Function) and not term.name.startswith("-"):
        return Sort(*map(symbol, values)).join(_shaped(term.name, [_term(part, scope) for part in term.parts]))
    if 0 < len(values) <= _LONGEST_INTERVAL:
        return Sort(*map(symbol, values))
    for part in term.parts:
        _term(part, scope).root.computed = True
    return Sort(computed=True)


def _value(value: Value) -> Sort:
    """The value of a `#const` may have a shape that other rules take apart."""
    if isinstance(value, tuple) and not value[0].startswith("-"):
        return Sort(symbol(value)).join(_shaped(value[0], [_value(part) for part in value[1:]]))
    return Sort(symbol(value))


def fresh_names(sorts: Mapping[str, Sort], bounds: Mapping[str, int], kind: str) -> list[Symbol]:
    """The fresh names of experts, areas or issues, the plainest first."""

    def fresh(sort: Sort, size: int, within: tuple[Sort, ...]) -> list[Symbol]:
        kinds = [name for name in sorts if sorts[name] is sort]
        size, stem = (sum(bounds[name] for name in kinds), kinds[0]) if kinds else (size, "x")
        shaped: list[Symbol] = []
        for (name, _), places in sorted(sort.shapes.items()) if sort not in within else ():
            values = [[*sorted(p.root.named), *fresh(p.root, size, (*within, sort))] for p in places]
            if prod(map(len, values)) > _MOST_NAMES:
                raise Undecided(f"the rules take apart {kind}s of the form {name}(...) in over {_MOST_NAMES} ways")
            shaped += (clingo.Function(name, arguments) for arguments in product(*values))
        taken = sort.named.union(shaped)
        anchors = [Infimum, *(sorted(taken) if sort.ordered else ()), Supremum]
        plain = [name for low, high in pairwise(anchors) for name in _between(low, high, stem, size, taken)]
        plain.sort(key=lambda name: not str(name).startswith(f"{stem}_"))
        return [name for name in dict.fromkeys((*plain, *shaped)) if name not in sort.named]

    return fresh(sorts[kind], 0, ())


def computes(sort: Sort, seen: tuple[Sort, ...] = ()) -> bool:
    """Whether the rules set these names, or their parts, against numbers that no list of names could cover."""
    parts = (part.root for places in sort.shapes.values() for part in places)
    return sort not in seen and (sort.computed or any(computes(part, (*seen, sort)) for part in parts))


def _between(low: Symbol, high: Symbol, stem: str, size: int, taken: set[Symbol]) -> list[Symbol]:
    """`size` names that sort between the two, or as many as there are."""
    if low.type is SymbolType.Function and signature(low) == signature(high) and low.arguments:
        return []
    families = [
        [name for name in family if low < name < high and name not in taken][:size]
        for family in _families(low, high, stem, size + sum(stem in str(name) for name in taken))
    ]
    return max(families, key=len)


def _families(low: Symbol, high: Symbol, stem: str, size: int) -> Iterator[list[Symbol]]:
    marks = [str(n).zfill(len(str(size))) for n in range(1, size + 1)]
    for prefix in (f"{stem}_", f"a_{stem}_", f"z_{stem}_", "a'"):
        yield [clingo.Function(prefix + mark) for mark in marks]
    if low.type is SymbolType.Function:
        for joint, positive in product(("_", "'", "''"), (True, False)):
            yield [clingo.Function((low.name or "a") + joint + mark, low.arguments, positive) for mark in marks]
    if low.type is SymbolType.String:
        for joint in (" ", "\x01"):
            yield [String(low.string + joint + mark) for mark in marks]
    start = (
        low.number if low.type is SymbolType.Number else high.number - size - 1 if high.type is SymbolType.Number else 0
    )
    yield [Number(n) for n in range(start + 1, start + size + 1) if abs(n) <= MAX_INTEGER]
