"""The time to prove the default policy, and the audit's verdicts beside enumeration through the real routing code."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from brute_force import contradictions, mutants_of_the_default, policy_of, random_case

from moot.engine import Audit, Bounds

from ._timing import process_seconds

_RANDOM = 100


def _tally(name: str, trials: Iterable[tuple[Audit, list[str]]]) -> tuple[str, str, str]:
    """A property is unknown by rule wherever one_action is not proved, so those are counted apart."""
    reports, wrong = zip(*trials, strict=True)
    verdicts = [(report.properties[0].verdict == "proved", p) for report in reports for p in report.properties]
    unknown = [(sound, p.name) for sound, p in verdicts if p.verdict == "unknown"]
    undecided = [name for sound, name in unknown if sound or name == "one_action"]
    which = f" ({', '.join(sorted(set(undecided)))})" if undecided else ""
    return (
        f"{len(reports)} {name}, {len(verdicts)} verdicts",
        "none wrong",
        f"{sum(map(len, wrong))} wrong; {len(undecided)} undecided{which};"
        f" {len(unknown) - len(undecided)} unknown for want of one_action",
    )


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    rows = []
    for experts, areas, issues, target in ((5, 6, 8, ""), (12, 13, 32, "5 s"), (30, 31, 100, "60 s")):
        bounds = ("--experts", experts, "--areas", areas, "--issues", issues)
        seconds = process_seconds("audit", *map(str, bounds), runs=1)
        rows.append((f"`moot audit`: {experts} experts, {areas} areas, {issues} issues", target, f"{seconds:.1f} s"))
    cases = [random_case(seed) for seed in range(_RANDOM)]
    families = {
        "stratified random policies": [(text, *small) for text, stratified, *small in cases if stratified],
        "other random policies": [(text, *small) for text, stratified, *small in cases if not stratified],
        "mutants of the default": [(text, [(), ("a",)], ["law"], Bounds(1, 1, 1)) for text in mutants_of_the_default()],
    }
    with ThreadPoolExecutor(2) as pool:
        for name, trials in families.items():
            rows.append(_tally(name, pool.map(lambda trial: contradictions(policy_of(trial[0]), *trial[1:]), trials)))
    return rows
