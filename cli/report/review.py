"""The report's parts on a discussion that was held elsewhere: verdicts, findings, departures and calls."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any, NamedTuple

from clingo import Symbol

from moot.engine.discussion.records import Turn
from moot.engine.logic.sentences import capitalised, describe, listed
from moot.engine.logic.terms import atom
from moot.engine.policy.record import decoded

from .data import ReportData
from .markup import Content, bullets, counted, series, tag, turn_link

Marks = dict[int, list[Content]]
"""For each turn, a link to each finding or departure that points to it."""

_GRAVEST_FIRST = ("violation", "blocking", "query", "note")
_MEANINGS = {
    "blocking": "A blocking finding should have stopped the team from concluding.",
    "query": "A query calls for a reply.",
    "note": "A note is only worth knowing.",
}
_TONES = {"violated": "violated", "unknown": "unknown", "held": "proved"}
_MOST_LINKED, _ONE_LINE = 6, 80


class _Finding(NamedTuple):
    severity: str
    kind: str
    text: str
    turns: list[int]


def messages(report: ReportData) -> list[Turn]:
    return [turn for turn in report.result.turns if turn.action == "speak"]


def findings(report: ReportData) -> Iterator[Content]:
    found, last = _found(report), messages(report)[-1]
    verdicts = sorted(_noted(last, "verdicts"), key=lambda verdict: list(_TONES).index(verdict["verdict"]))
    yield _headline(report, found, verdicts)
    yield bullets(
        (
            tag(
                "span",
                tag(f"span.badge.{_TONES[verdict['verdict']]}", verdict["verdict"]),
                f" {verdict['name']}" + f": {verdict['because']}." * bool(verdict["because"]),
            )
            for verdict in verdicts
        ),
        "ul.bare",
    )
    yield bullets((_item(number, finding) for number, finding in enumerate(found)), "ul.bare")
    yield bullets((f"{capitalised(part)}." for part in _noted(last, "unread")), "ul.aside")
    shares = Counter(map(_sender, messages(report)))
    if meanings := [text for kind, text in _MEANINGS.items() if any(x.severity == kind for x in found)]:
        yield tag("p.aside", " ".join(meanings))
    yield tag("p.aside", f"Messages: {', '.join(f'{who} {n}' for who, n in shares.most_common())}.")


def _sender(turn: Turn) -> str:
    if _noted(turn, "results"):
        return "tool results"
    return "asides" if turn.notes.get("kind") == "aside" else turn.speaker_name or str(turn.speaker)


def _headline(report: ReportData, found: list[_Finding], verdicts: list[Any]) -> Content:
    """The gravest comes first. It is green only if a property was checked, and all is well."""
    names = {kind: listed(x["name"] for x in verdicts if x["verdict"] == kind) for kind in _TONES}
    departed = sum("departure" in turn.notes for turn in report.result.turns)
    others = Counter(finding.kind for finding in found if not (verdicts and finding.severity == "violation"))
    kinds = listed(f"{kind} ({n})" for kind, n in others.items())
    troubles = [
        f"The run violates {names['violated']}." * bool(names["violated"]),
        *[x.text.split(": ", 1)[-1] for x in found if names["violated"] and x.severity == "violation"][:1],
        f"It is unknown whether the run keeps {names['unknown']}." * bool(names["unknown"]),
        f"It leaves the policy in {counted(departed, 'turn')}." * bool(departed),
        f"{counted(others.total(), 'finding')}: {kinds}." * bool(others),
    ]
    if any(troubles):
        is_violated = any(finding.severity == "violation" for finding in found)
        return tag("p.verdict" + ".failed" * is_violated, " ".join(filter(None, troubles)))
    if names["held"]:
        return tag("p.verdict.decided", f"The run keeps {names['held']}, and there are no findings.")
    return tag("p.verdict", "There are no findings, and no property's verdict is on record.")


def _item(number: int, finding: _Finding) -> Content:
    more = f", and {len(finding.turns) - _MOST_LINKED} more" * (len(finding.turns) > _MOST_LINKED)
    links = tag("span", " See ", series(map(turn_link, finding.turns[:_MOST_LINKED])), f"{more}.")
    badge = tag(f"span.badge.{finding.severity}", finding.severity)
    return tag("span", badge, f" {finding.text}", links if finding.turns else None, id=f"found-{number}")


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


def message(turn: Turn, said: Callable[[str], Content]) -> tuple[str, list[Content]]:
    """Who a message is from, and its words, calls or results. `said` shows a text, and folds a long one."""
    speaker = turn.speaker_name or turn.speaker or turn.action
    calls, results = _noted(turn, "calls"), _noted(turn, "results")

    def value(text: str) -> Content:
        is_data = len(text) > _ONE_LINE and isinstance(data := decoded(text), dict | list)
        return tag("div.data", said(json.dumps(data, indent=2, ensure_ascii=False) if is_data else text or "(empty)"))

    def label(lead: str, name: str, remark: str) -> Content:
        badge = tag(f"span.badge.{'failed' if remark == 'failed' else 'unknown'}", remark) if remark else None
        return tag("p.aside", lead, tag("code", name), " ", badge)

    if results:
        shown = [[label("From ", x["name"] or "a tool", "failed" * x["failed"]), value(x["text"])] for x in results]
        return f"Result for {speaker}", [part for parts in shown for part in parts]
    if not calls:
        return f"Aside of {speaker}" if turn.notes.get("kind") == "aside" else speaker, [said(turn.text)]
    parts = [said(turn.notes["words"])] if turn.notes.get("words") else []
    for call in calls:
        remark = {True: "failed", False: "", None: "no result"}[call["failed"]]
        arguments = "The arguments are not known." if call["arguments"] is None else call["arguments"]
        parts += [label("Calls ", call["name"], remark), value(arguments)]
    return speaker, parts


def _noted(turn: Turn, key: str) -> list[Any]:
    found: list[Any] = json.loads(turn.notes.get(key, "[]"))
    return found


def _found(report: ReportData) -> list[_Finding]:
    """A finding about the whole talk, such as that someone never speaks, has no turn. A loop takes in its repeats."""
    turns: defaultdict[Symbol, set[int]] = defaultdict(set)
    library, last = report.stored.sources("library"), len(report.graph.labelled("Turn"))
    for finding, *_, n in (*report.findings.rows("points_to", 2), *report.findings.rows("quoted", 3)):
        turns[finding] |= {n.number} if 0 < n.number <= last else set()
    looped = set().union(*(numbers for finding, numbers in turns.items() if finding.name == "loop"))
    found = []
    for _, finding, severity in report.findings.rows("noticed", 3):
        text = describe(atom("finding", finding, severity), library, report.names) or str(finding)
        if not (finding.name == "repeat" and turns[finding] <= looped):
            found.append(_Finding(severity.name, finding.name.replace("_", " "), text, sorted(turns[finding])))
    for turn in report.result.turns:
        found += [_Finding("violation", "violation", x, [turn.n]) for x in turn.notes.get("violation", "").splitlines()]
    return sorted(found, key=lambda finding: (*_GRAVEST_FIRST, finding.severity).index(finding.severity))
