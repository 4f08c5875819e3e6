"""Collects scenario files as pytest items. Until it meets an `.lp` file it imports nothing, and does nothing."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--moot-policy", metavar="FILE", help="Run every Moot scenario under this routing policy.")


def _is_test(path: Path, named: bool) -> bool:
    """An `.lp` file is a test if it states an expectation, or if it is named on the command line."""
    if path.suffix.lower() != ".lp":
        return False
    from .testing.discovery import states_expectations

    return named or states_expectations(path)


def _collect(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    wanted = _is_test(file_path, parent.session.isinitpath(file_path))
    return ScenarioFile.from_parent(parent, path=file_path) if wanted else None


def _collect_before_7(path: Any, parent: Any) -> pytest.Collector | None:
    wanted = _is_test(Path(path), parent.session.isinitpath(path))
    return ScenarioFile.from_parent(parent, fspath=path) if wanted else None


# The hook's arguments changed in pytest 7, and pytest stops every run if a plugin has the wrong ones.
_BEFORE_7 = not hasattr(pytest, "version_tuple")
pytest_collect_file = _collect_before_7 if _BEFORE_7 else _collect


def _path_of(node: Any) -> Path:
    return Path(node.fspath if _BEFORE_7 else node.path)


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScenarioItem.from_parent(self, name=_path_of(self).stem)


class ScenarioItem(pytest.Item):
    def runtest(self) -> None:
        from .logic.errors import MootError, MootWarning
        from .policy.policy import load_policy
        from .testing.runner import run_test

        here, path, named = Path.cwd(), _path_of(self), self.config.getoption("moot_policy")
        root = Path(getattr(self.config, "rootpath", here))
        try:
            policy = load_policy(named) if named else None
        except MootError as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        verdict = run_test(str(path.relative_to(here) if path.is_relative_to(here) else path), policy, root=root)
        for problem in verdict.warnings:
            warnings.warn_explicit(problem.cause, MootWarning, problem.file, problem.line)
        if verdict.failures:
            pytest.fail("\n".join(map(str, verdict.failures)), pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return str(_path_of(self)), 0, f"scenario {self.name}"
