"""Start-up, routing, and the cost of a turn as a discussion grows."""

import os
import statistics
from itertools import count
from pathlib import Path

import cases
import clingo

from moot.engine import Discussion, export, load, parse
from moot.engine.logic.worker import _idle

from ._timing import process_seconds, seconds

_SAMPLED = 10


def _around(experts: int, evidence: int, turn: int) -> tuple[float, Discussion]:
    """The median time of the experts' turns among the ten up to `turn`."""
    discussion = Discussion(parse(cases.large(experts, evidence).text))
    while len(discussion.turns) < turn - _SAMPLED:
        assert discussion.step()
    timed = [(seconds(discussion.step, 1), discussion.turns[-1].action) for _ in range(_SAMPLED)]
    assert len(discussion.turns) == turn
    return statistics.median(time for time, action in timed if action == "speak"), discussion


def _stock(text: str) -> None:
    control = clingo.Control(["--warn=none"])
    control.add(text)
    control.ground()
    control.solve()


def _peak_megabytes() -> float:
    """Of this process and its solver, as Linux reports them."""
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in (os.getpid(), *(w._process.pid for w in _idle))]
    return sum(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses) / 1024


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    small = Discussion(load("investment"))
    for _ in range(5):
        small.step()
    # A policy remembers the situations that it has met, so each has a speaker of its own.
    situations = ([*small.situation(), clingo.parse_term(f"spoke(guest{n})")] for n in count())
    routing = seconds(lambda: small.policy.route(next(situations)), 101)
    at_100, discussion = _around(10, 200, 100)
    exported = export(discussion, max(turn.n for turn in discussion.turns if turn.action == "speak"))
    stock = seconds(lambda: _stock(exported))
    three, thirty = _around(3, 200, 40)[0], _around(30, 200, 40)[0]
    at_1000, longest = _around(10, 2000, 1000)
    memory = _peak_megabytes()
    longest.take("conclude")
    deciding = seconds(longest.result, 1)
    return [
        ("`moot --help`, whole process", "0.25 s", f"{process_seconds('--help'):.2f} s"),
        ("`moot run investment`, stored, whole process", "1 s", f"{process_seconds('run', 'investment'):.2f} s"),
        ("One routing decision, given the situation", "5 ms", f"{routing * 1000:.1f} ms"),
        ("An expert's turn at turn 100: 10 experts, 200 items, ToM", "50 ms", f"{at_100 * 1000:.0f} ms"),
        (
            "The same at turn 1,000, with 2,000 items",
            "10 times",
            f"{at_1000 * 1000:.0f} ms, {at_1000 / at_100:.1f} times",
        ),
        ("Peak memory by then, both processes", "500 MB", f"{memory:.0f} MB"),
        ("The decision then, with its firmness", "", f"{deciding:.1f} s"),
        (
            "Turn 100 against stock clingo on its export",
            "1.3 times",
            f"{at_100 / stock:.2f} times {stock * 1000:.0f} ms",
        ),
        ("Turn 40 with 30 experts against 3", "100 times", f"{thirty / three:.1f} times {three * 1000:.0f} ms"),
    ]
