"""What every hook does before a tool runs: ask a gate that knows the conversation's calls.

A hook keeps no gate between calls. The conversation is the state, so it goes wherever a checkpoint takes that, and two
conversations share nothing.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from moot.engine.logic.errors import BadInput
from moot.engine.policy.gate import Gate
from moot.engine.policy.record import spelt_arguments

from ..traces.records import Message
from ..traces.threads import joined

Rules = Gate | str | Path
Saved = dict[str, Any]
"""A call, as `Gate.save` lists it."""

_STOPPED = "Error: the call was not run."
UNSEEN = f"{_STOPPED} It cannot be judged, as the gate has not seen the reply that made it."
TWICE = "there is a gate already; give one Gate all the properties"


def gate_of(rules: Rules, handoffs: Iterable[str] = ()) -> Gate:
    """`handoffs` are the tools that the framework runs without asking any hook."""
    gate = rules if isinstance(rules, Gate) else Gate(rules)
    if named := gate.tools.intersection(handoffs):
        raise BadInput(f"{min(named)} is a handoff, which a gate cannot stop; route the team by a policy")
    return gate


def calls_in(messages: Iterable[Message]) -> tuple[list[Saved], list[Saved]]:
    """The calls that were made, and those of the last reply that have no result yet. A stopped one was never made."""
    replies = [
        [call._asdict() | {"by": "" if message.unnamed else message.speaker} for call in message.calls]
        for message in joined(list(messages))
        if message.calls
    ]
    *earlier, last = replies or [[]]
    made = [*(call for reply in earlier for call in reply), *(call for call in last if call["failed"] is not None)]
    due = [call for call in last if call["failed"] is None]
    return [call for call in made if not (call["result"] or "").startswith(_STOPPED)], due


def merged(kept: Sequence[Saved], shown: Sequence[Saved]) -> list[Saved]:
    """The calls that a conversation shows, and those that a hook has `kept`, which may have been trimmed from it."""
    rest, calls = list(kept), []
    for call in reversed(shown):
        twins = [n for n, other in enumerate(rest) if (other["id"], other["name"]) == (call["id"], call["name"])]
        calls.append(rest.pop(twins[-1]) if twins else call)
    return [*rest, *reversed(calls)]


def refusal(gate: Gate, made: Sequence[Saved], due: Sequence[Saved], id: str, name: str, arguments: Any) -> str:
    """What to tell the model in place of the call's result, or nothing if it may run.

    The calls that are `due` run at once. Each is judged as if those before it that may run could turn out either way.
    """
    places = [n for n, call in enumerate(due) if call["id"] == id]
    if not places:
        return UNSEEN
    place = max(places, key=lambda n: ((due[n]["name"], due[n]["arguments"]) == (name, spelt_arguments(arguments)), n))
    gate = gate.copy({"calls": [*gate.save()["calls"], *made]})
    for call in due[:place]:
        gate.reserve(call["name"], call["arguments"], by=call["by"])
    objections = gate.objections(name, arguments, by=due[place]["by"])
    return " ".join([_STOPPED, *objections]) if objections else ""
