"""`moot test`."""

from dataclasses import replace
from typing import Annotated, Any

import typer
from typer import Argument, Option

from moot.engine.logic.errors import BadInput, LimitExceeded, MootError, Problem
from moot.engine.logic.warn import warn
from moot.engine.policy.policy import load_policy
from moot.engine.testing.coverage import coverage, rule_files
from moot.engine.testing.mutation import mutate
from moot.engine.testing.runner import Failure, Verdict, collect, verdicts_on

from ..options import Json, NoLibrary, PolicyName
from ..output import progress, say_json, tell
from ..render.testing import show_coverage, show_failures, show_score, show_tally
from ..saving import update_tests

_Paths = Annotated[list[str], Argument(metavar="PATH...", help="Scenario files, or folders to search for them.")]
_Coverage = Annotated[bool, Option("--coverage", help="List the rules that never fired.")]
_Cover = Annotated[
    list[str] | None,
    Option(metavar="PATH", help="Measure coverage of this rule file or folder alone; asp is the library. Repeatable."),
]
_Mutate = Annotated[
    list[str] | None,
    Option("--mutate", metavar="FILE", help="List the mutants of a rule file or folder that survive. Repeatable."),
]
_FailUnder = Annotated[
    float | None,
    Option(metavar="PERCENT", min=0, max=100, help="Fail if fewer rules fire or, with --mutate, fewer mutants die."),
]

_STATUSES = {"bad_input": BadInput.exit_status, "failed": MootError.exit_status, "limit": LimitExceeded.exit_status}


def command(
    paths: _Paths,
    policy: PolicyName = None,
    covering: _Coverage = False,
    cover: _Cover = None,
    mutating: _Mutate = None,
    fail_under: _FailUnder = None,
    update: Annotated[
        bool, Option("--update", help="Pin again what saved tests now do, and show what changed.")
    ] = False,
    no_library: NoLibrary = False,
    as_json: Json = False,
) -> None:
    """Run scenarios, and check their expect/1 and expect_not/1 facts. A failure is printed with its why or why-not.

    \b
    Example:
      moot run investment --save-test kept.lp
      moot test kept.lp --coverage
      moot test kept.lp --update
    """
    covered = [file for path in cover for file in rule_files(path)] if cover else None
    mutated = [file for path in mutating or () for file in rule_files(path)]
    covering = covering or bool(covered) or (fail_under is not None and not mutated)
    if policy and no_library:
        raise BadInput("a program that is taken without the library has no policy; leave out --policy or --no-library")
    if update:
        if policy or no_library or covering or mutated or as_json:
            raise BadInput("--update pins each test under its own settings, and takes no other option")
        update_tests(collect(paths))
        return
    files, routing = collect(paths), load_policy(policy) if policy else None
    coming = verdicts_on(files, routing, traced=covering or bool(mutated), library=not no_library)
    verdicts = [
        _reported(verdict, quiet=as_json) for _, verdict in zip(progress(files, "Scenarios"), coming, strict=True)
    ]
    failed = sum(verdict.status != "passed" for verdict in verdicts)
    document: dict[str, Any] = {"passed": len(verdicts) - failed, "failed": failed}
    document["scenarios"] = [verdict.to_json() for verdict in verdicts]
    if not as_json:
        show_tally(len(verdicts) - failed, failed)

    traces, shares = [verdict.trace for verdict in verdicts if verdict.trace], {}
    if covering:
        fired = coverage(traces, covered)
        document["coverage"], shares["rules fired"] = fired.to_json(), fired.percent
        if not as_json:
            show_coverage(fired)
    if mutated and failed:
        tell("no mutant was tried, since the tests have to pass first")
    elif mutated:
        score = mutate(mutated, traces, lambda plans: progress(plans, "Mutants"))
        document["mutation"], shares["mutants were caught"] = score.to_json(), score.percent
        if not as_json:
            show_score(score)
    if as_json:
        say_json(document)

    statuses = {verdict.status for verdict in verdicts}
    for what, share in shares.items():
        if share < (fail_under or 0):
            tell(f"{share:g}% of the {what}, which is under {fail_under:g}%", label="error")
            statuses.add("failed")
    raise typer.Exit(next((code for status, code in _STATUSES.items() if status in statuses), 0))


def _reported(verdict: Verdict, *, quiet: bool) -> Verdict:
    """The verdict, once its warnings and failures are printed. Under `--strict`, a test that warns has failed."""
    try:
        warn(verdict.warnings)
    except BadInput as error:
        if verdict.status == "passed":
            verdict = replace(verdict, status="failed", failures=(Failure(Problem(verdict.file, 0, str(error))),))
    if verdict.status in ("bad_input", "limit"):
        tell("\n".join(map(str, verdict.failures)), label="error")
    elif verdict.failures and not quiet:
        show_failures(verdict)
    return verdict
