"""The graph in Neo4j. Every node has the label `Moot` beside its own, so a database can hold other data too."""

from __future__ import annotations

import logging
import os
import re
import threading
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from urllib.parse import unquote

from neo4j import GraphDatabase, ManagedTransaction, Session
from neo4j.exceptions import (
    AuthError,
    ConfigurationError,
    ConnectionAcquisitionTimeoutError,
    ConstraintError,
    CypherSyntaxError,
    DriverError,
    Forbidden,
    Neo4jError,
    ServiceUnavailable,
    SessionExpired,
    TransientError,
)

from moot.engine.logic.errors import BadInput, ServiceError

from .backend import FORMAT, T, Transaction, check_format
from .bolt import context_for, greet, wrong_scheme
from .cypher import ADVANCE, Cypher, as_lists
from .graph import Graph, Node, Properties

_PULSE = 1.5  # seconds that a job runs between checks that the server is alive
_RETRYING = 30  # seconds in which a transaction that failed is begun again, as a cluster may be changing its leader
_DEADLOCKS = 5  # that a writer sits out, as others set up an empty database at the same time
_PORT = 7687

_URI = re.compile(
    r"(?P<scheme>(?i:neo4j|bolt)[^:]*)://(?:(?P<user>[^:]*)(?::(?P<password>.*))?@)?(?P<host>[\w.:\[\]-]+)/?", re.DOTALL
)
_SCHEMA = (
    "CREATE CONSTRAINT moot_key IF NOT EXISTS FOR (n:Moot) REQUIRE (n.discussion, n.key) IS UNIQUE",
    "CREATE INDEX moot_discussion IF NOT EXISTS FOR (n:Moot) ON (n.discussion)",
    "CALL db.awaitIndex('moot_discussion')",
)
_UNIQUE = """SHOW CONSTRAINTS YIELD type, entityType, labelsOrTypes, properties
WHERE entityType = 'NODE' AND (type CONTAINS 'UNIQUE' OR type CONTAINS 'KEY') RETURN labelsOrTypes[0], properties"""
_MARKER = Node("Store", "Store", {"name": "Moot", "format": FORMAT})
_UNREACHED = (ServiceUnavailable, SessionExpired, ConnectionAcquisitionTimeoutError, OSError)

# Without a handler, the driver's own complaints would be printed beside ours.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class Neo4j:
    def __init__(self, uri: str) -> None:
        parts = _URI.fullmatch(uri)
        malformed = BadInput("write a Neo4j store as neo4j://HOST:PORT, and name any database in NEO4J_DATABASE")
        address = parts and re.fullmatch(r"(\[.*\]|[^:]+)(?::(\d{1,5}))?", parts["host"])
        if not parts or not address or int(address[2] or _PORT) >= 2**16:
            raise malformed
        self._scheme = scheme = parts["scheme"].lower()
        self._address = address[1].strip("[]"), int(address[2] or _PORT)
        self.location = f"{scheme}://{parts['user'] + '@' if parts['user'] else ''}{parts['host']}"
        self._user = unquote(parts["user"] or "") or os.environ.get("NEO4J_USERNAME") or "neo4j"
        password = unquote(parts["password"] or "") or os.environ.get("NEO4J_PASSWORD")
        self._database = os.environ.get("NEO4J_DATABASE") or None
        self._format, self._readable, self._writable = 0, False, False
        self._taken: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
        try:
            self._driver = GraphDatabase.driver(
                f"{scheme}://{parts['host']}",
                auth=(self._user, password) if password else None,
                max_transaction_retry_time=_RETRYING,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (ConfigurationError, ValueError):
            raise malformed from None

    def transact(self, work: Callable[[Transaction], T], *, write: bool = False) -> T:
        def job(session: Session) -> T:
            return (session.execute_write if write else session.execute_read)(lambda tx: work(Cypher(tx, self._taken)))

        return self._in_session(job, write)

    def advance(self, discussion: str, token: str, turns: int, changes: Properties, graph: Graph) -> bool:
        def add(runner: Session | ManagedTransaction) -> bool:
            guard = {"discussion": discussion, "token": token, "turns": turns}
            return bool(list(runner.run(ADVANCE, guard, changes=changes, graph=as_lists(graph, self._taken))))

        def job(session: Session) -> bool:
            """A statement that commits by itself is one round trip. Its guard makes a second try harmless."""
            try:
                return add(session)
            except (Neo4jError, DriverError) as error:
                if not error.is_retryable():
                    raise
            return session.execute_write(add)

        return self._in_session(job, True)

    def close(self) -> None:
        self._driver.close()

    def _in_session(self, job: Callable[[Session], T], write: bool) -> T:
        def run() -> T:
            bookmarks = self._driver.execute_query_bookmark_manager
            if not self._readable:
                with self._driver.session(database=self._database, default_access_mode="READ") as session:
                    self._read_format(session)
            with self._driver.session(database=self._database, bookmark_manager=bookmarks) as session:
                if write and not self._writable:
                    self._prepare(session)
                return job(session)

        try:
            return self._watched(run)
        except (Neo4jError, DriverError, OSError) as error:
            raise ServiceError(f"Neo4j at {self.location} {self._failure(error)}") from None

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
                greet(*self._address, context_for(self._scheme))
            except OSError:
                if not outcome.done():
                    raise
        return outcome.result()

    def _read_format(self, session: Session) -> None:
        """Also learn the database's name, which the driver would otherwise ask for in every session."""
        found = session.run("MATCH (n:Moot {discussion: '', key: 'Store'}) RETURN n.format")
        self._format = next((row[0] for row in found), 0)
        self._database = found.consume().database
        check_format(self.location, self._format)
        self._readable = bool(self._format)

    def _prepare(self, session: Session) -> None:
        with suppress(Forbidden):
            for label, properties in list(session.run(_UNIQUE)):
                self._taken[label].append(frozenset(properties))

        def mark(tx: ManagedTransaction) -> None:
            Cypher(tx, self._taken).add("", Graph({_MARKER.key: _MARKER}))
            Cypher(tx, self._taken).update("", _MARKER)

        def set_up() -> None:
            for statement in () if self._format else _SCHEMA:
                session.execute_write(lambda tx, cypher: tx.run(cypher).consume(), statement)
            if self._format < FORMAT:
                session.execute_write(mark)

        for _ in range(_DEADLOCKS):
            with suppress(TransientError):
                set_up()
                break
        else:
            set_up()
        self._readable = self._writable = True

    def _failure(self, error: Exception) -> str:
        if isinstance(error, AuthError):
            return f"refused the user {self._user} or the password; set NEO4J_USERNAME and NEO4J_PASSWORD"
        if isinstance(error, CypherSyntaxError):
            return "is too old; Moot needs Neo4j 5.26 or later"
        if isinstance(error, ConstraintError):
            return f"has a constraint that Moot's graph breaks; give Moot a database of its own ({error.message})"
        if isinstance(error, Neo4jError):
            return f"failed: {error.message}"
        if not isinstance(error, _UNREACHED):
            return f"failed: {error}"
        if not isinstance(error, TimeoutError) and (cause := wrong_scheme(self._scheme, *self._address)):
            return cause
        return f"does not answer; is it running, and is that its Bolt port? ({str(error).splitlines()[0]})"
