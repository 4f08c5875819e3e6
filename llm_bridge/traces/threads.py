"""What no message says by itself: which call a result is of, who speaks after a handoff, and what is missing."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from moot.engine.policy.record import Call, Unread, decoded

from .records import LONGEST_NAME, Message, Result, heir_of, is_user, slug, with_unread

_T = TypeVar("_T")

ORPHAN = Unread("a tool's result comes without its call", "calls")
_LAST_ONLY = Unread("a supervisor may have kept only this last message of its worker, and dropped the calls", "calls")
_WRITTEN = re.compile(
    r'\{\s*"name": *"([^"]+)",\s*"(?:arguments|parameters)"|<(?:function=|invoke name=")([\w.-]+)'
    r"|Action: *(.+)\n+Action Input:"
)


def threaded(messages: Sequence[Message], *, has_every_call: bool = False) -> tuple[Message, ...]:
    """A whole conversation, `joined`, with each handoff to the agent as it spells its own name.

    The OpenAI Agents SDK names no speaker, but a handoff's result names the agent that has the floor from then on,
    until the user starts another run.
    """
    whole, callers = _joined(_gathered(messages))
    holder = heir = ""
    called = {slug(call.name) for message in whole for call in message.calls}
    for n, message in enumerate(whole):
        written = () if is_user(message.speaker) else map("".join, _WRITTEN.findall(message.words))
        for name in (name[:LONGEST_NAME] for name in written if slug(name) not in called):
            whole[n] = message = with_unread(message, [Unread(f"a call of {name} is only written as words", "calls")])
        holder = heir or holder if message.kind != "aside" else holder
        if n in callers:
            whole[n] = message._replace(speaker=whole[callers[n]].speaker, unnamed=whole[callers[n]].unnamed)
        elif is_user(message.speaker):
            holder = heir = ""
        elif message.unnamed and holder:
            whole[n] = message._replace(speaker=holder, unnamed=False)
        if named := next(filter(None, map(_heir, message.calls)), ""):
            whole[n], heir = whole[n]._replace(to=named), named
    for n in () if has_every_call else _cut_short(whole):
        whole[n] = with_unread(whole[n], [_LAST_ONLY])
    speakers = {message.speaker for message in whole}
    spelt = {slug(name): name for name in sorted(speakers)}
    return tuple(m._replace(to=spelt.get(slug(m.to), m.to)) if m.to and m.to not in speakers else m for m in whole)


def joined(messages: Sequence[Message]) -> list[Message]:
    """The messages with each result in its call, and without the calls that a later message only tells again."""
    return _joined(messages)[0]


def _gathered(messages: Sequence[Message]) -> list[Message]:
    """What was left unread of something that is no message goes with the message before it, or else the first."""
    kept = [message for message in messages if message.speaker]
    place = -1
    for message in messages if kept else ():
        place += bool(message.speaker)
        kept[max(place, 0)] = with_unread(kept[max(place, 0)], message.unread)
    return kept


def _joined(messages: Sequence[Message]) -> tuple[list[Message], dict[int, int]]:
    """Also, for each aside with results, the place of the message that called for them."""
    whole: list[Message] = []
    callers: dict[int, int] = {}
    made: list[tuple[int, int]] = []

    def call_at(place: tuple[int, int]) -> Call:
        return whole[place[0]].calls[place[1]]

    for n, message in enumerate(messages):
        is_retold = message.kind == "said"
        calls = [c for c in message.calls if not (is_retold and any(c.is_like(call_at(x)) for x in reversed(made)))]
        whole.append(message._replace(calls=tuple(calls)))
        made += [(n, index) for index in range(len(calls))]
        for place, result in enumerate(message.results):
            fitting = [x for x in made if answers(result, call_at(x))]
            waiting = [x for x in fitting if call_at(x).result is None]
            if waiting:
                m, index = next(x for x in waiting if x[0] == waiting[-1][0])
                call = whole[m].calls[index]
                call = call._replace(result=result.text, failed=call.failed or result.has_failed)
                named = result._replace(name=call.name, failed=call.failed)
                whole[m] = whole[m]._replace(calls=_with(whole[m].calls, index, call))
                whole[n] = whole[n]._replace(results=_with(whole[n].results, place, named))
                callers |= {n: m} if message.kind == "aside" else {}
            elif not (result.id and any(call_at(x).result == result.text for x in fitting)):
                whole[n] = with_unread(whole[n], [ORPHAN])
        if message.relays and not (calls or (n and messages[n - 1].results)):
            whole[n] = with_unread(whole[n], [ORPHAN])
    return whole, callers


def _with(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def answers(result: Result, call: Call) -> bool:
    return result.id == call.id if result.id and call.id else result.name in ("", call.name)


def _cut_short(messages: Sequence[Message]) -> Iterator[int]:
    """Each worker's one message between a handoff to it and its supervisor's next turn, which it did not ask for."""
    spoken = [(n, message) for n, message in enumerate(messages) if message.kind != "aside"]
    for place, (_, message) in enumerate(spoken):
        if message.kind != "tool_call" or not message.to or _hands_back(message):
            continue
        match spoken[place + 1 : place + 3]:
            case [(n, work), (_, after)] if not work.to and slug(work.speaker) == slug(message.to):
                yield from [n] if _hands_back(after) or after.speaker == message.speaker else ()


def _hands_back(message: Message) -> bool:
    return any(call.name.startswith("transfer_back_to_") and heir_of(call) for call in message.calls)


def _heir(call: Call) -> str:
    match decoded(call.result) if (call.result or "").startswith('{"assistant"') else None:
        case {"assistant": str(name), **others} if not others and len(name) <= LONGEST_NAME:
            return " ".join(name.split()) if slug(name) in slug(call.name) else ""
    return ""
