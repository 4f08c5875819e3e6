"""The cost of `moot report`, as the CPU time of whole processes."""

import json
import random
import resource
import tempfile
from pathlib import Path

import cases

from ._release import moot

_EXPERTS, _EVIDENCE, _MESSAGES = 8, 200, (500, 1000, 2000)


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "case.lp").write_text(cases.large(_EXPERTS, _EVIDENCE).text)
        now, then = _report(folder, "now", "run", "case.lp"), _report(folder, "then", "run", "case.lp", released=True)
        figure = f"{now:.1f} s, {now / then:.2f} of the release's {then:.1f} s"
        rows = [(f"A report on {_EVIDENCE} items of evidence, {_EXPERTS} experts", "0.2 of the first release", figure)]
        for count in _MESSAGES:
            (folder / "chat.json").write_text(json.dumps(_chat(count)))
            taken = _report(folder, f"chat{count}", "review", "chat.json")
            rows.append((f"A report on a review of {count:,} messages", "linear", f"{taken:.1f} s"))
    return rows


def _chat(count: int) -> list[dict[str, str]]:
    """Five agents, of whom one in twenty messages says again what an earlier one did."""
    dice = random.Random(0)
    messages: list[dict[str, str]] = []
    for n in range(count):
        words = " ".join(f"w{dice.randrange(5000)}" for _ in range(dice.randint(20, 300)))
        new = {"role": "assistant", "name": f"agent{dice.randrange(5)}", "content": words}
        messages.append(dice.choice(messages) if n % 20 == 19 else new)
    return messages


def _report(folder: Path, id: str, *making: str, released: bool = False) -> float:
    def spent() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    store = ["--store", f"{id}.db"]
    moot(*making, "--id", id, *store, folder=folder, released=released)
    before = spent()
    moot("report", id, *store, folder=folder, released=released)
    return spent() - before
