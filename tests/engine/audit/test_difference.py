import re

import pytest
from brute_force import Router, policy_of, random_case, read, situations

from moot.engine import Bounds, diff_policies, load_policy


def test_renaming_helpers_changes_nothing():
    text = load_policy("default").sources[0].text
    assert (
        diff_policies("default", policy_of(text.replace("business", "work")), bounds=Bounds(3, 2, 2)).verdict == "alike"
    )


def test_a_difference_is_shown_in_a_smallest_situation():
    text = load_policy("default").sources[0].text.replace("route_review = 6", "route_review = 0")
    found = diff_policies("default", policy_of(text), bounds=Bounds(2, 2, 2))
    assert [(d.old, d.new, set(d.situation)) for d in found.differences] == [
        ("speak(expert_1)", "review", {"expert(expert_1,area_1)", "enabled(critic)", "unreviewed"})
    ]


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2, 3))])
def test_each_way_to_differ_is_found_and_real(seed):
    cases = (random_case(f"{seed}/{n}") for n in range(100))
    old, new, *_ = (policy_of(text) for text, stratified, panels, *_ in cases if stratified and len(panels) == 3)
    routers = Router(old), Router(new)

    def ways(among):
        """Ways to have no one action count as one here."""
        pairs = ([(route(s) or ["none"])[0] for route in routers] for s in among)
        return {tuple(re.sub(r"\(.*", "", action) for action in pair) for pair in pairs if pair[0] != pair[1]}

    found = diff_policies(old, new, bounds=Bounds(2, 1, 1))
    assert ways(read(d.situation) for d in found.differences) == ways(
        situations([(), ("a",), ("a", "b")], ["law"], False)
    )


@pytest.mark.parametrize(
    ("other", "verdict"),
    [
        ("next(review) :- open(_, _). next(escalate) :- open(_, _).", "different"),
        (":- open(_, _).", "different"),
        ("idle :- open(_, _).", "alike"),
    ],
)
def test_two_ways_to_fail_are_a_difference(other, verdict):
    no_action = "next(conclude) :- not open(_, _)."
    assert diff_policies(policy_of(no_action), policy_of(no_action + other), bounds=Bounds(1, 1, 1)).verdict == verdict
