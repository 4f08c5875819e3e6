"""The audit of an app as one HTML page: whether it ends, each loop drawn, and what the proofs trust."""

from __future__ import annotations

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from moot.engine.audit.records import Audit, Loop, Verdict
from moot.engine.logic.sentences import capitalised

from ..render.apps import fault_of, headline, of_the_app, run_of, trusted, worst_first
from .markup import Content, bullets, grid, tag
from .page import Parts, document

_KINDS = {
    "bounded": ("proved", "Bounded"),
    "open": ("leading", "Open: a model decides"),
    "broken": ("violated", "Its cap fails"),
    "closed": ("violated", "It has no way out"),
    "unknown": ("unknown", "Unknown"),
}
_ROW, _BOX, _LETTER = 52, 30, 7.4


def app_page(audit: Audit, policy: str) -> str:
    rows = ((x.name, tag(f"span.badge.{x.verdict}", x.verdict), _meaning(x)) for x in of_the_app(audit))
    others = [x for x in of_the_app(audit) if x.verdict != "proved" and x.name != "terminates"]
    opening = " ".join([headline(audit), *(f"The property {x.name} is {x.verdict}." for x in others)]).strip()
    is_ordinary = all(loop.kind != "broken" for loop in audit.loops) and all(x.verdict != "violated" for x in others)
    tone = ".decided" if audit.verdict == "proved" else "" if is_ordinary else ".failed"
    verdict = [tag(f"p.verdict{tone}", opening or "All is proved.")]
    rules = tag("details", tag("summary", "The rules that Moot derived from the code"), tag("pre", policy))
    parts: Parts = {
        "ending": ("Does it end?", verdict),
        "loops": (
            "Which loops does it have?",
            [tag("div.columns", *map(_loop, worst_first(audit)))] * bool(audit.loops),
        ),
        "verdicts": ("What holds?", [grid(("Property", "Verdict", "It requires"), rows)]),
        "trusted": ("What do the proofs trust?", [bullets(trusted(audit))]),
        "policy": ("How was it read?", [rules]),
    }
    return document(f"Audit of {audit.policy}", "Read from the app's code. No node and no model was run.", parts)


def _meaning(verdict: Verdict) -> Element:
    notes = (capitalised(verdict.why), fault_of(verdict))
    run = tag("p.aside", f"Counterexample: {run_of(verdict)}") if run_of(verdict) else None
    return tag("span", verdict.says, *(tag("p.aside", note) for note in notes if note), run)


def _because(loop: Loop) -> Element:
    return tag("p", *(tag("code", part) if n % 2 else part for n, part in enumerate(loop.because.split("`"))))


def _loop(loop: Loop) -> Element:
    style, title = _KINDS["closed" if loop.closed else loop.kind]
    width, height = max(map(len, loop.nodes)) * _LETTER + 24, _ROW * len(loop.nodes) + 4
    label = f"A loop through {', '.join(loop.nodes)}"
    drawing = tag(
        "svg",
        *_shapes(loop, width),
        viewBox=f"0 0 {width + 44:.0f} {height}",
        role="img",
        aria_label=label,
        style=f"width: {width + 44:.0f}px; max-width: 100%; font: 12px monospace",
    )
    return tag(f"div.{style}", tag("h3", tag(f"span.badge.{style}", title)), _because(loop), drawing)


def _shapes(loop: Loop, width: float) -> Iterator[Content]:
    """The nodes from the top down, and a line from the last back to the first, which is broken if it is bounded."""
    middle, line = width / 2 + 1, {"fill": "none", "stroke": "var(--edge)", "stroke_width": 2}
    for n, node in enumerate(loop.nodes):
        top = 22 + n * _ROW
        yield tag("rect", x=1, y=top, width=width, height=_BOX, rx=6, fill="var(--fill)", stroke="var(--edge)")
        yield tag("text", node, x=middle, y=top + 19, text_anchor="middle", fill="var(--ink)")
        yield tag("path", d=f"M{middle} {top - (22 if n else 18)} V{top - 2} m-5 -7 l5 7 l5 -7", **line)
    last = 22 + (len(loop.nodes) - 1) * _ROW + _BOX / 2
    back = f"M{width + 1} {last} h24 q10 0 10 -10 V14 q0 -10 -10 -10 H{middle}"
    yield tag("path", d=back, stroke_dasharray="5 4" if loop.bounded else "none", **line)
