"""Writing a discussion to a store as it happens."""

from __future__ import annotations

import json
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

from moot.engine.discussion.discussion import Discussion
from moot.engine.discussion.records import Result, Turn
from moot.engine.logic.errors import BadInput, MootError, NoAnswerSet

from .graph import HEAD, Graph, Node, storable
from .projection import Projection
from .rulebook import rules_node
from .store import Deleted, IdTaken, Store
from .stored import Stored, seats_in


class Recorder:
    """The engine's `Recorder` for one discussion: a new one, or the stored one that is `resumed`."""

    def __init__(self, store: Store, resumed: Stored | None = None) -> None:
        self._store, self._resumed = store, resumed
        self._token = resumed.token if resumed else os.urandom(16).hex()
        self.id = resumed.id if resumed else ""
        self.finished = False
        self.seats = seats_in(resumed.turns if resumed else ())

    def begin(self, discussion: Discussion) -> None:
        self._projection = Projection(discussion)
        if self._resumed:
            self._projection.written(self._resumed.graph)
            if discussion.max_turns > self._resumed.max_turns:
                self._store.extend(self.id, self._token, discussion.max_turns)
            return
        graph = self._projection.opening()
        self._projection.written(graph)
        self.id = discussion.id = self._create(discussion, graph)

    def append(self, discussion: Discussion, turn: Turn) -> None:
        graph = self._projection.turn(turn)
        self._store.append(self.id, self._token, turn.n, graph)
        self._projection.written(graph)
        self.seats |= seats_in([turn])

    def finish(self, discussion: Discussion, result: Result) -> None:
        graph = self._projection.ending(result)
        self._store.finish(self.id, self._token, _last(discussion), graph, result.outcome, result.decision.chosen)
        self.finished = True

    def _create(self, discussion: Discussion, graph: Graph) -> str:
        """Store the discussion under its id, or else under the scenario's name and the next free number."""
        rules, arguments = rules_node(discussion.library, discussion.queries), discussion.arguments()
        head = {
            "token": self._token,
            "created": datetime.now(UTC).isoformat(timespec="microseconds"),
            "topic": next((row[0].string for row in discussion.scenario.inputs.rows("topic", 1)), ""),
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


def _last(discussion: Discussion) -> int:
    """The number of the last turn, counting those that the scenario gives."""
    return len(discussion.scenario.inputs.of("routed", 2)) + len(discussion.turns)


@contextmanager
def recording(store: Store, resumed: Stored | None = None) -> Iterator[Recorder]:
    """A recorder to give to one `Discussion`. An error that cuts the discussion short gets a note on how to resume."""
    recorder = Recorder(store, resumed)
    try:
        yield recorder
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
