"""`moot compare`."""

from contextlib import suppress

from moot.engine.discussion.comparison import Comparison, compare
from moot.engine.logic.errors import BadInput
from moot.engine.logic.sources import STDIN
from moot.engine.scenario.scenario import Scenario, load

from ..options import Files, Json, MaxTurns, PolicyName
from ..output import progress, say, say_json, table

_CAVEAT = "These are structural counts. They are not comparable with the paper's model-judged scores."


def command(files: Files, policy: PolicyName = None, max_turns: MaxTurns = None, as_json: Json = False) -> None:
    """Run a scenario in the paper's four settings: neither theory of mind nor the Critic, each alone, and both.

    It also gives three decisions that need no discussion, and for a short meeting each depth of prediction. Files that
    each have experts and options of their own are compared one by one; otherwise they make one scenario.

    \b
    Example:
      moot compare investment
    """
    comparisons = [compare(s, policy=policy, max_turns=max_turns) for s in progress(_scenarios(files), "Comparing")]
    if as_json:
        say_json({"scenarios": [comparison.to_json() for comparison in comparisons], "note": _CAVEAT})
        return
    for comparison in comparisons:
        _show(comparison)
    say(("Interaction is both - ToM - Critic + neither.", "dim"))
    say((_CAVEAT, "dim"))


def _scenarios(files: list[str]) -> list[Scenario]:
    if len(files) > 1 and STDIN not in files:
        with suppress(BadInput):
            apart = [load(file) for file in files]
            if all(scenario.inputs.of("expert", 2) and scenario.inputs.of("option", 1) for scenario in apart):
                return apart
    scenario = load(*files)
    if not scenario.has_panel:
        raise BadInput(f"{files[0]} has no experts and no options, so there is no discussion to compare")
    return [scenario]


def _show(comparison: Comparison) -> None:
    settings, baselines = comparison.settings.values(), comparison.baselines
    rows = [
        ["outcome", *(setting["outcome"] for setting in settings), ""],
        ["chosen", *(_options(setting["chosen"]) for setting in settings), ""],
        ["leading", *(_options(setting["leading"]) for setting in settings), ""],
    ]
    for metric, interaction in comparison.interaction.items():
        values = [*(setting["metrics"][metric] for setting in settings), interaction]
        rows.append([metric.replace("_", " "), *("-" if value is None else f"{value:g}" for value in values)])
    table([comparison.scenario, "neither", "ToM", "Critic", "both", "interaction"], rows)
    say()
    if depths := comparison.depths.values():
        rows = [
            [who, *(", ".join(d["points"].get(who, ())) or "-" for d in depths)]
            for who in comparison.depths["0"]["points"]
        ]
        rows.append(["chosen", *(_options(depth["chosen"]) for depth in depths)])
        table(["Points made", *(f"depth {depth}" for depth in comparison.depths)], rows)
        say()
    lone = baselines["best_expert"]
    table(
        ["Without a discussion", "chosen"],
        [
            [f"the best lone expert ({lone['expert'] or 'nobody'})", _options(lone["chosen"])],
            ["a vote", _options(baselines["vote"]["chosen"])],
            ["one agent who knows everything", _options(baselines["omniscient"]["chosen"])],
        ],
    )
    say()


def _options(names: list[str]) -> str:
    return ", ".join(names) or "nothing"
