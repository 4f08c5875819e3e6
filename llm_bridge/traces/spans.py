"""A tree of spans as a conversation.

A model's span gives what was said, the nearest agent above it who said it, and a tool's span what came of a call. All
else that spans were given or gave is history, which is read for what no span has told. So a call that is in a model's
reply, in a span of its own and in later history is one call.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile

from moot.engine.policy.record import Call, Unread, decoded, spelt_arguments

from .content import name_in
from .conventions import AGENT, MODEL, TOOL, agent_of, has_failed, kind_of, part, session_of, take_in_events
from .exports import Span
from .payloads import call_of, left_in, messages_of, result_of, tool_of
from .records import (
    ASSISTANT,
    NO_MESSAGE,
    Message,
    Result,
    Transcript,
    calling,
    is_user,
    unknown_layout,
    with_unread,
    within_limit,
)
from .threads import ORPHAN, answers, threaded

_SHORT = 80
_UNRECORDED = (
    "a model's span does not have what it said; record that too, as with"
    " OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=SPAN_ONLY"
)


@dataclass(eq=False)
class _Made:
    """A call, its `alias` in histories, when its own span `began`, and the history that it was `answered_in`."""

    call: Call
    in_reply: bool = False
    alias: str | None = None
    began: int = -1
    answered_in: list[_Made] | None = None

    @property
    def is_waiting(self) -> bool:
        return self.began < 0 and self.answered_in is None

    def is_early(self, call: Call, reply: Span) -> bool:
        """Whether it is that call, told before the reply that made it. Some models use an id again."""
        is_same = call.id and call.arguments == self.call.arguments and (self.is_waiting or not self.in_reply)
        return call.is_like(self.call) and bool(self.began >= reply.start or is_same)


@dataclass(eq=False)
class _Entry:
    """A message with its calls, or the place of the result `of` a call."""

    message: Message = NO_MESSAGE
    made: list[_Made] = field(default_factory=list)
    of: _Made | None = None

    def is_quoted_in(self, other: Message) -> bool:
        """A framework may wrap what a model said before it shows it again. A short text may be there by chance."""
        text, speaker = self.message.text.strip(), self.message.speaker
        is_its_own = not is_user(speaker) and other.speaker in (speaker, ASSISTANT)
        return is_its_own and _SHORT < len(text) < len(other.words.strip()) and text in other.words

    def told(self, ids: dict[_Made, str]) -> Message:
        said = self.message
        if self.of:
            result = Result(self.of.call.result or "", ids[self.of], self.of.call.failed)
            return Message(ASSISTANT, result.text, "aside", results=(result,), unread=said.unread)
        calls = [made.call._replace(id=ids[made], result=None) for made in self.made]
        return calling(said.speaker, said.text, calls)._replace(unnamed=said.unnamed) if calls else said


def from_spans(spans: list[Span], file: str) -> list[Transcript]:
    """A conversation for each trace, but one for the traces that share a session or a history."""
    by_id, traces = {span.id: span for span in spans}, dict[str, dict[str, Span]]()
    for span in spans:
        take_in_events(span)
        span.kind = kind_of(span)
    for span in sorted(spans, key=lambda span: span.start):
        traces.setdefault(span.trace or _lineage(span, by_id)[-1].id, {})[span.id] = span
    readers: dict[str, _Reader] = {}
    reader, others = None, list[Span]()
    for id, trace in traces.items():
        if not any(span.kind or messages_of(span, "gave", "") for span in trace.values()):
            others += trace.values()
            continue
        session = next(filter(None, map(session_of, trace.values())), "")
        if session or not (reader and reader.goes_on_in(trace)):
            reader = readers.setdefault(session or id, _Reader(file))
        reader.read(trace)
    if not readers:
        raise unknown_layout(file, 0, "no span is that of a model, a tool or an agent")
    return [reader.transcript(others) for reader in readers.values()]


class _Reader:
    """The messages of one conversation, in the order of time."""

    def __init__(self, file: str) -> None:
        self.file = file
        self._entries: list[_Entry] = []
        self._made: list[_Made] = []
        self._spoken: list[_Entry] = []
        self._places: dict[Span, _Entry] = {}
        self._running: dict[Span, _Made] = {}
        self._noted: set[tuple[Unread, str]] = set()
        self._has_task = self._is_wordless = False

    def goes_on_in(self, trace: dict[str, Span]) -> bool:
        """Whether the trace starts from the history so far."""
        span = next((span for span in trace.values() if span.kind == MODEL), Span(""))
        given = [message.words.strip() for message in messages_of(span, "given", "user") if message.kind != "aside"]
        return len(given) > 2 and given[:2] == [entry.message.text.strip() for entry in self._spoken[:2]]

    def read(self, trace: dict[str, Span]) -> None:
        self._has_task = False
        above = {span: _lineage(span, trace)[1:] for span in trace.values()}
        outer = {x for span in above if span.kind == MODEL for x in takewhile(_is_no_tool, above[span])}
        has_models = any(span.kind == MODEL for span in above)
        for span, has_ended in _moments(above):
            agent = name_in({"agent": next(filter(None, map(agent_of, (span, *above[span]))), "")}, "agent")
            if span.kind == TOOL and has_ended:
                self._finish(span)
            elif span.kind == TOOL:
                is_told_twice = any(x.kind == TOOL and tool_of(x) == tool_of(span) for x in above[span][:1])
                if not is_told_twice:
                    self._start(span, agent)
            elif not has_ended:
                self._retell(messages_of(span, "given", "user" if span.kind == MODEL else ""), agent)
            elif span.kind == MODEL and span not in outer:
                self._say(span, agent, is_wrapped=any(x.kind == MODEL and part(x, "gave") for x in above[span]))
            else:
                is_news = span.kind == AGENT and span not in outer
                is_sole = (is_news and not has_models) or (span.kind == MODEL and self._is_wordless)
                self._retell(messages_of(span, "gave", ASSISTANT * is_sole, agent), agent, is_news)
            if has_ended:
                self._places[span] = self._add(_Entry())
            within_limit(len(self._entries) - len(self._places) - len(self._noted), self.file)
        if not has_models and not any(entry.message.text for entry in self._spoken):
            self._note([Unread("no span has what the agents said", "words", is_local=False)], "")
        if not (has_models or self._made):
            self._note([Unread("no span is that of a model or a tool", "calls", is_local=False)], "")

    def transcript(self, others: list[Span]) -> Transcript:
        """`others` are the spans that belong to no conversation."""
        calls, present = [made.call for made in self._made], {span.id for span in self._places}
        for span, entry in (dict.fromkeys(others, self._entries[-1]) | self._places).items():
            entry.message = with_unread(entry.message, left_in(span, calls, present))
        ids = {made: f"#{n}" for n, made in enumerate(self._made)}
        if not (messages := threaded([entry.told(ids) for entry in self._entries], has_every_call=True)):
            raise unknown_layout(self.file, 0, _UNRECORDED)
        return Transcript(self.file, messages)

    def _say(self, span: Span, agent: str, *, is_wrapped: bool) -> None:
        """The items of a model's reply are one message. A tool's span may have begun before the reply was over."""
        messages = messages_of(span, "gave", ASSISTANT, agent)
        self._is_wordless = not messages
        if not (messages or has_failed(span) or is_wrapped):
            self._note([Unread(_UNRECORDED, "turns", is_local=False)], span.id)
        reply = [message for message in messages if message.speaker and message.kind != "aside"]
        calls = [call for message in reply for call in message.calls]
        new = [_Made(call, in_reply=True) for call in calls if not any(x.is_early(call, span) for x in self._made)]
        words = "\n".join(message.words for message in reply if message.words)
        if new or (words and not (calls and any(words == entry.message.text for entry in self._spoken))):
            self._add(_Entry(Message(reply[0].speaker, words, unnamed=reply[0].unnamed), new))
        self._note([x for message in reply for x in message.unread], span.id)
        self._retell([message for message in messages if message not in reply], agent)

    def _retell(self, history: list[Message], agent: str, is_news: bool = False) -> None:
        """What is new in a history goes in before the next thing in it that is known.

        An agent with no model's span below it `is_news`: its last words count even if they were once said before.
        So does a trace's task.
        """
        seen: Counter[str] = Counter()
        new: list[_Entry] = []
        told: list[_Made] = []
        follows_agent = False
        for message in history:
            self._note(message.unread, message.text)
            words = message.words.strip()
            earlier = self._spoken[-1:] if (is_news or not self._has_task) and message is history[-1] else self._spoken
            known = [entry for entry in earlier if words and entry.message.text.strip() == words][seen[words] :][:1]
            seen[words] += 1
            for call in message.calls:
                told.append(self._known(call, told) or _Made(call))
            own = told[len(told) - len(message.calls) :]
            known += [entry for entry in self._spoken if own and own[0] in entry.made]
            for entry in new if known else ():
                self._entries.remove(entry)
                self._entries.insert(self._entries.index(known[0]), entry)
            if known:
                new, words, follows_agent = [], "", follows_agent or not is_user(known[0].message.speaker)
            made = [x for x in own if x not in self._made]
            is_prompt = is_user(message.speaker) and not self._is_users_turn(agent, follows_agent)
            is_echo = message.speaker.startswith("tool-") or any(words == x.call.result for x in self._made)
            is_echo |= not is_news and any(entry.is_quoted_in(message) for entry in self._spoken)
            if words and not made and (is_prompt or is_echo):
                self._note([Unread("a model's prompt may pass on what someone said", text=words)], words)
            elif words or made:
                new.append(self._add(_Entry(Message(message.speaker, words, unnamed=message.unnamed), made)))
            new += filter(None, (self._answer(result, told) for result in message.results))
        self._has_task |= any(message.speaker for message in history)

    def _known(self, call: Call, told: list[_Made]) -> _Made | None:
        """Some histories give a call another id than the reply did."""
        untold = [made for made in self._made if made not in told]
        if found := next((made for made in untold if call.is_like(made.call) or call.id == made.alias), None):
            return found
        if found := next((x for x in untold if x.answered_in is None and call._replace(id="").is_like(x.call)), None):
            found.alias = call.id
        return found

    def _is_users_turn(self, agent: str, follows_agent: bool) -> bool:
        """After the task, a prompt is the user's only where an agent had finished speaking to it."""
        if not (self._has_task and self._spoken):
            return True
        last = self._spoken[-1]
        is_over = not (last.made or self._running or is_user(last.message.speaker))
        return is_over and (follows_agent or last.message.speaker == (agent or ASSISTANT))

    def _answer(self, result: Result, told: list[_Made]) -> _Entry | None:
        """A result in a history is of a call in that history, or else of the latest that it fits."""
        fitting = [x for x in told if answers(result, x.call) or result.id == x.alias]
        fitting = fitting or [x for x in self._made if answers(result, x.call)][-1:]
        if not fitting:
            self._note([ORPHAN], result.text)
        made = next((x for x in fitting if x.answered_in is not told), None)
        if made is None:
            return None
        made.answered_in = told
        return self._settle(made, result.text, result.has_failed)

    def _start(self, span: Span, agent: str) -> None:
        """A call that no model's span showed is taken from the tool's own, which knows best what it was given."""
        own = call_of(span)
        free = [x for x in self._made if x.began < 0 and x.call.name == own.name]
        waiting = (x for x in free if x.is_waiting)
        alike = [x for x in waiting if x.call.arguments == own.arguments or not (own.id and x.call.id)]
        free = [x for x in free if own.id and x.call.id == own.id] or alike
        made = max(free, key=lambda made: made.call.arguments == own.arguments, default=None)
        if made is None:
            self._add(_Entry(Message(agent or ASSISTANT, "", unnamed=not agent), [made := _Made(own)]))
        match decoded(made.call.arguments), decoded(own.arguments):
            case dict(asked), dict(given):
                made.call = made.call._replace(arguments=spelt_arguments({k: given.get(k, asked[k]) for k in asked}))
            case "" | None, dict():
                made.call = made.call._replace(arguments=own.arguments)
        made.began, self._running[span] = span.start, made

    def _finish(self, span: Span) -> None:
        result, made = result_of(span), self._running.pop(span, None)
        if made and (span.end or has_failed(span)):
            text = None if result.text in ("", "{}") else result.text
            self._settle(made, text, has_failed(span) or result.has_failed)

    def _settle(self, made: _Made, result: str | None, failed: bool) -> _Entry | None:
        """The first result that is told stands, unless it only wraps the next. Any mark of a failure stands too."""
        old, first = made.call, decoded(made.call.result)
        is_better = old.result is None or (result and isinstance(first, dict) and decoded(result) in first.values())
        made.call = old._replace(result=result if is_better else old.result, failed=failed or bool(old.failed))
        return self._add(_Entry(of=made)) if old.result is None and result is not None else None

    def _add(self, entry: _Entry) -> _Entry:
        self._entries.append(entry)
        self._spoken += [entry] if entry.message.speaker else []
        self._made += entry.made
        return entry

    def _note(self, unread: Iterable[Unread], where: str) -> None:
        """History tells the same again and again."""
        for x in (x for x in unread if (x, where) not in self._noted):
            self._noted.add((x, where))
            self._add(_Entry(with_unread(NO_MESSAGE, [x])))


def _moments(above: dict[Span, list[Span]]) -> list[tuple[Span, bool]]:
    """The start and the end of each span, in order.

    A model has had its say once a tool begins within its span, unless a model below it speaks after that tool.
    """
    last = max(max(span.start, span.end) for span in above)
    ends = {span: max(span.end or last, span.start) for span in above}
    latest = {x: span.start for span in above if span.kind == MODEL for x in takewhile(_is_no_tool, above[span])}
    for span, parents in above.items():
        for model in (x for x in parents if span.kind == TOOL and x.kind == MODEL and latest.get(x, 0) <= span.start):
            ends[model] = max(min(ends[model], span.start), model.start)
    order = {(span, False): (span.start, 1, 2 * n) for n, span in enumerate(sorted(above, key=lambda x: len(above[x])))}
    for span, end in ends.items():
        is_instant = end == span.start
        order[span, True] = (end, 1, order[span, False][2] + 1) if is_instant else (end, 0, -len(above[span]))
    return sorted(order, key=order.__getitem__)


def _is_no_tool(span: Span) -> bool:
    return span.kind != TOOL


def _lineage(span: Span, trace: dict[str, Span]) -> list[Span]:
    """The span, its parent, and so on up."""
    line = {span.id: span}
    while span.parent and span.parent in trace and span.parent not in line:
        span = trace[span.parent]
        line[span.id] = span
    return list(line.values())
