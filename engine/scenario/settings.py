"""The flags that a scenario sets for itself."""

from __future__ import annotations

from pathlib import Path

from clingo import Symbol

from ..logic.errors import BadInput, Problem
from ..logic.library import names_in
from ..logic.terms import atom, functor, plain
from .scenario import Scenario

DEFAULT_DEPTH = 2
DEEPEST = 9


class Settings:
    """A scenario's `setting/1` facts, or the defaults."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._stated = [row[0] for row in scenario.inputs.rows("setting", 1)]
        depth = self._value("tom_depth")
        self.tom_depth = 0 if atom("no_tom") in self._stated else DEFAULT_DEPTH if depth is None else depth.number
        self.critic = atom("no_critic") not in self._stated

    def depth_for(self, tom: bool | None, asked: int | None) -> int:
        """`tom` switches theory of mind off or on, whatever the depth."""
        depth = self.tom_depth if asked is None else asked
        if depth not in range(DEEPEST + 1):
            raise BadInput(f"the depth of predictions must be from 0 to {DEEPEST}, not {depth!r}")
        return depth if tom is None else (depth or DEFAULT_DEPTH) if tom else 0

    @property
    def policy(self) -> str | Path:
        """A bundled policy's name, or a file in the scenario's folder."""
        stated = self._value("policy")
        name = "default" if stated is None else plain(stated)
        return name if name in names_in("policies") else self._beside(name, "policy", "--policy")

    @property
    def rules(self) -> list[Path]:
        """The files of own rules, in the scenario's folder."""
        named = (plain(setting.arguments[0]) for setting in self._stated if functor(setting) == "rules")
        return [self._beside(name, "rule file", "--rules") for name in named]

    @property
    def max_turns(self) -> int:
        """The default is a backstop: more turns than the allowances let the default policy take."""
        if (stated := self._value("max_turns")) is not None:
            return stated.number
        return max((row[0].number for row in self._scenario.inputs.rows("turn_backstop", 1)), default=1)

    def _value(self, name: str) -> Symbol | None:
        return next((setting.arguments[0] for setting in self._stated if functor(setting) == name), None)

    def _beside(self, name: str, what: str, flag: str) -> Path:
        file = self._scenario.sources[0].name
        folder = Path(file).parent
        if not (folder / name).resolve().is_relative_to(folder.resolve()):
            raise BadInput(Problem(file, 0, f"the {what} {name} is outside the scenario's folder; name it by {flag}"))
        return folder / name
