"""The paper's four settings on three generated families. Each row reads neither / ToM / Critic / both."""

import os
import statistics
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cases

from moot.engine import Discussion, Result, parse
from moot.engine.discussion.comparison import SETTINGS, baselines

_CASES = int(os.environ.get("MOOT_CASES", "50"))
_FAMILIES = {"hidden profiles": cases.hidden_profile, "unconstrained": cases.unconstrained, "planted": cases.planted}
_METRICS = ("turns", "supported_claims", "counterarguments", "references", "revisions", "redundant_moves")


def _trial(case: cases.Case) -> dict[str, float]:
    scenario = parse(case.text)
    found: dict[str, float] = {name: b["chosen"] == [case.best] for name, b in baselines(scenario).items()}
    experts = len(scenario.inputs.of("expert", 2))
    for name, (tom, critic) in SETTINGS.items():
        discussion = Discussion(scenario, tom=tom, critic=critic, queries=())  # So no firmness is worked out.
        for budget, turns in (("one turn", experts), ("one turn and a review", experts + critic)):
            while len(discussion.turns) < turns:
                discussion.step()
            found[f"{name}: {budget}"] = discussion.result().decision.leading == [case.best]
        result: Result = discussion.run()
        found[f"{name}: ample"] = result.decision.chosen == [case.best]
        found |= {f"{name}: {metric}": result.metrics[metric] or 0 for metric in _METRICS}
    return found


def _means(family: Callable[[int], cases.Case]) -> dict[str, float]:
    with ThreadPoolExecutor(2) as pool:
        trials = list(pool.map(_trial, map(family, range(_CASES))))
    return {key: statistics.mean(trial[key] for trial in trials) for key in trials[0]}


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    rows = []
    for family, generator in _FAMILIES.items():
        mean = _means(generator)
        for budget in ("ample", "one turn", "one turn and a review"):
            shares = " / ".join(f"{mean[f'{name}: {budget}']:.0%}" for name in SETTINGS)
            rows.append((f"{family}: right, {budget}", "", shares))
        for metric in _METRICS:
            values = " / ".join(f"{mean[f'{name}: {metric}']:.2f}" for name in SETTINGS)
            rows.append((f"{family}: {metric.replace('_', ' ')}, ample", "", values))
        alone = " / ".join(f"{mean[name]:.0%}" for name in ("best_expert", "vote", "omniscient"))
        rows.append((f"{family}: right with no talk (best expert / vote / knows all)", "", alone))
    return rows
