"""Changing a case, and playing its discussion again."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from clingo import Symbol, SymbolType

from ..discussion.loop import TurnLoop
from ..discussion.records import Floor, Seat, Turn
from ..discussion.settings import Settings
from ..logic.errors import BadInput, did_you_mean
from ..logic.library import bundled, standard_library
from ..logic.outline import outline
from ..logic.program import Program, cut_down
from ..logic.solver import check_syntax, solve
from ..logic.sources import Source
from ..logic.syntax.editing import without
from ..logic.terms import Signature, atom, facts, signature, term
from ..logic.vocabulary import with_role
from ..logic.worker import isolated
from ..scenario.scenario import AT_REST, Scenario, checked

_L = TypeVar("_L", bound=TurnLoop)

_NAMING_CLAIMS = (("briefed", 2), ("remembered", 2), ("logged", 3))
_EVENTS = ("happens", 2)
_TESTIMONY = ("testimony", 5)


@dataclass(frozen=True)
class Change:
    """`without` has claims, by name, and facts of the scenario. `adding` has text that is to join the scenario."""

    without: tuple[Symbol, ...] = ()
    adding: tuple[Source, ...] = ()


def claims_of(discussion: TurnLoop) -> set[Symbol]:
    """What can be left out by name: evidence that somebody has, what was asserted, and testimony."""
    inputs = discussion.scenario.inputs
    moves = [row[2] for row in inputs.rows("logged", 3)]
    moves += (entry.move for turn in discussion.turns if turn.outside for entry in turn.entries)
    asserted = {move.arguments[0] for move in moves if signature(move) == ("assert", 2)}
    held = {row[1] for row in inputs.rows("briefed", 2)} | {row[0] for row in inputs.rows("remembered", 2)}
    return asserted | held | _testimony(discussion)


def _testimony(discussion: TurnLoop) -> set[Symbol]:
    """What witnesses said, or could say, by their rules. A seat or a fixed log would say its own again."""
    derived = {turn.n for turn in discussion.turns if not turn.outside}
    program = discussion.record(discussion.turns).plus(AT_REST)
    answer = solve(program, {("vouched", 2), ("witnessed", 2)}, most=1).first
    said = {word: turn.number for word, turn in answer.rows("vouched", 2) if signature(word) == _TESTIMONY}
    words = {word for _, word in answer.rows("witnessed", 2)}.union(said)
    return {word for word in words if word not in said or said[word] in derived}


def played_again(discussion: _L, change: Change) -> _L:
    """The whole discussion anew, under the same rules and settings. Its decision has no firmness.

    Whoever spoke from outside says the same again, but for what cites a claim that is left out, and then passes.
    """
    known = claims_of(discussion)
    claims = frozenset(known.intersection(change.without))
    dropped = tuple(thing for thing in change.without if thing not in claims)
    again = like(
        discussion,
        _changed(discussion.scenario, claims, dropped, change.adding, tuple(map(str, known))),
        seats=_seats(discussion.turns, claims),
    )
    again.leave_out(claim for claim in claims if signature(claim) == _TESTIMONY)
    for turn in discussion.turns if any(turn.imposed for turn in discussion.turns) else ():
        again.take(turn.route.action, _moves(turn, claims) if turn.outside else None)
    again.run_to(None)
    return again


def like(discussion: _L, scenario: Scenario, *, seats: dict[str, Seat] | None = None, turns: Sequence[Turn] = ()) -> _L:
    """A discussion of the scenario under the same rules and settings, which is not stored and has no firmness."""
    limit = discussion.max_turns if has_own_limit(discussion) else None
    return type(discussion)(
        scenario,
        settings=replace(discussion.settings, policy=discussion.policy, max_turns=limit, rules=discussion.rules),
        library=discussion.library,
        queries=tuple(query for query in discussion.queries if query not in discussion.query("queries/firmness.lp")),
        seats=seats,
        turns=turns,
    )


def has_own_limit(discussion: TurnLoop) -> bool:
    """Whether its turn limit was asked for, and is not the scenario's."""
    return discussion.max_turns != Settings().limit_for(discussion.scenario)


def _seats(turns: Sequence[Turn], claims: Collection[Symbol]) -> dict[str, Seat]:
    speeches = [turn for turn in turns if turn.outside and not turn.imposed and turn.speaker]

    def seat(floor: Floor) -> list[Symbol]:
        theirs = [turn for turn in speeches if turn.speaker == floor.who]
        taken = sum(turn.speaker == floor.who for turn in floor.turns)
        return _moves(theirs[taken], claims) if taken < len(theirs) else []

    return {str(turn.speaker): seat for turn in speeches}


def _moves(turn: Turn, claims: Collection[Symbol]) -> list[Symbol]:
    return [move for move in map(term, turn.moves) if not _cites(move, claims)]


def _cites(thing: Symbol, claims: Collection[Symbol]) -> bool:
    inner = thing.arguments if thing.type is SymbolType.Function else ()
    return any(part in claims or _cites(part, claims) for part in inner)


@isolated
def _changed(
    scenario: Scenario,
    claims: frozenset[Symbol],
    dropped: tuple[Symbol, ...],
    adding: tuple[Source, ...],
    names: tuple[str, ...],
) -> Scenario:
    stated = list(scenario.inputs)
    if any(signature(fact) == _EVENTS for fact in dropped):
        stated += solve(_stating(scenario.sources), {_EVENTS}, most=1).answer_sets[0]
    for fact in dropped:
        if fact not in stated or signature(fact) not in with_role("input"):
            hint = did_you_mean(str(fact), (*names, *(str(f) for f in stated if signature(f) == signature(fact))))
            raise BadInput(f"{fact} is neither evidence that somebody has nor a fact of the scenario{hint}")
    gone = {*dropped, *(fact for fact in stated if signature(fact) in _NAMING_CLAIMS and _is_of(fact, claims))}
    briefings: list[Symbol] = []
    if adding:
        check_syntax(*adding)
        rules = (*standard_library(), *bundled("checks/case.lp"), *bundled("checks/slips_case.lp"))
        before = facts("<before>", (atom("stated_before", fact) for fact in stated))
        program = _stating((*scenario.sources, *adding)).plus(*rules, *bundled("queries/changes.lp"), before)
        answer = solve(program, {("gives_way", 1), ("to_brief", 2)}, most=1).first
        gone.update(answer.terms("gives_way"))
        briefings = [atom("briefed", *row) for row in answer.rows("to_brief", 2)]
    predicates = set(map(signature, gone))
    kept = (fact for fact in stated if signature(fact) in predicates and fact not in gone)
    restated = Source("<what if>", facts("", (*kept, *briefings)).text)
    return checked((*_without_predicates(scenario.sources, predicates), restated, *adding))


def _is_of(fact: Symbol, claims: Collection[Symbol]) -> bool:
    """Whether a briefing or a memory is of one of the claims, or an entry of the log cites one."""
    if fact.name == "logged":
        return _cites(fact.arguments[2], claims)
    return fact.arguments[fact.name == "briefed"] in claims


def _stating(sources: Sequence[Source]) -> Program:
    return Program(tuple(cut_down(sources, with_role("input"))))


def _without_predicates(sources: Iterable[Source], predicates: set[Signature]) -> list[Source]:
    return [without(s, (rule.statement for rule in outline(s) if rule.defines & predicates)) for s in sources]
