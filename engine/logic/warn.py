"""Warnings: input that is legal, and almost surely a slip. They cross from the worker as errors do."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from .errors import MootWarning, Problem

Listener = Callable[[Sequence[Problem]], None]


def _as_python_warnings(problems: Sequence[Problem]) -> None:
    for problem in problems:
        warnings.warn_explicit(problem.cause, MootWarning, problem.file or "moot", problem.line)


_listener: ContextVar[Listener] = ContextVar("listener", default=_as_python_warnings)


def warn(problems: Iterable[Problem | str] | Problem | str) -> None:
    """Warn of the problems, in file order. Under `--strict` this raises, so give all that belong together at once."""
    given = [problems] if isinstance(problems, Problem | str) else problems
    if found := sorted({Problem("", 0, p) if isinstance(p, str) else p for p in given}):
        _listener.get()(found)


@contextmanager
def hearing(listener: Listener) -> Iterator[None]:
    """Within the block, warnings go to the listener, and not to Python's `warnings`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)
