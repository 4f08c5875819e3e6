"""Deriving a stored discussion again, and comparing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from clingo import parse_term

from moot.engine.core.errors import BadInput, NoAnswerSet
from moot.engine.core.sources import Source
from moot.engine.panel.discussion import Discussion
from moot.engine.panel.phrases import Phrases
from moot.engine.panel.policy import Policy, Route
from moot.engine.panel.records import Result, Speech, Turn

from .stored import Stored


@dataclass(frozen=True)
class Difference:
    """Atoms that only the store has, and atoms that only the rules give. `turn` is None for the decision."""

    turn: int | None
    stored: tuple[str, ...]
    derived: tuple[str, ...]
    because: str = ""


def first_difference(stored: Stored, turns: Iterable[Turn], library: tuple[Source, ...]) -> Difference | None:
    """Take the stored `turns` again under these rules. What came from outside is taken as it stands."""
    discussion = stored.discussion(turns=(), library=library)
    for turn in turns:
        if turn.imposed and turn.outside and not turn.situation:  # read from a transcript: no rule had a part in it
            discussion = stored.discussion(turns=(*discussion.turns, turn), library=library)
            continue
        try:
            again = _retake(discussion, turn)
        except (BadInput, NoAnswerSet) as error:
            return Difference(turn.n, turn.log, (), str(error))
        # Another release may have a richer situation, so it is compared only under the same rules.
        whole = library == stored.sources("library")
        before, after = (t.atoms() if whole else t.atoms()[len(t.situation) :] for t in (turn, again))
        if difference := _compare(turn.n, before, after, again.because):
            return difference
    if stored.result:
        return _compare(None, _verdict(stored.result), _verdict(discussion.result()))
    return None


def reroutes(stored: Stored, policy: Policy) -> Iterator[Difference]:
    """Each turn that the policy would have given to someone else, had the turns before it gone as they did."""
    names = Phrases(stored.scenario, stored.sources("library"))
    for index, turn in enumerate(stored.turns):
        situation = map(parse_term, turn.situation) if turn.situation else None
        try:
            route = policy.route(situation or stored.discussion(turns=stored.turns[:index]).situation(), names)
            action, because = [f"next({route.action})"], route.because
        except (BadInput, NoAnswerSet) as error:
            action, because = [], str(error)
        if difference := _compare(turn.n, [f"next({_route(turn).action})"], action, because):
            yield difference


def _route(turn: Turn) -> Route:
    return Route(parse_term(turn.log[0]).arguments[1], parse_term(turn.reason) if turn.reason else None, turn.because)


def _retake(discussion: Discussion, turn: Turn) -> Turn:
    route = _route(turn) if turn.imposed else discussion.route()
    if turn.outside and route.action == _route(turn).action:
        return discussion.take(route, Speech((*turn.moves, *turn.predictions), turn.text))
    return discussion.take(route)


def _verdict(result: Result) -> list[str]:
    """The decision's atoms, but for the attacks, which the standings sum up."""
    return [atom for atom in result.atoms if not atom.startswith("attacks(")]


def _compare(turn: int | None, stored: list[str], derived: list[str], because: str = "") -> Difference | None:
    gone, new = set(stored) - set(derived), set(derived) - set(stored)
    return Difference(turn, tuple(sorted(gone)), tuple(sorted(new)), because) if gone or new else None
