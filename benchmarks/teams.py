"""Team policies: a proof beside Spin's, a routing step beside a fresh solve, and verdicts beside a plain search."""

import json
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

import clingo
from team_search import disagreements

from moot.engine import Router

from ._timing import seconds

_WORKERS, _TOP, _SEEDS, _STEPS = 30, 30, 300, 2000

_SUPERVISOR = f"""
% A supervisor hands each task to any worker. Each of three kinds of work has a budget, and ends the run if spent.
policy_team(supervisor; worker(1..{_WORKERS})).
policy_signal(supervisor, done).
policy_state(used(0..2), 0..{_TOP}).
state_starts(used(0..2), 0).
spent :- state(used(_), {_TOP}).
next(speak(supervisor)) :- not last_speaker(supervisor).
next(conclude) :- signalled(done).
next(escalate) :- last_speaker(supervisor), not signalled(done), spent.
next_among(speak(worker(1..{_WORKERS}))) :- last_speaker(supervisor), not signalled(done), not spent.
state_becomes(used(K), N + 1) :- last_speaker(worker(W)), K = W \\ 3, state(used(K), N).
"""

_PICKS = "\n".join(f"       :: last = {worker}" for worker in range(1, _WORKERS + 1))
_PROMELA = f"""
/* The same team, with one step a turn. It ends if no cycle passes the accepting label. */
#define SUPERVISOR {_WORKERS + 1}
#define SPENT (used[0] == {_TOP} || used[1] == {_TOP} || used[2] == {_TOP})
byte last, used[3];
bit done;
active proctype team() {{
accept: do
  :: atomic {{ last != SUPERVISOR ->
       if :: last > 0 -> used[last % 3]++ :: else fi;
       last = SUPERVISOR;
       if :: done = 0 :: done = 1 fi }}
  :: atomic {{ last == SUPERVISOR && !done && !SPENT ->
       if
{_PICKS}
       fi }}
  :: last == SUPERVISOR && (done || SPENT) -> break
  od
}}
"""


def _run(folder: Path, *command: str | Path) -> str:
    return subprocess.run(command, cwd=folder, capture_output=True, check=True, encoding="utf-8").stdout


def _proof(folder: Path) -> tuple[str, str, str]:
    (folder / "team.pml").write_text(_PROMELA, encoding="utf-8")
    audit = (Path(sys.executable).with_name("moot"), "audit", "team.lp", "--json")

    def spin() -> None:
        _run(folder, "spin", "-a", "team.pml")
        _run(folder, "gcc", "-O2", "-o", "pan", "pan.c")
        assert "errors: 0" in (report := _run(folder, "./pan", "-a")) and "depth too small" not in report

    report = json.loads(_run(folder, *audit))
    work = f"Proving that a supervisor of {_WORKERS} agents ends: {report['scope']['text'].rpartition('(')[2][:-1]}"
    whole, ours = (seconds(partial(_run, folder, *audit, *only)) for only in ((), ("--only", "terminates")))
    found = f"{ours:.2f} s, or {whole:.2f} s for the whole audit"
    if not (shutil.which("spin") and shutil.which("gcc")):
        return work, "a third of Spin's time", f"{found}; Spin is not installed"
    theirs = seconds(spin)
    return (
        work,
        "a third of Spin's time",
        f"{found}; {ours / theirs:.2f} and {whole / theirs:.2f} of Spin's {theirs:.2f} s",
    )


def _step(name: str, policy: str | Path) -> tuple[str, str, str]:
    """Random runs, begun again as they end. The fresh solve is of the policy alone, in this process."""
    rng, router = random.Random(0), Router(policy)
    text, ours, theirs, met = router.policy.sources[0].text, 0.0, 0.0, set()
    signals = {action: router.signals(member) for member, action in router.team.items()}
    for _ in range(_STEPS):
        router = Router(router.policy) if router.outcome else router
        met.add(situation := "".join(f"{atom}." for atom in router.situation()))
        start = time.perf_counter()
        control = clingo.Control(logger=lambda *_: None)
        control.add(text + situation)
        control.ground([("base", [])])
        control.solve(on_model=lambda model: bool(model.symbols(shown=True)))
        theirs += time.perf_counter() - start
        carried = [signal for action in signals for signal in signals[action] if rng.random() < 0.02]
        start = time.perf_counter()
        action = rng.choice(router.allowed())
        router.take(action, [signal for signal in carried if signal in signals.get(action, ())])
        ours += time.perf_counter() - start
    found = f"{ours / _STEPS * 1e6:.0f} µs against {theirs / _STEPS * 1e6:.0f} µs; {ours / theirs:.2f} of it"
    return f"A routing step of {name}: {_STEPS:,} steps in {len(met):,} situations", "a fifth of a fresh solve", found


def _search(folder: Path) -> tuple[str, str, str]:
    trials = [disagreements(seed, folder) for seed in range(_SEEDS)]
    sound = Counter(v for _, verdicts in trials if verdicts["one_action"] == "proved" for v in verdicts.values())
    faulty = sum(verdicts["one_action"] != "proved" for _, verdicts in trials)
    return (
        f"{_SEEDS} random team policies against a plain search",
        "none wrong or unknown",
        f"{sum(len(wrong) for wrong, _ in trials)} wrong; {sound['proved']:,} proved, {sound['violated']:,} violated"
        f" and {sound['unknown']} unknown where one_action holds; it fails in {faulty}",
    )


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "team.lp").write_text(_SUPERVISOR, encoding="utf-8")
        steps = [_step("the supervisor", folder / "team.lp"), *(_step(f"`{x}`", x) for x in ("retry", "transitions"))]
        return [_proof(folder), *steps, _search(folder)]
