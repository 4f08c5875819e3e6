from pathlib import Path

import pytest

from moot.engine import Bounds, audit_policy, parse

FAULTS = Path(__file__).parent / "faults"


@pytest.fixture
def judge(write):
    """The verdict on one property. Each file is text, or the name of one in `faults`; a panel is a scenario's text."""

    def file(given, name):
        return FAULTS / given if given.endswith(".lp") else write(name, given)

    def judge(policy, about, *, panel=None, assume=(), bounds=Bounds(2, 1, 2), **options):  # noqa: B008
        own = [] if about.isidentifier() else [file(about, "own.lp")]
        judge.report = audit_policy(
            file(policy, "policy.lp"),
            bounds=bounds,
            scenario=parse(panel) if panel else None,
            properties=own,
            assumptions=[file(given, f"assumed_{n}.lp") for n, given in enumerate(assume)],
            only=own[0].stem if own else about,
            **options,
        )
        return judge.report.properties[-1]

    return judge
