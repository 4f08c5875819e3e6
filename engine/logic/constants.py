"""`#const`s: their values, and keeping those of the library or a policy from rewriting other people's terms."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from clingo import Control
from clingo.ast import AST, ASTType

from .lexis import fresh_prime, names_in
from .sources import Source, Statement, statements
from .syntax.clauses import Constants
from .syntax.editing import directives, rewritten, suffixed
from .syntax.tree import nodes_of, walk
from .syntax.values import value_of


@lru_cache(maxsize=512)
def constants_in(source: Source) -> dict[str, Statement]:
    """The source's constants by name, each with its `#const`."""
    return {nodes_of(statement)[0].name: statement for statement in directives(source, "#const")}


def would_replace(name: str, source: Source) -> bool:
    """Whether the source has the name where a `#const` would replace it."""
    mentioning = (s for s in statements(source) if name in s.code and name in names_in(s.text))
    return any(str(term) == name for s in mentioning for node in nodes_of(s) for term in _terms(node))


def _terms(node: AST) -> list[AST]:
    return [part for part in walk(node) if part.ast_type is ASTType.SymbolicTerm]


def definitions(sources: Iterable[Source]) -> str:
    """Every `#const`, as text to put before a rule that is grounded apart."""
    return " ".join(statement.text for source in sources for statement in directives(source, "#const"))


def constant_values(sources: Sequence[Source]) -> Constants:
    control = Control(logger=lambda _code, _message: None)
    control.add(definitions(sources))
    control.ground([])
    found = ((name, control.get_const(name)) for source in sources for name in constants_in(source))
    return tuple((name, value_of(value)) for name, value in found if value is not None)


def confined(sources: Sequence[Source]) -> tuple[Source, ...]:
    """The sources with each such constant primed where its name also occurs outside the files of its kind."""
    for kind in ("library", "policy"):
        names = _names(tuple(source for source in sources if source.kind == kind))
        if names and (taken := frozenset().union(*(_among(names, s) for s in sources if s.kind != kind))):
            prime = fresh_prime(source.text for source in sources)
            sources = [_primed(source, taken, prime) if source.kind == kind else source for source in sources]
    return tuple(sources)


@lru_cache(maxsize=64)
def _names(sources: tuple[Source, ...]) -> frozenset[str]:
    return frozenset(name for source in sources for name in constants_in(source))


@lru_cache(maxsize=512)
def _among(names: frozenset[str], source: Source) -> frozenset[str]:
    return frozenset(name for name in names if name in source.text and name in names_in(source.text))


@lru_cache(maxsize=512)
def _primed(source: Source, names: frozenset[str], prime: str) -> Source:
    """An atom is not a term, so one that has a constant's name keeps it."""

    def named(root: AST) -> Iterator[tuple[AST, str]]:
        if root.ast_type is ASTType.Definition and root.name in names:
            yield root, root.name
        yield from ((node, str(node)) for node in _terms(root) if str(node) in names)

    touched = (statement for statement in statements(source) if any(name in statement.code for name in names))
    return rewritten(source, {statement: suffixed(statement, named, prime) for statement in touched})
