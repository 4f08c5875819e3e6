"""Explanations on a terminal."""

from __future__ import annotations

import shutil
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..output import inert, say

if TYPE_CHECKING:
    from moot.engine.discussion.run import Run
    from moot.engine.explain.explanation import Explanation
    from moot.engine.explain.text import Line

_STYLES = {"atom": "cyan", "absent": "red", "sentence": "", "place": "dim", "heading": "bold", "": ""}
_NARROWEST = 30


def show(explanation: Explanation, indent: int = 0) -> None:
    _show(explanation.styled_lines(), indent)


def show_route(discussion: Run, n: int, indent: int = 5) -> None:
    """The short proof of turn n's route."""
    from moot.engine.answers.route import route_proof

    _show(route_proof(discussion, n).styled_lines(), indent)


def _show(lines: Iterable[Line], indent: int) -> None:
    """A terminal wraps a long line inside the tree, not across it."""
    for line in lines:
        spans = [(inert(text).replace("\n", " "), _STYLES[role]) for text, role in line.spans]
        if not sys.stdout.isatty():
            say(line.margin, *spans, indent=indent if line.plain() else 0)
            continue
        from rich.console import Console
        from rich.text import Text

        console = Console(highlight=False)
        room = max(shutil.get_terminal_size().columns - indent - len(line.hanging), _NARROWEST)
        for index, part in enumerate(Text.assemble(*spans).wrap(console, room)):
            part.rstrip()
            margin = " " * indent + (line.hanging if index else line.margin)
            console.print(Text.assemble((margin, "dim"), part), soft_wrap=True)
