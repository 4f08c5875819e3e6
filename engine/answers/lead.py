"""The few sentences that open an explanation in a discussion. The rules of `asp/queries/why_*.lp` choose them."""

from __future__ import annotations

from collections.abc import Iterator

from clingo import Symbol, parse_term

from ..discussion.run import Run
from ..explain.goal import read_goal
from ..explain.records import WIDTH, Account
from ..logic.sentences import Names, capitalised
from ..logic.solver import solve
from ..logic.sources import Source
from ..logic.syntax.values import Hole, leaves, predicate, replaced, symbol
from ..logic.terms import atom, facts, signature, string
from .grounds import ANSWERS, grounds
from .naming import phrases_of

_TOLD, _QUOTED = ("why_told", 2), ("why_quoted", 2)
_ON_OPTIONS = ("chosen", "leading", "tied", "rules_out", "barred")
_ON_CLAIMS = ("accepted", "defeated", "contested")


def plain_answer(discussion: Run, account: Account) -> tuple[str, ...]:
    """What there is to say in every optimal answer set that agrees with the account on its goal."""
    rules, goal = discussion.query("queries/why_*.lp"), predicate(read_goal(account.goal))
    known = ("next", *_ON_CLAIMS, *(_ON_OPTIONS if account.turn is None else ()))
    if not rules or not account.standing or (name := goal[0]) not in known or goal in discussion.scenario.helpers:
        return ()
    rules += discussion.query(ANSWERS)
    words = phrases_of(discussion)
    given = [atom("why_asked", _asked(root.atom)) for root in account.proof.roots[:WIDTH]]
    if name == "next":
        program = discussion.program()
        given += _route(discussion, account.turn)
    else:
        agreeing = f":- #count {{ 1 : {account.goal} }} != {int(account.holds)}."
        program = discussion.program(account.turn).plus(Source("<agreeing>", agreeing, "library"))
    if name in _ON_OPTIONS:
        given += _grounds(discussion, words)
    answers = solve(program.plus(*rules, facts("<why>", given)), {_TOLD, _QUOTED}).answer_sets
    points = sorted(answers[0] if answers else (), key=lambda point: point.arguments)
    common = [point for point in points if all(point in other for other in answers)]
    if common[:1] != points[:1]:  # The rest say "it" of what the first names.
        return ()
    told = (point.arguments[1] if signature(point) == _QUOTED else point for point in common)
    is_undecided = discussion.outcome == "escalated" and (name in _ON_OPTIONS or account.goal == "next(escalate)")
    outcomes = discussion.result(firmness=False).decision.outcomes if is_undecided and common else ()
    return (*map(capitalised, words.sentences(told, rules)), *(outcome["text"] for outcome in outcomes))


def _asked(text: str) -> Symbol:
    goal = read_goal(text)
    return symbol(replaced(goal, {leaf: '"_"' for leaf in leaves(goal) if isinstance(leaf, Hole)}))


def _grounds(discussion: Run, names: Names) -> Iterator[Symbol]:
    for rests, found in grounds(discussion, names).items():
        yield from (atom("why_rests", *rests.arguments, claim) for claim in found.claims)
        worded = [rule.sentence for rule in found.rules if rule.sentence]
        yield from (atom("why_rule", *rests.arguments, string(sentence)) for sentence in worded[:1])


def _route(discussion: Run, n: int | None) -> Iterator[Symbol]:
    for turn in (turn for turn in discussion.turns if turn.n == n):
        yield atom("why_route", turn.n, turn.route.action, string(turn.because))
        seen = (fact for fact in map(parse_term, turn.situation) if signature(fact) in discussion.policy.reads)
        yield from (atom("why_seen", fact) for fact in seen)
        yield from [atom("why_seen", atom("reason", parse_term(turn.reason)))] if turn.reason else []
