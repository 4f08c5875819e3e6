from pathlib import Path

import pytest

from moot.engine.testing.coverage import coverage, rule_files
from moot.engine.testing.runner import collect, verdicts_on


@pytest.mark.slow
def test_the_scenarios_fire_every_bundled_rule_and_deny_nothing_in_vain():
    verdicts = list(verdicts_on(collect([Path(__file__).parent / "scenarios"]), traced=True))
    assert [str(warning) for verdict in verdicts for warning in verdict.warnings] == []
    passing = [verdict.trace for verdict in verdicts if verdict.status == "passed"]
    assert [f"{rule.file}:{rule.line}" for rule in coverage(passing, rule_files("asp")).unfired] == []
