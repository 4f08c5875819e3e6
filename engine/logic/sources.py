"""The text of programs: reading files, and cutting them into statements."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import RLock
from typing import Literal, NamedTuple
from weakref import WeakValueDictionary

from .errors import BadInput, Problem, refuse
from .lexis import hazards, mask

MAX_FILE_BYTES = 20 * 2**20
STDIN = "-"
LOG = "<log>"

_interned: WeakValueDictionary[tuple[str, str, str], Source] = WeakValueDictionary()
_interning = RLock()

_STATEMENT = re.compile(r"\S(?:[^.]++|\.\.)*+\.?(?:\s*\[[^\]]*\])?")
_INCLUDE = re.compile(r"#include\s*(?:(\x02_*\x03)\s*\.)?")


@dataclass(frozen=True, eq=False)
class Source:
    """One file of a program.

    `library` rules may be left out of a solve that cannot need them. `facts` are written by the engine, one a line.
    The others are people's own, and are always solved whole: a scenario (`user`), a `policy`, `rules` that extend the
    library, or a `stock` program, which has no library and means what it means to clingo.

    Equal sources are one object, so that the many caches keyed by a whole library cost next to nothing to look in.
    """

    name: str
    text: str
    kind: Literal["user", "policy", "rules", "stock", "library", "facts"] = "user"

    def __new__(cls, name: str, text: str, kind: str = "user") -> Source:
        with _interning:
            return _interned.setdefault((name, text, kind), super().__new__(cls))

    def __reduce__(self) -> tuple[type[Source], tuple[str, str, str]]:
        return Source, (self.name, self.text, self.kind)

    @property
    def is_own(self) -> bool:
        return self.kind not in ("library", "facts")


class Statement(NamedTuple):
    """A rule, fact or directive. `code` is `text` masked; `sentence` is the `%!` comment just above it."""

    file: str
    line: int
    offset: int
    text: str
    code: str
    sentence: str

    def problem(self, cause: str) -> Problem:
        return Problem(self.file, self.line, cause)


def read_text(path: str | Path) -> str:
    """The text of a user's file, or of standard input for `-`, with any byte-order mark gone and newlines as LF."""
    name = str(path)
    try:
        with open(sys.stdin.fileno() if name == STDIN else path, "rb", closefd=name != STDIN) as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise BadInput(Problem(name, 0, f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MB"))
        return _newlines(data.decode("utf-8-sig"))
    except OSError as error:
        raise BadInput(Problem(name, 0, f"cannot be read: {error.strerror}")) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(Problem(name, line, "not UTF-8 (UTF-16, or a Windows code page?); save it as UTF-8")) from None


def _newlines(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def screened(name: str, text: str) -> Source:
    """A user's text as a source. It may include no file, since it has no folder."""
    source = _screen(name, _newlines(text.removeprefix("\ufeff")))
    if found := _INCLUDE.search(mask(source.text)):
        raise BadInput(Problem(name, line_at(source.text, found.start()), "#include is allowed only in a file"))
    return source


def _screen(name: str, text: str) -> Source:
    refuse(Problem(name, line_at(text, offset), cause) for offset, cause in hazards(text))
    return Source(name, text)


def read_sources(paths: Iterable[str | Path]) -> tuple[Source, ...]:
    """The files and all that they include, once each. An include may not leave the folder of the file named."""
    sources: dict[Path, Source] = {}
    for first in map(Path, paths):
        if str(first) == STDIN:
            sources[first] = screened("<stdin>", read_text(STDIN))
            continue
        waiting = [first]
        while waiting:
            path = waiting.pop(0)
            if path.resolve() not in sources:
                sources[path.resolve()], included = _without_includes(path, first.resolve().parent)
                waiting += included
    return tuple(sources.values())


def included_by(source: Source) -> list[str]:
    return [source.text[found.start(1) + 1 : found.end(1) - 1] for found in _INCLUDE.finditer(mask(source.text))]


def _without_includes(path: Path, folder: Path) -> tuple[Source, list[Path]]:
    name = str(path)
    text, included = _screen(name, read_text(path)).text, []
    for found in _INCLUDE.finditer(mask(text)):
        line = line_at(text, found.start())
        if not found[1]:
            raise BadInput(Problem(name, line, 'write an include as #include "file.lp".'))
        target = path.parent / text[found.start(1) + 1 : found.end(1) - 1]
        if not target.resolve().is_relative_to(folder):
            raise BadInput(Problem(name, line, f"#include may not leave the scenario's folder: {target}"))
        if not target.is_file():
            raise BadInput(Problem(name, line, f"the included file {target} does not exist"))
        included.append(target)
        text = text[: found.start()] + re.sub(r"[^\n]", " ", found[0]) + text[found.end() :]
    return Source(name, text), included


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


@lru_cache(maxsize=512)
def statements(source: Source) -> tuple[Statement, ...]:
    """The statements of a source, in order. This needs no parser, so it is safe outside the worker."""
    text, found, line, previous, end = source.text, [], 1, 0, 0
    for match in _STATEMENT.finditer(mask(text)):
        start = match.start()
        line += text.count("\n", previous, start)
        sentence = _sentence(gap) if "%!" in (gap := text[end:start]) else ""
        previous, end = match.span()
        found.append(Statement(source.name, line, start, text[start:end], match[0], sentence))
    return tuple(found)


def _sentence(gap: str) -> str:
    lines: list[str] = []
    for line in reversed(gap.split("\n")[:-1]):
        if not line.lstrip().startswith("%!"):
            break
        lines.insert(0, line.lstrip()[2:].strip())
    return " ".join(lines)
