"""A story's filled forms as numbered events."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import reduce

from clingo import Symbol, Tuple_

from moot.engine.logic.terms import atom

from .draft import Entry
from .forms import Filled, Misfit
from .reader import Reading
from .text import constant

_SCENE = atom("scene")


def doers(filled: Filled) -> list[str]:
    return [filled["speaker"]] if "speaker" in filled.values else list(filled.values.get("who", ()))


class Narrator:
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
        who = list(map(constant, doers(filled)))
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
            case "observe" | "look" | "announce":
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
