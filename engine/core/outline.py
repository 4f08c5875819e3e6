"""Which predicates each statement defines and reads. It parses with clingo, so it runs in the worker."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from clingo import ast
from clingo.ast import AST, ASTType

from .errors import BadInput, Problem
from .lexis import mask, unmask_quotes
from .library import bundled, standard_library
from .memo import remembered
from .sources import Source, Statement, statements
from .terms import Signature

LOGGED = ("logged", 3)

_PLAIN_FACT = re.compile(r"([a-z][\w']*)(?:\(([\w\s,()'\x02\x03-]+)\))?\s*\.")
_INNERMOST = re.compile(r"\([^()]*\)")


@dataclass
class Rule:
    """A statement by its predicates. `needs` is the part of `reads` without which it cannot fire.

    A rule that `restricts` (a constraint, choice, disjunction or directive) matters even if nothing reads its head.
    It can fire only if the log has a move of each set of names in `moves`.
    Classical negation is not told apart: `-p(X)` is an occurrence of `p/1`.
    """

    statement: Statement
    defines: set[Signature] = field(default_factory=set)
    reads: set[Signature] = field(default_factory=set)
    needs: set[Signature] = field(default_factory=set)
    restricts: bool = False
    moves: list[frozenset[str]] = field(default_factory=list)


@lru_cache(maxsize=512)
def outline(source: Source) -> tuple[Rule, ...]:
    """Every statement of the source but its `#defined` declarations. A syntax error is bad input."""
    analyses = remembered(source, _analyses) if source in _bundled() else _analyses(source)
    return tuple(Rule(s, *analysis) for s, analysis in zip(_outlined(source), analyses, strict=True))


@cache
def _bundled() -> frozenset[Source]:
    return frozenset((*standard_library(), *bundled("checks/*.lp"), *bundled("queries/*.lp")))


def _outlined(source: Source) -> list[Statement]:
    return [statement for statement in statements(source) if not statement.code.startswith("#defined")]


def _analyses(source: Source) -> tuple[Any, ...]:
    rules = [Rule(statement) for statement in _outlined(source)]
    hard = []
    for rule in rules:
        if predicate := _plain_fact(rule.statement.code):
            rule.defines.add(predicate)
        else:
            hard.append(rule)
    for rule, node in parsed(source, hard, masked=True):
        rule.restricts |= not _is_normal(node)
        for role, function in occurrences(node):
            predicate = (function.name, len(function.arguments))
            (rule.defines if role == "head" else rule.reads).add(predicate)
            if role == "needed":
                rule.needs.add(predicate)
                if predicate == LOGGED and (kinds := _kinds(function.arguments[2])):
                    rule.moves.append(kinds)
    return tuple((rule.defines, rule.reads, rule.needs, rule.restricts, rule.moves) for rule in rules)


def _kinds(move: AST) -> frozenset[str]:
    """The names that a move must have one of to match, or none if any will do."""
    names = [re.match(r"[a-z]\w*|", str(m)) for m in (move.arguments if move.ast_type is ASTType.Pool else [move])]
    kinds = frozenset(name[0] for name in names if name)
    return frozenset() if "" in kinds else kinds


def defined_in(source: Source) -> frozenset[Signature]:
    return _predicates(_sample(source) if source.kind == "facts" else source)[0]


@lru_cache(maxsize=8)
def _sample(facts: Source) -> Source:
    """The engine gives each of its predicates one arity, so the first line of each name is enough."""
    firsts = {line.partition("(")[0]: line for line in reversed(facts.text.split("\n")) if line}
    return Source(facts.name, "\n".join(sorted(firsts.values())))


def read_in(source: Source) -> frozenset[Signature]:
    return frozenset() if source.kind == "facts" else _predicates(source)[1]


@lru_cache(maxsize=512)
def _predicates(source: Source) -> tuple[frozenset[Signature], frozenset[Signature]]:
    rules = outline(source)
    return frozenset(p for rule in rules for p in rule.defines), frozenset(p for rule in rules for p in rule.reads)


def declared_in(source: Source, directive: str) -> set[Signature]:
    """The predicates that a source lists under `#defined` or `#show`."""
    listed = re.findall(rf"{directive}\s+-?([a-z_][\w']*)\s*/\s*(\d+)", mask(source.text))
    return {(name, int(arity)) for name, arity in listed}


def _plain_fact(code: str) -> Signature | None:
    """The predicate of a plain fact, found without the AST, which would take seconds over a long story."""
    if not (match := _PLAIN_FACT.fullmatch(code)):
        return None
    arguments, nested = match[2] or "", 1
    while nested:
        arguments, nested = _INNERMOST.subn("_", arguments)
    if "(" in arguments or ")" in arguments:
        return None
    return match[1], arguments.count(",") + 1 if arguments.strip() else 0


def parsed(source: Source, rules: list[Rule], *, masked: bool = False) -> Iterator[tuple[Rule, AST]]:
    """Parse the rules together, each from the start of a line, so that a node's line tells whose it is.

    If they are `masked`, their strings are blanked, so that a node's column counts characters and not bytes.
    """
    codes = [unmask_quotes(rule.statement.code) if masked else rule.statement.text for rule in rules]
    starts = [1, *(1 + n for n in accumulate(code.count("\n") + 1 for code in codes))]
    nodes: list[AST] = []
    messages: list[str] = []
    try:
        ast.parse_string("\n".join(codes), nodes.append, logger=lambda _code, message: messages.append(message))
    except RuntimeError:
        raise BadInput(Problem(source.name, 0, " ".join(messages))) from None
    nodes = [node for node in nodes if node.ast_type is not ASTType.Comment]
    if len(nodes) == len(rules) + 1 and not any(code.startswith(("#min", "#max")) for code in codes):
        yield from zip(rules, nodes[1:], strict=True)
    else:
        for node in nodes[1:]:
            yield rules[bisect_right(starts, node.location.begin.line) - 1], node


def _is_normal(node: AST) -> bool:
    if node.ast_type is not ASTType.Rule:
        return False
    head = node.head
    return head.ast_type is ASTType.Literal and not head.sign and head.atom.ast_type is ASTType.SymbolicAtom


def occurrences(node: AST) -> Iterator[tuple[str, AST]]:
    """Each atom of a statement, with its role: `head`, `needed` or `read`."""
    kind = node.ast_type
    if kind is ASTType.Rule:
        yield from _within(node.head, "head")
    elif kind is ASTType.External:
        yield from _within(node.atom, "head")
    elif kind not in (ASTType.Minimize, ASTType.ShowTerm, ASTType.Heuristic, ASTType.Edge, ASTType.ProjectAtom):
        return
    for literal in node.body:
        yield from _within(literal, "needed")


def atoms_in(literal: AST) -> set[Signature]:
    return {(function.name, len(function.arguments)) for _, function in _within(literal, "read")}


def _within(node: AST, role: str) -> Iterator[tuple[str, AST]]:
    kind = node.ast_type
    inner = "head" if role == "head" else "read"
    if kind is ASTType.Literal:
        yield from _within(node.atom, "read" if node.sign else role)
    elif kind is ASTType.SymbolicAtom:
        yield from _within(node.symbol, role)
    elif kind is ASTType.Function:
        yield role, node
    elif kind is ASTType.UnaryOperation:
        yield from _within(node.argument, role)
    elif kind is ASTType.Pool:
        for alternative in node.arguments:
            yield from _within(alternative, inner)
    elif kind in (ASTType.Aggregate, ASTType.BodyAggregate, ASTType.HeadAggregate, ASTType.Disjunction):
        for element in node.elements:
            yield from _within(element, inner)
    elif kind is ASTType.HeadAggregateElement:
        yield from _within(node.condition, inner)
    elif kind in (ASTType.ConditionalLiteral, ASTType.BodyAggregateElement):
        if kind is ASTType.ConditionalLiteral:
            yield from _within(node.literal, inner)
        for literal in node.condition:
            yield from _within(literal, "read")


def rename(source: Source, predicates: Collection[Signature], new_name: Callable[[str], str]) -> Source:
    """The source with those predicates renamed wherever they are atoms. Terms of the same name, and lines, stay."""
    names = {name for name, _ in (defined_in(source) | read_in(source)).intersection(predicates)}
    if not names:
        return source
    if source.kind == "facts":
        pattern = rf"^({'|'.join(map(re.escape, names))})(?=[(.])"
        return replace(source, text=re.sub(pattern, lambda found: new_name(found[0]), source.text, flags=re.M))
    spots: dict[int, str] = {}
    for rule in outline(source):
        if any(predicate in predicates for predicate in rule.defines | rule.reads):
            lines = [0, *accumulate(len(line) + 1 for line in rule.statement.code.split("\n"))]
            for _, node in parsed(source, [rule], masked=True):
                for _, function in occurrences(node):
                    if (function.name, len(function.arguments)) in predicates:
                        begin = function.location.begin
                        near = rule.statement.offset + lines[begin.line - 1] + begin.column - 1
                        spots[source.text.index(function.name, near)] = function.name
    text = source.text
    for offset, name in sorted(spots.items(), reverse=True):
        text = text[:offset] + new_name(name) + text[offset + len(name) :]
    return replace(source, text=text)
