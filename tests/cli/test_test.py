import json

from moot.cli.saving import save_test
from moot.engine.discussion.discussion import Discussion
from moot.engine.scenario.scenario import parse
from moot.engine.testing.runner import run_test

PANEL = "option(north; south). expert(ann, tech). evidence(rock, north, tech, 1). briefed(ann, rock).\n"
BRISK = "next(speak(A)) :- expert(A, _), not spoke(A).\nnext(conclude) :- spoke(A) : expert(A, _).\n"
RULES = "#defined wet/0.\nhot.\nrot :- hot, wet.\ndry :- hot, not wet.\nexpect(dry).\n"


def test_a_failure_prints_its_line_and_its_why_not(moot, write):
    write("t/good.lp", "p. expect(p).")
    write("t/bad.lp", "p.\nq :- not p.\nexpect(q).")
    out = moot("test", "t", status=1).stdout
    assert "t/bad.lp:3: expect(q): it does not hold" in out
    assert "t/bad.lp:2 stops at not p" in out
    assert out.endswith("1 passed, 1 failed\n")


def test_bad_input_does_not_stop_the_others(moot, write):
    write("good.lp", "p. expect(p).")
    write("broken.lp", "p(.")
    done = moot("test", "broken.lp", "missing.lp", "good.lp", "--json", status=2)
    document = json.loads(done.stdout)
    assert (document["passed"], document["failed"]) == (1, 2)
    assert [scenario["status"] for scenario in document["scenarios"]] == ["bad_input", "bad_input", "passed"]
    assert "error: broken.lp:1: syntax error" in done.stderr
    assert "error: missing.lp: no such file" in done.stderr


def test_a_folder_with_no_scenario_fails(moot):
    assert "there is no scenario in this folder" in moot("test", ".", status=1).stdout


def test_a_limit_is_outranked_by_a_failure(moot, write):
    write("endless.lp", "n(1..1000000000). expect(n(1)).")
    write("bad.lp", "p. expect_not(p).")
    moot("test", "endless.lp", "--timeout", 1, status=3)
    moot("test", "endless.lp", "bad.lp", "--memory", 200, status=1)


def test_coverage_and_its_threshold(moot, write):
    write("a.lp", RULES)
    done = moot("test", "a.lp", "--cover", "a.lp", "--fail-under", 51, status=1)
    assert done.stdout.endswith("a.lp:3: never fired: rot :- hot, wet.\n1 of 2 rules fired (50%)\n")
    assert "50% of the rules fired, which is under 51%" in done.stderr
    document = json.loads(moot("test", "a.lp", "--cover", "a.lp", "--fail-under", 50, "--json").stdout)
    assert document["coverage"]["unfired"] == [{"file": "a.lp", "line": 3, "rule": "rot :- hot, wet."}]


def test_mutants_and_their_threshold(moot, write):
    write("a.lp", RULES)
    out = moot("test", "a.lp", "--mutate", "a.lp", "--fail-under", 90, status=1).stdout
    assert "a.lp:4: survived: drop not wet\n" in out
    assert out.endswith("3 of 10 mutants caught (30%)\n")


def test_failing_tests_are_not_mutated(moot, write):
    write("a.lp", RULES + "expect(rot).")
    assert "the tests have to pass first" in moot("test", "a.lp", "--mutate", "a.lp", status=1).stderr


def test_a_saved_run_passes_anywhere_until_its_policy_changes(moot, write, tmp_path):
    write("facts.lp", PANEL)
    write("case.lp", '#include "facts.lp".\nsetting(no_critic). expect(chosen(south)).')
    write("brisk.lp", BRISK)
    moot("run", "case.lp", "--policy", "brisk.lp", "--no-tom", "--save-test", "kept/case.lp")
    text = (tmp_path / "kept/case.lp").read_text()
    for line in ("setting(no_tom).", "setting(no_critic).", "expect_at(2, next(conclude)).", "expect(chosen(north))."):
        assert line in text.splitlines()
    assert moot("test", "kept").stdout == "1 passed, 0 failed\n"
    write("kept/case.policy.lp", BRISK.replace("conclude", "escalate"))
    assert "the outcome is escalated" in moot("test", "kept", status=1).stdout


def test_saving_replaces_no_file(moot, write):
    case = write("case.lp", PANEL)
    assert "case.lp: exists" in moot("run", "case.lp", "--max-turns", 1, "--save-test", "case.lp", status=2).stderr
    assert case.read_text() == PANEL


def test_turns_from_outside_are_saved_as_a_fixed_log(tmp_path):
    discussion = Discussion(parse(PANEL), max_turns=2)
    discussion.take("speak(ann)", ['assert(view, point("Lovely, \\"they\\" say. expect(p)."))'])
    discussion.run()
    save_test(discussion, tmp_path / "kept.lp")
    text = (tmp_path / "kept.lp").read_text()
    assert "\nrouted(1,speak(ann)).\n" in text
    assert "expect_outcome(turn_limit)." in text
    assert run_test(str(tmp_path / "kept.lp")).failures == ()


def test_a_story_is_saved_by_what_holds(moot, tmp_path):
    moot("run", "sally-anne", "--save-test", "kept.lp")
    assert "expect(believes(sally,ball,basket))." in (tmp_path / "kept.lp").read_text()
    moot("test", "kept.lp")


VETO = """option(hall; barn). expert(ann, site). expert(bob, cost).
evidence(view, barn, site, 3). reports(survey, roof, rotten). briefed(ann, view). briefed(bob, survey).
rules_out(V, barn) :- believes(V, roof, rotten).
"""


def test_a_saved_test_takes_the_users_own_rules_along(moot, write, tmp_path):
    write("case.lp", VETO)
    write("mine.lp", "%! {C} is a matter of taste.\nfinding(taste(C), note) :- accepted(C), evidence(C, _, site, _).")
    moot("run", "case.lp", "--rules", "mine.lp", "--no-store", "--save-test", "kept.lp")
    assert "flag(taste(view),note)" in (tmp_path / "kept.lp").read_text()
    assert "1 passed, 0 failed\n1 of 1 rules" in moot("test", "kept.lp", "--cover", "kept.rules.lp").stdout
