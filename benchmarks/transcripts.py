"""`moot review` with no model on Who&When (Zhang and others): its time, and its loops beside Magentic-One's ledgers.

No rule or threshold of a loop was chosen on these runs. A ledger is the orchestrating model's own verdict, not a
person's, and it also counts asking for the same thing in other words.
"""

import json
import subprocess
import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import median

from moot.engine.logic.terms import term
from moot.llm_bridge.traces.review import review_transcript
from moot.llm_bridge.traces.transcripts import read_transcript

Row = tuple[str, str, str]


def measure(data: Path | None) -> list[Row]:
    if data is None:
        return []
    folder = data / "who-and-when"
    runs = sorted(folder.glob("magentic/*.json"), key=lambda path: int(path.stem))
    return [_timing(sorted(folder.glob("*/*.json"))), *_agreement(runs)]


def _timing(files: list[Path]) -> Row:
    seconds = []
    for file in files:
        start = time.perf_counter()
        command = [sys.executable, "-m", "moot.cli", "review", str(file), "--json", "--model", ""]
        subprocess.run(command, check=True, capture_output=True)
        seconds.append(time.perf_counter() - start)
    work = f"`moot review` of each of {len(files)} transcripts, as a whole process"
    return work, "1 s each", f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def _agreement(runs: list[Path]) -> list[Row]:
    verdicts = [_verdicts(run) for run in runs]
    whole = [(any(ours for ours, _ in run), any(theirs for _, theirs in run)) for run in verdicts]
    return [
        (
            f"Loops against each ledger, {len(runs)} runs",
            "reported",
            _scores([v for run in verdicts for v in run]),
        ),
        (f"Any loop against any such ledger, {len(runs)} runs", "reported", _scores(whole)),
    ]


def _verdicts(run: Path) -> list[tuple[bool, bool]]:
    """For each ledger: whether the last spoken turn before it lies in one of our loops, and its own `is_in_loop`.

    The review is of the spoken turns alone, so it cannot see a ledger.
    """
    held = read_transcript(run)
    spoken = tuple(message for message in held.messages if message.kind != "aside")
    found = (
        term(f.atom).arguments[0]
        for f in review_transcript(replace(held, messages=spoken)).findings
        if f.kind == "loop"
    )
    looping = {n for loop in found for n in range(loop.arguments[0].number, loop.arguments[1].number + 1)}
    verdicts, place = [], 0
    for message in held.messages:
        place += message.kind != "aside"
        if message.text.startswith("Updated Ledger:"):
            ledger, _ = json.JSONDecoder().raw_decode(message.text, message.text.index("{"))
            verdicts.append((place in looping, ledger["is_in_loop"]["answer"]))
    return verdicts


def _scores(verdicts: list[tuple[bool, bool]]) -> str:
    count, n = Counter(verdicts), len(verdicts)
    both, neither = count[True, True], count[False, False]
    ours, theirs = both + count[True, False], both + count[False, True]
    agreed, chance = (both + neither) / n, (ours * theirs + (n - ours) * (n - theirs)) / n**2
    return (
        f"{both + neither} of {n} agree ({agreed:.0%}; kappa {(agreed - chance) / (1 - chance):.2f}; a constant answer"
        f" gives {max(theirs, n - theirs) / n:.0%}); we find {both} of their {theirs}, and {ours - both} more"
    )
