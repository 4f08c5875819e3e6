"""One reading of a brief by a small model: the same forms, filled in by short questions on one or two sentences.

    [1] The barge must pass the lock.   News for the barge? bad, minor.
    [2] The lock is shut.               A finding. Does the barge depend on the lock? yes. News for it? bad, fatal.

So the first has `bears(barge, worse)`, and the second `bears(barge, ruled_out, given: [1])`.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, product

from .brief_forms import FORMS, offers
from .brief_questions import CLUE, DEPENDS, ENDED, FATAL, FIGURE, GENERAL, HAS, NEWS, PURPOSE, TOPIC, Question
from .case import Outline
from .client import Model
from .draft import Progress
from .forms import Filled, Misfit, checked
from .layout import Passage
from .points import Readings
from .reader import LONGEST_SENTENCE, TOO_LONG, Reading
from .text import PRONOUN, Quantity, Sentence, bare, clauses, common, mentioned, quantities, words

_GRAVE = ("ruled_out", "much_worse")
_SUBJECT = 3
"""Under one option's label, a bullet is about another only if it names that in so many of its first words."""


@dataclass
class _Said:
    """A sentence, its `options`, the `earlier` sentence or the `label` that shows which, and how it has been read.

    One that `may_be_idle` is a label, the first to name all the options, or about none.
    """

    sentence: Sentence
    options: list[str]
    earlier: str = ""
    label: str = ""
    may_be_idle: bool = False
    topic: str = ""
    forms: list[Filled] = field(default_factory=list)
    reason: str = ""

    @property
    def grave(self) -> set[str]:
        """The options that it was read to bar, or to tell gravely against."""
        return {filled["option"] for filled in self.forms if filled.values.get("effect") in _GRAVE}


class Interview:
    """`is_second` puts each question's examples in the other order."""

    def __init__(self, model: Model, outline: Outline, laid_out: Sequence[Passage], is_second: bool) -> None:
        self._model, self._outline, self._is_second = model, outline, is_second
        self._offered = offers(laid_out, outline.options)
        self._said = [
            said for said in _subjects(laid_out, outline.options) if said.sentence.number not in outline.titles
        ]

    @cached_property
    def _bearing(self) -> Question:
        return CLUE if self._ask(PURPOSE, self._outline.question) == ["mystery"] else NEWS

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
        return question.ask(self._model, self._is_second, *texts)

    def _fill(self, said: _Said, kind: str, *values: object) -> None:
        """Add a form, with the checks that any reply gets. Its quotation is the sentence."""
        form = next(form for form in FORMS if form.kind == kind)
        reply = {f.name: value for f, value in zip(form.fields, (said.sentence.text, *values), strict=True)}
        said.forms.append(checked({"kind": kind, **reply}, [form], said.sentence, "", self._offered))

    def _sort(self, said: _Said) -> None:
        """Whether a sentence that may be idle is a demand, a wish, a finding or background."""
        if len(said.sentence.text) > LONGEST_SENTENCE:
            raise Misfit(TOO_LONG)
        if said.sentence.text == self._outline.question:
            said.options = []
        elif said.may_be_idle:
            said.topic, *values = self._ask(TOPIC, said.sentence.text)
            # A limit with no figure, such as that time is short, is a broad aim.
            has_measure = said.topic == "prefers" or "yes" in values or any(quantities(said.sentence.text))
            if said.topic not in ("", "finding") and has_measure:
                self._fill(said, said.topic, *values)
            if said.topic != "finding":
                said.options = []

    def _weigh(self, said: _Said) -> None:
        """Its options' values for what is demanded or wished for and, if it may say more than that, how it bears."""
        text = said.sentence.text
        wanted = {f["attribute"]: f for other in self._said for f in other.forms if f.kind in ("requires", "prefers")}
        has_figure = any(quantities(text))
        for option, (attribute, want) in product(said.options, wanted.items()):
            is_named, is_yes_or_no = common(attribute, text), want.values.get("value") == "yes"
            is_figure = has_figure and not is_yes_or_no and (is_named or want.values.get("best") != "highest")
            if is_figure or (is_named and not isinstance(want.values.get("value"), Quantity)):
                shown = f"{said.label} {said.earlier} {text}".strip()
                kind, *values = self._ask(FIGURE if is_figure else HAS, shown, option, attribute)
                if kind:
                    self._fill(said, kind, option, attribute, *values)
        for option in said.options if len(said.forms) < clauses(text) else ():
            effect = self._effect(said, option, said.earlier)
            # Among five answers a small model often takes a bar for a drawback, so it is asked about that alone too.
            if self._bearing is NEWS and effect.endswith("worse") and not (said.earlier or said.label):
                effect = self._ask(FATAL, self._outline.question, text, option)[0] or effect
            if effect:
                self._fill(said, "bears", option, effect, [])

    def _effect(self, said: _Said, option: str, earlier: str) -> str:
        text = f"{said.label} {said.sentence.text}".strip()
        return self._ask(self._bearing, self._outline.question, earlier, text, option)[0]

    def _link(self, said: _Said) -> None:
        """A finding that names no option is read with each option's sentence that has most words in common with it."""
        if said.options or not self._is_news(said):
            return
        for option, (other, thing) in self._partners(said).items():
            text = other.sentence.text
            (tie,) = self._ask(GENERAL, text) if self._bearing is CLUE else self._ask(DEPENDS, text, option, thing)
            if tie and (effect := self._effect(said, option, text)):
                # A grave fault in what an option cannot do without is a `fails` of what it `needs`.
                self._fill(said, "bears", option, "ruled_out" if effect in _GRAVE else effect, [other.sentence.number])

    def _is_news(self, said: _Said) -> bool:
        """What only some know is followed up even if it was taken for background, since a miss would lose a bar."""
        is_private = self._outline.knowers[said.sentence.number] and said.sentence.text[-1] != ":"
        return said.topic == "finding" or bool(is_private and not said.topic)

    def _partners(self, said: _Said) -> dict[str, tuple[_Said, str]]:
        """For each option, its sentence with the most words in common, and those words."""
        shared = [(other, common(other.sentence.text, said.sentence.text)) for other in self._said]
        shared.sort(key=lambda pair: len(pair[1]))
        return {option: (other, " ".join(thing)) for other, thing in shared if thing for option in other.options}

    def _lift(self, said: _Said) -> None:
        """Whether it ends a grave point on its options or, if it names none, one that has most words in common."""
        if said.grave or not (said.options or self._is_news(said)):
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
    """A sentence is about the options that it names, or else the one that its pronoun, bullet or label points to.

    A label holds for the paragraph or the list that comes next, and a heading for its section.
    """
    over: list[str] = []
    label, is_listed, after_label = "", False, False
    for _, block in groupby(laid_out, lambda passage: passage.block):
        passages, last = list(block), None
        is_bullet = passages[0].mark.endswith("- ")
        if not (is_bullet or after_label):
            over, label = _only(mentioned(passages[0].heading, options)), f"{passages[0].heading}:"
        for passage in passages:
            sentence, named = passage.sentence, mentioned(passage.sentence.text, options)
            after_label = passage.is_label or (words(bare(sentence.text)) in map(words, options) and not passage.mark)
            if after_label:
                over, label = _only(named) or over * ("#" not in passage.mark), f"{sentence.text.rstrip(':')}:"
                yield _Said(sentence, named, may_be_idle=True)
            elif over and is_bullet and not mentioned(" ".join(sentence.text.split()[:_SUBJECT]), options):
                yield (last := _Said(sentence, over, label=label))
            elif named:
                is_first_list = len(named) == len(options) and not is_listed
                is_listed |= is_first_list
                yield (last := _Said(sentence, named, may_be_idle=is_first_list))
            elif last and _only(last.options) and (is_bullet or PRONOUN.search(sentence.text)):
                yield (last := _Said(sentence, last.options, last.sentence.text))
            else:
                yield (last := _Said(sentence, over, label=label * bool(over), may_be_idle=not over))


def _only(options: list[str]) -> list[str]:
    return options if len(options) == 1 else []
