"""`moot port`."""

import json
from typing import Annotated, Any

from typer import Argument, Option

from moot.engine.logic.errors import BadInput
from moot.llm_bridge.apps.porting import port

from ..options import Output
from ..output import write

Input = Annotated[str | None, Option("--input", metavar="JSON", help="For an app: the state that its caller gives.")]
Config = Annotated[str | None, Option("--config", metavar="JSON", help="For an app: settings other than the defaults.")]


def command(
    target: Annotated[
        str, Argument(metavar="MODULE:OBJECT", help="A LangGraph graph or an OpenAI agent, such as app:graph.")
    ],
    output: Output = None,
    given: Input = None,
    config: Config = None,
) -> None:
    """Write the routing of a LangGraph graph or an OpenAI agent as a team policy, with its counters and caps.

    This imports MODULE, from the current folder too, so its top level runs. No node and no model is run.

    \b
    Example:
      moot port app:graph -o team.lp
      moot audit team.lp
    """
    write(output, port(target, json_object(given, "--input"), json_object(config, "--config")))


def json_object(text: str | None, option: str) -> dict[str, Any]:
    try:
        value = json.loads(text or "{}")
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{option} is not JSON: {error}") from None
    if not isinstance(value, dict):
        raise BadInput(f"{option} takes a JSON object, such as '{{\"max_rounds\": 5}}'")
    return value
