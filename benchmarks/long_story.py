"""Beliefs at scale: the whole `moot solve` process on generated stories, and how its cost grows."""

from __future__ import annotations

import json
import random
import subprocess
import sys
import tempfile
from functools import reduce
from pathlib import Path

AGENTS, FLUENTS, PLACES, QUESTIONS = 50, 200, 5, 100

# The solver runs in a child of the command, so both report: their time and memory are summed.
_PROBE = """
import atexit, resource, sys
def report():
    used = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    print(sum(u.ru_utime + u.ru_stime for u in used), sum(u.ru_maxrss for u in used) / 1024, file=sys.stderr)
atexit.register(report)
from moot.cli.main import main
main()
"""


def generate(events: int, depth: int, places: int = PLACES) -> str:
    """A story with every kind of event, and a tenth of the fluents on show. Each question has a group of its own."""
    rng = random.Random(1)
    agents = [f"a{n}" for n in range(AGENTS)]
    lines = [f"agent({'; '.join(agents)})."]
    lines += [f"on_show(f{n}, p{n // 10 % places})." for n in range(0, FLUENTS, 10)]
    lines += [f"distrusts({', '.join(rng.sample(agents, 2))})." for _ in range(20)]
    sent: list[int] = []
    delivered: list[int] = []
    for step in range(1, events + 1):
        a, b = rng.sample(agents, 2)
        f, v, p = f"f{rng.randrange(FLUENTS)}", f"v{rng.randrange(5)}", f"p{rng.randrange(places)}"
        choices = {
            f"enter({a}, {p})": 20,
            f"leave({a})": 5,
            f"change({f}, {v}, {p})": 30,
            f"observe({a}, {f})": 10,
            f"tell({a}, {b}, {f}, {v})": 10,
            f"announce({a}, {f}, {v})": 10,
            f"send(m{step}, {a}, {b}, {f}, {v})": 6,
        }
        choices |= {f"deliver(m{m})": 5 for m in sent[-1:]} | {f"ack(m{m})": 4 for m in delivered[-1:]}
        [event] = rng.choices(list(choices), list(choices.values()))
        lines.append(f"happens({step}, {event}).")
        if event.startswith("send"):
            sent.append(step)
        elif event.startswith("deliver"):
            delivered.append(sent.pop())
        elif event.startswith("ack"):
            delivered.pop()
        elif event.startswith(("change", "announce")) and rng.random() < 0.05:
            lines.append(f"{rng.choice(['spies', 'misses'])}({b}, {step}).")
    for _ in range(QUESTIONS):
        group = rng.sample(agents, rng.choice([2, 3, 10]))
        view = reduce(lambda outer, level: f"({outer},{group[level % len(group)]})", range(1, depth), group[0])
        lines.append(f"ask({view}, f{rng.randrange(FLUENTS)}).")
    return "\n".join(lines)


def cost(story: str) -> tuple[float, float, int]:
    """The least CPU seconds of three runs, the megabytes, and how many questions have a belief for an answer."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "story.lp")
        path.write_text(story, encoding="utf-8")
        command = [sys.executable, "-c", _PROBE, "solve", "--json", str(path)]
        runs = [subprocess.run(command, capture_output=True, text=True, check=True) for _ in range(3)]
    seconds, megabytes = min(tuple(map(float, run.stderr.split())) for run in runs)
    [atoms] = json.loads(runs[0].stdout)["answer_sets"]
    return seconds, megabytes, sum(atom.startswith("believes(") for atom in atoms)


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    def row(work: str, target: str, story: str) -> tuple[str, str, str]:
        seconds, megabytes, answered = cost(story)
        return work, target, f"{seconds:.2f} s of CPU, {megabytes:.0f} MB; {answered} answers are beliefs"

    whole = f"`moot solve`: 10,000 events, {AGENTS} agents, {FLUENTS} fluents, {QUESTIONS} questions of depth 10"
    return [
        row(whole, "2 s, 300 MB", generate(10_000, 10)),
        row("The same, all in one place", "", generate(10_000, 10, places=1)),
        *(row(f"{events:,} events", "about linear", generate(events, 10)) for events in (5_000, 20_000, 40_000)),
        *(row(f"Depth {depth}", "about linear", generate(10_000, depth)) for depth in (5, 20, 40)),
    ]
