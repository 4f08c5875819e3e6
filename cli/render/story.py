"""A scenario with no panel, told step by step."""

from __future__ import annotations

from moot.engine.scenario.scenario import Scenario, solve_scenario
from moot.engine.stories.story import story

from ..output import say, say_json
from .beliefs import show_beliefs


def narrate(scenario: Scenario, *, as_json: bool, answer_sets: bool) -> None:
    """Print each event with its effects, then the beliefs at the end."""
    told = story(scenario)
    atoms = list(map(str, solve_scenario(scenario, 1).answer_sets[0])) if answer_sets else []
    if as_json:
        document = told.to_json()
        document["decision"] |= {"atoms": atoms} if answer_sets else {}
        say_json(document)
        return
    stamps = [f"{step.time or ''} {step.step:>{len(str(told.steps[-1].step))}}".strip() for step in told.steps]
    width = max(map(len, stamps), default=0)
    for stamp, step in zip(stamps, told.steps, strict=True):
        say((f"{stamp:>{width}}  ", "dim"), (step.text, "bold"))
        if step.effects:
            say("\n".join(step.effects), indent=width + 4)
    if told.steps:
        say()
    show_beliefs(told.end)
    if answer_sets:
        say()
        say(("Answer set", "bold"))
        say(" ".join(atoms), indent=2)
