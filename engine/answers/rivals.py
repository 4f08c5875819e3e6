"""For each option that lost, the smallest changes that make it win. Each is found by rules, and borne out by a run."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from clingo import Symbol

from ..discussion.phrases import Phrases
from ..discussion.records import Json
from ..logic.errors import BadInput
from ..logic.sentences import capitalised, listed
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.terms import atom, facts, plain
from ..scenario.scenario import Scenario
from .changes import Change, claims_of, played_again
from .discussion import Discussion
from .firmness import MOST_ATTEMPTS, Attempt, challenged, known, plan_in, verdict_of
from .what_if import finished

_KINDS = ("claims", "weight", "points")
_SHOWN = {("lost", 1), ("step", 1), ("tilted", 2), ("panel_weight", 2)}
_NOTHING = [[atom("nothing"), atom("nothing")]]
_NEWS = atom("further_evidence")


@dataclass(frozen=True)
class Rival:
    """An option that was not chosen, what bars it, and the `ways` in which it would be.

    Each way has a `kind` (`claims`, `weight` or `points`), its `text`, and the change: `without` and `with`.
    """

    option: str
    name: str
    total: int
    barred: list[str]
    ways: list[Json]

    def to_json(self) -> Json:
        return asdict(self)


def rivals(subject: Scenario | Discussion) -> Iterator[Rival]:
    """Each option that was not chosen, the highest total first. Each takes some runs, so they come one by one."""
    discussion = finished(subject)
    decision, verdict = discussion.result(firmness=False).decision, verdict_of(discussion)
    terms = {plain(option): option for option in discussion.scenario.inputs.terms("option")}
    for option in decision.options:
        if (key := option["option"]) not in decision.chosen:
            ways = filter(None, (_way(discussion, verdict, terms[key], kind) for kind in _KINDS))
            yield Rival(key, decision.names[key], option["total"], [b["text"] for b in option["barred"]], list(ways))


def _way(discussion: Discussion, first: AnswerSet, option: Symbol, kind: str) -> Json | None:
    """A run that does not bear the change out shows a loss not to try again, or a better plan to beat."""
    if not (query := discussion.query("queries/rivals.lp")):
        raise BadInput("this discussion was stored before Moot could search for such changes; name a change to try")
    asked = facts("<rival>", (atom("championed", option), atom("lever", atom(kind))))
    program = challenged(discussion).plus(*query, asked)
    leading = first.rows("pick", 2)
    plans = [leading] if all(option != picked for picked, _ in leading) else []
    attempts: list[Attempt] = [((), first)]
    for _ in range(MOST_ATTEMPTS):
        to_beat = facts("<plans>", (atom("plan_to_beat", n, *part) for n, plan in enumerate(plans) for part in plan))
        if not (answers := solve(program.plus(to_beat, known(leading or _NOTHING, attempts)), _SHOWN).answer_sets):
            return None
        change, text = _change(answers[0], option, Phrases(discussion.scenario, discussion.library))
        can_be_played = claims_of(discussion).issuperset(change.without)
        after = verdict_of(played_again(discussion, change)) if can_be_played else AnswerSet(())
        if atom("chosen", option) in after:
            lost, added = list(map(str, change.without)), [source.text for source in change.adding]
            return {"kind": kind, "text": capitalised(text), "without": lost, "with": added}
        if (attempt := (change.without, after)) in attempts:
            return None
        attempts.append(attempt)
        plans += filter(None, [plan_in(after)])
    return None


def _change(answer: AnswerSet, option: Symbol, phrases: Phrases) -> tuple[Change, str]:
    if lost := tuple(answer.terms("lost")):
        return Change(without=lost), f"without {listed(map(phrases, lost))}"
    size = sum(step.number for step in answer.terms("step"))
    fact, text = atom("evidence", _NEWS, option, _NEWS, size), f"with {size} more point{'s' * (size != 1)}"
    for area, way in answer.rows("tilted", 2):
        was = next(weight.number for weighed, weight in answer.rows("panel_weight", 2) if weighed == area)
        weight = was + way.number * size
        fact, text = atom("weight", area, weight), f"with a weight of {weight} for {phrases(area)}, not {was}"
    return Change(adding=(Source("<change>", f"{fact}."),)), text
