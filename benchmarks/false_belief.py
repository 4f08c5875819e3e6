"""The belief rules against two public sets of false-belief stories. It measures the rules, not translation.

ToMi is by Le and others (EMNLP 2019), and Hi-ToM by He and others (arXiv 2310.16755).
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path

from moot.engine.logic.solver import solve
from moot.engine.logic.sources import read_text
from moot.engine.scenario.scenario import parse

from ._tales import Question, events, hi_tom, tomi

TRUST = read_text(Path(__file__).with_name("hi_tom_trust.lp"))
CONVENTIONS = TRUST + read_text(Path(__file__).with_name("hi_tom.lp"))

_STEPS_A_STORY = 1000
_BATCH = 300


def answers(questions: Sequence[Question], rules: str = "") -> list[str | None]:
    """Moot's answer to each question. The stories are solved as one, each with names and steps of its own."""
    stories = {story: n for n, story in enumerate(dict.fromkeys(question.story for question in questions), 1)}
    lines = [fact for story, n in stories.items() for fact in _facts(story, n)]
    for index, question in enumerate(questions):
        n = stories[question.story]
        thing = f"{question.thing}({n})"
        if question.view:
            view = reduce(lambda outer, agent: f"({outer},{agent})", (f"{agent}({n})" for agent in question.view))
            lines.append(f"answer({index}, X) :- believes({view}, {thing}, X).")
        elif question.initial:
            first = next(t for t, event in enumerate(events(question.story)) if event[:2] == ("change", question.thing))
            lines.append(f"answer({index}, X) :- holds_at({thing}, X, {n * _STEPS_A_STORY + first}).")
        else:
            lines.append(f"answer({index}, X) :- holds({thing}, X).")
    [found] = solve(parse("\n".join([*lines, rules])).program(), (), own={("answer", 2)}).answer_sets
    given = {index.number: value.name for index, value in found.rows("answer", 2)}
    return [given.get(index) for index in range(len(questions))]


def _facts(story: tuple[str, ...], n: int) -> Iterator[str]:
    """Containers are transparent, so an object is on show in its room. A chapter starts where an object is placed."""
    told = events(story)
    chapter, closed = n * _STEPS_A_STORY, False
    for step, (name, *arguments) in enumerate(told, n * _STEPS_A_STORY):
        terms = [f"{argument.lower()}({n})" for argument in arguments]
        if name == "enter":
            yield f"agent({terms[0]})."
            chapter = step if closed and arguments[1] != "waiting_room" else chapter
            closed = arguments[1] == "waiting_room"
        elif name == "change":
            yield f"on_show({terms[0]}, {terms[2]})."
        yield f"happens({step}, {name}({', '.join(terms)})). chapter({step}, {chapter})."


def seen_together(question: Question) -> list[str]:
    """Each container that all the agents of the question saw the object in at once, by a plain replay."""
    rooms: dict[str, str] = {}
    container, room, seen = "", "", []
    for name, *arguments in events(question.story):
        if name == "enter":
            rooms[arguments[0]] = arguments[1]
        elif name == "leave":
            del rooms[arguments[0]]
        elif name == "change" and arguments[0] == question.thing:
            _, container, room = arguments
        if container and all(rooms.get(agent) == room for agent in question.view):
            seen.append(container)
    return seen


def miss_class(question: Question, answer: str | None) -> str:
    """What is the matter with a label that differs from the answer, as far as the story alone shows."""
    named = {word for event in events(question.story) if question.thing in event for word in event}
    together = seen_together(question)
    if question.label not in named:
        return "the label is a place where the object never was, nor was said to be"
    if together[-1:] != [answer]:
        return "unexplained"
    if question.label in together:
        return "the label is out of date: the agents asked about later saw the object elsewhere, together"
    return "the label is a place where the agents asked about never saw the object together"


def _batched(questions: Sequence[Question], rules: str) -> list[str | None]:
    return [a for start in range(0, len(questions), _BATCH) for a in answers(questions[start : start + _BATCH], rules)]


def _rows(
    work: str, target: str, questions: Sequence[Question], given: Sequence[str | None], fair: Sequence[str | None]
) -> Iterator[tuple[str, str, str]]:
    """`fair` are the answers under the conventions of the data set."""

    def score(order: int | None) -> str:
        marks = [a == q.label for q, a in zip(questions, given, strict=True) if order in (None, q.order)]
        return f"{sum(marks) / len(marks):.1%} ({sum(marks):,} of {len(marks):,})"

    yield work, target, score(None)
    yield from ((f"{work}, order {n}", "", score(n)) for n in sorted({question.order for question in questions}))
    misses = Counter(
        "right under the data set's own conventions" if other == question.label else miss_class(question, other)
        for question, answer, other in zip(questions, given, fair, strict=True)
        if answer != question.label
    )
    yield from ((f"{work}, misses: {name}", "", str(count)) for name, count in misses.most_common())


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    if data is None:
        return []
    short, deep = tomi(data), hi_tom(data)
    plain, conventional = _batched(short, ""), _batched(deep, CONVENTIONS)
    return [
        *_rows("ToMi", "about 92%", short, plain, plain),
        *_rows("Hi-ToM, with its conventions", "about 97%", deep, conventional, conventional),
        *_rows("Hi-ToM, under Moot's rules", "", deep, _batched(deep, TRUST), conventional),
    ]
