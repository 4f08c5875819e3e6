"""Which options a sentence of a brief may be about, and who knows it, by its words and by where it stands."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence

from .cues import own_label
from .layout import Passage
from .mentions import mentioned, stems
from .point import Point
from .reader import Reading
from .text import PRONOUN, bare, find, words

_EVERY = re.compile(
    r"\b(?:all(?! (?:through|day|night|week|year|along|over))|both|each|every|neither|none|the rest|former|latter)\b",
    re.I,
)
_OTHERS = re.compile(r"\bothers?\b", re.I)
_COMPARISON = re.compile(r"\b(?:than|unlike|compared (?:to|with)|instead of)\b(?:(?! (?:but|while|yet) )[^,;:])*", re.I)
_NO_PRONOUN = re.compile(
    r"\b(?:this|these) (?!is|are|was|were|has|have|means?|makes?)\w|\bthere (?:is|are|was|were|has|have)\b", re.I
)
_UNAWARE = r"\W+(?:does|do|did|has|have|is|are)(?: not|n\Wt| un)\W*(?:know|hear|aware|been told)"
_ALL_KNOW = re.compile(r"\b(?:everyone|everybody|we all|all of us) (?:knows?|agrees?)\b", re.I)
_JOINERS = frozenset(words("a an and at by either in on or the to with"))


def placed(passage: Passage, earlier: Sequence[Point], options: list[str], people: Sequence[str]) -> Point:
    """The sentence as a point that is yet to be read. An option that it only compares with is no subject."""
    text, before = passage.sentence.text, earlier[-1] if earlier else None
    beside = before if before and before.passage.paragraph == passage.paragraph else None
    section = _nearest(passage.headings, options, most=1)
    said = _COMPARISON.sub(" ", text)
    subjects = {*_named(said, options, section), *section} or set(_named(text, options, section))
    is_implied, is_guessed = not subjects, False
    if (_EVERY.search(said) and not subjects) or (_OTHERS.search(said) and not section):
        subjects = set(options)
    elif not subjects and before and (points_back(text) or (beside and len(before.subjects) == 1)):
        is_carried = beside and (points_back(text) or passage.is_bullet) and not before.is_guessed
        subjects = set(before.subjects) if beside or before.passage.headings == passage.headings else set()
        is_guessed = bool(subjects) and not (is_carried and len(subjects) == 1)
    named = [name for name in mentioned(text, people) if not re.search(re.escape(name) + _UNAWARE, text)]
    knowers = _nearest(passage.headings, people) or named or (beside.knowers if beside else [])
    return Point(
        len(earlier) + 1,
        passage,
        Reading(passage.sentence),
        options,
        [option for option in options if option in subjects],
        [] if _ALL_KNOW.search(text) else knowers,
        is_named=bool(section or any(find(name, text) for name in options)),
        is_implied=is_implied,
        is_guessed=is_guessed,
        is_in_its_section=bool(section),
    )


def _named(text: str, options: Sequence[str], section: Sequence[str]) -> list[str]:
    """The options in a text. A part of a name counts if it has the name's capital or follows `the`.

    A pro or a con in one option's section is about that option alone.
    """

    def is_meant(name: str) -> bool:
        if find(name, text) or stems(name) <= stems(text):
            return True
        parts = [re.escape(part) for part in re.findall(r"[^\W_]+", name) if stems(part)]
        spelt = [*(rf"(?i:the {part})" for part in parts), *(part for part in parts if not part.islower())]
        return bool(re.search(rf"\b(?:{'|'.join(spelt)})s?\b", text))

    return [] if section and own_label(text) else [name for name in mentioned(text, options) if is_meant(name)]


def points_back(text: str) -> bool:
    """Whether the text has a pronoun. `This morning` and `there is` have none."""
    return bool(PRONOUN.search(_NO_PRONOUN.sub(" ", text)))


def is_list_of(options: Sequence[str], text: str) -> bool:
    """Whether the text ends in all the options, with only `or`, `and` and the like between them."""
    found = [find(bare(name), text) for name in options]
    if len(options) < 2 or not all(found):
        return False
    start = min(text.index(name) for name in found if name)
    return set(words(text[start:])) <= _JOINERS.union(*map(words, options))


def _nearest(headings: Sequence[str], names: Collection[str], most: int = 100) -> list[str]:
    """The names in the closest heading that has any, and at `most` so many."""
    found = (mentioned(heading, names) for heading in reversed(headings))
    return next((some for some in found if 0 < len(some) <= most), [])
