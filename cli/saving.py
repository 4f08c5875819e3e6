"""`--save-test`."""

from __future__ import annotations

from pathlib import Path

from moot.engine.discussion.run import Run
from moot.engine.logic.errors import Problem, refuse
from moot.engine.scenario.scenario import Scenario
from moot.engine.testing.snapshot import snapshot

from .output import make_folder, tell, write


def save_test(run: Run | Scenario, path: Path) -> None:
    """Write a discussion or a team's run that has been played, or a story, as a scenario test. No file is replaced."""
    files = {path.parent / name if name else path: text for name, text in snapshot(run, path.stem).items()}
    refuse(Problem(str(file), 0, "exists; delete it, or save the test elsewhere") for file in files if file.exists())
    make_folder(path.parent)
    for file, text in files.items():
        write(file, text, replace=False)
        tell(f"saved {file}", label="note")
