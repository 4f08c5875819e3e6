"""Today's code against the first release, in alternate runs of the same work, and a split among many options."""

import json
import statistics
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cases

from moot.engine import Discussion, parse
from moot.engine.logic.solver import solve

from ._release import moot, package, python
from ._timing import seconds
from .scenarios import discussion

_TURN_100 = """
import json, statistics, sys, time
from moot.engine import Discussion, load
discussion, times = Discussion(load("large.lp"), **json.loads(sys.argv[1])), []
for n in range(1, 101):
    start = time.perf_counter()
    if discussion.step().action == "speak" and n > 90:
        times.append(time.perf_counter() - start)
print(statistics.median(times))
"""


def _medians(runs: int, *clocks: Callable[[], float]) -> list[float]:
    """The clocks take turns, so that a busy spell of the machine falls on all of them."""
    return [statistics.median(times) for times in zip(*([c() for c in clocks] for _ in range(runs)), strict=True)]


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "then.lp").write_bytes((package() / "asp/examples/investment.lp").read_bytes())
        (folder / "large.lp").write_text(cases.large(10, 200).text)
        (folder / "tests").mkdir()
        for n in range(200):
            (folder / "tests" / f"{n}.lp").write_text(discussion(n))

        def process(*arguments: object, released: bool = False) -> Callable[[], float]:
            return lambda: seconds(lambda: moot(*arguments, folder=folder, released=released), 1)

        def turn(released: bool = False, **settings: int) -> Callable[[], float]:
            return lambda: float(python("-c", _TURN_100, json.dumps(settings), folder=folder, released=released))

        run = partial(process, "run", "then.lp", "--store")
        runs = (run("then.db", released=True), run("now.db", "--tom-depth", 1), run("now.db"))
        _medians(1, *runs)
        timed = {
            "A whole run of the release's `investment`": _medians(7, *runs),
            "Turn 100 among 10 experts": _medians(3, turn(released=True), turn(tom_depth=1), turn()),
        }
        then, now = _medians(3, process("test", "tests", released=True), process("test", "tests"))
    rows = [
        (f"{work}, {depth}", target, f"{time / times[0]:.2f}: {time:.3f} s against {times[0]:.3f} s")
        for work, times in timed.items()
        for depth, target, time in (("at `--tom-depth 1`", "1", times[1]), ("at the default depth", "1.5", times[2]))
    ]
    tests = ("`moot test` on 200 whole discussions", "0.5", f"{now / then:.2f}: {now:.1f} s against {then:.1f} s")
    return [*rows, tests, _splits()]


def _splits() -> tuple[str, str, str]:
    times, proved = [], []
    for seed in range(10):
        program = Discussion(parse(cases.split(60, seed, ties=seed % 3, said=True))).program()
        times.append(seconds(lambda p=program: proved.append(solve(p, {("funded", 3)}, patience=10).proved), 1))
    figure = f"{sum(proved)} of 10 proved; median {statistics.median(times):.1f} s, at most {max(times):.1f} s"
    return "The best split among 60 options with tiers", "10 s", figure
