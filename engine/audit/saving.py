"""A counterexample, written down as a scenario test that fails until the policy is mended."""

from __future__ import annotations

from collections.abc import Sequence

from clingo import Symbol

from ..testing.discovery import HOW_TO_RUN


def team_test(
    turns: Sequence[tuple[str, Sequence[str]]], loop_from: int | None, heading: str, *, stuck: bool = False
) -> str:
    """A team's run, as actions with their signals, as a test that passes once the policy no longer allows it.

    It goes on for ever from the turn `loop_from`. If the policy is `stuck` after it, the test passes once it is not.
    """
    lines = [f"% {line}" for line in (*heading.splitlines(), HOW_TO_RUN)]
    for n, (action, signals) in enumerate(turns, 1):
        step = f"given({n}, pick({action}))." if stuck else f"expect_departure({n}, {action})."
        lines.append("  ".join([step, *(f"given({n}, signal({signal}))." for signal in signals)]))
    if stuck:
        lines += [f"setting(max_turns({len(turns) + 1})).", "expect_at(last, next(_any))."]
    elif loop_from:
        lines.append(f"given(repeat({loop_from}, {len(turns)})).")
    return "\n".join(lines) + "\n"


def panel_test(heading: str, situations: Sequence[Sequence[Symbol]], denied: Sequence[Symbol]) -> str:
    """A test of a policy alone. It denies atoms in one situation, or one `next/1` for each of several situations."""
    lines = [f"% {' '.join(line.split())}" for line in (heading, HOW_TO_RUN)]
    if len(situations) == 1:
        lines += ["", *(f"given({x})." for x in situations[0])] if situations[0] else []
        lines += ["", "expect(next(_any)).", *(f"expect_not({x})." for x in denied)]
    else:
        for step, (situation, x) in enumerate(zip(situations, denied, strict=True), 1):
            lines += ["", *(f"given({step}, {y})." for y in situation), f"expect_departure({step}, {x.arguments[0]})."]
    return "\n".join(lines) + "\n"
