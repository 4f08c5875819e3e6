"""Moot's Python API. The names in `__all__` are public; every submodule is private.

Names load on first use, so that importing the package costs nothing.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .core.errors import BadInput, LimitExceeded, MootError, NoAnswerSet, Problem, ServiceError
    from .core.scenario import Scenario, load, parse, solve_scenario
    from .core.worker import limits
    from .panel.comparison import Comparison, compare
    from .panel.discussion import Discussion
    from .panel.policy import Policy, Route, load_policy
    from .panel.records import Decision, Floor, Result, Speech, Turn
    from .worlds.advice import Advice, advise
    from .worlds.beliefs import Beliefs, beliefs
    from .worlds.story import Story, story

_HOMES = {
    "core.errors": "BadInput LimitExceeded MootError NoAnswerSet Problem ServiceError",
    "core.scenario": "Scenario load parse solve_scenario",
    "core.worker": "limits",
    "panel.comparison": "Comparison compare",
    "panel.discussion": "Discussion",
    "panel.policy": "Policy Route load_policy",
    "panel.records": "Decision Floor Result Speech Turn",
    "worlds.advice": "Advice advise",
    "worlds.beliefs": "Beliefs beliefs",
    "worlds.story": "Story story",
}

__all__ = [
    "Advice",
    "BadInput",
    "Beliefs",
    "Comparison",
    "Decision",
    "Discussion",
    "Floor",
    "LimitExceeded",
    "MootError",
    "NoAnswerSet",
    "Policy",
    "Problem",
    "Result",
    "Route",
    "Scenario",
    "ServiceError",
    "Speech",
    "Story",
    "Turn",
    "advise",
    "beliefs",
    "compare",
    "limits",
    "load",
    "load_policy",
    "parse",
    "solve_scenario",
    "story",
]


def __getattr__(name: str) -> Any:
    for home, names in _HOMES.items():
        if name in names.split():
            return getattr(import_module(f"{__name__}.{home}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
