"""From messages to turns and their signals. A trace and a live run both come through here."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

from clingo import Symbol

from moot.engine.logic.terms import plain, signature
from moot.engine.policy import signals as engine
from moot.engine.policy.monitor import Said

from .records import Message, is_user, slug

CALL = ("tool", 1)
READ_ALONE = (("says", 1), CALL, ("handoff", 1))

says = engine.says

Turns = Literal["messages", "replies"]


class Spoken(NamedTuple):
    """One turn of a team, and the numbers of the messages that make it."""

    numbers: tuple[int, ...]
    said: Said


def carried(turn: Sequence[Message], signals: Iterable[Symbol]) -> list[Symbol]:
    """Those of the signals that a message of the turn carries. Only `says`, `tool` and `handoff` can be among them."""
    signals = list(signals)
    said = _said(turn, [plain(signal.arguments[0]) for signal in signals if signature(signal) == ("handoff", 1)])
    return engine.carried(signals, said.text, said.tools, said.handoffs)


def turns_of(messages: Sequence[Message], agents: Collection[str], turns: Turns) -> list[Spoken]:
    """The turns, with names spelt as `agents` has them. A thought or a tool's result is no turn.

    As `replies`, an agent's calls are one turn with what it goes on to say, and the user has none unless an agent.
    """
    groups: list[list[int]] = []
    for n, message in enumerate(messages, 1):
        is_outsider = is_user(message.speaker) and spelt(message.speaker, agents) not in agents
        if message.kind == "aside" or (turns == "replies" and is_outsider):
            continue
        last = messages[groups[-1][-1] - 1] if groups else None
        goes_on = last and (last.continues or (turns == "replies" and last.kind == "tool_call" and not last.to))
        if last and goes_on and last.speaker == message.speaker:
            groups[-1].append(n)
        else:
            groups.append([n])
    return [Spoken(tuple(group), _said([messages[n - 1] for n in group], agents)) for group in groups]


def spelt(name: str, agents: Collection[str]) -> str:
    """The name as the rules spell it: `Code Reviewer` is their `code_reviewer`."""
    return name if name in agents else next((agent for agent in sorted(agents) if slug(agent) == slug(name)), name)


def _said(turn: Sequence[Message], agents: Collection[str]) -> Said:
    return Said(
        spelt(turn[0].speaker, agents) if turn else "",
        "\0".join(message.words for message in turn),  # No phrase runs on from one message into the next.
        [call.name for message in turn for call in message.calls],
        [spelt(message.to, agents) for message in turn if message.to],
    )
