"""The short proof of a route: one thread of the whole proof, from the policy's rule down to what was said."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from graphlib import TopologicalSorter
from typing import TYPE_CHECKING, Any

from ..explain import document
from ..explain.explainer import explain
from ..explain.records import Citation, Claim, Instance, Proof
from ..explain.text import Line
from ..logic.outline import reached
from ..logic.sources import LOG
from ..logic.syntax.values import Value, parse
from ..logic.terms import signature, term
from ..logic.vocabulary import with_role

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
        if self.rule is None:
            return [Line([(f"The policy does not derive {self.atom}: the turn was routed from outside.", "place")])]
        return [line for top in (self.because if self.quiet else [self]) for line in top._drawn("", "└─ ", "   ")]

    def lines(self) -> list[str]:
        return [line.plain() for line in self.styled_lines()]

    def _drawn(self, margin: str, twig: str, stem: str) -> Iterator[Line]:
        assert self.rule
        yield Line([(self.rule.wording, "sentence"), (f"  {self.rule.place}", "place")], margin + twig, margin + stem)
        for reason in self.because:
            yield from reason._drawn(margin + stem, *(("└─ ", "   ") if reason is self.because[-1] else ("├─ ", "│  ")))


def route_proof(discussion: Run, n: int) -> RouteProof:
    """Why turn n was given to its action, in a few lines."""
    program = discussion.program(n)
    routed = next(turn.log[0] for turn in discussion.turns if turn.n == n)
    goal = f"next({term(routed).arguments[1]})"
    explanation = explain(program, goal, names=discussion.scenario.names, full=True)
    if not explanation.holds:
        return RouteProof(goal, holds=False)
    if discussion.policy.is_team:
        return _whole(explanation.proof, explanation.proof.roots[0], set())
    return _Thread(explanation.proof, {source.name for source in discussion.policy.sources}).shortened()


def _whole(proof: Proof, claim: Claim, shown: set[Claim]) -> RouteProof:
    """Each rule under a team's route, once, as its instance. The turn itself has the sentence."""
    instance = proof.step(claim).instances[0]
    below = [x for x in instance.claims if x.holds and x not in shown and proof.step(x).instances[0].met]
    shown.update(below)
    rule = replace(instance.rule, sentence=_spelt_out(claim, instance))
    quiet = rule.file.startswith("asp/routing/teams/") and bool(below)
    return RouteProof(claim.atom, True, rule, tuple(_whole(proof, x, shown) for x in below), quiet)


class _Thread:
    """A step is a landmark if it is a rule of the policy that reads the situation, or derives a documented atom.

    It is a ground if it puts into words an entry of the log, or several facts.
    """

    def __init__(self, proof: Proof, policy: set[str]) -> None:
        self._proof, self._policy = proof, policy
        self._instances = {claim: step.instances[0] for step in proof.steps.values() if (claim := step.claim).holds}
        self._below = {claim: _main_premises(instance) for claim, instance in self._instances.items()}
        for claim in (claim for claim, instance in self._instances.items() if instance.rule.file in policy):
            self._below[claim] = _closest(claim, self._below[claim])

    def shortened(self) -> RouteProof:
        (root,) = self._proof.roots
        path = self._richest_path(root)
        marked = [claim for claim in path if self._is_landmark(claim)]
        ruling = [claim for claim in marked if self._instances[claim].rule.file in self._policy]
        found = [claim for claim in marked if claim not in ruling]
        kept = [*ruling[:MOST_OF_POLICY], *found[:MOST_OF_LIBRARY]] or path[: MOST_OF_POLICY + 1]
        because = tuple(self._link(claim) for claim in self._grounds(kept[-1]) if claim not in kept)
        for claim in reversed(kept):
            because = (self._link(claim, because),)
        return because[0] if kept[0] == root else replace(self._link(root, because), quiet=True)

    def _link(self, claim: Claim, because: tuple[RouteProof, ...] = ()) -> RouteProof:
        instance = self._instances[claim]
        rule = replace(instance.rule, sentence=instance.rule.sentence or _spelt_out(claim, instance))
        return RouteProof(claim.atom, True, rule, because)

    def _richest_path(self, root: Claim) -> list[Claim]:
        """The way down that passes the most landmarks, and of those the longest."""
        worth: dict[Claim, tuple[int, int]] = {}
        for claim in TopologicalSorter(self._below).static_order():
            landmarks, length = max((worth[below] for below in self._below[claim]), default=(0, 0))
            worth[claim] = landmarks + self._is_landmark(claim), length + 1
        path = [root]
        while self._below[path[-1]]:
            path.append(max(self._below[path[-1]], key=worth.__getitem__))
        return path

    def _is_landmark(self, claim: Claim) -> bool:
        instance = self._instances[claim]
        if instance.rule.file not in self._policy:
            return instance.kind != "fact" and signature(term(claim.atom)) in with_role("situation", "output", "report")
        return any(not below.holds or self._instances[below].rule.file not in self._policy for below in instance.claims)

    def _grounds(self, top: Claim) -> list[Claim]:
        """The nearest grounds under a step."""
        under = reached(self._below[top], self._below.__getitem__)
        return [claim for claim in under if self._is_ground(claim)][:MOST_GROUNDS]

    def _is_ground(self, claim: Claim) -> bool:
        premises = [self._instances[below] for below in self._below[claim]]
        stated = len(premises) > 1 and all(premise.kind == "fact" for premise in premises)
        return stated or any(premise.rule.file == LOG for premise in premises)


def _main_premises(instance: Instance) -> list[Claim]:
    """The cases of a conditional literal are mostly the rivals that lost, so they count only if there is no more."""
    plain = [claim for premise in instance.met if premise.kind != "conditional" for claim in premise.claims]
    return [claim for claim in plain if claim.holds] or [claim for claim in instance.claims if claim.holds]


def _closest(claim: Claim, premises: list[Claim]) -> list[Claim]:
    """The premises that have the most of a conclusion's terms. The others may be about a rival for the floor."""
    terms = _terms(parse(claim.atom))
    shared = {premise: len(terms & _terms(parse(premise.atom))) for premise in premises}
    return [premise for premise in premises if shared[premise] == max(shared.values())]


def _terms(atom: Value) -> set[Value]:
    arguments = atom[1:] if isinstance(atom, tuple) else ()
    return set(arguments).union(*map(_terms, arguments))


def _spelt_out(claim: Claim, instance: Instance) -> str:
    """The instance of a rule that has no sentence."""
    return (
        f"{claim.atom} :- {', '.join(premise.text for premise in instance.met)}." if instance.met else f"{claim.atom}."
    )
