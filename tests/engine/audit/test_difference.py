import re

import pytest
from brute_force import Router, policy_of, random_case, read, situations

from moot.engine import Bounds, diff_policies, load_policy


def test_renaming_helpers_changes_nothing():
    text = load_policy("default").sources[0].text
    assert diff_policies("default", policy_of(text.replace("business", "work"))).verdict == "alike"


def test_a_difference_is_shown_in_a_smallest_situation():
    text = load_policy("default").sources[0].text.replace("route_review = 6", "route_review = 0")
    found = diff_policies("default", policy_of(text))
    assert [(d.old, d.new, set(d.situation)) for d in found.differences] == [
        ("speak(expert_1)", "review", {"expert(expert_1,area_1)", "enabled(critic)", "unreviewed"})
    ]


@pytest.mark.parametrize("seed", range(4))
def test_each_way_to_differ_is_found_and_real(seed):
    cases = (random_case(f"{seed}/{n}") for n in range(100))
    old, new, *_ = (policy_of(text) for text, stratified, panels, *_ in cases if stratified and len(panels) == 3)
    routers = Router(old), Router(new)

    def ways(among):
        pairs = ([(route(s) or ["none"])[0] for route in routers] for s in among)
        return {tuple(re.sub(r"\(.*", "", action) for action in pair) for pair in pairs if pair[0] != pair[1]}

    found = diff_policies(old, new, bounds=Bounds(2, 1, 1))
    assert ways(read(d.situation) for d in found.differences) == ways(
        situations([(), ("a",), ("a", "b")], ["law"], False)
    )
