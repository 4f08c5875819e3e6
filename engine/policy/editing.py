"""What a file reads and defines, and the file with some rules taken out or fitted with switches. Runs in the worker."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import count

from ..logic.library import bundled
from ..logic.outline import Rule, defined_in, depended_on, read_in, rules_in
from ..logic.sources import Source
from ..logic.syntax.editing import rewritten, without
from ..logic.syntax.tree import joined, nodes_of
from ..logic.terms import Signature

FIRES, OFF = ("fires__", 1), ("off__", 1)


@cache
def library(*names: str) -> tuple[Source, ...]:
    """Bundled files that are solved whole, as a policy is."""
    return tuple(replace(source, kind="policy") for name in names for source in bundled(f"{name}.lp"))


def defined_by(sources: Iterable[Source]) -> frozenset[Signature]:
    return frozenset().union(*map(defined_in, sources))


def read_by(sources: Sequence[Source]) -> frozenset[Signature]:
    """What the sources read and do not define."""
    return frozenset().union(*map(read_in, sources)) - defined_by(sources)


def rules_of(sources: Iterable[Source]) -> list[Rule]:
    """The facts, rules and constraints, without the directives."""
    return [rule for rule in rules_in(sources) if rule.kind not in ("cost", "directive")]


def only(sources: tuple[Source, ...], keep: Callable[[Rule], bool]) -> tuple[Source, ...]:
    return tuple(without(s, (rule.statement for rule in rules_of([s]) if not keep(rule))) for s in sources)


def deriving(sources: tuple[Source, ...], wanted: Iterable[Signature]) -> tuple[Source, ...]:
    """Only the rules that the wanted predicates depend on."""
    needed = depended_on(rules_of(sources), wanted)
    return only(sources, lambda rule: bool(rule.defines & needed))


def switched(sources: tuple[Source, ...]) -> tuple[Source, ...]:
    """The rule that is Nth in `rules_of` gives way to `off__(N)`, and derives `fires__(N)` where its body holds."""

    def switch(index: int, rule: Rule) -> str:
        (node,) = nodes_of(rule.statement)
        body = joined(node.body)
        return f"{node.head} :- not {OFF[0]}({index}); {body}. {FIRES[0]}({index}) :- {body}."

    index = count()
    return tuple(rewritten(s, {r.statement: switch(next(index), r) for r in rules_of([s])}) for s in sources)
