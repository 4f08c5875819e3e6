"""`moot delete`."""

from typing import Annotated

from typer import Argument

from moot.kb.store import open_store

from ..options import StoreName
from ..output import say


def command(
    ids: Annotated[list[str], Argument(metavar="ID...", help="Stored discussions, as `moot list` names them.")],
    store: StoreName = None,
) -> None:
    """Delete stored discussions for good. If one of them is not there, none is deleted.

    \b
    Example:
      moot delete investment-1
    """
    with open_store(store) as opened:
        opened.require(*ids)
        for id in dict.fromkeys(ids):
            opened.delete(id)
            say(f"Deleted {id}.")
