"""Whether the default panel decides as one who knows everything would, how it talks, and standing on ICCMA 2019."""

import os
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cases
import conduct

from moot.engine import Discussion, parse, solve_scenario

_CASES = int(os.environ.get("MOOT_CASES", "200"))
_FAMILIES = {
    "Hidden profiles": cases.hidden_profile,
    "Shared evidence decides": cases.shared_decides,
    "Only combined facts decide": cases.combining,
    "Witnesses": cases.witnesses,
}
_ROWS = {
    "right decisions": ("all", "right", "cases"),
    "called speakers who answer first": ("all", "answered", "called"),
    "barred options said to be so": ("all", "said", "barred"),
    "printed turns that carry nothing": ("a tenth", "empty", "printed"),
}


def _trial(case: cases.Case) -> Counter[str]:
    scenario = parse(case.text)
    result = Discussion(scenario, queries=()).run()  # With no query files, firmness is not worked out.
    answered = [conduct.answers_first(turn, issue, scenario) for turn, issue in conduct.called(result)]
    barred, printed = conduct.barred(result), conduct.printed(result)
    return Counter(
        cases=1,
        right=result.decision.chosen == [case.best],
        answered=sum(answered),
        called=len(answered),
        said=sum(barred),
        barred=len(barred),
        empty=printed.count(False),
        printed=len(printed),
    )


def _agrees(framework: Path) -> bool:
    text = framework.read_text("utf-8").replace("arg(", "argument(").replace("att(", "attacks(")
    (answer,) = solve_scenario(parse(text)).answer_sets
    expected = re.sub("#.*", "", framework.with_suffix(".grounded.txt").read_text("utf-8")).split()
    return {str(row[0]) for row in answer.rows("accepted", 1)} == set(expected)


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    rows = []
    with ThreadPoolExecutor(2) as pool:
        for name, family in _FAMILIES.items():
            total = sum(pool.map(_trial, map(family, range(_CASES))), Counter())
            rows += [(f"{name}: {row}", aim, f"{total[part]} of {total[of]}") for row, (aim, part, of) in _ROWS.items()]
    if data:
        agreed = [_agrees(framework) for framework in sorted((data / "iccma-2019").glob("*.apx"))]
        rows.append(("ICCMA 2019 grounded extensions", "all", f"{sum(agreed)} of {len(agreed)}"))
    return rows
