"""Which files are scenario tests. It goes by the text: a file need not be ASP, and pytest must load no solver."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ..logic.lexis import mask
from ..logic.sources import MAX_FILE_BYTES, Statement

HOW_TO_RUN = "Run it with: moot test FILE --policy POLICY"
"""The comment by which a saved counterexample is known."""

_EXPECTATION = re.compile(
    r"expect(?:_not|_only|_some|_at|_not_at|_outcome|_refusal|_departure)?\s*\(|expect_no_answer_set\b"
)

_STATED = re.compile(rf"(?:\A|[.\]])\s*(?:{_EXPECTATION.pattern})")
_ROUTES = re.compile(r"(?:\A|[.\]{;])\s*next(?:_among)?\s*\(")
_NAMED = re.compile(r'(?:#include|(?:policy|rules|scenario)\s*\()\s*"([^"\n]+)"')


def is_expectation(statement: Statement) -> bool:
    return bool(_EXPECTATION.match(statement.code))


def _text(path: Path) -> str:
    """Enough of the text to know a scenario by, so that one which is not UTF-8 is refused rather than passed over."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(MAX_FILE_BYTES).replace(b"\0", b"").decode("utf-8", "ignore").lstrip("\ufeff")
    return ""


def states_expectations(path: Path) -> bool:
    text = _text(path)
    return "expect" in text and bool(_STATED.search(mask(text)))


def scenarios_in(folder: Path) -> list[Path]:
    """The `.lp` files at any depth, but for hidden folders, policies and the files that scenarios name."""
    files = sorted(_files(folder))
    texts = {path: _text(path) for path in files}
    parts = {(path.parent / name).resolve() for path, text in texts.items() for name in _NAMED.findall(text)}
    return [
        path
        for path, text in texts.items()
        if _STATED.search(mask(text)) or not (path.resolve() in parts or _ROUTES.search(mask(text)))
    ]


def _files(folder: Path) -> Iterator[Path]:
    for path in folder.rglob("*.[lL][pP]"):
        if path.is_file() and not any(part.startswith(".") for part in path.relative_to(folder).parts):
            yield path
