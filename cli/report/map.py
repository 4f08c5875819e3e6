"""The argument graph as nested lists: each option, what bears on it, and what bears on that.

A list wraps any label, fits any width and takes focus, and each edge gets a line and a word of its own. A claim has
one whole card, nearest to an option; wherever else it bears, a short one links there.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from clingo import Symbol

from moot.engine.logic.sentences import capitalised
from moot.kb.graph import Edge, Node

from .data import ReportData
from .decision import ranked, state_of
from .markup import Content, series, tag, turn_link

_DEEPEST, _BESIDE = 8, 2  # so many levels are drawn, and so many of them have the next beside them
_MOST_SPEAKERS = 3
_STANDINGS = {"accepted": "Stands", "defeated": "Defeated", "contested": "Contested", "withdrawn": "Withdrawn"}
_IDLE = {"spared": "answered", "echo": "a repeat that adds nothing", "unbought": "not bought"}
_EDGES = {
    "SUPPORTS": ("supports", "supports"),
    "ATTACKS": ("attacks", "attacks"),
    "ANSWERS": ("answers", "answers"),
    "REVISES": ("answers", "replaces"),
    "PART_OF": ("about", "is part of"),
    "ABOUT": ("about", "describes"),
    "OBJECTS_TO": ("about", "objects"),
}


class _Arrow(NamedTuple):
    source: str
    style: str
    words: str


def argument_map(report: ReportData) -> Iterator[Content]:
    claims = [key for key, node in report.graph.nodes.items() if key in report.drawn and node.label != "Option"]
    if not claims:
        return
    yield tag(
        "p.aside",
        "Each arrow points at what a claim bears on, with its points before weighting. A claim ",
        tag("span.badge.accepted", "stands"),
        " if all that attacks it has fallen, is ",
        tag("span.badge.defeated", "defeated"),
        " if an attacker stands, and is ",
        tag("span.badge.contested", "contested"),
        " if neither side prevails. Only claims that stand count.",
    )
    drawing = _Drawing(report)
    options = [key for option, _ in ranked(report) if (key := report.key_for(option))]
    drawing.settle(options)
    yield from (tag("div.map", drawing.tree(key)) for key in options)
    sources = {arrow.source for arrows in drawing.bearing.values() for arrow in arrows}
    others = [key for key in sorted(claims, key=sources.__contains__) if drawing.settle([key])]
    if others and options:
        yield tag("h3", "Other claims")
    yield from (tag("div.map", drawing.tree(key)) for key in others)


class _Drawing:
    def __init__(self, report: ReportData) -> None:
        self._report, graph = report, report.graph
        self.bearing: defaultdict[str, list[_Arrow]] = defaultdict(list)
        self._home: dict[str, tuple[str, _Arrow] | None] = {}
        self._rules: dict[str, Element] = {}
        self._risks = {risk.properties["term"]: edge.properties["status"] for _, edge, risk in graph.links("RATES")}
        self._states = {report.key_for(option): option for option, _ in ranked(report)}
        self._idle = {
            (report.key_for(why.arguments[0]), report.key_for(option)): _IDLE[why.name]
            for option, _, why in report.answers.rows("answer_why", 3)
            if why.name in _IDLE
        }
        self._fell = self._falls()
        for rests in report.grounds:
            self._add_rule(rests)
        self._unsaid: set[str] = set()
        for item, option, worth in report.answers.rows("answer_unsaid", 3):
            if key := report.key_for(item):
                self._unsaid.add(key)
                style = "attacks" if worth.arguments[0].number < 0 else "supports"
                self.bearing[report.key_for(option) or ""].append(_Arrow(key, style, self._worth(worth)))
        attacks = {(edge.source, edge.target) for _, edge, _ in graph.links("ATTACKS")}
        for source, edge, _ in graph.links(*_EDGES):
            idle = (source.label, edge.type) == ("Finding", "ABOUT")
            twice = edge.type == "OBJECTS_TO" and (edge.source, edge.target) in attacks
            if {edge.source, edge.target} <= report.drawn and not idle and not twice:
                self.bearing[edge.target].append(self._arrow(edge))

    def settle(self, roots: list[str]) -> bool:
        """Find the place of each whole card under these roots, breadth first. It is False if they have one already."""
        level = [key for key in roots if key not in self._home]
        self._home |= dict.fromkeys(level)
        new = bool(level)
        for _ in range(_DEEPEST):
            below = []
            for key, arrow in [(above, arrow) for above in level for arrow in self.bearing[above]]:
                if arrow.source not in self._home:
                    self._home[arrow.source] = key, arrow
                    below.append(arrow.source)
            level = below
        return new

    def tree(self, key: str, level: int = 0) -> Element:
        def below(arrow: _Arrow) -> Element:
            is_home = self._home.get(arrow.source) == (key, arrow)
            return self.tree(arrow.source, level + 1) if is_home else self._stub(arrow.source)

        arrows = dict.fromkeys(self.bearing[key])
        branches = [tag(f"li.{arrow.style}", tag("span.edge", arrow.words), below(arrow)) for arrow in arrows]
        kind = "div.tree.beside" if level < _BESIDE else "div.tree"
        return tag(kind, self._card(key), tag("ul", *branches) if branches else None)

    def _arrow(self, edge: Edge) -> _Arrow:
        (style, words), about = _EDGES[edge.type], edge.properties
        if about.get("points") is not None:
            words = f"{about['points']:+} {self._report.result.decision.names.get(about['area'], about['area'])}"
        if idle := self._idle.get((edge.source, edge.target)):
            style, words = "about", f"{words}, {idle}"
        return _Arrow(edge.source, style, words)

    def _worth(self, worth: Symbol) -> str:
        points, area = worth.arguments
        return f"{points.number:+} {self._report.names(area)}"

    def _add_rule(self, rests: Symbol) -> None:
        """A bar or a score that a rule makes of claims, as a card between them and the option."""
        report, (option, what), found = self._report, rests.arguments, self._report.grounds[rests]
        for _, _, style, words in (row for row in report.answers.rows("answer_bears", 4) if row[:2] == [option, what]):
            key, subject = str(rests), what.arguments[0]
            rows = (row for row in report.result.decision.options if report.term_of(row["option"]) == option)
            bars = (f"It {bar['text']}." for row in rows for bar in row["barred"] if bar["reason"] == str(subject))
            text = next(bars, capitalised(report.names(subject)))
            status = f" · {self._risks[str(subject)]}" if str(subject) in self._risks else ""
            caption = tag("small", "Derived", " by" if found.rules else None, *report.cite(found.rules), status)
            self._rules[key] = tag("div.card.derived", caption, text, tabindex=0)
            label = self._worth(words) if words.arguments else words.name.replace("lifted", "a veto, lifted")
            self.bearing[report.key_for(option) or ""].append(_Arrow(key, style.name, label))
            self.bearing[key] = [
                _Arrow(k, "about", "leads to") for claim in found.claims if (k := report.key_for(claim))
            ]
            self.bearing[key] += [
                _Arrow(k, "answers", "answers")
                for measure, trouble in report.answers.rows("answer_remedy", 2)
                if trouble == subject and (k := report.key_for(measure))
            ]

    def _falls(self) -> dict[str | None, int]:
        """For each claim that does not stand at the end, the turn from which it has been as it is."""
        moments, fell = self._report.moments, {}
        for claim, standing in moments[-1].fallen.items() if moments else ():
            since = len(moments) - 1
            while since and moments[since - 1].fallen.get(claim) == standing:
                since -= 1
            if since:
                fell[self._report.key_for(claim)] = moments[since].n
        return fell

    def _card(self, key: str) -> Element:
        report = self._report
        if key in self._rules:
            return self._rules[key]
        node = report.graph.nodes[key]
        if key in self._states:
            title = report.link(key, capitalised(node.properties["name"]))
            state = state_of(report, self._states[key])
            return tag("div.card.root", tag("b", title), " ", state, id=f"map-{report.anchors[key]}", tabindex=0)
        standing = report.standings.get(key, "withdrawn")
        fell: list[Content] = [" in ", turn_link(self._fell[key])] if key in self._fell else []
        risk = self._risks.get(node.properties["term"]) if node.label == "Claim" else None
        said = report.said.get(key, [])
        origin = series(tag("span", f"{a.properties['name']} in ", turn_link(n)) for a, n in said[:_MOST_SPEAKERS])
        return tag(
            f"div.card.{standing}",
            tag("small.standing", _STANDINGS[standing], *fell, f" · {risk} risk" if risk else None),
            _text(node),
            tag("small", "Said by ", origin) if said else None,
            tag("small", "Nobody said it, but the decider knew it") if key in self._unsaid else None,
            id=report.anchors[key],
            tabindex=0,
        )

    def _stub(self, key: str) -> Element:
        if key in self._rules:
            return self._rules[key]
        name, standing = (
            self._report.graph.nodes[key].properties["name"],
            self._report.standings.get(key, "withdrawn"),
        )
        link = self._report.link(key, capitalised(name))
        return tag("div.tree", tag(f"div.card.stub.{standing}", tag("small.standing", _STANDINGS[standing]), link))


def _text(node: Node) -> str:
    return str(node.properties.get("text") or capitalised(node.properties["name"]))
