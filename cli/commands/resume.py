"""`moot resume`."""

from typing import Annotated

from typer import Option

from moot.engine.core.errors import BadInput
from moot.kb.recorder import recording
from moot.kb.store import open_store

from ..kept import show
from ..options import AnswerSets, DiscussionId, Json, StoreName, Why
from ..play import play


def command(
    id: DiscussionId,
    max_turns: Annotated[int | None, Option(metavar="N", min=0, help="Raise the turn limit to N.")] = None,
    why: Why = False,
    answer_sets: AnswerSets = False,
    as_json: Json = False,
    store: StoreName = None,
) -> None:
    """Finish a stored discussion, under the scenario, policy and rules that it started with.

    One that has ended is only printed, unless it met the turn limit and --max-turns raises that.

    \b
    Example:
      moot resume investment-1
    """
    with open_store(store) as opened:
        stored = opened.read(id)
        limit = stored.max_turns if max_turns is None else max_turns
        if limit < stored.max_turns:
            raise BadInput(f"the turn limit of {id} is {stored.max_turns}, and --max-turns can only raise it")
        if stored.result and not (stored.result.outcome == "turn_limit" and limit > stored.max_turns):
            show(stored, as_json=as_json, why=why, answer_sets=answer_sets)
            return
        with recording(opened, stored) as recorder:
            discussion = stored.discussion(recorder=recorder, max_turns=limit)
            play(discussion, as_json=as_json, why=why, answer_sets=answer_sets)
