"""No verdict contradicts enumeration through the real routing code. benchmarks/audit.py tries many more."""

import random

import pytest
from brute_force import contradictions, mutants_of_the_default, policy_of, random_case

from moot.engine.audit.records import Bounds


def undecided(report):
    """Unless one_action is proved, a property that is not violated has to be unknown."""
    properties = report.properties if report.properties[0].verdict == "proved" else report.properties[:1]
    return {p.name for p in properties if p.verdict == "unknown"}


@pytest.mark.parametrize("seed", range(8))
def test_random_policies(seed):
    text, stratified, *small = random_case(seed)
    report, wrong = contradictions(policy_of(text), *small)
    assert wrong == [], text
    assert not stratified or undecided(report) <= {"terminates"}, text


@pytest.mark.parametrize("seed", range(5))
def test_mutants_of_the_default(seed):
    text = random.Random(seed).choice(list(mutants_of_the_default()))
    report, wrong = contradictions(policy_of(text), [(), ("a",)], ["law"], Bounds(1, 1, 1))
    assert wrong == [], text
    assert undecided(report) <= {"terminates"}, text
