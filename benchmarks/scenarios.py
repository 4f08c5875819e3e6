"""How long `moot test` takes over small scenarios of each kind, as a whole process."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from ._timing import process_seconds


def _story(n: int) -> str:
    return f"""agent(ann; bob).
happens(1, enter(ann, room)). happens(2, enter(bob, room)). happens(3, change(key, drawer({n}), room)).
happens(4, leave(ann)). happens(5, change(key, shelf({n}), room)).
ask((bob, ann), key).
expect(believes((bob, ann), key, drawer({n}))). expect_not(holds(key, drawer({n}))).
"""


def _policy(n: int) -> str:
    return f"""given(expert(ann, tech)). given(expert(bob, market)). given(spoke(ann)). given(spoke(bob)).
given(open(doubt({n}), market)).
expect(next(speak(bob))). expect(reason(issue(bob, doubt({n})))).
"""


def discussion(n: int) -> str:
    return f"""option(north; south). expert(ann, tech). expert(bob, market).
evidence(rock, north, tech, {n + 2}). briefed(ann, rock).
evidence(buyers, south, market, 1). briefed(bob, buyers).
expect(chosen(north)).
"""


def _fixed_log(n: int) -> str:
    return f"""{discussion(n)}routed(1, speak(ann)). logged(1, ann, claim(rock)).
routed(2, speak(bob)). logged(2, bob, claim(buyers)).
routed(3, conclude).
"""


_KINDS: dict[str, Callable[[int], str]] = {
    "stories": _story,
    "tests of a policy alone": _policy,
    "fixed logs": _fixed_log,
}


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    rows = []
    for kind, scenario in _KINDS.items():
        with tempfile.TemporaryDirectory() as folder:
            for n in range(200):
                Path(folder, f"{n}.lp").write_text(scenario(n), encoding="utf-8")
            rows.append((f"`moot test` on 200 {kind}", "5 s", f"{process_seconds('test', folder, runs=1):.1f} s"))
    return rows
