"""`moot audit`."""

import re
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from moot.cli.reference import pages_of
from moot.engine import audit_policy
from moot.engine.audit.bdd.routes import routes_of
from moot.engine.audit.ports import is_port
from moot.engine.audit.records import Audit, Bounds
from moot.engine.discussion.settings import Settings
from moot.engine.logic.errors import BadInput
from moot.engine.logic.library import names_in
from moot.engine.logic.sources import read_text
from moot.engine.policy.policy import Policy, load_policy
from moot.engine.policy.properties import standard_properties, summary
from moot.engine.scenario.scenario import load
from moot.llm_bridge.apps.porting import ported

from ..bounds import Areas, Assumptions, Experts, Issues, Panel
from ..options import Json
from ..output import make_folder, say_json, tell, write
from ..render.apps import show_app_audit
from ..render.teams import routes_dot
from ..render.verdicts import show_audit
from .port import Config, Input, json_object

_STATUS = {"proved": 0, "violated": 1, "unknown": 3}


def command(
    policy: Annotated[
        str | None,
        typer.Argument(
            metavar="[POLICY]", help="A file, a bundled policy, or an app as MODULE:OBJECT.", show_default=False
        ),
    ] = None,
    experts: Experts = Bounds.experts,
    areas: Areas = Bounds.areas,
    issues: Issues = Bounds.issues,
    scenario: Panel = None,
    assume: Assumptions = None,
    properties: Annotated[
        list[str] | None, typer.Option("--property", metavar="FILE", help="A property of your own. Repeatable.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Check this property and one_action alone. Repeatable.")
    ] = None,
    outside: Annotated[
        bool, typer.Option("--outside", help="Let agents say something new for ever, as those that run elsewhere can.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Save each counterexample here, as a test for `moot test`.")
    ] = None,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the audit as one HTML page that works offline.")
    ] = None,
    as_dot: Annotated[
        bool, typer.Option("--dot", help="For a team: print its routes, and the first counterexample, for Graphviz.")
    ] = False,
    given: Input = None,
    config: Config = None,
    as_json: Json = False,
) -> None:
    """Prove each property of an app or a routing policy for every run, or show a run that breaks it.

    With no POLICY it audits the scenario's own, or else the default. The exit status is 1 if a property is violated,
    and otherwise 3 if one is unknown.

    \b
    Example:
      moot audit app:graph
      moot audit paper --save found
      moot test found --policy paper
    """
    case = load(*scenario) if scenario else None
    if policy and ":" in policy and not policy.endswith(".lp") and not Path(policy).exists():
        audited = ported(policy, json_object(given, "--input"), json_object(config, "--config"))
    elif given or config:
        raise BadInput("--input and --config are for an app, named as MODULE:OBJECT")
    else:
        audited = Settings(policy).policy_for(case) if case else load_policy(policy or "default")
    is_app = is_port(audited)
    if as_dot and as_json:
        raise BadInput("choose one of --dot and --json")
    if as_dot and not audited.is_team:
        raise audited.fault("--dot draws a team's routes, and this policy routes a panel; try moot rules --dot")
    report = audit_policy(
        audited,
        bounds=Bounds(experts, areas, issues),
        scenario=case,
        properties=properties or (),
        assumptions=assume or (),
        only=only or (),
        outside=outside,
    )
    routes = routes_of(audited, assume or ()) if audited.is_team and (as_dot or (html and not is_app)) else []
    if as_dot:
        write(None, routes_dot(routes, report))
    elif as_json:
        say_json(report.to_json())
    else:
        (show_app_audit if is_app else show_audit)(report)
    unchecked = [] if is_app else _unchecked(audited, report)
    if unchecked and not as_json and not only:
        tell(f"the policy's own property was not checked; add --property {unchecked[0]}", label="note")
    if html:
        from ..report.app import app_page
        from ..report.audit import audit_page

        if is_app:
            write(html, app_page(report, audited.sources[0].text))
        else:
            write(html, audit_page(report, pages_of(audited.sources), routes, unchecked))
        tell(str(html), label="saved")
    violated = (p for p in report.properties if p.verdict == "violated")
    tests = {p.name: p.counterexample.test for p in violated if p.counterexample and p.counterexample.test}
    if save:
        _save(tests, save)
    elif tests and not as_json and not is_app:
        tell("--save FOLDER keeps the counterexamples as tests for `moot test`", label="note")
    raise typer.Exit(_STATUS[report.verdict])


def _unchecked(policy: Policy, report: Audit) -> list[str]:
    """The bundled properties that the policy's heading names, and the standard ones, if they were not asked for."""
    own = set(re.findall(r"\w+", summary(policy.sources[0]))).intersection(names_in("routing/team_properties"))
    expected = [*sorted(own), *(standard.name for standard in standard_properties(policy))]
    return [name for name in expected if all(name != verdict.name for verdict in report.properties)]


def _save(tests: dict[str, str], folder: Path) -> None:
    """An earlier counterexample is a regression test by now, so a different one is saved beside it."""
    for name, test in tests.items():
        make_folder(folder)
        paths = (folder / (f"{name}_{n}.lp" if n > 1 else f"{name}.lp") for n in count(1))
        path = next(path for path in paths if not path.exists() or read_text(path) == test)
        write(path, test)
        tell(str(path), label="saved")
