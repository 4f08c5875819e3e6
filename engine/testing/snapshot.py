"""A run, written down as a scenario test that expects the same again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clingo import Symbol

from ..discussion import log
from ..discussion.records import Turn
from ..discussion.run import Run
from ..logic.errors import BadInput
from ..logic.library import names_in
from ..logic.outline import rules_in
from ..logic.sources import Source, statements
from ..logic.syntax.editing import without
from ..logic.terms import signature, string
from ..logic.vocabulary import with_role
from ..scenario.scenario import Scenario, solve_scenario
from .discovery import is_expectation

_RESTATED = {("setting", 1), ("given", 1), ("given", 2), ("under_test", 1)}


def snapshot(run: Run | Scenario, stem: str) -> dict[str, str]:
    """The text of the test under the name `""`, and of the files to put beside it, whose names start with `stem`."""
    if isinstance(run, Scenario):
        return {"": _joined(_copied(run.sources), "% What holds.", _of_story(run))}
    files, settings = {}, []
    name = run.policy.name.removeprefix("asp/routing/policies/").removesuffix(".lp")
    if not run.policy.name.startswith("asp/routing/policies/") or name not in names_in("policies"):
        name = f"{stem}.policy.lp"
        files[name] = _joined(*(source.text for source in run.policy.sources))
    settings += [f"policy({string(name)})"] * (name != "default")
    if run.rules:
        files[f"{stem}.rules.lp"] = _joined(*(source.text for source in run.rules))
        settings.append(f"rules({string(f'{stem}.rules.lp')})")
    last = run.turns[-1].n if run.turns else 0
    backstops = run.scenario.inputs.rows("turn_backstop", 1) if not run.policy.is_team else ()
    if run.outcome not in ("concluded", "escalated") or any(backstop.number < last for (backstop,) in backstops):
        settings.append(f"max_turns({last})")
    return {"": _of_team(run, settings) if run.policy.is_team else _of_panel(run, settings), **files}


def _of_panel(run: Run, settings: list[str]) -> str:
    depth, critic = run.settings.depth_for(run.scenario), run.settings.critic_for(run.scenario)
    settings = [f"tom_depth({depth})" if depth else "no_tom", *["no_critic"] * (not critic), *settings]
    # The rules cannot derive a turn that came from outside, so the test starts after the last of them.
    fixed = max((index for index, turn in enumerate(run.turns, 1) if turn.outside or turn.imposed), default=0)
    given = "\n".join(f"{fact}." for turn in run.turns[:fixed] for fact in turn.log)
    turns = ("\n".join(_of_turn(turn)) for turn in run.turns[fixed:])
    return _joined(_copied(run.scenario.sources), _stated(settings), given, *turns, "\n".join(_of_end(run)))


def _of_team(run: Run, settings: list[str]) -> str:
    lines = []
    for turn in run.turns:
        action = log.routed(turn).action
        offered = run.policy.offer(log.situation(turn))
        steps = [*[f"pick({action})"] * bool(offered), *(f"signal({signal})" for signal in turn.moves)]
        lines.append("  ".join([f"expect_at({turn.n}, next({action})).", *(f"given({turn.n}, {s})." for s in steps)]))
    return _joined(_stated(settings), "\n".join(lines), f"expect_outcome({run.outcome or 'turn_limit'}).")


def _stated(settings: list[str]) -> str:
    return "\n".join(f"setting({setting})." for setting in settings)


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, parts))) + "\n"


def _copied(sources: Sequence[Source]) -> str:
    """The scenario as one file, without its settings and expectations."""
    dropped = {r.statement for r in rules_in(sources) if is_expectation(r.statement) or r.defines & _RESTATED}
    return _joined(*(without(source, dropped.intersection(statements(source))).text for source in sources))


def _of_turn(turn: Turn) -> Iterator[str]:
    yield f"% Turn {turn.n}."
    yield f"expect_at({turn.n}, next({log.routed(turn).action}))."
    if turn.reason:
        yield f"expect_at({turn.n}, reason({turn.reason}))."
    yield from (f"expect({entry.raw})." for entry in log.entries(turn) if str(entry.move) in turn.moves)


def _of_end(discussion: Run) -> Iterator[str]:
    atoms = discussion.result(firmness=False).atoms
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
