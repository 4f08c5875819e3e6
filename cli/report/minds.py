"""The report's parts on the experts' minds: what each believed at any turn, and which predictions missed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from moot.engine.discussion.phrases import Phrases
from moot.engine.logic.sentences import capitalised, listed
from moot.engine.logic.terms import atom
from moot.kb.graph import key_of
from moot.kb.minds import Mind, Moment

from .data import ReportData
from .markup import Content, bullets, grid, series, tag, turn_link

_SHORT = 20  # items that a list shows without being opened


def misses(report: ReportData) -> Iterator[Content]:
    made = Counter(agent.key for agent, _, said in report.graph.links("SAID") if said.label == "Prediction")
    if not made or not report.moments or not isinstance(names := report.names, Phrases):
        return
    missed, by = report.answers.rows("answer_missed", 5), defaultdict(list)
    for author, when, peer, what, tested in missed:
        expected = names.expectations([atom("predict", peer, what)]).removeprefix("Expects ").removesuffix(".")
        parts = (
            "In ",
            turn_link(when.number),
            f" it expected {expected}; ",
            turn_link(tested.number),
            " showed otherwise.",
        )
        by[author].append(tag("span", *parts))
    yield tag(
        "p",
        "An expert predicts a peer by playing the peer's part with what it thinks the peer knows."
        f" Of {made.total()} predictions, {len(missed) or 'none'} proved wrong.",
    )
    for author, lines in by.items():
        title = f"{capitalised(names(author))}: {len(lines)} of {made[key_of('Agent', author)]} wrong"
        fold = tag("details", tag("summary", title), bullets(lines))
        if len(missed) <= _SHORT:
            fold.set("open", "")
        yield fold


def spells(report: ReportData) -> list[list[Moment]]:
    """The moments, in runs through which no mind changes."""
    return [list(run) for _, run in groupby(report.moments, lambda moment: moment.minds)]


def beliefs(report: ReportData) -> Iterator[Content]:
    if not report.moments:
        return
    yield tag(
        "p.aside",
        "Each expert's own view, by its own weights. It can hold a view before it says so, and it goes by what it was"
        " briefed on even if nobody says it.",
    )
    yield bullets(_course(report, expert) for expert in report.moments[0].minds)
    before: dict[str, Mind] = {}
    for run in spells(report):
        first, last = run[0].n, run[-1].n
        span = f"After turn {first}" if first == last else f"After turns {first} to {last}"
        span = span if first else "At the start" + (f", and up to turn {last}" if last else "")
        changes = [
            f"{capitalised(name)} {f'turns to {listed(mind.favours)}' if mind.favours else 'has no favourite'}."
            for name, mind in run[0].minds.items()
            if before and mind.favours != before[name].favours
        ]
        summary = tag("summary", span, tag("span.aside", " ", " ".join(changes)))
        yield tag("details.moment", summary, tag("div", _table(run[0].minds, before), id=f"minds-{first}"))
        before = run[0].minds


def _course(report: ReportData, expert: str) -> Element:
    """What an expert favoured, from start to end."""
    steps: list[Content] = []
    for favourite, run in groupby(report.moments, lambda moment: moment.minds[expert].favours):
        since = [" from ", turn_link(next(run).n)] if steps else [" at the start"]
        steps.append(tag("span", listed(favourite) or "no one option", *since))
    throughout = f"{listed(report.moments[0].minds[expert].favours) or 'no one option'} throughout"
    return tag("span", tag("b", capitalised(expert)), " favoured ", series(steps) if steps[1:] else throughout, ".")


def _table(minds: dict[str, Mind], before: dict[str, Mind]) -> Element:
    columns = {"Believes that": "believes", "Knows, and nobody has said": "keeps", "Does not go by": "doubts"}
    columns = {title: part for title, part in columns.items() if any(getattr(mind, part) for mind in minds.values())}

    def row(name: str, mind: Mind) -> list[Content]:
        turned = name in before and before[name].favours != mind.favours
        points = (f"{option} {n}{' (barred)' * (option in mind.bars)}" for option, n in mind.points.items())
        return [
            capitalised(name),
            tag("mark" if turned else "span", listed(mind.favours) or "No one option"),
            ", ".join(points),
            *("; ".join(getattr(mind, part)) for part in columns.values()),
        ]

    return grid(["Expert", "Favours", "Points", *columns], (row(*entry) for entry in minds.items()))
