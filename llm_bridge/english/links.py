"""Sentences that name no option, and matter through one that does: by a thing that it needs, or a sign that it shows.

Two sentences are candidates if they share words. The model then says of each alone what it states about those words.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .client import Model
from .crosscheck import general, undone, weighed
from .cues import denies, is_a_thing, is_demand, is_diagnosis, is_strict_law
from .forms import Filled
from .mentions import shared_phrases, stems
from .narrow import FATAL, NEEDS, PRESENCE, TROUBLE
from .point import Point

_MOST_LINKS = 8
_LEANINGS = ("advantage", "drawback", "risk", "impossible")


def link(model: Model, question: str, points: Sequence[Point]) -> None:
    """Join each such sentence to those that it bears on. A trouble that joins none is left `is_unplaced`."""
    anchors = [point for point in points if point.is_open and point.subjects and not point.is_implied]
    laws = [point for point in anchors if len(point.subjects) == 1 and is_strict_law(point.text)]
    if not is_diagnosis(question) and len({point.subjects[0] for point in laws}) < 2:
        laws = []
    for point in points:
        if point.is_open and point not in anchors:
            if point.is_certain and not any(earlier.says("observed") for earlier in undone(point, points)):
                _link_signs(model, point, laws)
            if all(filled.kind in (*_LEANINGS, "unavailable") for filled in point.reading.forms):
                _place_trouble(model, point, anchors, points[point.number - 2] if point.number > 1 else None)


def doubt_lost_demands(points: Sequence[Point]) -> None:
    """Take for unread what seems to ask for something and fitted no form, if an option is said to lack that thing."""
    for point in points:
        if point.is_open and point.is_implied and not point.reading.forms and is_demand(point.text):
            others = (other for other in points if other is not point and not other.is_implied)
            lacked = (phrase for other in others for phrase in _shared(other, point) if denies(phrase, other.text))
            if phrase := next(lacked, None):
                point.reading = replace(point.reading, reason=f"it seems to ask for {phrase}, and fits no form")


def _link_signs(model: Model, point: Point, laws: Sequence[Point]) -> None:
    for law in laws:
        for phrase in _shared(law, point)[:1]:
            sign = _known_as(phrase, "sign", law, point)
            seen, foretold = (_presence(model, one, sign) for one in (point, law))
            if seen and foretold:
                _instead(law, Filled("predicts", {"option": law.subjects[0], "sign": sign, "is": foretold}))
                _instead(point, Filled("observed", {"sign": sign, "is": seen}))


def _presence(model: Model, point: Point, sign: str) -> str | None:
    read = (filled["is"] for filled in point.reading.forms if filled.values.get("sign") == sign)
    answer = next(read, None) or PRESENCE.ask(model, point.text, sign)
    return answer if answer != "unsaid" else None


def _place_trouble(model: Model, point: Point, anchors: Sequence[Point], before: Point | None) -> None:
    if not point.says("unavailable") and TROUBLE.ask(model, point.text) != "trouble":
        return
    if point.is_certain and _link_things(model, point, anchors):
        return
    if point.is_bad_news:
        return
    if (
        before
        and before.says("unavailable")
        and before.passage.paragraph == point.passage.paragraph
        and point.passage.is_bullet
    ):
        point.subjects = []  # It only tells more of that trouble.
    elif len(point.subjects) == 1:
        point.revise([weighed(model, point, general("drawback", point.subjects[0]))])
    else:
        # What all know, and the brief ties to no option, is most often the reason why there is a choice to make.
        point.is_unplaced = bool(point.knowers) or any(anchor.number < point.number for anchor in anchors)


def _link_things(model: Model, point: Point, anchors: Sequence[Point]) -> bool:
    """Whether the sentence was found to put out of use a thing that some option needs."""
    found = False
    for anchor, thing in sorted(_candidates(point, anchors), key=lambda pair: -len(stems(pair[1])))[:_MOST_LINKS]:
        lost = Filled("unavailable", {"thing": thing})
        for option in anchor.subjects:
            need = Filled("depends", {"option": option, "thing": thing})
            if need not in anchor.reading.forms and NEEDS.ask(model, anchor.text, option, thing) != "needs":
                continue
            if point.says("unavailable") or FATAL.ask(model, point.text, thing) == "unavailable":
                anchor.add(need)
                _instead(point, lost)
                found = True
    return found


def _candidates(point: Point, anchors: Sequence[Point]) -> Iterator[tuple[Point, str]]:
    lost = [filled["thing"] for filled in point.reading.forms if filled.kind == "unavailable"]
    for anchor in anchors:
        for phrase in _shared(anchor, point):
            if is_a_thing(phrase, anchor.text) and (not lost or stems(phrase) & stems(" ".join(lost))):
                yield anchor, _known_as(phrase, "thing", anchor, point)


def _shared(anchor: Point, point: Point) -> list[str]:
    return shared_phrases(anchor.text, point.text, [*point.options, *point.knowers, *anchor.knowers])


def _known_as(phrase: str, field: str, *points: Point) -> str:
    """The name that a first reading gave to what the phrase means, if any did."""
    names = (filled[field] for point in points for filled in point.reading.forms if field in filled.values)
    return next((name for name in names if stems(name) & stems(phrase)), phrase)


def _instead(point: Point, filled: Filled) -> None:
    """The form, in place of the vaguer ones that the sentence was first taken for."""
    vaguer = (*_LEANINGS, "solves", "corrects")
    point.revise([*(other for other in point.reading.forms if other.kind not in vaguer), filled])
    point.unsure.clear()
    if point.is_implied:
        point.subjects, point.is_guessed = [], False
