"""The argument graph as SVG: each option on the left, and whatever bears on a box in the column to its right."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from .markup import tag

# In pixels, but for the last two, which count characters and lines.
_WIDTH, _ACROSS, _DOWN, _LINE, _PAD = 300, 60, 12, 16, 10
_COLUMNS, _MOST_LINES = 40, 4


class Box(NamedTuple):
    key: str
    caption: str
    text: str
    style: str


class Arrow(NamedTuple):
    source: str
    style: str
    target: str


@dataclass
class _Place:
    column: int
    lines: list[str]
    top: int = 0

    @property
    def left(self) -> int:
        return _PAD + self.column * (_WIDTH + _ACROSS)

    @property
    def height(self) -> int:
        return (len(self.lines) + 1) * _LINE + 2 * _PAD - 4

    @property
    def middle(self) -> int:
        return self.top + self.height // 2


def diagram(roots: Sequence[Box], others: Sequence[Box], arrows: Sequence[Arrow]) -> Element:
    boxes = {box.key: box for box in (*roots, *others)}
    arrows = [arrow for arrow in dict.fromkeys(arrows) if arrow.source in boxes and arrow.target in boxes]
    places = _layout(boxes, [root.key for root in roots], arrows)
    width = max((place.left for place in places.values()), default=0) + _WIDTH + _ACROSS
    height = max((place.top + place.height for place in places.values()), default=0) + _PAD
    return tag(
        "svg",
        tag("defs", *map(_head, dict.fromkeys(arrow.style for arrow in arrows))),
        *(_arrow(arrow, places[arrow.source], places[arrow.target]) for arrow in arrows),
        *(_box(boxes[key], place) for key, place in places.items()),
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        style=f"min-width: {width * 4 // 5}px",
        aria_label="The argument graph",
    )


def _layout(boxes: dict[str, Box], roots: list[str], arrows: Sequence[Arrow]) -> dict[str, _Place]:
    """Grow a forest breadth first, then stack each tree so that a box starts level with its first child."""
    bearing: defaultdict[str, list[str]] = defaultdict(list)
    for arrow in arrows:
        bearing[arrow.target].append(arrow.source)
    places: dict[str, _Place] = {}
    children: defaultdict[str, list[str]] = defaultdict(list)

    def grow(keys: list[str], column: int) -> list[str]:
        tops = [key for key in keys if key not in places]
        places.update({key: _Place(column, _lines(boxes[key].text)) for key in tops})
        queue = list(tops)
        for key in queue:
            for child in bearing[key]:
                if child not in places:
                    places[child] = _Place(places[key].column + 1, _lines(boxes[child].text))
                    children[key].append(child)
                    queue.append(child)
        return tops

    tops = grow(roots, 0)
    sources = {arrow.source for arrow in arrows}
    for key in sorted(boxes, key=sources.__contains__):
        tops += grow([key], 1 if roots else 0)
    floor = _PAD
    for top in tops:
        stack, bottom = [(top, False)], floor
        while stack:
            key, leaving = stack.pop()
            if leaving:
                bottom = max(bottom, places[key].top + places[key].height + _DOWN)
            else:
                places[key].top = bottom
                stack += [(key, True), *((child, False) for child in reversed(children[key]))]
        floor = bottom + (2 * _DOWN if children[top] else 0)
    return places


def _lines(text: str) -> list[str]:
    return textwrap.wrap(text, _COLUMNS, max_lines=_MOST_LINES, placeholder=" …")


def _head(style: str) -> Element:
    tip = tag(f"path.tip.{style}", d="M0 0 L10 5 L0 10 z")
    size = {"markerWidth": 9, "markerHeight": 9, "markerUnits": "userSpaceOnUse"}
    return tag("marker", tip, id=f"tip-{style}", viewBox="0 0 10 10", refX=9, refY=5, orient="auto", **size)


def _arrow(arrow: Arrow, source: _Place, target: _Place) -> Element:
    """A curve between the facing sides of two boxes, or a loop to the right of two in one column."""
    start = source.left + (_WIDTH if source.column <= target.column else 0)
    end = target.left + (_WIDTH if target.column <= source.column else 0)
    bend = (start + end) // 2 if start != end else start + _ACROSS * 2 // 3
    leave, arrive = source.middle + 5, target.middle - 5
    curve = f"M{start} {leave} C{bend} {leave} {bend} {arrive} {end} {arrive}"
    return tag(f"path.arrow.{arrow.style}", d=curve, marker_end=f"url(#tip-{arrow.style})")


def _box(box: Box, place: _Place) -> Element:
    caption = textwrap.shorten(box.caption, _COLUMNS + 4, placeholder=" …")
    rows = [("text.caption", caption), *(("text", line) for line in place.lines)]
    words = (tag(kind, line, x=_PAD, y=_PAD + 10 + row * _LINE) for row, (kind, line) in enumerate(rows))
    # A nested picture clips any line that is wider than its box.
    return tag(
        f"svg.box.{box.style}",
        tag("title", f"{box.caption}: {box.text}"),
        tag("rect", x=1, y=1, width=_WIDTH - 2, height=place.height - 2, rx=6),
        *words,
        x=place.left,
        y=place.top,
        width=_WIDTH,
        height=place.height,
    )
