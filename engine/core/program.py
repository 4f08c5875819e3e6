"""A whole program: the library, a policy, a scenario and a log, kept out of each other's names."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from .constants import confined
from .lexis import mask
from .outline import LOGGED, Rule, defined_in, outline, read_in, rename
from .sources import Source
from .terms import Signature
from .vocabulary import reserved, with_role


@dataclass(frozen=True)
class Program:
    """Sources as their authors wrote them. `link` gives the text that clingo sees."""

    sources: tuple[Source, ...]

    def plus(self, *sources: Source) -> Program:
        return Program(self.sources + sources)


@dataclass(frozen=True)
class Linked:
    """Sources that can be grounded together.

    A scenario's names never change. Where one of its helpers has the name of an inner predicate of the library, the
    library's takes `prime` as a suffix, and is listed in `primed`. A policy's helpers give way to both.
    """

    sources: tuple[Source, ...]
    primed: frozenset[Signature]
    prime: str

    def inner(self, predicate: Signature) -> Signature:
        """What a predicate of the library is called in this program."""
        return (predicate[0] + self.prime, predicate[1]) if predicate in self.primed else predicate


def link(program: Program) -> Linked:
    """Rename whatever would collide. Runs in the worker."""
    sources = confined(program.sources)
    users = [source for source in sources if source.kind == "user"]
    theirs = (_predicates(users) - with_role("report")).union(*map(defined_in, users))
    ours = _predicates(source for source in sources if source.kind in ("library", "facts"))
    policy = {p for source in sources if source.kind == "policy" for p in defined_in(source)}
    helpers = frozenset((policy & (theirs | ours)) - {("next", 1), ("reason", 1)})
    primed = frozenset((theirs & (ours | policy - helpers)) - reserved())
    if not helpers and not primed:
        return Linked(sources, primed, "")
    written = "".join(mask(source.text) for source in sources if source.kind in ("user", "policy"))
    prime = "'" * (1 + max(map(len, re.findall("'+", written)), default=0))

    def apart(source: Source) -> Source:
        if source.kind == "facts":
            return rename(source, primed, lambda name: name + prime)
        if source.kind == "policy":
            source = _renamed(source, helpers, prime * 2)
        return source if source.kind == "user" else _renamed(source, primed, prime)

    return Linked(tuple(map(apart, sources)), primed, prime)


def _predicates(sources: Iterable[Source]) -> set[Signature]:
    return set().union(*(found(source) for source in sources for found in (defined_in, read_in)))


@lru_cache(maxsize=512)
def _renamed(source: Source, predicates: frozenset[Signature], suffix: str) -> Source:
    return rename(source, predicates, lambda name: name + suffix)


def pruned(sources: Collection[Source], wanted: Collection[Signature] | None) -> list[Source]:
    """The sources with the library cut down to the rules that can fire and that `wanted` (None: all) depends on.

    The library is stratified but for its choices and constraints, which stay, so the wanted atoms are unchanged.
    """
    others = [source for source in sources if source.kind != "library"]
    given = frozenset(predicate for source in others for predicate in defined_in(source))
    roots = None if wanted is None else frozenset(wanted).union(*map(read_in, others))
    library = tuple(source for source in sources if source.kind == "library")
    return [_slice(library, given, _moves_made(library, others), roots), *others]


def cut_down(sources: Iterable[Source], needed: set[Signature]) -> Iterator[Source]:
    """The sources with only their constants and the statements that define what is needed, each on its own line."""
    for source in sources:
        pieces, end = [], 0
        for rule in outline(source):
            statement = rule.statement
            if not rule.defines & needed and not statement.code.startswith("#const"):
                pieces += [source.text[end : statement.offset], re.sub(r"[^\n]", " ", statement.text)]
                end = statement.offset + len(statement.text)
        yield replace(source, text="".join(pieces) + source.text[end:])


def _moves_made(library: tuple[Source, ...], others: list[Source]) -> frozenset[str]:
    """Of the kinds of move that rules wait for, those that the log may hold."""
    awaited, derived = _awaited(library)
    logs = [source for source in others if LOGGED in defined_in(source)]
    if derived or any(source.kind != "facts" for source in logs):
        return awaited
    return frozenset(kind for kind in awaited if any(f",{kind}" in source.text for source in logs))


@lru_cache(maxsize=16)
def _awaited(library: tuple[Source, ...]) -> tuple[frozenset[str], bool]:
    rules = [rule for source in library for rule in outline(source)]
    awaited = frozenset(kind for rule in rules for kinds in rule.moves for kind in kinds)
    return awaited, any(LOGGED in rule.defines for rule in rules)


@lru_cache(maxsize=256)
def _slice(
    library: tuple[Source, ...], given: frozenset[Signature], moves: frozenset[str], wanted: frozenset[Signature] | None
) -> Source:
    rules = _able(library, given, moves)
    if wanted is not None:
        needed = depended_on(rules, wanted.union(*(rule.reads | rule.defines for rule in rules if rule.restricts)))
        rules = [rule for rule in rules if rule.restricts or rule.defines & needed]
    return Source("<library>", "\n".join(rule.statement.text for rule in rules), "library")


@lru_cache(maxsize=64)
def _able(library: tuple[Source, ...], given: frozenset[Signature], moves: frozenset[str]) -> list[Rule]:
    rules = [rule for source in library for rule in outline(source) if all(kinds & moves for kinds in rule.moves)]
    derivable, waiting = set(given), rules
    while ready := [rule for rule in waiting if rule.needs <= derivable]:
        waiting = [rule for rule in waiting if not rule.needs <= derivable]
        derivable.update(*(rule.defines for rule in ready))
    return [rule for rule in rules if rule.needs <= derivable]


def depended_on(rules: Iterable[Rule], roots: Iterable[Signature]) -> set[Signature]:
    """The roots, and every predicate that the rules lead to from them."""
    reads: defaultdict[Signature, set[Signature]] = defaultdict(set)
    for rule in rules:
        for predicate in rule.defines:
            reads[predicate] |= rule.reads
    found, frontier = set(roots), list(roots)
    while frontier:
        new = reads[frontier.pop()] - found
        found |= new
        frontier += new
    return found
