"""Printing a discussion, as it happens or afterwards."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING

from moot.engine.discussion.discussion import Discussion
from moot.engine.discussion.records import Result, Seat, Turn, Voice
from moot.engine.scenario.scenario import Scenario

from .output import say, say_json
from .render import justification
from .render.proof import show_route
from .render.transcript import show_decision, show_turn, show_turns

if TYPE_CHECKING:
    from moot.llm_bridge.english.client import Model


@dataclass(frozen=True)
class Printer:
    """The flags that every command which prints a discussion has."""

    as_json: bool = False
    why: bool = False
    answer_sets: bool = False
    everything: bool = False

    def print(
        self, topic: str, turns: Iterable[Turn], result: Callable[[], Result], discussion: Callable[[], Discussion]
    ) -> None:
        """Print each turn as it arrives, then the result. Only a proof calls for the `discussion`."""
        if self.as_json:
            proofs = [self._proof(discussion, turn) for turn in turns]
            document = result().to_json(answer_sets=self.answer_sets)
            document["turns"] = [turn | proof for turn, proof in zip(document["turns"], proofs, strict=True)]
            if self.answer_sets:
                document["decision"]["justification"] = justification.as_json(discussion())
            say_json(document)
            return
        if topic:
            say((topic, "bold"))
            say()
        if self.everything or self.why or self.answer_sets:
            for turn in turns:
                show_turn(turn)
                if self.answer_sets:
                    justification.show(discussion(), turn.n)
                if self.why:
                    show_route(discussion(), turn.n)
        else:
            show_turns(turns)
        show_decision(result())
        if self.answer_sets:
            justification.show(discussion())

    def _proof(self, discussion: Callable[[], Discussion], turn: Turn) -> dict[str, object]:
        found: dict[str, object] = {}
        if self.answer_sets:
            found["justification"] = justification.as_json(discussion(), turn.n)
        if self.why:
            from moot.engine.answers.route import route_proof

            found["why"] = route_proof(discussion(), turn.n).to_json()
        return found


def outsiders(scenario: Scenario, names: list[str] | None, model: Model | None) -> tuple[dict[str, Seat], Voice | None]:
    """The seats and the voice that `--seat` and `--model` ask for. Neither is imported unless it is asked for."""
    seats: dict[str, Seat] = {}
    if names:
        from .seat import terminal_seat

        seats = dict.fromkeys(names, terminal_seat(scenario, model))
    if model is None:
        return seats, None
    from moot.llm_bridge.english.voice import Voice as Prose

    return seats, Prose(model, scenario)


def play(
    discussion: Discussion,
    *,
    as_json: bool = False,
    why: bool = False,
    answer_sets: bool = False,
    everything: bool = False,
) -> None:
    """Print the turns taken so far, then each new one, then the decision."""
    topic = next((row[0].string for row in discussion.scenario.inputs.rows("topic", 1)), "")
    turns = chain(discussion.turns, iter(discussion.step, None))
    Printer(as_json, why, answer_sets, everything).print(topic, turns, discussion.result, lambda: discussion)
