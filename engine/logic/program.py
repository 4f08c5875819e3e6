"""A whole program: the library, a policy, a scenario and a log, kept out of each other's names."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

from .constants import confined
from .lexis import fresh_prime
from .outline import LOGGED, RuleIndex, defined_in, depended_on, outline, reached, read_in, rename, rules_in
from .sources import Source
from .syntax.editing import without
from .terms import Signature, opposite, unsigned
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
    library's takes `prime` as a suffix, and is listed in `primed`. A policy's helpers give way to both. A file
    of `rules` shares the documented names with the library, and its helpers with the scenario.
    """

    sources: tuple[Source, ...]
    primed: frozenset[Signature]
    prime: str

    def inner(self, predicate: Signature) -> Signature:
        """What a predicate of the library is called in this program."""
        return (predicate[0] + self.prime, predicate[1]) if unsigned(predicate) in self.primed else predicate


def link(program: Program, asked: Collection[Signature] = ()) -> Linked:
    """Rename whatever would collide. `p` and `-p` exclude each other, so they go together. Runs in the worker.

    What is `asked` of the library counts as its own, even if it is a stored one from before that name.
    """
    sources = confined(program.sources)
    users = [source for source in sources if source.kind == "user"]
    theirs = (_predicates(users) - with_role("report")) | _own(users)
    shared = with_role("report", "extension")
    theirs |= _predicates(source for source in sources if source.kind == "rules") - shared
    ours = _predicates(source for source in sources if source.kind == "facts")
    ours |= _of_library(tuple(source for source in sources if source.kind == "library"))
    policy = _own([source for source in sources if source.kind == "policy"])
    helpers = frozenset((policy & (theirs | ours)) - {("next", 1), ("reason", 1)})
    primed = frozenset((theirs & ours.union(policy - helpers, asked)) - reserved())
    if not helpers and not primed:
        return Linked(sources, primed, "")
    prime = fresh_prime(source.text for source in sources if source.is_own)

    def apart(source: Source) -> Source:
        if source.kind == "facts":
            return rename(source, primed, prime)
        if source.kind == "rules":
            return _renamed(source, primed & shared, prime)
        if source.kind == "policy":
            source = _renamed(source, helpers, prime * 2)
        return source if source.kind == "user" else _renamed(source, primed, prime)

    return Linked(tuple(map(apart, sources)), primed, prime)


def _predicates(sources: Iterable[Source]) -> set[Signature]:
    return set().union(*map(_mentioned, sources))


_of_library = lru_cache(maxsize=16)(_predicates)


@lru_cache(maxsize=512)
def _mentioned(source: Source) -> frozenset[Signature]:
    return frozenset(map(unsigned, defined_in(source) | read_in(source)))


def _own(sources: list[Source]) -> set[Signature]:
    """What the sources define. To define `-p` from a `p` that they only read does not make the name theirs."""
    defined, read = (set[Signature]().union(*map(found, sources)) for found in (defined_in, read_in))
    return set(map(unsigned, defined)) - (read - defined)


_renamed = lru_cache(maxsize=512)(rename)


def pruned(
    sources: Collection[Source], wanted: Collection[Signature] | None, settled: Mapping[Signature, str] | None = None
) -> list[Source]:
    """The sources with the library cut down to the rules that can fire and that `wanted` (None: all) depends on.

    The library is stratified but for its choices and constraints, which stay, so the wanted atoms are unchanged.
    A `settled` predicate needs no rules: it comes with the text of all its atoms.
    """
    others = [source for source in sources if source.kind != "library"]
    given = frozenset(predicate for source in others for predicate in defined_in(source))
    denied = (opposite(predicate) for predicate in given if predicate != unsigned(predicate))
    roots = None if wanted is None else frozenset(wanted).union(denied, *map(read_in, others))
    library = tuple(source for source in sources if source.kind == "library")
    settled = settled or {}
    stated = frozenset(predicate for predicate, text in settled.items() if text)
    rules, read = _slice(library, given, _unmade(library, others), roots, frozenset(settled), stated)
    return [Source("<library>", "\n".join([rules, *(settled[predicate] for predicate in read)]), "library"), *others]


@lru_cache(maxsize=16)
def unaffected(
    library: tuple[Source, ...], given: frozenset[Signature], varying: frozenset[Signature]
) -> frozenset[Signature]:
    """The predicates that the library may derive from the `given` ones, whatever holds of the `varying` ones."""
    rules = _index(library, frozenset()).able(given | varying)
    readers: defaultdict[Signature, set[Signature]] = defaultdict(set)
    for rule in rules:
        for predicate in rule.reads:
            readers[predicate] |= rule.defines
    return frozenset().union(*(rule.defines for rule in rules)).difference(reached(varying, readers.__getitem__))


def cut_down(sources: Collection[Source], wanted: Iterable[Signature]) -> Iterator[Source]:
    """The sources with only their constants and the statements that `wanted` depends on, each on its own line."""
    needed = depended_on(rules_in(sources), wanted)
    for source in sources:
        idle = (rule.statement for rule in outline(source) if not rule.defines & needed)
        yield without(source, (statement for statement in idle if not statement.code.startswith("#const")))


def _unmade(library: tuple[Source, ...], others: list[Source]) -> frozenset[str]:
    """Of the kinds of move that rules wait for, those that the log cannot hold."""
    logs = [source for source in others if LOGGED in defined_in(source)]
    if any(source.kind != "facts" for source in logs):
        return frozenset()
    return frozenset(kind for kind in _awaited(library) if not any(f",{kind}" in source.text for source in logs))


@lru_cache(maxsize=16)
def _awaited(library: tuple[Source, ...]) -> set[str]:
    """No kind counts if the library itself may write to the log."""
    rules = _index(library, frozenset()).rules
    awaited = {kind for rule in rules for kinds in rule.moves for kind in kinds}
    return set() if any(LOGGED in rule.defines for rule in rules) else awaited


@lru_cache(maxsize=256)
def _slice(
    library: tuple[Source, ...],
    given: frozenset[Signature],
    unmade: frozenset[str],
    wanted: frozenset[Signature] | None,
    known: frozenset[Signature],
    stated: frozenset[Signature],
) -> tuple[str, list[Signature]]:
    """The text of the rules that are needed, and the settled predicates whose facts are."""
    rules = _index(library, known).able(given | stated, wanted, unmade)
    read = stated if wanted is None else stated & wanted.union(*(rule.reads | rule.defines for rule in rules))
    return "\n".join(rule.statement.text for rule in rules), sorted(read)


@lru_cache(maxsize=32)
def _index(library: tuple[Source, ...], known: frozenset[Signature]) -> RuleIndex:
    return RuleIndex(rule for rule in rules_in(library) if rule.restricts or not rule.defines <= known)
