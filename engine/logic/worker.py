"""Running clingo where it can be stopped.

Nothing inside a process interrupts an endless grounding, and some programs crash clingo outright. So every function
that hands a user's text to clingo is `@isolated`: it runs in a long-lived child process, under the current `limits`.
All threads share a few such processes.
"""

from __future__ import annotations

import atexit
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from .errors import BadInput, LimitExceeded, MootError, ServiceError
from .warn import warn

_P = ParamSpec("_P")
_R = TypeVar("_R")


class Limits(NamedTuple):
    """What one solving job may take: seconds of wall time, and megabytes of address space."""

    timeout: float = 120.0
    memory: int = 4096

    @property
    def patience(self) -> float:
        """Seconds to seek an optimum where the best found will do: 10 by default, and more under a longer timeout."""
        return max(min(10, self.timeout / 2), self.timeout / 12)

    def too_slow(self, cause: str) -> LimitExceeded:
        return _exceeded(f"time limit of {self.timeout:g} s", cause, "--timeout")

    def too_large(self, cause: str) -> LimitExceeded:
        return _exceeded(f"memory limit of {self.memory} MB", cause, "--memory")


def _exceeded(limit: str, cause: str, option: str) -> LimitExceeded:
    return LimitExceeded(f"solving took more than the {limit}{': ' * bool(cause)}{cause}; {option} raises the limit")


_DEFAULTS = Limits()
_limits: ContextVar[Limits] = ContextVar("limits", default=_DEFAULTS)
_idle: list[_Worker] = []
_MOST_WORKERS = max(4, min(os.cpu_count() or 1, 8))
_vacancies = threading.Semaphore(_MOST_WORKERS)
_GRACE = 5
"""Seconds for the worker to start, and to say why a job is late, before it is killed."""

_MALLOC = "glibc.malloc.mxfast=0:glibc.malloc.tcache_count=100:glibc.malloc.trim_threshold=16000000"
"""clingo makes and frees many small blocks in each solve. These settings keep them at hand."""

TAKEN = b"moot: job taken\n"
"""The line with which the worker takes a job. What comes before it is Python's, or a `sitecustomize`'s."""

inside = False
activity: Callable[[], str] = str


def busy_with(describe: Callable[[], str]) -> None:
    """Say what the job is doing from now on. `describe` is called only if it then runs into a limit."""
    global activity
    activity = describe


@contextmanager
def limits(timeout: float | None = None, memory: int | None = None) -> Iterator[None]:
    """Within the block, stop any solving job that takes more than `timeout` seconds or `memory` megabytes."""
    if (timeout is not None and not timeout > 0) or (memory is not None and memory <= 0):
        raise BadInput("the time and memory limits must be above zero")
    now = _limits.get()
    token = _limits.set(Limits(timeout or now.timeout, memory or now.memory))
    try:
        yield
    finally:
        _limits.reset(token)


def current_limits() -> Limits:
    return _limits.get()


def isolated(function: Callable[_P, _R]) -> Callable[_P, _R]:
    """Run a top-level function in the worker. Its arguments and result are pickled; symbols may be among them."""

    @wraps(function)
    def call(*args: _P.args, **kwargs: _P.kwargs) -> _R:
        if inside:
            return function(*args, **kwargs)
        job = pickle.dumps((function.__module__, function.__name__, args, kwargs, os.getcwd(), _limits.get()))
        with _vacancies:
            result: _R = _run(job)
        return result

    return call


def _run(job: bytes) -> Any:
    try:
        worker = _idle.pop()
    except IndexError:
        worker = _Worker()
    if worker.allowance > _limits.get().memory:  # What earlier jobs left in it would count against this one.
        worker.stop()
        worker = _Worker()
    with suppress(_NotTaken):  # It may have been killed while it was idle.
        return worker.run(job)
    try:
        return _Worker().run(job)
    except _NotTaken as error:
        raise ServiceError(f"the solver's process could not start: {error}") from None


def warm_up() -> None:
    """Start a worker now, so that it gets ready while the caller does."""
    if not _idle:
        _idle.append(_Worker())


class _NotTaken(Exception):
    """The worker ended before it took the job. The text is its last line of output, or else how it ended."""


class _Worker:
    def __init__(self) -> None:
        self.allowance = 0
        path = [os.path.abspath(entry) if os.path.exists(entry or ".") else str(entry) for entry in sys.path]
        start = f"import sys; sys.path[:] = sys.argv[1:]; from {__package__}.child import serve; serve()"
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", start, *path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={"GLIBC_TUNABLES": _MALLOC, **os.environ, "MALLOC_ARENA_MAX": "1"},
            start_new_session=True,
        )

    def run(self, job: bytes) -> Any:
        process, allowed = self._process, _limits.get()
        assert process.stdout
        self.allowance, late = allowed.memory, threading.Event()

        def expire() -> None:
            late.set()
            process.kill()

        timer = threading.Timer(min(allowed.timeout + _GRACE, threading.TIMEOUT_MAX), expire)
        reusable = False
        try:
            timer.start()
            self._hand_over(job)
            failed, value, reusable, heard = pickle.load(process.stdout)
        except (EOFError, pickle.UnpicklingError, _NotTaken) as error:
            if late.is_set():
                raise allowed.too_slow("") from None
            raise error if isinstance(error, _NotTaken) else _cause_of_death(process.wait(), allowed) from None
        finally:
            timer.cancel()
            if reusable and not late.is_set():
                _idle.append(self)
            else:
                self.stop()
        if failed:
            raise value
        warn(heard)
        return value

    def _hand_over(self, job: bytes) -> None:
        process, last = self._process, b""
        assert process.stdin and process.stdout
        with suppress(OSError):  # A dead pipe is EPIPE, or on Windows EINVAL.
            process.stdin.write(job)
            process.stdin.flush()
        for line in process.stdout:
            if line == TAKEN:
                return
            last = line.strip() or last
        raise _NotTaken(last.decode(errors="replace") or f"it ended with status {process.wait()}")

    def stop(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()


def _cause_of_death(status: int, allowed: Limits) -> MootError:
    name = signal.Signals(-status).name if -status in set(signal.Signals) else f"status {status}"
    if name == "SIGFPE":
        return BadInput("a division overflows 32-bit integers; use a larger unit, such as thousands")
    if name in ("SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "SIGXCPU"):
        hint = ", as the system does when the machine is out of memory" if name == "SIGKILL" else ""
        return LimitExceeded(f"the solver's process was killed from outside ({name}){hint}")
    memory = f"it cannot allocate within the memory limit of {allowed.memory} MB"
    cause = f"terms nest too deep for its stack, or {memory}" if name == "SIGSEGV" else memory
    return LimitExceeded(f"the solver's process crashed ({name}), as it does when {cause}")


@atexit.register
def _stop_all() -> None:
    while _idle:
        _idle.pop().stop()


def _forget_all() -> None:
    global _vacancies
    _idle.clear()
    _vacancies = threading.Semaphore(_MOST_WORKERS)


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_forget_all)
