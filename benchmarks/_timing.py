"""Clocks that the benchmarks share."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path


def seconds(work: Callable[[], object], runs: int = 5) -> float:
    """The median wall time."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def process_seconds(*arguments: str, runs: int = 7) -> float:
    """The median wall time of a whole `moot` process in an empty folder, after one run that warms the caches."""
    with tempfile.TemporaryDirectory() as folder:

        def run() -> None:
            subprocess.run(
                [Path(sys.executable).with_name("moot"), *arguments], cwd=folder, capture_output=True, check=True
            )

        run()
        return seconds(run, runs)
