import json
import re
import subprocess
import sys
import time

import pytest

from moot.cli import progress
from moot.cli.main import _NAMES, app

CASE = """
option(bus; train). expert(ann, time). expert(bob, money).
evidence(quick, train, time, 3). briefed(ann, quick).
evidence(cheap, bus, money, 2). briefed(bob, cheap).
"""


def test_json_follows_the_contract(moot):
    run = json.loads(moot("run", "-", "--json", "--id", "trip", "--why", "--answer-sets", stdin=CASE).stdout)
    assert (run["id"], run["outcome"]) == ("trip", "concluded")
    assert run["decision"]["chosen"] == run["decision"]["leading"] == ["train"]
    assert "chosen(train)" in run["decision"]["atoms"]
    assert run["metrics"]["turns"] == len(run["turns"])
    assert [(turn["n"], turn["action"], turn["speaker"]) for turn in run["turns"][:4]] == [
        (1, "speak", "ann"),
        (2, "speak", "bob"),
        (3, "review", "critic"),
        (4, "integrate", "integrator"),
    ]
    first, last = run["turns"][0], run["turns"][-1]
    assert "claim(quick)" in first["moves"]
    assert first["text"].startswith("Quick counts for train (+3, time).")
    assert first["because"] == "Ann has not spoken yet."
    assert first["why"]["atom"] == "next(speak(ann))"
    assert "next(speak(ann))" in first["atoms"]
    assert (last["action"], last["speaker"]) == ("conclude", None)


def test_the_flags_turn_features_off_and_store_nothing(moot, tmp_path):
    run = json.loads(moot("run", "-", "--json", "--no-tom", "--no-critic", "--no-store", stdin=CASE).stdout)
    assert not any(turn["predictions"] or turn["speaker"] == "critic" for turn in run["turns"])
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("flags", [(), ("--store", "other.db"), ("--no-store",)])
def test_the_command_that_a_run_suggests_works(moot, write, flags):
    write("trip.lp", CASE)
    suggested = moot("run", "trip.lp", *flags).stdout.rpartition("run: moot ")[2]
    assert "Quick" in moot(*suggested.split()).stdout.title()


def test_a_policy_that_only_derives_next_is_obeyed(moot, write):
    policy = write("hasty.lp", "next(conclude).")
    run = json.loads(moot("run", "-", "--json", "--policy", policy, stdin=CASE).stdout)
    assert (len(run["turns"]), run["decision"]["chosen"], run["decision"]["tied"]) == (1, [], ["bus", "train"])


@pytest.mark.parametrize(
    ("policy", "status", "message"),
    [
        ("next(conclude). :- expert(_, _).", 1, "no answer set"),
        ("next(speak(A)) :- expert(A, _).", 2, "exactly one next/1"),
        ("next(speak(zoe)).", 2, "zoe, who is no expert"),
        ("next(dance).", 2, "dance is not an action"),
        ("next(conclude) :- believes(_, _, _).", 2, "p.lp:1: believes/3"),
    ],
)
def test_a_faulty_policy_stops_the_run(moot, write, policy, status, message):
    assert message in moot("run", "-", "--policy", write("p.lp", policy), stdin=CASE, status=status).stderr


def test_labels_are_text_not_markup_or_escapes(moot):
    out = moot("run", "-", stdin=CASE + 'label(train, "[bold]{0} \x1b[31m é").').stdout
    assert "The panel chooses [bold]{0} \\x1b[31m é, with a total of 3." in out


def test_requirements_with_long_names_get_a_row_each(moot):
    needs = "".join(f'requirement(r{n}, cost). label(r{n}, "demand {n}{" and so on" * 5}").' for n in range(3))
    out = moot("run", "-", stdin=f"option(bus; train). expert(ann, cost). {needs}").stdout
    assert re.search(r"^demand 2( and so on)+ +unknown +unknown$", out, re.M)


def test_check_is_silent_on_success_and_names_the_line_otherwise(moot, write):
    done = moot("check", "investment")
    assert done.stdout + done.stderr == ""
    write("bad.lp", CASE + "briefed(anne, quick).")
    assert moot("check", "bad.lp", status=2).stderr.startswith("error: bad.lp:5: anne in briefed/2")


def test_solve_lists_every_optimal_answer_set_or_fails(moot):
    done = moot("solve", "-", "--json", stdin="{ a; b; c } = 1. :~ c. [1]")
    assert json.loads(done.stdout) == {"answer_sets": [["a"], ["b"]]}
    assert json.loads(moot("solve", "-", "--json", stdin="a. :- a.", status=1).stdout) == {"answer_sets": []}
    assert "more than 2 answer sets" in moot("solve", "-", "--models", "2", stdin="{ a; b }.", status=3).stderr


def test_an_example_is_copied_out_once_and_exported(moot, tmp_path):
    assert "mill-bridge" in moot("examples").stdout
    moot("examples", "mill-bridge")
    assert "File exists" in moot("examples", "mill-bridge", status=2).stderr
    moot("export", "mill-bridge.lp", "--turn", "1", "-o", "turn.lp")
    stock = subprocess.run([sys.executable, "-m", "clingo", tmp_path / "turn.lp"], capture_output=True, text=True)
    assert "next(speak(inspector))" in stock.stdout
    assert "there is no turn 99" in moot("export", "mill-bridge", "--turn", "99", status=2).stderr


@pytest.mark.slow
def test_compare_takes_whole_scenarios_one_by_one_and_parts_together(moot, write):
    write("a.lp", CASE), write("b.lp", CASE + "weight(money, 2)."), write("part.lp", "weight(money, 2).")
    for files, chosen in ((["a.lp", "b.lp"], [["train"], ["bus"]]), (["a.lp", "part.lp"], [["bus"]])):
        report = json.loads(moot("compare", *files, "--json").stdout)
        assert [scenario["settings"]["both"]["chosen"] for scenario in report["scenarios"]] == chosen
    assert "not comparable with the paper" in moot("compare", "a.lp").stdout


def test_a_closed_pipe_ends_the_run_quietly(tmp_path):
    command = [sys.executable, "-m", "moot.cli", "run", "investment"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert b"\x1b" not in process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize("name", _NAMES)
def test_every_command_has_an_example_and_the_limits(moot, name):
    out = moot(name, "--help").stdout
    assert f"  moot {name}" in out.partition("Example")[2]
    assert "--timeout" in out


def test_version_completion_and_a_mistyped_command(moot):
    assert moot("--version").stdout.startswith("moot 0.")
    env = {"_MOOT_COMPLETE": "complete_bash", "COMP_WORDS": "moot run --no-t", "COMP_CWORD": "2"}
    assert moot(env=env).stdout.split() == ["--no-tom"]
    assert "did you mean audit?" in moot("adit", status=2).stderr


def test_what_is_ignored_is_said(moot, write):
    assert "ignoring --policy, --id" in moot("run", "sally-anne", "--id", "s", "--policy", "paper").stderr
    shown = write("shown.lp", "p(1).\n#show p/1.\n#show q(X) : p(X).")
    assert moot("solve", shown).stderr.count("shown.lp:") == 1


def test_a_stored_id_may_have_a_dot(moot):
    moot("run", "vendor", "--id", "v1.2", "--max-turns", "1")
    assert "speak" in moot("why", "routed(1,A)", "v1.2", "--json").stdout


def test_a_full_disk_is_a_message():
    with open("/dev/full", "w") as full:
        done = subprocess.run([sys.executable, "-m", "moot.cli", "examples"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (4, b"error: [Errno 28] No space left on device\n")


def test_a_fault_in_moot_itself_has_a_status_of_its_own(monkeypatch, capsys):
    monkeypatch.setattr("moot.cli.commands.run.subject", lambda *_: {}["missing"])
    with pytest.raises(SystemExit) as ending:
        app(["run", "vendor"], prog_name="moot")
    assert ending.value.code == 70
    assert "a fault in Moot itself" in capsys.readouterr().err


def test_firmness_is_worked_out_when_it_is_asked_for(moot, write):
    write("case.lp", "option(a; b). expert(ann, cost). evidence(quote, a, cost, 2). briefed(ann, quote).")
    assert moot("run", "case.lp", "--id", "c").stdout.endswith("run: moot what-if c\n")
    assert "Without quote, " in moot("what-if", "c").stdout
    assert json.loads(moot("show", "c", "--json").stdout)["decision"]["firmness"]["claims"] == ["quote"]


def test_a_store_is_its_owners_alone(moot, write, tmp_path):
    moot("run", write("case.lp", "option(a). expert(ann, cost)."), "--store", "kept.db")
    assert (tmp_path / "kept.db").stat().st_mode & 0o077 == 0


def test_a_terminal_sees_progress_only_on_long_work(monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    with progress.ticker.running():
        pass
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(progress, "_PATIENCE", 0)
    with progress.ticker.running():
        while not progress.ticker._is_shown:
            time.sleep(0.05)
    shown = capsys.readouterr().err
    assert "Working: " in shown
    assert shown.endswith("\r\x1b[K")
