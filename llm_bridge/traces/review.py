"""Reviewing a discussion that was held elsewhere. Message N of the transcript is turn N of the discussion."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from clingo import Symbol

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.phrases import Phrases
from moot.engine.discussion.records import Recorder, Turn
from moot.engine.logic.errors import BadInput, NoAnswerSet
from moot.engine.logic.sentences import describe
from moot.engine.logic.solver import solve
from moot.engine.logic.terms import atom, several, string, term
from moot.engine.policy.machine import machine_of
from moot.engine.policy.policy import Policy, load_policy
from moot.engine.scenario.scenario import Scenario

from .findings import Departure, Finding, Review, Verdict, quoted
from .holding import Check
from .measures import measures
from .panel import POLICY, excerpt, expert_named, team_scenario, turn_of
from .records import STOP_WORD, Transcript
from .routes import Watch, follow_panel, follow_team
from .signals import Turns
from .transcripts import read_transcript

if TYPE_CHECKING:
    from ..english.client import Model

__all__ = ["Departure", "Finding", "Review", "named_agents", "review_transcript"]


def review_transcript(
    transcript: str | Path | Transcript,
    *,
    model: Model | None = None,
    policy: Policy | str | Path | None = None,
    properties: Iterable[str | Path | Check] = (),
    turns: Turns = "messages",
    assistant: str | None = None,
    at: str = "",
    scenario: Scenario | None = None,
    stop_word: str = STOP_WORD,
    recorder: Recorder | None = None,
    id: str | None = None,
    watch: Watch = lambda steps, _name: steps,
    others: Collection[str] = (),
) -> Review:
    """Critique a transcript, and hold it to the `properties`. `others` are the agents of traces reviewed with it.

    With a `model` its turns are translated; with that or a `policy`, routes are compared.
    """
    if turns not in ("messages", "replies"):
        raise BadInput(f"turns are messages or replies, not {turns}")
    asked = policy if isinstance(policy, Policy) else load_policy(policy) if policy else None
    checks = [each if isinstance(each, Check) else Check(each, asked) for each in several(properties)]
    known = named_agents(checks, asked)
    held = transcript if isinstance(transcript, Transcript) else read_transcript(transcript, known, at)
    held = held.naming(assistant) if assistant else held
    panel = asked if asked and not asked.is_team else _default_policy()
    taken, departures = [turn_of(n, message) for n, message in enumerate(held.messages, 1)], None
    if model or panel is asked:
        translated, departures = follow_panel(held, panel, model, scenario, stop_word, watch)
        taken = translated if model else taken
    if asked and asked.is_team:
        departures = follow_team(held, asked, turns)
    results = [check.hold(held, turns, others) for check in checks]
    breaches = [breach for _, found in results for breach in found]
    discussion = Discussion(
        _scenario(held, scenario, stop_word),
        policy=panel,
        tom=False,
        critic=True,
        max_turns=len(taken) + 2,
        turns=_annotated(taken, held, results, departures or ()) if recorder else taken,
        id=id,
        recorder=recorder,
    )
    if model or recorder:
        discussion.take("review", because="The Critic reads the whole transcript.")
        discussion.take("conclude", because=excerpt(held.ending) or "The transcript ends.")
    if recorder:
        discussion.result()
    return Review(
        discussion,
        tuple(taken),
        tuple(sorted([*breaches, *_findings(discussion, held)], key=lambda finding: finding.turn)),
        None if departures is None else tuple(departures),
        tuple(verdict for verdict, _ in results),
        None if departures is None else (asked or panel).name,
        tuple(held.unread),
    )


@cache
def _default_policy() -> Policy:
    return load_policy(POLICY)


def named_agents(checks: Iterable[Check], policy: Policy | None) -> set[str]:
    """The agents that the properties and a team policy name."""
    team = machine_of(policy).members if policy and policy.is_team else ()
    return {*team, *(agent for check in checks for agent in check.agents)}


def _scenario(held: Transcript, case: Scenario | None, stop_word: str) -> Scenario:
    experts, team = {name: expert_named(name) for name in held.participants}, held.team
    stated = [atom("expert", expert, atom("task")) for name, expert in experts.items() if name not in team]
    if not (case and case.inputs.of("topic", 1)):
        stated += [atom("topic", string(excerpt(held.topic) or excerpt(held.messages[0].text)))]
    return team_scenario(held.name, dict.fromkeys(team, ""), case, stated, measures(held.messages, experts, stop_word))


def _annotated(
    turns: list[Turn], held: Transcript, results: list[tuple[Verdict, list[Finding]]], departures: Sequence[Departure]
) -> list[Turn]:
    """A store keeps calls, breaches and departures as notes of their turns, and what is of the whole with the last."""
    notes = [dict(turn.notes) for turn in turns]
    for noted, message in zip(notes, held.messages, strict=True):
        calls = [{"name": c.name, "arguments": c.arguments, "failed": c.failed} for c in message.calls]
        answers = [{"name": r.name, "text": r.text, "failed": r.has_failed} for r in message.results]
        noted |= {"calls": json.dumps(calls), "words": message.words} if calls else {}
        noted |= {"results": json.dumps(answers)} if answers and message.kind == "aside" else {}
    whole = {"verdicts": [asdict(verdict) for verdict, _ in results], "unread": held.unread}
    notes[-1] |= {key: json.dumps(value) for key, value in whole.items() if value}
    lines = [("violation", x.turn, f"{x.property}: {x.text}") for _, found in results for x in found]
    for key, n, text in (*lines, *(("departure", x.turn, f"{x.text} {x.because}") for x in departures)):
        noted = notes[min(n, len(turns)) - 1]
        noted[key] = f"{noted.get(key, '')}\n{' '.join(text.split())}".strip()
    return [replace(turn, notes=noted) for turn, noted in zip(turns, notes, strict=True)]


def _findings(discussion: Discussion, held: Transcript) -> list[Finding]:
    program = discussion.program().plus(*discussion.query("queries/review.lp"))
    answers = solve(program, {("noticed", 3), ("quoted", 3)}, most=1).answer_sets
    if not answers:
        raise NoAnswerSet(
            "there is no answer set at the end of the transcript: a constraint of the scenario is violated"
        )
    if not answers[0].of("noticed", 3):
        return []
    phrases = Phrases(discussion.scenario, discussion.library)
    phrases.learn(term(move) for turn in discussion.turns for move in turn.moves)
    alike: defaultdict[Symbol, defaultdict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for found, first, n in answers[0].rows("quoted", 3):
        if 0 < n.number <= len(held.messages):
            alike[found][first.number].append(n.number)

    def worded(n: Symbol, found: Symbol, severity: Symbol) -> Finding:
        whole = atom("finding", found, severity)
        head = f"finding({found.name}"
        family = tuple(source for source in discussion.library if head in source.text)
        text = describe(whole, family, phrases) or str(found)
        evidence = (quoted(held.messages, turns) for turns in alike[found].values())
        return Finding(found.name, n.number, severity.name, text, str(whole), tuple(evidence))

    return [worded(*row) for row in answers[0].rows("noticed", 3)]
