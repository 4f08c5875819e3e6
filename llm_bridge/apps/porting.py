"""Finding the graph or the agent that a user names, and writing its routes as a team policy."""

from __future__ import annotations

import importlib
import os
import sys
import traceback
from collections.abc import Iterable
from contextlib import redirect_stdout
from operator import attrgetter
from pathlib import Path
from typing import Any

from moot.engine.audit.auditor import audit_policy
from moot.engine.audit.records import Audit
from moot.engine.logic.errors import BadInput, Problem, did_you_mean
from moot.engine.logic.sources import Source
from moot.engine.policy.policy import Policy, checked_policy

from .rules import Port
from .source import shown


def port(target: str, given: dict[str, Any] | None = None, settings: dict[str, Any] | None = None) -> str:
    """The team policy for `MODULE:OBJECT`. The module is imported, which runs its top level."""
    thing = _imported(target)
    package = target.rpartition(":")[0].partition(".")[0]
    with redirect_stdout(sys.stderr):
        return _port(thing, target, package, given or {}, settings or {}).text(target)


def _port(thing: object, name: str, package: str, given: dict[str, Any], settings: dict[str, Any]) -> Port:
    packages = {kind.__module__.partition(".")[0] for kind in type(thing).__mro__}
    if "langgraph" in packages:
        from .from_langgraph import port_graph

        return port_graph(thing, package, given, settings)
    if "agents" in packages:
        from .from_openai import port_agent

        return port_agent(thing)
    hint = "; keep what it returns in a variable, and name that" if callable(thing) else ""
    raise BadInput(f"{name} is a {type(thing).__name__}, not a LangGraph StateGraph or an OpenAI Agent{hint}")


def audit_app(
    app: object,
    *,
    input: dict[str, Any] | None = None,
    config: dict[str, Any] | None = None,
    properties: Iterable[str | Path] = (),
    assumptions: Iterable[str | Path] = (),
    only: Iterable[str] = (),
) -> Audit:
    """Audit a LangGraph graph or an OpenAI agent, or the one that `MODULE:OBJECT` names, as `moot audit` does."""
    return audit_policy(ported(app, input, config), properties=properties, assumptions=assumptions, only=only)


def ported(app: object, given: dict[str, Any] | None = None, config: dict[str, Any] | None = None) -> Policy:
    config = (config or {}).get("configurable", config)
    name = app if isinstance(app, str) else "the app"
    text = port(name, given, config) if app is name else _port(app, name, "", given or {}, config or {}).text(name)
    return checked_policy((Source(name, text, "policy"),))


def _imported(target: str) -> object:
    name, _, attribute = target.rpartition(":")
    if not name or not attribute:
        raise BadInput(f"write MODULE:OBJECT, such as app:graph, not {target}")
    folder = os.getcwd()
    if name.endswith(".py"):
        folder, name = str(Path(name).resolve().parent), Path(name).stem
    sys.path[:0] = [folder, os.getcwd()]
    try:
        with redirect_stdout(sys.stderr):
            module = importlib.import_module(name)
    except (Exception, SystemExit) as error:
        raise BadInput(_failure(error, name, folder)) from None
    try:
        return attrgetter(attribute)(module)
    except AttributeError:
        raise BadInput(f"{name} has no {attribute}{did_you_mean(attribute, vars(module))}") from None


def _failure(error: BaseException, module: str, folder: str) -> Problem:
    """What stopped the import, at the last line of the user's own that it reached."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    places += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
    own = [(file, line) for file, line in places[1:] if file.startswith(folder) and "site-packages" not in file]
    file, line = (shown(own[-1][0]), own[-1][1] or 0) if own else ("", 0)
    return Problem(file, line, f"importing {module} failed: {type(error).__name__}: {error}")
