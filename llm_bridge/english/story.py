"""A story of who saw what, as events."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import TypeVar

from moot.engine.logic.terms import atom

from .client import Model
from .draft import Progress, Translation, text_sentences, vetted
from .forms import Filled, Misfit, form
from .narrator import Narrator, doers
from .reader import NO_FORM, Genre, Reading, read
from .text import Mood, Sentence, constant, find, pointed_back_to

_ASKING = Mood.QUESTION | Mood.POSSIBILITY
_QUESTIONS = ("ask", "ask_fact", "ask_start")
_ABOUT_A_THING = ("state", "change", "tell", "announce", "send", *_QUESTIONS)
_FURTHER_TRIES = 2
_T = TypeVar("_T")

STORY = Genre(
    (
        form("enter(who: names, place)", "people go into a place"),
        form("leave(who: names)", "people go out of a place"),
        form("state(thing, value)", "where or how a thing is"),
        form("change(who: names, thing, value)", "someone moves or changes a thing"),
        form("observe(who: names, thing)", "someone checks a thing in private"),
        form("look(who: names, thing)", "someone checks a thing while others watch"),
        form("tell(speaker, hearers: names, thing, value)", "someone tells others, face to face"),
        form("announce(speaker, thing, value)", "someone says it to all who are there"),
        form("send(speaker, hearers: names, thing, value)", "someone sends a message"),
        form("deliver(who: names)", "someone gets or reads the message"),
        form("ack(who: names)", "a sender learns that the message arrived"),
        form("spies(who: names)", "someone secretly watches what has just happened"),
        form("misses(who: names)", "someone does not notice what has just happened", Mood.NEGATION),
        form("distrusts(who: names, whom: names)", "someone does not trust another", Mood.NEGATION),
        form("ask(who: names, thing)", "a question about what someone thinks, or thinks that others think", _ASKING),
        form("ask_fact(thing)", "a question about how a thing really is", _ASKING),
        form("ask_start(thing)", "a question about how a thing was at first", _ASKING),
    ),
    [
        ("", {"Priya, Tom and Wen walked into the office.": [("enter", ["Priya", "Tom", "Wen"], "office")]}),
        ("", {"The key is in the top_drawer.": [("state", "key", "top_drawer")]}),
        ("", {"Tom adores the mango.": [("other",)]}),
        ("", {"Wen put the key in the old_safe.": [("change", ["Wen"], "key", "old_safe")]}),
        ("", {"Omar went out of the yard.": [("leave", ["Omar"])]}),
        ("", {"Priya stayed in the office for an hour.": [("other",)]}),
        ("", {"Tom quietly told Omar that the server is down.": [("tell", "Tom", ["Omar"], "server", "down")]}),
        ("", {"Wen said to everyone that the map is in the van.": [("announce", "Wen", "map", "van")]}),
        ("Earlier: Omar left.", {"He watched through the window.": [("spies", ["Omar"])]}),
        ("", {"In front of the others, Wen checked the oven.": [("look", ["Wen"], "oven")]}),
        ("", {"Omar dropped his hat.": [("other",)]}),
        ("", {"Where will Tom search for the key?": [("ask", ["Tom"], "key")]}),
        ("", {"Where does Omar actually believe the map is?": [("ask", ["Omar"], "map")]}),
        ("", {"Where is the map in fact?": [("ask_fact", "map")]}),
        ("", {"Where was the key at first?": [("ask_start", "key")]}),
        (
            "",
            {"Where does Wen think Omar believes Priya thinks the map is?": [("ask", ["Wen", "Omar", "Priya"], "map")]},
        ),
    ],
)


def translate_story(text: str, model: Model, progress: Progress = iter) -> Translation:
    """The events of a story, in the order told, and its questions.

    Each sentence is read alone, a few at a time. One that then does not fit the rest of the story is read again.
    """
    told = text_sentences(text)
    asked = [(s.text, pointed_back_to(s, told[max(n - 2, 0) : n])) for n, s in enumerate(told)]
    first = _in_order(model, partial(_first_reading, model), asked)
    readings = [replace(r, sentence=sentence) for sentence, r in zip(progress(told), first, strict=True)]
    cast = _Cast(readings)
    readings = [cast.mended(model, reading, context) for reading, (_, context) in zip(readings, asked, strict=True)]
    agents = sorted({constant(name) for reading in readings for filled in reading.forms for name in _people(filled)})
    entries = tuple(map(Narrator(readings, agents).entry, range(len(readings))))
    return vetted(Translation(model.name, entries, tuple(atom("agent", agent) for agent in agents)))


def _first_reading(model: Model, asked: tuple[str, str]) -> Reading:
    return read(model, STORY, [Sentence(asked[0])], context=asked[1], check=_check)[0]


def _in_order(model: Model, job: Callable[[_T], Reading], items: Sequence[_T]) -> Iterator[Reading]:
    """The job's result for each item. The first goes alone, so that a fault in the set-up costs one call."""
    done = {item: job(item) for item in items[:1]}
    pool = ThreadPoolExecutor(model.at_once)
    try:
        waiting = {item: pool.submit(job, item) for item in dict.fromkeys(items) if item not in done}
        yield from (done.get(item) or waiting[item].result() for item in items)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _people(filled: Filled) -> list[str]:
    return [*doers(filled), *filled.values.get("hearers", ()), *filled.values.get("whom", ())]


def _check(sentence: Sentence, forms: Sequence[Filled]) -> None:
    for filled in forms:
        if (filled.kind in _QUESTIONS) != (Mood.QUESTION in sentence.mood):
            raise Misfit(
                "the sentence is not a question" if filled.kind in _QUESTIONS else "the sentence is a question"
            )
        if [] in filled.values.values():
            raise Misfit(f"{filled.kind} names nobody")
        names = [filled[name] for name in ("place", "thing") if name in filled.values] + _people(filled)
        if filled.kind != "ask" and (twice := [name for name in names if names.count(name) > 1]):
            raise Misfit(f"{twice[0]} cannot be in two fields")


class _Cast:
    """The people and the things of a story. A name is whichever it was read as more often."""

    def __init__(self, readings: Sequence[Reading]) -> None:
        forms = [filled for reading in readings for filled in reading.forms]
        people = Counter(name for filled in forms for name in _people(filled))
        things = Counter(filled["thing"] for filled in forms if filled.kind in _ABOUT_A_THING)
        self._people = sorted(name for name in people if people[name] >= things[name])
        self._things = sorted(name for name in things if things[name] > people[name])

    def mended(self, model: Model, reading: Reading, context: str) -> Reading:
        """The reading if it fits. Or else another, with the cast in view and without the forms that have failed."""
        sentence, failed = reading.sentence, reading.failed
        people, things = ([n for n in names if find(n, sentence.text)] for names in (self._people, self._things))
        try:
            if reading.forms:
                self._check(sentence, reading.forms)
        except Misfit as misfit:
            reading = Reading(sentence, reason=str(misfit))
        else:
            is_suspect = reading.reason == NO_FORM and people and things and sentence.mood == Mood.PLAIN
            if not failed and not is_suspect:
                return reading
        named = (f"{title}: {', '.join(names)}" for title, names in (("People", people), ("Things", things)) if names)
        context = "\n".join(filter(None, [*named, context]))
        for _ in range(_FURTHER_TRIES):
            (again,) = read(model, STORY, [sentence], context=context, check=self._check, without=failed)
            if not again.failed - failed:
                break
            failed |= again.failed
        return again if again.forms else reading

    def _check(self, sentence: Sentence, forms: Sequence[Filled]) -> None:
        _check(sentence, forms)
        for filled in forms:
            for name in {*_people(filled), filled.values.get("place")}.intersection(self._things):
                raise Misfit(f"{name} is a thing, not a person or a place")
        given = " ".join(str(value) for filled in forms for value in filled.values.values())
        things = self._things if any(filled.kind in ("enter", "state", "change") for filled in forms) else []
        for name in (*self._people, *things):
            if re.search(rf"\b{re.escape(name)}\b(?!['\u2019]s)", sentence.text) and not find(name, given):
                raise Misfit(f"{name} is left out")
