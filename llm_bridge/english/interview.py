"""One reading of a brief by a small model: the same forms, filled in by short questions on one or two sentences.

    [1] The barge must pass the lock.   News for the barge? bad, minor.
    [2] The lock is shut.               A finding. Does the barge depend on the lock? yes. News for it? bad, fatal.

So the first has `bears(barge, worse)` and `needs(barge, lock)`, and the second `fails(lock)`. Shared words choose which
questions are put. What comes to no form is unread, unless the model has said that it has no bearing.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, product

from . import brief_questions as questions
from .brief_forms import FORMS, offers
from .brief_questions import CLUE, NEWS, Question
from .case import Outline
from .client import Model
from .draft import Progress
from .forms import Filled, Misfit, checked
from .layout import Passage
from .points import Readings
from .reader import LONGEST_SENTENCE, TOO_LONG, Reading
from .text import PRONOUN, Quantity, Sentence, bare, clauses, common, mentioned, numbers, quantities, words

_GRAVE = ("ruled_out", "much_worse")
_WANTS = ("requires", "prefers")
_SUBJECT = 3
"""Under one option's label, a bullet is about another only if it names that in so many of its first words."""


@dataclass(eq=False)
class _Said:
    """A sentence, its `options`, the `earlier` sentence or the `label` that shows which, and how it has been read.

    One that `may_be_idle` is a label, the question, the first to name all the options, or about none. It is
    `tied` to the sentences through which it bears on other options.
    """

    sentence: Sentence
    options: list[str]
    earlier: str = ""
    label: str = ""
    may_be_idle: bool = False
    is_finding: bool = False
    tied: list[_Said] = field(default_factory=list)
    forms: list[Filled] = field(default_factory=list)
    reason: str = ""

    @property
    def is_grave(self) -> bool:
        return any(filled.kind == "fails" or filled.values.get("effect") in _GRAVE for filled in self.forms)

    def bears_on(self, options: Sequence[str]) -> bool:
        return any(option in said.options for said in (self, *self.tied) for option in options)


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
        return CLUE if self._ask(questions.PURPOSE, self._outline.question) == ["mystery"] else NEWS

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
            if kind == "prefers" or "yes" in values or (values and numbers(text) & numbers(values[-1])):
                self._fill(said, kind, values[0].replace(",", ""), *values[1:])
            elif is_point and kind not in ("", "finding"):
                raise Misfit("it seems to set a limit, and gives no figure for it")
            elif kind and not is_point:
                said.is_finding = True  # So is a limit with no figure, which no demand can hold.
        if not (is_point or said.is_finding):
            said.options = []

    def _weigh(self, said: _Said) -> None:
        """Its options' values for what is demanded or wished for, and how it bears, unless that is only by a value."""
        text = said.sentence.text
        wanted = {f["attribute"]: f for other in self._said for f in other.forms if f.kind in _WANTS}
        has_figure = any(quantities(text))
        for option, (attribute, want) in product(said.options, wanted.items()):
            is_named, is_yes_or_no = common(attribute, text), want.values.get("value") == "yes"
            is_figure = has_figure and not is_yes_or_no and (is_named or want.values.get("best") != "highest")
            if is_figure or (is_named and not isinstance(want.values.get("value"), Quantity)):
                shown = f"{said.label} {said.earlier} {text}".strip()
                kind, *values = self._ask(questions.FIGURE if is_figure else questions.HAS, shown, option, attribute)
                if kind:
                    self._fill(said, kind, option, attribute, *values)
        says_more = len(said.forms) < clauses(text)
        for option in said.options:
            if said.label and self._bearing is NEWS:
                (effect,) = self._ask(questions.LISTED, option, said.label, text)
            else:
                effect = self._effect(said, option, said.earlier)
            # Among five answers a small model often takes a bar for a drawback, so it is asked about that alone too.
            # It is quick to call a thing fatal, so a small drawback has to pass a stricter question first.
            may_bar = self._bearing is NEWS and says_more and not (said.earlier or said.label)
            if may_bar and (
                effect == "much_worse" or (effect == "worse" and self._ask(questions.OUT, text, option)[0])
            ):
                effect = self._ask(questions.FATAL, self._outline.question, text, option)[0] or effect
            if effect in _GRAVE or (effect and says_more):
                self._fill(said, "bears", option, effect, [])

    def _effect(self, said: _Said, option: str, earlier: str) -> str:
        text = f"{said.label} {said.sentence.text}".strip()
        return self._ask(self._bearing, self._outline.question, earlier, text, option)[0]

    def _link(self, said: _Said) -> None:
        """A finding or a grave point is read with each other option's sentence that has most words in common."""
        if not (said.is_grave if said.options else self._is_news(said)):
            return
        for option, (other, thing) in self._partners(said).items():
            text, is_clue = other.sentence.text, self._bearing is CLUE
            (tie,) = self._ask(questions.GENERAL if is_clue else questions.DEPENDS, text, option, thing)
            effect = tie and self._effect(said, option, text)
            if not effect or (effect == "better" and not is_clue):  # It gives that answer when it sees no bearing.
                continue
            said.tied.append(other)
            if is_clue or effect not in _GRAVE:
                self._fill(said, "bears", option, effect, [other.sentence.number])
            else:
                # Two options may each have a road, and the words alone do not say that it is the same one.
                self._fill(other, "needs", option, [own := f"{thing} for {option}"])
                self._fill(said, "fails", own)

    def _is_news(self, said: _Said) -> bool:
        """What only some know is followed up even if it was taken for background, since a miss would lose a bar."""
        is_private = self._outline.knowers[said.sentence.number] and said.sentence.text[-1] != ":"
        return said.is_finding or bool(is_private and not said.forms)

    def _partners(self, said: _Said) -> dict[str, tuple[_Said, str]]:
        """For each option that it is not about, the sentence with the most words in common, and those words."""
        others = (other for other in self._said if not {*other.options} & {*said.options})
        rest = " ".join(set(words(said.sentence.text)) - set(words(" ".join(self._outline.options))))
        shared = [(other, common(other.sentence.text, rest)) for other in others]
        shared.sort(key=lambda pair: len(pair[1]))
        return {option: (other, " ".join(thing)) for other, thing in shared if thing for option in other.options}

    def _lift(self, said: _Said) -> None:
        """Whether it ends a grave point on its options or, if it names none, one that has most words in common."""
        if said.is_grave or not (said.options or self._is_news(said)):
            return
        grave = [other for other in self._said if other.is_grave and self._comes_after(said, other)]
        if said.options:
            grave = [other for other in grave if said not in other.tied and other.bears_on(said.options)]
        elif self._partners(said) or any(common(other.sentence.text, said.sentence.text) for other in grave):
            shared = [len(common(other.sentence.text, said.sentence.text)) for other in grave]
            grave = [other for other, count in zip(grave, shared, strict=True) if count == max(shared) > 0]
        for other in grave:
            if self._ask(questions.ENDED, other.sentence.text, said.sentence.text) == ["solved"]:
                self._fill(said, "cancels", other.sentence.number, other.sentence.text)

    def _comes_after(self, said: _Said, other: _Said) -> bool:
        """Whether it may be the later news: it is told later or by someone else, or was read as a fresh report."""
        one, two = said.sentence.number, other.sentence.number
        is_fresh = self._bearing is NEWS and any(filled.values.get("effect") == "much_better" for filled in said.forms)
        return one > two or is_fresh or self._outline.knowers[one] not in ([], self._outline.knowers[two])

    def _account(self, said: _Said) -> None:
        """A finding with no form is unread, unless the model says that it favours no option."""
        is_loose = said.is_finding and all(filled.kind in _WANTS for filled in said.forms)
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
