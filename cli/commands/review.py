"""`moot review`."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from moot.engine.logic.errors import BadInput, LimitExceeded
from moot.engine.policy.policy import load_policy
from moot.engine.scenario.scenario import load
from moot.llm_bridge.traces.batch import Failure, Summary, traces_in
from moot.llm_bridge.traces.findings import Review
from moot.llm_bridge.traces.holding import Check, agents_in
from moot.llm_bridge.traces.records import STOP_WORD, Transcript
from moot.llm_bridge.traces.review import named_agents, review_transcript
from moot.llm_bridge.traces.signals import Turns

from ..model import using_model
from ..options import ApiBase, Json, NewId, PolicyName, StoreName
from ..output import progress, say_json, tell
from ..render.review import show_briefly, show_review, show_summary


def command(
    paths: Annotated[list[str], Argument(metavar="TRANSCRIPT...", help="Files, folders, or - for standard input.")],
    properties: Annotated[
        list[str] | None, Option("--property", metavar="FILE", help="A property that each must keep. Repeatable.")
    ] = None,
    policy: PolicyName = None,
    turns: Annotated[
        Turns, Option(help="What a property or a team policy takes for a turn: a message, or an agent's whole reply.")
    ] = "messages",
    assistant: Annotated[str | None, Option(metavar="NAME", help="The agent of the messages that name none.")] = None,
    at: Annotated[str, Option(metavar="KEY", help="The key under which each of your records has its messages.")] = "",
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
    model: Annotated[
        str | None, Option(metavar="NAME", help="Send the turns to this litellm model. MOOT_MODEL is not enough.")
    ] = None,
    api_base: ApiBase = None,
) -> None:
    """Critique discussions that were held elsewhere, and hold them to the properties that the audit proves.

    It reads the messages of LangChain, OpenAI, Anthropic and AutoGen, the exports of OpenTelemetry, Phoenix, LangSmith
    and Langfuse, captions, and lines of "Name: text".
    With no model, rules find repeats, loops, silent or dominating agents, and turns after the end. With one, the turns
    are translated and the full Critic runs. A model or --policy also shows where the policy would have done otherwise.
    A review is stored only if --id or --store is given.

    The exit status is 1 for a breach of a property, 2 if a trace cannot be read, and 3 if a verdict is unknown.

    \b
    Example:
      moot review chat.json --why
      moot review traces/ --property reviewed_first.lp
      moot review runs.json --at traj --property refunds.lp
    """
    routing, case = load_policy(policy) if policy else None, load(*scenario) if scenario else None
    checks = [Check(file, routing) for file in dict.fromkeys(properties or ())]
    traces = list(traces_in(paths, named_agents(checks, routing), at))
    is_one = len(paths) == len(traces) == 1 and not Path(paths[0]).is_dir()
    if not traces:
        raise BadInput(f"there is no trace in {', '.join(paths)}")
    if id is not None and len(traces) > 1:
        raise BadInput(f"--id names one review, and there are {len(traces)}; --store keeps each under its file's name")
    if is_one and isinstance(traces[0], Failure):
        raise traces[0].error
    others = {agent for held in traces if isinstance(held, Transcript) for agent in agents_in(held)}
    summary = Summary()
    with ExitStack() as stack:
        translator, opened = stack.enter_context(using_model(model, api_base)), None
        if store or id is not None:
            from moot.kb import open_store, recording

            opened = stack.enter_context(open_store(store))

        def reviewed(held: Transcript) -> Review:
            with ExitStack() as own:
                return review_transcript(
                    held,
                    model=translator,
                    policy=routing,
                    properties=checks,
                    turns=turns,
                    assistant=assistant,
                    scenario=case,
                    stop_word=stop_word,
                    recorder=own.enter_context(recording(opened)) if opened else None,
                    id=id,
                    watch=progress,
                    others=others,
                )

        if is_one and isinstance(traces[0], Transcript):
            summary.add(result := reviewed(traces[0]))
            if as_json:
                say_json(result.to_json(why=why))
            else:
                show_review(result, why=why)
            if opened and not as_json:
                tell(f"\nStored as {result.discussion.id}.", label="")
        else:
            _review_all(traces, reviewed, summary, why=why, as_json=as_json)
    raise Exit(summary.exit_status)


def _review_all(
    traces: Sequence[Transcript | Failure],
    reviewed: Callable[[Transcript], Review],
    summary: Summary,
    *,
    why: bool,
    as_json: bool,
) -> None:
    """A trace that fails does not stop the others."""
    entries = []
    for held in traces:
        try:
            result = held if isinstance(held, Failure) else reviewed(held)
        except (BadInput, LimitExceeded) as error:
            result = Failure(held.file, error)
        summary.add(result)
        if isinstance(result, Failure):
            tell(str(result.error), label="error")
        if as_json:
            fields = {"error": str(result.error)} if isinstance(result, Failure) else result.to_json(why=why)
            entries.append({"file": held.file, **fields})
        else:
            show_briefly(held.file, result, why=why)
    if as_json:
        say_json({"traces": entries, "summary": summary.to_json()})
    else:
        show_summary(summary)
