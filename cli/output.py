"""Writing to the terminal and to files. Users' text is never read as markup or as an escape sequence."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from moot.engine.core.errors import BadInput, Problem

if TYPE_CHECKING:
    from rich.console import Console

_T = TypeVar("_T")

Span = str | tuple[str, str]
"""Text, or text and a rich style."""

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inert(text: str) -> str:
    """The text with control characters spelt out."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _console(*, stderr: bool = False) -> Console:
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def say(*spans: Span, indent: int = 0) -> None:
    """One line of a result. A terminal gets styles and wrapping; a pipe gets the plain line."""
    parts = [(inert(span), "") if isinstance(span, str) else (inert(span[0]), span[1]) for span in spans]
    if not sys.stdout.isatty():
        margin = " " * indent
        print(margin + "".join(text for text, _ in parts).replace("\n", "\n" + margin), flush=True)
        return
    from rich.text import Text

    console = _console()
    for line in Text.assemble(*parts).wrap(console, max(console.width - indent, 20)):
        line.rstrip()
        console.print(Text(" " * indent) + line, soft_wrap=True)


def table(header: Sequence[str], rows: Iterable[Sequence[str]], indent: int = 0) -> None:
    """Columns aligned with spaces."""
    cells = [[inert(cell).replace("\n", " ") for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for index, row in enumerate(cells):
        line = "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        say((line, "" if index else "bold"), indent=indent)


def say_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def warn(text: str, label: str = "warning") -> None:
    for line in text.split("\n"):
        print(f"{label}: {inert(line)}" if label else inert(line), file=sys.stderr)


def progress(items: Sequence[_T], description: str) -> Iterator[_T]:
    """The items, with a bar on standard error while a terminal is watching."""
    if not sys.stderr.isatty():
        yield from items
        return
    from rich.progress import track

    yield from track(items, description, console=_console(stderr=True), transient=True)


def write(path: Path | None, text: str, *, replace: bool = True) -> None:
    """Write a file, or standard output for None or `-`."""
    if path is None or str(path) == "-":
        sys.stdout.write(text)
        return
    try:
        with path.open("w" if replace else "x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise BadInput(Problem(str(path), 0, f"cannot be written: {error.strerror}")) from None
