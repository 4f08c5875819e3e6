"""The short proof of a route: one thread of the whole proof, from the policy's rule down to what was said."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, Any

from ..explain import document
from ..explain.prover import Prover
from ..explain.records import Citation, Claim, Instance
from ..explain.rulebook import Rulebook
from ..explain.search import prover_for
from ..explain.text import Branch, Line, drawn
from ..logic.outline import reached
from ..logic.program import Program, link
from ..logic.sentences import Names
from ..logic.sources import LOG
from ..logic.syntax.values import Value, predicate, spell, value_of
from ..logic.vocabulary import with_role
from ..logic.worker import isolated
from .naming import names_for

if TYPE_CHECKING:
    from ..discussion.run import Run

MOST_OF_POLICY = 2
MOST_OF_LIBRARY = 3
MOST_GROUNDS = 2


@dataclass(frozen=True)
class RouteProof:
    """An atom and a few of those that it rests on, at any remove. It is `quiet` if it only passes a verdict on."""

    atom: str
    holds: bool = True
    rule: Citation | None = None
    because: tuple[RouteProof, ...] = ()
    quiet: bool = False

    def to_json(self) -> dict[str, Any]:
        node = document.bare(Claim(self.atom, self.holds)) | (document.cited(self.rule) if self.rule else {})
        return node | {"because": [reason.to_json() for reason in self.because]}

    def styled_lines(self) -> list[Line]:
        return [line for top in (self.because if self.quiet else [self]) for line in drawn(top._branch(), "└─ ")]

    def lines(self) -> list[str]:
        return [line.plain() for line in self.styled_lines()]

    def _branch(self) -> Branch:
        if self.rule is None:
            return Branch([(f"The policy does not derive {self.atom}: the turn was routed from outside.", "place")])
        title = [(self.rule.wording, "sentence"), (f"  {self.rule.place}", "place")]
        return Branch(title, (), [reason._branch() for reason in self.because])


def route_proof(discussion: Run, n: int) -> RouteProof:
    """Why turn n was given to its action, in a few lines."""
    action = discussion.turn(n).route.action
    return _proof(discussion.program(n), ("next", value_of(action)), names_for(discussion), discussion.policy.is_team)


@isolated
def _proof(program: Program, goal: Value, names: Names, is_team: bool) -> RouteProof:
    prover = prover_for(Rulebook(link(program).sources), [predicate(goal)], names, {goal: True})
    if prover is None:
        return RouteProof(spell(goal), holds=False)
    thread = _Thread(prover)
    return thread.whole(prover.claim(goal), set()) if is_team else thread.shortened(prover.claim(goal))


class _Thread:
    """A step is a landmark if it is a rule of the policy that reads the situation, or derives a documented atom.

    It is a ground if it puts into words an entry of the log, or several facts.
    """

    def __init__(self, prover: Prover) -> None:
        self._prover = prover
        self._policy = {source.name for source in prover.book.sources if source.kind == "policy"}
        self._path = cache(self._richest_path)

    def whole(self, claim: Claim, shown: set[Claim]) -> RouteProof:
        """Each rule under a team's route, once, as its instance. The turn itself has the sentence."""
        instance = self._instance(claim)
        below = [x for x in instance.claims if x.holds and x not in shown and self._instance(x).met]
        shown.update(below)
        quiet = instance.rule.file.startswith("asp/routing/teams/") and bool(below)
        rule = replace(instance.rule, sentence=_spelt_out(claim, instance))
        return RouteProof(claim.atom, True, rule, tuple(self.whole(x, shown) for x in below), quiet)

    def shortened(self, root: Claim) -> RouteProof:
        _, path = self._path(root)
        marked = list(filter(self._is_landmark, path))
        ruling = [claim for claim in marked if self._is_ruling(claim)]
        found = [claim for claim in marked if claim not in ruling]
        kept = [*ruling[:MOST_OF_POLICY], *found[:MOST_OF_LIBRARY]] or path[: MOST_OF_POLICY + 1]
        grounds = [claim for claim in reached(self._below(kept[-1]), self._below) if self._is_ground(claim)]
        because = tuple(map(self._link, grounds[:MOST_GROUNDS]))
        for claim in reversed(kept):
            because = (self._link(claim, because),)
        return because[0] if kept[0] == root else replace(self._link(root, because), quiet=True)

    def _link(self, claim: Claim, because: tuple[RouteProof, ...] = ()) -> RouteProof:
        instance = self._instance(claim)
        rule = replace(instance.rule, sentence=instance.rule.sentence or _spelt_out(claim, instance))
        return RouteProof(claim.atom, True, rule, because)

    def _richest_path(self, top: Claim) -> tuple[int, list[Claim]]:
        """The way down that passes the most landmarks, after their number. Of such ways it is the longest."""
        ways = map(self._path, self._below(top))
        landmarks, path = max(ways, key=lambda way: (way[0], len(way[1])), default=(0, []))
        return landmarks + self._is_landmark(top), [top, *path]

    def _below(self, claim: Claim) -> list[Claim]:
        """The cases of a condition, and premises about other terms, are mostly the rivals that lost."""
        instance = self._instance(claim)
        plain = [x for premise in instance.met if premise.kind != "conditional" for x in premise.claims if x.holds]
        shared = {x: self._prover.terms_shared(claim, x) for x in plain or instance.claims if x.holds}
        most = max(shared.values(), default=0)
        return [x for x in shared if shared[x] >= (most if self._is_ruling(claim) else min(most, 1))]

    def _instance(self, claim: Claim) -> Instance:
        return self._prover.step(claim).instances[0]

    def _is_ruling(self, claim: Claim) -> bool:
        return self._instance(claim).rule.file in self._policy

    def _is_landmark(self, claim: Claim) -> bool:
        if self._is_ruling(claim):
            return any(not below.holds or not self._is_ruling(below) for below in self._instance(claim).claims)
        is_documented = predicate(self._prover.values[claim.atom]) in with_role("situation", "output", "report")
        return is_documented and self._instance(claim).kind != "fact"

    def _is_ground(self, claim: Claim) -> bool:
        premises = [self._instance(below) for below in self._instance(claim).claims if below.holds]
        stated = len(premises) > 1 and all(premise.kind == "fact" for premise in premises)
        return stated or any(premise.rule.file == LOG for premise in premises)


def _spelt_out(claim: Claim, instance: Instance) -> str:
    """The instance of a rule that has no sentence."""
    body = ", ".join(premise.text for premise in instance.met)
    return f"{claim.atom} :- {body}." if body else f"{claim.atom}."
