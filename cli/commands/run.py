"""`moot run`."""

import shlex
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

from typer import Option

from moot.engine.answers.discussion import start
from moot.engine.discussion.run import Run
from moot.engine.discussion.settings import Settings
from moot.engine.logic.errors import BadInput
from moot.engine.logic.warn import warn
from moot.engine.scenario.scenario import Scenario
from moot.kb import open_store, recording

from ..briefs import as_scenarios
from ..kept import naming
from ..model import using_model
from ..options import ApiBase, Files, Model, NewId, Picks, Seats, Sentences, SettingsFlags, Signals, StoreName
from ..output import tell
from ..play import PrinterFlags, outsiders
from ..subject import subject


def command(
    files: Files,
    settings: SettingsFlags,
    printer: PrinterFlags,
    signal: Signals = None,
    pick: Picks = None,
    store: StoreName = None,
    id: NewId = None,
    no_store: Annotated[bool, Option("--no-store", help="Do not keep the discussion.")] = False,
    recall: Annotated[
        list[str] | None, Option(metavar="ID", help="Let the Integrator remember a stored discussion. Repeatable.")
    ] = None,
    seat: Seats = None,
    model: Model = None,
    api_base: ApiBase = None,
    sentences: Sentences = None,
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
    named = as_scenarios(files, model, api_base, sentences)
    scenario, settings = subject(named, settings, signal or (), pick or ())
    if not scenario.has_panel:
        unused: dict[str, object]
        unused = {"--no-tom": settings.tom, "--tom-depth": settings.tom_depth, "--no-critic": settings.critic}
        unused |= {"--rules": settings.rules, "--recall": recall, "--seat": seat}
        if not (settings.policy and settings.policy_for(scenario).is_team):
            from ..render.story import narrate

            unused |= {"--policy": settings.policy, "--max-turns": settings.max_turns, "--store": store, "--id": id}
            _ignore("with no panel there are no turns, and nothing is stored", unused | {"--why": printer.why or None})
            narrate(scenario, as_json=printer.as_json, answer_sets=printer.answer_sets)
            _save(scenario, save_test)
            return
        _ignore("a team policy has no panel", unused)
        recall = seat = model = None
    if no_store and recall:
        raise BadInput("--recall reads the store, so it cannot go with --no-store")
    with ExitStack() as stack:
        opened = None if no_store else stack.enter_context(open_store(store))
        if opened and recall:
            from moot.kb import recalled

            scenario = recalled(scenario, opened, recall)
        seats, voice = outsiders(scenario, seat, stack.enter_context(using_model(model, api_base, sentences)))
        discussion = start(
            scenario,
            settings,
            seats=seats,
            voice=voice if named == files else None,  # A brief's transcript quotes the user's own sentences.
            recorder=stack.enter_context(recording(opened)) if opened else None,
            id=id,
        )
        printer.play(
            discussion, lambda: naming(discussion.id, store) if opened else _again(named, settings), seated=bool(seats)
        )
    if opened and not printer.as_json:
        tell(f"\nStored as {discussion.id}.", label="")
    _save(discussion, save_test)


def _again(files: list[str], settings: Settings) -> str:
    """The arguments that play the same discussion."""
    return shlex.join(files) + ", with the same options" * (settings != Settings())


def _ignore(cause: str, flags: dict[str, object]) -> None:
    if given := [flag for flag, value in flags.items() if value not in (None, [])]:
        warn(f"{cause}; ignoring {', '.join(given)}")


def _save(run: Run | Scenario, path: Path | None) -> None:
    if path:
        from ..saving import save_test

        save_test(run, path)
