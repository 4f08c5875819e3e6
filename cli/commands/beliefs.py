"""`moot beliefs`."""

from typing import Annotated

from typer import Option

from moot.engine.scenario.scenario import load
from moot.engine.stories.beliefs import beliefs

from ..options import Files, Json
from ..output import say_json, tell
from ..render.beliefs import show_beliefs

At = Annotated[
    str | None, Option("--at", metavar="STEP", help="Just after this step or clock label, not at the end of the story.")
]


def command(
    files: Files,
    at: At = None,
    turn: Annotated[
        int | None, Option(metavar="N", min=0, help="After turn N of the discussion, or its last if it ends sooner.")
    ] = None,
    views: Annotated[
        list[str] | None,
        Option("--view", metavar="VIEW", help="Show only this view: a,b is what a thinks b believes. Repeatable."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Show what is true beside what each agent believes, where each belief comes from, and what each agent will do.

    \b
    Example:
      moot beliefs incident --at 03:07
      moot beliefs investment --turn 2
      moot beliefs sally-anne --view anne,sally
    """
    scenario = load(*files)
    state = beliefs(scenario, at=at, views=views or (), turn=turn)
    if scenario.has_panel and turn is None:
        tell("no turns are played: these are the beliefs that the discussion starts from; see --turn", label="note")
    if as_json:
        say_json(state.to_json())
    else:
        show_beliefs(state)
