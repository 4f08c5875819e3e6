"""A sentence of a brief in its setting: the options that it may be about, who knows it, and how it was read."""

from __future__ import annotations

from dataclasses import dataclass, field

from .layout import Passage
from .mentions import stems
from .reader import Reading
from .text import PRONOUN


@dataclass(eq=False)
class Point:
    """`subjects` are those of the `options` that it may be about: named in it or its heading, or guessed from before.

    With no `knowers` it is nobody's in particular. `unsure` has the options for which the reading is shaky.
    """

    number: int
    passage: Passage
    reading: Reading
    options: list[str]
    subjects: list[str]
    knowers: list[str]
    is_named: bool
    is_guessed: bool
    is_in_its_section: bool
    was_read: bool = False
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

    def says(self, *kinds: str) -> bool:
        return any(filled.kind in kinds for filled in self.reading.forms)

    def bears_on(self, other: Point) -> bool:
        """Whether the two share an option or a word, or this one points back at the other."""
        follows = other.number == self.number - 1 and (PRONOUN.search(self.text) or self.text.startswith("That "))
        return bool(follows or {*self.subjects} & {*other.subjects} or stems(self.text) & stems(other.text))

    def could_undo(self, other: Point) -> bool:
        """What is said of one option neither mends nor corrects what was said of another."""
        troubled = {filled["option"] for filled in other.reading.forms if "option" in filled.values}
        return self.is_guessed or not self.subjects or not troubled or bool(troubled & {*self.subjects})
