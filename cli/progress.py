"""Showing a terminal that work goes on, once nothing has been printed for two seconds."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_PATIENCE = 2
_TICK = 0.25
_ERASE = "\r\x1b[K"


class Ticker:
    """One line on standard error, with the `task` and the seconds so far. Whatever prints must do so `aside`."""

    def __init__(self) -> None:
        self.task = "Working"
        self._lock = threading.RLock()
        self._printed_at, self._is_shown = 0.0, False

    @contextmanager
    def running(self) -> Iterator[None]:
        done, self._printed_at = threading.Event(), time.monotonic()
        if sys.stderr.isatty():
            threading.Thread(target=self._tick, args=(done, self._printed_at), daemon=True).start()
        try:
            yield
        finally:
            with self.aside():
                done.set()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """Within the block the terminal is free, to print or to read."""
        with self._lock:
            if self._is_shown:
                print(_ERASE, end="", file=sys.stderr, flush=True)
            try:
                yield
            finally:
                self._printed_at, self._is_shown = time.monotonic(), False

    def _tick(self, done: threading.Event, start: float) -> None:
        while not done.wait(_TICK):
            with self._lock:
                if (now := time.monotonic()) - self._printed_at > _PATIENCE and not done.is_set():
                    print(f"{_ERASE}{self.task}: {now - start:.0f} s", end="", file=sys.stderr, flush=True)
                    self._is_shown = True


ticker = Ticker()
