"""Today's code against the last release, as whole processes in alternate runs, and how a run grows with its panel."""

import resource
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import cases

from ._release import moot, package
from .long_story import generate
from .scenarios import discussion

_SUMS = """leaf(1..4).  size(X, 1) :- leaf(X).
size((p(X, Y); q(X, Y)), 1 + A + B) :- leaf(X), size(X, A), size(Y, B), A + B + 1 < 7.
"""

Clock = Callable[[], tuple[float, float]]


def _ratio(runs: int, one: Clock, other: Clock) -> str:
    """The clocks take turns, so that a busy spell of the machine falls on both."""
    timed = [(*one(), *other()) for _ in range(runs)]
    wall, cpu, other_wall, other_cpu = map(statistics.median, zip(*timed, strict=True))
    return f"{wall / other_wall:.2f}: {wall:.2f} s against {other_wall:.2f} s; in CPU time {cpu / other_cpu:.2f}"


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = {"then.lp": (package() / "asp/examples/investment.lp").read_text("utf-8"), "sums.lp": _SUMS}
        files |= {"fact.lp": "a.", "story.lp": generate(10_000, 10)}
        files |= {f"{experts}.lp": cases.large(experts, 300).text for experts in (5, 50)}
        files |= {f"tests/{n}.lp": discussion(n) for n in range(200)}
        (folder / "tests").mkdir()
        for file, text in files.items():
            (folder / file).write_text(text, "utf-8")

        def clock(line: str, *, released: bool = False) -> Clock:
            def timed() -> tuple[float, float]:
                start, before = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
                moot(*line.format(store=f"{released}.db").split(), folder=folder, released=released)
                return time.perf_counter() - start, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

            return timed

        def against_release(runs: int, line: str) -> str:
            return _ratio(runs, clock(line), clock(line, released=True))

        against_release(1, "run then.lp --store {store}")  # Each fills its caches.
        return [
            ("A stored run of `investment`", "0.4", against_release(5, "run then.lp --store {store}")),
            ("`moot test` on 200 discussions", "0.5", against_release(1, "test tests")),
            ("A story of 10,000 events", "0.6", against_release(3, "solve story.lp --json")),
            ("300 items: 50 experts against 5", "3", _ratio(1, clock("run 50.lp"), clock("run 5.lp"))),
            (
                "Many sums against one fact",
                "2",
                _ratio(5, clock("solve sums.lp --no-library"), clock("solve fact.lp --no-library")),
            ),
        ]
