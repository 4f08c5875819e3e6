"""Verdicts on random apps beside their real runs, and what an audit costs once the app is imported."""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from random_apps import judged

_APPS = 300
_GRAPHS = Path(__file__).parent.parent / "tests" / "llm_bridge" / "apps"


def _cpu_seconds(*arguments: str) -> float:
    before = sum(os.times()[2:4])
    subprocess.run([sys.executable, *arguments], cwd=_GRAPHS, capture_output=True, check=True)
    return sum(os.times()[2:4]) - before


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    with TemporaryDirectory() as folder:
        trials = [judged(seed, Path(folder)) for seed in range(_APPS)]
    counts = Counter(verdict.verdict for verdict, _ in trials)
    tally = ", ".join(f"{count} {verdict}" for verdict, count in counts.most_common())
    wrong = sum(not is_borne_out for _, is_borne_out in trials)
    rows = [(f"Verdicts on {_APPS} random apps, against their real runs", "none wrong", f"{wrong} wrong; {tally}")]
    for name in ("counted", "nested"):
        more = _cpu_seconds("-m", "moot.cli", "audit", f"graphs:{name}") - _cpu_seconds("-c", "import graphs")
        rows.append((f"CPU time of auditing `{name}`, beyond importing it", "2 s", f"{more:.1f} s"))
    return rows
