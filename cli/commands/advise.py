"""`moot advise`."""

from typing import Annotated

from typer import Exit, Option

from moot.engine.logic.errors import BadInput
from moot.engine.scenario.scenario import load
from moot.engine.stories.advice import advise
from moot.engine.stories.prevention import prevent

from ..options import Files, Json
from ..output import say, say_json
from .beliefs import At


def command(
    files: Files,
    sender: Annotated[str | None, Option("--from", metavar="AGENT", help="Who would send the messages.")] = None,
    recipient: Annotated[str | None, Option("--to", metavar="AGENT", help="Who is to act.")] = None,
    action: Annotated[
        str | None, Option("--action", metavar="TERM", help="The wanted action, as intends/2 names it.")
    ] = None,
    harm: Annotated[
        str | None,
        Option("--prevent", metavar="TERM", help="An action that is done, or an atom that holds at the end."),
    ] = None,
    at: At = None,
    as_json: Json = False,
) -> None:
    """Find the fewest messages that would bring an action about, or would have prevented a harm.

    Each message is true, and cites evidence that the sender holds and the recipient accepts. If no messages would do,
    it says why and the exit status is 1.

    \b
    Examples:
      moot advise incident --from deploy --to monitor --action close_incident --at 03:09
      moot advise greenhouse --prevent 'holds(seedlings,frozen)'
    """
    if harm and not action and at is None:
        advice = prevent(load(*files), harm, sender=sender, recipient=recipient)
    elif action and sender and recipient and not harm:
        advice = advise(load(*files), sender, recipient, action, at=at)
    else:
        raise BadInput("give --action with --from and --to, or else --prevent, which takes no --at")
    if as_json:
        say_json(advice.to_json())
    else:
        say((advice.text, "bold"))
        for line in [message.text for message in advice.messages] + [obstacle.text for obstacle in advice.obstacles]:
            say(line, indent=2)
    if not advice.possible:
        raise Exit(1)
