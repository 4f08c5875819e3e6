"""Running clingo where it can be stopped.

Nothing inside a process interrupts an endless grounding, and some programs crash clingo outright. So every function
that hands a user's text to clingo is `@isolated`: it runs in a long-lived child process, under the current `limits`.
"""

from __future__ import annotations

import atexit
import importlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import wraps
from typing import Any, NamedTuple, ParamSpec, TypeVar

from .cautions import caution, hearing
from .errors import BadInput, LimitExceeded, MootError, Problem

_P = ParamSpec("_P")
_R = TypeVar("_R")


class Limits(NamedTuple):
    """What one solving job may take: seconds of wall time, and megabytes of address space."""

    timeout: float = 120.0
    memory: int = 4096


_DEFAULTS = Limits()
_limits: ContextVar[Limits] = ContextVar("limits", default=_DEFAULTS)
_idle: list[_Worker] = []
_inside = False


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
        if _inside:
            return function(*args, **kwargs)
        try:
            worker = _idle.pop()
        except IndexError:
            worker = _Worker()
        result: _R = worker.run(function.__module__, function.__name__, args, kwargs)
        return result

    return call


def warm_up() -> None:
    """Start a worker now, so that it gets ready while the caller does."""
    if not _idle:
        _idle.append(_Worker())


class _Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "MALLOC_ARENA_MAX": "1"},
            start_new_session=True,
        )

    def run(self, *job: Any) -> Any:
        process, allowed = self._process, _limits.get()
        assert process.stdin and process.stdout
        late = threading.Event()

        def expire() -> None:
            late.set()
            process.kill()

        timer = threading.Timer(min(allowed.timeout, threading.TIMEOUT_MAX), expire)
        reusable = False
        try:
            timer.start()
            pickle.dump((*job, allowed, os.getcwd()), process.stdin)
            process.stdin.flush()
            failed, value, reusable, heard = pickle.load(process.stdout)
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            raise _cause_of_death(process.wait(), late.is_set(), allowed) from None
        finally:
            timer.cancel()
            if reusable and not late.is_set():
                _idle.append(self)
            else:
                self.stop()
        if failed:
            raise value
        caution(heard)
        return value

    def stop(self) -> None:
        with suppress(BrokenPipeError), self._process:
            self._process.kill()


def _cause_of_death(status: int, late: bool, allowed: Limits) -> MootError:
    if late:
        return LimitExceeded(
            f"solving took more than the time limit of {allowed.timeout:g} s; look for a rule that builds ever larger"
            " terms or numbers, or raise --timeout"
        )
    if status == -signal.SIGFPE:
        return BadInput("a division overflows 32-bit integers; use a larger unit, such as thousands")
    return LimitExceeded(
        f"the solver stopped (status {status}): it passed the memory limit of {allowed.memory} MB, or a rule builds"
        " terms that nest too deep"
    )


@atexit.register
def _stop_all() -> None:
    while _idle:
        _idle.pop().stop()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_idle.clear)


def _serve() -> None:
    """The child's main loop. A thread reads the jobs, so that the child ends with its parent even while grounding."""
    global _inside
    _inside = True
    sys.setrecursionlimit(20_000)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(1)

    importlib.import_module(f"{__package__}.scenario")
    threading.Thread(target=listen, daemon=True).start()
    while True:
        replies.write(_perform(*jobs.get()))
        replies.flush()


def _perform(module: str, name: str, args: Any, kwargs: Any, allowed: Limits, folder: str) -> bytes:
    try:
        os.chdir(folder)
        _limits.set(allowed)
        function = getattr(importlib.import_module(module), name)
        _cap_memory(allowed.memory)
        heard: list[Problem] = []
        with hearing(heard.extend):
            value = function(*args, **kwargs)
        return pickle.dumps((False, value, _is_lean(allowed.memory), heard))
    except MootError as error:
        return pickle.dumps((True, error, _is_lean(allowed.memory), []))
    except MemoryError:
        cause: Exception = LimitExceeded(
            f"solving took more than the memory limit of {allowed.memory} MB; look for a rule that builds ever larger"
            " terms or numbers, or raise --memory"
        )
    except RecursionError:
        cause = LimitExceeded("terms or proofs nest too deep")
    except Exception:
        cause = RuntimeError(f"in the solving process:\n{traceback.format_exc()}")
    return pickle.dumps((True, cause, False, []))


def _cap_memory(megabytes: int) -> None:
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        ceiling = sys.maxsize if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_AS, (min(megabytes << 20, ceiling), hard))


def _is_lean(megabytes: int) -> bool:
    """clingo never frees a symbol, so a worker that holds a quarter of its allowance is replaced."""
    if sys.platform != "linux":
        return True
    with open("/proc/self/statm", encoding="ascii") as pages:
        return int(pages.read().split()[1]) * os.sysconf("SC_PAGESIZE") < (megabytes << 20) // 4
