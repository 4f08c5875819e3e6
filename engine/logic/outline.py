"""Which predicates each statement defines and reads, and what depends on what. It parses, so it runs in the worker."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from typing import Any, TypeVar

from clingo.ast import AST, ASTType

from .lexis import mask, plain_fact
from .library import bundled, standard_library
from .memo import remembered
from .sources import LOG, Source, Statement, statements
from .syntax.editing import directives, rewritten, suffixed
from .syntax.tree import Kind, atoms, kind_of, nodes_of, outermost
from .terms import Signature, opposite, unsigned
from .worker import isolated

LOGGED = ("logged", 3)

_T = TypeVar("_T")


@dataclass
class Rule:
    """A statement by its predicates, of which `-p/1` is another than `p/1`.

    `needs` is the part of `reads` without which it cannot fire. It can fire only if the log has a move of each set of
    names in `moves`.
    """

    statement: Statement
    kind: Kind = "fact"
    defines: set[Signature] = field(default_factory=set)
    reads: set[Signature] = field(default_factory=set)
    needs: set[Signature] = field(default_factory=set)
    moves: list[frozenset[str]] = field(default_factory=list)

    @property
    def restricts(self) -> bool:
        """Whether it matters even if nothing reads its head."""
        return self.kind not in ("fact", "rule")


@lru_cache(maxsize=512)
def outline(source: Source) -> tuple[Rule, ...]:
    """Every statement of the source but its `#defined` declarations. A syntax error is bad input."""
    analyses = remembered(source, _analyses) if (source.name, source.text) in _bundled() else _analyses(source)
    return tuple(Rule(s, *analysis) for s, analysis in zip(_outlined(source), analyses, strict=True))


def rules_in(sources: Iterable[Source]) -> list[Rule]:
    return [rule for source in sources for rule in outline(source)]


@cache
def _bundled() -> frozenset[tuple[str, str]]:
    others = (source for folder in ("checks", "queries", "policies") for source in bundled(f"{folder}/*.lp"))
    return frozenset((source.name, source.text) for source in (*standard_library(), *others))


def _outlined(source: Source) -> list[Statement]:
    return [statement for statement in statements(source) if not statement.code.startswith("#defined")]


def _analyses(source: Source) -> tuple[Any, ...]:
    return tuple((r.kind, r.defines, r.reads, r.needs, r.moves) for r in map(_analysed, _outlined(source)))


def _analysed(statement: Statement) -> Rule:
    if predicate := plain_fact(statement.code):
        return Rule(statement, "fact", {predicate})
    rule = Rule(statement, "cost")
    for node in nodes_of(statement):
        rule.kind = kind_of(node)
        for role, predicate, function in atoms(node):
            (rule.defines if role == "head" else rule.reads).add(predicate)
            if role == "needed":
                rule.needs.add(predicate)
                if predicate == LOGGED:
                    kinds = [outermost(move) for move in function.arguments[2].unpool()]
                    rule.moves += [frozenset(kind[0] for kind in kinds if kind)] if all(kinds) else []
    return rule


def defined_in(source: Source) -> frozenset[Signature]:
    return _predicates(_sample(source) if source.kind == "facts" else source)[0]


@lru_cache(maxsize=8)
def _sample(facts: Source) -> Source:
    """The first fact of each predicate. A log is read at every turn, and its names tell its predicates apart."""
    lines = facts.text.split("\n")
    keys: Iterable[object] = (line.partition("(")[0] for line in lines)
    if facts.name != LOG:
        keys = (plain_fact(code) or code for code in mask(facts.text).split("\n"))
    firsts = dict(reversed(list(zip(keys, lines, strict=True))))
    return Source(facts.name, "\n".join(sorted(filter(None, firsts.values()))))


def defines(sources: tuple[Source, ...], predicate: Signature) -> bool:
    """Whether the sources define the predicate. It may be called outside the worker."""
    return any(predicate[0] in mask(source.text) for source in sources) and _defines(sources, predicate)


@isolated
def _defines(sources: tuple[Source, ...], predicate: Signature) -> bool:
    return any(predicate in defined_in(source) for source in sources)


def read_in(source: Source) -> frozenset[Signature]:
    return frozenset() if source.kind == "facts" else _predicates(source)[1]


@lru_cache(maxsize=512)
def _predicates(source: Source) -> tuple[frozenset[Signature], frozenset[Signature]]:
    rules = outline(source)
    return frozenset(p for rule in rules for p in rule.defines), frozenset(p for rule in rules for p in rule.reads)


def declared_in(source: Source, directive: str) -> set[Signature]:
    """The predicates that a source lists under `#defined` or `#show`."""
    nodes = (node for statement in directives(source, directive) for node in nodes_of(statement))
    listing = (node for node in nodes if node.ast_type is not ASTType.ShowTerm and node.name)
    return {(node.name, node.arity) if node.positive else opposite((node.name, node.arity)) for node in listing}


def depended_on(rules: Iterable[Rule], roots: Iterable[Signature]) -> set[Signature]:
    """The roots, and every predicate that the rules lead to from them."""
    reads: defaultdict[Signature, set[Signature]] = defaultdict(set)
    for rule in rules:
        for predicate in rule.defines:
            reads[predicate] |= rule.reads
    return set(reached(roots, reads.__getitem__))


def reached(roots: Iterable[_T], below: Callable[[_T], Iterable[_T]]) -> list[_T]:
    """The roots and all that lies below them, once each, the nearest first."""
    seen = dict.fromkeys(roots)
    queue = list(seen)
    for item in queue:
        new = dict.fromkeys(other for other in below(item) if other not in seen)
        seen |= new
        queue += new
    return queue


def able(rules: list[Rule], given: Iterable[Signature]) -> list[Rule]:
    """The rules that can fire, if only they and the `given` predicates supply what they need."""
    derivable = set(given)
    missing: defaultdict[Signature, list[Rule]] = defaultdict(list)
    to_try = rules[::-1]
    while to_try:
        rule = to_try.pop()
        if not rule.needs <= derivable:
            missing[(rule.needs - derivable).pop()].append(rule)
        elif not rule.defines <= derivable:
            derivable |= rule.defines
            to_try += (other for predicate in rule.defines for other in missing.pop(predicate, ()))
    return [rule for rule in rules if rule.needs <= derivable]


def rename(source: Source, predicates: Collection[Signature], suffix: str) -> Source:
    """The source with a suffix on those predicates and their classical negations. Terms of the same name stay."""

    def named(node: AST) -> Iterator[tuple[AST, str]]:
        return ((found.function, found.function.name) for found in atoms(node) if touches([found.predicate]))

    def touches(some: Iterable[Signature]) -> bool:
        return any(unsigned(predicate) in predicates for predicate in some)

    if not touches(defined_in(source) | read_in(source)):
        return source
    if source.kind == "facts":
        names = {unsigned(predicate)[0] for predicate in defined_in(source) if touches([predicate])}
        lines = (line[:-1].partition("(") for line in source.text.split("\n") if line)
        text = "".join(f"{name}{suffix * (name.lstrip('-') in names)}{''.join(rest)}.\n" for name, *rest in lines)
        return replace(source, text=text)
    touched = (rule.statement for rule in outline(source) if touches(rule.defines | rule.reads))
    return rewritten(source, {statement: suffixed(statement, named, suffix) for statement in touched})
