"""`moot port`."""

from typing import Annotated

from typer import Argument

from moot.llm_bridge.adapters.porting import port

from ..options import Output
from ..output import write


def command(
    target: Annotated[
        str, Argument(metavar="MODULE:OBJECT", help="A LangGraph graph or an OpenAI agent, such as app:graph.")
    ],
    output: Output = None,
) -> None:
    """Write the routes of a LangGraph graph or an OpenAI agent as a team policy, to audit and to narrow.

    This imports MODULE, from the current folder too, so its top level runs. No node and no model is run.

    \b
    Example:
      moot port app:graph -o team.lp
      moot audit team.lp
    """
    write(output, port(target))
