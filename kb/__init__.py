"""Stored discussions. The names in `__all__` are public, and load on first use; every submodule is private."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .memory import recalled
    from .recorder import recording
    from .store import Store, open_store
    from .stored import Stored

_HOMES = {"Store": "store", "Stored": "stored", "open_store": "store", "recalled": "memory", "recording": "recorder"}

__all__ = ["Store", "Stored", "open_store", "recalled", "recording"]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
