"""The belief rules against two public sets of false-belief stories. It measures the rules, not translation.

ToMi is by Le and others (EMNLP 2019), and Hi-ToM by He and others (arXiv 2310.16755).
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from pathlib import Path

from moot.engine.core.scenario import parse
from moot.engine.core.solver import solve
from moot.engine.core.sources import read_text

from ._tales import Question, events, hi_tom, tomi

TRUST = read_text(Path(__file__).with_name("hi_tom_trust.lp"))
CONVENTIONS = TRUST + read_text(Path(__file__).with_name("hi_tom.lp"))

_STEPS_A_STORY = 1000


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
