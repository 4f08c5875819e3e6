"""Predictions of depth 0, 1 and 2 on four generated families. Each row reads 0 / 1 / 2.

MOOT_CASES is the number of cases of each family. Running totals go to standard error, so a run may be cut short.
"""

import os
import sys
from collections import Counter
from pathlib import Path

import cases

from moot.engine import Discussion, parse
from moot.engine.logic.solver import solve
from moot.engine.scenario.scenario import AT_REST

_DEPTHS = (0, 1, 2)
_FAMILIES = {
    "hidden profiles": cases.hidden_profile,
    "shared evidence decides": cases.shared_decides,
    "combined facts": cases.combining,
    "witnesses": cases.witnesses,
}
_ROWS = {
    "right, ample turns": ("right", "cases"),
    "right, one turn an expert": ("right early", "cases"),
    "turns, in all": ("turns", "cases"),
    "predictions met": ("met", "tested"),
    "predictions missed, and not overtaken": ("missed", "tested"),
}


def _predictions(discussion: Discussion) -> dict[str, int]:
    """A prediction of a position is tested only if the peer then has one."""
    shown = {("tested", 4), ("unmet", 4), ("missed", 4), ("stood", 3)}
    (answer,) = solve(discussion.record(discussion.turns).plus(AT_REST), shown).answer_sets
    stood = {(peer, turn) for peer, turn, _ in answer.rows("stood", 3)}
    tested = sum(what.name != "favours" or (peer, turn) in stood for _, peer, turn, what in answer.rows("tested", 4))
    return {"tested": tested, "met": tested - len(answer.of("unmet", 4)), "missed": len(answer.of("missed", 4))}


def _trial(case: cases.Case, depth: int) -> dict[str, int]:
    scenario = parse(case.text)
    discussion = Discussion(scenario, tom_depth=depth, queries=())  # With no query files, there is no firmness.
    discussion.run_to(len(scenario.inputs.of("expert", 2)))
    early = discussion.result().decision.leading
    result = discussion.run()
    return {
        "cases": 1,
        "right": result.decision.chosen == [case.best],
        "right early": early == [case.best],
        "turns": len(result.turns),
        **_predictions(discussion),
    }


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    totals = {(family, depth): Counter[str]() for family in _FAMILIES for depth in _DEPTHS}
    for seed in range(int(os.environ.get("MOOT_CASES", "50"))):
        for (family, depth), total in totals.items():
            total.update(_trial(_FAMILIES[family](seed), depth))
            print(family, depth, dict(total), file=sys.stderr, flush=True)
    return [
        (f"{family}: {row}", "", " / ".join(f"{totals[family, d][part]} of {totals[family, d][of]}" for d in _DEPTHS))
        for family in _FAMILIES
        for row, (part, of) in _ROWS.items()
    ]
