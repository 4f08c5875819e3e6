"""Which predicates each statement defines and reads, and what depends on what. It parses, so it runs in the worker."""

from __future__ import annotations

import marshal
import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, TypeVar

from clingo.ast import AST, ASTType

from .lexis import mask, plain_fact
from .library import ROOT, bundled
from .sources import LOG, Source, Statement, statements
from .syntax.editing import directives, rewritten, suffixed
from .syntax.tree import Kind, Role, atoms, kind_of, nodes_of, outermost
from .terms import Signature, opposite, unsigned
from .worker import isolated

LOGGED = ("logged", 3)

_T = TypeVar("_T")
_VERSION = os.stat(__file__).st_mtime_ns


class Rule(NamedTuple):
    """A statement by its predicates, of which `-p/1` is another than `p/1`.

    `needs` is the part of `reads` without which it cannot fire. It can fire only if the log has a move of each set of
    names in `moves`.
    """

    statement: Statement
    kind: Kind = "fact"
    defines: frozenset[Signature] = frozenset()
    reads: frozenset[Signature] = frozenset()
    needs: frozenset[Signature] = frozenset()
    moves: tuple[frozenset[str], ...] = ()

    @property
    def restricts(self) -> bool:
        """Whether it matters even if nothing reads its head."""
        return self.kind not in ("fact", "rule")


@lru_cache(maxsize=512)
def outline(source: Source) -> tuple[Rule, ...]:
    """Every statement of the source but its `#defined` declarations. A syntax error is bad input."""
    return _remembered(source) if source.name.startswith("asp/") else _outline(source)


def rules_in(sources: Iterable[Source]) -> list[Rule]:
    return [rule for source in sources for rule in outline(source)]


def _remembered(source: Source) -> tuple[Rule, ...]:
    """A bundled file's outline is kept between runs, as Python keeps its bytecode. The folder may be read-only."""
    path = ROOT / "__pycache__" / re.sub(r"\W", ".", f"{source.name}.outline")
    key = (_VERSION, source.name, source.text)
    with suppress(OSError, EOFError, ValueError, TypeError):
        kept_key, kept = marshal.loads(path.read_bytes())
        if kept_key == key:
            return tuple(Rule(Statement(*statement), *analysis) for statement, analysis in kept)
    rules = _outline(source)
    if any(file.text == source.text for file in bundled("**/*.lp") if file.name == source.name):
        with suppress(OSError):
            path.parent.mkdir(exist_ok=True)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(marshal.dumps((key, [(tuple(rule.statement), rule[1:]) for rule in rules])))
            draft.replace(path)
    return rules


def _outline(source: Source) -> tuple[Rule, ...]:
    return tuple(_analysed(statement) for statement in statements(source) if not statement.code.startswith("#defined"))


def _analysed(statement: Statement) -> Rule:
    if predicate := plain_fact(statement.code):
        return Rule(statement, "fact", frozenset([predicate]))
    nodes = nodes_of(statement)
    found = [occurrence for node in nodes for occurrence in atoms(node)]

    def having(*roles: Role) -> frozenset[Signature]:
        return frozenset(occurrence.predicate for occurrence in found if occurrence.role in roles)

    awaited = (function.arguments[2] for role, predicate, function in found if (role, predicate) == ("needed", LOGGED))
    choices = ([outermost(move) for move in pool.unpool()] for pool in awaited)
    moves = tuple(frozenset(shape[0] for shape in shapes if shape) for shapes in choices if all(shapes))
    kind = kind_of(nodes[-1]) if nodes else "cost"
    return Rule(statement, kind, having("head"), having("needed", "read"), having("needed"), moves)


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


class RuleIndex:
    """Rules by what they need and what they define, for a library that is cut down again and again."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        self._needing: defaultdict[Signature, list[int]] = defaultdict(list)
        self._defining: defaultdict[Signature, list[int]] = defaultdict(list)
        for number, rule in enumerate(self.rules):
            for predicate in rule.needs:
                self._needing[predicate].append(number)
            for predicate in rule.defines:
                self._defining[predicate].append(number)
        self._need_counts = [len(rule.needs) for rule in self.rules]
        self._restricting = {number for number, rule in enumerate(self.rules) if rule.restricts}
        self._awaiting = [(kinds, number) for number, rule in enumerate(self.rules) for kinds in rule.moves]

    def able(
        self, given: Iterable[Signature], wanted: Iterable[Signature] | None = None, unmade: Set[str] = frozenset()
    ) -> list[Rule]:
        """The rules that can fire from the `given` predicates, if the log has no move of the `unmade` kinds.

        With `wanted`, they are only those that restrict the answer sets, and those on which it or they depend.
        """
        numbers = self._firing(given, unmade)
        return [self.rules[number] for number in sorted(numbers if wanted is None else self._needed(numbers, wanted))]

    def _firing(self, given: Iterable[Signature], unmade: Set[str]) -> set[int]:
        missing = self._need_counts.copy()
        for kinds, number in self._awaiting:
            missing[number] += kinds <= unmade
        firing = {number for number, count in enumerate(missing) if not count}
        derivable: set[Signature] = set()
        queue = [*given, *(predicate for number in firing for predicate in self.rules[number].defines)]
        for predicate in queue:
            if predicate not in derivable:
                derivable.add(predicate)
                for number in self._needing[predicate]:
                    missing[number] -= 1
                    if not missing[number]:
                        firing.add(number)
                        queue += self.rules[number].defines
        return firing

    def _needed(self, firing: set[int], wanted: Iterable[Signature]) -> set[int]:
        needed = firing & self._restricting
        seen = set(wanted).union(*(self.rules[number].reads | self.rules[number].defines for number in needed))
        queue = list(seen)
        for predicate in queue:
            for number in firing.intersection(self._defining[predicate]):
                needed.add(number)
                queue += self.rules[number].reads - seen
                seen |= self.rules[number].reads
        return needed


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
