import random

import pytest

from moot.engine.logic.errors import BadInput
from moot.engine.logic.sources import Source
from moot.engine.logic.syntax.editing import rewritten
from moot.engine.logic.worker import limits
from moot.engine.testing.coverage import rule_files
from moot.engine.testing.mutants import mutants_of
from moot.engine.testing.mutation import mutate
from moot.engine.testing.runner import run_test


def changes(text):
    return [mutant.change for mutant in mutants_of(Source("rules.lp", text))]


def score(rules, *tests):
    verdicts = [run_test(str(test), traced=True) for test in tests]
    assert {verdict.status for verdict in verdicts} == {"passed"}
    return mutate(rule_files(str(rules)), [verdict.trace for verdict in verdicts])


def test_unsafe_mutants_facts_and_expectations_are_left_out():
    assert changes("q(1; 2). expect(p(X)) :- q(X).\np(X) :- q(X), not r(X).") == [
        "remove the rule",
        "drop not r(X)",
        "negate not r(X)",
    ]


def test_literals_inside_aggregates_and_conditions_are_mutated():
    found = changes("p :- #count { X : q(X), r(X) } > 1; s(Y) : q(Y).")
    assert {"drop r(X) in X: q(X), r(X)", "negate s(Y) in s(Y): q(Y)"} <= set(found)


def test_neighbouring_priorities_are_swapped():
    found = changes("#const c = 9. #const a = 1. #const b = 2.\n:~ p. [1@1]\n#maximize { 1@3 : q }.")
    assert [change for change in found if "swap" in change] == [
        "swap a and b",
        "swap b and c",
        "swap the priorities 1 and 3",
    ]


def test_survivors_go_as_tests_are_added(write):
    rules = write("rules.lp", "#defined hot/0. #defined wet/0.\nrot :- hot,\n  wet.")
    both = write("both.lp", '#include "rules.lp". hot. wet. expect(rot).')
    hot = write("hot.lp", '#include "rules.lp". hot. expect_not(rot).')
    assert [str(mutant) for mutant in score(rules, both).survivors] == [f"{rules}:2: drop hot", f"{rules}:2: drop wet"]
    found = score(rules, both, hot)
    assert ([mutant.change for mutant in found.survivors], found.mutants, found.percent) == (["drop hot"], 5, 80)


def test_a_library_file_is_mutated(write):
    test = write("a.lp", "argument(a; b). attacks(a, b). expect(accepted(a); defeated(b)).")
    survivors = score("asp/library/standing/grounded.lp", test).survivors
    removed = [mutant.statement.text.partition("(")[0] for mutant in survivors if mutant.change == "remove the rule"]
    assert removed == ["contested"]


def test_a_policy_that_never_ends_is_caught(write):
    policy = write("policy.lp", "done :- spoke(ann).\nnext(conclude) :- done.\nnext(speak(ann)) :- not done.")
    test = write("a.lp", 'option(o). expert(ann, x). setting(policy("policy.lp")). expect(spoke(ann)).')
    assert score(policy, test).survivors == ()


@pytest.mark.slow
def test_a_mutant_that_grounds_for_ever_is_caught(write):
    rules = write("rules.lp", "n(0). n(s(X)) :- n(X), X = 0.")
    with limits(timeout=8):
        found = score(rules, write("a.lp", '#include "rules.lp". expect(n(s(0))).'))
    assert (found.stopped, [mutant.change for mutant in found.survivors]) == (1, ["drop n(X)"])


def test_a_file_that_no_test_loads_is_bad_input(write):
    with pytest.raises(BadInput, match="none of these tests loads this file"):
        score(write("rules.lp", "p."), write("a.lp", "q. expect(q)."))


@pytest.mark.parametrize("seed", range(3))
def test_skipping_unaffected_tests_changes_no_verdict(write, seed):
    dice = random.Random(seed)

    def literal(below):
        return dice.choice(["", "not "]) + f"p({dice.randrange(below)})"

    text = "\n".join(f"p({n}) :- {literal(n)}, {literal(n)}." for n in (2, 3, 3, 4))
    rules = write("rules.lp", text)
    tests = []
    for n, facts in enumerate(("", "p(0).", "p(1).")):
        for kind in ("expect", "expect_not"):
            test = write(f"{n}.lp", f'#include "rules.lp". {facts} {kind}(p(4)).  % intended')
            if run_test(str(test)).status == "passed":
                tests.append(test)
                break
    found = score(rules, *tests)

    source, plain = Source(str(rules), text), []
    for mutant in mutants_of(source):
        rules.write_text("#defined p/1. " + rewritten(source, dict(mutant.edits)).text)
        if all(run_test(str(test)).status == "passed" for test in tests):
            plain.append(mutant)
    assert list(found.survivors) == plain
