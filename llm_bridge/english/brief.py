"""Reading a decision brief: its options and people first, then each sentence in the light of those before it."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from .brief_forms import BRIEF, FRAME, LONGEST_PART
from .case import written
from .client import Model
from .crosscheck import lift_troubles, settle_feature, unconfirmed, undone, weigh
from .cues import is_diagnosis, is_general_law, is_priced, is_strict_law, label, sets_a_task, unsayable
from .draft import Progress, Translation, within_limit
from .forms import Filled, Misfit, Offered
from .layout import Passage, passages
from .links import doubt_lost_demands, link
from .mentions import fullest, mentioned, stems
from .placing import is_list_of, placed, points_back
from .point import Point
from .reader import NO_FORM, Reading, read
from .text import PRONOUN, Mood, Sentence, bare, find, words

_SHOWN = 20
_TROUBLES = ("impossible", "unavailable", "risk", "lacks")
_NEEDS = ("must_have", "wish")
_MEASURES = ("limit", "wish_figure")
_LISTING = re.compile(r"\b(?:options|choices|candidates|alternatives|answers)\b", re.I)
_BOUND = re.compile(r"\b(?:no \w+ than|(?:must|should|may|can) ?n[o'\u2019]t|(?:not|never) exceed)\b", re.I)


def translate_brief(text: str, model: Model, progress: Progress = iter) -> Translation:
    """A case that `moot run` can play. It takes a call for the options, and two or so for each sentence."""
    laid_out = passages(within_limit(text))
    options, people = _frame(model, laid_out)
    reader = _Reader(model, laid_out, options, people)
    for passage, _ in zip(laid_out, progress([passage.sentence for passage in laid_out]), strict=True):
        reader.take(passage)
    reader.look_again()
    link(model, reader.question, reader.points)
    lift_troubles(model, reader.points)
    doubt_lost_demands(reader.points)
    return written(model.name, reader.question, options, reader.points)


def _frame(model: Model, laid_out: Sequence[Passage]) -> tuple[list[str], list[str]]:
    """The options and the people. A long brief is shown in parts, and the first that has a choice gives the options."""
    parts = [""]
    for passage in laid_out:
        text = passage.sentence.text[: LONGEST_PART - 2]
        text += "" if text.endswith((".", "?", "!", ":")) else ":" if passage.is_title else "."
        if len(parts[-1]) + len(text) >= LONGEST_PART:
            parts.append("")
        parts[-1] = f"{parts[-1]} {text}".strip()
    options: list[str] = []
    people: list[str] = []
    for reading in read(model, FRAME, [Sentence(part) for part in parts if part]):
        if len(options) < 2:
            options += (name for filled in reading.forms for name in filled["options"])
        people += (name for filled in reading.forms for name in filled["people"])
    options = _distinct(options)
    groups = {"everyone", "everybody", "all", "we", "us", "team"}
    return options, [name for name in _distinct(people) if name not in options and not groups & set(words(name))]


def _distinct(names: Sequence[str]) -> list[str]:
    return list({tuple(words(name)): name for name in names}.values())


class _Reader:
    """Offers the model only what a sentence could be about: the options that it names, and what is known so far."""

    def __init__(self, model: Model, laid_out: Sequence[Passage], options: list[str], people: list[str]) -> None:
        self._model, self._options, self._people = model, options, people
        questions = (passage for passage in laid_out if Mood.QUESTION in passage.sentence.mood)
        tasks = (passage for passage in laid_out if sets_a_task(passage.sentence.text))
        self.question = next((passage.sentence.text for passage in (*questions, *tasks, *laid_out)), "")
        self._has_signs = is_diagnosis(self.question) or any(is_strict_law(p.sentence.text) for p in laid_out)
        self.points: list[Point] = []
        self._introduced: set[str] = set()

    def take(self, passage: Passage) -> None:
        point = placed(passage, self.points, self._options, self._people)
        self.points.append(point)
        if not self._options:
            point.reading = Reading(passage.sentence, reason="no options were found in the brief")
        elif not self._only_introduces(passage):
            point.reading = self._read(point, self.points[:-1])
            if doubted := unconfirmed(self._model, point, self.points):
                point.reading = self._read(point, self.points[:-1], only=BRIEF.kinds.keys() - {"solves", "corrects"})
            if point.reading.reason == NO_FORM and (self._sets_the_scene(passage) or label(point) == "neutral"):
                point.reading = Reading(passage.sentence)
            else:
                weigh(self._model, point, self.points)
            if point.reading.reason == NO_FORM and self._describes_a_newcomer(point):
                point.reading = Reading(passage.sentence)
            for earlier in undone(point, self.points):
                if not point.bears_on(earlier):
                    point.unsure.update(earlier.subjects)
            for earlier in doubted if not point.is_bad_news else ():
                earlier.unsure.update(earlier.subjects or self._options)

    def look_again(self) -> None:
        """Read again the sentences that came before a name in them mattered."""
        sought: list[tuple[str, Collection[str], str]] = []
        sought += [(name, ("depends",), "thing") for name in self._names("thing", "unavailable")]
        sought += [(name, ("has", "lacks"), "feature") for name in self._names("feature", *_NEEDS)]
        sought += [(name, ("predicts",), "sign") for name in self._names("sign", "observed")]
        sought += [(name, ("figure",), "attribute") for name in self._names("attribute", *_MEASURES)]
        for name, kinds, field in sought:
            for point in self.points:
                said = [filled[field] for filled in point.reading.forms if filled.kind in kinds]
                if point.subjects and point.is_open and stems(name) & stems(point.text) and not mentioned(name, said):
                    again = self._read(point, self.points, only=kinds)
                    point.add(*(filled for filled in again.forms if mentioned(filled[field], [name])))
        for name in self._names("feature", *_NEEDS):
            for point in self.points:
                is_about = len(point.subjects) == 1 and not point.is_guessed and stems(name) <= stems(point.text)
                if is_about and point.is_open and point.is_certain and not point.says(*_NEEDS, "solves", "corrects"):
                    settle_feature(self._model, point, name)
        if any(point.says("budget", "wish_cheap") for point in self.points):
            for point in self.points:
                if point.is_open and not point.is_implied and is_priced(point.text) and not point.says("cost"):
                    self._price(point)

    def _price(self, point: Point) -> None:
        """A price takes the place of the leaning that it was taken for."""
        if costs := self._read(point, self.points, only=("cost",)).forms:
            point.revise([*(f for f in point.reading.forms if f.kind not in ("advantage", "drawback")), *costs])

    def _only_introduces(self, passage: Passage) -> bool:
        """A title, a question or an option's name on its first appearance or in a list of them asserts nothing."""
        name = next((name for name in self._options if words(name) == words(passage.sentence.text)), None)
        is_new = name is not None and (
            name not in self._introduced or bool(_LISTING.search("".join(passage.headings[-1:])))
        )
        is_new |= not self._introduced and is_list_of(self._options, passage.sentence.text)
        self._introduced.update(mentioned(passage.sentence.text, self._options))
        return is_new or passage.is_title or Mood.QUESTION in passage.sentence.mood

    def _describes_a_newcomer(self, point: Point) -> bool:
        """Whether it is an entry in the list of options, such as `Ferry: the one from the north quay`."""
        name = re.split(r":| [-\u2013\u2014(]", point.text)[0]
        is_new = not any(other.subjects == point.subjects for other in self.points[:-1])
        return is_new and any(words(bare(name)) == words(option) for option in point.subjects)

    def _sets_the_scene(self, passage: Passage) -> bool:
        text = passage.sentence.text
        return text == self.question or (all(find(name, text) for name in self._options) and len(self._options) > 1)

    def _names(self, field: str, *kinds: str) -> list[str]:
        names = [filled[field] for point in self.points for filled in point.reading.forms if filled.kind in kinds]
        return list(dict.fromkeys(fullest(name, names) for name in names))

    def _read(self, point: Point, known: Sequence[Point], only: Collection[str] = BRIEF.kinds) -> Reading:
        without = {form.kind for form in BRIEF.forms if form.kind not in only} | set(unsayable(point))
        if "advantage" in only and not is_general_law(point.text) and not self._names("sign", "observed"):
            without.add("predicts")
        if not self._has_signs and not self._names("sign", "predicts"):
            without.add("observed")
        related = [other for other in known if other.reading.forms and point.could_undo(other)]
        troubles = [other for other in related if other.says(*_TROUBLES) and "solves" not in without][-_SHOWN:]
        # That a sign is missing tells against the candidate, and does not correct the law.
        facts = [
            other for other in related if point.bears_on(other) and not (point.is_implied and other.says("predicts"))
        ]
        facts = [] if "corrects" in without else facts[-_SHOWN:]
        wanted = {"feature": self._names("feature", *_NEEDS), "attribute": self._names("attribute", *_MEASURES)}
        offered: Offered = {
            "option": {name: name for name in point.subjects},
            "trouble": {other.name: other.number for other in troubles},
            "fact": {other.name: other.number for other in facts},
            **{kind: {name: name for name in names} for kind, names in wanted.items()},
        }
        context = "\n".join(self._context(point, sorted({*troubles, *facts}, key=lambda other: other.number), wanted))
        (reading,) = read(
            self._model,
            BRIEF,
            [point.passage.sentence],
            context=context,
            offered=offered,
            check=_check,
            without=without,
        )
        point.was_read = True
        forms = (self._of_an_option(filled) for filled in reading.forms)
        kept = tuple(filled for filled in forms if _is_grounded(filled, point))
        return replace(reading, forms=kept, reason=reading.reason or ("" if kept else NO_FORM))

    def _context(self, point: Point, shown: Sequence[Point], wanted: dict[str, list[str]]) -> Iterator[str]:
        """What changes least comes first, so that a server can keep its work on it."""
        yield f"Question: {self.question[:300]}"
        yield f"Options: {', '.join(self._options)}"
        yield from (f"{other.name}: {other.text}" for other in shown)
        lists = {
            "Wanted": wanted["feature"] + wanted["attribute"],
            "Things": self._names("thing", "depends", "unavailable"),
            "Signs": self._names("sign", "predicts", "observed"),
            "Heading": [heading for heading in point.passage.headings[-2:] if heading != self.question],
        }
        yield from (f"{title}: {', '.join(names)}" for title, names in lists.items() if names)
        if point.number > 1 and PRONOUN.search(point.text) and self.points[point.number - 2] not in shown:
            yield f"Earlier: {self.points[point.number - 2].text}"

    def _of_an_option(self, filled: Filled) -> Filled:
        """An option that is unavailable is impossible."""
        if filled.kind == "unavailable":
            for name in self._options:
                if words(name) == words(filled["thing"]):
                    return Filled("impossible", {"option": name})
        return filled


def _is_grounded(filled: Filled, point: Point) -> bool:
    """Whether the form is about what the sentence is about, and not about something else that the model was shown."""
    if filled.kind in _NEEDS:
        return points_back(point.text) or bool(stems(filled["feature"]) & stems(point.text))
    return filled.values.get("option") in (None, *point.subjects)


def _check(sentence: Sentence, forms: Sequence[Filled]) -> None:
    for filled in forms:
        if filled.kind in ("budget", "limit") and Mood.NEGATION in sentence.mood and not _BOUND.search(sentence.text):
            raise Misfit(f"the sentence says what the {filled.kind} is not")
