"""What a change to a case does to its decision."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from clingo import Symbol

from ..discussion.phrases import Phrases
from ..discussion.records import Json, Result
from ..logic.errors import BadInput
from ..logic.sources import Source, screened
from ..logic.terms import atom, name_of, plain, several, term
from ..scenario.lint import lint
from ..scenario.scenario import Scenario
from .changes import Change, like, played_again
from .discussion import Discussion

_STANDINGS = ("accepted", "defeated", "contested")


@dataclass(frozen=True)
class WhatIf:
    """The result `before` and `after` a change. `options` and `claims` have those that it makes a difference to.

    Each has its term, its `name`, and how it stands `before` and `after`. `parts_at` is the first turn that differs.
    """

    before: Result
    after: Result
    options: list[Json]
    claims: list[Json]
    parts_at: int | None

    @property
    def changes_decision(self) -> bool:
        return _verdict(self.before) != _verdict(self.after)

    def to_json(self) -> Json:
        results = {"before": self.before.to_json(), "after": self.after.to_json()}
        differences = {"options": self.options, "claims": self.claims, "parts_at": self.parts_at}
        return {"changes_decision": self.changes_decision, **differences, **results}


def what_if(
    subject: Scenario | Discussion,
    *,
    without: Iterable[str] | str = (),
    adding: Iterable[str] | str = (),
    weights: Mapping[str, int] | None = None,
) -> WhatIf:
    """Play a case again: `without` some claims or facts, `adding` facts or rules, or with other `weights` for areas."""
    discussion = finished(subject)
    texts = [text.strip() for text in several(adding)]
    added = [screened(f"<{text}>", text if text.endswith((".", "]")) else f"{text}.") for text in texts]
    added += (_weighing(area, weight, discussion.scenario) for area, weight in (weights or {}).items())
    change = Change(tuple(map(term, several(without))), tuple(added))
    if change == Change():
        raise BadInput("name a change: something to leave out, something to add, or a weight")
    again = played_again(discussion, change)
    if added:
        lint(again.scenario.sources, within=added)
    before, after = discussion.result(), again.result()
    old, new = ([(turn.action, turn.speaker, turn.moves) for turn in result.turns] for result in (before, after))
    parting = (turn.n for turn, one, other in zip(before.turns, old, new, strict=False) if one != other)
    names = {**before.decision.names, **after.decision.names}
    options = [
        {"option": key, "name": names[key], **pair} for key, pair in _differing(_options(before), _options(after))
    ]
    phrases = Phrases(again.scenario, again.library)
    claims = [
        {"claim": key, "name": phrases(term(key)), **pair}
        for key, pair in _differing(_standings(before), _standings(after))
    ]
    return WhatIf(before, after, options, claims, next(parting, None))


def finished(subject: Scenario | Discussion) -> Discussion:
    """A copy of the discussion that has been played to its end. The subject is left as it is."""
    discussion = subject if isinstance(subject, Discussion) else Discussion(subject)
    if not discussion.scenario.inputs.of("option", 1):
        raise BadInput(f"{discussion.scenario.name} has no options, so there is no decision that could change")
    copy = like(discussion, discussion.scenario, turns=discussion.turns)
    copy.id, copy.queries = discussion.id, discussion.queries
    copy.run_to(None)
    return copy


def _weighing(area: str, weight: int, scenario: Scenario) -> Source:
    known = {plain(area): area for area in scenario.inputs.terms("area")}
    return Source(f"<{area}={weight}>", f"{atom('weight', known.get(area) or name_of(area), weight)}.")


def _verdict(result: Result) -> tuple[object, ...]:
    return result.outcome, result.decision.tied, [(part["option"], part["tier"]) for part in result.decision.funded]


def _options(result: Result) -> dict[str, Json]:
    return {
        option["option"]: {"total": option["total"], "barred": [bar["text"] for bar in option["barred"]]}
        for option in result.decision.options
    }


def _standings(result: Result) -> dict[str, str]:
    """How each claim stands. The Critic's flaws are arguments too, and are left out."""
    atoms: Iterable[Symbol] = (term(text) for text in result.atoms if text.startswith(_STANDINGS))
    return {str(a.arguments[0]): a.name for a in atoms if not a.arguments[0].match("flaw", 1)}


def _differing(before: Mapping[str, object], after: Mapping[str, object]) -> Iterator[tuple[str, Json]]:
    for key in dict.fromkeys((*before, *after)):
        if before.get(key) != after.get(key):
            yield key, {"before": before.get(key), "after": after.get(key)}
