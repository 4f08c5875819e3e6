"""`--save-test`."""

from __future__ import annotations

from pathlib import Path

from moot.engine.core.errors import Problem, refuse
from moot.engine.core.scenario import Scenario
from moot.engine.panel.discussion import Discussion
from moot.engine.testing.snapshot import snapshot

from .output import warn, write


def save_test(run: Discussion | Scenario, path: Path) -> None:
    """Write a played discussion, or a story, as a scenario test. No file is replaced."""
    beside = path.parent / f"{path.stem}.policy.lp"
    test, policy = snapshot(run, beside.name)
    files = {path: test} if policy is None else {path: test, beside: policy}
    refuse(Problem(str(file), 0, "exists; delete it, or save the test elsewhere") for file in files if file.exists())
    for file, text in files.items():
        write(file, text, replace=False)
        warn(f"saved {file}", label="note")
