"""What a discussion that was held elsewhere is made of, whatever file it came in."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from moot.engine.core.errors import BadInput, Problem

STOP_WORD = "TERMINATE"
TRAILING = " \t\r\n.!*_"
MOST_MESSAGES = 2000

Kind = Literal["said", "tool_call", "aside"]

_QUALIFIED = re.compile(r"([^()]*[^()\s]) *\((?:(?:->|to )\s*([^()]+)|([^()]*))\)")
_INSTRUCTION = re.compile(r"\b(?:say|saying|with|write|reply|output|not)[ :*_]+$", re.I)


class Message(NamedTuple):
    """An `aside` is a thought or a tool's result. `to` is whom it hands over to; `stops` is for a stop message."""

    speaker: str
    text: str
    kind: Kind = "said"
    to: str = ""
    stops: bool = False

    def calls_stop(self, word: str) -> bool:
        """Whether it is a stop message, or ends with the word and does not merely tell others to say it."""
        text = self.text.rstrip(TRAILING)
        if self.stops or self.kind != "said" or not word or not text.endswith(word):
            return self.stops
        before = text.removesuffix(word)[-20:]
        return not before[-1:].isalnum() and not _INSTRUCTION.search(before)


@dataclass(frozen=True)
class Transcript:
    """`roster` has the agents that the file lists, who need not have spoken. `ending` is its reason for stopping."""

    file: str
    messages: tuple[Message, ...]
    roster: tuple[str, ...] = ()
    topic: str = ""
    ending: str = ""

    @property
    def name(self) -> str:
        return re.sub(r"\W+", "-", Path(self.file).stem).strip("-") or "transcript"

    @property
    def participants(self) -> list[str]:
        return list(dict.fromkeys([*(message.speaker for message in self.messages), *self.roster]))

    @property
    def team(self) -> list[str]:
        """The participants but for the one who sets the task."""
        return [name for name in self.participants if name.casefold() not in ("user", "human")]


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


def within_limit(messages: int, file: str) -> None:
    if messages > MOST_MESSAGES:
        raise BadInput(Problem(file, 0, f"there are more messages than the limit of {MOST_MESSAGES}; split the file"))
