"""A story of who saw what, as events."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import partial, reduce

from clingo import Symbol, Tuple_

from moot.engine.core.terms import atom

from .client import Model
from .draft import Entry, Progress, Translation, text_sentences, vetted
from .forms import Filled, Misfit, form
from .reader import Genre, Reading, read
from .text import Mood, Sentence, constant, find, pointed_back_to

_ASKING = Mood.QUESTION | Mood.POSSIBILITY
_QUESTIONS = ("ask", "ask_fact", "ask_start")
_SCENE = atom("scene")

STORY = Genre(
    (
        form("enter(who: names, place)", "people go into a place"),
        form("leave(who: names)", "people go out of a place"),
        form("state(thing, value)", "where or how a thing is"),
        form("change(who: names, thing, value)", "someone moves or changes a thing"),
        form("observe(who: names, thing)", "someone checks a thing in private"),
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
    """The events of a story, in the order told, and its questions. Each sentence takes one call."""
    readings: list[Reading] = []
    people: set[str] = set()
    for sentence in progress(text_sentences(text)):
        context = pointed_back_to(sentence, [reading.sentence for reading in readings[-2:]])
        readings += read(model, STORY, [sentence], context=context, check=partial(_check, people))
        people.update(name for filled in readings[-1].forms for name in _people(filled))
    agents = sorted(set(map(constant, people)))
    entries = tuple(map(_Narrator(readings, agents).entry, range(len(readings))))
    return vetted(Translation(model.name, entries, tuple(atom("agent", agent) for agent in agents)))


def _people(filled: Filled) -> list[str]:
    return [*_doers(filled), *filled.values.get("hearers", ()), *filled.values.get("whom", ())]


def _doers(filled: Filled) -> list[str]:
    return [filled["speaker"]] if "speaker" in filled.values else list(filled.values.get("who", ()))


def _check(people: set[str], sentence: Sentence, forms: Sequence[Filled]) -> None:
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
    given = " ".join(str(value) for filled in forms for value in filled.values.values())
    for name in sorted(people):
        if re.search(rf"\b{re.escape(name)}\b(?!['\u2019]s)", sentence.text) and not find(name, given):
            raise Misfit(f"{name} is left out")


class _Narrator:
    """Numbers the events, and supplies what a sentence leaves to its context: the place, and which message is meant."""

    def __init__(self, readings: Sequence[Reading], agents: Sequence[Symbol]) -> None:
        self._readings, self._agents = readings, agents
        self._first: dict[Symbol, int] = {}
        self._step = 0
        self._where: dict[Symbol, Symbol] = {}
        self._kept: dict[Symbol, Symbol] = {}
        self._scene = _SCENE
        self._waiting: dict[tuple[str, Symbol], list[tuple[Symbol, Symbol]]] = {}

    def entry(self, index: int) -> Entry:
        reading = self._readings[index]
        try:
            facts = tuple(fact for filled in reading.forms for fact in self._facts(filled, index))
        except Misfit as misfit:
            return Entry(reading.sentence, reason=str(misfit))
        return Entry(reading.sentence, facts, reading.reason)

    def _facts(self, filled: Filled, index: int) -> Iterator[Symbol]:
        who = list(map(constant, _doers(filled)))
        match filled.kind:
            case "ask":
                yield atom("ask", reduce(lambda view, agent: Tuple_([view, agent]), who), constant(filled["thing"]))
            case "ask_fact" | "ask_start":
                thing = constant(filled["thing"])
                if thing not in self._first or not self._agents:
                    raise Misfit(f"the story says nothing of {thing}")
                # What is true is reported beside any view's belief.
                yield atom(
                    "ask_at", self._agents[0], thing, self._step if filled.kind == "ask_fact" else self._first[thing]
                )
            case "distrusts":
                yield from (atom("distrusts", a, constant(b)) for a in who for b in filled["whom"])
            case "spies" | "misses":
                if not self._step:
                    raise Misfit("nothing has happened yet")
                yield from (atom(filled.kind, agent, self._step) for agent in who)
            case "state" | "change":
                yield from self._change(who, constant(filled["thing"]), constant(filled["value"]), index)
            case _:
                for agent in who:
                    yield from map(self._happens, self._events(filled, agent))

    def _happens(self, event: Symbol) -> Symbol:
        self._step += 1
        return atom("happens", self._step, event)

    def _events(self, filled: Filled, agent: Symbol) -> Iterator[Symbol]:
        said = [constant(filled[name]) for name in ("thing", "value") if name in filled.values]
        hearers = [constant(name) for name in filled.values.get("hearers", ())]
        match filled.kind:
            case "enter":
                yield self._enter(agent, constant(filled["place"]))
            case "leave":
                self._where.pop(agent, None)
                yield atom("leave", agent)
            case "observe" | "announce":
                yield atom(filled.kind, agent, *said)
            case "tell":
                yield from (atom("tell", agent, hearer, *said) for hearer in hearers)
            case "send":
                for hearer in hearers:
                    message = atom("message", self._step + 1)
                    self._waiting.setdefault(("deliver", hearer), []).append((message, agent))
                    yield atom("send", message, agent, hearer, *said)
            case _:
                if not self._waiting.get((filled.kind, agent)):
                    raise Misfit(f"there is no message for {agent} to {filled.kind}")
                message, sender = self._waiting[filled.kind, agent].pop(0)
                if filled.kind == "deliver":
                    self._waiting.setdefault(("ack", sender), []).append((message, agent))
                yield atom(filled.kind, message)

    def _enter(self, agent: Symbol, place: Symbol) -> Symbol:
        self._where[agent] = self._scene = place
        return atom("enter", agent, place)

    def _change(self, who: list[Symbol], thing: Symbol, value: Symbol, index: int) -> Iterator[Symbol]:
        """A change happens where its maker is. One who was never said to be anywhere has come to where the thing is."""
        place = self._where.get(who[0]) if who else self._next_handled(thing, index)
        self._kept[thing] = place = place if place is not None else self._kept.get(thing, self._scene)
        yield from (self._happens(self._enter(agent, place)) for agent in who if agent not in self._where)
        yield self._happens(atom("change", thing, value, place))
        self._first.setdefault(thing, self._step)

    def _next_handled(self, thing: Symbol, index: int) -> Symbol | None:
        """Where the next to change the thing will be, if the story says so before it next describes the thing."""
        where = dict(self._where)
        for filled in (filled for reading in self._readings[index + 1 :] for filled in reading.forms):
            if filled.kind == "enter":
                where |= dict.fromkeys(map(constant, filled["who"]), constant(filled["place"]))
            elif filled.kind in ("state", "change") and constant(filled["thing"]) == thing:
                return where.get(constant(filled["who"][0])) if filled.kind == "change" else None
        return None
