"""The prover for a policy that was read from an app. It is a team's prover that knows which ways are only guesses.

It also says which of the app's loops are bounded. `asp/queries/loops.lp` has the facts of a port, and says why.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from clingo import Symbol

from ..logic.library import bundled
from ..logic.program import Program
from ..logic.sentences import describe
from ..logic.solver import AnswerSet, solve
from ..logic.terms import atom, facts, plain
from ..logic.worker import isolated
from ..policy.declarations import Verbatim
from ..policy.language import REASON
from ..policy.policy import Policy
from ..policy.properties import ONE_ACTION, STAYS_POSSIBLE, TERMINATES, WAITING, Property, load_property
from .bdd import prover as bdd
from .bdd.diagrams import Diagram, any_of, within
from .bdd.model import model_of
from .bdd.prover import differences, idle_rules, scope, slips, survey
from .bdd.runs import Runs, plain_runs
from .bdd.verdicts import PropertyCheck
from .records import Loop, Verdict
from .spec import AuditSpec, Survey, unknown

__all__ = ["differences", "idle_rules", "is_port", "loops", "scope", "slips", "survey", "verdict"]

TRUSTS, WAY = ("port_trusts", 1), ("port_way", 3)


@lru_cache(maxsize=4)
def _notes(policy: Policy) -> AnswerSet:
    noted = {predicate for predicate in policy.defines if predicate[0].startswith("port_")}
    return solve(Program(policy.sources), (), own=noted, most=1).first


class _Ways:
    """Where each way of the port is taken, and each kind of way."""

    def __init__(self, spec: AuditSpec) -> None:
        self.notes, self.model = _notes(spec.policies[0]), model_of(spec)
        reasons = self.model.policies[0].decisions.of(REASON)
        self.taken = {
            x.arguments[0].arguments[0]: where for x, where in reasons.items() if x.arguments[0].match("way", 2)
        }
        self.guesses = {way: plain(why) for way, why in self.notes.rows("port_guess", 2)}
        self.guessed = self.where(self.guesses)

    def where(self, ways: Iterable[Symbol]) -> Diagram:
        return any_of(self.taken[way] for way in ways if way in self.taken)

    def of_kind(self, *kinds: str) -> Diagram:
        return self.where(way for way, kind, _ in self.notes.rows(*WAY) if kind.name in kinds)

    def among(self, moments: Diagram) -> list[Symbol]:
        return sorted(way for way, where in self.taken.items() if not within(moments, ~where))


def is_port(policy: Policy) -> bool:
    return policy.is_team and WAY in policy.defines


@isolated
def verdict(found: Survey, rules: Property) -> Verdict:
    """What holds of all runs is proved with the guesses. What some run does is shown without them."""
    spec, ways = found.spec, _Ways(found.spec)
    if rules.name == ONE_ACTION:
        return bdd.verdict(found, rules)
    repeats, anywhere = ways.of_kind("repeat"), ways.model.variables.true
    real = anywhere if rules.derives & {WAITING, STAYS_POSSIBLE} else ~ways.of_kind("inside")

    def answer(allowed: Diagram) -> Verdict:
        return PropertyCheck(spec, rules, allowed, [(anywhere, ~repeats)] if repeats.satisfiable() else []).verdict()

    first, met = answer(real), ways.among(plain_runs(spec).reached & ways.guessed)
    if met and STAYS_POSSIBLE in rules.derives:
        is_sure = rules.is_standard and verdict(found, load_property(TERMINATES)).verdict == "proved"
        first = first if is_sure else unknown(rules, ways.guesses[met[0]])
    elif met and (
        first.counterexample
        or (first.verdict == "proved" and WAITING not in rules.derives and ("violation", 1) not in rules.derives)
    ):
        sure = answer(real & ~ways.guessed)
        first = sure if sure.verdict == first.verdict else unknown(rules, _guess_behind(spec, ways, met))
    if first.verdict != "proved":
        return first
    if (
        rules.name == TERMINATES
        and first.most_turns is None
        and (once := answer(~repeats).most_turns)
        and not spec.assumptions
    ):
        first = replace(first, why=f"after {once} turns at most, counting a node's parallel runs as one")
    restricting = (assumption.file for assumption in spec.assumptions if assumption.restricts)
    return replace(first, trusted=(*restricting, *first.trusted, *(plain(x) for (x,) in ways.notes.rows(*TRUSTS))))


def _guess_behind(spec: AuditSpec, ways: _Ways, met: list[Symbol]) -> str:
    """A guess on which an endless run depends, if there is one."""
    runs = plain_runs(spec)
    endless = ways.among(runs.endless(runs.going & ~ways.of_kind("repeat"))[0] & ways.guessed)
    return ways.guesses[(endless or met)[0]]


@isolated
def loops(found: Survey) -> tuple[Loop, ...]:
    """The shortest cycle through each route that a run takes. One is bounded if no run can keep going round it."""
    ways = _Ways(found.spec)
    runs, reached = plain_runs(found.spec), set(ways.among(plain_runs(found.spec).reached))
    leads = [(way, here, there) for way, here, there in ways.notes.rows("port_leads", 3) if way in reached]
    sure = Runs(ways.model, going=~ways.guessed) if ways.guesses else runs
    last = {x.arguments[0]: where for x, where in ways.model.policies[0].fields[atom("last_speaker")].holds.items()}
    onward: defaultdict[Symbol, list[Symbol]] = defaultdict(list)
    for _, here, there in leads:
        onward[here].append(there)
    stated: list[Symbol] = []
    cycles = list(_cycles(onward))
    for n, cycle in enumerate(cycles):
        at_loop = any_of(last[node] for stage in cycle for node in stage.arguments)
        steps = ways.where(way for way, here, there in leads if here in cycle and there in cycle)
        on_loop = runs.reached & runs.going & (steps | ways.of_kind("parallel"))
        fairness = [(on_loop, ways.where(way for way, here, _ in leads if here == stage)) for stage in cycle]
        stated += [atom("on_loop", n, way) for way in ways.among(on_loop)]
        stated += [atom("from_loop", n, way) for way in ways.among(runs.reached & at_loop)]
        for some, inside in ((sure, on_loop & ~ways.guessed), (runs, on_loop)):
            if (endless := some.endless(inside, fairness)[0]).satisfiable():
                path = some.shortest_loop(endless, fairness)
                stated += [atom("recurs", n, way) for way in ways.among(any_of(path.moments[path.loop :]))]
                stated += [atom("needs", n, way) for way in ways.among(any_of(path.moments) & ways.guessed)]
                break
    rules = bundled("queries/loops.lp")
    (answer,) = solve(Program((*rules, facts("<port>", (*ways.notes, *stated)))), {("because", 3)}).answer_sets
    causes: defaultdict[int, dict[str, str]] = defaultdict(dict)
    for loop, kind, cause in answer.rows("because", 3):
        causes[loop.number][describe(cause, rules, Verbatim(), capital=False) or ""] = kind.name
    own = [
        Loop.of(
            tuple(dict.fromkeys(plain(x) for stage in cycle for x in stage.arguments)),
            min(causes[n].values()),
            next(iter(causes[n])),
        )
        for n, cycle in enumerate(cycles)
    ]
    inner = [
        Loop.of(tuple(map(plain, nodes.arguments)), kind.name, plain(why))
        for nodes, kind, why in ways.notes.rows("port_loop", 3)
    ]
    distinct = {(frozenset(loop.nodes), loop.kind): loop for loop in reversed(own)}
    return (*reversed(distinct.values()), *inner)


def _cycles(onward: dict[Symbol, list[Symbol]]) -> Iterator[list[Symbol]]:
    seen = set()
    for start, second in ((node, then) for node in list(onward) for then in onward[node]):
        paths, waiting = {second: [second]}, deque([second])
        while waiting and start not in paths:
            node = waiting.popleft()
            for then in (x for x in onward[node] if x not in paths):
                paths[then] = [*paths[node], then]
                waiting.append(then)
        if start in paths and frozenset(paths[start]) not in seen:
            seen.add(frozenset(paths[start]))
            yield [start, *paths[start][:-1]]
