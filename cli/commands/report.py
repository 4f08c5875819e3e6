"""`moot report`."""

import re
from pathlib import Path
from typing import Annotated

from typer import Option

from ..kept import read
from ..options import DiscussionId, StoreName
from ..output import say, write
from ..report.page import page


def command(
    id: DiscussionId,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Default: ID.html; - is standard output.")
    ] = None,
    store: StoreName = None,
) -> None:
    """Write a stored discussion as one HTML page, which any browser opens with no network.

    It says why each option won or lost, what is left to settle, which claims stood, and who believed what at any turn.
    The page of a review opens with its findings.

    \b
    Example:
      moot report investment-1 -o decision.html
    """
    path = output or Path(re.sub(r"[^\w.-]+", "-", id).lstrip(".-") + ".html")
    write(path, page(read(store, id)))
    if str(path) != "-":
        say(f"Wrote {path}.")
