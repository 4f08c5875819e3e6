"""The time to prove the default policy, and the audit's verdicts beside every run through the real routing code."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from brute_force import (
    contradictions,
    exact_contradictions,
    mutants_of_the_default,
    policy_of,
    random_case,
    team_contradictions,
)

from moot.engine import Audit, Bounds

from ._timing import process_seconds

_RANDOM = 40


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
    for name, trials in families.items():
        rows.append(_tally(name, (contradictions(policy_of(text), *small) for text, *small in trials)))
    named = (
        exact_contradictions(policy_of(text), ["amy", "bob"], 1 + seed % 2, outside=seed % 3 == 0)
        for seed, (text, *_) in enumerate(cases)
    )
    rows.append(_tally("random policies for a named panel", named))
    with TemporaryDirectory() as folder:
        ported = (team_contradictions(seed, Path(folder)) for seed in range(_RANDOM))
        rows.append(_tally("random team policies for a named panel", ported))
    return rows
