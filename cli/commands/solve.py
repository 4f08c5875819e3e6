"""`moot solve`."""

from typing import Annotated

import typer

from moot.engine.logic.errors import LimitExceeded, NoAnswerSet
from moot.engine.logic.solver import MOST_ANSWER_SETS
from moot.engine.scenario.scenario import load, solve_scenario

from ..options import Files, Json, NoLibrary
from ..output import say, say_json


def command(
    files: Files,
    models: Annotated[int, typer.Option(metavar="N", min=1, help="List at most N answer sets.")] = MOST_ANSWER_SETS,
    no_library: NoLibrary = False,
    as_json: Json = False,
) -> None:
    """Solve the files once with the rule library, and print the optimal answer sets. Nothing is stored.

    It shows the documented outputs and the files' own predicates; `#show p/1.` narrows the latter. With
    --no-library it shows what clingo would.

    \b
    Examples:
      moot solve sally-anne
      moot solve --no-library encoding.lp instance.lp
    """
    solution = solve_scenario(load(*files, library=not no_library), models)
    if as_json:
        say_json({"answer_sets": [list(map(str, answer)) for answer in solution.answer_sets]})
    else:
        for number, answer in enumerate(solution.answer_sets, 1):
            say((f"Answer set {number}", "bold"))
            say("\n".join(map(str, answer)), indent=2)
    if not solution.answer_sets:
        raise NoAnswerSet("there is no answer set; `moot why` with any atom names the rules and facts that clash")
    if not solution.complete:
        raise LimitExceeded(f"there are more than {models} answer sets; raise --models to see them")
