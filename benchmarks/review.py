"""How the time of `moot review` grows up to its limit of 2,000 messages, in CPU seconds of the whole process.

The transcript has three agents, who call a tool, say new things and get stuck. Start-up is measured on four
messages and left out of the ratios, so that it cannot flatter them: 2 is linear, and 4 quadratic.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

Row = tuple[str, str, str]

SIZES = (500, 1000, 2000)
RULES = {
    "team.lp": """policy_team(a; b; c).
policy_signal((a; b; c), says("APPROVE")).
next_among(speak(A)) :- policy_team(A), not last_speaker(A).
next_among(conclude) :- signalled(says("APPROVE")).
""",
    "approved.lp": 'violation(c) :- next(speak(c)), last_speaker(b), not signalled(says("APPROVE")).\n',
}
OPTIONS = (
    "",
    "--policy team.lp --property approved.lp",
    "--why",
    "--why --json",
    "--id chat",
    "--policy team",
)


def measure(data: Path | None) -> Iterator[Row]:
    for options in OPTIONS:
        start_up, *times = (_cpu_seconds(size, options) for size in (4, *SIZES))
        ratios = " and ".join(f"{(b - start_up) / (a - start_up):.1f}" for a, b in pairwise(times))
        work = f"`moot review {options}".strip() + "` of 500, 1,000 and 2,000 messages"
        yield work, "linear", f"{', '.join(f'{time:.1f}' for time in times)} s; each doubling takes {ratios} times"


def _messages() -> Iterator[dict[str, object]]:
    rng = random.Random(0)
    for n in range(sys.maxsize):
        name, is_stuck = "abc"[n % 3], n % 30 >= 20
        if rng.random() < 0.2:
            call = {"id": f"c{n}", "name": "fetch", "args": {"page": 0 if is_stuck else n}}
            yield {"type": "ai", "name": name, "content": "", "tool_calls": [call]}
            yield {"type": "tool", "tool_call_id": f"c{n}", "content": "Not found."}
        words = f"I am still waiting, {name}." if is_stuck else " ".join(f"w{rng.randrange(5000)}" for _ in range(40))
        yield {"type": "ai", "name": name, "content": words + " APPROVE" * (n % 4 > 0 and not is_stuck)}


def _cpu_seconds(size: int, options: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in {**RULES, "chat.json": json.dumps(list(islice(_messages(), size)))}.items():
            Path(folder, name).write_text(text, encoding="utf-8")
        command = [sys.executable, "-m", "moot.cli", "review", "chat.json", "--model", "", "--timeout", "120"]
        before = os.times()
        done = subprocess.run([*command, *options.split()], cwd=folder, capture_output=True, text=True, check=False)
        after = os.times()
    if done.returncode not in (0, 1) or not done.stdout:
        raise RuntimeError(done.stderr)
    return after.children_user + after.children_system - before.children_user - before.children_system
