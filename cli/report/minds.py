"""The report's parts on the experts' minds: what each believed at any turn, and which predictions missed."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from xml.etree.ElementTree import Element

from clingo import Symbol

from moot.engine.discussion.phrases import Phrases
from moot.engine.logic.sentences import Names, capitalised, listed
from moot.engine.logic.terms import atom
from moot.kb.graph import key_of
from moot.kb.minds import Mind, Moment

from .data import ReportData
from .markup import Content, bullets, counted, grid, series, tag, turn_link

_SHORT = 20  # items that a list shows without being opened


def misses(report: ReportData) -> Iterator[Content]:
    made = Counter(agent.key for agent, _, said in report.graph.links("SAID") if said.label == "Prediction")
    if not made or not report.moments:
        return
    names = report.names
    missed, overtaken = report.answers.rows("answer_missed", 5), report.answers.rows("answer_overtaken", 5)
    by = defaultdict(list)
    for row in sorted(missed + overtaken):
        author, when, peer, what, tested = row
        ending = " showed otherwise." if row in missed else " went otherwise, after news."
        expected = f" it expected {_expected(names, [atom('predict', peer, what)])}; "
        by[author].append(tag("span", "In ", turn_link(when.number), expected, turn_link(tested.number), ending))
    yield tag(
        "p",
        "An expert predicts a peer by playing the peer's part with what it thinks the peer knows."
        f" Of {counted(made.total(), 'prediction')}, "
        + (f"{len(overtaken)} did not come about because news overtook them, and " if overtaken else "")
        + f"{len(missed) or 'none'} {'of the rest ' * bool(overtaken)}proved wrong.",
    )
    for author, lines in by.items():
        title = f"{capitalised(names(author))}: {len(lines)} of {made[key_of('Agent', author)]} did not come about"
        fold = tag("details", tag("summary", title), bullets(lines))
        if len(missed + overtaken) <= _SHORT:
            fold.set("open", "")
        yield fold


def _expected(names: Names, predictions: list[Symbol]) -> str:
    sentence = names.expectations(predictions) if isinstance(names, Phrases) else ""
    return sentence.removeprefix("Expects ").removesuffix(".")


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
        yield tag(
            "details.moment", summary, tag("div", _table(report.names, run[0].minds, before), id=f"minds-{first}")
        )
        before = run[0].minds


def _course(report: ReportData, expert: str) -> Element:
    """What an expert favoured, from start to end."""
    steps: list[Content] = []
    for favourite, run in groupby(report.moments, lambda moment: moment.minds[expert].favours):
        since = [" from ", turn_link(next(run).n)] if steps else [" at the start"]
        steps.append(tag("span", listed(favourite) or "no one option", *since))
    throughout = f"{listed(report.moments[0].minds[expert].favours) or 'no one option'} throughout"
    return tag("span", tag("b", capitalised(expert)), " favoured ", series(steps) if steps[1:] else throughout, ".")


def _table(names: Names, minds: dict[str, Mind], before: dict[str, Mind]) -> Element:
    def row(name: str, mind: Mind) -> dict[str, Content]:
        turned = name in before and before[name].favours != mind.favours
        points = (f"{option} {n}{' (barred)' * (option in mind.bars)}" for option, n in mind.points.items())
        return {
            "Expert": capitalised(name),
            "Favours": tag("mark" if turned else "span", listed(mind.favours) or "No one option"),
            "Points": ", ".join(points),
            "Believes that": "; ".join(mind.believes),
            "Knows, and nobody has said": "; ".join(mind.keeps + [f"{e} (does not go by it)" for e in mind.shelves]),
            "Heard, and does not go by": "; ".join(mind.doubts),
            "Expects": _expected(names, mind.expects),
        }

    rows = [row(*entry) for entry in minds.items()]
    titles = [title for title in (rows[0] if rows else ()) if any(cells[title] != "" for cells in rows)]
    return grid(titles, ([cells[title] for title in titles] for cells in rows))
