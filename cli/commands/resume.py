"""`moot resume`."""

from typing import Annotated

from typer import Option

from moot.engine.logic.errors import BadInput
from moot.kb.recorder import recording
from moot.kb.store import open_store
from moot.kb.stored import seats_in

from ..kept import naming, show
from ..model import using_model
from ..options import ApiBase, DiscussionId, Model, Seats, StoreName
from ..output import tell
from ..play import PrinterFlags, outsiders


def command(
    id: DiscussionId,
    printer: PrinterFlags,
    max_turns: Annotated[int | None, Option(metavar="N", min=0, help="Raise the turn limit to N.")] = None,
    store: StoreName = None,
    seat: Seats = None,
    model: Model = None,
    api_base: ApiBase = None,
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
        if stored.recorded and not (stored.recorded.outcome == "turn_limit" and limit > stored.max_turns):
            show(stored, printer, store)
            return
        for name in sorted(seats_in(stored.turns) - set(seat or ())):
            tell(f"a seat has spoken for {name}; without --seat, the rules do so from here on")
        with recording(opened, stored) as recorder, using_model(model, api_base) as translator:
            seats, voice = outsiders(stored.scenario, seat, translator)
            discussion = stored.discussion(recorder=recorder, max_turns=limit, seats=seats, voice=voice)
            printer.play(discussion, lambda: naming(id, store), seated=bool(seats))
