"""One reading of a brief by a small model: the same forms, filled in by short questions on one or two sentences.

    [1] The barge must pass the lock.   For the barge? bad. An old weakness, and no news.
    [2] The lock is shut.               A finding. Does the barge depend on the lock? yes. For it? bad, and out.

So the first has `bears(barge, worse)`, and the second `bears(barge, ruled_out)` given the first. Shared words choose
which questions are put. What comes to no form is unread, unless the model has said that it has no bearing.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, product

from . import brief_questions as questions
from .brief_forms import FORMS, offers
from .brief_questions import Question
from .case import Outline
from .client import Model
from .draft import Progress
from .forms import Filled, Misfit, checked
from .layout import Passage
from .points import Readings
from .reader import LONGEST_SENTENCE, TOO_LONG, Reading
from .text import (
    PRONOUN,
    Quantity,
    Sentence,
    bare,
    clauses,
    common,
    find,
    mentioned,
    numbers,
    quantities,
    quoted,
    words,
)

_INDEFINITE = re.compile(r"\ban? \w+(?: \w+)?", re.I)
_WANTS = ("requires", "prefers")
_SUBJECT = 3
"""Under one option's label, a bullet is about another only if it names that in so many of its first words."""


@dataclass(eq=False)
class _Said:
    """A sentence, its `options`, the `earlier` sentence or the `label` that shows which, and how it has been read.

    One that `may_be_idle` is a label, the question, the first to name all the options, or about none. One that
    `is_loose` is no background, and so has to come to a form. A finding is also followed up.
    """

    sentence: Sentence
    options: list[str]
    earlier: str = ""
    label: str = ""
    may_be_idle: bool = False
    is_finding: bool = False
    is_loose: bool = False
    forms: list[Filled] = field(default_factory=list)
    reason: str = ""

    @property
    def grave(self) -> list[Filled]:
        return [filled for filled in self.forms if filled.values.get("effect") in ("ruled_out", "much_worse")]


class Interview:
    """`is_second` puts each question's examples in the other order."""

    def __init__(self, model: Model, outline: Outline, laid_out: Sequence[Passage], is_second: bool) -> None:
        self._model, self._outline, self._is_second = model, outline, is_second
        self._offered = offers(laid_out, outline.options)
        self._said = [
            said for said in _subjects(laid_out, outline.options) if said.sentence.number not in outline.titles
        ]

    @cached_property
    def _is_search(self) -> bool:
        return self._ask(questions.PURPOSE, self._outline.gist) == ["search"]

    def read(self, progress: Progress) -> Readings:
        """Demands and wishes are read first, then what is said of the options, and last what rests on that."""
        steps = list(product((self._sort, self._weigh, self._link, self._lift, self._account), self._said))
        for (step, said), _ in zip(steps, progress([said.sentence for _, said in steps]), strict=False):
            try:
                if not said.reason:
                    step(said)
            except Misfit as misfit:
                said.forms, said.reason = [], str(misfit)
        return {said.sentence.number: Reading(said.sentence, tuple(said.forms), said.reason) for said in self._said}

    def _ask(self, question: Question, *texts: str) -> list[str]:
        return question.ask(self._model, self._is_second, *texts)[0]

    def _fill(self, said: _Said, kind: str, *values: object) -> None:
        """Add a form, with the checks that any reply gets. Its quotation is the sentence."""
        form = next(form for form in FORMS if form.kind == kind)
        reply = {f.name: value for f, value in zip(form.fields, (said.sentence.text, *values), strict=True)}
        said.forms.append(checked({"kind": kind, **reply}, [form], said.sentence, "", self._offered))

    def _sort(self, said: _Said) -> None:
        """Whether it is a demand, a wish, a finding or background. What is said of an option may hold a demand too."""
        if len(text := said.sentence.text) > LONGEST_SENTENCE:
            raise Misfit(TOO_LONG)
        is_point = not (said.may_be_idle or text == self._outline.question)
        if is_point and self._ask(questions.SCOPE, text) != ["demand"]:
            return
        for kind, *values in questions.TOPIC.ask(self._model, self._is_second, text):
            is_quoted = values and (quoted(values[0], text) if "yes" in values else numbers(text) & numbers(values[-1]))
            if kind == "prefers" or is_quoted:
                attribute, *test, value = values
                test = test or self._ask(questions.BOUND, text, value)
                self._fill(said, kind, attribute.replace(",", ""), *test, value)
            elif is_point and kind not in ("", "finding"):
                raise Misfit("it seems to make a demand, and the model gave none in its words")
            elif kind and not is_point:
                said.is_finding |= kind == "finding"
                said.is_loose = True
        # What only some know is followed up even if it was taken for background, since a miss would lose a bar.
        is_private = self._outline.knowers[said.sentence.number] and text[-1] != ":"
        if is_private and not (is_point or said.forms):
            said.is_finding = said.is_loose = True
        if not (is_point or said.is_finding):
            said.options = []

    def _weigh(self, said: _Said) -> None:
        """Its options' values for what is demanded or wished for, and how it bears, unless that is only by a value."""
        text = said.sentence.text
        wanted = {f["attribute"]: f for other in self._said for f in other.forms if f.kind in _WANTS}
        has_figure = any(quantities(text))
        for option, (attribute, want) in product(said.options, wanted.items()):
            shared, is_yes_or_no = common(attribute, text), want.values.get("value") == "yes"
            is_named = shared or find(attribute, text)
            is_figure = has_figure and not is_yes_or_no and (is_named or want.values.get("best") != "highest")
            if is_figure or (is_named and not isinstance(want.values.get("value"), Quantity)):
                shown = f"{said.label} {said.earlier} {text}".strip()
                kind, *values = self._ask(questions.FIGURE if is_figure else questions.HAS, shown, option, attribute)
                if kind and (is_figure or 2 * len(shared) >= len(common(attribute, attribute))):
                    self._fill(said, kind, option, attribute, *values)
                elif kind and values[0].lower() == "no":
                    raise Misfit(f"it may say, in other words, that {option} lacks {attribute}")
        is_only_values = len(said.forms) >= clauses(text)
        for option in said.options:
            if said.label and not self._is_search:
                (effect,) = self._ask(questions.LISTED, option, said.label, text)
            else:
                effect = self._effect(said, option, said.earlier)
            if effect == "ruled_out" or (effect and not is_only_values):
                self._fill(said, "bears", option, effect, [])

    def _effect(self, said: _Said, option: str, earlier: str) -> str:
        """A small model is far surer of two answers than of five, so the side, the bar and the size are asked apart."""
        text = f"{said.label} {said.sentence.text}".strip()
        if self._is_search:
            return self._ask(questions.CLUE, self._outline.question, earlier, text, option)[0]
        (side,) = self._ask(questions.SIDE, earlier, text, option)
        bar = side != "better" and self._ask(questions.OUT, earlier, text, option)[0]
        return bar or (side and self._ask(questions.GRADE, text)[0] + side)

    def _link(self, said: _Said) -> None:
        """A finding or a grave point is read with each other option's sentence that has most words in common."""
        if not (said.grave if said.options else said.is_finding):
            return
        for option, (other, thing) in self._partners(said).items():
            text = other.sentence.text
            (tie,) = self._ask(questions.GENERAL if self._is_search else questions.DEPENDS, text, option, thing)
            if effect := tie and self._effect(said, option, text):
                self._fill(said, "bears", option, effect, [other.sentence.number])

    def _partners(self, said: _Said) -> dict[str, tuple[_Said, str]]:
        """For each option that it is not about, the sentence with the most words in common, and those words.

        What one with options of its own brings in with `a`, such as a power line, is not a thing of another option's.
        """
        text = _INDEFINITE.sub("", said.sentence.text) if said.options else said.sentence.text
        others = (other for other in self._said if not {*other.options} & {*said.options})
        rest = " ".join(set(words(text)) - set(words(" ".join(self._outline.options))))
        shared = sorted(((other, common(other.sentence.text, rest)) for other in others), key=lambda pair: len(pair[1]))
        return {option: (other, " ".join(thing)) for other, thing in shared if thing for option in other.options}

    def _lift(self, said: _Said) -> None:
        """Whether it ends a grave point on its options or, if it has none, one with most words in common."""
        text = said.sentence.text
        grave = [other for other in self._said if other.grave and said.sentence.number not in other.grave[0]["given"]]
        if said.options:
            grave = [other for other in grave if any(filled["option"] in said.options for filled in other.grave)]
        else:
            shared = [len(common(other.sentence.text, text)) for other in grave if said.is_finding]
            grave = [other for other, count in zip(grave, shared, strict=False) if count == max(shared)]
        for other in () if said.grave else grave:
            # Praise that everyone had heard beforehand is often taken for a remedy, so it has to be news as well.
            is_later = said.sentence.number > other.sentence.number or self._outline.knowers[said.sentence.number]
            may_end = is_later or self._ask(questions.GRADE, text)[0]
            if may_end and self._ask(questions.ENDED, other.sentence.text, text) == ["solved"]:
                self._fill(said, "cancels", other.sentence.number, other.sentence.text)

    def _account(self, said: _Said) -> None:
        """A finding with no form is unread, unless the model says that it favours no option."""
        is_loose = said.is_loose and all(filled.kind in _WANTS for filled in said.forms)
        if is_loose and self._ask(questions.SETTING, self._outline.question, said.sentence.text) != ["setting"]:
            self._fill(said, "unclear")


def _subjects(laid_out: Sequence[Passage], options: Sequence[str]) -> Iterator[_Said]:
    """A sentence is about the options that it names, or else the one that its pronoun, bullet or label points to.

    A label holds for the paragraph or the list that comes next, and a heading for its section. The bullet that brings
    in an option is under that option's name.
    """
    over: list[str] = []
    known: set[str] = set()
    label, is_listed, after_label = "", False, False
    for _, block in groupby(laid_out, lambda passage: passage.block):
        passages, last = list(block), None
        is_bullet = passages[0].mark.endswith("- ")
        if not (is_bullet or after_label):
            over, label = _only(mentioned(passages[0].heading, options)), f"{passages[0].heading}:"
        for passage in passages:
            sentence, named = passage.sentence, mentioned(passage.sentence.text, options)
            after_label = passage.is_label or (words(bare(sentence.text)) in map(words, options) and not passage.mark)
            start = " ".join(sentence.text.split()[:_SUBJECT])
            if after_label:
                over, label = _only(named) or over * ("#" not in passage.mark), f"{sentence.text.rstrip(':')}:"
                yield _Said(sentence, named, may_be_idle=True)
            elif over and (named == over or (is_bullet and not mentioned(start, options))):
                yield (last := _Said(sentence, over, label=label))
            elif is_bullet and _only(named) and not known & {*named}:
                yield (last := _Said(sentence, named, label=f"{named[0]}:"))
            elif named:
                is_first_list = len(named) == len(options) and not is_listed
                is_listed |= is_first_list
                yield (last := _Said(sentence, named, may_be_idle=is_first_list))
            elif last and _only(last.options) and (is_bullet or PRONOUN.search(sentence.text)):
                yield (last := _Said(sentence, last.options, last.sentence.text))
            else:
                yield (last := _Said(sentence, over, label=label * bool(over), may_be_idle=not over))
            known.update(named)


def _only(options: list[str]) -> list[str]:
    return options if len(options) == 1 else []
