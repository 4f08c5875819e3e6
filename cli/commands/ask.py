"""`moot ask`."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument

from moot.kb.asking import Answer, ask
from moot.kb.store import open_store

from ..options import DiscussionId, Json, StoreName
from ..output import say, say_json


def command(
    id: DiscussionId,
    question: Annotated[list[str], Argument(metavar="QUESTION", help="A look-up, an atom pattern, or English.")],
    as_json: Json = False,
    store: StoreName = None,
) -> None:
    """Ask a question about a stored discussion. The answer cites turns, and says what served it.

    The graph serves these look-ups, where X is a term or its label; the solver steps in if the graph has no answer.

    \b
      who claimed X        open risks
      what supports X      evidence behind the decision
      what attacks X       who changed position

    An atom pattern, such as 'total(panel, O, N)', goes to the solver. Other English needs --model.

    \b
    Example:
      moot ask investment-1 what attacks boom_forecast
    """
    with open_store(store) as opened:
        answer = ask(opened, id, " ".join(question))
    if as_json:
        say_json({"id": id, **asdict(answer)})
    else:
        _show(answer)


def _show(answer: Answer) -> None:
    say((answer.query, "bold"), (f"  (answered by the {answer.served_by})", "dim"))
    for line in answer.answers:
        cited = f"turn{'s' * (len(line.turns) > 1)} {', '.join(map(str, line.turns))}" if line.turns else "no turn"
        say("  ".join(filter(None, (line.atom, line.text))), (f"  [{cited}]", "dim"), indent=2)
    if answer.note:
        say(answer.note, indent=2)
