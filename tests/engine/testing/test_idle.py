"""A test that passes must have checked something."""

import pytest

from moot.engine.testing.runner import run_test

PANEL = """option(a; b). expert(ann, money). expert(bob, taste).
evidence(cheap, a, money, 3). briefed(ann, cheap). evidence(fresh, b, taste, 2). briefed(bob, fresh).
"""
STORY = "agent(ann; bob). happens(1, enter(ann, hall)).\nhappens(2, change(keys, hook, hall)).\n"
POLICY = "given(expert(ann, money)).\nexpect(next(speak(ann))).\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PANEL + "expect_not(move(ann, claim(cheap))).", "move/2 holds only while a turn is taken"),
        (PANEL + "expect_not(logged(_any, ann, claim(cheap, a))).", "nothing else mentions claim/2"),
        (PANEL + 'expect_not(logged(_any, ann, claim("cheap"))).', 'nothing else mentions "cheap"'),
        (PANEL + "expect_not(logged(_any, cheap, _any)).", "cheap takes no part"),
        (PANEL + "expect_not(claim(cheap)).", "nothing in this test derives claim/1"),
        (PANEL + "expect_not(chosen(cheap)).", "cheap is not an option"),
        (PANEL + "expect_not_at(last, chosen(a)).", "holds only after the last turn"),
        (PANEL + "expect_not(next(review)).", "what the policy would do after the end"),
        (PANEL + "expect(option(a)). expect(briefed(ann, cheap)).", "itself states briefed(ann,cheap)"),
        (PANEL + "expect(chosen(b)) :- briefed(an, cheap). expect(chosen(a)).", "gives no expect/1"),
        (PANEL + "expect_at(1, next(review)) :- chosen(a). expect(chosen(a)).", "gives no expect_at/2"),
        (PANEL + "expect_only(chosn(_any)).", "nothing else mentions chosn/1"),
        (STORY + "expect(p(3..1)). expect(holds(keys, hook)).", "gives no expect/1"),
        (STORY + ":- agent(ann). expect_no_answer_set. expect_not(holds(keys, hook)).", "where there is no answer set"),
        (STORY + 'p :- q. expect_refusal("never defined"). expect(p).', "nothing checks this expect"),
        (POLICY + "mine. expect_not(mine).", "nothing in this test derives mine/0"),
        (POLICY + "given(2, spoke(ann)).", "step 2 is never played"),
        (POLICY + "expect_departure(1, speak(an)).", "nothing else mentions an"),
        ("given(enabled(tom)).\nexpect(next(_any)).\nexpert(ann, money).", "write given(expert(ann,money))"),
    ],
)
def test_what_checks_nothing_is_refused(write, text, words):
    verdict = run_test(str(write("case.lp", text)))
    (failure,) = verdict.failures
    assert (verdict.status, failure.problem.line) == ("bad_input", 3)
    assert words in failure.problem.cause


@pytest.mark.parametrize(
    "text",
    [
        PANEL + "expect_not_at(1, move(ann, pass)). expect_not_at(1, favours(ann, b)).",
        PANEL + "expect_not(chosen(O)) :- option(O), O != a.\nexpect_not(next(escalate); flagged(stale(_any))).",
        STORY + "expect_not(believes(bob, keys, _any)). expect(holds(keys, X)) :- believes(ann, keys, X).",
        STORY + "expect_not(ghost).  % intended",
        POLICY + "expect_not(next(conclude)).",
    ],
)
def test_what_could_fail_is_not(write, text):
    verdict = run_test(str(write("case.lp", text)))
    assert (verdict.failures, verdict.warnings) == ((), ())


@pytest.mark.parametrize("atom", ["unknown(ann, _any)", "unknown_at(ann, _any, 2)", "unknown_at(ann, keys, _any)"])
def test_the_wildcard_is_no_fluent_and_no_step(write, atom):
    story = "agent(ann; bob). happens(1, tell(bob, ann, keys, hook)).\n"
    assert run_test(str(write("case.lp", f"{story}expect({atom})."))).status == "failed"


def test_the_wildcard_stands_for_a_nested_view_too(write):
    story = STORY + "happens(3, enter(bob, hall)). happens(4, change(keys, bowl, hall)). happens(5, leave(ann)).\n"
    assert run_test(str(write("a.lp", story + "expect_not(wrong_about(_any, keys))."))).status == "passed"
    story += "happens(6, change(keys, coat, hall)).\n"
    assert run_test(str(write("b.lp", story + "expect_not(wrong_about(_any, keys))."))).status == "failed"


def test_a_test_that_fails_even_so_is_told_both(write):
    verdict = run_test(str(write("case.lp", STORY + "expect_not(ghost). expect(holds(keys, bowl)).")))
    assert (verdict.status, len(verdict.failures), len(verdict.warnings)) == ("failed", 1, 1)
