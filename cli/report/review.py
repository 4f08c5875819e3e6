"""The report's parts on a discussion that was held elsewhere: the findings, and where it left the policy."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from moot.engine.discussion.records import Turn
from moot.engine.logic.sentences import describe, listed
from moot.engine.logic.terms import atom

from .data import ReportData
from .markup import Content, bullets, counted, series, tag, turn_link

Marks = dict[int, list[Content]]
"""For each turn, a link to each finding or departure that points to it."""

_GRAVEST_FIRST = ("violation", "blocking", "query", "note")


class _Finding(NamedTuple):
    severity: str
    kind: str
    text: str
    turns: list[int]


def messages(report: ReportData) -> list[Turn]:
    return [turn for turn in report.result.turns if turn.action == "speak"]


def findings(report: ReportData) -> Iterator[Content]:
    found = _found(report)
    kinds = listed(f"{kind} ({n})" for kind, n in Counter(finding.kind for finding in found).items())
    yield (
        tag("p.verdict", f"{counted(len(found), 'finding')}: {kinds}.")
        if found
        else tag("p.verdict.decided", "Nothing.")
    )
    items = (
        tag(
            "span",
            tag(f"span.badge.{finding.severity}", finding.severity),
            f" {finding.text} See ",
            series(map(turn_link, finding.turns)),
            ".",
            id=f"found-{number}",
        )
        for number, finding in enumerate(found)
    )
    yield bullets(items, "ul.bare")
    shares = Counter(turn.speaker_name or turn.speaker for turn in messages(report)).most_common()
    if found:
        yield tag(
            "p.aside",
            "Rules make each finding. A violation breaks a stated property, a blocking finding should have stopped the"
            " team from concluding, a query calls for a reply, and a note is only worth knowing.",
        )
    yield tag("p.aside", f"Messages: {', '.join(f'{who} {n}' for who, n in shares)}.")


def departures(report: ReportData) -> Iterator[Content]:
    noted = [turn for turn in report.result.turns if "departure" in turn.notes]
    runs = groupby(noted, lambda turn: turn.notes["departure"])
    yield bullets(tag("span", "In ", series(turn_link(turn.n) for turn in run), f": {text}") for text, run in runs)


def marks(report: ReportData) -> Marks:
    found: Marks = defaultdict(list)
    for number, finding in enumerate(_found(report)):
        for n in finding.turns:
            found[n].append(tag(f"a.badge.{finding.severity}", finding.kind, href=f"#found-{number}"))
    for turn in (turn for turn in report.result.turns if "departure" in turn.notes):
        found[turn.n].append(tag("a.badge.note", "leaves the policy", href="#departures"))
    return found


def _found(report: ReportData) -> list[_Finding]:
    pointed, library = defaultdict(set), report.stored.sources("library")
    for finding, n in report.findings.rows("points_to", 2):
        pointed[finding].add(n.number)
    last, found = len(report.graph.labelled("Turn")), []
    for n, finding, severity in report.findings.rows("noticed", 3):
        text = describe(atom("finding", finding, severity), library, report.names) or str(finding)
        turns = sorted(turn for turn in {n.number, *pointed[finding]} if 0 < turn <= last)
        found.append(_Finding(severity.name, finding.name.replace("_", " "), text, turns))
    for turn in (turn for turn in report.result.turns if "violation" in turn.notes):
        found.append(_Finding("violation", "violation", turn.notes["violation"], [turn.n]))
    return sorted(found, key=lambda finding: (*_GRAVEST_FIRST, finding.severity).index(finding.severity))
