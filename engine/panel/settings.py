"""The flags that a scenario sets for itself."""

from __future__ import annotations

from pathlib import Path

from clingo import Symbol

from ..core.errors import BadInput, Problem
from ..core.library import names_in
from ..core.scenario import Scenario
from ..core.terms import atom, functor, plain


class Settings:
    """A scenario's `setting/1` facts, or the defaults."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._stated = [row[0] for row in scenario.inputs.rows("setting", 1)]
        self.tom = atom("no_tom") not in self._stated
        self.critic = atom("no_critic") not in self._stated

    @property
    def policy(self) -> str | Path:
        """A bundled policy's name, or a file in the scenario's folder."""
        stated = self._value("policy")
        name = "default" if stated is None else plain(stated)
        if name in names_in("policies"):
            return name
        file = self._scenario.sources[0].name
        folder = Path(file).parent
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise BadInput(Problem(file, 0, f"the policy {name} is outside the scenario's folder; name it by --policy"))
        return folder / name

    @property
    def max_turns(self) -> int:
        """The default is a backstop: more turns than the allowances let the default policy take."""
        if (stated := self._value("max_turns")) is not None:
            return stated.number
        return max((row[0].number for row in self._scenario.inputs.rows("turn_backstop", 1)), default=1)

    def _value(self, name: str) -> Symbol | None:
        return next((setting.arguments[0] for setting in self._stated if functor(setting) == name), None)
