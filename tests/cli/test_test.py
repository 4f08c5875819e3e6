import json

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
