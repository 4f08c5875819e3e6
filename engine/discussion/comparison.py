"""The paper's experiment: one scenario under four settings, beside three decisions that need no discussion."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from clingo import Symbol

from ..logic.errors import NoAnswerSet
from ..logic.library import bundled, standard_library
from ..logic.program import Program
from ..logic.solver import AnswerSet, solve
from ..logic.terms import Signature, atom, facts, plain
from ..policy.policy import Policy
from ..scenario.doubts import with_findings
from ..scenario.scenario import AT_REST, Scenario
from .loop import TurnLoop
from .records import Json, Result

SETTINGS = {"neither": (False, False), "tom": (True, False), "critic": (False, True), "both": (True, True)}


@dataclass(frozen=True)
class Comparison:
    """docs/what-if.md describes each field."""

    scenario: str
    settings: dict[str, Json]
    baselines: dict[str, Json]
    interaction: dict[str, float | None]
    depths: dict[str, Json]

    def to_json(self) -> Json:
        return asdict(self)


def compare(
    scenario: Scenario, *, policy: Policy | str | Path | None = None, max_turns: int | None = None
) -> Comparison:
    """Run the four settings, and each depth of a short meeting, with one policy and one turn limit."""

    def played(**switches: Any) -> Result:
        return TurnLoop(scenario, policy=policy, max_turns=max_turns, **switches).run()

    settings = {name: _ending(played(tom=tom, critic=critic)) for name, (tom, critic) in SETTINGS.items()}
    results = {str(depth): played(tom_depth=depth) for depth in range(3) if scenario.inputs.of("points_each", 1)}
    depths = {depth: _ending(result) | {"points": _points(result)} for depth, result in results.items()}
    interaction = {
        metric: _interaction([setting["metrics"][metric] for setting in settings.values()])
        for metric in settings["both"]["metrics"]
    }
    return Comparison(scenario.name, settings, baselines(scenario), interaction, depths)


def _ending(result: Result) -> Json:
    decision = result.decision
    return {
        "outcome": result.outcome,
        "chosen": decision.chosen,
        "leading": decision.leading,
        "metrics": result.metrics,
    }


def _points(result: Result) -> dict[str, list[str]]:
    """Each expert's moves, but for its passes."""
    spoken = [turn for turn in result.turns if turn.action == "speak"]
    speakers = sorted({str(turn.speaker) for turn in spoken})
    return {who: [m for turn in spoken if turn.speaker == who for m in turn.moves if m != "pass"] for who in speakers}


def _interaction(values: list[float | None]) -> float | None:
    neither, tom, critic, both = values
    if neither is None or tom is None or critic is None or both is None:
        return None
    return round(both - tom - critic + neither, 3)


def baselines(scenario: Scenario) -> dict[str, Json]:
    """The decisions of one agent who knows everything, of a vote before any talk, and of the best lone expert."""
    experts = sorted({row[0] for row in scenario.inputs.rows("expert", 2)})
    panel, truth = atom("panel"), _alone(scenario, experts)
    known = [atom("true_total", o, points) for view, o, points in truth.rows("total", 3) if view == panel]
    known += [atom("truly_barred", option) for view, option, _ in truth.rows("barred", 3) if view == panel]
    known += [atom("decides", e, o, tier) for e in experts for o, tier, _ in _alone(scenario, [e]).rows("funded", 3)]
    judged = _query(scenario, "baselines", known, {("elected", 1), ("best_expert", 1), ("decides", 3)})
    best = min(judged.terms("best_expert"), default=None)
    return {
        "omniscient": {"chosen": [plain(row[0]) for row in truth.rows("funded", 3)]},
        "vote": {"chosen": list(map(plain, judged.terms("elected")))},
        "best_expert": {
            "expert": None if best is None else plain(best),
            "chosen": [plain(option) for expert, option, _ in judged.rows("decides", 3) if expert == best],
        },
    }


def _alone(scenario: Scenario, experts: Iterable[Symbol]) -> AnswerSet:
    given = [atom("concluded"), *(atom("alone", expert) for expert in experts)]
    return _query(scenario, "alone", given, {("funded", 3), ("total", 3), ("barred", 3)})


def _query(scenario: Scenario, name: str, given: Iterable[Symbol], show: set[Signature]) -> AnswerSet:
    case = Program((*standard_library(), *scenario.sources, scenario.needs))
    program = with_findings(case.plus(*bundled(f"queries/{name}.lp"), facts("<comparison>", given))).plus(AT_REST)
    if not (answers := solve(program, show).answer_sets):
        raise NoAnswerSet("there is no answer set without a discussion: a constraint of the scenario is violated")
    return answers[0]
