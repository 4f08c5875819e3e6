"""HTML as a tree, so that text can only ever be text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from ..output import inert

Content = Element | str | None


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
    """A table that scrolls sideways where it does not fit."""
    head = tag("thead", tag("tr", *(tag("th", title, scope="col") for title in header)))
    body = tag("tbody", *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))
    return tag("div.wide", tag("table", head, body))
