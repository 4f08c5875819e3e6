"""`moot examples`."""

from pathlib import Path
from typing import Annotated

import typer

from moot.engine.logic.errors import BadInput, did_you_mean
from moot.engine.logic.library import bundled

from ..options import Json
from ..output import say, say_json, table, write

_FOLDERS = {"examples": "Scenario", "policies": "Policy"}


def command(
    name: Annotated[str | None, typer.Argument(help="The scenario or policy to copy out.")] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Copy it here, or - to print it. Default: NAME.lp."),
    ] = None,
    as_json: Json = False,
) -> None:
    """List the bundled scenarios and policies, or copy one out to edit. No file is overwritten.

    \b
    Example:
      moot examples investment -o mine.lp
    """
    texts = {folder: {Path(s.name).stem: s.text for s in bundled(f"{folder}/*.lp")} for folder in _FOLDERS}
    if name is not None:
        known = texts["policies"] | texts["examples"]
        if (name := name.lower()) not in known:
            raise BadInput(f"{name} is not a bundled scenario or policy{did_you_mean(name, known)}")
        target = output or Path(f"{name}.lp")
        write(target, known[name], replace=False)
        if str(target) != "-":
            say(f"Wrote {target}")
        return
    summaries = {
        folder: [(stem, text.partition("\n")[0].lstrip("% ")) for stem, text in found.items()]
        for folder, found in texts.items()
    }
    if as_json:
        say_json({folder: [{"name": n, "summary": s} for n, s in rows] for folder, rows in summaries.items()})
        return
    table([_FOLDERS["examples"], ""], summaries["examples"])
    say()
    table([_FOLDERS["policies"], ""], summaries["policies"])
