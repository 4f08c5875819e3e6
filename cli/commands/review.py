"""`moot review`."""

from contextlib import ExitStack
from typing import Annotated

from typer import Argument, Option

from moot.engine.core.scenario import load
from moot.llm_bridge.traces.records import STOP_WORD
from moot.llm_bridge.traces.review import review_transcript
from moot.llm_bridge.traces.transcripts import read_transcript

from ..model import using_model
from ..options import ApiBase, Json, Model, NewId, PolicyName, StoreName
from ..output import progress, say_json, warn
from ..render.review import show_review


def command(
    transcript: Annotated[str, Argument(metavar="TRANSCRIPT", help="A file, or - for standard input.")],
    policy: PolicyName = None,
    scenario: Annotated[
        list[str] | None, Option("--scenario", metavar="FILE", help="The case that was discussed, for the translation.")
    ] = None,
    stop_word: Annotated[
        str, Option(metavar="WORD", help="The word that calls a stop at a message's end.")
    ] = STOP_WORD,
    why: Annotated[bool, Option("--why", help="Print the proof of each finding and route.")] = False,
    as_json: Json = False,
    store: StoreName = None,
    id: NewId = None,
    model: Model = None,
    api_base: ApiBase = None,
) -> None:
    """Critique a discussion that was held elsewhere: AutoGen's JSON, a list of messages, or lines of "Name: text".

    With no model, rules find repeats, loops, silent or dominating agents, and turns after the end. With one, the turns
    are translated and the full Critic runs. A model or --policy also shows where the policy would have done otherwise.
    The review is stored only if --id or --store is given.

    \b
    Example:
      moot review chat.json --id chat
      moot why 'finding(F,_)' chat
    """
    held = read_transcript(transcript)
    with ExitStack() as stack:
        translator, recorder = stack.enter_context(using_model(model, api_base)), None
        if store or id is not None:
            from moot.kb import open_store, recording

            recorder = stack.enter_context(recording(stack.enter_context(open_store(store))))
        result = review_transcript(
            held,
            model=translator,
            policy=policy,
            scenario=load(*scenario) if scenario else None,
            stop_word=stop_word,
            recorder=recorder,
            id=id,
            watch=progress,
        )
    if as_json:
        say_json(result.to_json(why=why))
    else:
        show_review(result, why=why)
    if recorder and not as_json:
        warn(f"\nStored as {result.discussion.id}.", label="")
