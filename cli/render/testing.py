"""What `moot test` prints."""

from __future__ import annotations

from moot.engine.testing.coverage import Coverage
from moot.engine.testing.mutation import Score
from moot.engine.testing.runner import Verdict

from ..output import say


def show_failures(verdict: Verdict) -> None:
    say(("FAILED ", "bold red"), (verdict.file, "bold"))
    for failure in verdict.failures:
        say(str(failure), indent=2)
        say()


def show_tally(passed: int, failed: int) -> None:
    say((f"{passed} passed, {failed} failed", "bold red" if failed else "bold green"))


def show_coverage(coverage: Coverage) -> None:
    for rule in coverage.unfired:
        say((f"{rule.file}:{rule.line}: ", "dim"), f"never fired: {' '.join(rule.text.split())}")
    fired = coverage.rules - len(coverage.unfired)
    say((f"{fired} of {coverage.rules} rules fired ({coverage.percent:g}%)", "bold"))


def show_score(score: Score) -> None:
    for mutant in score.survivors:
        say((f"{mutant.statement.file}:{mutant.statement.line}: ", "dim"), f"survived: {mutant.change}")
    caught = score.mutants - len(score.survivors)
    stopped = f", {score.stopped} of them by a limit or a crash" if score.stopped else ""
    say((f"{caught} of {score.mutants} mutants caught ({score.percent:g}%){stopped}", "bold"))
