"""HTML as a tree, so that text can only ever be text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from ..output import inert

Content = Element | str | None

_FEWEST_COLUMNS = 6


def tag(selector: str, *content: Content, **attributes: object) -> Element:
    """An element such as `div.turn.critic`. An underscore in an attribute's name stands for a dash."""
    name, *classes = selector.split(".")
    element = Element(name, {key.replace("_", "-"): inert(str(value)) for key, value in attributes.items()})
    if classes:
        element.set("class", " ".join(classes))
    for part in content:
        if isinstance(part, Element):
            element.append(part)
        elif part and len(element):
            element[-1].tail = (element[-1].tail or "") + inert(part)
        elif part:
            element.text = (element.text or "") + inert(part)
    return element


def grid(header: Sequence[str], rows: Iterable[Sequence[Content]]) -> Element:
    """A table whose first column names its rows. Where it is too wide, the style sheet stacks each row's cells."""

    def row(name: Content, *cells: Content) -> Element:
        rest = (tag("td", cell, data_label=title) for title, cell in zip(header[1:], cells, strict=True))
        return tag("tr", tag("th", name, scope="row"), *rest)

    head = tag("thead", tag("tr", *(tag("th", title, scope="col") for title in header)))
    table = tag("table", head, tag("tbody", *(row(*cells) for cells in rows)))
    return tag("div.grid", table, style=f"--columns: {max(len(header), _FEWEST_COLUMNS)}")


def bullets(items: Iterable[Content], selector: str = "ul") -> Element | None:
    """A list, or nothing if there are no items."""
    found = [tag("li", item) for item in items]
    return tag(selector, *found) if found else None


def series(items: Iterable[Content]) -> Element:
    """The items as `a, b and c`."""
    *others, last = list(items) or [None]
    parts = [part for item in others for part in (item, ", ")]
    return tag("span", *parts[:-1], " and " if others else None, last)


def turn_link(n: int) -> Element:
    return tag("a.when", f"turn {n}", href=f"#turn-{n}")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (abs(number) != 1)}"
