"""Short meetings at depths 0, 1 and 2, on the three families of tests/support/meetings.py, and what the depths cost.

A family's runs have only the advisers' turns, in the default policy's order, and then the decision. That is three times
as quick, and the first few cases of each are also played in full to check it. MOOT_CASES is the number of cases.
"""

import os
import sys
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import NormalDist, fmean, median, stdev

import meetings

from moot.engine import Discussion, parse
from moot.engine.answers.firmness import verdict_of
from moot.engine.discussion.floor import derived_script
from moot.engine.logic.solver import solve
from moot.engine.logic.sources import LOG
from moot.engine.logic.terms import atom, facts, term
from moot.engine.logic.worker import isolated
from moot.engine.policy.policy import Route
from moot.engine.scenario.doubts import with_findings
from moot.engine.scenario.scenario import AT_REST

_DEPTHS = (0, 1, 2)
_IN_FULL = 10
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


@isolated
def _abridged(text: str, advisers: list[str], points: int) -> list[list[str]]:
    """For each depth, what is chosen. In a round, those who are expected to have a point go first."""
    scenario, chosen = parse(text), []
    for depth in _DEPTHS:
        discussion = Discussion(scenario, tom_depth=depth)
        start, log, expected, turn = discussion.record(()), [], set(), 0
        for _ in range(points):
            waiting = set(advisers)
            while waiting:
                waiting.remove(speaker := min(waiting, key=lambda name: (name not in expected, name)))
                route, turn = Route(term(f"speak({speaker})"), None, ""), turn + 1
                record = start.plus(facts(LOG, log))
                moves = derived_script(record, route, discussion._solve, scenario.names, worded=False).moves
                log += [atom("routed", turn, route.action), *(atom("logged", turn, term(speaker), m) for m in moves)]
                expected |= {str(move.arguments[0]) for move in moves if move.name == "predict"}
                expected -= {speaker for move in moves if move.name == "pass"}
        end = with_findings(start.plus(facts(LOG, [*log, atom("routed", turn + 1, atom("conclude"))])))
        (verdict,) = solve(end.plus(AT_REST), {("chosen", 1)}).answer_sets
        chosen.append([str(option) for (option,) in verdict.rows("chosen", 1)])
    return chosen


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
    count = int(os.environ.get("MOOT_CASES", "200"))
    right: dict[str, list[list[int]]] = {name: [] for name in meetings.FAMILIES}
    for seed, (name, family) in product(range(count), meetings.FAMILIES.items()):
        case = family(seed)
        right[name].append([int(c == [case.best]) for c in _abridged(case.text, case.advisers, case.points)])
        print(name, seed, *right[name][-1], file=sys.stderr, flush=True)
    for name in right:
        yield from family_rows(name, right[name])
    yield from cost()
    checked = list(product(range(min(count, _IN_FULL)), meetings.FAMILIES.items()))
    same = sum(
        right[name][seed] == [int(chosen == [family(seed).best]) for chosen, _ in _played(family(seed).text, _DEPTHS)]
        for seed, (name, family) in checked
    )
    yield "Cases that come out the same at every depth when played in full", "", f"{same} of {len(checked)}"
