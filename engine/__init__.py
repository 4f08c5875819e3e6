"""Moot's Python API. The names in `__all__` are public; every submodule is private.

Names load on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .core.errors import BadInput, LimitExceeded, MootError, NoAnswerSet, Problem, ServiceError
    from .core.scenario import Scenario, load, parse
    from .core.worker import limits

_HOMES = {
    "core.errors": "BadInput LimitExceeded MootError NoAnswerSet Problem ServiceError",
    "core.scenario": "Scenario load parse",
    "core.worker": "limits",
}

__all__ = [
    "BadInput",
    "LimitExceeded",
    "MootError",
    "NoAnswerSet",
    "Problem",
    "Scenario",
    "ServiceError",
    "limits",
    "load",
    "parse",
]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
