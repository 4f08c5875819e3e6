"""A review as text: who spoke, what the Critic finds, what became of the properties, and where the policy differs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, repeat
from typing import TYPE_CHECKING

from moot.engine.logic.sentences import capitalised
from moot.engine.policy.monitor import HELD, UNKNOWN, VIOLATED
from moot.llm_bridge.traces.batch import Failure, Summary
from moot.llm_bridge.traces.findings import VIOLATION, Departure, Evidence, Finding, Review, unfolded

from ..output import say

if TYPE_CHECKING:
    from moot.engine.explain.explanation import Explanation

_MARGIN = 7
_MOST_LISTED = 5
_STYLES = {"blocking": "bold red", "query": "bold yellow", "note": "bold"}
_STYLES |= {HELD: "bold green", VIOLATED: "bold red", UNKNOWN: "bold yellow"}


def show_review(review: Review, *, why: bool = False) -> None:
    for topic in review.discussion.scenario.inputs.terms("topic"):
        say((f"Review of \u201c{topic.string}\u201d", "bold"))
    shares = Counter(turn.speaker for turn in review.turns).most_common()
    say(f"{_counted(len(review.turns), 'turn')}: {', '.join(f'{who} {n}' for who, n in shares)}.")
    say()
    say(("Findings, by turn" if review.findings else "No findings.", "bold"))
    _show_findings(review, unfolded(review.findings), why)
    if review.unread:
        say()
        say(("Not read", "bold"))
    for part in review.unread[:_MOST_LISTED]:
        say(f"{capitalised(part)}.", indent=2)
    if len(review.unread) > _MOST_LISTED:
        say(f"And {len(review.unread) - _MOST_LISTED} more, which --json lists.", indent=2)
    if review.properties:
        say()
        say(("Properties", "bold"))
    for verdict in review.properties:
        because = f": {verdict.because}" if verdict.because else ""
        say((verdict.verdict.ljust(len(VIOLATED)), _STYLES[verdict.verdict]), f"  {verdict.name}{because}", indent=2)
    if review.departures is not None:
        say()
        say((f"Where {review.policy} differs" if review.departures else "The policy agrees throughout.", "bold"))
        _show_departures(review, why)


def show_briefly(file: str, review: Review | Failure, *, why: bool = False) -> None:
    """A line for one of many traces, and below it its breaches, loops and departures."""
    if isinstance(review, Failure):
        say((file, "bold"), ": ", ("not reviewed", "bold red"))
        return
    shown = unfolded(review.findings)
    kinds = [f"{kind} {n}" for kind, n in Counter(finding.kind for finding in shown).items()]
    stored = f"; stored as {review.discussion.id}" if review.discussion.id else ""
    say((file, "bold"), f": {_counted(len(review.turns), 'turn')}; {', '.join(kinds) or 'no findings'}{stored}")
    _show_findings(review, [finding for finding in shown if why or finding.kind in (VIOLATION, "loop")], why)
    for verdict in review.properties:
        if verdict.verdict == UNKNOWN:
            say((UNKNOWN, _STYLES[UNKNOWN]), f"  {verdict.name}: {verdict.because}", indent=_MARGIN)
    _show_departures(review, why)


def show_summary(summary: Summary) -> None:
    counts = [f"{summary.failed} not reviewed"] * bool(summary.failed)
    counts += [f"{kind} in {n}" for kind, n in summary.findings.most_common()]
    counts += [f"the policy differs in {summary.departing}"] * bool(summary.departing)
    say()
    say((f"{_counted(summary.traces, 'trace')}: {', '.join(counts) or 'no findings'}.", "bold"))
    for name, verdicts in summary.properties.items():
        counts = [f"{verdict} in {verdicts[verdict]}" for verdict in (VIOLATED, UNKNOWN, HELD) if verdicts[verdict]]
        counts += [f"not checked in {summary.failed}"] * bool(summary.failed)
        say((name, "bold"), f": {', '.join(counts)}.")


def _show_findings(review: Review, findings: Sequence[Finding], why: bool) -> None:
    width = max((len(finding.kind) for finding in findings), default=0)
    for finding, proof in zip(findings, _proofs(review, findings, why), strict=True):
        remark = finding.property or ("" if finding.severity == "note" else finding.severity)
        remark = "" if finding.text.startswith(f"{finding.property} ") else remark
        kind = (finding.kind.ljust(width), _STYLES[finding.severity])
        say(f"{finding.turn:>5}  ", kind, f"  {finding.text}" + f" ({remark})" * bool(remark))
        for item in finding.evidence:
            say((f"{_turns(item)}, {item.speaker}: ", "dim"), item.text, indent=_MARGIN + width + 4)
        _prove(proof)


def _show_departures(review: Review, why: bool) -> None:
    last = len(review.turns)
    runs = groupby(review.departures or (), lambda d: (d.action, d.speaker, d.because, d.turn > last))
    alike = [list(run) for _, run in runs]
    for (first, *others), proof in zip(alike, _proofs(review, [run[0] for run in alike], why), strict=True):
        again = f" So too in {len(others)} more, up to turn {others[-1].turn}." if others else ""
        say(f"{first.turn if first.turn <= last else 'end':>5}  {first.text} {first.because}{again}")
        _prove(proof)


def _proofs(review: Review, items: Sequence[Finding | Departure], why: bool) -> Iterator[Explanation | None]:
    return review.proofs(items, depth=2) if why else repeat(None, len(items))


def _prove(proof: Explanation | None) -> None:
    if proof:
        from .proof import show

        show(proof, _MARGIN)
        say()


def _turns(item: Evidence) -> str:
    first = ", ".join(map(str, item.turns[:_MOST_LISTED]))
    more = f" and {len(item.turns) - _MOST_LISTED} more" * (len(item.turns) > _MOST_LISTED)
    return f"turn{'s' * (len(item.turns) > 1)} {first}{more}"


def _counted(n: int, noun: str) -> str:
    return f"{n} {noun}{'s' * (n != 1)}"
