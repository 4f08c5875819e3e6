"""The points of a brief as a scenario. What the facts mean is in the rule files that are copied to its end."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count

from clingo import Symbol

from moot.engine.logic.errors import BadInput
from moot.engine.logic.library import bundled
from moot.engine.logic.terms import atom, name_of, plain, string

from .draft import Entry, Translation
from .forms import Misfit
from .layout import Passage
from .points import Point, Readings, disputes, points_of
from .reader import NO_FORM
from .text import Quantity, constant, find

_RESERVED = ("panel", "critic", "integrator", "human", "reader", "general")
_RULES = {"points.lp": "option", "needs.lp": "needs", "demands.lp": "demands", "wishes.lp": "wish"}
"""Each rule file, and the fact that calls for it."""


@dataclass(frozen=True)
class Outline:
    """`question` is a sentence of the brief, and `gist` the same as the model put it.

    `knowers` has those who alone know each sentence. `orders` address the translator, and `titles` say nothing.
    """

    question: str
    gist: str
    options: list[str]
    knowers: dict[int, list[str]]
    orders: set[int]
    titles: set[int]


def written(model: str, outline: Outline, laid_out: Sequence[Passage], readings: Sequence[Readings]) -> Translation:
    case = _Case(outline, laid_out, readings)
    entries, frame = tuple(map(case.entry, laid_out)), tuple(case.frame())
    stated = {fact.name for fact in chain(frame, *(entry.facts for entry in entries))}
    rules = ["\n% RULES: what the facts above mean, and what is ASSUMED where the brief is silent.\n"]
    for (source,) in (bundled(f"briefs/{name}") for name, wanted in _RULES.items() if wanted in stated):
        header, _, body = source.text.partition("\n\n")
        rules.append(f"{header.partition('% Reads:')[0]}\n{body}")
    return Translation(model, entries, frame, "\n".join(rules))


def _label(thing: Symbol, *quotations: str) -> Symbol:
    return atom("label", thing, string(" with ".join(f"“{text.rstrip('.')}”" for text in quotations)))


def _sentence(number: int) -> Symbol:
    return atom(f"sentence_{number}")


class _Case:
    def __init__(self, outline: Outline, laid_out: Sequence[Passage], readings: Sequence[Readings]) -> None:
        self._outline = outline
        self._texts = {passage.sentence.number: passage.sentence.text for passage in laid_out}
        self._unread = {n: r.reason for one in readings for n, r in one.items() if r.reason not in ("", NO_FORM)}
        self._people = list(dict.fromkeys(chain(*outline.knowers.values())))
        self._terms: dict[str, Symbol] = {}
        for name in (*outline.options, *self._people):
            names = chain([constant(name)], (name_of(f"{plain(constant(name))}_{n}") for n in count(2)))
            self._terms[name] = next(n for n in names if n not in self._terms.values() and plain(n) not in _RESERVED)
        points = points_of(*readings)
        self._figures = [p.form for p in points if isinstance(p.form.values.get("value"), Quantity)]
        self._items: dict[Point, Symbol] = {}
        for point in points:
            try:
                if list(self._facts(point, item := atom(f"point_{len(self._items) + 1}"))) or point.cancels:
                    self._items[point] = item
            except (Misfit, BadInput) as error:
                self._unread[point.number] = str(error)
        while idle := [p for p in self._items if p.cancels and not self._items.keys() & p.cancels]:
            del self._items[idle[0]]
        self._disputes = disputes(list(self._items))

    def frame(self) -> Iterator[Symbol]:
        """The question, the options and the panel: those who know something, and a reader if that is under two."""
        yield atom("topic", string(self._outline.question))
        for name, term in self._terms.items():
            yield atom("expert", term, atom("general")) if name in self._people else atom("option", term)
            has_article = any(find(f"the {name}", text) for text in self._texts.values())
            yield atom("label", term, string(f"the {name}" if has_article else name))
        yield from [atom("expert", atom("reader"), atom("general"))] * (len(self._people) < 2)
        for attribute in dict.fromkeys(filled["attribute"] for filled in self._figures):
            unit, parts = self._scale(attribute)
            if measure := f"{f'1/{parts}' * (parts > 1)} {unit}".strip():
                yield atom("label", constant(attribute), string(f"{attribute} in {measure}"))

    def entry(self, passage: Passage) -> Entry:
        number, text = passage.sentence.number, passage.sentence.text
        knowers = [self._terms[name] for name in self._outline.knowers[number]]
        named = [self._terms[name] for name in self._outline.options if find(name, text)]
        facts: list[Symbol] = []
        own = [point for point in self._items if point.number == number]
        for point in own:
            item = self._items[point]
            is_alone = not any(other.readings & point.readings for other in own if other is not point)
            facts += (*self._facts(point, item), _label(item, text if is_alone else point.form["quote"]))
            facts += (atom("undercuts", item, self._items[other]) for other in point.cancels if other in self._items)
            facts += (atom("read_with", item, _sentence(n)) for n in sorted(point.given) if self._outline.knowers[n])
            facts += (atom("speaks_of", item, option) for option in named if point.form.kind == "fails")
            facts += [atom("briefed", who, item) for who in knowers] or [atom("known_to_all", item)]
            facts += self._reading(point)
        if knowers and any(number in point.given for point in self._items):
            facts += (_label(_sentence(number), text), *(atom("briefed", who, _sentence(number)) for who in knowers))
        if reason := self._unread.get(number, ""):
            facts += (atom("unread_sentence", _sentence(number)), _label(_sentence(number), text))
            facts += (atom("names_option", _sentence(number), option) for option in named)
        return Entry(passage.sentence, tuple(dict.fromkeys(facts)), reason)

    def _reading(self, point: Point) -> Iterator[Symbol]:
        for group in (group for group in self._disputes if point in group):
            numbers = sorted({other.number for other in group})
            doubt = atom("_".join(["sentence" + "s" * (len(numbers) > 1), *map(str, numbers)]))
            yield atom("read_as", doubt, *point.readings, self._items[point])
            if point is group[-1]:
                yield _label(doubt, *(self._texts[number] for number in numbers))

    def _facts(self, point: Point, item: Symbol) -> Iterator[Symbol]:
        form = point.form
        option = self._terms.get(form.values.get("option", ""), item)
        attribute = constant(form.values.get("attribute", "none"))
        match form.kind:
            case "bears":
                yield atom("effect", item, option, atom(form["effect"]))
            case "needs":
                yield from (atom("needs", item, option, string(thing)) for thing in form["any_of"])
            case "fails":
                yield atom("reports", item, string(form["thing"]), atom("unavailable"))
            case "requires":
                yield atom("demands", item, attribute, atom(form["test"], self._value(point)))
            case "prefers":
                yield atom("wish", item, int(form["rank"]), atom(form["best"], attribute))
            case "value":
                yield atom("attribute", item, option, attribute, self._value(point))
            case "unclear":
                raise Misfit("it bears on the choice, and fits no form")

    def _value(self, point: Point) -> Symbol | int:
        value = point.form["value"]
        if isinstance(value, str):
            return atom(value)
        unit, parts = self._scale(point.form["attribute"])
        if value.unit not in ("", unit):
            raise Misfit(f"it is in {value.unit}, and the first such figure is in {unit}")
        return int(value.value * parts)

    def _scale(self, attribute: str) -> tuple[str, int]:
        """The attribute's unit, and into how many parts to divide that so that all of its figures are whole."""
        figures = [filled["value"] for filled in self._figures if filled["attribute"] == attribute]
        parts = next(10**n for n in count() if all(figure.value * 10**n % 1 == 0 for figure in figures))
        return next((figure.unit for figure in figures if figure.unit), ""), parts
