"""How a scenario is to be played."""

from __future__ import annotations

import os
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from clingo import Symbol

from ..logic.errors import BadInput, Problem
from ..logic.library import ROOT, names_in
from ..logic.sources import Source
from ..logic.terms import functor, plain
from ..policy.policy import Policy, load_policy
from ..scenario.naming import may_name
from ..scenario.own_rules import load_rules
from ..scenario.scenario import Scenario

DEFAULT_POLICY = "asp/routing/policies/default.lp"
DEFAULT_DEPTH = 2
DEEPEST = 9


@dataclass(frozen=True)
class Settings:
    """What the caller asks for. The methods give what then holds: that, else the scenario's `setting/1`, else the
    default. `tom` switches theory of mind off or on, whatever the depth.
    """

    policy: Policy | str | Path | None = None
    tom: bool | None = None
    tom_depth: int | None = None
    critic: bool | None = None
    max_turns: int | None = None
    rules: Iterable[str | Path | Source] | str | Path | None = None

    def __post_init__(self) -> None:
        if self.tom_depth is not None and self.tom_depth not in range(DEEPEST + 1):
            raise BadInput(f"the depth of predictions must be from 0 to {DEEPEST}, not {self.tom_depth!r}")
        if self.max_turns is not None and self.max_turns < 1:
            raise BadInput(f"max_turns must be at least 1, not {self.max_turns}")

    def policy_for(self, scenario: Scenario) -> Policy:
        if self.policy:
            return self.policy if isinstance(self.policy, Policy) else load_policy(self.policy)
        name = next((plain(setting.arguments[0]) for setting in stated(scenario, "policy")), "default")
        return _bundled_policy(name) if name in names_in("policies") else load_policy(_beside(scenario, name, "policy"))

    def depth_for(self, scenario: Scenario) -> int:
        depth = self.tom_depth
        if depth is None:
            depth = 0 if stated(scenario, "no_tom") else _number(scenario, "tom_depth", DEFAULT_DEPTH)
        return depth if self.tom is None else (depth or DEFAULT_DEPTH) if self.tom else 0

    def critic_for(self, scenario: Scenario) -> bool:
        return not stated(scenario, "no_critic") if self.critic is None else self.critic

    def limit_for(self, scenario: Scenario, backstop: int | None = None) -> int:
        """The default `backstop` is more turns than the allowances let the default policy take."""
        backstop = backstop or max((n.number for n in scenario.inputs.terms("turn_backstop")), default=1)
        return self.max_turns or _number(scenario, "max_turns", backstop)

    def rules_for(self, scenario: Scenario) -> tuple[Source, ...]:
        """The user's own rules."""
        named = (_beside(scenario, plain(setting.arguments[0]), "rules") for setting in stated(scenario, "rules"))
        return load_rules(list(named) if self.rules is None else self.rules, scenario)


def stated(scenario: Scenario, name: str) -> list[Symbol]:
    """The scenario's settings of that name."""
    return [setting for setting in scenario.inputs.terms("setting") if functor(setting) == name]


def _number(scenario: Scenario, name: str, default: int) -> int:
    return next((setting.arguments[0].number for setting in stated(scenario, name)), default)


@cache
def _bundled_policy(name: str) -> Policy:
    return load_policy(ROOT / "routing" / "policies" / f"{name}.lp")


def _beside(scenario: Scenario, name: str, setting: str) -> Path:
    file = scenario.sources[0].name
    path = Path(os.path.normpath(Path(file).parent / name))
    if not may_name(file, path, scenario.root):
        raise BadInput(Problem(file, 0, f"{name} is outside the scenario's folder; name it by --{setting}"))
    return path
