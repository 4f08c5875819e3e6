"""A property rewritten to be judged at every moment of a run in one solve, beside `asp/routing/monitor`.

    paid(C, N) :- call_result(C, "sum", N), N > 9.

becomes, with a rule for each place at which it could meet what is not known,

    own(M, paid(C,N)) :- moment(M); so_far(M, call_result(C,"sum",N)); @compare(N,">",9) = 1.
    needs(M, call_result(C)) :- moment(M); so_far(M, unknown(call_result(C))).
    cannot_compute(M, line(1,N,">",9)) :- moment(M); so_far(M, call_result(C,"sum",N)); @compare(N,">",9) = undefined'.

If none of those fires, the rules derive the same whatever the unknown parts are. Runs in the worker.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from clingo import String, SymbolType, ast
from clingo.ast import AST, ASTType, Sign

from ..logic.outline import depended_on, rules_in
from ..logic.solver import ground
from ..logic.sources import Source, Statement
from ..logic.syntax import tree
from ..logic.syntax.clauses import operator_of
from ..logic.syntax.tree import atoms, bare, condition, elements, is_safe, joined, safe_order, transformed, walk
from ..logic.terms import Signature
from .language import CALLS, SIGNAL, TEAM
from .values import UNDEFINED

CALL_ARG, CALL_RESULT, TEXT_HAS = ("call_arg", 3), ("call_result", 3), ("text_has", 2)

_M = "M'''"
_VALUES = (CALL_ARG, CALL_RESULT)
_REPORTS = (("violation", 1), ("waiting", 0))
_TOOL = re.compile(r'(?:call_of\(\w+,|signalled\(tool\()"(\w+)"\)+')
_COMPARISON = re.compile(rf'@compare\(([\w\']+),"([<>]=?)",([\w\']+)\) = (0|1|{UNDEFINED})')
_COERCED = r'"?(?:true|false|-?\d+)"?'
_SUMS = (ast.AggregateFunction.Sum, ast.AggregateFunction.SumPlus)


class Unrolled:
    """`shared` are the predicates that mean what they mean to the monitor, or None for all. The rest are helpers.

    A rule that reports derives `found(M, instance(Index, Atom, Values))`, where `reports[Index]` has its statement
    and the names of its variables.
    """

    def __init__(self, sources: tuple[Source, ...], shared: frozenset[Signature] | None) -> None:
        self._shared, self._constants = shared, ground(sources)
        self._outline = [rule for rule in rules_in(sources) if rule.kind in ("fact", "rule")]
        self.nodes = [
            (rule.statement, transformed(node, self._without_constant))
            for rule in self._outline
            for node in tree.variants_of(rule.statement)
        ]
        self.reports: list[tuple[Statement, list[str]]] = []
        self._rules = [self._rule(*pair) for pair in self.nodes]

    @cached_property
    def text(self) -> str:
        """The rules, those that say where they meet what is not known, and which reports an unseen call could undo."""
        lines = [f"{wrapper}({_M},{head}) :- {joined(body)}." for _, wrapper, head, body in self._rules]
        if self._shared is not None:
            lines += [f"own({_M},{x}) :- found({_M},instance(_,{x},_))." for x in ("violation(X)", "waiting")]
            meant = tuple(f"needs({_M},nested({key}," for key in self._inner_keys())
            probes = (line for at, _, head, body in self._rules for line in _probes(at.line, [], body, head))
            lines += [line for line in probes if not line.startswith(meant)]
            lines += [f"rests_on_absence({n})." for n, (at, _) in enumerate(self.reports) if self._may_be_undone(at)]
        return "\n".join(dict.fromkeys(lines))

    @cached_property
    def whole_text(self) -> str:
        """The same for a run with no fraction. Where no rule can make one, clingo compares far quicker by itself."""

        def native(found: re.Match[str]) -> str:
            left, relation, right, outcome = found.groups()
            if outcome == str(UNDEFINED):
                return f"(L{_M},H{_M}) = (({left},{right});({right},{left})); L{_M} < (); () <= H{_M}"
            return f"{'not ' * (outcome == '0')}{left} {relation} {right}"

        makes_fractions = any(name in self.text for name in ("@compute", "@unscaled", "decimal("))
        return self.text if makes_fractions else _COMPARISON.sub(native, self.text)

    @cached_property
    def proofs(self) -> str:
        """For a gate: what has a proof that `uses` the proposed call, what that call `foils`, and if it is `read`."""
        lines = [f"uses({_M},X) :- uses({_M},instance(_,X,_))."]
        for _, _, head, body in self._rules:
            for literal in body:
                others = safe_order([other for other in body if other is not literal])
                lines += [f"uses({_M},{head}) :- {joined([*_closed(body), *x])}." for x in _marks(literal, True)]
                lines += [f"foils({_M},{head}) :- {joined([*_closed(others), *x])}." for x in _marks(literal, False)]
            for scope in (body, *(_within(element) for literal in body for element in elements(literal))):
                calls = [(_any_value(x), _inner(x).arguments[0]) for x in scope if _wrapper(x) == "so_far"]
                for literal, call in calls:
                    alike = [x for x, other in calls if other == call and str(call) != "_" and not x.sign]
                    lines.append(f"reads_proposed :- {joined([bare(literal), *alike])}; uses({_M},{_inner(literal)}).")
        return "\n".join(line for line in dict.fromkeys(lines) if is_safe(line))

    def keys(self, predicate: Signature) -> frozenset[str] | None:
        """The keys in which every path that the rules read ends, or None if a path may end in any way."""
        paths = (found.arguments[1] for _, node in self.nodes for found in atoms(node) if found.predicate == predicate)
        ends = {_last_key(path) for path in paths}
        return None if None in ends else frozenset(key for key in ends if key is not None)

    def tools_needed(self, predicate: Signature, above: frozenset[Signature] = frozenset()) -> list[set[str]]:
        """For each rule of the predicate, tools that must all have been called for it to fire."""
        needed: list[set[str]] = []
        for head, *body in (list(atoms(node)) for _, node in self.nodes):
            needed += [set()] * (head.predicate == predicate)
            for found in (found for found in body if found.role == "needed" and head.predicate == predicate):
                if self._wrapper(found.predicate) == "own" and found.predicate not in above:
                    needed[-1] |= set.intersection(*self.tools_needed(found.predicate, above | {predicate}))
                elif self._wrapper(found.predicate) != "own" and (named := _TOOL.fullmatch(str(found.function))):
                    needed[-1].add(named[1])
        return needed

    def _inner_keys(self) -> Iterator[str]:
        """Those below which the rules read on, and so know that there may be a list or an object."""
        paths = (found.arguments[1] for _, node in self.nodes for found in atoms(node) if found.predicate in _VALUES)
        return (str(step) for path in paths for step in list(getattr(path, "arguments", ()))[:-1])

    def _without_constant(self, node: AST) -> AST:
        value = self._constants.get_const(str(node)) if node.ast_type is ASTType.SymbolicTerm else None
        return node if value is None else node.update(symbol=value)

    def _rule(self, statement: Statement, node: AST) -> tuple[Statement, str, str, list[AST]]:
        """The first form that clingo can ground. One that solves an equation backwards keeps clingo's arithmetic."""
        defined = next(atoms(node.head, "head")).predicate
        wrapper, form = self._wrapper(defined), "{}"
        if wrapper == "own" and defined in _REPORTS:
            names = sorted(tree.variables(*(term for literal in node.body for term in tree.outside(literal))))
            wrapper, form = "found", f"instance({len(self.reports)},{{}},values({','.join(names)}))"
            self.reports.append((statement, names))
        for exact, any_value in ((True, False), (True, True), (False, False), (False, True)):
            written = self._exact(node) if exact and self._shared is not None else node
            body = _parsed(joined([f"moment({_M})", *(x for part in written.body for x in self._at(part, any_value))]))
            if is_safe(f"p({(head := form.format(written.head))}) :- {joined(body)}."):
                break
        return statement, wrapper, head, body

    def _wrapper(self, predicate: Signature) -> str:
        if self._shared is not None and predicate not in self._shared:
            return "own"
        return "so_far" if predicate in CALLS else "" if predicate in (TEAM, SIGNAL) else "at"

    def _at(self, literal: AST, any_value: bool) -> Iterator[str]:
        """The literal at the moment M. With `any_value`, a `text_has` ranges over the values of the calls so far."""
        ranges = []

        def change(node: AST) -> AST:
            if node.ast_type is not ASTType.Literal or node.atom.ast_type is not ASTType.SymbolicAtom:
                return node
            (found,) = atoms(node)
            wrapper, sign = self._wrapper(found.predicate), "not " * (node.sign == Sign.Negation)
            if wrapper == "so_far" and found.predicate == TEXT_HAS:
                ranges.append(f"a_value({_M},{found.arguments[0]})")
                return _parsed(f"@has({found.arguments[0]},{found.arguments[1]}) = {int(not sign)}")[0]
            return _parsed(f"{sign}{wrapper}({_M},{node.atom})")[0] if wrapper else node

        yield str(transformed(literal, change))
        yield from ranges if any_value and not elements(literal) else ()

    def _exact(self, node: AST) -> AST:
        """The rule with calls of `Exact` wherever it could meet a fraction, a huge number or what is no number."""
        calls = {str(found.arguments[0]) for found in atoms(node) if self._wrapper(found.predicate) == "so_far"}
        counted = calls - {str(found.arguments[0]) for found in atoms(node) if found.predicate == TEXT_HAS}
        reads_values = self._shared and not self._shared.isdisjoint(_VALUES)
        body = [x for n, part in enumerate(node.body) for x in (_weighed(part, n) if reads_values else [part])]

        def change(part: AST) -> AST:
            name, operands = operator_of(part), list(tree.children(part))
            is_sign = name == "neg" and operands[0].ast_type in (ASTType.Function, ASTType.SymbolicTerm)
            if name in ("", "..") or is_sign or counted.intersection(map(str, operands)):
                return part
            operation = ast.SymbolicTerm(part.location, String(name))
            return ast.Function(part.location, "compute", [operation, *operands], True)

        def ordered(part: AST) -> AST:
            if part.ast_type is not ASTType.Literal or part.atom.ast_type is not ASTType.Comparison:
                return part
            relations = [str(guard).split()[0] for guard in part.atom.guards]
            terms = [part.atom.term, *(guard.term for guard in part.atom.guards)]
            if {"=", "!="}.issuperset(relations) or counted.intersection(map(str, terms)):
                return part
            chain = "".join(f',"{relation}",{term}' for relation, term in zip(relations, terms[1:], strict=True))
            return _parsed(f"@compare({terms[0]}{chain}) = {int(part.sign != Sign.Negation)}")[0]

        return transformed(transformed(node.update(body=body), change), ordered)

    def _may_be_undone(self, statement: Statement) -> bool:
        """Whether the rule, or one below it, asks of the calls anything but that something is among them."""
        below = depended_on(self._outline, next(rule.reads for rule in self._outline if rule.statement == statement))
        used = (node for at, node in self.nodes if at == statement or next(atoms(node)).predicate in below)
        denied = {found.predicate for node in used for found in atoms(node) if found.role == "read"} - {TEXT_HAS}
        return not CALLS.isdisjoint(depended_on(self._outline, denied))


def _weighed(literal: AST, n: int) -> list[AST]:
    """An aggregate as its value, worked out on scaled weights, and a comparison of that value with its guards."""
    aggregate, total = bare(literal), f"Total{n}'''"
    if aggregate.ast_type is not ASTType.BodyAggregate:
        return [literal]
    is_count = aggregate.function == ast.AggregateFunction.Count
    weigh = "addend" if aggregate.function in _SUMS else "scaled"
    weighed = [
        element.update(terms=[ast.Function(literal.location, weigh, element.terms[:1], True), *element.terms])
        for element in aggregate.elements
        if element.terms
    ]
    unguarded = aggregate.update(
        left_guard=None, right_guard=None, elements=aggregate.elements if is_count else weighed
    )
    left, right = aggregate.left_guard, aggregate.right_guard
    before = f"{left.term} {str(left).split()[0]} " if left else ""
    test = f"{before}{total if is_count else f'@unscaled({total})'}{right or ''}" if left or right else "#true"
    return _parsed(f"{total} = {unguarded}; {'not ' * (literal.sign == Sign.Negation)}{test}")


def _probes(line: int, given: list[AST], literals: Sequence[AST], terms: str) -> Iterator[str]:
    """A rule for each thing in the literals or the `terms` that may not be known, which holds if all before it does."""
    before = list(given)
    for literal in (*safe_order(sorted(literals, key=_lateness), given=given), *_parsed(f"() != ({terms})")):
        for element in elements(literal):
            yield from _probes(
                line, _closed(before), _within(element), ",".join(map(str, getattr(element, "terms", ())))
            )
        if elements(literal) and "@addend" in str(literal):
            bulk = str(bare(literal).update(left_guard=None)).replace("@addend", "@bulk")
            yield f"cannot_compute({_M},line({line})) :- {joined(before)}; {bulk} >= {10**6}."
        for part in () if elements(literal) else walk(literal):
            if part.ast_type is ASTType.Function and part.external and part.name in ("compare", "compute", "scaled"):
                met = ",".join(map(str, part.arguments))
                yield f"cannot_compute({_M},line({line},{met})) :- {joined(before)}; {part} = {UNDEFINED}."
        if _reads_value(literal):
            name, call = _inner(literal).name, str(_inner(literal).arguments[0])
            whole = f"{name}({f'Any{_M}' if call == '_' else call})"
            yield f"needs({_M},{whole}) :- {joined(before)}; so_far({_M},unknown({whole}))."
            *place, wanted = _inner(literal).arguments
            if key := _last_key(place[1]):
                nested = f"so_far({_M},nested({whole},{place[1]}))"
                yield f"needs({_M},nested({String(key)},{whole})) :- {joined(before)}; {nested}."
            if name == CALL_ARG[0] and re.fullmatch(_COERCED, str(wanted)):
                other = f"so_far({_M},{name}({place[0]},{place[1]},V{_M})); @passes_for(V{_M},{wanted}) = {UNDEFINED}"
                yield f"cannot_compute({_M},line({line},V{_M},{wanted})) :- {joined(before)}; {other}."
        before.append(literal)


def _lateness(literal: AST) -> tuple[bool, bool]:
    """Plain literals come first, then those that are denied or read a value, and last those that reckon."""
    return bool(elements(literal)) or "@" in str(literal), _reads_value(literal) or bool(getattr(literal, "sign", 0))


def _last_key(path: AST) -> str | None:
    """None if the path does not end in a string, and nothing if it is `()`."""
    end = path.arguments[-1] if path.ast_type is ASTType.Function and path.arguments else path
    is_string = end.ast_type is ASTType.SymbolicTerm and end.symbol.type is SymbolType.String
    return end.symbol.string if is_string else "" if str(path) == "()" else None


def _marks(literal: AST, holds: bool) -> Iterator[list[AST | str]]:
    """Each way in which the proposed call has a part in the literal's holding, or in its failing."""
    for element in elements(literal):
        is_conditional = element.ast_type is ASTType.ConditionalLiteral
        fails = [f"not {element.literal}"] if is_conditional and not holds else []
        for inner in condition(element):
            yield from ([*condition(element), *fails, *mark] for mark in _marks(inner, True))
        if is_conditional:
            yield from ([*condition(element), *mark] for mark in _marks(element.literal, holds))
    if _wrapper(literal):
        is_true = holds != (literal.sign == Sign.Negation)
        yield (
            [f"uses({_M},{_inner(literal)})"] if is_true else [f"foils({_M},{_inner(literal)})", f"not {literal.atom}"]
        )


def _closed(body: Sequence[AST]) -> list[AST]:
    """The literals with other names for their local variables, so that a condition can stand beside them."""
    shared = tree.variables(*(term for literal in body for term in tree.outside(literal))) | {"_"}

    def rename(node: AST) -> AST:
        return (
            node.update(name=f"{node.name}{_M}")
            if node.ast_type is ASTType.Variable and node.name not in shared
            else node
        )

    return [transformed(literal, rename) if elements(literal) else literal for literal in body]


def _any_value(literal: AST) -> AST:
    """A literal that asks for one number or flag is met by whatever may pass for it."""
    return _parsed(re.sub(rf"(call_arg\(.*),{_COERCED}\)\)$", r"\1,_))", str(literal)))[0]


def _within(element: AST) -> list[AST]:
    return [*condition(element), *([element.literal] if element.ast_type is ASTType.ConditionalLiteral else ())]


def _parsed(body: str) -> list[AST]:
    return list(tree.parse(f":- {body}.")[0].body)


def _wrapper(literal: AST) -> str:
    """`at`, `own` or `so_far` for an atom of a moment, and nothing for any other literal."""
    name = bare(literal).symbol.name if bare(literal).ast_type is ASTType.SymbolicAtom else ""
    return name if name in ("at", "own", "so_far") else ""


def _inner(literal: AST) -> AST:
    inner: AST = literal.atom.symbol.arguments[1]
    return inner


def _reads_value(literal: AST) -> bool:
    return _wrapper(literal) == "so_far" and tree.outermost(_inner(literal)) in _VALUES
