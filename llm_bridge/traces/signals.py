"""From messages to turns and their signals. A trace and a live run both come through here."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from clingo import Symbol

from moot.engine.logic.terms import plain, signature
from moot.engine.policy import signals as engine
from moot.engine.policy.record import Said, Unread, decoded
from moot.engine.policy.signals import HANDOFF, Heard

from .content import strings_in
from .records import Message, heir_of, is_user, slug
from .threads import joined

Turns = Literal["messages", "replies"]


class Spoken(NamedTuple):
    """One turn of a team, and the numbers of the messages that make it."""

    numbers: tuple[int, ...]
    said: Said


def heard(turn: Sequence[Message], signals: Iterable[Symbol]) -> Heard:
    """Which of the signals the messages of one turn carry, and which they may. Give the tools' results too."""
    signals = list(signals)
    agents = [plain(signal.arguments[0]) for signal in signals if signature(signal) == HANDOFF]
    return engine.heard(_said(joined(turn), agents), signals)


@lru_cache(maxsize=16)
def turns_of(messages: tuple[Message, ...], agents: frozenset[str], turns: Turns) -> list[Spoken]:
    """The turns of a conversation, with names spelt as `agents` has them. A thought or a tool's result is no turn.

    As `replies`, an agent's calls are one turn with what it goes on to say, and the user has none unless an agent.
    What is unread of a message that is no turn goes with the turn before it, or else the first.
    """
    groups: list[list[int]] = []
    unread = []
    for n, message in enumerate(messages, 1):
        is_outsider = turns == "replies" and is_user(message.speaker) and _spelt(message.speaker, agents) not in agents
        last = messages[groups[-1][-1] - 1] if groups else None
        goes_on = last and (last.continues or (turns == "replies" and last.kind == "tool_call" and not last.to))
        if message.calls or not (message.kind == "aside" or is_outsider):
            groups += [] if last and goes_on and last.speaker == message.speaker else [[]]
            groups[-1].append(n)
        unread += [(max(len(groups) - 1, 0), part.at(n)) for part in message.unread]
    parts: list[list[Unread]] = [[] for _ in groups]
    for place, part in unread if groups else ():
        parts[place].append(part)
    said = (_said([messages[n - 1] for n in group], agents) for group in groups)
    return [Spoken(tuple(g), s._replace(signals=None, unread=u)) for g, s, u in zip(groups, said, parts, strict=True)]


def _spelt(name: str, agents: Collection[str]) -> str:
    """The name as the rules spell it: `Code Reviewer` is their `code_reviewer`."""
    return name if name in agents else next((agent for agent in sorted(agents) if slug(agent) == slug(name)), name)


def _said(turn: Sequence[Message], agents: Collection[str]) -> Said:
    """A typed answer also says each string that it holds. No phrase runs on from one text into the next."""
    texts = [message.words for message in turn]
    texts += [inner for text in texts if text[:1] in ("{", "[") for inner in strings_in(decoded(text))]
    return Said(
        _spelt(turn[0].speaker, agents) if turn else "",
        "\0".join(texts),
        [call for message in turn for call in message.calls],
        [_spelt(heir, agents) for message in turn if message.to for heir in _heirs(message)],
        unread=[part for message in turn for part in message.unread],
        unnamed=any(message.unnamed for message in turn[:1]),
    )


def _heirs(message: Message) -> list[str]:
    """A handoff whose call failed is none."""
    transfers = [call for call in message.calls if heir_of(call)] if message.kind == "tool_call" else []
    named = {slug(heir_of(call)): heir_of(call) for call in transfers if not call.failed}
    if slug(message.to) in named or slug(message.to) not in {slug(heir_of(call)) for call in transfers}:
        named[slug(message.to)] = message.to
    return list(named.values())
