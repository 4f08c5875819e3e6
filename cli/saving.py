"""`--save-test` and `--update`."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import unified_diff
from pathlib import Path

from moot.engine.discussion.run import Run
from moot.engine.logic.errors import BadInput, MootError, Problem, refuse
from moot.engine.logic.sources import read_text
from moot.engine.scenario.scenario import Scenario
from moot.engine.testing.saved import decision_in, renewed
from moot.engine.testing.snapshot import snapshot

from .output import make_folder, progress, say, tell, write


def save_test(run: Run | Scenario, path: Path) -> None:
    """Write a discussion or a team's run that has been played, or a story, as a scenario test. No file is replaced."""
    files = snapshot(run, path)
    refuse(Problem(str(file), 0, "exists; delete it, or save the test elsewhere") for file in files if file.exists())
    make_folder(path.parent)
    for file, text in files.items():
        write(file, text, replace=False)
        tell(f"saved {file}", label="note")


def update_tests(files: Sequence[str]) -> None:
    """Rewrite the saved tests among the files, and print the lines that change. One that cannot be played stays."""
    updated = 0
    faults: list[Problem] = []
    for file in progress(files, "Updating"):
        try:
            before, after = read_text(file), renewed(file, Path.cwd())
        except MootError as error:
            faults += error.problems if isinstance(error, BadInput) else [Problem(file, 0, str(error))]
            continue
        if after is None:
            tell(f"{file} was not saved from a run, so it is left as it is", label="note")
        elif after != before:
            write(Path(file), after)
            updated += 1
            say((file, "bold"), ": the decision changed" * (decision_in(before) != decision_in(after)))
            for line in unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm=""):
                if line[1:].strip() and line[0] in "+-" and not line.startswith(("+++", "---")):
                    say((line, "green" if line[0] == "+" else "red"), indent=2)
    say((f"{updated} updated, {len(files) - updated} left as they were", "bold"))
    refuse(faults)
