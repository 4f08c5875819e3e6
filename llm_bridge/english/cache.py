"""The log of what a model was asked and what it replied. A request that is in the log is not made again."""

from __future__ import annotations

import hashlib
import json
import os
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path

from moot.engine.logic.errors import BadInput, Problem

_OWNER_ONLY = 0o600


class Cache:
    """One JSON object a line, only ever appended to. With no path, it lasts as long as the object."""

    def __init__(self, path: Path | None) -> None:
        self._path = path

    def get(self, request: object) -> str | None:
        return self._replies.get(_key(request))

    def put(self, request: object, reply: str, **logged: str) -> None:
        self._replies[_key(request)] = reply
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with open(self._path, "a", encoding="ascii", opener=partial(os.open, mode=_OWNER_ONLY)) as file:
                    self._path.chmod(_OWNER_ONLY)  # It may already be there, for all to read.
                    file.write(json.dumps({**logged, "reply": reply, "key": _key(request)}) + "\n")
            except OSError as error:
                raise BadInput(Problem(str(self._path), 0, f"cannot be written: {error.strerror}")) from None

    @cached_property
    def _replies(self) -> dict[str, str]:
        replies = {}
        with suppress(OSError):
            for line in self._path.read_bytes().splitlines() if self._path else ():
                # A line that a killed process left half written only costs its call again.
                with suppress(ValueError, LookupError, TypeError):
                    entry = json.loads(line)
                    replies[entry["key"]] = str(entry["reply"])
        return replies


def _key(request: object) -> str:
    return hashlib.sha256(json.dumps(request).encode()).hexdigest()
