"""From a matched literal to the atoms that a proof cites for it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ..logic.syntax.clauses import Aggregate, Atom, Clause, Conditional, Literal
from ..logic.syntax.expressions import Bindings
from ..logic.syntax.values import Value, anonymous
from .matching import Matcher, Picks, guarded, total, weight

Cited = tuple[Value, bool]


@dataclass(frozen=True)
class Finding:
    """A literal, or with None the head, and the atoms that settle it."""

    literal: Literal | None
    cited: tuple[Cited, ...] = ()
    value: Value | None = None


@dataclass(frozen=True)
class Application:
    """An instance of a clause, with the findings that it meets and the one that stops it, if any does."""

    clause: Clause
    bindings: Bindings
    met: tuple[Finding, ...]
    stop: Finding | None = None

    def atoms(self) -> list[Value]:
        """The true atoms that it rests on."""
        return [atom for finding in self.met for atom, holds in finding.cited if holds]


def _everything(_atom: Value) -> bool:
    return True


def applied(
    matcher: Matcher, clause: Clause, bindings: Bindings, picks: Picks, usable: Callable[[Value], bool] = _everything
) -> Application | None:
    """The matched literals, in the order written, from the `usable` atoms alone. None if those are too few."""
    picked, met = dict(picks), []
    for literal in clause.body:
        if literal in picked:
            if (finding := _met(matcher, literal, bindings, picked[literal], usable)) is None:
                return None
            met.append(finding)
    return Application(clause, bindings, tuple(met))


def _met(
    matcher: Matcher, literal: Literal, bindings: Bindings, atom: Value | None, usable: Callable[[Value], bool]
) -> Finding | None:
    def available(picks: Picks) -> bool:
        return all(usable(atom) for atom, holds in _cited(picks) if holds)

    if isinstance(literal, Aggregate):
        elements = matcher.elements(literal, bindings)
        ways = {element: next(filter(available, options), None) for element, options in elements.items()}
        counted = {element: way for element, way in ways.items() if way is not None}
        if not literal.nots and next(guarded(literal, total(literal, counted), bindings), None) is None:
            return None
        return Finding(literal, _counted(literal, counted), total(literal, elements))
    if isinstance(literal, Conditional):
        cases = [(*picks, *(met or ())) for picks, met in matcher.cases(literal, bindings) if available(picks)]
        cited = dict.fromkeys(found for case in cases for found in _cited(case))
        return Finding(literal, tuple(cited)) if all(map(available, cases)) else None
    return Finding(literal, tuple(_cited(((literal, atom),)))) if available(((literal, atom),)) else None


def unmet(matcher: Matcher, literal: Literal, bindings: Bindings) -> Finding:
    """Why a literal does not hold."""
    if isinstance(literal, Aggregate):
        elements = matcher.elements(literal, bindings)
        cited = _counted(literal, {element: ways[0] for element, ways in elements.items()})
        return Finding(literal, cited, total(literal, elements))
    if isinstance(literal, Conditional):
        for local, picks in matcher.conditions(literal, bindings):
            if next(matcher.ways(literal.consequence, local), None) is None:
                return Finding(literal, (*_cited(picks), *unmet(matcher, literal.consequence, local).cited))
    if isinstance(literal, Atom):
        found = [(pattern, matcher.answer.matching(pattern)) for pattern in literal.term.values(bindings)]
        if literal.nots == 1:
            return Finding(literal, tuple((atoms[0], True) for _, atoms in found if atoms))
        return Finding(literal, tuple((anonymous(pattern), False) for pattern, atoms in found if not atoms))
    return Finding(literal)


def _cited(picks: Picks) -> Iterator[Cited]:
    """`not not a` is no support for anything, so `a` is not cited for it."""
    for literal, atom in dict(picks).items():
        if atom is not None and literal.nots < 2:
            yield atom, not literal.nots


def _counted(literal: Aggregate, ways: dict[Value, Picks]) -> tuple[Cited, ...]:
    """The atoms behind the elements that counted. For a minimum or a maximum, one element is enough."""
    elements = list(ways)
    if literal.function in ("Min", "Max"):
        extreme = total(literal, elements)
        elements = [element for element in elements if weight(element) == extreme][:1]
    return tuple(dict.fromkeys(found for element in elements for found in _cited(ways[element])))
