"""`moot why`."""

from typing import Annotated

from typer import Argument, Option

from moot.engine.answers.why import why
from moot.engine.discussion.discussion import Discussion
from moot.engine.logic.errors import BadInput, NoAnswerSet
from moot.engine.logic.library import locate
from moot.engine.logic.sources import STDIN
from moot.engine.scenario.scenario import Scenario, checked, load

from ..options import (
    Json,
    MaxTurns,
    NoCritic,
    NoLibrary,
    NoTom,
    OwnRules,
    PolicyName,
    StoreName,
    TomDepth,
    TurnNumber,
    unless,
)
from ..output import say, say_json, tell, write
from ..render.proof import show
from ..teams import played, team_in


def command(
    atom: Annotated[
        str, Argument(metavar="ATOM", help="An atom, a pattern, or the name of an option, claim, expert or action.")
    ],
    files: Annotated[
        list[str],
        Argument(metavar="FILE...", help="Scenario files, a bundled example, - for standard input, or a stored id."),
    ],
    turn: TurnNumber = None,
    depth: Annotated[int | None, Option(metavar="N", min=0, help="Open the proof N levels down.")] = None,
    full: Annotated[bool, Option("--full", help="Open the whole proof. JSON is whole by default.")] = False,
    absences: Annotated[bool, Option("--absences", help="Explain each `not` in the proof too.")] = False,
    number: Annotated[
        int | None, Option("--answer-set", metavar="N", min=1, help="Explain the Nth that `moot solve` lists.")
    ] = None,
    verify: Annotated[bool, Option("--verify", help="Have an independent checker go over the whole proof.")] = False,
    as_json: Json = False,
    as_dot: Annotated[bool, Option("--dot", help="Print a Graphviz graph.")] = False,
    no_tom: NoTom = False,
    tom_depth: TomDepth = None,
    no_critic: NoCritic = False,
    rules: OwnRules = None,
    policy: PolicyName = None,
    max_turns: MaxTurns = None,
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
    subject: Scenario | Discussion | None = load(*files, library=False) if no_library else _stored(files, store)
    if subject is None and (team := team_in(files, policy)):
        subject = checked(team[1]) if team[1] else None
        if subject is None or not subject.inputs.of("given", 1):  # A situation is put to the policy alone.
            subject, policy, max_turns = played(team, max_turns), None, None
    explanation = why(
        atom,
        subject or load(*files),
        turn=turn,
        depth=depth,
        full=full or as_json,
        absences=absences,
        answer_set=number,
        verify=verify,
        policy=policy,
        tom=unless(no_tom),
        critic=unless(no_critic),
        max_turns=max_turns,
        rules=rules or None,
        tom_depth=tom_depth,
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


def _stored(files: list[str], store: str | None) -> Discussion | None:
    """The stored discussion that is meant, if the one name given is not a scenario."""
    name = files[0]
    if len(files) > 1 or name == STDIN or (not store and locate(name, "examples").exists()):
        return None
    from moot.kb import open_store

    with open_store(store) as opened:
        if any(summary.id == name for summary in opened.discussions(name)) or (
            store and not locate(name, "examples").exists()
        ):
            return opened.read(name).discussion()
    return None
