"""What can go wrong, and the exit status that each kind maps to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any


class MootError(Exception):
    """The base of every error that Moot raises on purpose. Its text is meant for the user."""

    exit_status = 1


class NoAnswerSet(MootError):
    """The rules contradict each other."""

    def __init__(self, message: str, program: Any = None) -> None:
        super().__init__(message)
        self.program = program


@dataclass(frozen=True, order=True)
class Problem:
    """One fault in the input. `file` is empty and `line` is 0 where there is none to name."""

    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.cause}" if place else self.cause


class BadInput(MootError):
    """A file, name or option that cannot be used as given."""

    exit_status = 2

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = tuple(Problem("", 0, p) if isinstance(p, str) else p for p in problems)
        super().__init__(*self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class LimitExceeded(MootError):
    """Time, memory or a stated size ran out."""

    exit_status = 3


class ServiceError(MootError):
    """A store or a language model failed."""

    exit_status = 4


class MootWarning(UserWarning):
    """Input that is legal, and almost surely a slip."""


_MOST_PROBLEMS = 20


def refuse(problems: Iterable[Problem]) -> None:
    """Raise the problems, in file order, if there are any."""
    found = sorted(set(problems))
    if len(found) > _MOST_PROBLEMS:
        raise BadInput(*found[:_MOST_PROBLEMS], f"and {len(found) - _MOST_PROBLEMS} more")
    if found:
        raise BadInput(*found)


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A suggestion to append to a message, or nothing."""
    close = get_close_matches(word.lower(), sorted(known), n=1)
    return f"; did you mean {close[0]}?" if close else ""
