import pytest

from moot.engine.logic.errors import BadInput
from moot.engine.testing.coverage import coverage, rule_files
from moot.engine.testing.runner import run_test


def unfired(files, covered):
    found = coverage([run_test(str(file), traced=True).trace for file in files], rule_files(str(covered)))
    return [rule.line for rule in found.unfired], found.rules


def test_a_rule_fires_if_its_own_body_holds(write):
    file = write("a.lp", "p. r(1).\nq :- p.\nq :- not p.\ns :- r(X) : r(X); p.\n{t} :- not q.\nexpect(q) :- p.")
    assert unfired([file], file) == ([3, 5], 4)


def test_only_optimal_answer_sets_count(write):
    file = write("a.lp", "{p; r}.\n:~ p. [1]\nq :- p.\ns :- r.\n#minimize { 0 : r }.\nexpect_not(q).")
    assert unfired([file], file) == ([2, 3], 4)


def test_a_constraint_fires_if_it_excludes_something(write):
    file = write("a.lp", "{p}. q.\n:- p.\n:- not q.\nexpect(q).")
    assert unfired([file], file) == ([3], 2)


def test_scenarios_add_up_over_an_included_file(write):
    rules = write("rules.lp", "#defined hot/0. #defined wet/0.\nq :- hot.\nq :- wet.\nq :- hot, wet.")
    hot, wet = (write(f"{fact}.lp", f'#include "rules.lp". {fact}. expect(q).') for fact in ("hot", "wet"))
    assert unfired([hot], rules) == ([3, 4], 3)
    assert unfired([hot, wet], rules) == ([4], 3)


def test_every_turn_counts_and_helpers_are_kept_apart(write):
    policy = write(
        "policy.lp",
        "tabled(A) :- expert(A, _), not spoke(A).\nnext(speak(A)) :- tabled(A).\n"
        "next(conclude) :- not tabled(_).\nnext(review) :- tabled(nobody).",
    )
    file = write("a.lp", 'option(o). expert(ann, x). tabled(nobody). setting(policy("policy.lp")). expect(chosen(o)).')
    assert unfired([file], policy) == ([4], 4)


def test_by_default_the_library_and_the_scenario_are_covered(write):
    file = write("a.lp", "argument(a). p :- defeated(a). expect(accepted(a)).")
    found = coverage([run_test(str(file), traced=True).trace])
    grounded = [
        rule.text.partition("(")[0] for rule in found.unfired if rule.file == "asp/library/standing/grounded.lp"
    ]
    assert grounded == ["defeated", "contested"]
    assert str(file) in {rule.file for rule in found.unfired}


def test_a_path_with_no_rules_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="there is no rule file in this folder"):
        rule_files(str(tmp_path))
    with pytest.raises(BadInput, match="cannot be read"):
        rule_files("asp/library/critic/nothing.lp")
