"""The solver's process starts wherever its parent did, ends with it, and says what really stopped it."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import clingo
import pytest

from moot.engine import LimitExceeded, Router, ServiceError, audit_policy, limits, parse, solve_scenario
from moot.engine.logic import worker
from moot.engine.logic.library import ROOT

ENDLESS = "p(0).\np(X + 1) :- p(X)."
PIGEONS = "1 { in(P, 1..13) } 1 :- P = 1..14. :- in(P, H), in(Q, H), P < Q."

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's signals and memory limit")


def atoms(scenario):
    (answer,) = solve_scenario(scenario).answer_sets
    return set(map(str, answer))


def test_endless_grounding_is_stopped_and_the_next_solve_works():
    scenario = parse(ENDLESS)
    with (
        limits(timeout=1),
        pytest.raises(LimitExceeded, match=r"time limit of 1 s: the rule at <scenario>:2 may build ever larger"),
    ):
        solve_scenario(scenario)
    assert atoms(parse("a.")) == {"a"}


@linux
def test_greedy_grounding_is_stopped():
    scenario = parse("p(0). p(f(X, 1); f(X, 2)) :- p(X).")
    with limits(memory=250), pytest.raises(LimitExceeded, match="memory limit of 250 MB: the rule at <scenario>:1"):
        solve_scenario(scenario)


def _eventually(condition):
    deadline = time.monotonic() + 60
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def _stat(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["Z"]


@linux
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_a_stopped_command_leaves_no_solver_behind(write, stop, status):
    process = subprocess.Popen(
        [sys.executable, "-m", "moot.cli", "solve", write("endless.lp", ENDLESS)],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    pids = (path.name for _ in iter(int, 1) for path in Path("/proc").glob("[0-9]*"))
    solver = next(pid for pid in pids if _stat(pid)[1:2] == [str(process.pid)] or process.poll() is not None)
    _eventually(lambda: int(_stat(solver)[11]) > 1.5 * os.sysconf("SC_CLK_TCK"))
    process.send_signal(stop)
    assert (process.communicate(timeout=30)[1], process.returncode) == (b"", status)
    _eventually(lambda: _stat(solver)[0] == "Z")


def test_a_long_search_is_not_blamed_on_a_rule():
    scenario = parse(PIGEONS, library=False)
    with limits(timeout=0.5), pytest.raises(LimitExceeded, match="looking through the answer sets"):
        solve_scenario(scenario)


def test_plain_facts_are_not_blamed_on_a_rule():
    text = "".join(f"p({n}, f(x, {n})).\n" for n in range(100_000))
    with limits(timeout=0.2), pytest.raises(LimitExceeded, match=r"reading the 100,000 statements of big\.lp;"):
        parse(text, "big.lp")


@linux
def test_a_wide_rule_is_not_taken_for_an_endless_one():
    scenario = parse("n(1..9999). p(X, Y) :- n(X), n(Y). p(Y, X) :- p(X, Y).", "wide.lp", library=False)
    with limits(memory=120), pytest.raises(LimitExceeded, match=r"grounding the 3 statements of wide\.lp"):
        solve_scenario(scenario)


@linux
def test_a_memory_limit_too_low_to_start_is_a_limit(moot):
    assert "before it starts" in moot("run", "vendor", "--no-store", "--memory", 30, status=3).stderr


def test_a_lower_memory_limit_does_not_count_what_an_earlier_job_took():
    audit_policy(Path(__file__).parents[1] / "teams/policies/retry.lp")
    with limits(memory=250):
        assert atoms(parse("a.")) == {"a"}


def _idle_solver():
    atoms(parse("a."))
    return worker._idle[-1]._process


@linux
def test_a_solver_killed_while_idle_is_replaced():
    _idle_solver().kill()
    assert atoms(parse("b.")) == {"b"}


@linux
def test_a_solver_killed_at_work_is_reported_as_killed():
    scenario = parse(PIGEONS, library=False)
    threading.Timer(1, _idle_solver().terminate).start()
    with pytest.raises(LimitExceeded, match=r"killed from outside \(SIGTERM\)"):
        solve_scenario(scenario)


def test_a_sitecustomize_that_prints_does_no_harm(moot, write):
    site = write("site/sitecustomize.py", "import sys\nprint('hello', end='', flush=True)\nprint('a', file=sys.stderr)")
    assert "fine" in moot("solve", write("a.lp", "fine."), "--timeout", 20, env={"PYTHONPATH": str(site.parent)}).stdout


def test_a_solver_that_cannot_start_says_why(monkeypatch, write):
    monkeypatch.syspath_prepend(write("broken/clingo.py", "raise ImportError('no libstdc++')").parent)
    monkeypatch.setattr(worker, "_idle", [])
    with pytest.raises(ServiceError, match=r"could not start: ImportError: no libstdc\+\+"):
        parse("a.")


@linux
def test_moot_may_be_found_through_sys_path_alone(tmp_path):
    (tmp_path / "moot").symlink_to(ROOT.parent)
    python = Path(sys.base_prefix, "bin", "python{}.{}".format(*sys.version_info))
    path = [str(tmp_path), str(Path(clingo.__file__).parents[1])]
    script = f"import sys; sys.path += {path}; from moot.engine import parse; print(parse('a.').name)"
    assert subprocess.run([python, "-c", script], capture_output=True, text=True, check=True).stdout == "scenario\n"


def test_many_threads_share_a_few_solvers():
    with ThreadPoolExecutor(30) as pool:
        routers = list(pool.map(lambda _: Router("retry"), range(30)))
    assert {tuple(router.allowed()) for router in routers} == {("speak(coder)",)}
    assert len(worker._idle) <= 8
