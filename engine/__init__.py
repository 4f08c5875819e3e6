"""Moot's Python API. The names in `__all__` are public, and load on first use; every submodule is private."""

from typing import TYPE_CHECKING

from .core.lazy import loader as _loader

if TYPE_CHECKING:
    from .audit.auditor import audit_policy
    from .audit.difference import diff_policies
    from .audit.records import Audit, Bounds, PolicyDiff
    from .core.errors import BadInput, LimitExceeded, MootError, MootWarning, NoAnswerSet, Problem, ServiceError
    from .core.scenario import Scenario, load, parse, solve_scenario
    from .core.worker import limits
    from .explain.explanation import Explanation
    from .explain.subject import why
    from .panel.comparison import Comparison, compare
    from .panel.discussion import Discussion
    from .panel.export import export
    from .panel.policy import Policy, Route, load_policy
    from .panel.records import Decision, Floor, Result, Speech, Turn
    from .teams.router import Router
    from .testing.runner import run_tests
    from .worlds.advice import Advice, advise
    from .worlds.beliefs import Beliefs, beliefs
    from .worlds.story import Story, story

__all__ = [
    "Advice",
    "Audit",
    "BadInput",
    "Beliefs",
    "Bounds",
    "Comparison",
    "Decision",
    "Discussion",
    "Explanation",
    "Floor",
    "LimitExceeded",
    "MootError",
    "MootWarning",
    "NoAnswerSet",
    "Policy",
    "PolicyDiff",
    "Problem",
    "Result",
    "Route",
    "Router",
    "Scenario",
    "ServiceError",
    "Speech",
    "Story",
    "Turn",
    "advise",
    "audit_policy",
    "beliefs",
    "compare",
    "diff_policies",
    "export",
    "limits",
    "load",
    "load_policy",
    "parse",
    "run_tests",
    "solve_scenario",
    "story",
    "why",
]

__getattr__ = _loader(
    __name__,
    {
        "audit.auditor": "audit_policy",
        "audit.difference": "diff_policies",
        "audit.records": "Audit Bounds PolicyDiff",
        "core.errors": "BadInput LimitExceeded MootError MootWarning NoAnswerSet Problem ServiceError",
        "core.scenario": "Scenario load parse solve_scenario",
        "core.worker": "limits",
        "explain.explanation": "Explanation",
        "explain.subject": "why",
        "panel.comparison": "Comparison compare",
        "panel.discussion": "Discussion",
        "panel.export": "export",
        "panel.policy": "Policy Route load_policy",
        "panel.records": "Decision Floor Result Speech Turn",
        "teams.router": "Router",
        "testing.runner": "run_tests",
        "worlds.advice": "Advice advise",
        "worlds.beliefs": "Beliefs beliefs",
        "worlds.story": "Story story",
    },
)
