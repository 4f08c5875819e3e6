"""The report's transcript: each turn, with links to its claims and a proof of why it went to its speaker."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from moot.engine.answers.route import RouteProof
from moot.engine.discussion.records import Turn
from moot.engine.logic.sentences import capitalised

from .data import ReportData
from .markup import Content, bullets, counted, series, tag
from .minds import spells
from .review import Marks, message, messages

_LONG, _OPENING, _LINES = 900, 300, 12  # a turn is long past so many characters or lines, and then shows its opening


def transcript(report: ReportData, marks: Marks) -> Iterator[Content]:
    claims: defaultdict[int, list[Content]] = defaultdict(list)
    for _, edge, node in report.graph.links("SAID"):
        if node.key in report.drawn:
            name = node.properties["name"] if node.label == "Claim" else "a finding"
            claims[edge.properties["turn"]].append(report.link(node.key, name))
    minds = {moment.n: run[0].n for run in spells(report) for moment in run}
    speakers = {turn.key: agent.properties["name"] for agent, _, turn in report.graph.links("SPOKE")}

    def article(n: int, action: str, speaker: str, *content: Content) -> Element:
        onward = [
            *([tag("span", "Claims: ", series(claims[n]), ". ")] if claims[n] else []),
            *([tag("a.screen", "Beliefs after this turn", href=f"#minds-{minds[n]}")] if n in minds else []),
        ]
        heading = tag("h3", f"{n}. {speaker}", *(part for mark in marks.get(n, ()) for part in (" ", mark)))
        kind = f"article.turn.{action}{'.marked' * (n in marks)}"
        return tag(kind, heading, *content, tag("p.aside", *onward) if onward else None, id=f"turn-{n}")

    for key, _, about in report.graph.labelled("Turn"):
        if "record" not in about:
            speaker = capitalised(speakers.get(key) or about["action"])
            yield article(about["turn"], about["action"], speaker, tag("p.aside", "The scenario gives this turn."))
    for turn in messages(report) if report.is_review and not report.result.decision.options else report.result.turns:
        speaker, said = message(turn, _said)
        aside = tag("p.aside", turn.aside) if turn.aside else None
        why = None if report.is_review else _why(report, turn)
        yield article(turn.n, turn.action, speaker if report.is_review else capitalised(speaker), aside, *said, why)


def _said(text: str) -> Element:
    if not text.strip():
        return tag("p.aside", "It says nothing.")
    if len(text) <= _LONG and text.count("\n") < _LINES:
        return tag("p.said", text)
    opening = " ".join(text[:_OPENING].split()).rsplit(" ", 1)[0]
    more = tag("span.more", f"Show all {counted(len(text), 'character')}")
    return tag("details.long", tag("summary", tag("span.opening", f"{opening} … "), more), tag("p.said", text))


def _why(report: ReportData, turn: Turn) -> Element:
    proof = report.proofs.get(turn.n)
    tops = () if proof is None or not proof.holds else proof.because if proof.quiet else (proof,)
    return tag(
        "details.why",
        tag("summary", f"Why this turn: {turn.because}"),
        bullets((_step(report, top) for top in tops), "ul.proof") or tag("pre.proof", "\n".join(turn.atoms())),
        tag("p.aside", turn.expects) if turn.expects else None,
    )


def _step(report: ReportData, proof: RouteProof, lead: str = "") -> Element:
    """A step of the proof, and under it those that it follows from."""
    assert proof.rule
    reasons = (_step(report, reason, "Because: ") for reason in proof.because)
    return tag("span", tag("span.aside", lead), proof.rule.wording, *report.cite([proof.rule]), bullets(reasons))
