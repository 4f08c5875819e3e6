"""The graph in one SQLite file."""

from __future__ import annotations

import json
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from moot.engine.logic.errors import BadInput, Problem, ServiceError

from .backend import FOLDER, FORMAT, T, Transaction, check_format
from .graph import HEAD, Edge, Graph, Node, Properties

_APPLICATION = int.from_bytes(b"Moot")
_PATIENCE = 3.0  # seconds to wait for another writer

_SCHEMA = (
    "CREATE TABLE nodes (discussion TEXT, key TEXT, label TEXT, properties TEXT, UNIQUE (discussion, key))",
    "CREATE TABLE edges (discussion TEXT, source TEXT, type TEXT, target TEXT, properties TEXT)",
    "CREATE INDEX discussions ON nodes (discussion) WHERE label = 'Discussion'",
    "CREATE INDEX edges_by_type ON edges (discussion, type)",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {FORMAT}",
)
_NOT_A_STORE = "the file is not a Moot store, and was left as it is"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program keeps it locked",
    sqlite3.SQLITE_CANTOPEN: "check the permissions of the file and its folder",
    sqlite3.SQLITE_CORRUPT: "the file is damaged",
    sqlite3.SQLITE_FULL: "free some space",
    sqlite3.SQLITE_IOERR: "is the disk full?",
    sqlite3.SQLITE_READONLY: "check the permissions of the file and its folder",
}


class SQLite:
    def __init__(self, path: Path) -> None:
        self.location = str(path)
        self._path = path.absolute()
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()  # Threads share the connection, which holds one transaction at a time.

    def transact(self, work: Callable[[Transaction], T], *, write: bool = False) -> T:
        try:
            with self._lock, ExitStack() as stack:
                if not self._connection and self._is_sealed():
                    connection = self._open(create=False, sealed=True) or _empty()
                    stack.enter_context(closing(connection))
                    connection.execute("PRAGMA query_only = true")
                else:
                    self._connection = self._connection or self._open(create=write)
                    connection = self._connection or _empty()
                stack.enter_context(connection)
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if write and connection.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                    connection.execute(f"PRAGMA user_version = {FORMAT}")
                return work(_Transaction(connection))
        except sqlite3.Error as error:
            if _code(error) == sqlite3.SQLITE_NOTADB:
                raise BadInput(Problem(self.location, 0, _NOT_A_STORE)) from None
            hint = f"; {_CAUSES[_code(error)]}" if _code(error) in _CAUSES else ""
            raise ServiceError(f"the store {self.location} failed: {error}{hint}") from None
        except json.JSONDecodeError:
            raise ServiceError(f"the store {self.location} failed: {_CAUSES[sqlite3.SQLITE_CORRUPT]}") from None
        except OSError as error:
            raise ServiceError(f"the store {self.location} cannot be opened: {error.strerror}") from None

    def advance(self, discussion: str, token: str, turns: int, changes: Properties, graph: Graph) -> bool:
        def add(tx: Transaction) -> bool:
            head = tx.node(discussion, HEAD)
            if not head or [*map(head.properties.get, ("token", "turns", "outcome"))] != [token, turns, None]:
                return False
            tx.add(discussion, graph)
            tx.update(discussion, head._replace(properties=head.properties | changes))
            return True

        return self.transact(add, write=True)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _is_sealed(self) -> bool:
        """Whether the file is all there is, and read-only. To read it, SQLite would make a log beside it."""
        path = self._path.resolve()
        writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
        return path.is_file() and not writable and not os.path.exists(f"{path}-wal")

    def _open(self, *, create: bool, sealed: bool = False) -> sqlite3.Connection | None:
        """A connection to the store, or None if there is none yet and none is to be made."""
        if not self._path.exists():
            if not create:
                return None
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(0o600)  # It holds what people said. SQLite gives the files beside it the same mode.
        if create and self._path.parent.name == FOLDER:
            with suppress(OSError):  # It may be a colleague's, who has then chosen to share it.
                self._path.parent.chmod(0o700)
        uri = self._path.as_uri() + ("?immutable=1" if sealed else "")
        connection = sqlite3.connect(uri, timeout=_PATIENCE, isolation_level=None, check_same_thread=False, uri=True)
        try:
            connection.execute("PRAGMA synchronous = FULL")
            if self._is_new(connection):
                if not create:
                    connection.close()
                    return None
                self._create(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _is_new(self, connection: sqlite3.Connection) -> bool:
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application == _APPLICATION:
            check_format(self.location, version)
        # SQLite takes any file of one byte for an empty database.
        elif application or tables or self._path.stat().st_size == 1:
            raise BadInput(Problem(self.location, 0, _NOT_A_STORE))
        return not tables

    def _create(self, connection: sqlite3.Connection) -> None:
        # A change of journal mode does not wait for other connections by itself.
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                break
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statement in _SCHEMA if self._is_new(connection) else ():
                connection.execute(statement)


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _empty() -> sqlite3.Connection:
    """What a store that does not exist reads as."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.executescript(";".join(_SCHEMA))
    return connection


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True, separators=(",", ":"))


class _Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run, self._run_many = connection.execute, connection.executemany

    def node(self, discussion: str, key: str) -> Node | None:
        return next(iter(self._nodes("discussion = ? AND key = ?", discussion, key)), None)

    lock = node  # A writer has the whole file.

    def nodes(self, discussion: str) -> list[Node]:
        return self._nodes("discussion = ?", discussion)

    def edges(self, discussion: str) -> list[Edge]:
        return self._edges("discussion = ?", discussion)

    def links(self, discussion: str, types: Sequence[str]) -> tuple[list[Node], list[Edge]]:
        edges = self._edges("discussion = ? AND type IN (SELECT value FROM json_each(?))", discussion, _json(types))
        ends = _json([key for edge in edges for key in (edge.source, edge.target)])
        return self._nodes("discussion = ? AND key IN (SELECT value FROM json_each(?))", discussion, ends), edges

    def discussions(self, prefix: str) -> dict[str, Properties]:
        rows = self._run(
            "SELECT discussion, properties FROM nodes INDEXED BY discussions"
            " WHERE label = 'Discussion' AND discussion BETWEEN ? AND ?",
            (prefix, prefix + "\U0010ffff"),
        )
        return {discussion: json.loads(properties) for discussion, properties in rows}

    def add(self, discussion: str, graph: Graph) -> None:
        self._run_many(
            "INSERT OR IGNORE INTO nodes VALUES (?, ?, ?, ?)",
            ((discussion, key, label, _json(properties)) for key, label, properties in graph.nodes.values()),
        )
        self._run_many(
            "INSERT INTO edges SELECT a.discussion, a.key, ?, b.key, ? FROM nodes a JOIN nodes b USING (discussion)"
            " WHERE a.discussion = ? AND a.key = ? AND b.key = ?",
            ((kind, _json(properties), discussion, source, target) for source, kind, target, properties in graph.edges),
        )

    def update(self, discussion: str, node: Node) -> None:
        statement = "UPDATE nodes SET properties = ? WHERE discussion = ? AND key = ?"
        self._run(statement, (_json(node.properties), discussion, node.key))

    def remove(self, discussion: str) -> None:
        for table in ("nodes", "edges"):
            self._run(f"DELETE FROM {table} WHERE discussion = ?", (discussion,))

    def remove_final(self, discussion: str) -> None:
        for table in ("nodes", "edges"):
            self._run(
                f"DELETE FROM {table} WHERE discussion = ? AND json_extract(properties, '$.final')", (discussion,)
            )

    def _nodes(self, condition: str, *values: str) -> list[Node]:
        rows = self._run(f"SELECT key, label, properties FROM nodes WHERE {condition}", values)
        return [Node(key, label, json.loads(properties)) for key, label, properties in rows]

    def _edges(self, condition: str, *values: str) -> list[Edge]:
        rows = self._run(f"SELECT source, type, target, properties FROM edges WHERE {condition}", values)
        return [Edge(source, kind, target, json.loads(properties)) for source, kind, target, properties in rows]
