"""The graph in Neo4j. Every node has the label `Moot` beside its own, so a database can hold other data too."""

from __future__ import annotations

import logging
import os
import re
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from typing import Any
from urllib.parse import unquote

from neo4j import GraphDatabase, ManagedTransaction, Record
from neo4j.exceptions import (
    AuthError,
    ConfigurationError,
    ConnectionAcquisitionTimeoutError,
    CypherSyntaxError,
    DriverError,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
)

from moot.engine.core.errors import BadInput, ServiceError

from .backend import FORMAT, T, Transaction, check_format
from .graph import Edge, Graph, Node, Properties

_PATIENCE = 2.5  # seconds for the server to greet a new connection
_PULSE = 0.5  # seconds that a transaction runs between checks that the server is alive

_URI = re.compile(
    r"(?P<scheme>(?i:neo4j|bolt)[^:]*)://(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?(?P<host>[\w.:\[\]-]+)/?", re.DOTALL
)
_SCHEMA = (
    "CREATE CONSTRAINT moot_key IF NOT EXISTS FOR (n:Moot) REQUIRE (n.discussion, n.key) IS UNIQUE",
    "CREATE INDEX moot_discussion IF NOT EXISTS FOR (n:Moot) ON (n.discussion)",
    "CALL db.awaitIndex('moot_discussion')",
)

# Without a handler, the driver's own complaints would be printed beside ours.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Neo4j:
    def __init__(self, uri: str) -> None:
        parts = _URI.fullmatch(uri)
        malformed = BadInput("write a Neo4j store as neo4j://HOST:PORT, and name any database in NEO4J_DATABASE")
        if not parts or not re.fullmatch(r"(\[.*\]|[^:]+)(:\d{1,5})?", parts["host"]):
            raise malformed
        scheme = parts["scheme"].lower()
        self.location = f"{scheme}://{parts['user'] + '@' if parts['user'] else ''}{parts['host']}"
        self._user = unquote(parts["user"] or "") or os.environ.get("NEO4J_USERNAME") or "neo4j"
        password = unquote(parts["password"] or "") or os.environ.get("NEO4J_PASSWORD")
        self._database = os.environ.get("NEO4J_DATABASE") or None
        self._checked = self._exists = False
        try:
            self._driver = GraphDatabase.driver(
                f"{scheme}://{parts['host']}",
                auth=(self._user, password) if password else None,
                connection_timeout=_PATIENCE,
                connection_acquisition_timeout=_PATIENCE,
                max_transaction_retry_time=_PULSE,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (ConfigurationError, ValueError):
            raise malformed from None

    def transact(self, work: Callable[[Transaction], T], *, write: bool = False) -> T:
        try:
            if not self._checked:
                self._driver.verify_connectivity()
                self._checked = True
            return self._watched(lambda: self._transact(work, write))
        except (Neo4jError, DriverError, OSError) as error:
            raise ServiceError(f"Neo4j at {self.location} {self._failure(error)}") from None

    def close(self) -> None:
        self._driver.close()

    def _watched(self, job: Callable[[], T]) -> T:
        """The job's result, however long it takes, unless the server falls silent: the driver would wait for ever."""
        outcome: Future[T] = Future()

        def run() -> None:
            try:
                outcome.set_result(job())
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=run, daemon=True).start()
        while not wait([outcome], _PULSE).done:
            try:
                self._driver.verify_connectivity()
            except DriverError:
                if not outcome.done():
                    raise
        return outcome.result()

    def _transact(self, work: Callable[[Transaction], T], write: bool) -> T:
        bookmarks = self._driver.execute_query_bookmark_manager
        with self._driver.session(database=self._database, bookmark_manager=bookmarks) as session:
            if not self._exists:
                if marker := session.execute_read(lambda tx: _Transaction(tx).node("", "Store")):
                    check_format(self.location, marker.properties["format"])
                elif write:
                    for statement in _SCHEMA:
                        session.execute_write(lambda tx, cypher: tx.run(cypher).consume(), statement)
                    new = Graph({"Store": Node("Store", "Store", {"name": "Moot", "format": FORMAT})})
                    session.execute_write(lambda tx: _Transaction(tx).add("", new))
                self._exists = write or marker is not None
            return (session.execute_write if write else session.execute_read)(lambda tx: work(_Transaction(tx)))

    def _failure(self, error: Exception) -> str:
        if isinstance(error, AuthError):
            return f"refused the user {self._user} or the password; set NEO4J_USERNAME and NEO4J_PASSWORD"
        if isinstance(error, CypherSyntaxError):
            return "is too old; Moot needs Neo4j 5.26 or later"
        if isinstance(error, Neo4jError):
            return f"failed: {error.message}"
        if isinstance(error, ServiceUnavailable | SessionExpired | ConnectionAcquisitionTimeoutError | OSError):
            return f"does not answer; is it running, and is that its Bolt port? ({str(error).splitlines()[0]})"
        return f"failed: {error}"


_NODE = "n.key, [label IN labels(n) WHERE label <> 'Moot'][0], properties(n)"
_EDGE = "n.key, type(r), m.key, properties(r)"

# The lists come inside a map, or the server would plan the query anew for each size of list.
_ADD = """
CALL () {
    UNWIND $graph.nodes AS node
    MERGE (n:Moot {discussion: $discussion, key: node[0]})
    ON CREATE SET n += node[2], n:$(node[1])
}
UNWIND $graph.edges AS edge
MATCH (a:Moot {discussion: $discussion, key: edge[0]}) USING INDEX a:Moot(discussion, key)
MATCH (b:Moot {discussion: $discussion, key: edge[2]}) USING INDEX b:Moot(discussion, key)
CREATE (a)-[r:$(edge[1])]->(b)
SET r = edge[3]
"""


def _node(key: str, label: str, properties: Properties) -> Node:
    return Node(key, label, {name: value for name, value in properties.items() if name not in ("discussion", "key")})


class _Transaction:
    def __init__(self, transaction: ManagedTransaction) -> None:
        self._transaction = transaction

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
            MATCH (n:Discussion) USING SCAN n:Discussion WHERE n:Moot AND n.discussion STARTS WITH $discussion
            RETURN n.discussion, {_NODE}"""
        return {discussion: _node(*row).properties for discussion, *row in self._run(query, prefix)}

    def add(self, discussion: str, graph: Graph) -> None:
        lists = {"nodes": [*map(list, graph.nodes.values())], "edges": [*map(list, graph.edges)]}
        self._run(_ADD, discussion, graph=lists)

    def update(self, discussion: str, node: Node) -> None:
        properties = {**node.properties, "discussion": discussion, "key": node.key}
        query = "MATCH (n:Moot {discussion: $discussion, key: $key}) SET n = $properties"
        self._run(query, discussion, key=node.key, properties=properties)

    def remove(self, discussion: str) -> None:
        self._run("MATCH (n:Moot {discussion: $discussion}) DETACH DELETE n", discussion)

    def remove_final(self, discussion: str) -> None:
        self._run("MATCH (:Moot {discussion: $discussion})-[r {final: true}]->(:Moot) DELETE r", discussion)
        self._run("MATCH (n:Moot {discussion: $discussion, final: true}) DETACH DELETE n", discussion)

    def _run(self, query: str, discussion: str, **parameters: Any) -> list[Record]:
        return list(self._transaction.run(query, discussion=discussion, **parameters))
