"""The exact verdict on one property of a team policy. Runs in the worker."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from ...logic.sentences import listed
from ...logic.terms import Signature, atom, plain
from ...policy.properties import (
    CHANCE,
    COMES_TRUE,
    FOUND,
    POSSIBLE,
    SOUGHT,
    STAYS_POSSIBLE,
    TERMINATES,
    WAITING,
    Property,
)
from ...policy.stepping import VIOLATION
from ..records import Verdict
from ..spec import AuditSpec, proved, unknown, violated
from .diagrams import Diagram, any_of, within
from .model import model_of
from .replay import Replay, confirm, told
from .runs import Fairness, RunPath, Runs, plain_runs, runs_for


def fairness_of(runs: Runs) -> Fairness:
    """An assumption that derives `waiting` is one whose chance is always there."""
    pairs = []
    for part in runs.assumed:
        derived = part.decisions
        for x, chance in derived.of(CHANCE).items():
            pairs.append((chance, derived.atoms.get(atom(COMES_TRUE[0], *x.arguments), any_of(()))))
        pairs += [(~any_of(()), ~waiting) for waiting in derived.of(WAITING).values()]
    return pairs


def one_action(spec: AuditSpec, rules: Property) -> Verdict:
    model, runs = model_of(spec), plain_runs(spec)
    if (path := runs.shortest(~model.policies[0].sound)) is None:
        return proved(rules)
    replay = Replay(model, path)
    confirm(fault := str(replay.turns[-1].stuck or ""))
    return violated(rules, replay.counterexample(fault, stuck=True))


class PropertyCheck:
    """A property other than `one_action`. A run is followed only as far as the policy has one action.

    It may be asked of only the runs that stay within `allowed`, and that are `fair` besides what is assumed.
    """

    def __init__(self, spec: AuditSpec, rules: Property, allowed: Diagram | None = None, fair: Fairness = ()) -> None:
        self._spec, self._rules, self._model = spec, rules, model_of(spec)
        self._policy, self._part = self._model.policies[0], self._model.component(rules)
        is_narrowed = allowed is not None and not allowed.valid()
        self._runs = Runs(self._model, [self._part], allowed) if is_narrowed else runs_for(spec, self._part)
        self._fairness = [*fairness_of(self._runs), *fair]
        self._derived = self._part.decisions
        self._judged = self._policy.sound & self._derived.answered & (~any_of(()) if allowed is None else allowed)

    def verdict(self) -> Verdict:
        derives = self._rules.derives
        if VIOLATION in derives:
            verdict = self._never()
        elif WAITING in derives:
            verdict = self._eventually()
        else:
            verdict = self._possible() if POSSIBLE in derives else self._each() if SOUGHT in derives else self._always()
        return verdict if verdict.counterexample or not self._lost else unknown(self._rules, self._lost)

    @cached_property
    def _lost(self) -> str:
        """Where the property itself cannot be followed further, if there is such a place."""
        path = self._runs.shortest(
            self._policy.sound & ~self._derived.answered | self._policy.speaks & ~self._part.sound
        )
        cause = "has no one answer set, or gives a variable two values or an undeclared one"
        return f"the property {cause}, in the last turn of {told(self._model, path)}" if path else ""

    def _where(self, predicate: Signature) -> Diagram:
        return self._derived.any(predicate) & self._judged

    def _replay(self, path: RunPath) -> Replay:
        return Replay(self._model, path, (self._rules, *self._spec.assumptions))

    def _sentence(self, replay: Replay, derived: str) -> str:
        return self._model.watchers[self._rules].evaluator.sentence(derived, replay.turns[-1].seen[0].given)

    def _never(self) -> Verdict:
        if (path := self._runs.shortest(self._where(VIOLATION))) is None:
            return proved(self._rules)
        replay = self._replay(path)
        last = replay.turns[-1]
        confirm(last.seen[0].derived and f"next({last.move.action})" in last.decided)
        violation = min(last.seen[0].derived)
        fault = self._sentence(replay, violation) or f"The property derives {violation}."
        return violated(self._rules, replay.counterexample(fault))

    def _eventually(self) -> Verdict:
        runs, waiting, fairness = self._runs, self._where(WAITING), self._fairness
        endless, longest = runs.endless(waiting & runs.going)
        needs_fairness = bool(fairness) and endless.satisfiable()
        if needs_fairness:
            endless = runs.endless(endless, fairness)[0]
        loop = runs.shortest_loop(endless, fairness) if endless.satisfiable() else None
        paths = [path for path in (runs.shortest(waiting & ~self._policy.speaks), loop) if path]
        if paths:
            return self._left_waiting(min(paths, key=lambda path: len(path.moments)))
        if needs_fairness:
            fair = (rules.file for rules in self._spec.assumptions if rules.derives)
            return proved(self._rules, "only in the runs that are fair, and with no bound", fair)
        turns = f"{longest} turn{'s' * (longest != 1)}"
        if self._rules.name == TERMINATES:
            return replace(proved(self._rules, f"after {turns} at most"), most_turns=longest)
        return proved(self._rules, f"it waits for {turns} in a row at most")

    def _left_waiting(self, path: RunPath) -> Verdict:
        replay = self._replay(path)
        last = replay.turns[-1]
        confirm(all("waiting" in turn.seen[0].derived for turn in replay.cycle or [last]))
        for index in range(1, len(last.seen)):
            met = [turn.seen[index].derived for turn in replay.cycle]
            chances = {x.replace(CHANCE[0], COMES_TRUE[0], 1) for atoms in met for x in atoms if x != "waiting"}
            confirm(chances <= frozenset().union(*met) and not (met and all("waiting" in atoms for atoms in met)))
        if path.loop is None and last.stuck:
            fault = f"The run cannot go on. {last.stuck}"
        elif path.loop is None:
            fault = f"The run ends while the property is still waiting. {self._sentence(replay, 'waiting')}".strip()
        elif self._rules.name == TERMINATES:
            fault = "The run goes on for ever."
        else:
            fault = f"The property waits for ever. {self._sentence(replay, 'waiting')}".strip()
        return violated(self._rules, replay.counterexample(fault))

    def _possible(self) -> Verdict:
        if (path := self._runs.shortest(self._where(POSSIBLE))) is None:
            return violated(self._rules, None, "no run reaches it")
        confirm(self._replay(path).turns[-1].seen[0].derived)
        return proved(self._rules, f"by {told(self._model, path)}")

    def _each(self) -> Verdict:
        found = {x.arguments[0]: where & self._judged for x, where in self._derived.of(FOUND).items()}
        sought = [x.arguments[0] for x in self._derived.of(SOUGHT)]
        missing = [x for x in sorted(sought) if within(self._runs.reached, ~found.get(x, any_of(())))]
        if missing:
            return violated(self._rules, None, f"no run gives the floor to {listed(map(plain, missing), 'or')}")
        return proved(self._rules)

    def _always(self) -> Verdict:
        """Where a run cannot be followed, nothing is known of what stays possible."""
        runs = self._runs
        goal = self._where(STAYS_POSSIBLE) | ~self._judged | self._policy.speaks & ~self._part.sound
        goal |= runs.going & ~runs.before(runs.moments)
        if (path := runs.shortest(~runs.leading_to(goal, runs.reached))) is None:
            return proved(self._rules)
        fault = "From the last of these turns on, nothing that the agents say or pick makes it possible again."
        if self._rules.name == "can_end":
            fault = "From the last of these turns on, the run cannot end, whatever is said or picked."
        return violated(self._rules, self._replay(path).counterexample(fault, tested=False))
