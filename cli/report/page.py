"""A stored discussion as one HTML page, with no script and nothing to fetch. Each part answers one question."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from moot.engine.logic.sentences import listed
from moot.kb.graph import HEAD
from moot.kb.stored import Stored

from . import decision as page_decision
from . import map as page_map
from . import minds as page_minds
from . import review as page_review
from . import turns as page_turns
from .data import ReportData
from .markup import Content, counted, tag

Parts = Mapping[str, tuple[str, Iterable[Content]]]
"""By anchor, each part's question and its answer. A part with no answer is left out."""

_SEALED = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def page(stored: Stored) -> str:
    report = ReportData(stored)
    head, review = report.graph.nodes[HEAD].properties, report.is_review
    decides = bool(report.result.decision.options) or not review
    marks = page_review.marks(report)
    parts: Parts = {
        "findings": ("What did the review find?", page_review.findings(report) if review else ()),
        "departures": ("Where did it leave the policy?", page_review.departures(report) if review else ()),
        "decision": ("What was decided?", page_decision.verdict(report) if decides else ()),
        "settle": ("What is left to settle?", page_decision.to_settle(report) if decides else ()),
        "options": ("Why did each option win or lose?", page_decision.options(report)),
        "grounds": ("What does it rest on?", page_decision.grounds(report)),
        "arguments": ("Which claims stood?", page_map.argument_map(report)),
        "predictions": ("Which predictions were wrong?", page_minds.misses(report)),
        "beliefs": ("Who believed what?", page_minds.beliefs(report)),
        "transcript": ("What was said?", page_turns.transcript(report, marks)),
        "rules": ("Which rules were used?", _rules(report)),
    }
    experts = [agent.properties["name"] for agent in report.graph.labelled("Agent") if agent.properties["areas"]]
    length = counted(len(page_review.messages(report)), "message") if review else counted(head["turns"], "turn")
    among = f" among {listed(experts)}" if experts else ""
    byline = f"{'Review' if review else 'Discussion'} {stored.id}, of {head['created'][:10]}: {length}{among}."
    return document(stored.topic or stored.id, byline, parts)


def document(title: str, byline: str, parts: Parts) -> str:
    """A whole page. The parts are made in their order, and the first comes before the links to the rest."""
    answers = {anchor: [part for part in answer if part is not None] for anchor, (_, answer) in parts.items()}
    questions = {anchor: question for anchor, (question, _) in parts.items() if answers[anchor]}
    sections = [tag("section", tag("h2", text), *answers[anchor], id=anchor) for anchor, text in questions.items()]
    links = [tag("a", text, href=f"#{anchor}") for anchor, text in questions.items()][1:]
    contents = tag("nav", *links) if links[1:] else None
    whole = tag(
        "html",
        tag(
            "head",
            tag("meta", charset="utf-8"),
            tag("meta", http_equiv="Content-Security-Policy", content=_SEALED),
            tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
            tag("link", rel="icon", href="data:,"),
            tag("title", title),
            tag("style", files(__package__).joinpath("page.css").read_text(encoding="utf-8")),
        ),
        tag(
            "body",
            tag("header", tag("h1", title), tag("p.aside", byline)),
            tag("main", *sections[:1], contents, *sections[1:]),
        ),
        lang="en",
    )
    return f"<!DOCTYPE html>\n{tostring(whole, encoding='unicode', method='html')}\n"


def _rules(report: ReportData) -> Iterator[Element]:
    if report.cited:
        yield tag(
            "p.aside",
            "The rules that this page cites, as they ran. Read ",
            tag("code", "a :- b, not c."),
            " as: a holds if b does and c does not.",
        )
    for n, rule in report.cited.values():
        yield tag(
            "div.rule", tag("b", f"Rule {n}"), tag("small", f" {rule.place}"), tag("pre", rule.text), id=f"rule-{n}"
        )
