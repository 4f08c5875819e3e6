"""Collects scenario files as pytest items. Until it meets an `.lp` file it imports nothing, and does nothing."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    """An `.lp` file is a test if it states an expectation, or if it is named on the command line."""
    if file_path.suffix.lower() != ".lp":
        return None
    from .testing.discovery import states_expectations

    if parent.session.isinitpath(file_path) or states_expectations(file_path):
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


if not hasattr(pytest, "version_tuple"):
    # Before version 7, pytest refuses a hook with these arguments, and with it every test of every project.
    del pytest_collect_file


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScenarioItem.from_parent(self, name=self.path.stem)


class ScenarioItem(pytest.Item):
    def runtest(self) -> None:
        from .core.errors import MootWarning
        from .testing.runner import run_test

        here = Path.cwd()
        verdict = run_test(str(self.path.relative_to(here) if self.path.is_relative_to(here) else self.path))
        for problem in verdict.warnings:
            warnings.warn_explicit(problem.cause, MootWarning, problem.file, problem.line)
        if verdict.failures:
            pytest.fail("\n".join(map(str, verdict.failures)), pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, f"scenario {self.name}"
