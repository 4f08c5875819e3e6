"""Which terms the rules could tell apart among the names of experts, areas and issues. Runs in the worker.

Places that share a variable, or that are compared, get one sort. A term that never meets a sort cannot matter to it.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from clingo import Function, Symbol, SymbolType
from clingo.ast import AST, AggregateFunction, ASTType, ComparisonOperator

from ..core.outline import defined_in
from ..core.sources import Source
from ..core.syntax.clauses import term_of
from ..core.syntax.tree import bare, elements, parse, walk
from ..core.syntax.values import symbol
from ..core.terms import Signature, unsigned
from ..core.vocabulary import vocabulary
from ..panel.policy import DECISIONS, DECLARATIONS, SITUATION

_SORT_OF = {"A": "expert", "Area": "area", "Issue": "issue"}
_EQUALITIES = (ComparisonOperator.Equal.value, ComparisonOperator.NotEqual.value)
_EXTREMES = (AggregateFunction.Min.value, AggregateFunction.Max.value)
_LONGEST_INTERVAL = 50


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


def sorts_in(programs: Iterable[tuple[Source, ...]], inputs: Collection[Signature]) -> dict[str, Sort]:
    """The sorts `expert`, `area` and `issue`, as all these programs use them."""
    sorts = {name: Sort() for name in _SORT_OF.values()}
    shared = _shaped("next", [_shaped("speak", [sorts["expert"]])])
    for word in (vocabulary()[predicate] for predicate in SITUATION):
        shared.join(_shaped(word.name, [sorts.get(_SORT_OF.get(p.name, ""), Sort()) for p in word.parameters]))
    ordered: list[Sort] = []
    for sources in programs:
        defined = frozenset().union(*map(defined_in, sources))
        own = set(map(unsigned, defined)) - (SITUATION - defined) - DECISIONS - frozenset(inputs)
        _Reader(shared, own, ordered).read(sources)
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
        self._constants: dict[str, Sort] = {}

    def read(self, sources: tuple[Source, ...]) -> None:
        nodes = [node for source in sources for node in parse(source.text)]
        definitions = [node for node in nodes if node.ast_type is ASTType.Definition]
        self._constants = {node.name: Sort() for node in definitions}
        for node in definitions:
            self._constants[node.name].join(self._term(node.value, _Scope(Sort)))
        for node in nodes:
            if node.ast_type in (ASTType.Rule, ASTType.Minimize):
                self._statement(node)

    def _statement(self, node: AST) -> None:
        scope = _Scope(Sort)
        parts = [node.head, *node.body] if node.ast_type is ASTType.Rule else list(node.body)
        parts = list(map(bare, parts))
        # What is outside every aggregate and condition comes first: its variables are the global ones.
        guards = [self._guards(part, scope) for part in parts]
        for part in parts:
            self._literal(part, scope)
        if node.ast_type is ASTType.Minimize:
            self._private.join(_shaped("#", [self._term(t, scope) for t in (node.weight, node.priority, *node.terms)]))
        for part, guard in zip(parts, guards, strict=True):
            self._elements(part, guard, scope)

    def _guards(self, node: AST, scope: _Scope) -> Sort:
        sides = (node.left_guard, node.right_guard) if "left_guard" in node.child_keys else ()
        return Sort().join(*(self._term(side.term, scope) for side in sides if side is not None))

    def _elements(self, node: AST, guard: Sort, outer: _Scope) -> None:
        function, tuples = getattr(node, "function", None), Sort()
        if function in _EXTREMES:
            self._ordered.append(guard)
        else:
            guard.root.computed = True
        for element in elements(node):
            scope = outer.copy()
            terms = [self._term(part, scope) for part in getattr(element, "terms", ())]
            tuples.join(_shaped("", terms))
            if terms and function in _EXTREMES:
                guard.join(terms[0])
            elif terms and function != AggregateFunction.Count.value:
                terms[0].root.computed = True
            inner = element.condition if element.ast_type is ASTType.HeadAggregateElement else element
            for literal in (*([inner.literal] if "literal" in inner.child_keys else []), *inner.condition):
                self._literal(literal.atom, scope)

    def _literal(self, node: AST, scope: _Scope) -> None:
        if node.ast_type is ASTType.SymbolicAtom:
            self._atom(node.symbol, scope)
        elif node.ast_type is ASTType.Comparison:
            sort = self._term(node.term, scope).join(*(self._term(guard.term, scope) for guard in node.guards))
            if any(guard.comparison not in _EQUALITIES for guard in node.guards):
                self._ordered.append(sort)

    def _atom(self, node: AST, scope: _Scope) -> None:
        if node.ast_type is ASTType.UnaryOperation:
            self._atom(node.argument, scope)
        elif node.ast_type is ASTType.Pool:
            for alternative in node.arguments:
                self._atom(alternative, scope)
        elif node.ast_type is ASTType.Function:
            predicate, arguments = (node.name, len(node.arguments)), [self._term(a, scope) for a in node.arguments]
            (self._private if predicate in self._own else self._shared).join(_shaped(node.name, arguments))
            if predicate in DECLARATIONS:
                self._atom(node.arguments[-1], scope)
                self._shared.join(*(_shaped("next", [action]) for action in arguments[:-2]))

    def _term(self, node: AST, scope: _Scope) -> Sort:
        kind = node.ast_type
        if kind is ASTType.Variable:
            return Sort() if node.name == "_" else scope[node.name]
        if kind is ASTType.Pool:
            return Sort().join(*(self._term(alternative, scope) for alternative in node.arguments))
        if str(node) in self._constants:
            return self._constants[str(node)]
        if kind is ASTType.SymbolicTerm:
            return Sort(node.symbol)
        if kind is ASTType.Function and not node.arguments:
            return Sort(Function(node.name))
        values = _values(node)
        if kind is ASTType.Function:
            return Sort(*values).join(_shaped(node.name, [self._term(argument, scope) for argument in node.arguments]))
        if values and not any(str(value).lstrip("-") in self._constants for value in values):
            return Sort(*values)
        for key in node.child_keys:
            self._term(getattr(node, key), scope).root.computed = True
        return Sort(computed=True)


def _values(node: AST) -> list[Symbol]:
    """What a term with no variables stands for, if that is plain to see."""
    if any(part.ast_type in (ASTType.Variable, ASTType.Pool) for part in walk(node)):
        return []
    term = term_of(node)
    values = term.values({}) if node.ast_type is ASTType.Interval or not term.many else ()
    return list(map(symbol, values)) if len(values) <= _LONGEST_INTERVAL else []
