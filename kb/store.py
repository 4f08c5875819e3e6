"""The store: discussion graphs that only grow, one atomic and idempotent write at a time."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from moot.engine.logic.errors import BadInput, ServiceError, did_you_mean

from .backend import FOLDER, Backend, T, Transaction
from .graph import HEAD, Graph, Node, Properties, in_order, key_of

if TYPE_CHECKING:
    from .stored import Stored

_SHARED = ""  # stands for the discussion of a node that all discussions share
_FILE = "discussions.db"
_LONGEST_ID = 200


class IdTaken(BadInput):
    """Another discussion has the id."""


class Deleted(ServiceError):
    """The discussion being written is no longer there."""


@dataclass(frozen=True)
class Summary:
    """A line of `moot list`. `created` is in UTC, and `outcome` may be `unfinished`."""

    id: str
    created: str
    topic: str
    turns: int
    outcome: str
    chosen: tuple[str, ...]


def open_store(location: str | Path | None = None) -> Store:
    """The store at a Neo4j URI or in an SQLite file; by default `NEO4J_URI`, else `.moot/`. Use it in a `with`."""
    name = str(location or os.environ.get("NEO4J_URI") or "")
    if re.match(r"[A-Za-z][\w+.-]+:/", name) or (name and not location):
        from .neo4j import Neo4j

        return Store(Neo4j(name))
    from .sqlite import SQLite

    if not name or name.endswith(("/", os.sep)) or os.path.isdir(name):
        return Store(SQLite(Path(name or FOLDER, _FILE)))
    return Store(SQLite(Path(name)))


class Store:
    """Stored discussions. Get one from `open_store`."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.location = backend.location

    def __enter__(self) -> Store:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def close(self) -> None:
        self._backend.close()

    def discussions(self, prefix: str = "") -> list[Summary]:
        """The discussions whose ids start with the prefix, oldest first."""
        found = [
            Summary(id, h["created"], h["topic"], h["turns"], h.get("outcome", "unfinished"), (*h.get("chosen", ()),))
            for id, h in self._backend.transact(lambda tx: tx.discussions(prefix)).items()
        ]
        return sorted(found, key=lambda summary: (summary.created, summary.id))

    def read(self, id: str) -> Stored:
        """A discussion as it stands."""
        from .stored import Stored

        return Stored(id, *self._whole(id))

    def require(self, *ids: str) -> None:
        """Refuse any id that is not here."""
        for id in ids:
            self._reading(id, lambda _tx, _head: None)

    def delete(self, id: str) -> None:
        def remove(tx: Transaction) -> None:
            tx.lock(id, HEAD)
            tx.remove(id)

        self.require(id)
        self._backend.transact(remove, write=True)

    def copy(self, id: str, target: Store) -> bool:
        """Copy a discussion in one write, and say whether the target lacked it. A different one there is an error."""
        graph, rules = self._whole(id)
        made = target.create(id, graph, rules)
        if not made and target._whole(id)[0] != graph:
            raise IdTaken(f"{target.location} holds {id} at another stage; delete it there to copy it again")
        return made

    def links(self, id: str, *types: str) -> Graph:
        """A discussion's own node, its edges of these types, and the nodes at their ends."""

        def fetch(tx: Transaction, head: Node) -> Graph:
            return _as_of(head, in_order(*tx.links(id, types)))

        return self._reading(id, fetch)

    def create(self, id: str, graph: Graph, rules: Node) -> bool:
        """Add a discussion under a free id. It is False if the discussion with the same `token` is there already."""
        if not _is_id(id):
            raise BadInput(f"an id is 1 to {_LONGEST_ID} printable characters, and does not start with a dash: {id!r}")
        head = graph.nodes[HEAD]

        def add(tx: Transaction) -> bool:
            # Of two writers that race for an id, only one finds its own claim.
            claim = Node(HEAD, HEAD, {"claim": os.urandom(16).hex()})
            tx.add(id, Graph({HEAD: claim}))
            found = tx.node(id, HEAD)
            if found != claim:
                if found and found.properties["token"] == head.properties["token"]:
                    return False
                raise IdTaken(
                    f"the id {id} is taken in {self.location}; it is never overwritten, but `moot delete` frees it"
                )
            tx.update(id, head)
            tx.add(id, graph)
            if not tx.node(_SHARED, rules.key):
                tx.add(_SHARED, Graph({rules.key: rules}))
            return True

        return self._backend.transact(add, write=True)

    def append(self, id: str, token: str, n: int, graph: Graph) -> None:
        """Add turn n, which must be the next. To add the very same turn again does nothing."""
        if not self._backend.advance(id, token, n - 1, {"turns": n}, graph):
            key = key_of("Turn", n)
            if self._own(id, token, lambda tx, _head: tx.node(id, key)) != graph.nodes[key]:
                raise _overtaken(id, f"turn {n}")

    def add(self, id: str, token: str, turns: int, graph: Graph) -> None:
        """Add what follows from that many turns, unless another writer has gone further."""
        self._backend.advance(id, token, turns, {}, graph)

    def finish(self, id: str, token: str, turns: int, graph: Graph, outcome: str, chosen: list[str]) -> None:
        """Add the ending, which comes after that many turns. To add it again does nothing."""
        if not self._backend.advance(id, token, turns, {"outcome": outcome, "chosen": chosen}, graph):
            head = self._own(id, token, lambda _tx, head: head)
            if head["turns"] != turns or "outcome" not in head:
                raise _overtaken(id, "ending")

    def extend(self, id: str, token: str, max_turns: int) -> None:
        """Raise the turn limit, and take back an ending that the old limit forced."""

        def raise_limit(tx: Transaction, head: Properties) -> None:
            if max_turns > head["max_turns"] and head.get("outcome") in (None, "turn_limit"):
                tx.remove_final(id)
                kept = {name: head[name] for name in head.keys() - {"outcome", "chosen"}}
                tx.update(id, Node(HEAD, HEAD, kept | {"max_turns": max_turns}))

        self._own(id, token, raise_limit)

    def _whole(self, id: str) -> tuple[Graph, Node]:
        def fetch(tx: Transaction, head: Node) -> tuple[Graph, Node]:
            graph = _as_of(head, in_order(tx.nodes(id), tx.edges(id)))
            rules = tx.node(_SHARED, key_of("Rules", head.properties["rules"]))
            if not rules or len(graph.labelled("Turn")) != head.properties["turns"]:
                raise ServiceError(f"the discussion {id} in {self.location} is damaged: it lacks its rules or a turn")
            return graph, rules

        return self._reading(id, fetch)

    def _reading(self, id: str, work: Callable[[Transaction, Node], T]) -> T:
        def read(tx: Transaction) -> T:
            if _is_id(id) and (head := tx.node(id, HEAD)):
                return work(tx, head)
            hint = did_you_mean(id, tx.discussions("")) or "; `moot list` names those that are there"
            raise BadInput(f"there is no discussion {id} in {self.location}{hint}")

        return self._backend.transact(read)

    def _own(self, id: str, token: str, work: Callable[[Transaction, Properties], T]) -> T:
        """Do the work with the discussion locked, if it is still the one that has the token."""

        def locked(tx: Transaction) -> T:
            head = tx.lock(id, HEAD)
            if not head or head.properties.get("token") != token:
                raise Deleted(f"the discussion {id} was deleted from {self.location} while it ran")
            return work(tx, head.properties)

        return self._backend.transact(locked, write=True)


def _is_id(id: str) -> bool:
    return 0 < len(id) <= _LONGEST_ID and not re.search(r"^-|[\x00-\x1f\x7f-\x9f\ud800-\udfff]", id)


def _overtaken(id: str, what: str) -> ServiceError:
    return ServiceError(f"another writer has taken {id} a different way, so this one's {what} was not stored")


def _as_of(head: Node, graph: Graph) -> Graph:
    """The graph without what was written after the head was read: Neo4j gives a reader no snapshot."""

    def settled(properties: Properties) -> bool:
        ended = "outcome" in head.properties
        return properties.get("turn", 0) <= head.properties["turns"] and (ended or "final" not in properties)

    nodes = {key: node for key, node in graph.nodes.items() if settled(node.properties)} | {HEAD: head}
    edges = [e for e in graph.edges if settled(e.properties) and e.source in nodes and e.target in nodes]
    return Graph(nodes, edges)
