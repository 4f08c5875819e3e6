"""`moot advise`."""

from typing import Annotated

from typer import Exit, Option

from moot.engine.scenario.scenario import load
from moot.engine.stories.advice import advise

from ..options import Files, Json
from ..output import say, say_json
from .beliefs import At


def command(
    files: Files,
    sender: Annotated[str, Option("--from", metavar="AGENT", help="Who would send the messages.")],
    recipient: Annotated[str, Option("--to", metavar="AGENT", help="Who is to act.")],
    action: Annotated[str, Option("--action", metavar="TERM", help="The wanted action, as intends/2 names it.")],
    at: At = None,
    as_json: Json = False,
) -> None:
    """Find the fewest messages after which one agent expects another to take an action.

    Each message is true, and cites evidence that the sender holds and the recipient accepts. If no messages would do,
    it says why and the exit status is 1.

    \b
    Example:
      moot advise incident --from deploy --to monitor --action close_incident --at 03:09
    """
    advice = advise(load(*files), sender, recipient, action, at=at)
    if as_json:
        say_json(advice.to_json())
    else:
        say((advice.text, "bold"))
        for line in [message.text for message in advice.messages] + [obstacle.text for obstacle in advice.obstacles]:
            say(line, indent=2)
    if not advice.possible:
        raise Exit(1)
