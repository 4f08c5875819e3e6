"""`moot why`."""

from typing import Annotated

from typer import Argument, Option

from moot.engine.answers.why import why
from moot.engine.discussion.run import Run
from moot.engine.logic.errors import BadInput, NoAnswerSet
from moot.engine.scenario.scenario import Scenario, load

from ..options import (
    Json,
    NoLibrary,
    SettingsFlags,
    StoreName,
    TurnNumber,
)
from ..output import say, say_json, tell, write
from ..render.proof import show
from ..subject import stored_run, subject
from .beliefs import At


def command(
    atom: Annotated[
        str, Argument(metavar="ATOM", help="An atom, a pattern, or the name of an option, claim, expert or action.")
    ],
    files: Annotated[
        list[str],
        Argument(metavar="FILE...", help="Scenario files, a bundled example, - for standard input, or a stored id."),
    ],
    settings: SettingsFlags,
    turn: TurnNumber = None,
    at: At = None,
    depth: Annotated[int | None, Option(metavar="N", min=0, help="Open the proof N levels down.")] = None,
    full: Annotated[bool, Option("--full", help="Open the whole proof. JSON is whole by default.")] = False,
    absences: Annotated[bool, Option("--absences", help="Explain each `not` in the proof too.")] = False,
    number: Annotated[
        int | None, Option("--answer-set", metavar="N", min=1, help="Explain the Nth that `moot solve` lists.")
    ] = None,
    verify: Annotated[bool, Option("--verify", help="Have an independent checker go over the whole proof.")] = False,
    as_json: Json = False,
    as_dot: Annotated[bool, Option("--dot", help="Print a Graphviz graph.")] = False,
    store: StoreName = None,
    no_library: NoLibrary = False,
) -> None:
    """Explain why an atom holds, or why not, down to the facts, with the file and line of every rule.

    A scenario with a panel is played, and explained at its end or in one turn. If the atom was a choice, the answer
    says what the best alternative loses on. If there is no answer set, it says what clashes.

    \b
    Examples:
      moot why 'believes(sally,ball,X)' sally-anne
      moot why quantum investment
      moot why escalate mill-bridge
      moot why 'next(A)' investment --turn 8
    """
    if as_json and as_dot:
        raise BadInput("choose one of --json and --dot")
    about: Scenario | Run | None = load(*files, library=False) if no_library else stored_run(files, store, settings)
    if about is None:
        about, settings = subject(files, settings)
    explanation = why(
        atom,
        about,
        turn=turn,
        at=at,
        depth=depth,
        full=full or as_json,
        absences=absences,
        answer_set=number,
        verify=verify,
        settings=settings,
    )
    if as_json or as_dot:
        for note in explanation.notes if turn is None else ():
            tell(note, label="note")
    if as_json:
        say_json(explanation.to_json())
    elif as_dot:
        write(None, explanation.to_dot())
    else:
        for note in explanation.notes:
            say((note, "dim"))
        show(explanation)
        if any(step.cut for step in explanation.proof.steps.values()):
            say(("\nTo open a step marked …, ask why of its atom, or add --depth N or --full.", "dim"))
    if explanation.standing is None:
        raise NoAnswerSet("there is no answer set")
