"""A run, written down as a scenario test that expects the same again."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from clingo import Symbol, parse_term

from ..discussion.records import Turn
from ..discussion.run import Run
from ..discussion.settings import DEFAULT_POLICY, Settings
from ..logic.errors import BadInput
from ..logic.library import ROOT, names_in
from ..logic.outline import defined_in, outline
from ..logic.sources import Source, read_sources
from ..logic.syntax.editing import without
from ..logic.terms import signature, string, term
from ..logic.vocabulary import with_role
from ..scenario.naming import SETTING, is_of_tests, seen_from
from ..scenario.scenario import Scenario, solve_scenario
from .case import home

THE_END, WHAT_HOLDS = "% The end.", "% What holds."
DECISION = (
    "chosen(_any)",
    "tied(_any)",
    "leading(_any)",
    "funded(_any,_any,_any)",
    "bought(_any)",
    "barred(panel,_any,_any)",
)


def snapshot(run: Run | Scenario, path: Path) -> dict[Path, str]:
    """The text of the test at `path`, and of the files to put beside it.

    It names the user's files under the current folder, and has copies of any others.
    """
    scenario = run if isinstance(run, Scenario) else run.scenario
    files: dict[Path, str] = {}
    named, others = ([], []) if isinstance(run, Run) and run.policy.is_team else _in_place(scenario.sources)

    def naming(setting: str, sources: Sequence[Source]) -> Iterator[str]:
        found, copied = _in_place(sources)
        if copied:
            found = [path.with_name(f"{path.stem}.{setting}.lp")]
            files[found[0]] = joined(*(source.text for source in sources))
        yield from (f"{setting}({seen_from(path.parent.resolve(), file.resolve())})" for file in found)

    settings = [f"scenario({seen_from(path.parent.resolve(), file.resolve())})" for file in named]
    if isinstance(run, Run):
        # Only what the named files do not themselves lead to is set, so that a change of their settings is seen.
        usual, restate = Settings(), not named or any(SETTING in defined_in(source) for source in others)
        if run.policy != usual.policy_for(scenario) or (restate and run.policy.name != DEFAULT_POLICY):
            is_bundled = _is_bundled(run.policy.name) and (name := Path(run.policy.name).stem) in names_in("policies")
            settings += [f"policy({string(name)})"] if is_bundled else naming("policy", run.policy.sources)
        if run.rules and (restate or run.rules != usual.rules_for(scenario)):
            settings += naming("rules", run.rules)
        settings += _flags(run, restate)
    copies = (without(s, (r.statement for r in outline(s) if is_of_tests(r) or SETTING in r.defines)) for s in others)
    head = "\n".join(f"setting({setting})." for setting in settings)
    return {path: joined(*(source.text for source in copies), head, pins(run)), **files}


def _flags(run: Run, restate: bool) -> Iterator[str]:
    scenario, usual = run.scenario, Settings()
    if scenario.has_panel:
        if (depth := run.settings.depth_for(scenario)) != usual.depth_for(scenario) or restate:
            yield f"tom_depth({depth})" if depth else "no_tom"
        if not run.settings.critic_for(scenario) and (restate or usual.critic_for(scenario)):
            yield "no_critic"
    last = run.turns[-1].n if run.turns else 0
    if run.outcome not in ("concluded", "escalated") or (
        scenario.has_panel and run.max_turns != usual.limit_for(scenario)
    ):
        yield f"max_turns({last if run.outcome is None or run.policy.is_team else run.max_turns})"


def _is_bundled(name: str) -> bool:
    return home(name).is_relative_to(ROOT.resolve())


def _in_place(sources: Sequence[Source]) -> tuple[list[Path], list[Source]]:
    """The files under the current folder that give some of the sources with what they include, and the others."""
    files: list[Path] = []
    left = {source.name: source for source in sources}
    for source in sources:
        file = Path(source.name)
        is_here = (
            file.suffix.lower() == ".lp" and file.is_file() and file.resolve().is_relative_to(Path.cwd().resolve())
        )
        if source.name in left and is_here and not _is_bundled(source.name):
            parts = read_sources([file])
            if all(part.name in left and left[part.name].text == part.text for part in parts):
                files.append(file)
                left = {name: kept for name, kept in left.items() if name not in {part.name for part in parts}}
    return files, list(left.values())


def joined(*parts: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, parts))) + "\n"


def pins(run: Run | Scenario) -> str:
    """The expectations, with what a test must be given to come to the same turns."""
    if isinstance(run, Scenario):
        return f"{WHAT_HOLDS}\n{_of_story(run)}"
    # The rules cannot derive a panel's turn that came from outside, so its test starts after the last of them.
    outside = (index for index, turn in enumerate(run.turns, 1) if turn.outside or turn.imposed)
    fixed = max(outside, default=0) if run.scenario.has_panel else 0
    given = "\n".join(f"{fact}." for turn in run.turns[:fixed] for fact in turn.log)
    turns = ("\n".join(_of_turn(run, turn)) for turn in run.turns[fixed:])
    return joined(given, *turns, "\n".join(_of_end(run)))


def _of_turn(run: Run, turn: Turn) -> Iterator[str]:
    action = turn.route.action
    yield f"% Turn {turn.n}."
    yield f"expect_at({turn.n}, next({action}))."
    if run.policy.is_team:
        yield from [f"given({turn.n}, pick({action}))."] if run.policy.offer(map(parse_term, turn.situation)) else []
        yield from (f"given({turn.n}, signal({signal}))." for signal in turn.moves)
        return
    if turn.reason:
        yield f"expect_at({turn.n}, reason({turn.reason}))."
    yield from (f"expect({entry.raw})." for entry in turn.entries if str(entry.move) in turn.moves)


def _of_end(run: Run) -> Iterator[str]:
    yield THE_END
    yield f"expect_outcome({run.outcome or 'turn_limit'})."
    if run.scenario.inputs.of("option", 1):
        patterns = [pattern for pattern in DECISION if signature(term(pattern)) not in run.scenario.helpers]
        starts = tuple(pattern.partition("_any")[0] for pattern in patterns)
        yield from (f"expect({atom})." for atom in run.result(firmness=False).atoms if atom.startswith(starts))
        yield from (f"expect_only({pattern})." for pattern in patterns)


def _of_story(scenario: Scenario) -> str:
    solution = solve_scenario(scenario)
    if not solution.answer_sets:
        return "expect_no_answer_set."
    always: set[Symbol] = set.intersection(*map(set, solution.answer_sets)) if solution.complete else set()
    kept = sorted(atom for atom in always if signature(atom) not in with_role("input") - with_role("output"))
    if not kept:
        raise BadInput("there is nothing to expect: the scenario has no panel, and derives nothing for certain")
    return "\n".join(f"expect({atom})." for atom in kept)
