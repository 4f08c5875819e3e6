"""What each expert believed after each turn, worked out under the rules that the discussion ran with."""

from __future__ import annotations

from dataclasses import dataclass

from moot.engine.core.sentences import Names
from moot.engine.core.solver import AnswerSet, solve
from moot.engine.panel.discussion import Discussion

_SHOWN = {("favours", 2), ("total", 3), ("believes", 3), ("credits", 2), ("rules_out", 2)}


@dataclass(frozen=True)
class Mind:
    """In English: the option that an expert favours, its points for each option, and all that it goes by."""

    favourite: str
    points: dict[str, int]
    holds: tuple[str, ...]


def minds(discussion: Discussion, names: Names) -> dict[str, Mind]:
    """The experts' own views, by name, as the discussion stands."""
    answer = (*solve(discussion.program(), _SHOWN, most=1).answer_sets, AnswerSet(()))[0]
    found = {}
    for expert, _ in discussion.scenario.inputs.rows("expert", 2):
        own = {p[0]: [row[1:] for row in answer.rows(*p) if row[0] == expert] for p in _SHOWN}
        found[names(expert)] = Mind(
            favourite="".join(names(option) for (option,) in own["favours"]),
            points={names(option): points.number for option, points in own["total"]},
            holds=(
                *(names(item) for (item,) in own["credits"]),
                *(f"that {names(fluent)} is {names(value)}" for fluent, value in own["believes"]),
                *(f"that {names(option)} is ruled out" for (option,) in own["rules_out"]),
            ),
        )
    return found
