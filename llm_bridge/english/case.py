"""A brief's filled forms as a scenario. The forms' meaning is in the rule files that are copied to its end."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from clingo import Symbol

from moot.engine.logic.errors import BadInput
from moot.engine.logic.library import bundled
from moot.engine.logic.terms import atom, plain, string

from .draft import Entry, Translation, vetted
from .figures import MONEY, Figures
from .forms import Filled, Misfit
from .mentions import fullest
from .placing import points_back
from .point import Point
from .reader import NO_FORM
from .text import constant, find

_GENERAL = atom("general")
_LEANINGS = {"advantage": "speaks_for", "drawback": "speaks_against", "risk": "threatens"}
_NAMED = ("thing", "sign", "feature", "attribute")
_NO_ITEM = ("must_have", "limit", "budget", "cost", "expert")
# Each rule file, and the facts that call for it. With none, it is always copied.
_RULES = {
    "queries/brief.lp": (),
    "briefs/troubles.lp": ("blocks",),
    "briefs/needs.lp": ("needs",),
    "briefs/corrections.lp": ("supersedes",),
    "briefs/profile.lp": ("foretells",),
    "briefs/wishes.lp": ("wish",),
    "briefs/doubts.lp": (),
}


def written(model: str, question: str, options: Sequence[str], points: Sequence[Point]) -> Translation:
    """The checked scenario. A sentence whose facts the checks refuse is unread, and nothing may point at it."""
    while True:
        case = _Case(options, points)
        entries = tuple(map(case.entry, points))
        draft = Translation(model, entries, (atom("topic", string(question)), *case.frame()), _rules(entries))
        refused = [
            (point, after.reason)
            for point, after in zip(points, vetted(draft).entries, strict=True)
            if after.reason and not point.reading.reason
        ]
        if not refused:
            return draft
        point, reason = refused[0]
        point.reading = replace(point.reading, forms=(), reason=reason)


def _rules(entries: Sequence[Entry]) -> str:
    stated = {fact.name for entry in entries for fact in entry.facts}
    parts = ["\n% RULES: what the facts above mean, and what is ASSUMED where the brief is silent.\n"]
    for name, wanted in _RULES.items():
        if not wanted or stated.intersection(wanted):
            (source,) = bundled(name)
            header, _, rules = source.text.partition("\n\n")
            parts.append(f"{header.partition('% Reads:')[0]}\n{rules}")
    return "\n".join(parts)


def _quoted(thing: Symbol, point: Point) -> Symbol:
    return atom("label", thing, string(f"“{point.text.rstrip('.')}”"))


class _Case:
    """Names each thing once, and each form that someone can say `point_N`."""

    def __init__(self, options: Sequence[str], points: Sequence[Point]) -> None:
        self._options, self._points = options, points
        forms = [(point, filled) for point in points for filled in point.reading.forms]
        self._phrases = {kind: [f[kind] for _, f in forms if kind in f.values] for kind in _NAMED}
        self._knowers = list(dict.fromkeys(name for point, f in forms if _is_item(f) for name in point.knowers))
        self._items: defaultdict[int, list[tuple[Symbol, Filled]]] = defaultdict(list)
        self._figures = Figures()
        self._ranks: dict[Symbol, int] = {}
        self._areas: dict[Symbol, None] = {}
        self._owners: dict[Symbol, Symbol] = {}
        self._stated: set[Symbol] = set()
        for n, (point, filled) in enumerate(forms, 1):
            self._items[point.number].append((item := atom(f"point_{n}"), filled))
            if "amount" in filled.values:
                self._figures.note(MONEY, filled["amount"])
            elif "value" in filled.values:
                self._figures.note(self._name(filled, "attribute"), filled["value"])
            elif "priority" in filled.values:
                self._rank(item, filled["priority"])

    def entry(self, point: Point) -> Entry:
        sentence, reason = point.reading.sentence, point.reading.reason
        try:
            facts = [fact for item, filled in self._items[point.number] for fact in self._said(item, filled, point)]
        except (Misfit, BadInput) as error:
            facts, reason = [], str(error)
        if reason:
            whole = atom(f"sentence_{point.number}")
            is_of_them = not point.is_guessed and (not point.is_implied or points_back(point.text))
            skipped = [atom("skipped", whole, constant(name)) for name in point.subjects if is_of_them]
            skipped += [atom("unplaced", whole)] * point.is_unplaced
            facts = skipped if reason == NO_FORM else [atom("unread", whole)]
            facts += [_quoted(whole, point)] * bool(facts)
        new = tuple(fact for fact in dict.fromkeys(facts) if fact not in self._stated)
        self._stated.update(new)
        return Entry(sentence, new, reason)

    def frame(self) -> Iterator[Symbol]:
        """The options, the units and the panel: those who know something, or else an expert for each area."""
        for name in self._options:
            yield from (atom("option", constant(name)), atom("label", constant(name), string(self._called(name))))
        for name in self._knowers:
            yield atom("label", constant(name), string(self._called(name)))
            if constant(name) not in self._owners.values():
                yield atom("expert", constant(name), _GENERAL)
        unowned = [area for area in self._areas or [_GENERAL] if area not in self._owners]
        for area in [_GENERAL] if len(self._knowers) == 1 else [] if self._knowers else unowned:
            yield atom("expert", atom(f"{area}_expert"), area)
        if self._knowers:
            named = (f["area"] for point in self._points for f in point.reading.forms if "area" in f.values)
            yield from (atom("area", atom(area)) for area in dict.fromkeys(named))
        yield from self._figures.units()

    def _said(self, item: Symbol, filled: Filled, point: Point) -> Iterator[Symbol]:
        facts = list(self._facts(item, filled, point))
        yield from facts
        if not _is_item(filled) or not any(fact.arguments[0] == item for fact in facts):
            return
        yield _quoted(item, point)
        doubted = {*point.unsure, *(point.subjects if point.is_guessed else ())}
        about = [filled["option"]] if "option" in filled.values else self._options
        yield from (atom("unsure", item, constant(name)) for name in about if name in doubted)
        if point.knowers:
            yield from (atom("briefed", constant(name), item) for name in point.knowers)
        elif self._knowers:
            yield atom("known_to_all", item)
        else:
            self._areas[area := atom(filled.values.get("area", "general"))] = None
            yield atom("concerns", item, area)

    def _facts(self, item: Symbol, filled: Filled, point: Point) -> Iterator[Symbol]:
        option = constant(filled.values.get("option", "none"))
        match filled.kind:
            case "advantage" | "drawback" | "risk":
                yield atom(_LEANINGS[filled.kind], item, option, atom(filled["area"]))
            case "impossible":
                yield atom("blocks", item, option)
            case "depends":
                yield atom("needs", item, option, thing := self._name(filled, "thing"))
                name = self._called(self._phrase(filled, "thing"))
                yield atom("label", thing, string(name))
                yield atom(
                    "label", atom("need", option, thing), string(f"for {self._called(filled['option'])}, {name}")
                )
            case "unavailable":
                yield atom("reports", item, self._name(filled, "thing"), atom("unavailable"))
            case "solves":
                yield from self._remedy(item, self._points[filled["trouble"] - 1], point)
            case "corrects":
                yield from self._correction(item, self._points[filled["fact"] - 1], point)
            case "must_have" | "limit":
                yield from self._requirement(filled, point)
            case "wish" | "wish_figure" | "wish_cheap":
                yield from self._wish(item, filled)
            case "has" | "lacks":
                present = atom("yes" if filled.kind == "has" else "no")
                yield atom("attribute", item, option, self._name(filled, "feature"), present)
            case "figure":
                attribute = self._name(filled, "attribute")
                yield atom("attribute", item, option, attribute, self._figures.whole(attribute, filled["value"]))
            case "budget" | "cost":
                yield from self._money(item, filled, point)
            case "predicts":
                yield atom("foretells", item, option, sign := self._name(filled, "sign"), atom(filled["is"]))
                name = f"with {filled['option']}, {self._phrase(filled, 'sign')}"
                yield atom("label", atom("sign_of", option, sign), string(name))
            case "observed":
                yield atom("reports", item, self._name(filled, "sign"), atom(filled["is"]))
            case "expert":
                self._owners[atom(filled["area"])] = constant(filled["who"])
                yield atom("expert", constant(filled["who"]), atom(filled["area"]))

    def _targets(self, other: Point, point: Point) -> list[tuple[Symbol, Filled]]:
        """The forms of another sentence that this one can mean: those about the options that it names, if any."""
        named = [] if point.is_guessed else point.subjects
        items = [(item, filled) for item, filled in self._items[other.number] if not other.reading.reason]
        return [(item, f) for item, f in items if not named or f.values.get("option", named[0]) in named] or items

    def _remedy(self, item: Symbol, trouble: Point, point: Point) -> Iterator[Symbol]:
        facts: list[Symbol] = []
        for target, filled in self._targets(trouble, point):
            if filled.kind in ("impossible", "risk"):
                facts.append(atom("lifts", item, target, constant(filled["option"])))
            elif filled.kind == "lacks":
                has = atom("attribute", item, constant(filled["option"]), self._name(filled, "feature"), atom("yes"))
                facts += (has, atom("supersedes", item, target))
            elif filled.kind == "unavailable":
                thing = self._name(filled, "thing")
                helped = [name for name in self._dependants(thing) if name in point.subjects and not point.is_guessed]
                lifted = [atom("lifts", item, thing, constant(name)) for name in helped]
                facts += lifted or [atom("supersedes", item, target)]
        if not facts:
            raise Misfit("the trouble that it solves was not understood")
        yield from facts

    def _dependants(self, thing: Symbol) -> Iterator[str]:
        for filled in (filled for point in self._points for filled in point.reading.forms):
            if filled.kind == "depends" and self._name(filled, "thing") == thing:
                yield filled["option"]

    def _correction(self, item: Symbol, earlier: Point, point: Point) -> Iterator[Symbol]:
        """A new value in the same sentence does the superseding itself, so that it wins over the old one."""
        targets = self._targets(earlier, point)
        if not targets or any(filled.kind in ("must_have", "limit", "expert") for _, filled in targets):
            raise Misfit("what it corrects cannot be withdrawn here, and must be mended by hand")
        values = [own for own, f in self._items[point.number] if f.kind in ("has", "lacks", "figure", "observed")]
        for target, filled in targets:
            if _is_item(filled):
                yield from (atom("supersedes", source, target) for source in values or [item])
            elif not point.says(filled.kind):
                raise Misfit(f"it withdraws a {filled.kind}, and gives no other")

    def _money(self, item: Symbol, filled: Filled, point: Point) -> Iterator[Symbol]:
        option = [constant(filled["option"])] if filled.kind == "cost" else []
        fact = atom(filled.kind, *option, self._figures.whole(MONEY, filled["amount"]))
        later = (p for p in self._points if Filled("corrects", {"fact": point.number}) in p.reading.forms)
        if any((item, filled) in self._targets(point, p) for p in later):
            yield atom("formerly", fact)
            return
        yield fact
        if option:
            yield from (atom("prices", item, *option), _quoted(item, point))

    def _requirement(self, filled: Filled, point: Point) -> Iterator[Symbol]:
        attribute = self._name(filled, "attribute" if filled.kind == "limit" else "feature")
        test = atom("equals", atom("yes"))
        if filled.kind == "limit":
            bound = self._figures.whole(attribute, filled["value"]) + {"under": -1, "over": 1}.get(filled["test"], 0)
            test = atom("at_most" if filled["test"] in ("at_most", "under") else "at_least", bound)
        requirement = constant(f"{plain(attribute)} requirement")
        self._areas[_GENERAL] = None
        if (declared := atom("requirement", requirement, _GENERAL)) not in self._stated:
            yield from (declared, _quoted(requirement, point))
        yield atom("threshold", requirement, attribute, test)

    def _wish(self, item: Symbol, filled: Filled) -> Iterator[Symbol]:
        what, name = atom("cheap"), "a low cost"
        if filled.kind == "wish":
            what, name = atom("has", self._name(filled, "feature")), self._phrase(filled, "feature")
        elif filled.kind == "wish_figure":
            what = atom(filled["best"], self._name(filled, "attribute"))
            name = f"the {filled['best']} {self._phrase(filled, 'attribute')}"
        yield atom("wish", item, self._ranks[item] - min(self._ranks.values()) + 1, what)
        yield atom("label", atom("wished", item), string(name))

    def _rank(self, wish: Symbol, priority: str) -> None:
        ranks = list(self._ranks.values()) or [0]
        self._ranks[wish] = {"top": min(ranks) - 1, "lower": max(ranks) + 1, "equal": ranks[-1]}[priority]

    def _called(self, name: str) -> str:
        """The name with its article, if the brief gives it one."""
        return f"the {name}" if any(find(f"the {name}", point.text) for point in self._points) else name

    def _phrase(self, filled: Filled, kind: str) -> str:
        return fullest(filled[kind], self._phrases[kind])

    def _name(self, filled: Filled, kind: str) -> Symbol:
        return constant(self._phrase(filled, kind))


def _is_item(filled: Filled) -> bool:
    """Whether the form is something that a member of the panel can say, and not a term of the decision."""
    return filled.kind not in _NO_ITEM
