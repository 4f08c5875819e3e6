"""Short meetings at depths 0, 1 and 2, on the three families of tests/support/meetings.py, and what the depths cost.

MOOT_CASES is the number of cases of each family. Each result goes to standard error, so a run may be cut short.
"""

import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import NormalDist, fmean, median, stdev

import meetings

from moot.engine import Discussion, parse
from moot.engine.answers.firmness import verdict_of
from moot.engine.logic.worker import isolated

_DEPTHS = (0, 1, 2)
_Z = NormalDist().inv_cdf(0.975)


@isolated
def _played(text: str, depths: tuple[int, ...]) -> list[tuple[list[str], float]]:
    """For each depth, what is chosen and the CPU time of the turns."""
    scenario, results = parse(text), []
    for depth in depths:
        start, discussion = time.process_time(), Discussion(scenario, tom_depth=depth)
        discussion.run_to(None)
        seconds = time.process_time() - start
        results.append(([str(option) for (option,) in verdict_of(discussion).rows("chosen", 1)], seconds))
    return results


def _interval(values: list[int]) -> str:
    """The mean in per cent, with its 95% interval by the normal approximation."""
    return f"{100 * fmean(values):.1f} ± {100 * _Z * stdev(values) / len(values) ** 0.5:.1f}"


def family_rows(name: str, right: list[list[int]]) -> Iterator[tuple[str, str, str]]:
    """`right` says for each seed, from 0, whether each depth chose the best option."""
    cases = map(meetings.FAMILIES[name], range(len(right)))
    yield f"{name}: right at depth 0 / 1 / 2 (%)", "", " / ".join(_interval([r[d] for r in right]) for d in _DEPTHS)
    yield f"{name}: with the best points (%)", "", _interval([int(case.within_reach()) for case in cases])
    for depth in _DEPTHS[1:]:
        gains = [row[depth] - row[depth - 1] for row in right]
        lost = [seed for seed, gain in enumerate(gains) if gain < 0]
        yield f"{name}: gain of depth {depth}", "", f"{_interval(gains)}; wins {gains.count(1)}, loses seeds {lost}"


def cost() -> Iterator[tuple[str, str, str]]:
    for points, chance in ((1, 0.2), (2, 0.2), (2, 0.4)):
        meeting = meetings.Meeting(0, 7, points)
        meeting.deal(60, chance)
        runs = [[seconds for _, seconds in _played(meeting.text, (0, 2))] for _ in range(3)]
        shallow, deep = (median(run[n] for run in runs) for n in (0, 1))
        work = f"8 experts, 60 items each held with a chance of {chance}, {points} each: depth 2 against 0"
        yield work, "3", f"{deep / shallow:.2f}: {deep:.2f} s against {shallow:.2f} s"


def measure(data: Path | None) -> Iterator[tuple[str, str, str]]:
    right: dict[str, list[list[int]]] = {name: [] for name in meetings.FAMILIES}
    for seed in range(int(os.environ.get("MOOT_CASES", "200"))):
        for name, family in meetings.FAMILIES.items():
            case = family(seed)
            right[name].append([int(chosen == [case.best]) for chosen, _ in _played(case.text, _DEPTHS)])
            print(name, seed, *right[name][-1], file=sys.stderr, flush=True)
    for name in right:
        yield from family_rows(name, right[name])
    yield from cost()
