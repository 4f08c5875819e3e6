"""`moot export`."""

from moot.engine import Discussion, export, load

from ..options import Files, Output, SettingsFlags, TurnNumber
from ..output import write


def command(files: Files, settings: SettingsFlags, turn: TurnNumber = None, output: Output = None) -> None:
    """Write a turn, or the end of a discussion, as one program on which stock clingo finds the same answer set.

    \b
    Example:
      moot export investment --turn 4 -o turn4.lp
    """
    scenario = load(*files)
    if not scenario.has_panel and turn is None:
        write(output, export(scenario))
        return
    discussion = Discussion(scenario, settings=settings)
    discussion.run_to(turn)
    write(output, export(discussion, turn))
