"""Asking properties about a tool's call before it runs."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any

from clingo import Symbol

from ..logic.errors import BadInput, LimitExceeded, Problem, refuse
from ..logic.syntax.tree import atoms, outermost
from ..logic.terms import spell
from ..logic.worker import isolated
from .language import CALLS, SIGNALLED, STATE
from .mentions import mentions, misspelt_key, misspelt_tool
from .moments import Moments, monitor_of
from .monitor import may_fire
from .properties import Property, load_property
from .record import Call, Said, is_failure, spelt, spelt_arguments
from .signals import TOOL, TOOL_FAILED
from .stepping import VIOLATION
from .watcher import misvalued

_SHOWN = "#show. #show objection/1. #show cannot_judge/1. #show needs_proofs/0."
_FIELDS = {"name": str, "arguments": str | None, "id": str, "result": str | None, "failed": bool | None, "by": str}


class Gate:
    """The calls of one conversation, and the properties that each next call must keep. Threads may share it.

    `saved` goes on from `save()`. Arguments and results are JSON's values, or its text.
    """

    def __init__(self, *properties: str | Path, saved: Mapping[str, Any] | None = None) -> None:
        if not properties:
            raise BadInput("a gate needs a property")
        self._properties = tuple(map(load_property, properties))
        refuse(problem for rules in self._properties for problem in (*_unheard(rules), *misvalued(rules, None)))
        self._named = {rules: mentions(rules.sources) for rules in self._properties}
        self._start(saved)

    @property
    def tools(self) -> frozenset[str]:
        """The tools that the properties name."""
        return frozenset().union(*(named.tools for named in self._named.values()))

    def objections(self, name: str, arguments: Any = None, *, by: str = "") -> list[str]:
        """Why the call may not run, as sentences. There are none if it may. Nothing is recorded."""
        proposed = _turn(name, arguments, by, "", result="", failed=False)
        with self._lock:
            trace = [*self._turns.values(), proposed]
        calls = [turn.calls[0] for turn in trace]
        try:
            asked = tuple(rules for rules in self._properties if may_fire(rules, trace))
            for rules, named in self._named.items():
                is_read = rules in asked and (name in named.tools or not named.tools)
                if doubt := misspelt_tool(named, calls[-1:]) or (is_read and misspelt_key(named, calls)):
                    return [f"The call cannot be judged by {rules.name}: {doubt}."]
            return _objections(asked, trace) if asked else []
        except (BadInput, LimitExceeded) as error:
            return [f"The call cannot be judged: {error}"]

    def record(
        self,
        name: str,
        arguments: Any = None,
        *,
        result: Any = None,
        failed: bool | None = None,
        by: str = "",
        id: str = "",
    ) -> None:
        """A call that has run. If nothing says whether it `failed`, the wording of its result does."""
        with self._lock:
            self._turns[next(self._keys)] = _finished(_turn(name, arguments, by, id), result, failed)

    def reserve(self, name: str, arguments: Any = None, *, by: str = "", id: str = "") -> Reservation:
        """Judge a call and, if it may run, record it in the same step, so that no other can slip in between.

        Until it is finished, other calls must be right however it turns out. It replaces an unfinished call of that id.
        """
        with self._lock:
            for key, turn in list(self._turns.items()):
                if id and turn.calls[0].id == id and turn.calls[0].failed is None:
                    del self._turns[key]
            reservation = Reservation(self.objections(name, arguments, by=by), self, next(self._keys))
            if not reservation.objections:
                self._turns[reservation.key] = _turn(name, arguments, by, id)
            return reservation

    def save(self) -> dict[str, Any]:
        """The calls so far, as plain JSON data. It holds nothing of the rules, which may change."""
        with self._lock:
            return {"calls": [{**turn.calls[0]._asdict(), "by": turn.speaker} for turn in self._turns.values()]}

    def copy(self, saved: Mapping[str, Any] | None = None) -> Gate:
        """A gate with the same rules, which are not read again, and with these calls or else those that are `saved`."""
        other = copy(self)
        other._start(self.save() if saved is None else saved)
        return other

    def _start(self, saved: Mapping[str, Any] | None) -> None:
        self._lock, self._keys, self._turns = RLock(), count(), dict[int, Said]()
        calls = [] if saved is None else saved.get("calls") if isinstance(saved, Mapping) else None
        for call in calls if isinstance(calls, list | tuple) else [None]:
            if not (isinstance(call, Mapping) and all(isinstance(call.get(k, ...), t) for k, t in _FIELDS.items())):
                raise BadInput("saved= takes what Gate.save() gave, and this is something else")
            made = Call(*(call[key] for key in Call._fields))
            self._turns[next(self._keys)] = Said(call["by"], calls=[made], unnamed=not call["by"])

    def _settle(self, key: int, outcome: tuple[Any, bool | None] | None) -> None:
        with self._lock:
            if key in self._turns and outcome:
                self._turns[key] = _finished(self._turns[key], *outcome)
            else:
                self._turns.pop(key, None)


@dataclass(frozen=True)
class Reservation:
    """A gate's answer. If it has no `objections`, the call holds its place until it is finished or cancelled."""

    objections: list[str]
    gate: Gate = field(repr=False)
    key: int = field(repr=False)

    def finish(self, result: Any = None, *, failed: bool | None = None) -> None:
        self.gate._settle(self.key, (result, failed))

    def cancel(self) -> None:
        """The call never ran."""
        self.gate._settle(self.key, None)


def _turn(name: str, arguments: Any, by: str, id: str, result: str | None = None, failed: bool | None = None) -> Said:
    """A call that names no agent may be by any that the rules name."""
    return Said(by, calls=[Call(name, spelt_arguments(arguments), id, result, failed)], unnamed=not by)


def _finished(turn: Said, result: Any, failed: bool | None) -> Said:
    text = "" if result is None else spelt(result)
    failed = is_failure(text) or isinstance(result, BaseException) if failed is None else bool(failed)
    return turn._replace(calls=[turn.calls[0]._replace(result=text, failed=failed)])


@isolated
def _unheard(rules: Property) -> list[Problem]:
    """Where a property asks what a gate, which hears only calls, cannot tell."""

    def causes() -> Iterator[tuple[int, str]]:
        if VIOLATION not in rules.derives:
            yield 0, "it derives no violation/1"
        for statement, node in monitor_of(rules).unrolled.nodes:
            for found in (found for found in atoms(node) if found.predicate in rules.reads - CALLS):
                if found.predicate == SIGNALLED and outermost(found.arguments[0]) not in (TOOL, TOOL_FAILED):
                    yield statement.line, f"it reads {found.function}"
                elif found.predicate not in (SIGNALLED, STATE):
                    yield statement.line, f"it reads {spell(found.predicate)}"

    advice = "a gate hears only calls, so hold traces to this with moot review"
    return [Problem(rules.sources[0].name, line, f"{cause}; {advice}") for line, cause in causes()]


@isolated
def _objections(properties: tuple[Property, ...], trace: Sequence[Said]) -> list[str]:
    return list(dict.fromkeys(text for rules in properties for text in _objections_of(rules, trace)))


def _objections_of(rules: Property, trace: Sequence[Said]) -> list[str]:
    """Most calls meet no violation at all. Only the rest are set against the moment before, and then traced."""
    monitor = monitor_of(rules)
    for since in (len(trace) - 1,) if monitor.reads_turns else (len(trace), len(trace) - 1):
        moments = Moments(monitor, trace, monitor.callers, since=since)
        last = len(moments.places)
        moments.state(f"proposed({len(trace)})", f"judged({last - monitor.reads_turns * monitor.reads_calls}..{last})")
        if not (found := _possible(moments, _SHOWN)):
            return []
    if any(x.name == "needs_proofs" for x in found):
        found = _possible(moments, _SHOWN + monitor.unrolled.proofs)
    if doubts := [x.arguments[0] for x in found if x.name == "cannot_judge"]:
        return [f"The call cannot be judged by {rules.name}: {moments.explained(doubts[0])}."]
    instances = [x.arguments[0] for x in found if x.name == "objection"]
    return [monitor.sentence(x) or rules.says or f"{rules.name} derives {x.arguments[1]}." for x in instances]


def _possible(moments: Moments, more: str) -> list[Symbol]:
    """What is shown in any answer set."""
    control = moments.grounded("gate", more, "--enum-mode=brave", "--models=0")
    with control.solve(yield_=True) as models:
        return sorted([model.symbols(shown=True) for model in models][-1])
