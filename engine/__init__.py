"""Moot's Python API. The names in `__all__` are public, and load on first use; every submodule is private."""

from typing import TYPE_CHECKING

from .logic.lazy import loader as _loader

if TYPE_CHECKING:
    from .answers.discussion import Discussion
    from .answers.export import export
    from .answers.why import why
    from .audit.auditor import audit_policy, diff_policies
    from .audit.records import Audit, Bounds, PolicyDiff
    from .discussion.comparison import Comparison, compare
    from .discussion.records import Decision, Floor, Result, Speech, Turn
    from .explain.explanation import Explanation
    from .logic.errors import BadInput, LimitExceeded, MootError, MootWarning, NoAnswerSet, Problem, ServiceError
    from .logic.worker import limits
    from .policy.gate import Gate
    from .policy.policy import Policy, Route, load_policy
    from .policy.router import Router
    from .scenario.scenario import Scenario, load, parse, solve_scenario
    from .stories.advice import Advice, advise
    from .stories.beliefs import Beliefs, beliefs
    from .stories.prevention import prevent
    from .stories.story import Story, story
    from .testing.runner import run_tests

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
    "Gate",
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
    "prevent",
    "run_tests",
    "solve_scenario",
    "story",
    "why",
]

__getattr__ = _loader(
    __name__,
    {
        "audit.auditor": "audit_policy diff_policies",
        "audit.records": "Audit Bounds PolicyDiff",
        "logic.errors": "BadInput LimitExceeded MootError MootWarning NoAnswerSet Problem ServiceError",
        "scenario.scenario": "Scenario load parse solve_scenario",
        "logic.worker": "limits",
        "explain.explanation": "Explanation",
        "answers.why": "why",
        "discussion.comparison": "Comparison compare",
        "answers.discussion": "Discussion",
        "answers.export": "export",
        "policy.gate": "Gate",
        "policy.policy": "Policy Route load_policy",
        "discussion.records": "Decision Floor Result Speech Turn",
        "policy.router": "Router",
        "testing.runner": "run_tests",
        "stories.advice": "Advice advise",
        "stories.beliefs": "Beliefs beliefs",
        "stories.prevention": "prevent",
        "stories.story": "Story story",
    },
)
