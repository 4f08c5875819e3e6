"""Whether a decision's firmness says what a real run without those claims does."""

from itertools import count, islice
from pathlib import Path

import cases
from reruns import firmness_agrees, overlooked_losses

_CASES, _FIRM_CASES = 200, 30


def measure(data: Path | None) -> list[tuple[str, str, str]]:
    verdicts = (firmness_agrees(cases.tangled(seed).text) for seed in count())
    agreed = sum(islice((verdict for verdict in verdicts if verdict is not None), _CASES))
    losses = (overlooked_losses(cases.tangled(seed).text) for seed in count())
    firm = sum(not lost for lost in islice((lost for lost in losses if lost is not None), _FIRM_CASES))
    return [
        ("Generated cases whose firmness names claims: a real run agrees", "all", f"{agreed} of {_CASES}"),
        ("Cases said to outlast any one loss: a real run without each item agrees", "all", f"{firm} of {_FIRM_CASES}"),
    ]
