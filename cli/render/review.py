"""A review as text: who spoke, what the Critic finds, and where the policy would have done otherwise."""

from __future__ import annotations

from collections import Counter
from itertools import groupby

from moot.llm_bridge.traces.review import Departure, Finding, Review

from ..output import say

_MARGIN = 7
_STYLES = {"blocking": "bold red", "query": "bold yellow", "note": "bold"}


def show_review(review: Review, *, why: bool = False) -> None:
    discussion = review.discussion
    for (topic,) in discussion.scenario.inputs.rows("topic", 1):
        say((topic.string, "bold"))
    shares = Counter(turn.speaker for turn in review.turns).most_common()
    say(f"{len(review.turns)} turn{'s' * (len(review.turns) > 1)}: {', '.join(f'{who} {n}' for who, n in shares)}.")
    say()
    say(("Findings" if review.findings else "No findings.", "bold"))
    width = max((len(finding.kind) for finding in review.findings), default=0)
    for finding in review.findings:
        severity = "" if finding.severity == "note" else f" ({finding.severity})"
        say(
            f"{finding.turn:>5}  ",
            (finding.kind.ljust(width), _STYLES[finding.severity]),
            f"  {finding.text}{severity}",
        )
        if why:
            _prove(review, finding)
    if review.departures is not None:
        say()
        say(
            (
                f"Where {discussion.policy.name} differs" if review.departures else "The policy agrees throughout.",
                "bold",
            )
        )
    last = len(review.turns)
    for _, run in groupby(review.departures or (), lambda d: (d.action, d.speaker, d.because, d.turn > last)):
        first, *others = run
        again = f" So too in {len(others)} more, up to turn {others[-1].turn}." if others else ""
        say(f"{first.turn if first.turn <= last else 'end':>5}  {_instead(first, review)} {first.because}{again}")
        if why:
            _prove(review, first)


def _instead(departure: Departure, review: Review) -> str:
    deed = f"call {departure.speaker}" if departure.action == "speak" else departure.action
    if departure.turn > len(review.turns):
        return f"It would refuse to {'stop' if departure.action == 'speak' else 'conclude'}, and {deed}."
    return f"It would {deed}, not {'call ' * (departure.action != 'speak')}{review.turns[departure.turn - 1].speaker}."


def _prove(review: Review, item: Finding | Departure) -> None:
    from .proof import show

    show(review.why(item, depth=2), _MARGIN)
    say()
