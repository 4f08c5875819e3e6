import subprocess
import sys
from xml.etree import ElementTree

import pytest


@pytest.fixture
def run(tmp_path):
    def pytest_in_folder(*arguments, status):
        command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-p", "moot", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=300)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    return pytest_in_folder


def test_scenarios_are_tests_under_xdist_with_keywords_and_junit(run, write, tmp_path):
    write("good.lp", "p. expect(p).")
    write("deep/bad.lp", "p.\nq :- not p.\nexpect(q).")
    write("deselected.lp", "p. expect_not(p).")
    run("-p", "xdist", "-n", "1", "-k", "not deselected", "--junitxml=report.xml", status=1)
    cases = ElementTree.parse(tmp_path / "report.xml").iter("testcase")
    failures = {case.get("name"): case.findtext("failure") for case in cases}
    assert failures.keys() == {"good", "bad"}
    assert failures["good"] is None
    assert failures["bad"].startswith("deep/bad.lp:3: expect(q): it does not hold")
    assert "deep/bad.lp:2 stops at not p" in failures["bad"]


def test_unrelated_files_are_left_alone_and_no_solver_is_loaded(run, write):
    write("diet.lp", "Minimize\n cost: 2.5 x + y\nSubject To\n expected_gain: x + y >= 1\nEnd\n")
    write("encoding.lp", '% expect(p).\nunexpected(X) :- seen(X), not expect(X). say("a. expect(p).").')
    write("binary.lp", b"\xff\x00\x01")
    write("test_own.py", "import sys\ndef test_own():\n    assert 'clingo' not in sys.modules\n")
    assert run("-W", "error", status=0).splitlines()[-1].startswith("1 passed in")


def test_a_file_that_is_named_must_expect_something(run, write):
    write("forgetful.lp", "p.")
    assert "the scenario expects nothing" in run("forgetful.lp", status=1)


def test_a_scenario_in_another_encoding_is_refused_not_passed_over(run, write):
    write("notepad.lp", "expect(p). p.".encode("utf-16"))
    assert "save it as UTF-8" in run(status=1)


def test_a_policy_can_be_named_for_every_scenario(run, write):
    write("silent.lp", "next(conclude).")
    write("opening.lp", "given(expert(ann, tech)). expect(next(speak(ann))).")
    run(status=0)
    assert "expect(next(speak(ann))): it does not hold" in run("--moot-policy=silent.lp", status=1)
    assert "missing.lp: no such file" in run("--moot-policy=missing.lp", status=1)
