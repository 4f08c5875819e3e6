"""The cost of storing and looking up as a store grows, and how whole processes meet kills and faults."""

import json
import os
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest.mock import patch

import kept
import neo4j_server

from moot.engine import load
from moot.engine.answers.discussion import Discussion
from moot.kb import Store, open_store
from moot.kb.asking import ask

from ._timing import seconds

Row = tuple[str, str, str]

_FEW, _MANY, _WARM_UP, _KILLS = 10, 1000, 30, 50
_QUESTIONS = ("who claimed payback", "what supports edge", "what attacks boom_forecast", "open risks", "evidence")
_MOOT = Path(sys.executable).with_name("moot")


def measure(data: Path | None) -> list[Row]:
    return [row for name, target, location in _stores() for row in _rows(name, target, location)]


def _stores() -> Iterator[tuple[str, int, str]]:
    """Each back end's name, its target for a turn in milliseconds, and an empty store of its own."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        yield "SQLite", 10, f"{folder}/store.db"
        if reason := neo4j_server.lacking():
            print(reason, file=sys.stderr)
            return
        own = {"NEO4J_USERNAME": "neo4j", "NEO4J_PASSWORD": neo4j_server.PASSWORD, "NEO4J_DATABASE": ""}
        stack.enter_context(patch.dict(os.environ, own))
        yield "Neo4j", 50, stack.enter_context(neo4j_server.Server(f"{folder}/neo4j")).uri


def _rows(name: str, target: int, location: str) -> Iterator[Row]:
    (turn, lookup), (late_turn, late_lookup) = _growth(location)
    yield f"{name}: store a turn, {_FEW} discussions stored", f"{target} ms", f"{turn:.1f} ms"
    yield f"{name}: the same with {_MANY:,}", "2 times", f"{late_turn:.1f} ms, {late_turn / turn:.2f} times"
    yield f"{name}: a look-up, {_FEW} discussions stored", "", f"{lookup:.1f} ms"
    yield f"{name}: the same with {_MANY:,}", "2 times", f"{late_lookup:.1f} ms, {late_lookup / lookup:.2f} times"
    yield f"{name}: `moot run` or `resume` killed at {_KILLS} random moments", "all end alike", _kills(location)
    for fault, taken in _faults(location):
        yield f"{name}: the message for {fault}, as a whole process", "5 s", f"{taken:.1f} s"


def _growth(location: str) -> list[tuple[float, float]]:
    """The median milliseconds for a turn and for a look-up, among few and among many runs of `investment`."""
    discussion = Discussion(load("investment"))
    discussion.run()
    with open_store(location) as store:
        kept.keep(store, "0", discussion)
        first, figures = store.read("0"), []
        # Otherwise the server's compiler would warm up as the store fills, and flatter the comparison.
        _sample(store, discussion, _WARM_UP)
        for batch in (range(1, _FEW), range(_FEW, _MANY)):
            for number in batch:
                store.create(str(number), first.graph, first.rules)
            figures.append(_sample(store, discussion, _FEW))
    return figures


def _sample(store: Store, discussion: Discussion, runs: int) -> tuple[float, float]:
    turns, lookups = [], []
    for _ in range(runs):
        recorder = kept.keep(store, "sample", discussion, turns=0)
        turns += [seconds(lambda r=recorder, t=turn: r.append(discussion, t), 1) for turn in discussion.turns]
        recorder.finish(discussion, discussion.result())
        lookups += [seconds(lambda q=question: ask(store, "sample", q), 1) for question in _QUESTIONS]
        store.delete("sample")
    return 1000 * statistics.median(turns), 1000 * statistics.median(lookups)


def _kills(location: str) -> str:
    """Each run is killed, and each resumption too, until one gets to the end. A kill counts once the run is stored."""
    dice, kills, alike, runs = random.Random(0), 0, 0, 0
    common = ["--json", "--store", location]
    started = time.perf_counter()
    whole = json.loads(subprocess.check_output([_MOOT, "run", "investment", "--id", "whole", *common]))
    span = time.perf_counter() - started
    with open_store(location) as store:
        while kills < _KILLS:
            runs, out = runs + 1, None
            id, begun = f"killed-{runs}.", False
            while out is None:
                command = [_MOOT, *(["resume", id] if begun else ["run", "investment", "--id", id]), *common]
                with suppress(subprocess.TimeoutExpired):
                    out = subprocess.check_output(
                        command, timeout=dice.uniform(0.2, 1.2) * span if kills < _KILLS else None
                    )
                begun = bool(store.discussions(id))
                kills += out is None and begun
            alike += (
                json.loads(out) == whole | {"id": id} and store.read(id).graph.edges == store.read("whole").graph.edges
            )
    return f"{alike} of {runs} runs"


def _faults(location: str) -> Iterator[tuple[str, float]]:
    def refusal(store: str, words: str) -> float:
        started = time.perf_counter()
        done = subprocess.run([_MOOT, "run", "investment", "--store", store], capture_output=True, text=True)
        assert words in done.stderr, done.stderr
        return time.perf_counter() - started

    if not location.startswith("neo4j:"):
        notes = Path(location).with_name("notes.txt")
        notes.write_text("no store\n")
        yield "a file that is no store", refusal(str(notes), "not a Moot store")
        return
    yield "a wrong password", refusal(location.replace("//", "//neo4j:wrong@"), "refused the user")
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        uri = f"neo4j://127.0.0.1:{ours.getsockname()[1]}"
        yield "a server that is down", refusal(uri, "does not answer")
        ours.listen()
        yield "a server that is silent", refusal(uri, "does not answer")
