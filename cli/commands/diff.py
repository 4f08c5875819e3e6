"""`moot diff`."""

from typing import Annotated

import typer

from moot.engine import diff_policies
from moot.engine.audit.records import Bounds
from moot.engine.scenario.scenario import load

from ..bounds import Areas, Assumptions, Experts, Issues, Panel
from ..options import Json
from ..output import say_json
from ..render.verdicts import show_diff

_STATUS = {"alike": 0, "different": 1, "unknown": 3}


def command(
    old: Annotated[str, typer.Argument(metavar="OLD", help="A policy: a file, or a bundled policy's name.")],
    new: Annotated[str, typer.Argument(metavar="NEW", help="The policy to compare it with.")],
    experts: Experts = Bounds.experts,
    areas: Areas = Bounds.areas,
    issues: Issues = Bounds.issues,
    scenario: Panel = None,
    assume: Assumptions = None,
    as_json: Json = False,
) -> None:
    """Prove that two policies take the same action in every situation, or show a smallest one for each way they differ.

    The exit status is 1 if they differ, and 3 if that is unknown.

    \b
    Example:
      moot diff default round-robin
    """
    case = load(*scenario) if scenario else None
    comparison = diff_policies(old, new, bounds=Bounds(experts, areas, issues), scenario=case, assumptions=assume or ())
    if as_json:
        say_json(comparison.to_json())
    else:
        show_diff(comparison)
    raise typer.Exit(_STATUS[comparison.verdict])
