"""Saved tests guard the user's own files, and pin the whole decision."""

import json

import pytest

from moot.cli.saving import save_test
from moot.engine import Discussion, parse
from moot.engine.testing.runner import run_test

PANEL = """option(north; south). expert(ann, tech).
evidence(rock, north, tech, 2). briefed(ann, rock).
"""
SPLIT = """split_budget. budget(5). option(hall; gym). expert(ola, use). cost(hall, 4). cost(gym, 4).
evidence(plays, hall, use, 5). evidence(games, gym, use, 4). briefed(ola, (plays; games)).
"""
BRISK = "next(speak(A)) :- expert(A, _), not spoke(A).\nnext(conclude) :- spoke(_).\n"


def causes(moot, *arguments):
    (test,) = json.loads(moot("test", *arguments, "--json", status=1).stdout)["scenarios"]
    return [failure["cause"] for failure in test["failures"]]


def test_a_saved_run_names_the_users_files_and_fails_when_one_changes(moot, write, tmp_path):
    write("cases/facts.lp", PANEL)
    write("cases/case.lp", '#include "facts.lp".\nsetting(no_critic; tom_depth(1)). expect(chosen(south)).')
    write("brisk.lp", BRISK)
    moot("run", "cases/case.lp", "--policy", "brisk.lp", "--no-tom", "--no-store", "--save-test", "kept/case.lp")
    settings = [line for line in (tmp_path / "kept/case.lp").read_text().splitlines() if line.startswith("setting")]
    assert settings == ['setting(scenario("../cases/case.lp")).', 'setting(policy("../brisk.lp")).', "setting(no_tom)."]
    assert moot("test", "kept", "--cover", "brisk.lp").stdout.startswith("1 passed, 0 failed\n2 of 2 rules")
    assert "chooses north" in moot("run", "kept/case.lp", "--no-store").stdout
    write("brisk.lp", BRISK.replace("conclude", "escalate"))
    assert causes(moot, "kept")[0].startswith("the decision changed. The panel escalates")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("budget(5)", "budget(50)", "chosen(gym) holds too"),
        ("cost(hall, 4)", "cost(hall, 3)", "funded(hall,full,3) holds too"),
        ("cost(gym, 4)", "cost(gym, 9)", "barred(panel,gym,over_budget) holds too"),
    ],
)
def test_a_failure_says_first_that_the_decision_changed(moot, write, old, new, words):
    write("case.lp", SPLIT + 'setting(policy("brisk.lp")).')
    write("brisk.lp", BRISK)
    moot("run", "case.lp", "--no-store", "--save-test", "kept/t.lp")
    write("case.lp", SPLIT.replace(old, new) + 'setting(policy("brisk.lp")).')
    first, *rest = causes(moot, "kept")
    assert first.startswith("the decision changed.")
    assert any(cause.endswith(words) for cause in rest)


def test_where_only_the_talk_parts_it_says_so_and_an_update_keeps_the_users_lines(moot, write, tmp_path):
    write("case.lp", PANEL)
    moot("run", "case.lp", "--no-store", "--save-test", "t.lp")
    own = "% The rock is the point.\nexpect(total(panel, north, 2)).\n"
    write("t.lp", own + (tmp_path / "t.lp").read_text())
    write("mine.lp", PANEL + "expect(chosen(south)).")
    write("case.lp", PANEL.replace("rock", "stone"))
    first, second, *rest = causes(moot, "t.lp")
    assert first.startswith("the decision is the same.")
    assert (second, len(rest)) == ("the talk parts in turn 1", 1)
    done = moot("test", "--update", "t.lp", "mine.lp")
    assert "-expect(logged(1,ann,claim(rock)))." in done.stdout
    assert "the decision changed" not in done.stdout
    assert "mine.lp was not saved from a run" in done.stderr
    assert (tmp_path / "t.lp").read_text().startswith(own)
    moot("test", "t.lp")
    assert moot("test", "--update", "t.lp").stdout == "0 updated, 1 left as they were\n"


def test_a_test_may_name_only_programs_under_the_folder_of_the_tests(write, tmp_path):
    write("case.lp", PANEL)
    test = str(write("kept/t.lp", 'setting(scenario("../case.lp")). expect(chosen(north)).'))
    assert run_test(test, root=tmp_path).status == "passed"
    (failure,) = run_test(test, root=tmp_path / "kept").failures
    assert "is not a .lp file under the folder of the tests" in failure.problem.cause
    write("case.txt", PANEL)
    test = str(write("kept/t.lp", 'setting(scenario("../case.txt")). expect(chosen(north)).'))
    assert run_test(test, root=tmp_path).status == "bad_input"


def test_a_piped_scenario_is_copied_with_its_settings(moot, tmp_path):
    moot("run", "-", "--no-store", "--save-test", "t.lp", stdin=PANEL + "setting(no_critic).")
    text = (tmp_path / "t.lp").read_text()
    assert text.startswith(PANEL)
    assert "setting(no_critic)." in text
    moot("test", "t.lp")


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


def test_a_saved_test_names_the_users_own_rules(moot, write, tmp_path):
    write("case.lp", PANEL)
    write("mine.lp", "%! {C} is a matter of taste.\nfinding(taste(C), note) :- accepted(C), evidence(C, _, tech, _).")
    moot("run", "case.lp", "--rules", "mine.lp", "--no-store", "--save-test", "kept.lp")
    assert "flag(taste(rock),note)" in (tmp_path / "kept.lp").read_text()
    assert "1 passed, 0 failed\n1 of 1 rules" in moot("test", ".", "--cover", "mine.lp").stdout
