"""Reviewing a discussion that was held elsewhere. Message N of the transcript is turn N of the discussion."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from clingo import Symbol

from moot.engine.core.errors import NoAnswerSet
from moot.engine.core.library import bundled
from moot.engine.core.program import Program
from moot.engine.core.scenario import Scenario
from moot.engine.core.sentences import describe
from moot.engine.core.solver import solve
from moot.engine.core.terms import atom, functor, plain, string, term
from moot.engine.panel.discussion import Discussion
from moot.engine.panel.phrases import Phrases
from moot.engine.panel.policy import Policy, Route
from moot.engine.panel.records import Json, Recorder, Turn

from .measures import measures
from .panel import POLICY, Sitting, excerpt, expert_named, team_scenario
from .records import STOP_WORD, Message, Transcript
from .transcripts import read_transcript

if TYPE_CHECKING:
    from moot.engine.explain.explanation import Explanation

    from ..english.client import Model

_ELSEWHERE = "Routed elsewhere."
_MOST_ASIDE = 5  # turns for each message, with those that the policy gives to the Critic and the Integrator

Watch = Callable[[Sequence[int], str], Iterable[int]]
"""Given the steps of a long job and its name, the same steps."""


@dataclass(frozen=True)
class Finding:
    """What the Critic finds. `atom` is what `moot why` takes, and `turn` the turn that it points to."""

    kind: str
    turn: int
    severity: str
    text: str
    atom: str


@dataclass(frozen=True)
class Departure:
    """Where the policy would have done otherwise. A `turn` past the last message means that it would not have ended so.

    `program` is the policy and the situation, from which `next(...)` follows.
    """

    turn: int
    action: str
    speaker: str | None
    because: str
    program: Program = field(repr=False, compare=False)


@dataclass(frozen=True)
class Review:
    """`turns` are the transcript's own. `departures` is None if no policy was asked."""

    discussion: Discussion
    turns: tuple[Turn, ...]
    findings: tuple[Finding, ...]
    departures: tuple[Departure, ...] | None

    def why(self, item: Finding | Departure, depth: int | None = None) -> Explanation:
        """The proof of a finding, or of the policy's route. With no `depth` it is whole."""
        from moot.engine.explain.explainer import explain

        program, goal = (
            (item.program, "next(_)") if isinstance(item, Departure) else (self.discussion.program(), item.atom)
        )
        return explain(program, goal, names=self.discussion.scenario.names, depth=depth, full=depth is None)

    def to_json(self, *, why: bool = False) -> Json:
        def fields(record: Turn | Finding | Departure, names: str) -> Json:
            proof = {"why": self.why(record).to_json()} if why and not isinstance(record, Turn) else {}
            return {name: getattr(record, name) for name in names.split()} | proof

        departures = [fields(departure, "turn action speaker because") for departure in self.departures or ()]
        return {
            "id": self.discussion.id,
            "turns": [fields(turn, "n speaker moves text notes") for turn in self.turns],
            "findings": [fields(finding, "kind turn severity text atom") for finding in self.findings],
            "departures": None if self.departures is None else departures,
        }


def review_transcript(
    transcript: str | Path | Transcript,
    *,
    model: Model | None = None,
    policy: Policy | str | Path | None = None,
    scenario: Scenario | None = None,
    stop_word: str = STOP_WORD,
    recorder: Recorder | None = None,
    id: str | None = None,
    watch: Watch = lambda steps, _name: steps,
) -> Review:
    """Critique a transcript. With a `model` its turns are translated; with that or a `policy`, routes are compared."""
    held = transcript if isinstance(transcript, Transcript) else read_transcript(transcript)
    turns, departures = [_turn(n, message) for n, message in enumerate(held.messages, 1)], None
    if model or policy:
        team = team_scenario(held.name, dict.fromkeys(held.team, ""), scenario)
        shadow = Discussion(team, policy=policy or POLICY, tom=False, max_turns=_MOST_ASIDE * (len(turns) + 1))
        translated, departures = _follow(held, turns, Sitting(shadow, model, stop_word), watch)
        turns = translated if model else turns
    discussion = Discussion(
        _scenario(held, scenario, stop_word),
        policy=policy or POLICY,
        tom=False,
        critic=True,
        max_turns=len(turns) + 2,
        turns=turns,
        id=id,
        recorder=recorder,
    )
    if model or recorder:
        discussion.take("review", because="The Critic reads the whole transcript.")
        discussion.take("conclude", because=excerpt(held.ending) or "The transcript ends.")
    if recorder:
        discussion.result()
    return Review(discussion, tuple(turns), _findings(discussion), departures)


def _scenario(held: Transcript, case: Scenario | None, stop_word: str) -> Scenario:
    experts = {name: expert_named(name) for name in held.participants}
    stated = [*measures(held.messages, experts, stop_word)]
    for name in (name for name in experts if name not in held.team):
        stated += [atom("expert", experts[name], atom("task"))]
    if not (case and case.inputs.of("topic", 1)):
        stated += [atom("topic", string(excerpt(held.topic) or excerpt(held.messages[0].text)))]
    return team_scenario(held.name, dict.fromkeys(held.team, ""), case, stated)


def _turn(n: int, message: Message, translated: Turn | None = None) -> Turn:
    speaker, moves = expert_named(message.speaker), translated.moves if translated else ()
    notes = dict(translated.notes) if translated else {}
    return Turn(
        n=n,
        action="speak",
        speaker=plain(speaker),
        moves=moves,
        predictions=(),
        text=message.text,
        because=_ELSEWHERE,
        reason=None,
        situation=(),
        log=(f"routed({n},speak({speaker}))", *(f"logged({n},{speaker},{move})" for move in moves)),
        speaker_name=message.speaker,
        outside=True,
        imposed=True,
        notes=notes if message.kind == "said" else {"kind": message.kind},
    )


def _follow(
    held: Transcript, bare: list[Turn], sitting: Sitting, watch: Watch
) -> tuple[list[Turn], tuple[Departure, ...]]:
    """The turns with their moves, asking the policy before each. Its Critic and Integrator speak off the record."""
    team, shadow, turns, departures = held.team, sitting.discussion, list(bare), []

    def compare(n: int, actual: Symbol) -> None:
        if (route := sitting.next_route()) is None:
            raise shadow.policy.fault(f"from turn {n} the policy calls only the Critic or the Integrator; audit it")
        if route.action != actual:
            speaker = next(map(plain, route.action.arguments), None)
            program = shadow.policy.program(shadow.situation())
            departures.append(Departure(n, functor(route.action), speaker, route.because, program))

    spoken = [n for n, message in enumerate(held.messages, 1) if message.kind == "said" and message.speaker in team]
    for n in watch(spoken, "Following the transcript"):
        message = held.messages[n - 1]
        action = atom("speak", expert_named(message.speaker))
        compare(n, action)
        record = Discussion(shadow.scenario, policy=shadow.policy, turns=turns[: n - 1])
        turns[n - 1] = _turn(n, message, sitting.hear(Route(action, None, _ELSEWHERE), message, record))
    compare(len(turns) + 1, atom("conclude"))
    return turns, tuple(departures)


def _findings(discussion: Discussion) -> tuple[Finding, ...]:
    program = discussion.program().plus(*bundled("queries/review.lp"))
    answers = solve(program, {("noticed", 3)}, most=1).answer_sets
    if not answers:
        raise NoAnswerSet(
            "there is no answer set at the end of the transcript: a constraint of the scenario is violated"
        )
    phrases = Phrases(discussion.scenario, discussion.library)
    phrases.learn(term(move) for turn in discussion.turns for move in turn.moves)

    def worded(n: Symbol, found: Symbol, severity: Symbol) -> Finding:
        whole = atom("finding", found, severity)
        head = f"finding({found.name}"
        family = tuple(source for source in discussion.library if head in source.text)
        return Finding(found.name, n.number, severity.name, describe(whole, family, phrases) or str(found), str(whole))

    return tuple(worded(*row) for row in answers[0].rows("noticed", 3))
