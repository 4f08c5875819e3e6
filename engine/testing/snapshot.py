"""A run, written down as a scenario test that expects the same again."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from clingo import Symbol

from ..core.errors import BadInput
from ..core.library import names_in
from ..core.scenario import Scenario, solve_scenario
from ..core.sources import Source, statements
from ..core.syntax.editing import rewritten
from ..core.terms import signature, string
from ..core.vocabulary import with_role
from ..panel.discussion import Discussion
from ..panel.records import Turn
from .discovery import is_expectation

_SETTING = re.compile(r"(?:setting|given|under_test)\s*\(")


def snapshot(run: Discussion | Scenario, policy_file: str) -> tuple[str, str | None]:
    """The text of the test. If it needs a policy of the user's, also the text to put beside it as `policy_file`."""
    if isinstance(run, Scenario):
        return _joined(_copied(run.sources), "% What holds.", _of_story(run)), None
    name = run.policy.name.removeprefix("asp/policies/").removesuffix(".lp")
    own = not run.policy.name.startswith("asp/policies/") or name not in names_in("policies")
    settings = [f"setting({flag})." for flag, on in (("no_tom", run.tom), ("no_critic", run.critic)) if not on]
    settings += [f"setting(policy({string(policy_file if own else name)}))."] if own or name != "default" else []
    last = run.turns[-1].n if run.turns else 0
    cut_short = run.outcome not in ("concluded", "escalated")
    if cut_short or any(backstop.number < last for (backstop,) in run.scenario.inputs.rows("turn_backstop", 1)):
        settings.append(f"setting(max_turns({last})).")
    # The rules cannot derive a turn that came from outside, so the test starts after the last of them.
    fixed = max((index for index, turn in enumerate(run.turns, 1) if turn.outside or turn.imposed), default=0)
    log = [f"{fact}." for turn in run.turns[:fixed] for fact in turn.log]
    turns = ("\n".join(_of_turn(turn)) for turn in run.turns[fixed:])
    text = _joined(_copied(run.scenario.sources), "\n".join(settings), "\n".join(log), *turns, "\n".join(_of_end(run)))
    return text, _joined(*(source.text for source in run.policy.sources)) if own else None


def team_counterexample(
    turns: Sequence[tuple[str, Sequence[str]]], loop_from: int | None, heading: str, *, stuck: bool = False
) -> str:
    """A team's run, as actions with their signals, as a test that passes once the policy no longer allows it.

    It goes on for ever from the turn `loop_from`. If the policy is `stuck` after it, the test passes once it is not.
    """
    lines = [f"% {line}" for line in heading.splitlines()]
    for n, (action, signals) in enumerate(turns, 1):
        step = f"given({n}, pick({action}))." if stuck else f"expect_departure({n}, {action})."
        lines.append("  ".join([step, *(f"given({n}, signal({signal}))." for signal in signals)]))
    if stuck:
        lines += [f"setting(max_turns({len(turns) + 1})).", "expect_at(last, next(_any))."]
    elif loop_from:
        lines.append(f"given(repeat({loop_from}, {len(turns)})).")
    return "\n".join(lines) + "\n"


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, parts))) + "\n"


def _copied(sources: Sequence[Source]) -> str:
    """The scenario as one file, without its settings and expectations."""
    texts = []
    for source in sources:
        stale = {s: "" for s in statements(source) if is_expectation(s) or _SETTING.match(s.code)}
        texts.append(rewritten(source, stale).text)
    return _joined(*texts)


def _of_turn(turn: Turn) -> Iterator[str]:
    action = turn.log[0].partition(",")[2][:-1]
    yield f"% Turn {turn.n}."
    yield f"expect_at({turn.n}, next({action}))."
    if turn.reason:
        yield f"expect_at({turn.n}, reason({turn.reason}))."
    yield from (f"expect({fact})." for fact in turn.log if any(fact.endswith(f",{move})") for move in turn.moves))


def _of_end(discussion: Discussion) -> Iterator[str]:
    atoms = discussion.result().atoms
    yield "% The end."
    yield f"expect_outcome({discussion.outcome or 'turn_limit'})."
    yield from (f"expect({atom})." for atom in atoms if atom.startswith(("chosen(", "tied(", "leading(", "funded(")))
    if not any(atom.startswith("chosen(") for atom in atoms):
        yield "expect_not(chosen(_any))."


def _of_story(scenario: Scenario) -> str:
    solution = solve_scenario(scenario)
    if not solution.answer_sets:
        return "expect_no_answer_set."
    always: set[Symbol] = set.intersection(*map(set, solution.answer_sets)) if solution.complete else set()
    kept = sorted(atom for atom in always if signature(atom) not in with_role("input") - with_role("output"))
    if not kept:
        raise BadInput("there is nothing to expect: the scenario has no panel, and derives nothing for certain")
    return "\n".join(f"expect({atom})." for atom in kept)
