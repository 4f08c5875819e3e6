"""Deriving a stored discussion again, and comparing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from clingo import parse_term

from moot.engine.discussion.phrases import Phrases
from moot.engine.discussion.records import Result, Speech, Turn
from moot.engine.discussion.run import Run
from moot.engine.logic.errors import BadInput, NoAnswerSet
from moot.engine.logic.library import standard_library
from moot.engine.policy.policy import Policy

from .stored import Stored


@dataclass(frozen=True)
class Difference:
    """Atoms that only the store has, and atoms that only the rules give. `turn` is None for the decision."""

    turn: int | None
    stored: tuple[str, ...]
    derived: tuple[str, ...]
    because: str = ""


def first_difference(stored: Stored, turns: Iterable[Turn], *, current_rules: bool = False) -> Difference | None:
    """Take the stored `turns` again, under their rules or this release's. What came from outside stands as it is."""
    library = stored.sources("library")
    changes: dict[str, Any] = {}
    if current_rules and library:
        own = tuple(source for source in library if source.kind != "library")
        changes = {"library": (*standard_library(), *own), "queries": None}
    # Another release may have a richer situation, so it is compared only under the same rules.
    whole = changes.get("library", library) == library
    discussion, read = stored.discussion(turns=(), **changes), []
    for turn in turns:
        if turn.imposed and turn.outside and not turn.situation:  # read from a transcript: no rule had a part in it
            read.append(turn)
            continue
        if read:
            discussion, read = stored.discussion(turns=(*discussion.turns, *read), **changes), []
        try:
            again = _retake(discussion, turn)
        except (BadInput, NoAnswerSet) as error:
            return Difference(turn.n, turn.log, (), str(error))
        before, after = (t.atoms() if whole else t.atoms()[len(t.situation) :] for t in (turn, again))
        if difference := _compare(turn.n, before, after, again.because):
            return difference
    if stored.recorded:
        discussion = stored.discussion(turns=(*discussion.turns, *read), **changes) if read else discussion
        return _compare(None, _verdict(stored.recorded), _verdict(discussion.result(firmness=False)))
    return None


def reroutes(stored: Stored, policy: Policy) -> Iterator[Difference]:
    """Each turn that the policy would have given to someone else, had the turns before it gone as they did."""
    if policy.is_team:
        yield from _team_reroutes(stored, policy)
        return
    names = Phrases(stored.scenario, stored.sources("library"))
    for index, turn in enumerate(stored.turns):
        situation = map(parse_term, turn.situation) if turn.situation else None
        try:
            route = policy.route(situation or stored.discussion(turns=stored.turns[:index]).situation(), names)
            action, because = [f"next({route.action})"], route.because
        except (BadInput, NoAnswerSet) as error:
            action, because = [], str(error)
        if difference := _compare(turn.n, [f"next({turn.route.action})"], action, because):
            yield difference


def _team_reroutes(stored: Stored, policy: Policy) -> Iterator[Difference]:
    """A team policy keeps its own state, and may allow several actions."""
    from moot.engine.policy.following import follow
    from moot.engine.policy.record import Said

    said = [Said(turn.speaker, signals=[*map(parse_term, turn.moves)]) for turn in stored.turns if turn.speaker]
    for turn, step in zip(stored.turns, follow(policy, said), strict=False):
        if (action := str(turn.route.action)) not in step.allowed:
            yield Difference(turn.n, (f"next({action})",), tuple(f"next({other})" for other in step.allowed))


def _retake(discussion: Run, turn: Turn) -> Turn:
    route = turn.route if turn.imposed else discussion.route()
    if turn.outside and route.action == turn.route.action:
        return discussion.take(route, Speech((*turn.moves, *turn.predictions), turn.text))
    return discussion.take(route)


def _verdict(result: Result) -> list[str]:
    """The decision's atoms, but for the attacks, which the standings sum up."""
    return [atom for atom in result.atoms if not atom.startswith("attacks(")]


def _compare(turn: int | None, stored: list[str], derived: list[str], because: str = "") -> Difference | None:
    gone, new = set(stored) - set(derived), set(derived) - set(stored)
    return Difference(turn, tuple(sorted(gone)), tuple(sorted(new)), because) if gone or new else None
