"""The panel against brute force on cases with mitigations and doubts, and what changing a name does."""

import os
import random
import re
import time
import warnings
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import cases
from doubtful_cases import doubtful_case, is_true_tie, misspelt, renamed

from moot.engine import BadInput, Decision, Discussion, parse, run_tests

_CASES = int(os.environ.get("MOOT_CASES", "300"))


_BOATS = """option(punt; skiff). expert(ola, safety). expert(pim, money).
evidence(roomy, punt, safety, 5). evidence(light, skiff, money, 4). briefed(ola, (roomy; survey)). briefed(pim, light).
attribute(survey, punt, hull, rotten). rules_out(V, O) :- believes(V, (O, hull), rotten).
"""
_FALSE = (
    "expect_not(chosen(skiff)).",
    "expect_not(barred(panel, punt, ruled_out)).",
    "expect_not(believes(pim, (punt, hull), rotten)).",
    "expect_not(logged(_any, ola, claim(survey))).",
    "expect(chosen(punt)).",
)


def _decision(text: str) -> Decision:
    discussion = Discussion(parse(text), tom=False)
    discussion.run_to(None)
    return discussion.result(firmness=False).decision


def _plan(decision: Decision, names: dict[str, str]) -> set[tuple[str, str]]:
    return {(names.get(share["option"], share["option"]), share["tier"]) for share in decision.funded}


def agreement(seeds: range) -> Counter[str]:
    found: Counter[str] = Counter()
    for case in map(doubtful_case, seeds):
        discussion = Discussion(parse(case.text))
        discussion.run_to(None)
        found[case.verdict_on(discussion.result(firmness=False))] += 1
        found[str(discussion.outcome)] += 1
    return found


def renaming(seeds: range) -> Counter[str]:
    found: Counter[str] = Counter()
    for seed in seeds:
        case = doubtful_case(seed)
        text, names = renamed(case, seed)
        same = _plan(_decision(case.text), names) == _plan(_decision(text), {})
        found["same" if same else "tie" if is_true_tie(case) else "changed"] += 1
    return found


def slips(trials: range) -> Counter[str]:
    """Each trial changes one name, in one place, of a case that chooses."""
    found: Counter[str] = Counter()
    vendor = re.sub(r"(?m)^%.*\n|label\(.*?\"\)\.|topic.*", "", Path("asp/examples/vendor.lp").read_text("utf-8"))
    texts = [vendor, _BOATS, *(doubtful_case(seed).text for seed in (1, 3, 4, 5))]
    working = [(text, decision) for text in texts if (decision := _decision(text)).chosen]
    for trial in trials:
        text, before = working[trial % len(working)]
        text, old, new = misspelt(text, random.Random(trial))
        try:
            with warnings.catch_warnings(record=True) as heard:
                warnings.simplefilter("always")
                after = _decision(text)
        except BadInput:
            found["refused"] += 1
            continue
        if not after.chosen or after.chosen == before.chosen:
            found["same" if after.chosen else "nothing chosen"] += 1
        else:
            told = heard or set(after.notes) - set(before.notes)
            found["told" if told else f"silent: {old} as {new}"] += 1
    return found


def false_passes(trials: range) -> Counter[str]:
    """Each trial changes one name in a test that ought to fail."""
    found: Counter[str] = Counter()
    for trial in trials:
        dice, expectation = random.Random(trial), _FALSE[trial % len(_FALSE)]
        text, old, new = misspelt(_BOATS + expectation, dice, len(_BOATS) * (trial % 2))
        with TemporaryDirectory() as folder, warnings.catch_warnings(record=True) as heard:
            warnings.simplefilter("always")
            (test := Path(folder, "test.lp")).write_text(text, "utf-8")
            (verdict,) = run_tests(test)
        silent = verdict.status == "passed" and not heard and not verdict.warnings
        found[f"silent: {old} as {new} in {expectation}" if silent else verdict.status] += 1
    return found


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    agreed, same, slipped = agreement(range(_CASES)), renaming(range(_CASES // 10)), slips(range(150))
    slipped += false_passes(range(50))
    seconds = []
    for seed in range(5):
        start = time.perf_counter()
        proved = _decision(cases.split(60, seed, mitigations=20, said=True)).proved
        seconds.append(f"{time.perf_counter() - start:.1f} s{'' if proved else ' (not proved)'}")
    faults = ("wrong choice", "wrong mitigations", "needless escalation")
    return [
        *((f"Cases with doubts: {fault}", "0", f"{agreed[fault]} of {_CASES}") for fault in faults),
        ("Decisions changed by renaming and reordering", "0", f"{same['changed']} of {same.total()}"),
        ("One name changed", "none silent", ", ".join(f"{n} {kind}" for kind, n in slipped.most_common())),
        ("A split among 60 options with 20 mitigations", "10 s", ", ".join(seconds)),
    ]
