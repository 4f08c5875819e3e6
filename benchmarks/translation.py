"""How well a model translates: false-belief stories, beside the same model asked directly, and support and attack.

Set MOOT_MODEL, and MOOT_API_BASE if need be. Replies are kept in build/, so a run that is stopped goes on from there.
ToMi is by Le and others, Hi-ToM by He and others, and the microtexts by Peldszus and Stede.

The samples leave out the stories and texts that the prompts were tuned on, but the stories share their sentence
patterns. The model translates a story's sentences; its questions are read by pattern, as in `false_belief`.
"""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import groupby
from pathlib import Path

from moot.engine.answers.discussion import Discussion
from moot.engine.logic.solver import solve
from moot.engine.logic.terms import atom, functor, string
from moot.engine.scenario.scenario import parse
from moot.llm_bridge import Model, translate_story, translate_turn
from moot.llm_bridge.english.forms import record

from ._microtexts import Pair, pairs
from ._tales import Question, events, hi_tom, tomi
from .false_belief import CONVENTIONS, answers

Row = tuple[str, str, str]

TOMI_STORIES = range(137, 937, 100)
HI_TOM_STORIES = (13, 33, 18, 38)  # of the 40 that have one chapter; from the 20th on they have lies
MICROTEXTS = slice(5, 50, 3)

_LOG = Path(__file__).parent.parent / "build" / "translation-benchmark.jsonl"
_SETTING = "on_show(F, P) :- happens(_, change(F, _, P)).  chapter(T, 1) :- happens(T, _)."
_DIRECT = (
    "Answer the question about the story with a container, as JSON. People see all that is in the room they are in."
    " They trust only a speaker who left the room after they did."
)
_SIDES = {"back": "support", "rebut": "attack", "undercut": "attack"}


def stories(data: Path) -> list[tuple[str, list[Question]]]:
    """Each story's data set and questions."""

    def grouped(questions: Sequence[Question]) -> list[list[Question]]:
        order = {story: n for n, story in enumerate(dict.fromkeys(question.story for question in questions))}
        return [list(group) for _, group in groupby(sorted(questions, key=lambda q: order[q.story]), lambda q: q.story)]

    short = grouped(tomi(data))
    deep = grouped([q for q in hi_tom(data) if sum("entered the waiting_room" in s for s in q.story) == 1])
    return [*(("ToMi", short[n]) for n in TOMI_STORIES), *(("Hi-ToM", deep[n]) for n in HI_TOM_STORIES)]


def solved(model: Model, questions: Sequence[Question], rules: str) -> list[str | None]:
    lines = [translate_story("\n".join(questions[0].story), model).text, _SETTING, rules]
    agents = {str(row[0]) for row in parse(lines[0]).inputs.rows("agent", 1)}
    for n, question in enumerate(questions):
        thing = question.thing.lower()
        if question.initial:
            first = f"T = #min {{ U : happens(U, change({thing}, _, _)) }}"
            lines.append(f"answer({n}, X) :- happens(T, change({thing}, X, _)), {first}.")
        elif not question.view:
            lines.append(f"answer({n}, X) :- holds({thing}, X).")
        elif agents.issuperset(question.view):
            view = reduce(lambda outer, agent: f"({outer},{agent})", question.view)
            lines.append(f"answer({n}, X) :- believes({view}, {thing}, X).")
    [found] = solve(parse("\n".join(lines)).program(), (), own={("answer", 2)}).answer_sets
    given = {n.number: str(value) for n, value in found.rows("answer", 2)}
    return [given.get(n) for n in range(len(questions))]


def asked(model: Model, question: Question) -> str | None:
    """The model's own answer. It chooses among the containers that the story names for any object."""
    said = (
        event[2 if event[0] == "change" else -1]
        for event in events(question.story)
        if event[0] not in ("enter", "leave")
    )
    schema = record({"in": {"type": "string", "enum": sorted(set(said))}})
    text = "\n".join([*question.story, "", question.text])
    reply = model.complete([{"role": "system", "content": _DIRECT}, {"role": "user", "content": text}], 40, schema)
    with suppress(ValueError, LookupError, TypeError):
        return str(json.loads(reply)["in"])
    return None


def story_rows(model: Model, data: Path) -> Iterator[Row]:
    """A label is undisputed if the rules reach it from the story as the sentence patterns read it."""
    sample = [(name, group, CONVENTIONS if name == "Hi-ToM" else "") for name, group in stories(data)]
    questions = [(name, question) for name, group, _ in sample for question in group]
    reference = [answer for _, group, rules in sample for answer in answers(group, rules)]
    ours = [answer for _, group, rules in sample for answer in solved(model, group, rules)]
    direct = [asked(model, question) for _, question in questions]
    undisputed = [n for n, (_, question) in enumerate(questions) if reference[n] == question.label]

    def right(given: Sequence[str | None], among: Sequence[int]) -> int:
        return sum(given[n] == questions[n][1].label for n in among)

    def score(given: Sequence[str | None], among: Sequence[int]) -> str:
        count, silent = right(given, among), sum(given[n] is None for n in among)
        return f"{count / len(among):.0%} ({count} of {len(among)}; {silent} unanswered)"

    yield f"Translated and solved, undisputed labels of {len(sample)} stories", "90%", score(ours, undisputed)
    yield "The same model asked directly", "", score(direct, undisputed)
    lead = 100 * (right(ours, undisputed) - right(direct, undisputed)) / len(undisputed)
    yield "Lead over asking directly", "25 points", f"{lead:.0f} points"
    parts = {name: [n for n in undisputed if questions[n][0] == name] for name in ("ToMi", "Hi-ToM")}
    for name, among in (parts | {"All labels, disputed too": list(range(len(questions)))}).items():
        yield f"{name}: translated; asked directly", "", f"{score(ours, among)}; {score(direct, among)}"


def side(model: Model, pair: Pair) -> str | None:
    """What the turn translator makes of one segment, said with the other on the table."""
    discussion = Discussion(parse("expert(ann, text). expert(bob, text)."))
    discussion.take("speak(ann)", [atom("assert", atom("target"), atom("point", string(pair.target)))])
    sides = {_SIDES.get(functor(move)) for move in translate_turn(model, discussion, "bob", pair.source).moves} - {None}
    return sides.pop() if len(sides) == 1 else None


def argument_rows(model: Model, data: Path) -> Iterator[Row]:
    texts = sorted((data / "microtexts").glob("*.xml"))[MICROTEXTS]
    links = [pair for text in texts for pair in sorted(pairs(text), key=lambda pair: pair.target)]
    given = [side(model, pair) for pair in links]
    labels = [pair.label for pair in links]
    yield (
        f"Links of {len(texts)} microtexts, with their ends given",
        "",
        f"{len(links)}; {given.count(None)} unanswered",
    )
    for kind in ("support", "attack"):
        ours, baseline = (_f1(kind, labels, guesses) for guesses in (given, ["support"] * len(links)))
        yield f"F1 for {kind} ({labels.count(kind)} links); always-support baseline", "", f"{ours:.2f}; {baseline:.2f}"


def _f1(kind: str, labels: Sequence[str], given: Sequence[str | None]) -> float:
    hits = sum(label == guess == kind for label, guess in zip(labels, given, strict=True))
    return 2 * hits / (labels.count(kind) + given.count(kind))


def measure(data: Path | None) -> list[Row]:
    if data is None or not os.environ.get("MOOT_MODEL"):
        return []
    model = Model(os.environ["MOOT_MODEL"], os.environ.get("MOOT_API_BASE"), cache=_LOG, timeout=900)
    rows = [("Model", "", model.name), *story_rows(model, data), *argument_rows(model, data)]
    print(model.usage, file=sys.stderr)
    return rows
