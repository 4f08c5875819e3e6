"""Reading a decision brief: an outline first, and then every sentence twice, with the whole brief in view."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import groupby, takewhile
from threading import Event

from moot.engine.logic.errors import BadInput

from .brief_forms import CAST, OUTLINE, OUTLINE_TASK, offers, reading, setting
from .brief_questions import PERSON
from .case import Outline, written
from .client import Model, TooLong
from .draft import Progress, Translation, within_limit
from .forms import Filled, Misfit
from .interview import Interview
from .layout import Passage, introduced_by, passages, shown
from .points import Readings, names_in
from .reader import LONGEST_SENTENCE, NO_FORM, Reading, read
from .text import Sentence, bare, common, find, mentioned, words

LONGEST_PART = 24_000
_SHORTEST_PART = 1500
_RECALLED = 60
_EVERYONE = ("all", "everyone", "everybody", "we")
_KNOWS = re.compile(r"(?:only |what )?(.+) knows:?", re.I)
_LETTER = re.compile(r"^[A-Z][.):] | \([A-Z]\)$")
_LINK = re.compile(r"\[.+\]: https?://\S+")
_KNOWING = {"has", "heard", "know", "known", "knows", "news", "notes", "only", "s", "says", "seen", "to", "what"}


def translate_brief(text: str, model: Model, progress: Progress = iter) -> Translation:
    """A case that `moot run` can play, in three calls. A long brief is read in parts, halved until they fit."""
    laid_out, longest = passages(within_limit(text)), LONGEST_PART
    while True:
        try:
            return _translated(model, laid_out, longest, progress)
        except TooLong:
            if (longest := min(longest, len(text)) // 2) < _SHORTEST_PART:
                raise


def _translated(model: Model, laid_out: Sequence[Passage], longest: int, progress: Progress) -> Translation:
    parts = list(_parts(laid_out, longest))
    outline = _outline(model, parts, laid_out)
    is_over = Event()

    def once(is_second: bool) -> Readings:
        def counted(sentences: Sequence[Sentence]) -> Iterable[Sentence]:
            return takewhile(lambda _: not is_over.is_set(), progress(sentences) if is_second else sentences)

        if model.sentences == 1:
            return Interview(model, outline, laid_out, is_second).read(counted)
        return _reading(model, outline, parts, is_second, counted)

    with ThreadPoolExecutor(model.at_once) as pool:
        try:
            first, second = pool.map(once, (False, True))
            return written(model.name, outline, laid_out, [first, {**second, **_passed_over(outline, laid_out)}])
        finally:
            is_over.set()  # After a failure or an interrupt, the other reading asks nothing more.


def _passed_over(outline: Outline, laid_out: Sequence[Passage]) -> Readings:
    """A heading between those of two options is unread, since the outline may have left an option out."""
    headings = [passage for passage in laid_out if "#" in passage.mark]
    return {
        heading.sentence.number: Reading(heading.sentence, reason="it may be an option that was left out")
        for before, heading, after in zip(headings, headings[1:], headings[2:], strict=False)
        if before.mark == heading.mark == after.mark and heading.sentence.number not in outline.titles
        if [bool(mentioned(p.sentence.text, outline.options)) for p in (before, heading, after)] == [True, False, True]
    }


def _parts(laid_out: Sequence[Passage], longest: int) -> Iterator[Sequence[Passage]]:
    start = length = 0
    for n, passage in enumerate(laid_out):
        if (length := length + len(passage.sentence.text)) > longest and n > start:
            yield laid_out[start:n]
            start, length = n, len(passage.sentence.text)
    yield laid_out[start:]


def _outline(model: Model, parts: Sequence[Sequence[Passage]], laid_out: Sequence[Passage]) -> Outline:
    """Each part may add options and people. Who knows a sentence is as the model says, unless a heading names them."""
    forms: list[Filled] = []
    options: dict[str, str] = {}
    text = " ".join(passage.sentence.text for passage in laid_out)
    genre, check = CAST if model.sentences == 1 else OUTLINE, partial(_check_options, text)
    for part in parts:
        context = shown(part) + (f"\n\nOptions so far: {'; '.join(options.values())}" if options else "")
        (found,) = read(model, genre, [OUTLINE_TASK], context=context, offered=offers(laid_out), check=check)
        if found.reason not in ("", NO_FORM):
            advice = "; a small model needs --sentences 1" * (model.sentences > 1)
            raise BadInput(f"the brief's options could not be read, as {found.reason}{advice}")
        forms += found.forms
        for name in (bare(name) for filled in found.forms for name in filled.values.get("options", ())):
            options.setdefault(name.casefold(), name)
    if len(options) < 2:
        raise BadInput("no options were found to choose between; list them in a sentence or under a heading")
    told = [(filled["who"], filled["sentences"]) for filled in forms if filled.kind == "knows"]
    if genre is CAST:
        labelled = (_KNOWS.fullmatch(passage.sentence.text) for passage in laid_out if passage.is_label)
        named = (who for filled in forms for who in filled["people"] if _is_someone(model, who, laid_out))
        cast = [*named, *(found[1] for found in labelled if found)]
        told = [(who, introduced_by(who, laid_out)) for who in cast if not find(who, "; ".join(options))]
    told = [(who, numbers) for who, numbers in told if find(who, text) and who.casefold() not in (*options, *_EVERYONE)]
    people = list(dict.fromkeys(who for who, _ in told))
    knowers = {}
    for passage in laid_out:
        headed = [name for name in people if find(name, passage.heading)]
        said = [who for who, numbers in told if passage.sentence.number in numbers]
        knowers[passage.sentence.number] = headed or list(dict.fromkeys(said))
    asked, texts = next(f["question"] for f in forms if f.kind == "decision"), [p.sentence.text for p in laid_out]
    question = max(texts, key=lambda text: len(common(asked, text))) if genre is CAST else texts[asked - 1]
    orders = {number for filled in forms if filled.kind == "orders" for number in filled["sentences"]}
    titles = {passage.sentence.number for passage in laid_out if _is_title(passage, people, options.values())}
    return Outline(question, str(asked), list(options.values()), knowers, orders, titles)


def _is_someone(model: Model, name: str, laid_out: Sequence[Passage]) -> bool:
    """A small model lists headings among the people. One is kept unless it then says that it is none."""
    first = next((passage.sentence.text for passage in laid_out if find(name, passage.sentence.text)), name)
    try:
        return PERSON.ask(model, False, first[:LONGEST_SENTENCE], name) != [[""]]
    except Misfit:
        return True


def _check_options(text: str, _task: Sentence, forms: Sequence[Filled]) -> None:
    for name in (name for filled in forms for name in filled.values.get("options", ())):
        if not find(bare(name), text):
            raise Misfit(f"an option must be words of the brief, and {name[:60]!r} is not")


def _is_title(passage: Passage, people: Sequence[str], options: Iterable[str]) -> bool:
    """Whether it is only an option's name with any letter, a link's address, or a label such as `Kim knows`."""
    if _LINK.fullmatch(passage.sentence.text):
        return True
    said = words(bare(passage.sentence.text))
    lettered = words(bare(_LETTER.sub("", passage.sentence.text)))
    is_whose = any(set(said) - _KNOWING == set(words(name)) for name in (*people, *_EVERYONE))
    return is_whose or any(name in (said, lettered) for name in map(words, options))


def _reading(
    model: Model, outline: Outline, parts: Sequence[Sequence[Passage]], is_second: bool, progress: Progress
) -> Readings:
    """Each part is shown after the earlier sentences that had forms. The second reading has another order."""
    options = outline.options[::-1] if is_second else outline.options
    found: dict[int, Reading] = {}
    telling: list[Passage] = []
    for part in map(partial(_reordered, outline), parts) if is_second else parts:
        in_view = [*telling[-_RECALLED:], *part]
        texts = {passage.sentence.number: passage.sentence.text for passage in in_view}
        check = partial(_check_forms, texts)
        ask = partial(read, model, reading(model.sentences), offered=offers(in_view, options), check=check)
        asked = [passage.sentence for passage in part if passage.sentence.number not in outline.titles]
        for n, sentence in enumerate(progress(asked)):
            if sentence.number not in found:
                named = dict.fromkeys(name for one in found.values() for f in one.forms for name in names_in(f))
                context = setting(shown(in_view), outline.question, options, list(named))
                for one in ask(asked[n : n + model.sentences], context=context):
                    found[one.sentence.number] = replace(one, forms=tuple(_aimed(texts, f) for f in one.forms))
        telling += (passage for passage in part if (said := found.get(passage.sentence.number)) and said.forms)
    return found


def _reordered(outline: Outline, part: Sequence[Passage]) -> list[Passage]:
    """The part with the people in reverse, each with their paragraphs, and without any order to the translator."""
    kept = [passage for passage in part if passage.sentence.number not in outline.orders]
    knowers = {passage.block: who for passage in kept if (who := outline.knowers[passage.sentence.number])}
    runs = [(who, list(run)) for who, run in groupby(kept, lambda passage: knowers.get(passage.block))]
    private = [run for who, run in runs if who]
    return [passage for who, run in runs for passage in (private.pop() if who else run)]


def _check_forms(texts: dict[int, str], _sentence: Sentence, forms: Sequence[Filled]) -> None:
    for filled in forms:
        if filled.values.get("any_of") == []:
            raise Misfit("any_of must name a thing")
        _aimed(texts, filled)


def _aimed(texts: dict[int, str], filled: Filled) -> Filled:
    """A form that cancels, with the sentence that its words are from, if the model has given another's number."""
    if filled.kind != "cancels" or find(filled["words"], texts[filled["sentence"]]):
        return filled
    if len(numbers := [number for number, text in texts.items() if find(filled["words"], text)]) != 1:
        raise Misfit(f"words must be words of sentence {filled['sentence']}, and {filled['words'][:60]!r} is not")
    return Filled(filled.kind, {**filled.values, "sentence": numbers[0]})
