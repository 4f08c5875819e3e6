"""Stored discussions. The names in `__all__` are public, and load on first use; every submodule is private."""

from typing import TYPE_CHECKING

from moot.engine.logic.lazy import loader as _loader

if TYPE_CHECKING:
    from .asking import ask
    from .memory import recalled
    from .recorder import recording
    from .store import Store, open_store
    from .stored import Stored

__all__ = ["Store", "Stored", "ask", "open_store", "recalled", "recording"]

__getattr__ = _loader(
    __name__,
    {"asking": "ask", "memory": "recalled", "recorder": "recording", "store": "Store open_store", "stored": "Stored"},
)
