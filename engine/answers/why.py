"""What a question is about: a story, a policy alone, or one moment of a discussion."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from ..discussion.run import Run
from ..discussion.settings import Settings
from ..explain.explainer import explain, holds
from ..explain.explanation import Explanation
from ..explain.goal import ASKED, read_goal
from ..logic.errors import BadInput, NoAnswerSet
from ..logic.outline import defined_in
from ..logic.program import Program
from ..logic.sentences import listed
from ..logic.sources import Source
from ..logic.syntax.values import predicate, spell
from ..logic.worker import isolated
from ..policy.policy import Policy
from ..scenario.needs import needs
from ..scenario.scenario import Scenario
from ..stories.blame import blame
from ..stories.moment import Moment
from .discussion import start
from .lead import plain_answer
from .naming import names_for

_PASSING = frozenset({("move", 2), ("next", 1), ("leaves_to", 3), ("covers_for", 3)})


@dataclass(frozen=True)
class _Subject:
    """The program to explain `goal` in. `turn` is None at the end, and `notes` tell the reader how it was picked."""

    program: Program
    goal: str
    turn: int | None = None
    notes: tuple[str, ...] = ()
    discussion: Run | None = None


def why(
    atom: str,
    subject: Scenario | Run,
    *,
    turn: int | None = None,
    at: int | str | None = None,
    depth: int | None = None,
    full: bool = False,
    absences: bool = False,
    answer_set: int | None = None,
    verify: bool = False,
    policy: Policy | str | Path | None = None,
    tom: bool | None = None,
    critic: bool | None = None,
    max_turns: int | None = None,
    rules: Iterable[str | Path] | str | Path | None = None,
    tom_depth: int | None = None,
    settings: Settings | None = None,
) -> Explanation:
    """Why an atom or a pattern holds, or why not. The arguments are the options of `moot why`.

    A scenario with a panel is played first, under `policy` and the rest. A discussion is explained as it stands.
    """
    scenario = subject if isinstance(subject, Scenario) else subject.scenario
    given = scenario.inputs.terms("given")
    settings = settings or Settings(policy, tom, tom_depth, critic, max_turns, rules)
    changed = settings != Settings()
    if at is not None:
        if turn or changed or not scenario.has_library:
            raise BadInput("--at names a step of a story, which comes before any discussion, so it goes alone")
        about = _Subject(Moment(scenario).at(at).program(()).plus(_asking(scenario, atom)), atom)
    elif isinstance(subject, Run):
        if changed:
            raise BadInput("a discussion is explained as it ran; to change how it runs, name its scenario")
        about = _moment(subject, atom, turn, play=False)
    elif not given and (scenario.has_panel or (settings.policy and settings.policy_for(scenario).is_team)):
        about = _moment(start(scenario, settings), atom, turn, play=True)
    elif turn:
        raise BadInput("--turn needs a discussion, and this scenario holds none")
    elif not scenario.has_library:
        if changed:
            raise BadInput("a program without the library plays no discussion, so it takes no options for one")
        about = _Subject(scenario.program(), atom)
    elif given or settings.policy:
        about = _Subject(settings.policy_for(scenario).program(given), atom)
    else:
        about = _Subject(scenario.program().plus(_asking(scenario, atom)), atom)
    explanation = explain(
        about.program,
        about.goal,
        names=names_for(about.discussion or scenario),
        depth=depth,
        full=full,
        absences=absences,
        verify=verify,
        number=answer_set,
        show=scenario.shown,
        own=scenario.displayed,
    )
    if not explanation.known:
        hint = f"; did you mean {listed(explanation.suggestions, 'or')}?" if explanation.suggestions else ""
        raise BadInput(f"no rule or fact has the predicate of {explanation.goal}{hint}")
    explanation = replace(explanation, turn=about.turn, notes=about.notes)
    if answer_set or not explanation.standing or given or not scenario.has_library:
        return explanation
    plain = plain_answer(about.discussion, explanation) if about.discussion else ()
    return replace(explanation, answer=plain or blame(scenario, about.program, about.goal))


def _moment(discussion: Run, goal: str, turn: int | None, *, play: bool) -> _Subject:
    """Turn `turn` of the discussion, else its end; but a route or a move is looked for in the turns."""
    scenario = discussion.scenario
    goal = _in_full(goal, discussion)
    asked = _asking(scenario, goal)

    def at(n: int | None, *notes: str) -> _Subject:
        return _Subject(discussion.program(n).plus(asked), goal, n, notes, discussion)

    try:
        if play:
            discussion.run_to(turn)
    except (BadInput, NoAnswerSet) as error:
        stuck = replace(at(None, f"The discussion stops short: {error}."), discussion=None)
        return replace(stuck, program=error.program) if isinstance(error, NoAnswerSet) and error.program else stuck
    if turn:
        return at(turn, f"In turn {turn}.")
    passing = _is_passing(discussion.policy, goal)
    end = at(None, f"At the end of the discussion ({discussion.outcome or 'unfinished'}).")
    if not discussion.turns or (not passing and holds(end.program, goal)):
        return end
    turns = [taken.n for taken in discussion.turns if holds(at(taken.n).program, goal)]
    if not passing:
        earlier = [f"It holds in {_spans(turns)}; ask with --turn {turns[0]}."] if turns else []
        return replace(end, notes=(*end.notes, *earlier))
    if turns:
        others = f" It holds in {_spans(turns[1:])} too." if turns[1:] else ""
        return at(turns[0], f"In turn {turns[0]}, the first in which it holds.{others}")
    last = _likeliest(discussion, goal)
    return at(last, f"It holds in no turn. This is turn {last}; ask about another with --turn.")


def _in_full(goal: str, discussion: Run) -> str:
    """The atom that a bare name is short for: an option's, an expert's, an action's or a claim's."""
    scenario, inputs = discussion.scenario, discussion.scenario.inputs
    kinds: dict[str, Iterable[object]] = {
        "next({})": ["review", "integrate", "conclude", "escalate"],
        "accepted({})": [row[1] for row in inputs.rows("briefed", 2)] + [row[0] for row in inputs.rows("evidence", 4)],
        "next(speak({}))": [row[0] for row in inputs.rows("expert", 2)],
    }
    own = {name for name, _ in scenario.helpers}
    short = {
        str(name): shape for shape, names in kinds.items() for name in names if str(name).partition("(")[0] not in own
    }
    short |= {str(option): "chosen({})" for option in inputs.terms("option")}
    return short.get(goal, "{}").format(goal)


@isolated
def _asking(scenario: Scenario, goal: str) -> Source:
    """The facts that have a view worked out although the scenario never asks about it."""
    asked = Source(goal, f"expect({spell(read_goal(goal))}).")
    try:
        return replace(needs((asked,), scenario.inputs), name=ASKED)
    except BadInput as error:
        raise BadInput(*(problem.cause for problem in error.problems)) from None


@isolated
def _is_passing(policy: Policy, goal: str) -> bool:
    """Whether the goal is about the turn being taken, so that it means nothing at the end."""
    return predicate(read_goal(goal)) in _PASSING.union(*map(defined_in, policy.sources))


def _likeliest(discussion: Run, goal: str) -> int:
    """For a move, the last turn of whoever would make it; else the last turn."""
    own = [taken for taken in discussion.turns if goal.replace(" ", "").startswith(f"move({taken.speaker},")]
    return (own or discussion.turns)[-1].n


def _spans(turns: list[int]) -> str:
    """Such as `turns 2, 5-7 and 9`."""
    runs = [[n for _, n in run] for _, run in groupby(enumerate(turns), lambda pair: pair[1] - pair[0])]
    return f"turn{'s' * (len(turns) > 1)} " + listed(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
