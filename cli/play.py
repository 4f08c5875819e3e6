"""Printing a discussion, as it happens or afterwards."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain
from typing import TYPE_CHECKING, Annotated

from moot.engine.discussion.records import Result, Seat, Turn, Voice
from moot.engine.discussion.run import Run
from moot.engine.scenario.scenario import Scenario

from .options import AnswerSets, Everything, Json, Why
from .output import progress, say, say_json
from .render import justification
from .render.proof import show_route
from .render.transcript import show_decision, show_turn, show_turns
from .shell import Group

if TYPE_CHECKING:
    from moot.llm_bridge.english.client import Model


@dataclass(frozen=True)
class Printer:
    """The flags that every command which prints a discussion has."""

    as_json: Json = False
    why: Why = False
    answer_sets: AnswerSets = False
    everything: Everything = False

    def play(self, run: Run, again: Callable[[], str], *, seated: bool = False) -> None:
        """Print the turns taken so far, then each new one, then the decision."""
        if seated and self.answer_sets and not self.as_json:  # A person has to hear each turn as it is taken.
            show_turns(chain(run.turns, iter(run.step, None)))
        turns = chain(run.turns, iter(run.step, None))
        self.print(run.scenario.topic, turns, lambda: run.result(firmness=self.as_json), lambda: run, again)

    def print(
        self,
        topic: str,
        turns: Iterable[Turn],
        result: Callable[[], Result],
        discussion: Callable[[], Run],
        again: Callable[[], str],
    ) -> None:
        """Print each turn as it arrives, then the result. Only a proof calls for the `discussion`.

        `again` gives the arguments by which another command finds the same discussion.
        """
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
        if self.answer_sets:
            self._justify(list(turns), result(), discussion())
            return
        if topic:
            say()
        if self.everything or self.why:
            for turn in turns:
                show_turn(turn)
                if self.why:
                    show_route(discussion(), turn.n)
        else:
            show_turns(turns)
        show_decision(result())
        if result().decision.chosen and not result().decision.firmness:
            say()
            say((f"To see how firm this is, run: moot what-if {again()}", "dim"))

    def _justify(self, turns: list[Turn], result: Result, discussion: Run) -> None:
        """The decision and what it follows from, then each turn likewise."""
        show_decision(result)
        decision = justification.of(discussion)
        by_turn = [justification.of(discussion, turn.n) for turn in progress(turns, "Justifying")]
        justification.show_cast(chain(decision, *by_turn))
        justification.show(decision, indent=2)
        say()
        for turn, justifications in zip(turns, by_turn, strict=True):
            show_turn(replace(turn, expects=""))  # Its predictions follow, as atoms.
            justification.show(justifications, indent=5)
            if self.why:
                show_route(discussion, turn.n)

    def _proof(self, discussion: Callable[[], Run], turn: Turn) -> dict[str, object]:
        found: dict[str, object] = {}
        if self.answer_sets:
            found["justification"] = justification.as_json(discussion(), turn.n)
        if self.why:
            from moot.engine.answers.route import route_proof

            found["why"] = route_proof(discussion(), turn.n).to_json()
        return found


PrinterFlags = Annotated[Printer, Group(Printer)]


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
