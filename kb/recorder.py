"""Writing a discussion to a store as it happens."""

from __future__ import annotations

import json
import os
import re
import shlex
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import NamedTuple

from moot.engine.discussion.records import Result, Turn
from moot.engine.discussion.run import Run
from moot.engine.logic.errors import BadInput, MootError, NoAnswerSet

from .graph import HEAD, Graph, Node, storable
from .projection import Projection
from .rulebook import rules_node
from .store import Deleted, IdTaken, Store
from .stored import Stored, seats_in


class _Writing(NamedTuple):
    id: str
    token: str
    projection: Projection


class Recorder:
    """The engine's `Recorder` for new discussions, which may run at once, or for the stored one that is `resumed`.

    `id`, `finished` and `seats` tell of the one that began last.
    """

    def __init__(self, store: Store, resumed: Stored | None = None) -> None:
        self._store, self._resumed = store, resumed
        self._runs: dict[Run, _Writing] = {}
        self._naming = threading.Lock()
        self.id = resumed.id if resumed else ""
        self.finished = False
        self.seats = seats_in(resumed.turns if resumed else ())

    def begin(self, discussion: Run) -> None:
        projection = Projection(discussion)
        token = self._resumed.token if self._resumed else os.urandom(16).hex()
        graph = self._resumed.graph if self._resumed else projection.opening()
        projection.written(graph)
        with self._naming:
            if not self._resumed:
                self.id = discussion.id = self._create(discussion, graph, token)
            elif discussion.max_turns > self._resumed.max_turns:
                self._store.extend(self.id, token, discussion.max_turns)
            self._runs[discussion] = self._latest = _Writing(self.id, token, projection)
            self.finished = False

    def append(self, discussion: Run, turn: Turn) -> None:
        run = self._runs.get(discussion, self._latest)
        graph = run.projection.turn(turn)
        self._store.append(run.id, run.token, turn.n, graph)
        run.projection.written(graph)
        self.seats |= seats_in([turn])

    def finish(self, discussion: Run, result: Result) -> None:
        run = self._runs.pop(discussion, self._latest)
        graph = run.projection.ending(result)
        self._store.finish(run.id, run.token, _last(discussion), graph, result.outcome, result.decision.chosen)
        self.finished |= run.id == self.id

    def close(self) -> None:
        """Give each run that has not ended the graph of its turns so far. The others got theirs with the ending."""
        for run in list(self._runs.values()):
            self._store.add(run.id, run.token, run.projection.last, run.projection.so_far())

    def _create(self, discussion: Run, graph: Graph, token: str) -> str:
        """Store the discussion under its id, or else under the scenario's name and the next free number."""
        rules, arguments = rules_node(discussion.library, discussion.queries), discussion.arguments()
        head = {
            "token": token,
            "created": datetime.now(UTC).isoformat(timespec="microseconds"),
            "topic": discussion.scenario.topic,
            "turns": _last(discussion),
            "max_turns": discussion.max_turns,
            "tom": bool(arguments.get("tom_depth")),
            "critic": arguments.get("critic", False),
            "arguments": json.dumps(arguments),
            "rules": rules.properties["digest"],
        }
        while True:
            id = self._unused(discussion.scenario.name) if discussion.id is None else discussion.id
            graph.nodes[HEAD] = Node(HEAD, HEAD, {**head, "name": storable(id)})
            try:
                self._store.create(id, graph, rules)
            except IdTaken:
                if discussion.id is not None:
                    raise
            else:
                return id

    def _unused(self, name: str) -> str:
        prefix = (re.sub(r"\W+", "-", name)[:40].strip("-") or "discussion") + "-"
        suffixes = (summary.id.removeprefix(prefix) for summary in self._store.discussions(prefix))
        return f"{prefix}{1 + max((int(s) for s in suffixes if re.fullmatch('[0-9]{1,18}', s)), default=0)}"


def _last(discussion: Run) -> int:
    """The number of the last turn, counting those that the scenario gives."""
    return len(discussion.scenario.inputs.of("routed", 2)) + len(discussion.turns)


@contextmanager
def recording(store: Store, resumed: Stored | None = None) -> Iterator[Recorder]:
    """A recorder for discussions. An error that cuts the last one short gets a note on how to resume."""
    recorder = Recorder(store, resumed)
    try:
        yield recorder
        recorder.close()
    except (MootError, KeyboardInterrupt) as error:
        if not recorder.id or recorder.finished or isinstance(error, Deleted):
            raise
        if isinstance(error, BadInput | NoAnswerSet) and not recorder.seats:  # To resume would fail in the same way.
            error.add_note(f"the turns so far are stored as {recorder.id}")
        else:
            seats = (word for seat in sorted(recorder.seats) for word in ("--seat", seat))
            command = shlex.join(["moot", "resume", recorder.id, "--store", store.location, *seats])
            error.add_note(f"every finished turn is stored; to go on, run: {command}")
        raise
