"""What each expert believed after each turn, worked out under the rules that the discussion ran with."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

from clingo import Symbol

from moot.engine.discussion.run import Run
from moot.engine.logic.sentences import Names
from moot.engine.logic.solver import solve

_LISTS = ("favours", "bars", "keeps", "shelves", "doubts")
_SHOWN = {
    ("mind_total", 3),
    ("mind_believes", 3),
    ("mind_standing", 2),
    ("mind_expects", 2),
    *((f"mind_{name}", 2) for name in _LISTS),
}


@dataclass
class Mind:
    """An expert's view, in English. It goes by what is said and not beaten, less its `doubts`, and by its `keeps`.

    It also holds what it `shelves`, unsaid, and does not go by that.
    """

    points: dict[str, int] = field(default_factory=dict)
    believes: list[str] = field(default_factory=list)
    favours: list[str] = field(default_factory=list)
    bars: list[str] = field(default_factory=list)
    keeps: list[str] = field(default_factory=list)
    shelves: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    expects: list[Symbol] = field(default_factory=list)


@dataclass(frozen=True)
class Moment:
    """The experts' minds, by name, after turn `n`, and the standing of each claim that had `fallen` by then."""

    n: int
    minds: dict[str, Mind]
    fallen: dict[Symbol, str]


def moment(discussion: Run, taken: int, names: Names) -> Moment:
    """The moment at which that many of the discussion's turns had been taken."""
    program = discussion.record(discussion.turns[:taken]).plus(*discussion.query("queries/minds.lp"))
    answer = solve(program, _SHOWN, most=1).first
    minds: defaultdict[Symbol, Mind] = defaultdict(Mind)
    for expert, option, points in answer.rows("mind_total", 3):
        minds[expert].points[names(option)] = points.number
    for expert, fluent, value in answer.rows("mind_believes", 3):
        minds[expert].believes.append(f"{names(fluent)} is {names(value)}")
    for name in _LISTS:
        for expert, thing in answer.rows(f"mind_{name}", 2):
            getattr(minds[expert], name).append(names(thing))
    for expert, prediction in answer.rows("mind_expects", 2):
        minds[expert].expects.append(prediction)
    inputs = discussion.scenario.inputs
    return Moment(
        len(inputs.of("routed", 2)) + taken,
        {names(expert): minds[expert] for expert, _ in inputs.rows("expert", 2)},
        {claim: standing.name for claim, standing in answer.rows("mind_standing", 2)},
    )
