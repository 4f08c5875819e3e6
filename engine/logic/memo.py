"""Keeping what was worked out about a library file between runs, beside it, as Python keeps its bytecode."""

from __future__ import annotations

import marshal
import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from .library import ROOT
from .sources import Source


def remembered(source: Source, work_out: Callable[[Source], Any]) -> Any:
    """`work_out(source)`, from disk if neither the text nor the function's file has changed. It may be read-only."""
    path = ROOT / "__pycache__" / f"{source.name.replace('/', '.')}.{work_out.__name__}"
    key = (source.text, os.stat(work_out.__code__.co_filename).st_mtime_ns)
    with suppress(OSError, EOFError, ValueError, TypeError):
        kept_key, value = marshal.loads(path.read_bytes())
        if kept_key == key:
            return value
    value = work_out(source)
    with suppress(OSError):
        path.parent.mkdir(exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(marshal.dumps((key, value)))
        draft.replace(path)
    return value
