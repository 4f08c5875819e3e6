"""What no message says by itself: whose a tool's result is, and who speaks after a handoff."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from .content import decoded
from .records import LONGEST_NAME, Call, Message, Result, is_user, slug


def threaded(messages: Sequence[Message]) -> tuple[Message, ...]:
    """Each result as an aside of its caller, and each handoff to the agent as it spells its own name.

    The OpenAI Agents SDK names no speaker, but a handoff's result names the agent that has the floor from then on,
    until the user starts another run.
    """
    whole, holder = list(messages), ""
    owners = {aside: (caller, call) for caller, call, aside, _ in answers(messages)}
    heirs = {aside: (caller, call, name) for caller, call, aside, r in answers(messages) if (name := _heir(r))}
    for n, message in enumerate(whole):
        if n in owners:
            caller = whole[owners[n][0]]
            whole[n] = message._replace(speaker=caller.speaker, unnamed=caller.unnamed)
        elif message.unnamed and holder:
            whole[n] = message._replace(speaker=holder, unnamed=False)
        elif is_user(message.speaker):
            holder = ""
        if n in heirs:
            place, call, name = heirs[n]
            holder = name if slug(name) in slug(call.name) else ""
            whole[place] = whole[place]._replace(to=holder or whole[place].to)
    speakers = {message.speaker for message in whole}
    spelt = {slug(name): name for name in sorted(speakers)}
    return tuple(m._replace(to=spelt.get(slug(m.to), m.to)) if m.to and m.to not in speakers else m for m in whole)


def answers(messages: Sequence[Message]) -> Iterator[tuple[int, Call, int, Result]]:
    """Each result that has a call: the place of the call's message, the call, the result's place and the result.

    A result without a known id answers the latest message with calls, in the order of its calls.
    """
    by_id: dict[str, tuple[int, Call]] = {}
    waiting: list[tuple[int, Call]] = []
    for n, message in enumerate(messages):
        if message.kind == "tool_call" and message.calls:
            waiting = [(n, call) for call in reversed(message.calls)]
            by_id |= {call.id: (n, call) for call in message.calls if call.id}
        for result in message.results:
            if result.id in by_id:
                yield *by_id[result.id], n, result
            elif waiting:
                yield *(waiting.pop() if len(waiting) > 1 else waiting[0]), n, result


def _heir(result: Result) -> str:
    match decoded(result.text) if result.text.startswith('{"assistant"') else None:
        case {"assistant": str(name), **others} if not others and len(name) <= LONGEST_NAME:
            return " ".join(name.split())
    return ""
