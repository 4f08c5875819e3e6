"""Reading the ToMi and Hi-ToM stories, and turning their fixed sentence patterns into events."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from moot.engine.logic.sources import read_text

Event = tuple[str, ...]
"""An event's name, then its arguments."""

_IDLE = re.compile(r"\w+ (likes|dislikes|loves|hates|saw|lost|made no movements) .*|\*+")


@dataclass(frozen=True)
class Question:
    """`view` lists the agents from the outermost in, and is empty for the truth. `initial` asks about the start."""

    story: tuple[str, ...]
    text: str
    view: tuple[str, ...]
    thing: str
    initial: bool
    label: str

    @property
    def order(self) -> int:
        return len(self.view)


def tomi(data: Path) -> list[Question]:
    questions, story = [], []
    for line in read_text(data / "tomi" / "fb_all_val.txt").splitlines():
        text, *answer = line.partition(" ")[2].split("\t")
        if answer:
            questions.append(_question(story, text, answer[0]))
            story = []
        else:
            story.append(text)
    return questions


def hi_tom(data: Path) -> list[Question]:
    """Each question is listed twice, and some pairs disagree; these are the chain-of-thought rows."""
    rows = json.loads(read_text(data / "hi-tom" / "Hi-ToM_data.json"))["data"]
    return [
        _question([re.sub(r"^\d+ ", "", s) for s in row["story"].splitlines() if s], row["question"], row["answer"])
        for row in rows
        if row["prompting_type"] == "CoTP"
    ]


def _question(story: list[str], text: str, label: str) -> Question:
    view = tuple(name.lower() for name in re.findall(r"(?<= )[A-Z]\w+", text))
    return Question(tuple(story), text, view, re.findall(r"the (\w+)", text)[0], "beginning" in text, label)


def events(story: tuple[str, ...]) -> list[Event]:
    """An object's first container is in the room where it is later moved, else in the room last entered."""
    return [event for index in range(len(story)) for event in _events(story, index)]


def _events(story: tuple[str, ...], index: int) -> Iterator[Event]:
    sentence = story[index].removesuffix(".")
    if found := re.fullmatch(r"(.+) entered the (\w+)", sentence):
        yield from (("enter", name.lower(), found[2]) for name in re.split(", | and ", found[1]))
    elif found := re.fullmatch(r"(\w+) exited the \w+", sentence):
        yield "leave", found[1].lower()
    elif found := re.fullmatch(r"(\w+) moved the (\w+) to the (\w+)", sentence):
        yield "change", found[2], found[3], _room(story[:index], found[1])
    elif found := re.fullmatch(r"The (\w+) is in the (\w+)", sentence):
        yield "change", found[1], found[2], _first_room(story, index, found[1])
    elif found := re.fullmatch(r"(\w+) privately told (\w+) that the (\w+) is in the (\w+)", sentence):
        yield "tell", found[1].lower(), found[2].lower(), found[3], found[4]
    elif found := re.fullmatch(r"(\w+) publicly claimed that (\w+) is in the (\w+)", sentence):
        # A public claim is made to everyone, in the waiting room.
        everyone = dict.fromkeys(re.findall(r"[A-Z]\w+", " ".join(s for s in story if " entered " in s)))
        yield from (("enter", name.lower(), "waiting_room") for name in everyone)
        yield "announce", found[1].lower(), found[2], found[3]
    elif not _IDLE.fullmatch(sentence):
        raise ValueError(f"no pattern fits {sentence!r}")


def _room(earlier: tuple[str, ...], name: str) -> str:
    return re.findall(rf"\b{name}\b.* entered the (\w+)", "\n".join(earlier))[-1]


def _first_room(story: tuple[str, ...], index: int, thing: str) -> str:
    for later in range(index + 1, len(story)):
        if "waiting_room" in story[later]:
            break
        if found := re.match(rf"(\w+) moved the {thing} ", story[later]):
            return _room(story[:later], found[1])
    return _room(story[:index], r"\w+")
