"""Playing a discussion to its end and printing it as it happens."""

from __future__ import annotations

from moot.engine.panel.discussion import Discussion
from moot.engine.panel.records import Result, Turn

from .output import say, say_json
from .render.transcript import show_decision, show_turn


def play(discussion: Discussion, *, as_json: bool = False, why: bool = False, answer_sets: bool = False) -> Result:
    """Print the turns taken so far, then each new one, then the decision."""
    if as_json:
        result = discussion.run()
        say_json(result.to_json(answer_sets=answer_sets))
        return result

    def show(turn: Turn) -> None:
        show_turn(turn, answer_sets=answer_sets)

    for (topic,) in discussion.scenario.inputs.rows("topic", 1):
        say((topic.string, "bold"))
        say()
    for earlier in discussion.turns:
        show(earlier)
    while turn := discussion.step():
        show(turn)
    result = discussion.result()
    show_decision(result, answer_sets=answer_sets)
    return result
