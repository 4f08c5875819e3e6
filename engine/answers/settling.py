"""What a person has to settle about each open issue: the figures in dispute, and what each answer would lead to."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from ..discussion.loop import TurnLoop
from ..discussion.records import Decision
from ..discussion.templates import Templates
from ..logic.solver import solve
from .words import Words


def with_what_to_settle(discussion: TurnLoop, decision: Decision) -> Decision:
    """The decision with the sentences of `asp/queries/answers_open.lp` under each open issue, as `settle`."""
    if not decision.open_issues or not (rules := discussion.query("queries/answers_open.lp")):
        return decision
    words = Words(discussion)
    said: defaultdict[str, list[str]] = defaultdict(list)
    say = Templates(rules, words, {"content": words.content}).say
    for answer in solve(discussion.program().plus(*rules), {("answer_settle", 3)}, most=1).answer_sets:
        for point in answer:
            said[str(point.arguments[0])] += filter(None, [say(point.name, *point.arguments)])
    return replace(decision, open_issues=[issue | {"settle": said[issue["issue"]]} for issue in decision.open_issues])
