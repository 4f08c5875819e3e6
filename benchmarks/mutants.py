"""How many mutants of the routing and critique rules the project's scenarios catch. Survivors go to standard error."""

import sys
from pathlib import Path

from moot.engine.testing.coverage import percent, rule_files
from moot.engine.testing.mutation import mutate
from moot.engine.testing.runner import collect, verdicts_on

_SCENARIOS = Path(__file__).parent.parent / "tests" / "scenarios"
_FOLDERS = ("routing", "situation", "critic", "memory", "transcripts", "foresight", "answering")
_RULES = ("asp/routing/policies/default.lp", "asp/library/situation", "asp/library/critic")


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    verdicts = list(verdicts_on(collect(_SCENARIOS / folder for folder in _FOLDERS), traced=True))
    assert all(verdict.status == "passed" for verdict in verdicts), "the scenarios have to pass first"
    traces = [verdict.trace for verdict in verdicts if verdict.trace]
    counts = {}
    for path in _RULES:
        score = mutate(rule_files(path), traces)
        counts[f"`{path}`"] = (score.mutants - len(score.survivors), score.stopped, score.mutants)
        print(*score.survivors, sep="\n", file=sys.stderr)
    counts["all of these"] = tuple(map(sum, zip(*counts.values(), strict=True)))
    return [
        (
            f"Mutants of {rules} that are caught",
            "90%" if rules == "all of these" else "",
            f"{percent(caught, total):g}% ({caught} of {total}; {stopped} by a limit or a crash)",
        )
        for rules, (caught, stopped, total) in counts.items()
    ]
