"""`moot solve`."""

import re
from typing import Annotated

import typer

from moot.engine.core.errors import LimitExceeded, NoAnswerSet
from moot.engine.core.scenario import load, solve_scenario
from moot.engine.core.solver import MOST_ANSWER_SETS
from moot.engine.core.sources import statements

from ..options import Files, Json
from ..output import say, say_json, warn

_SHOWN_TERM = re.compile(r"#show(?!\s*(-?[\w']+\s*/\s*\d+\s*)?\.)")


def command(
    files: Files,
    models: Annotated[int, typer.Option(metavar="N", min=1, help="List at most N answer sets.")] = MOST_ANSWER_SETS,
    as_json: Json = False,
) -> None:
    """Solve the files once with the rule library, and print the optimal answer sets. Nothing is stored.

    It shows the documented outputs and the files' own predicates; `#show p/1.` narrows the latter.

    \b
    Example:
      moot solve sally-anne
    """
    scenario = load(*files)
    for statement in (s for source in scenario.sources for s in statements(source) if _SHOWN_TERM.match(s.code)):
        warn(str(statement.problem("#show of a term is ignored; derive it as an atom, and show its predicate")))
    solution = solve_scenario(scenario, models)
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
