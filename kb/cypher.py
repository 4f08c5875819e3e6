"""The statements that read and write a discussion in Neo4j. Users' text only ever travels as a parameter."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from neo4j import ManagedTransaction, Record

from .graph import Edge, Graph, Node, Properties

Taken = Mapping[str, Sequence[frozenset[str]]]
"""For a label, each set of properties that a constraint of the database's owner allows only once."""

_OWN = "Moot"
_NODE = "n.key, [label IN labels(n) WHERE label <> 'Moot'][0], properties(n)"
_EDGE = "n.key, type(r), m.key, properties(r)"

# The lists come inside a map, or the server would plan the query anew for each size of list.
_ADD = """
CALL () {
    UNWIND $graph.nodes AS node
    MERGE (n:Moot {discussion: $discussion, key: node[0]})
    ON CREATE SET n += node[2], n:$(node[1])
}
CALL () {
    UNWIND $graph.edges AS edge
    MATCH (a:Moot {discussion: $discussion, key: edge[0]}) USING INDEX a:Moot(discussion, key)
    MATCH (b:Moot {discussion: $discussion, key: edge[2]}) USING INDEX b:Moot(discussion, key)
    CREATE (a)-[r:$(edge[1])]->(b)
    SET r = edge[3]
}
"""

# A write takes the node's lock, which has to be held before the guard reads anything.
ADVANCE = f"""
MATCH (head:Moot {{discussion: $discussion, key: 'Discussion'}})
SET head.lock = true REMOVE head.lock
WITH head WHERE head.token = $token AND head.turns = $turns AND head.outcome IS NULL
SET head += $changes
WITH head
{_ADD}
RETURN head.key"""


def as_lists(graph: Graph, taken: Taken) -> dict[str, list[list[Any]]]:
    nodes = [[node.key, _label(node, taken), node.properties] for node in graph.nodes.values()]
    return {"nodes": nodes, "edges": [*map(list, graph.edges)]}


def _label(node: Node, taken: Taken) -> str:
    """A node that someone else's constraint would bind has `Moot` before its label."""
    held = {*node.properties, "discussion", "key"}
    return _OWN + node.label if any(unique <= held for unique in taken.get(node.label, ())) else node.label


def _node(key: str, label: str, properties: Properties) -> Node:
    own = {name: value for name, value in properties.items() if name not in ("discussion", "key")}
    return Node(key, label.removeprefix(_OWN), own)


class Cypher:
    """The back end's `Transaction`."""

    def __init__(self, transaction: ManagedTransaction, taken: Taken) -> None:
        self._transaction, self._taken = transaction, taken

    def lock(self, discussion: str, key: str) -> Node | None:
        query = f"MATCH (n:Moot {{discussion: $discussion, key: $key}}) SET n.lock = true REMOVE n.lock RETURN {_NODE}"
        return next((_node(*row) for row in self._run(query, discussion, key=key)), None)

    def node(self, discussion: str, key: str) -> Node | None:
        query = f"MATCH (n:Moot {{discussion: $discussion, key: $key}}) RETURN {_NODE}"
        return next((_node(*row) for row in self._run(query, discussion, key=key)), None)

    def nodes(self, discussion: str) -> list[Node]:
        query = f"MATCH (n:Moot {{discussion: $discussion}}) RETURN {_NODE}"
        return [_node(*row) for row in self._run(query, discussion)]

    def edges(self, discussion: str) -> list[Edge]:
        query = f"MATCH (n:Moot {{discussion: $discussion}})-[r]->(m:Moot {{discussion: $discussion}}) RETURN {_EDGE}"
        return [Edge(*row) for row in self._run(query, discussion)]

    def links(self, discussion: str, types: Sequence[str]) -> tuple[list[Node], list[Edge]]:
        query = f"""
            MATCH (n:Moot {{discussion: $discussion}})-[r]->(m:Moot {{discussion: $discussion}}) WHERE type(r) IN $types
            WITH collect([{_EDGE}]) AS edges, collect(DISTINCT n) + collect(DISTINCT m) AS ends
            RETURN [n IN ends | [{_NODE}]], edges"""
        nodes, edges = self._run(query, discussion, types=list(types))[0]
        return [_node(*row) for row in nodes], [Edge(*row) for row in edges]

    def discussions(self, prefix: str) -> dict[str, Properties]:
        query = f"""
            CALL () {{ MATCH (n:Discussion) RETURN n UNION ALL MATCH (n:MootDiscussion) RETURN n }}
            WITH n WHERE n:Moot AND n.discussion STARTS WITH $discussion
            RETURN n.discussion, {_NODE}"""
        return {discussion: _node(*row).properties for discussion, *row in self._run(query, prefix)}

    def add(self, discussion: str, graph: Graph) -> None:
        self._run(_ADD, discussion, graph=as_lists(graph, self._taken))

    def update(self, discussion: str, node: Node) -> None:
        properties = {**node.properties, "discussion": discussion, "key": node.key}
        query = """
            MATCH (n:Moot {discussion: $discussion, key: $key}) REMOVE n:$($old) SET n:$($new) SET n = $properties"""
        new = _label(node, self._taken)
        old = node.label if new != node.label else _OWN + node.label
        self._run(query, discussion, key=node.key, properties=properties, old=old, new=new)

    def remove(self, discussion: str) -> None:
        self._run("MATCH (n:Moot {discussion: $discussion}) DETACH DELETE n", discussion)

    def remove_final(self, discussion: str) -> None:
        self._run("MATCH (:Moot {discussion: $discussion})-[r {final: true}]->(:Moot) DELETE r", discussion)
        self._run("MATCH (n:Moot {discussion: $discussion, final: true}) DETACH DELETE n", discussion)

    def _run(self, query: str, discussion: str, **parameters: Any) -> list[Record]:
        return list(self._transaction.run(query, discussion=discussion, **parameters))
