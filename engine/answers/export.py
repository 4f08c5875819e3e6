"""A story, or a moment of a discussion, as one file for stock clingo."""

from ..logic.program import Program, link
from ..logic.solver import without_display
from ..logic.worker import isolated
from ..scenario.scenario import Scenario
from .discussion import Discussion

_HEADER = """\
% A self-contained program from Moot. Solve it with
%
%   clingo THIS_FILE --warn=no-atom-undefined --quiet=1

"""


def export(subject: Scenario | Discussion, turn: int | None = None) -> str:
    """A whole program, library included, whose optimal answer set is the one that Moot finds.

    A scenario with a panel is played up to `turn`, or to its end. A discussion is taken as it stands.
    """
    if isinstance(subject, Scenario):
        if not subject.has_panel and turn is None:
            return _text(subject.program())
        subject = Discussion(subject)
        subject.run_to(turn)
    return _text(subject.program(turn))


@isolated
def _text(program: Program) -> str:
    sources = (without_display(source) for source in link(program).sources)
    return _HEADER + "\n".join(f"%%%% {source.name!r}\n\n{source.text}" for source in sources)
