"""A sentence of a brief in its setting: the options that it may be about, who knows it, and how it was read."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from .forms import Filled
from .layout import Passage
from .mentions import stems
from .reader import NO_FORM, Reading
from .text import PRONOUN, Mood, is_hedged


@dataclass(eq=False)
class Point:
    """`subjects` are those of the `options` that it may be about: named in it or its heading, or else implied.

    With no `knowers` it is nobody's in particular. `unsure` has the options for which the reading is shaky. One that
    `is_unplaced` tells of a trouble, and no option was found that it touches.
    """

    number: int
    passage: Passage
    reading: Reading
    options: list[str]
    subjects: list[str]
    knowers: list[str]
    is_named: bool
    is_implied: bool
    is_guessed: bool
    is_in_its_section: bool
    was_read: bool = False
    is_unplaced: bool = False
    unsure: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        """What the model calls it."""
        return f"f{self.number}"

    @property
    def text(self) -> str:
        return self.passage.sentence.text

    @property
    def is_bad_news(self) -> bool:
        return self.says("impossible", "unavailable", "drawback", "risk", "lacks")

    @property
    def is_open(self) -> bool:
        """Whether it was read without a fault, so that a second look may add to it."""
        return self.was_read and self.reading.reason in ("", NO_FORM)

    @property
    def is_certain(self) -> bool:
        return not is_hedged(self.text) and Mood.HYPOTHESIS not in self.passage.sentence.mood

    def says(self, *kinds: str, of: str | None = None) -> bool:
        return any(f.kind in kinds and of in (None, f.values.get("option")) for f in self.reading.forms)

    def add(self, *forms: Filled) -> None:
        self.revise([*self.reading.forms, *forms])

    def revise(self, forms: Iterable[Filled]) -> None:
        given = list(forms)
        if given or self.reading.forms:
            distinct = tuple(filled for n, filled in enumerate(given) if filled not in given[:n])
            self.reading = replace(self.reading, forms=distinct, reason="" if distinct else NO_FORM)

    def bears_on(self, other: Point) -> bool:
        """Whether the two share an option or a word, or this one points back at the other."""
        follows = other.number == self.number - 1 and (PRONOUN.search(self.text) or self.text.startswith("That "))
        return bool(follows or {*self.subjects} & {*other.subjects} or stems(self.text) & stems(other.text))

    def could_undo(self, other: Point) -> bool:
        """What is said of one option neither mends nor corrects what was said of another."""
        troubled = {filled["option"] for filled in other.reading.forms if "option" in filled.values}
        return self.is_guessed or not self.subjects or not troubled or bool(troubled & {*self.subjects})
