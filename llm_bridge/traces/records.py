"""What a discussion that was held elsewhere is made of, whatever file it came in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from moot.engine.logic.errors import BadInput, Problem
from moot.engine.policy.record import Call, Unread, is_failure

STOP_WORD = "TERMINATE"
TRAILING = " \t\r\n.!*_"
MOST_MESSAGES = 2000
LONGEST_NAME = 200
ASSISTANT = "assistant"

LAYOUTS = (
    "Moot reads messages in JSON or JSON Lines from LangChain, OpenAI (chat lists and Responses items), Anthropic,"
    " AutoGen (results and saved state) and Who&When; the spans of OpenTelemetry GenAI, OpenInference, LangSmith and"
    ' Langfuse; AutoGen\'s console; WebVTT and SubRip; and lines such as "Ann: Hello"'
)

Kind = Literal["said", "tool_call", "aside"]

_QUALIFIED = re.compile(r"([^()]*[^()\s]) *\((?:(?:->|to )\s*([^()]+)|([^()]*))\)")
_TRANSFER = re.compile(r"transfer_(?:back_)?to_(.+)")
_INSTRUCTION = re.compile(r"\b(?:say|saying|with|write|reply|output|not)[ :*_]+$", re.I)


class Result(NamedTuple):
    """What a tool gave for the call of that `id`, or else of that `name`. `failed` is None if it has no mark."""

    text: str
    id: str = ""
    failed: bool | None = None
    name: str = ""

    @property
    def has_failed(self) -> bool:
        return is_failure(self.text) if self.failed is None else self.failed


class Message(NamedTuple):
    """An `aside` is a thought or a tool's result. `to` is whom it hands over to; `stops` is for a stop message.

    `unnamed` means that the file gives only a role. A message that `continues` is a part of its speaker's next one.
    One that `relays` passes on what tools gave, and so has no words. One with no speaker has only what is `unread`.
    """

    speaker: str
    text: str
    kind: Kind = "said"
    to: str = ""
    stops: bool = False
    calls: tuple[Call, ...] = ()
    results: tuple[Result, ...] = ()
    unnamed: bool = False
    continues: bool = False
    relays: bool = False
    unread: tuple[Unread, ...] = ()

    @property
    def words(self) -> str:
        """What it tells the others, which is neither its calls nor any aside."""
        if self.kind == "tool_call":
            return self.text.removesuffix(_listed(self.calls)).strip()
        return self.text if self.kind == "said" and not self.relays else ""

    def calls_stop(self, word: str) -> bool:
        """Whether it is a stop message, or ends with the word and does not merely tell others to say it."""
        text = self.text.rstrip(TRAILING)
        if self.stops or self.kind != "said" or not word or not text.endswith(word):
            return self.stops
        before = text.removesuffix(word)[-20:]
        return not before[-1:].isalnum() and not _INSTRUCTION.search(before)


NO_MESSAGE = Message("", "", "aside")


@dataclass(frozen=True)
class Transcript:
    """`roster` has the agents that the file lists, who need not have spoken. `ending` is its reason for stopping."""

    file: str
    messages: tuple[Message, ...]
    roster: tuple[str, ...] = ()
    topic: str = ""
    ending: str = ""

    @property
    def unread(self) -> list[str]:
        """What was not read, each with the first turn that has it."""
        found: dict[str, str] = {}
        for n, message in enumerate(self.messages, 1):
            for part in (x for x in message.unread if x.text is None and (x.is_local or x.hides == "turns")):
                found.setdefault(part.what, part.at(n).what)
        return list(found.values())

    @property
    def name(self) -> str:
        return re.sub(r"\W+", "-", Path(self.file).stem).strip("-") or "transcript"

    @property
    def nameless(self) -> str:
        """Advice on the first message that does not name its agent, if there is one."""
        n = next((n for n, message in enumerate(self.messages, 1) if message.unnamed), 0)
        return f"turn {n} does not say which agent it is; name it with --assistant" if n else ""

    def naming(self, assistant: str) -> Transcript:
        """The same, with a name for the assistant that the file leaves unnamed."""
        named = (m._replace(speaker=assistant, unnamed=False) if m.unnamed else m for m in self.messages)
        return replace(self, messages=tuple(named))

    @property
    def participants(self) -> list[str]:
        return list(dict.fromkeys([*(message.speaker for message in self.messages), *self.roster]))

    @property
    def team(self) -> list[str]:
        """The participants but for the one who sets the task."""
        return [name for name in self.participants if not is_user(name)]


def calling(speaker: str, words: str, calls: Sequence[Call]) -> Message:
    """A message with calls. The first that has the name of a handoff's tool, `transfer_to_B`, hands over to B."""
    to = next(filter(None, map(heir_of, calls)), "")
    return Message(speaker, f"{words}\n{_listed(calls)}".strip(), "tool_call", to, calls=tuple(calls))


def with_unread(message: Message, parts: Iterable[Unread]) -> Message:
    return message._replace(unread=tuple(dict.fromkeys((*message.unread, *parts))))


def heir_of(call: Call) -> str:
    """Whom the call hands over to, if anyone, as its name spells it."""
    return found[1] if (found := _TRANSFER.fullmatch(call.name)) else ""


def _listed(calls: Sequence[Call]) -> str:
    return "\n".join(map(str, calls)).strip()


def slug(name: str) -> str:
    """What the spellings of a name share: `Billing Agent` is handed over to by `transfer_to_billing_agent`."""
    return re.sub(r"[\W_]+", "_", name).strip("_").casefold() or name


def is_user(name: str) -> bool:
    """Whether it is the one who sets the task."""
    return name.casefold() in ("user", "human")


def headed(heading: str, text: str) -> Message:
    """A message by `Name`, `Name (to Other)`, `Name (-> Other)`, `Name (thought)` or `Name (termination condition)`."""
    if not (parts := _QUALIFIED.fullmatch(heading)):
        return Message(heading, text)
    name, to, remark = parts.groups("")
    if to:
        return Message(name, text, to=to.strip())
    if remark.casefold() in ("thought", "termination condition"):
        return Message(name, text, "aside", stops=remark.casefold() != "thought")
    return Message(heading, text)


def unknown_layout(file: str, line: int, cause: str) -> BadInput:
    return BadInput(Problem(file, line, f"{cause}. {LAYOUTS}"))


def within_limit(messages: int, file: str) -> None:
    if messages > MOST_MESSAGES:
        raise BadInput(Problem(file, 0, f"there are more messages than the limit of {MOST_MESSAGES}; split the file"))
