"""Finding the graph or the agent that a user names, and writing its routes as a team policy."""

from __future__ import annotations

import importlib
import os
import sys
import traceback
from contextlib import redirect_stdout
from operator import attrgetter
from pathlib import Path

from moot.engine.logic.errors import BadInput, Problem, did_you_mean

from .chart import Chart


def port(target: str) -> str:
    """The team policy for `MODULE:OBJECT`. The module is imported, which runs its top level."""
    return _chart(_imported(target), target).policy(target)


def _chart(thing: object, target: str) -> Chart:
    packages = {kind.__module__.partition(".")[0] for kind in type(thing).__mro__}
    if "langgraph" in packages:
        from .chart_langgraph import chart_graph

        return chart_graph(thing)
    if "agents" in packages:
        from .chart_openai import chart_agent

        return chart_agent(thing)
    hint = "; keep what it returns in a variable, and name that" if callable(thing) else ""
    raise BadInput(f"{target} is a {type(thing).__name__}, not a LangGraph StateGraph or an OpenAI Agent{hint}")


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
    file, line = (os.path.relpath(own[-1][0]), own[-1][1] or 0) if own else ("", 0)
    return Problem(file, line, f"importing {module} failed: {type(error).__name__}: {error}")
