"""`moot run`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Option

from moot.engine.discussion.discussion import Discussion
from moot.engine.logic.errors import BadInput
from moot.engine.logic.warn import warn
from moot.engine.scenario.scenario import Scenario, load
from moot.kb import open_store, recording

from ..briefs import as_scenarios
from ..model import using_model
from ..options import (
    AnswerSets,
    ApiBase,
    Everything,
    Files,
    Json,
    MaxTurns,
    Model,
    NewId,
    NoCritic,
    NoTom,
    OwnRules,
    PolicyName,
    Seats,
    StoreName,
    TomDepth,
    Why,
    unless,
)
from ..output import tell
from ..play import outsiders, play
from ..teams import Picks, Signals, play_team, team_in


def command(
    files: Files,
    no_tom: NoTom = False,
    tom_depth: TomDepth = None,
    no_critic: NoCritic = False,
    rules: OwnRules = None,
    everything: Everything = False,
    policy: PolicyName = None,
    max_turns: MaxTurns = None,
    signal: Signals = None,
    pick: Picks = None,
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
    """Play a discussion to its decision, and store it.

    A scenario with no panel is narrated as a story. A team policy is played with the signals and picks that you give.
    A brief in English (.md, or .txt with a model) is translated first, and kept beside it as a scenario.

    \b
    Example:
      moot run investment --why
      moot run retry --signal 'tester=says(FAILED)'
    """
    panel_only: dict[str, object] = {"--no-tom": no_tom, "--tom-depth": tom_depth is not None, "--no-critic": no_critic}
    panel_only |= {"--rules": rules, "--recall": recall, "--seat": seat}
    named = as_scenarios(files, model, api_base)
    if team := team_in(named, policy):
        play_team(
            team,
            signal,
            pick,
            max_turns=max_turns,
            store=store,
            no_store=no_store,
            id=id,
            ignored=panel_only,
            save=save_test,
            as_json=as_json,
            why=why,
            answer_sets=answer_sets,
        )
        return
    if signal or pick:
        raise BadInput("--signal and --pick script the run of a team policy, and this is a scenario")
    scenario = load(*named)
    if not scenario.has_panel:
        from ..render.story import narrate

        flags = {**panel_only, "--policy": policy, "--max-turns": max_turns, "--why": why, "--store": store, "--id": id}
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
            tom_depth=tom_depth,
            rules=rules,
            critic=unless(no_critic),
            max_turns=max_turns,
            seats=seats,
            voice=voice if named == files else None,  # A brief's transcript quotes the user's own sentences.
            recorder=stack.enter_context(recording(opened)) if opened else None,
            id=id,
        )
        play(discussion, as_json=as_json, why=why, answer_sets=answer_sets, everything=everything)
    if opened and not as_json:
        tell(f"\nStored as {discussion.id}.", label="")
    _save(discussion, save_test)


def _save(run: Discussion | Scenario, path: Path | None) -> None:
    if path:
        from ..saving import save_test

        save_test(run, path)
