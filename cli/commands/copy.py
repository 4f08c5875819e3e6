"""`moot copy`."""

from typing import Annotated

from typer import Argument

from moot.engine.logic.errors import BadInput, Problem, refuse
from moot.kb.store import IdTaken, open_store

from ..output import say


def command(
    source: Annotated[str, Argument(metavar="FROM", help="An SQLite file, its folder, or a neo4j:// URI.")],
    target: Annotated[str, Argument(metavar="TO", help="The same. It is made if it is not there.")],
    ids: Annotated[list[str] | None, Argument(metavar="[ID]...", help="The discussions to copy. Default: all.")] = None,
) -> None:
    """Copy discussions from one store to another, each whole or not at all.

    Nothing is overwritten: a discussion that is already there is skipped, and another with its id is an error.

    \b
    Example:
      moot copy .moot neo4j://localhost:7687 investment-1
    """
    with open_store(source) as origin, open_store(target) as destination:
        origin.require(*ids or ())
        wanted = ids or [summary.id for summary in origin.discussions()]
        if not wanted:
            raise BadInput(f"no discussion is stored in {origin.location}")
        problems: list[Problem] = []
        for id in dict.fromkeys(wanted):
            try:
                say(f"Copied {id}." if origin.copy(id, destination) else f"{id} is already there.")
            except IdTaken as taken:
                problems += taken.problems
        refuse(problems)
