"""`moot run`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Option

from moot.engine.core.errors import BadInput
from moot.engine.core.scenario import Scenario, load
from moot.engine.panel.discussion import Discussion
from moot.kb import open_store, recording

from ..model import using_model
from ..options import (
    AnswerSets,
    ApiBase,
    Files,
    Json,
    MaxTurns,
    Model,
    NewId,
    NoCritic,
    NoTom,
    PolicyName,
    Seats,
    StoreName,
    Why,
    unless,
)
from ..output import warn
from ..play import outsiders, play


def command(
    files: Files,
    no_tom: NoTom = False,
    no_critic: NoCritic = False,
    policy: PolicyName = None,
    max_turns: MaxTurns = None,
    why: Why = False,
    answer_sets: AnswerSets = False,
    as_json: Json = False,
    store: StoreName = None,
    id: NewId = None,
    no_store: Annotated[bool, Option("--no-store", help="Do not keep the discussion.")] = False,
    recall: Annotated[
        list[str] | None, Option(metavar="ID", help="Let the Integrator remember a stored discussion. Repeatable.")
    ] = None,
    seat: Seats = None,
    model: Model = None,
    api_base: ApiBase = None,
    save_test: Annotated[Path | None, Option(metavar="FILE", help="Write the run as a scenario test.")] = None,
) -> None:
    """Play a discussion to its decision, and store it. A scenario with no panel is narrated as a story.

    \b
    Example:
      moot run investment --why
    """
    scenario = load(*files)
    if not scenario.has_panel:
        from ..render.story import narrate

        flags = {"--no-tom": no_tom, "--no-critic": no_critic, "--policy": policy, "--max-turns": max_turns}
        flags |= {"--why": why, "--store": store, "--id": id, "--recall": bool(recall), "--seat": bool(seat)}
        if unused := [flag for flag, given in flags.items() if given]:
            warn(f"with no panel there are no turns, and nothing is stored; ignoring {', '.join(unused)}")
        narrate(scenario, as_json=as_json, answer_sets=answer_sets)
        _save(scenario, save_test)
        return
    if no_store and recall:
        raise BadInput("--recall reads the store, so it cannot go with --no-store")
    with ExitStack() as stack:
        opened = None if no_store else stack.enter_context(open_store(store))
        if opened and recall:
            from moot.kb import recalled

            scenario = recalled(scenario, opened, recall)
        seats, voice = outsiders(scenario, seat, stack.enter_context(using_model(model, api_base)))
        discussion = Discussion(
            scenario,
            policy=policy,
            tom=unless(no_tom),
            critic=unless(no_critic),
            max_turns=max_turns,
            seats=seats,
            voice=voice,
            recorder=stack.enter_context(recording(opened)) if opened else None,
            id=id,
        )
        play(discussion, as_json=as_json, why=why, answer_sets=answer_sets)
    if opened and not as_json:
        warn(f"\nStored as {discussion.id}.", label="")
    _save(discussion, save_test)


def _save(run: Discussion | Scenario, path: Path | None) -> None:
    if path:
        from ..saving import save_test

        save_test(run, path)
