"""The solver's process: it takes jobs from `worker`, holds each to its limits, and says what a job was doing."""

from __future__ import annotations

import gc
import importlib
import os
import pickle
import queue
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NoReturn

import clingo

from . import worker
from .errors import LimitExceeded, MootError, Problem
from .warn import hearing
from .worker import TAKEN, Limits

_LINUX = sys.platform == "linux"
_HEADROOM = 16
"""Megabytes. So near to the limit, an error of any kind is taken to be a failed allocation."""


def serve() -> NoReturn:
    """A thread reads the jobs, so that the process ends with its parent even while it is grounding."""
    worker.inside = True
    sys.setrecursionlimit(20_000)
    gc.set_threshold(20_000)  # Most objects here are caches, which a collection would go through in vain.
    importlib.import_module("moot.engine.scenario.scenario")
    replies, turn = os.fdopen(os.dup(1), "wb"), threading.Lock()
    for stream in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    _rehearse_failure()
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def send(data: bytes) -> None:
        with turn:
            replies.write(data)
            replies.flush()

    def listen() -> None:
        try:
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
        except Exception:
            send(traceback.format_exc().encode())
        finally:
            os._exit(1)

    def expire(allowed: Limits) -> None:
        _cap_memory(None)
        send(_failure(allowed.too_slow(worker.activity())))

    threading.Thread(target=listen, daemon=True).start()
    while True:
        os.chdir(os.sep)  # On Windows, a folder that a process is in cannot be deleted.
        *job, allowed = jobs.get()
        send(b"\n" + TAKEN)
        worker.busy_with(str)
        timer = threading.Timer(min(allowed.timeout, threading.TIMEOUT_MAX), expire, [allowed])
        timer.start()
        reply = _perform(allowed, *job)
        timer.cancel()
        timer.join()
        send(reply)


def _rehearse_failure() -> None:
    """A thread's first C++ exception allocates, and the process ends if it cannot. So raise one while there is room."""
    with suppress(RuntimeError):
        clingo.parse_term("(")


def _perform(allowed: Limits, module: str, name: str, args: Any, kwargs: Any, folder: str) -> bytes:
    try:
        os.chdir(folder)
        function = getattr(importlib.import_module(module), name)
        heard: list[Problem] = []
        with worker.limits(*allowed), hearing(heard.extend), _capped(allowed):
            return pickle.dumps((False, function(*args, **kwargs), _is_lean(allowed), heard))
    except MootError as error:
        return _failure(error, reusable=_is_lean(allowed))
    except RecursionError:
        return _failure(LimitExceeded("terms or proofs nest too deep"))
    except Exception as error:
        if isinstance(error, MemoryError) or _megabytes("VmPeak") + _HEADROOM > allowed.memory:
            return _failure(allowed.too_large(worker.activity()))
        return _failure(RuntimeError(f"in the solving process:\n{traceback.format_exc()}"))


def _failure(error: Exception, *, reusable: bool = False) -> bytes:
    return pickle.dumps((True, error, reusable, []))


@contextmanager
def _capped(allowed: Limits) -> Iterator[None]:
    if (used := _megabytes("VmSize")) >= allowed.memory:
        raise allowed.too_large(f"the solver takes {used} MB before it starts")
    _cap_memory(allowed.memory)
    try:
        yield
    finally:
        _cap_memory(None)


def _cap_memory(megabytes: int | None) -> None:
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        ceiling = sys.maxsize if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_AS, (min(megabytes << 20, ceiling) if megabytes else hard, hard))


def _megabytes(measure: str) -> int:
    """One of Linux's measures of this process's memory, and 0 on any other system."""
    if not _LINUX:
        return 0
    with open("/proc/self/status", "rb") as status:
        return next(int(line.split()[1]) >> 10 for line in status if line.startswith(measure.encode()))


def _is_lean(allowed: Limits) -> bool:
    """clingo never frees a symbol, so a worker that holds a quarter of its allowance is replaced."""
    return _megabytes("VmRSS") < allowed.memory // 4
