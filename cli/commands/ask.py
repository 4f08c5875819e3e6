"""`moot ask`."""

from typing import Annotated

from typer import Argument

from moot.kb.asking import Answer, ask, understands
from moot.kb.lookups import LOOKUPS
from moot.kb.store import open_store

from ..model import using_model
from ..options import ApiBase, DiscussionId, Json, Model, StoreName
from ..output import say, say_json


def command(
    id: DiscussionId,
    question: Annotated[list[str], Argument(metavar="QUESTION", help="A look-up, an atom pattern, or English.")],
    model: Model = None,
    api_base: ApiBase = None,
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
    query = " ".join(question)
    with open_store(store) as opened, using_model(None if understands(query) else model, api_base) as translator:
        if translator:
            from moot.llm_bridge.english.question import understand

            query = understand(query, translator, [x.form for x in LOOKUPS], opened.read(id).scenario)
        answer = ask(opened, id, query)
    if as_json:
        say_json({"id": id, **answer.to_json()})
    else:
        _show(answer)


def _show(answer: Answer) -> None:
    say((answer.query, "bold"), (f"  (answered by the {answer.served_by})", "dim"))
    for line in answer.answers:
        cited = f"turn{'s' * (len(line.turns) > 1)} {', '.join(map(str, line.turns))}" if line.turns else "no turn"
        say("  ".join(filter(None, (line.atom, line.text))), (f"  [{cited}]", "dim"), indent=2)
    if answer.note:
        say(answer.note, indent=2)
