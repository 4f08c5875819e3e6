"""A program as one file for stock clingo."""

from .program import Program, link
from .solver import without_display
from .worker import isolated

_HEADER = """\
% A self-contained program from Moot. Solve it with
%
%   clingo THIS_FILE --warn=no-atom-undefined --quiet=1

"""


@isolated
def export(program: Program) -> str:
    """The whole text of a program, library included, whose optimal answer set is the one that Moot finds."""
    sources = (without_display(source) for source in link(program).sources)
    return _HEADER + "\n".join(f"%%%% {source.name!r}\n\n{source.text}" for source in sources)
