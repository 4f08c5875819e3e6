"""Writing to the terminal and to files. Users' text is never read as markup or as an escape sequence."""

from __future__ import annotations

import errno
import io
import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from moot.engine.logic.errors import BadInput, Problem

from .progress import Ticker, ticker

if TYPE_CHECKING:
    from rich.console import Console

_T = TypeVar("_T")

Span = str | tuple[str, str]
"""Text, or text and a rich style."""

_CODES = r"\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff"
_CONTROL = re.compile(rf"[{_CODES}\u2028-\u202e\u2066-\u2069]")


def use_utf8() -> None:
    """Write UTF-8 to a file or a pipe, whatever the locale. A terminal keeps its own encoding."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def inert(text: str) -> str:
    """The text with control characters spelt out."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def _console() -> Console:
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False)


@ticker.aside()
def say(*spans: Span, indent: int = 0) -> None:
    """One line of a result. A terminal gets styles and wrapping; a pipe gets the plain line.

    A newline inside a heading, or inside a line of several spans, came from a user's text, and is spelt out.
    """
    parts = [(inert(span), "") if isinstance(span, str) else (inert(span[0]), span[1]) for span in spans]
    if len(parts) > 1 or any("bold" in style for _, style in parts):
        parts = [(text.replace("\n", "\\n"), style) for text, style in parts]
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


@ticker.aside()
def say_json(document: object) -> None:
    print(json.dumps(document, indent=2))


@ticker.aside()
def tell(text: str, label: str = "warning") -> None:
    for line in text.split("\n"):
        print(f"{label}: {inert(line)}" if label else inert(line), file=sys.stderr)


def progress(items: Sequence[_T], description: str) -> Iterator[_T]:
    """The items, counted on standard error while a terminal is watching."""
    for done, item in enumerate(items):
        ticker.task = f"{description}, {done} of {len(items)}"
        yield item
    ticker.task = Ticker().task


@ticker.aside()
def write(path: Path | None, text: str, *, replace: bool = True) -> None:
    """Write a file whole or not at all, or standard output for None or `-`."""
    # This spelling of a control character is legal in a string of ASP or Graphviz, where a backslash is not.
    text = re.sub(f"[{_CODES}]", lambda found: f"<U+{ord(found[0]):04X}>", text)
    if path is None or str(path) == "-":
        sys.stdout.write(text)
        return
    try:
        if path.exists() and not replace:
            raise OSError(errno.EEXIST, os.strerror(errno.EEXIST))
        if path.exists() and not path.is_file():  # a device or a pipe has no old content to keep
            path.write_text(text, encoding="utf-8")
        else:
            _swap_in(path.resolve(), text)
    except OSError as error:
        raise BadInput(Problem(str(path), 0, f"cannot be written: {error.strerror}")) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(Problem(str(folder), 0, f"cannot be written: {error.strerror}")) from None


def _swap_in(path: Path, text: str) -> None:
    """Write a draft beside the file, and rename it once it is on the disk."""
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".moot-{os.urandom(8).hex()}")
    try:
        with draft.open("x", encoding="utf-8") as file:
            if path.exists():
                shutil.copymode(path, draft)
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
