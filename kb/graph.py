"""The property graph of one discussion, as both back ends hold it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, NamedTuple

Properties = dict[str, Any]
"""Strings, integers, booleans and lists of strings: what a Neo4j property can be."""

HEAD = "Discussion"
"""The key and the label of a discussion's own node."""

_LONGEST_KEY = 200


class Node(NamedTuple):
    key: str
    label: str
    properties: Properties


class Edge(NamedTuple):
    source: str
    type: str
    target: str
    properties: Properties


def key_of(label: str, term: object) -> str:
    """What identifies a node within its discussion. A long term is hashed, since Neo4j cannot index it."""
    text = str(term)
    return f"{label}:{text if len(text) <= _LONGEST_KEY else digest(text)}"


def digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()


@dataclass
class Graph:
    """Nodes by key, and the edges among them. A property that is None is left out."""

    nodes: dict[str, Node] = field(default_factory=dict)
    edges: list[Edge] = field(default_factory=list)

    def node(self, label: str, term: object, /, **properties: Any) -> str:
        """Add a node unless it is there, and give its key."""
        key = key_of(label, term)
        self.nodes.setdefault(key, Node(key, label, _kept(properties)))
        return key

    def edge(self, source: str, kind: str, target: str, /, **properties: Any) -> None:
        self.edges.append(Edge(source, kind, target, _kept(properties)))

    def plus(self, part: Graph) -> Graph:
        """What a store that holds this graph would hold after the part was added."""
        nodes = self.nodes | {key: node for key, node in part.nodes.items() if key not in self.nodes}
        return Graph(nodes, self.edges + [e for e in part.edges if e.source in nodes and e.target in nodes])

    def labelled(self, label: str) -> list[Node]:
        return [node for node in self.nodes.values() if node.label == label]

    def links(self, *kinds: str) -> Iterator[tuple[Node, Edge, Node]]:
        """Each edge of these types, between its two nodes."""
        return ((self.nodes[edge.source], edge, self.nodes[edge.target]) for edge in self.edges if edge.type in kinds)


def _kept(properties: Properties) -> Properties:
    return {name: storable(value) for name, value in properties.items() if value is not None}


def storable(value: Any) -> Any:
    """The value with any lone surrogate, which UTF-8 cannot hold, spelt out. The JSON records keep the original."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def in_order(nodes: list[Node], edges: list[Edge]) -> Graph:
    """A graph in an order that does not depend on the back end: by turn, then by key."""
    nodes.sort(key=lambda node: (node.properties.get("turn", 0), node.key))
    edges.sort(key=lambda edge: (edge.properties.get("turn", 0), edge[:3], repr(sorted(edge.properties.items()))))
    return Graph({node.key: node for node in nodes}, edges)
