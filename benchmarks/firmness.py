"""Whether a decision's firmness says what a real run without those claims does."""

from itertools import count, islice
from pathlib import Path

import cases
from reruns import firmness_agrees

_CASES = 200


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    verdicts = (firmness_agrees(cases.tangled(seed).text) for seed in count())
    agreed = sum(islice((verdict for verdict in verdicts if verdict is not None), _CASES))
    return [("Generated cases whose firmness names claims: a real run agrees", "all", f"{agreed} of {_CASES}")]
