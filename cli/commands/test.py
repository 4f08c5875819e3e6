"""`moot test`."""

from typing import Annotated

import typer

from moot.engine.panel.policy import load_policy
from moot.engine.testing.runner import collect, run_tests

from ..options import Json, PolicyName
from ..output import say, say_json, warn

_Paths = Annotated[list[str], typer.Argument(metavar="PATH...", help="Scenario files, or folders to search for them.")]


def command(paths: _Paths, policy: PolicyName = None, as_json: Json = False) -> None:
    """Run scenarios, and check what they expect.

    \b
    Example:
      moot test tests/
    """
    verdicts = list(run_tests(collect(paths), load_policy(policy) if policy else None))
    failed = [verdict for verdict in verdicts if verdict.failures]
    for verdict in verdicts:
        for problem in verdict.warnings:
            warn(str(problem))
    if as_json:
        say_json({"passed": len(verdicts) - len(failed), "failed": len(failed)})
    else:
        for verdict in failed:
            for failure in verdict.failures:
                say(str(failure))
        say(f"{len(verdicts) - len(failed)} passed, {len(failed)} failed")
    raise typer.Exit(1 if failed else 0)
