"""One reading of a brief by a small model: the same forms, filled in by short questions on one or two sentences.

    The barge must pass the lock.   News for barge: none
    The lock is shut.               A finding. After the first sentence, news for barge: bad, fatal
                                    bears(barge, ruled_out, given: [1])
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial

from .brief_forms import reading
from .brief_questions import CLUE, DEPENDS, ENDED, GENERAL, NEWS, PURPOSE, TOPIC, VALUE, Question
from .case import Outline
from .client import Model
from .draft import Progress
from .forms import Filled, Misfit, checked
from .layout import Passage
from .points import Readings
from .reader import LONGEST_SENTENCE, TOO_LONG, Reading
from .text import PRONOUN, Quantity, Sentence, bare, clauses, common, mentioned, quantities, words

_GRAVE = ("ruled_out", "much_worse")


@dataclass
class _Said:
    """A sentence, the `options` that it is about, the `earlier` words that show which, and what it has been read as."""

    sentence: Sentence
    options: list[str]
    earlier: str
    block: int
    topic: str = ""
    forms: list[Filled] = field(default_factory=list)
    reason: str = ""

    @property
    def grave(self) -> set[str]:
        """The options that it was read to bar, or to tell gravely against."""
        return {filled["option"] for filled in self.forms if filled.values.get("effect") in _GRAVE}


class Interview:
    def __init__(self, model: Model, outline: Outline, is_second: bool) -> None:
        self._model, self._outline, self._is_second = model, outline, is_second
        self._bearing = CLUE if self._ask(PURPOSE, outline.question) == ["find"] else NEWS

    def read(self, laid_out: Sequence[Passage], asked: Sequence[Sentence], progress: Progress) -> Readings:
        """Demands and wishes are read first, then what is said of the options, and last what rests on that."""
        self._said = [said for said in _subjects(laid_out, self._outline.options) if said.sentence in asked]
        by_sentence = {said.sentence: said for said in self._said}
        for step in (self._sort, self._weigh, self._link, self._lift, self._account):
            for said in map(by_sentence.__getitem__, progress(asked)):
                try:
                    if not said.reason:
                        step(said)
                except Misfit as misfit:
                    said.forms, said.reason = [], str(misfit)
        return {said.sentence.number: Reading(said.sentence, tuple(said.forms), said.reason) for said in self._said}

    def _ask(self, question: Question, *texts: str) -> list[str]:
        return question.ask(self._model, self._is_second, *texts)

    def _fill(self, said: _Said, kind: str, *values: object) -> None:
        """Add a form, with the checks that any reply gets. Its quotation is the sentence."""
        form = reading(1).kinds[kind]
        reply = {f.name: value for f, value in zip(form.fields, (said.sentence.text, *values), strict=True)}
        numbers = {str(other.sentence.number): other.sentence.number for other in self._said}
        offered = {"index": numbers, "option": {name: name for name in self._outline.options}}
        said.forms.append(checked({"kind": kind, **reply}, [form], said.sentence, "", offered))

    def _sort(self, said: _Said) -> None:
        """A sentence that is about no option, or about them all, may be a demand, a wish, a finding or background."""
        if len(said.sentence.text) > LONGEST_SENTENCE:
            raise Misfit(TOO_LONG)
        if said.sentence.text == self._outline.question:
            said.options = []
        elif len(said.options) in (0, len(self._outline.options)):
            said.topic, *values = self._ask(TOPIC, said.sentence.text)
            # A limit with no figure, such as that time is short, is a broad aim.
            if values and (said.topic == "prefers" or values[-1] == "yes" or any(quantities(said.sentence.text))):
                self._fill(said, said.topic, *values)
            if said.topic != "finding":
                said.options = []

    def _weigh(self, said: _Said) -> None:
        """Its options' values for what is demanded or wished for and, if it may say more than that, how it bears."""
        text = said.sentence.text
        wanted = {f["attribute"]: f for other in self._said for f in other.forms if f.kind in ("requires", "prefers")}
        for option in said.options:
            for attribute, want in wanted.items():
                is_figure = isinstance(want.values.get("value"), Quantity) or want.values.get("best") == "lowest"
                if common(attribute, text) or (is_figure and any(quantities(text))):
                    kind, *values = self._ask(VALUE, f"{said.earlier} {text}".strip(), option, attribute)
                    if kind:
                        self._fill(said, kind, option, attribute, *values)
        if len(said.forms) < clauses(text):
            for option in said.options:
                self._bear(said, option, said.earlier)

    def _bear(self, said: _Said, option: str, earlier: str, *given: int) -> None:
        (effect,) = self._ask(self._bearing, self._outline.question, earlier, said.sentence.text, option)
        if effect:
            self._fill(said, "bears", option, effect, list(given))

    def _link(self, said: _Said) -> None:
        """A finding that names no option is read with each option's sentence that has most words in common with it."""
        if said.topic != "finding" or said.options:
            return
        for option, (other, thing) in self._partners(said).items():
            text = other.sentence.text
            (tie,) = self._ask(GENERAL, text) if self._bearing is CLUE else self._ask(DEPENDS, text, option, thing)
            if tie:
                self._bear(said, option, text, other.sentence.number)

    def _partners(self, said: _Said) -> dict[str, tuple[_Said, str]]:
        """For each option, its sentence with the most words in common, and those words."""
        shared = [(other, common(other.sentence.text, said.sentence.text)) for other in self._said]
        shared.sort(key=lambda pair: len(pair[1]))
        return {option: (other, " ".join(thing)) for other, thing in shared if thing for option in other.options}

    def _lift(self, said: _Said) -> None:
        """Whether it ends a grave point on its options or, if it names none, one that has most words in common."""
        if said.grave or not (said.options or said.topic == "finding"):
            return
        grave = [other for other in self._said if other.grave and self._may_end(said, other)]
        if said.options:
            grave = [other for other in grave if other.grave & set(said.options)]
        elif self._partners(said) or any(common(other.sentence.text, said.sentence.text) for other in grave):
            shared = [len(common(other.sentence.text, said.sentence.text)) for other in grave]
            grave = [other for other, count in zip(grave, shared, strict=True) if count == max(shared) > 0]
        for other in grave:
            if self._ask(ENDED, other.sentence.text, said.sentence.text) == ["solved"]:
                self._fill(said, "cancels", other.sentence.number, other.sentence.text)

    def _may_end(self, said: _Said, other: _Said) -> bool:
        """An earlier sentence may end a later one only if it is someone else's news, and not what that rests on."""
        one, two = said.sentence.number, other.sentence.number
        is_news = self._outline.knowers[one] not in ([], self._outline.knowers[two])
        return (two < one or is_news) and not any(one in filled.values.get("given", ()) for filled in other.forms)

    def _account(self, said: _Said) -> None:
        """A finding that only some know, and that could be read with no other sentence, is not known to be idle."""
        is_loose = said.topic == "finding" and not (said.options or said.forms)
        is_idle = self._bearing is NEWS and self._partners(said)
        if is_loose and not is_idle and self._outline.knowers[said.sentence.number]:
            self._fill(said, "unclear")


def _subjects(laid_out: Sequence[Passage], options: Sequence[str]) -> Iterator[_Said]:
    """A sentence is about the options that it names, or else that its pronoun or the label over it points to."""
    over: list[str] = []
    label, is_bullet = "", False
    last: _Said | None = None
    for passage in laid_out:
        sentence, named = passage.sentence, mentioned(passage.sentence.text, options)
        starts = not last or last.block != passage.block
        is_bullet = passage.mark.endswith("- ") if starts else is_bullet
        is_name = words(bare(sentence.text)) in map(words, options)
        if passage.is_label or (is_name and not passage.mark):
            over = named if len(named) == 1 else over if passage.mark.endswith("- ") else []
            label = sentence.text
            last = _Said(sentence, [], "", passage.block)
        elif named:
            last = _Said(sentence, named, "", passage.block)
        elif last and len(last.options) == 1 and not starts and (is_bullet or PRONOUN.search(sentence.text)):
            last = _Said(sentence, last.options, last.sentence.text, passage.block)
        else:
            last = _Said(sentence, over, label if over else "", passage.block)
        yield last
