"""The English argumentative microtexts of Peldszus and Stede, as pairs of segments."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

_SIDES = {"sup": "support", "exa": "support", "reb": "attack", "und": "attack"}


class Pair(NamedTuple):
    source: str
    target: str
    label: str


def pairs(path: Path) -> Iterator[Pair]:
    """Each segment with the one it bears on. An undercut of a link counts as an attack on that link's premise."""
    graph = ElementTree.parse(path).getroot()
    texts = {edu.attrib["id"]: edu.text or "" for edu in graph.iter("edu")}
    edges = {edge.attrib["id"]: edge.attrib for edge in graph.iter("edge")}
    units = {edge["trg"]: texts[edge["src"]] for edge in edges.values() if edge["type"] == "seg"}
    for edge in edges.values():
        link = edge
        while link["type"] == "add":
            link = edges[link["trg"]]
        if link["type"] != "seg":
            target = edges[link["trg"]]["src"] if link["trg"] in edges else link["trg"]
            yield Pair(units[edge["src"]], units[target], _SIDES[link["type"]])
