"""No verdict contradicts the runs of small panels through the real routing code. The benchmark tries many more."""

import random

import pytest
from brute_force import (
    contradictions,
    exact_contradictions,
    mutants_of_the_default,
    policy_of,
    random_case,
    team_contradictions,
)

from moot.engine.audit.records import Bounds


def seeds(quick, slow):
    return [*quick, *(pytest.param(seed, marks=pytest.mark.slow) for seed in slow)]


def undecided(report):
    """Unless one_action is proved, a property that is not violated has to be unknown."""
    properties = report.properties if report.properties[0].verdict == "proved" else report.properties[:1]
    return {p.name for p in properties if p.verdict == "unknown"}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [*range(4), 13, 33])
def test_random_policies(seed):
    text, stratified, *small = random_case(seed)
    report, wrong = contradictions(policy_of(text), *small)
    assert wrong == [], text
    assert not stratified or not undecided(report), text


@pytest.mark.parametrize("seed", seeds([4], range(5, 9)))
def test_a_named_panel_is_decided_exactly(seed):
    text, stratified, *_ = random_case(seed)
    report, wrong = exact_contradictions(policy_of(text), ["amy", "bob"], 1 + seed % 2, outside=seed % 3 == 0)
    assert wrong == [], text
    assert not stratified or not undecided(report), text


@pytest.mark.parametrize("seed", seeds([0], [1, 2]))
def test_mutants_of_the_default(seed):
    text = random.Random(seed).choice(list(mutants_of_the_default()))
    report, wrong = contradictions(policy_of(text), [(), ("a",)], ["law"], Bounds(1, 1, 1))
    assert wrong == [], text
    assert not undecided(report), text


@pytest.mark.parametrize("seed", seeds([1], [0, 2, 6, 9, 11]))
def test_speakers_signals_state_and_picks_mean_what_they_do_in_a_team(seed, tmp_path):
    report, wrong = team_contradictions(seed, tmp_path)
    assert (wrong, undecided(report)) == ([], set())
