"""`moot export`."""

from moot.engine import Discussion, export, load

from ..options import Files, MaxTurns, NoCritic, NoTom, Output, PolicyName, TurnNumber, unless
from ..output import write


def command(
    files: Files,
    turn: TurnNumber = None,
    no_tom: NoTom = False,
    no_critic: NoCritic = False,
    policy: PolicyName = None,
    max_turns: MaxTurns = None,
    output: Output = None,
) -> None:
    """Write a turn, or the end of a discussion, as one program on which stock clingo finds the same answer set.

    \b
    Example:
      moot export investment --turn 4 -o turn4.lp
    """
    scenario = load(*files)
    if not scenario.has_panel and turn is None:
        write(output, export(scenario))
        return
    discussion = Discussion(scenario, policy=policy, tom=unless(no_tom), critic=unless(no_critic), max_turns=max_turns)
    discussion.run_to(turn)
    write(output, export(discussion, turn))
