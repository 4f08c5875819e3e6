"""A decision brief as a case: options, figures, requirements, and what speaks for or against. No score is invented."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from clingo import Symbol

from moot.engine.core.errors import BadInput
from moot.engine.core.library import bundled
from moot.engine.core.terms import atom, plain, string

from .client import Model
from .draft import Entry, Progress, Translation, text_sentences, vetted
from .forms import Filled, Misfit, declared, form
from .reader import Genre, Reading, read
from .text import Mood, Quantity, Sentence, constant, meant, pointed_back_to

_AREA = "area: technical|financial|market|legal|people|general"
_HEDGED = Mood.NEGATION | Mood.POSSIBILITY
_LEANINGS = {"for": "speaks_for", "against": "speaks_against", "risk": "threatens"}
_BOUND = re.compile(r"\b(?:no \w+ than|(?:must|should|may|can) ?n[o'\u2019]t|(?:not|never) exceed)\b", re.I)
_MULTIPLES = {10**9: "billion", 10**6: "million", 10**3: "thousand", 1: ""}
_MONEY = atom("amount", atom("money"))
_FIGURES = atom("general")

BRIEF = Genre(
    (
        form("topic()", "the question to decide", Mood.QUESTION | Mood.POSSIBILITY),
        form("options(names: names)", "the things to decide among", Mood.QUESTION | Mood.POSSIBILITY),
        declared("budget", "amount", moods=_HEDGED),
        declared("cost", "option", "amount", moods=Mood.POSSIBILITY),
        form("limit(attribute, test: at_most|at_least|under|over, value: integer)", "a required figure", _HEDGED),
        form("figure(option, attribute, value: integer)", "a figure of an option", Mood.POSSIBILITY),
        form("need(feature)", "what any option must have", Mood.POSSIBILITY),
        form("has(option, feature)", "an option has what is needed"),
        form("lacks(option, feature)", "an option does not have what is needed", Mood.NEGATION),
        form(f"for(option, {_AREA})", "an advantage of an option", _HEDGED),
        form(f"against(option, {_AREA})", "a drawback of an option", _HEDGED),
        form(f"risk(option, {_AREA})", "something that could go wrong with an option", _HEDGED | Mood.HYPOTHESIS),
        form("mitigation()", "a way to deal with the risk just mentioned", Mood.POSSIBILITY),
        form(f"expert(who, {_AREA})", "a person who answers for an area"),
        form("fact(thing, value)", "something other than an option has a definite value"),
    ),
    [
        ("", {"We can take the ferry or the tunnel.": [("options", ["ferry", "tunnel"])]}),
        ("", {"We have €2M to spend.": [("budget", "€2M")]}),
        ("", {"The tunnel costs 900 thousand euros.": [("cost", "tunnel", "900 thousand")]}),
        ("", {"The crossing time must not exceed 40 minutes.": [("limit", "crossing time", "at_most", "40")]}),
        ("", {"The ferry has a crossing time of 55 minutes.": [("figure", "ferry", "crossing time", "55")]}),
        ("", {"Wheelchair access is essential.": [("need", "Wheelchair access")]}),
        ("", {"The ferry has no wheelchair access.": [("lacks", "ferry", "wheelchair access")]}),
        ("", {"Tourists enjoy the ferry.": [("for", "ferry", "market")]}),
        ("", {"The ferry is hard to repair.": [("against", "ferry", "technical")]}),
        ("", {"Thanks for reading.": [("other",)]}),
        ("", {"The tunnel might flood.": [("risk", "tunnel", "technical")]}),
    ],
)


def translate_brief(text: str, model: Model, progress: Progress = iter) -> Translation:
    """A case that `moot run` can play. Each sentence takes one call."""
    readings: list[Reading] = []
    listed: list[str] = []
    for sentence in progress(text_sentences(text)):
        context = pointed_back_to(sentence, [reading.sentence for reading in readings[-2:]])
        readings += read(model, BRIEF, [sentence], context=context, check=partial(_check, listed))
        listed += (name for filled in readings[-1].forms for name in filled.values.get("names", ()))
    case = _Case(readings)
    entries = tuple(map(case.entry, readings))
    (defaults,) = bundled("queries/brief.lp")
    rules = "\n% ASSUMED: what the brief leaves unsaid.\n" + defaults.text.partition("\n\n")[2]
    return vetted(Translation(model.name, entries, tuple(case.frame()), rules))


def _check(listed: Sequence[str], sentence: Sentence, forms: Sequence[Filled]) -> None:
    listed = [*listed, *(name for filled in forms for name in filled.values.get("names", ()))]
    for filled in forms:
        if listed and "option" in filled.values and meant(filled["option"], listed) is None:
            raise Misfit(f"{filled['option']} is not one of the options, which are {', '.join(listed)}")
        if filled.kind in ("budget", "limit") and Mood.NEGATION in sentence.mood and not _BOUND.search(sentence.text):
            raise Misfit(f"the sentence says what the {filled.kind} is not")


class _Case:
    """Names things once, and gives each quantity one unit in which all of its values are whole numbers."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        self._known: defaultdict[str, list[str]] = defaultdict(list)
        self._values: defaultdict[Symbol, list[Quantity]] = defaultdict(list)
        self._stated: set[Symbol] = set()
        self._areas: dict[Symbol, None] = {}
        self._owned: set[Symbol] = set()
        self._risk: tuple[Symbol, Symbol] | None = None
        self._items = 0
        for filled in (filled for reading in readings for filled in reading.forms):
            if filled.kind in ("budget", "cost"):
                self._values[_MONEY].append(filled["amount"])
            elif filled.kind in ("limit", "figure"):
                self._values[self._name("attribute", filled["attribute"])].append(filled["value"])

    def entry(self, reading: Reading) -> Entry:
        try:
            facts = dict.fromkeys(fact for filled in reading.forms for fact in self._facts(filled, reading.sentence))
        except (Misfit, BadInput) as error:
            return Entry(reading.sentence, reason=str(error))
        new = tuple(fact for fact in facts if fact not in self._stated)
        self._stated.update(new)
        return Entry(reading.sentence, new, reading.reason)

    def frame(self) -> Iterator[Symbol]:
        """An expert for each area that the brief gives to nobody, and the units."""
        for area in self._areas or [_FIGURES]:
            if area not in self._owned:
                yield atom("expert", atom(f"{area}_expert"), area)
        for quantity in self._values:
            step, unit = self._step(quantity), self._unit(quantity)
            scale = _MULTIPLES.get(int(step), "") if step >= 1 else f"1/{step.denominator}"
            if quantity == _MONEY:
                yield atom("cost_unit", string(f"{scale} {unit}".strip()))
            elif scale or unit:
                name = plain(quantity).replace("_", " ")
                yield atom("label", quantity, string(f"{name} in {scale} {unit}".replace("  ", " ").strip()))

    def _facts(self, filled: Filled, sentence: Sentence) -> Iterator[Symbol]:
        options = filled.values.get("names") or ([filled["option"]] if "option" in filled.values else [])
        option = [self._name("option", name) for name in options]
        for name, symbol in zip(options, option, strict=True):
            yield atom("option", symbol)
            if constant(name) == symbol and name != plain(symbol) and atom("option", symbol) not in self._stated:
                yield atom("label", symbol, string(name))
        area = atom(filled["area"]) if "area" in filled.values else _FIGURES
        match filled.kind:
            case "topic":
                yield atom("topic", string(sentence.text))
            case "budget" | "cost":
                yield atom(filled.kind, *option, self._whole(_MONEY, filled["amount"]))
            case "expert":
                self._owned.add(area)
                yield atom("expert", constant(filled["who"]), area)
            case "limit" | "need":
                yield from self._requirement(filled)
            case "figure":
                attribute = self._name("attribute", filled["attribute"])
                value = self._whole(attribute, filled["value"])
                yield from self._item(sentence, area, "attribute", *option, attribute, value)
            case "has" | "lacks":
                present = atom("yes" if filled.kind == "has" else "no")
                yield from self._item(
                    sentence, area, "attribute", *option, self._name("attribute", filled["feature"]), present
                )
            case "fact":
                yield from self._item(sentence, area, "reports", constant(filled["thing"]), constant(filled["value"]))
            case "mitigation":
                if not self._risk:
                    raise Misfit("no risk comes before it")
                yield from self._item(sentence, self._risk[1], "mitigation", self._risk[0])
            case "for" | "against" | "risk":
                yield from self._item(sentence, area, _LEANINGS[filled.kind], *option, area)

    def _item(self, sentence: Sentence, area: Symbol, predicate: str, *arguments: Symbol | int) -> Iterator[Symbol]:
        self._items += 1
        item = atom(f"point_{self._items}")
        self._areas[area] = None
        self._risk = (item, area) if predicate == _LEANINGS["risk"] else self._risk
        yield atom(predicate, item, *arguments)
        yield atom("concerns", item, area)
        yield atom("label", item, string(f"“{sentence.text.rstrip('.')}”"))

    def _requirement(self, filled: Filled) -> Iterator[Symbol]:
        attribute = self._name("attribute", filled["attribute" if filled.kind == "limit" else "feature"])
        test = atom("equals", atom("yes"))
        if filled.kind == "limit":
            bound = self._whole(attribute, filled["value"]) + {"under": -1, "over": 1}.get(filled["test"], 0)
            test = atom("at_most" if filled["test"] in ("at_most", "under") else "at_least", bound)
        requirement = constant(f"{plain(attribute)} requirement")
        self._areas[_FIGURES] = None
        yield atom("requirement", requirement, _FIGURES)
        yield atom("threshold", requirement, attribute, test)

    def _name(self, kind: str, phrase: str) -> Symbol:
        known = self._known[kind]
        if (name := meant(phrase, known)) is None:
            known.append(name := phrase)
        return constant(name)

    def _unit(self, quantity: Symbol) -> str:
        return next((value.unit for value in self._values[quantity] if value.unit), "")

    def _step(self, quantity: Symbol) -> Fraction:
        steps = [*map(Fraction, _MULTIPLES), *(Fraction(1, 10**places) for places in range(1, 19))]
        return next(
            step
            for step in steps
            if all(value % step == 0 for value, _ in self._values[quantity]) and (step <= 1 or quantity == _MONEY)
        )

    def _whole(self, quantity: Symbol, value: Quantity) -> int:
        if value.unit not in ("", self._unit(quantity)):
            raise Misfit(f"it is in {value.unit}, and the first such figure is in {self._unit(quantity)}")
        return int(value.value / self._step(quantity))
