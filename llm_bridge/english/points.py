"""Two readings of a brief side by side. A form that both have is one point, and the rest are in dispute."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from .forms import Filled
from .reader import Reading
from .text import FILLERS, bare, find, words

Readings = Mapping[int, Reading]
"""One reading of the brief, by the sentences' numbers."""


@dataclass(eq=False)
class Point:
    """A form of the sentence `number`. `readings` has 1, 2 or both, `quoted` the words that they quote for it,
    and `given` the sentences that it rests on.
    """

    number: int
    form: Filled
    readings: set[int] = field(default_factory=set)
    quoted: set[str] = field(default_factory=set)
    given: set[int] = field(default_factory=set)
    cancels: list[Point] = field(default_factory=list)

    @property
    def links(self) -> set[int | str]:
        """The sentences, things and attributes that its effect depends on."""
        return {self.number, *self.given, *(other.number for other in self.cancels), *names_in(self.form)}


def names_in(filled: Filled) -> list[str]:
    """The things or the attribute that the model has named in a form."""
    return [*filled.values.get("any_of", ()), *(filled[key] for key in ("thing", "attribute") if key in filled.values)]


def points_of(first: Readings, second: Readings) -> list[Point]:
    """The points in the order of their sentences. Forms that differ only in what they quote are the same."""
    found: dict[object, Point] = {}
    spellings = _spellings(first, second)
    forms = [(k, n, f) for k, one in enumerate((first, second), 1) for n, said in one.items() for f in said.forms]
    for k, n, filled in sorted(forms, key=lambda use: use[2].kind == "cancels"):
        values = {key: value for key, value in filled.values.items() if key not in ("quote", "given", "words")}
        values |= {key: spellings[k, values[key]] for key in ("thing", "attribute") if key in values}
        values |= {"any_of": sorted({spellings[k, name] for name in values["any_of"]})} if "any_of" in values else {}
        targets = _targets(filled, (first, second)[k - 1][n], list(found.values())) if "sentence" in values else []
        key = (n, filled.kind, str(values), *targets)
        point = found.setdefault(key, Point(n, Filled(filled.kind, {**filled.values, **values}), cancels=targets))
        point.readings.add(k)
        point.quoted.update(words(filled["quote"]))
        point.given.update(number for number in filled.values.get("given", ()) if number != n)
    # What cancels may itself be cancelled, by a sentence that comes before it or after.
    cancelling = [point for point in found.values() if point.form.kind == "cancels"]
    for point in cancelling:
        rivals = [other for other in cancelling if point.number != other.number == point.form["sentence"]]
        point.cancels += [other for other in rivals if _overlap(other, point.form)]
    return sorted(found.values(), key=lambda point: point.number)


def disputes(points: Sequence[Point]) -> list[list[Point]]:
    """The points that only one reading has. Those that matter only together are in one list, and are one doubt."""
    groups: list[list[Point]] = []
    for point in (point for point in points if len(point.readings) == 1):
        linked = [group for group in groups if any(point.links & other.links for other in group)]
        groups = [*(group for group in groups if group not in linked), [*(p for g in linked for p in g), point]]
    return groups


def _targets(cancel: Filled, said: Reading, points: Sequence[Point]) -> list[Point]:
    """In each reading, the forms of the sentence that best fit the words cancelled, or else those that rest on it."""

    def fit(point: Point) -> tuple[int, bool]:
        is_named = find(point.form.values.get("option", ""), f"{cancel['words']} {said.sentence.text}")
        return _overlap(point, cancel), bool(is_named)

    def meant(reading: int) -> Iterator[Point]:
        others = [point for point in points if reading in point.readings and point.form.kind != "cancels"]
        own = [point for point in others if point.number == cancel["sentence"]]
        yield from (point for point in own if fit(point) == max(map(fit, own)) and _overlap(point, cancel))
        resting = (point for point in others if cancel["sentence"] in point.given)
        yield from (point for point in resting if not own and point.number != said.sentence.number)

    return list(dict.fromkeys([*meant(1), *meant(2)]))


def _overlap(point: Point, cancel: Filled) -> int:
    return len(point.quoted & {*words(cancel["words"])} - FILLERS - {*words(point.form.values.get("option", ""))})


def _spellings(first: Readings, second: Readings) -> dict[tuple[int, str], str]:
    """One spelling of each name. One of the second reading takes that of the first which is used in the same places."""
    places: defaultdict[tuple[int, str], set[object]] = defaultdict(set)
    spelt: dict[tuple[int, str], str] = {}
    for k, one in enumerate((first, second), 1):
        for number, filled in ((n, filled) for n, said in one.items() for filled in said.forms):
            for name in names_in(filled):
                spelt[k, name] = " ".join(words(bare(name)))
                places[k, spelt[k, name]].add((number, filled.kind))
    renamed: dict[str, str] = {}
    for (k, name), used in places.items():
        twins = (other for (j, other), same in places.items() if (j, k) == (1, 2) and same == used)
        if twin := next((t for t in twins if (2, t) not in places and t not in renamed.values()), None):
            renamed[name] = twin
    return {(k, given): renamed.get(name, name) if k == 2 else name for (k, given), name in spelt.items()}
