"""A run that the diagrams found, played again with clingo solving each turn. Nothing is reported until this agrees."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ...explain.records import Citation
from ...explain.rulebook import one_line
from ...logic.outline import rules_in
from ...logic.sources import statements
from ...policy.circuit import Undecided
from ...policy.declarations import Atoms, inside
from ...policy.language import AMONG, NEXT
from ...policy.machine import Machine
from ...policy.policy import Policy
from ...policy.properties import Property
from ...policy.stepping import Stuck, symbol, symbols
from ...policy.watcher import Seen
from ...policy.wording import run_text, setting, turn_text
from ..records import AuditTurn, Counterexample
from ..saving import team_test
from ..spec import cited
from .diagrams import Diagram, within
from .model import BddModel
from .runs import RunPath

DISAGREEMENT = "clingo does not confirm the run that the decision diagrams found; please report this policy"
_ROUNDS = 3
"""What a policy does not read may still change in a loop's first two rounds, and no longer in the third."""


class TeamMove(NamedTuple):
    """The action is the pick, or is empty, in a moment for which the policy has no one action."""

    action: str
    signals: tuple[str, ...] = ()


@dataclass(frozen=True)
class Played:
    """A turn, with what each watcher has `seen` in it. It is `stuck` if the policy has no one way on."""

    move: TeamMove
    situation: Atoms
    offered: tuple[str, ...]
    decided: Atoms
    stuck: Stuck | None
    seen: tuple[Seen, ...] = ()


def moves_of(model: BddModel, path: RunPath) -> list[TeamMove]:
    def is_signalled(signal: str, moment: Diagram) -> bool:
        x = symbol(f"signalled({signal})")
        return any(x in part.holds and within(moment, part.holds[x]) for part in model.policies)

    policy, moments = model.policies[0], path.moments
    picks = {x.arguments[0]: where for x, where in policy.pick.holds.items()} if policy.pick else {}
    moves = []
    for now, then in zip(moments, [*moments[1:], None if path.loop is None else moments[path.loop]], strict=True):
        action = next((str(x) for x, where in (*picks.items(), *policy.actions.items()) if within(now, where)), "")
        signals = dict.fromkeys(s for machine in model.machines for s in machine.signals.get(action, ()))
        held = (signal for signal in signals if then and is_signalled(signal, then))
        moves.append(TeamMove(action, tuple(held)))
    return moves


def told(model: BddModel, path: RunPath) -> str:
    """A run in the team's own names."""
    turns = [turn_text(*move) for move in moves_of(model, path) if move.action]
    return run_text(turns, None if path.loop is None else path.loop + 1) or "the start"


@lru_cache(maxsize=2)
def by_clingo(policy: Policy) -> Machine:
    return Machine(policy, quick=False)


class Replay:
    """`watched` are properties and assumptions. It is `Undecided` unless the policy allows all but the last move."""

    def __init__(self, model: BddModel, path: RunPath, watched: Sequence[Property] = (), *, index: int = 0) -> None:
        self._machine = machine = by_clingo(model.spec.policies[index])
        moves, self.loop = moves_of(model, path), path.loop
        cycle = [] if path.loop is None else moves[path.loop :]
        played, situation = list[Played](), machine.declared.start
        for move in (*moves, *cycle * _ROUNDS):
            confirm(not played or played[-1].stuck is None)
            turn, situation = self._play(situation, move)
            played.append(turn)
        moments = [turn.situation | turn.decided for turn in played]
        try:
            watching = [model.watchers[rules].watch(moments) for rules in watched]
            played = [replace(turn, seen=tuple(seen)) for turn, *seen in zip(played, *watching, strict=True)]
        except Stuck:
            raise Undecided(DISAGREEMENT) from None
        self.turns = played[: len(moves)]
        self.cycle = played[len(played) - len(cycle) :]
        confirm(not cycle or self.cycle == played[-2 * len(cycle) : -len(cycle)])

    def _play(self, situation: Atoms, move: TeamMove) -> tuple[Played, Atoms]:
        machine, decided, stuck, following = self._machine, frozenset[str](), None, situation
        offered: tuple[str, ...] = ()
        try:
            offered = machine.offer(situation)
            decided = machine.decided(situation, move.action if move.action in offered else next(iter(offered), None))
            if move.action not in machine.allowed(situation):
                machine.after(situation, machine.allowed(situation)[0], ())
                raise Stuck("")
            signals = set(move.signals).intersection(machine.signals.get(move.action, ()))
            following = machine.after(situation, move.action, signals)
        except Stuck as error:
            stuck = error
        return Played(move, situation, offered, decided, stuck), following

    def counterexample(self, fault: str, *, stuck: bool = False, tested: bool = True) -> Counterexample:
        """If the last turn is `stuck`, it is left out unless the fault lies in its pick or its changes."""
        last = self.turns[self.loop] if self.loop is not None else self.turns[-1]
        is_taken = not stuck or last.move.action in last.offered
        turns = self.turns if is_taken else self.turns[:-1]
        steps = tuple(AuditTurn(_sorted(t.situation), t.move.action, turn_text(*t.move), t.move.signals) for t in turns)
        loop = None if self.loop is None else self.loop + 1
        blamed = self.turns[self.loop :] if self.loop is not None else [last]
        rules = self._to_blame(last) if stuck else self.rules_of(blamed)
        test = team_test([t.move for t in turns], loop, fault, stuck=stuck) if tested else ""
        actions = _sorted(inside(last.decided, "next"))
        return Counterexample(
            fault, _sorted(last.situation), setting(last.situation), actions, rules, True, steps, loop, test
        )

    def options(self) -> tuple[list[str], list[str]]:
        """In the last situation, the actions with which the policy has a way on, and its faults."""
        situation, allowed, faults = self.turns[-1].situation, [], []
        try:
            for action in self._machine.allowed(situation):
                try:
                    self._machine.after(situation, action, ())
                    allowed.append(action)
                except Stuck as stuck:
                    faults.append(f"{action}: {stuck}")
        except Stuck as stuck:
            faults.append(str(stuck))
        return allowed, faults

    def rules_for(self, actions: Iterable[str]) -> tuple[Citation, ...]:
        """The rules that allow the actions in the last situation."""
        return self.rules_of(replace(self.turns[-1], move=TeamMove(action)) for action in actions)

    def rules_of(self, turns: Iterable[Played]) -> tuple[Citation, ...]:
        """The policy's rules that lead to the actions, once for each pair of a last speaker and an action."""
        distinct = {(*inside(t.situation, "last_speaker"), t.move.action): t for t in turns}
        return self._used((turn, f"next({turn.move.action})") for turn in distinct.values())

    def _to_blame(self, turn: Played) -> tuple[Citation, ...]:
        actions = [x for x in turn.decided if x.startswith("next(")]
        violation = symbol(turn.stuck.violation).arguments[0] if turn.stuck and turn.stuck.violation else None
        variable = (
            violation.arguments[:1] if violation is not None and violation.name.endswith(("value", "values")) else []
        )
        changes = [x for x in turn.decided if x.startswith("state_becomes(") and symbol(x).arguments[:1] == variable]
        if changes or actions:
            return self._used((turn, x) for x in changes or actions)
        rules = rules_in(self._machine.policy.sources)
        restricting = [rule for rule in rules if rule.restricts and rule.kind != "directive" and violation is None]
        suspects = restricting or [rule for rule in rules if rule.defines & {NEXT, AMONG}]
        return cited(rule.statement for rule in suspects)

    def _used(self, goals: Iterable[tuple[Played, str]]) -> tuple[Citation, ...]:
        """The policy's rules, but for its declarations, in the proofs of some atoms, each in its turn."""
        used = set()
        for turn, goal in goals:
            pick = turn.move.action if turn.move.action in turn.offered else None
            steps = self._machine.why(turn.situation, pick, goal, full=True).proof.steps.values()
            rules = (step.instances[0].rule for step in steps if step.claim.holds and step.instances)
            used |= {(rule.file, rule.line, rule.text) for rule in rules if not rule.text.startswith("policy_")}
        written = (statement for source in self._machine.policy.sources for statement in statements(source))
        return cited(s for s in written if (s.file, s.line, one_line(s)) in used)


def confirm(agrees: object) -> None:
    if not agrees:
        raise Undecided(DISAGREEMENT)


def _sorted(atoms: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(str, symbols(atoms)))
