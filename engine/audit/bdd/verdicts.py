"""The exact verdict on one property of a team policy. Runs in the worker."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property, lru_cache

from ...logic.sentences import listed
from ...logic.terms import atom, plain
from ...policy.properties import CHANCE, COMES_TRUE, FOUND, POSSIBLE, SOUGHT, TERMINATES, WAITING, Property
from ...policy.stepping import VIOLATION
from ...policy.wording import run_text, turn_text
from ..records import Counterexample, Verdict
from .diagrams import Diagram, any_of, within
from .model import Model, Part, model_of
from .replay import Replay, confirm, moves_of
from .runs import Fairness, Path, Runs
from .spec import AuditSpec


@lru_cache(maxsize=1)
def plain_runs(spec: AuditSpec) -> Runs:
    """The runs with no property's state."""
    return Runs(model_of(spec))


def runs_for(spec: AuditSpec, watcher: Part) -> Runs:
    runs = plain_runs(spec)
    is_covered = watcher.reads.issubset(runs.fields) and watcher.sound.valid()
    return runs if is_covered else Runs(model_of(spec), [watcher])


def fairness_of(runs: Runs) -> Fairness:
    """An assumption that derives `waiting` is one whose chance is always there."""
    pairs = []
    for part in runs.assumed:
        derived = part.decisions
        for x, chance in derived.of(CHANCE).items():
            pairs.append((chance, derived.atoms.get(atom(COMES_TRUE[0], *x.arguments), any_of(()))))
        pairs += [(~any_of(()), ~waiting) for waiting in derived.of(WAITING).values()]
    return pairs


def told(model: Model, path: Path) -> str:
    """A run in the team's own names."""
    turns = [turn_text(*move) for move in moves_of(model, path) if move.action]
    return run_text(turns, None if path.loop is None else path.loop + 1) or "the start"


def doubt_of(spec: AuditSpec) -> str:
    """Why the assumptions allow no proof, if they do not: the agents must be able to keep them wherever a run gets."""
    model, runs = model_of(spec), plain_runs(spec)
    if not spec.assumptions:
        return ""
    if not runs.reached.satisfiable():
        return "the assumptions rule out the start of every run"
    for rules, part in zip(spec.assumptions, runs.assumed, strict=True):
        if path := runs.shortest(model.policies[0].speaks & ~part.sound):
            return f"{rules.sources[0].name} has no one way to keep its state in the last turn of {told(model, path)}"
    if path := runs.shortest(runs.going & ~runs.before(runs.moments)):
        return f"the assumptions rule out what the policy itself does after {told(model, path)}"
    goal = ~runs.going | runs.endless(runs.going, fairness_of(runs))[0]
    if path := runs.shortest(~runs.leading_to(goal, runs.reached)):
        return f"the agents cannot keep the assumptions, whatever they say, after {told(model, path)}"
    return ""


def one_action(spec: AuditSpec, rules: Property) -> Verdict:
    model, runs = model_of(spec), plain_runs(spec)
    if (path := runs.shortest(~model.policies[0].sound)) is None:
        return Verdict(rules.name, rules.says, "proved")
    replay = Replay(model, path)
    confirm(fault := str(replay.turns[-1].stuck or ""))
    return Verdict(rules.name, rules.says, "violated", counterexample=replay.counterexample(fault, stuck=True))


class Question:
    """A property other than `one_action`. A run is followed only as far as the policy has one action."""

    def __init__(self, spec: AuditSpec, rules: Property) -> None:
        self._brief, self._rules, self._model = spec, rules, model_of(spec)
        self._policy, self._part = self._model.policies[0], self._model.watcher(rules)
        self._runs = runs_for(spec, self._part)
        self._derived = self._part.decisions
        self._judged = self._policy.sound & self._derived.answered

    def verdict(self) -> Verdict:
        derives = self._rules.derives
        if VIOLATION in derives:
            verdict = self._never()
        elif WAITING in derives:
            verdict = self._eventually()
        else:
            verdict = self._possible() if POSSIBLE in derives else self._each() if SOUGHT in derives else self._always()
        return verdict if verdict.counterexample or not self._lost else self._said("unknown", self._lost)

    @cached_property
    def _lost(self) -> str:
        """Where the property itself cannot be followed further, if there is such a place."""
        path = self._runs.shortest(
            self._policy.sound & ~self._derived.answered | self._policy.speaks & ~self._part.sound
        )
        cause = "has no one answer set, or gives a variable two values or an undeclared one"
        return f"the property {cause}, in the last turn of {told(self._model, path)}" if path else ""

    def _said(self, verdict: str, why: str = "", found: Counterexample | None = None) -> Verdict:
        return Verdict(self._rules.name, self._rules.says, verdict, why, found)  # type: ignore[arg-type]

    def _where(self, name: str, arity: int = 0) -> Diagram:
        return self._derived.any((name, arity)) & self._judged

    def _replay(self, path: Path) -> Replay:
        return Replay(self._model, path, (self._rules, *self._brief.assumptions))

    def _sentence(self, replay: Replay, derived: str) -> str:
        return replay.watchers[0].rules.sentence(derived, replay.turns[-1].given[0])

    def _never(self) -> Verdict:
        if (path := self._runs.shortest(self._where(*VIOLATION))) is None:
            return self._said("proved")
        replay = self._replay(path)
        last = replay.turns[-1]
        confirm(last.derived[0] and f"next({last.move.action})" in last.decided)
        violation = min(last.derived[0])
        fault = self._sentence(replay, violation) or f"The property derives {violation}."
        return self._said("violated", found=replay.counterexample(fault))

    def _eventually(self) -> Verdict:
        runs, waiting, fairness = self._runs, self._where(*WAITING), fairness_of(self._runs)
        endless, longest = runs.endless(waiting & runs.going)
        needs_fairness = bool(fairness) and endless.satisfiable()
        if needs_fairness:
            endless = runs.endless(endless, fairness)[0]
        loop = runs.shortest_loop(endless, fairness) if endless.satisfiable() else None
        paths = [path for path in (runs.shortest(waiting & ~self._policy.speaks), loop) if path]
        if paths:
            return self._left_waiting(min(paths, key=lambda path: len(path.moments)))
        if needs_fairness:
            fair = tuple(rules.sources[0].name for rules in self._brief.assumptions if rules.derives)
            return replace(self._said("proved", "only in the runs that are fair, and with no bound"), trusted=fair)
        if self._rules.name == TERMINATES:
            return replace(
                self._said("proved", f"after {longest} turn{'s' * (longest != 1)} at most"), most_turns=longest
            )
        return self._said("proved", f"it waits for {longest} turn{'s' * (longest != 1)} in a row at most")

    def _left_waiting(self, path: Path) -> Verdict:
        replay = self._replay(path)
        last = replay.turns[-1]
        confirm(all("waiting" in turn.derived[0] for turn in replay.cycle or [last]))
        for index in range(1, len(replay.watchers)):
            met = [turn.derived[index] for turn in replay.cycle]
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
        return self._said("violated", found=replay.counterexample(fault))

    def _possible(self) -> Verdict:
        if (path := self._runs.shortest(self._where(*POSSIBLE))) is None:
            return self._said("violated", "no run reaches it")
        confirm(self._replay(path).turns[-1].derived[0])
        return self._said("proved", f"by {told(self._model, path)}")

    def _each(self) -> Verdict:
        found = {x.arguments[0]: where & self._judged for x, where in self._derived.of(FOUND).items()}
        sought = [x.arguments[0] for x in self._derived.of(SOUGHT)]
        missing = [x for x in sorted(sought) if within(self._runs.reached, ~found.get(x, any_of(())))]
        return (
            self._said("violated", f"no run gives the floor to {listed(map(plain, missing), 'or')}")
            if missing
            else self._said("proved")
        )

    def _always(self) -> Verdict:
        """Where a run cannot be followed, nothing is known of what stays possible."""
        runs = self._runs
        goal = self._where("must_stay_possible") | ~self._judged | self._policy.speaks & ~self._part.sound
        goal |= runs.going & ~runs.before(runs.moments)
        if (path := runs.shortest(~runs.leading_to(goal, runs.reached))) is None:
            return self._said("proved")
        fault = "From the last of these turns on, nothing that the agents say or pick makes it possible again."
        if self._rules.name == "can_end":
            fault = "From the last of these turns on, the run cannot end, whatever is said or picked."
        return self._said("violated", found=self._replay(path).counterexample(fault, tested=False))
