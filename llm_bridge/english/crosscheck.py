"""Second looks at each reading that a decision can turn on: a bar, and the end of one.

A small model that has many forms to choose among often takes a fatal flaw for a drawback, or for nothing at all.
"""

from __future__ import annotations

from collections.abc import Sequence

from .client import Model
from .cues import is_conditional, is_news, label, tells_of_chance
from .forms import Filled
from .mentions import stems
from .narrow import ENDED, FATAL, LEANING, PRESENCE, USABLE
from .point import Point
from .text import Mood

_MOST_REMEDIES = 6
_BAD = ("impossible", "drawback", "risk")
_GOOD = ("advantage", "depends", "has")
_SETTLED = (*_BAD, "lacks", "figure", "cost", "predicts")


def undone(point: Point, points: Sequence[Point]) -> list[Point]:
    """The earlier points that this one was read to solve or correct."""
    pointers = (filled for filled in point.reading.forms if filled.kind in ("solves", "corrects"))
    return [points[number - 1] for filled in pointers for number in filled.values.values()]


def unconfirmed(model: Model, point: Point, points: Sequence[Point]) -> list[Point]:
    """Those of them that by the narrow question it does not undo."""
    return [earlier for earlier in undone(point, points) if ENDED.ask(model, earlier.text, point.text) != "gone"]


def weigh(model: Model, point: Point, points: Sequence[Point]) -> None:
    """Ask whether the sentence is bad news for each option that it names, and whether each bad point is fatal."""
    if not point.is_open:
        return
    point.revise([filled for filled in point.reading.forms if not _is_invented(model, point, filled)])
    mended = {name for earlier in undone(point, points) if earlier.is_bad_news for name in earlier.subjects}
    for option in () if point.is_implied else point.subjects:
        if option not in mended and not point.says(*_SETTLED, of=option):
            _lean(model, point, option, only_if_bad=bool(undone(point, points)))
    point.revise([weighed(model, point, f) if f.kind in _BAD else f for f in point.reading.forms])


def _is_invented(model: Model, point: Point, filled: Filled) -> bool:
    """Whether an option was read to have or lack a feature that the sentence does not speak of, in any words."""
    if filled.kind not in ("has", "lacks") or stems(filled["feature"]) & stems(point.text):
        return False
    return PRESENCE.ask(model, point.text, filled["feature"]) != ("present" if filled.kind == "has" else "absent")


def _lean(model: Model, point: Point, option: str, only_if_bad: bool) -> None:
    leaning = label(point) or LEANING.ask(model, point.text, option)
    if leaning == "neutral" and point.knowers and not point.reading.forms and _is_unusable(model, point, option):
        leaning = "bad"
    if leaning == "good" and not only_if_bad and not point.says(*_GOOD, of=option):
        point.add(general("advantage", option))
    elif leaning == "bad" and not _is_a_riddle(model, point, option):
        if point.says(*_GOOD, of=option) and not label(point):
            if not _is_unusable(model, point, option):
                return
            point.unsure.add(option)
        kept = (f for f in point.reading.forms if (f.kind, f.values.get("option")) != ("advantage", option))
        point.revise([*kept, general("drawback", option)])


def _is_a_riddle(model: Model, point: Point, option: str) -> bool:
    """Whether a sentence that all know fitted no form, and the answers differ on whether it is a bar.

    It is then left as not understood: were it a bar, a sentence that shares its words could pass for the remedy.
    """
    if point.reading.forms or point.knowers or label(point) or not point.is_certain:
        return False
    return FATAL.ask(model, point.text, option) == "unavailable" and not _is_unusable(model, point, option)


def _is_unusable(model: Model, point: Point, option: str) -> bool:
    return point.is_certain and USABLE.ask(model, point.text, option) == "unusable"


def settle_feature(model: Model, point: Point, feature: str) -> None:
    """Ask whether a sentence's one option has a wanted feature, if no form says, or one says so despite a `no`."""
    has, lacks = (Filled(kind, {"option": point.subjects[0], "feature": feature}) for kind in ("has", "lacks"))
    said = [f for f in point.reading.forms if f.kind in ("has", "lacks") and stems(f["feature"]) & stems(feature)]
    if said and (said[0].kind == "lacks" or Mood.NEGATION not in point.passage.sentence.mood):
        return
    answer = PRESENCE.ask(model, point.text, feature)
    if answer == "absent":
        point.revise([*(filled for filled in point.reading.forms if filled not in said), lacks])
    elif answer == "present" and not said:
        point.add(has)


def weighed(model: Model, point: Point, filled: Filled) -> Filled:
    """The narrow answer stands, and is in doubt where it overturns a bar or makes one that nothing else bears out.

    News that only some have, about one option, needs no more. A con that its writer calls a con needs a second answer.
    """
    if not point.is_certain:
        return filled
    option, was_bar = filled["option"], filled.kind == "impossible"
    if filled.kind == "risk" and label(point) and not tells_of_chance(point.text):
        filled = Filled("drawback", filled.values)
    answer = FATAL.ask(model, point.text, option)
    if answer != "unavailable":
        if was_bar or not answer:
            point.unsure.add(option)
        return general("drawback", option) if was_bar and answer else filled
    is_news_of_one = point.knowers and len(point.subjects) == 1 and not label(point)
    if not (was_bar or is_news_of_one or _is_unusable(model, point, option)):
        if label(point):
            return filled
        point.unsure.add(option)
    if is_conditional(point.text) or (label(point) and not was_bar):
        point.unsure.add(option)
    return Filled("impossible", {"option": option})


def general(kind: str, option: str) -> Filled:
    return Filled(kind, {"option": option, "area": "general"})


def lift_troubles(model: Model, points: Sequence[Point]) -> None:
    """Look for the end of each bar that has none yet, among the nearest sentences that could tell of it."""
    for trouble in (point for point in points if point.says("impossible", "unavailable", "lacks")):
        if any(trouble in undone(point, points) for point in points):
            continue
        near = sorted((p for p in points if _could_end(p, trouble)), key=lambda p: abs(p.number - trouble.number))
        for point in near[:_MOST_REMEDIES]:
            if ENDED.ask(model, trouble.text, point.text) == "gone":
                point.add(Filled("solves", {"trouble": trouble.number}))
                break


def _could_end(point: Point, trouble: Point) -> bool:
    """A sentence before the trouble must tell of a change, and what all knew already is no answer to one's news."""
    if point is trouble or not point.is_open or point.is_bad_news or point.is_unplaced or not point.is_certain:
        return False
    if point.is_implied and not is_news(point.text):
        return False
    if point.number < trouble.number and (not is_news(point.text) or (trouble.knowers and not point.knowers)):
        return False
    names = stems(" ".join([*point.options, *point.knowers]))
    is_related = {*point.subjects} & {*trouble.subjects} or (stems(point.text) & stems(trouble.text)) - names
    return bool(is_related) and point.could_undo(trouble)
