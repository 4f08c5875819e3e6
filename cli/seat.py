"""A seat for the person at the terminal. The dialogue is on standard error, so that results stay clean."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.moves import checked_moves
from moot.engine.discussion.records import Floor, Seat, Speech
from moot.engine.logic.errors import BadInput, LimitExceeded, ServiceError
from moot.engine.logic.sources import Source, statements
from moot.engine.logic.terms import atom, term
from moot.engine.scenario.scenario import Scenario

from .output import tell
from .progress import ticker

if TYPE_CHECKING:
    from moot.llm_bridge.english.client import Model

_MOVES = "moves with full stops between them, such as: claim(survey). prefer(ridge)."
_prompt = partial(tell, label="")


def terminal_seat(scenario: Scenario, model: Model | None) -> Seat:
    """A seat that reads moves, or with a model English, from standard input."""
    return partial(_speak, scenario, model)


def _speak(scenario: Scenario, model: Model | None, floor: Floor) -> Speech:
    discussion = Discussion(scenario, turns=floor.turns)
    _prompt(f"Turn {floor.n} is yours, as {floor.who}. {floor.because}")
    for title, items in (("Open issues", floor.issues), ("You know, and nobody has said", floor.briefing)):
        if items:
            _prompt("\n".join([f"{title}:", *(f"  {name}: {text}" for name, text in items.items())]))
    _prompt(f"Type {'English, or / and ' if model else ''}{_MOVES} An empty line passes.")
    speech = Speech([])
    while line := _read(floor):
        try:
            if model and not line.startswith("/"):
                speech = _translated(model, discussion, floor, line)
                continue
            moves = [term(s.text) for s in statements(Source("<seat>", line.removeprefix("/")))]
            _check(discussion, floor, Speech(moves))
            return (
                replace(speech, moves=moves, notes={**speech.notes, "corrected": "yes"})
                if speech.text
                else Speech(moves)
            )
        except (BadInput, LimitExceeded) as error:
            tell(str(error), label="error")
            _prompt("Try again.")
    return speech


def _translated(model: Model, discussion: Discussion, floor: Floor, text: str) -> Speech:
    from moot.llm_bridge.english.turn import translate_turn

    try:
        speech = translate_turn(model, discussion, floor.who, text, floor.briefing)
    except ServiceError as error:
        error.add_note(f"this was not logged: {text}")
        raise
    _check(discussion, floor, speech)
    _prompt(f"Understood: {' '.join(f'{move}.' for move in speech.moves) or 'nothing, which is a pass.'}")
    if left := speech.notes.get("untranslated"):
        tell(left, label="Untranslated")
    _prompt("An empty line accepts this. Or say it another way, or type / and the right moves.")
    return speech


def _check(discussion: Discussion, floor: Floor, speech: Speech) -> None:
    who = discussion.expert(floor.who)
    entries = [atom("logged", floor.n, who, term(str(move))) for move in speech.moves]
    checked_moves(discussion.program(), [atom("routed", floor.n, atom("speak", who)), *entries])


@ticker.aside()
def _read(floor: Floor) -> str:
    print("> ", end="", file=sys.stderr, flush=True)
    line = sys.stdin.readline()
    if not line or not sys.stdin.isatty():
        _prompt(line.strip())
    if not line:
        raise BadInput(f"standard input ended while {floor.who} had the floor")
    return line.strip()
