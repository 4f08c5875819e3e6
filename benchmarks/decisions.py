"""Whether the default panel decides as one agent who knows everything would, and standing against ICCMA 2019."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cases

from moot.engine import Discussion, parse, solve_scenario

_CASES = int(os.environ.get("MOOT_CASES", "200"))
_FAMILIES = {
    "Hidden profiles": cases.hidden_profile,
    "Shared evidence decides": cases.shared_decides,
    "Only combined facts decide": cases.combining,
    "Witnesses": cases.witnesses,
}


def _is_right(case: cases.Case) -> bool:
    return Discussion(parse(case.text)).run().decision.chosen == [case.best]


def _agrees(framework: Path) -> bool:
    text = framework.read_text("utf-8").replace("arg(", "argument(").replace("att(", "attacks(")
    (answer,) = solve_scenario(parse(text)).answer_sets
    expected = re.sub("#.*", "", framework.with_suffix(".grounded.txt").read_text("utf-8")).split()
    return {str(row[0]) for row in answer.rows("accepted", 1)} == set(expected)


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    rows = []
    with ThreadPoolExecutor(2) as pool:
        for name, family in _FAMILIES.items():
            right = sum(pool.map(_is_right, map(family, range(_CASES))))
            rows.append((f"{name}: right decisions", "all", f"{right} of {_CASES}"))
    if data:
        agreed = [_agrees(framework) for framework in sorted((data / "iccma-2019").glob("*.apx"))]
        rows.append(("ICCMA 2019 grounded extensions", "all", f"{sum(agreed)} of {len(agreed)}"))
    return rows
