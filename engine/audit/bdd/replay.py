"""A run that the diagrams found, played again with clingo solving each turn. Nothing is reported until this agrees."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from ...logic.outline import rules_in
from ...logic.sources import statements
from ...policy.circuit import Undecided
from ...policy.declarations import Atoms, Verbatim, inside
from ...policy.language import AMONG, NEXT
from ...policy.machine import Machine
from ...policy.policy import Policy
from ...policy.properties import Property
from ...policy.stepping import Stuck, symbol, symbols
from ...policy.watcher import Watcher
from ...policy.wording import run_text, setting, turn_text
from ..records import AuditTurn, Cited, Counterexample
from ..saving import team_test
from ..spec import cited
from .diagrams import within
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
    """A turn, with what each watcher was given and derived in it. It is `stuck` if the policy has no one way on."""

    move: TeamMove
    situation: Atoms
    decided: Atoms
    stuck: Stuck | None
    given: tuple[Atoms, ...] = ()
    derived: tuple[Atoms, ...] = ()


def moves_of(model: BddModel, path: RunPath) -> list[TeamMove]:
    policy, moments = model.policies[0], path.moments
    picks = {x.arguments[0]: where for x, where in policy.pick.holds.items()} if policy.pick else {}
    moves = []
    for now, then in zip(moments, [*moments[1:], None if path.loop is None else moments[path.loop]], strict=True):
        action = next((str(x) for x, where in (*picks.items(), *policy.actions.items()) if within(now, where)), "")
        signals = dict.fromkeys(s for m in model.machines for s in m.signals.get(action, ())) if then else {}
        atoms = {signal: symbol(f"signalled({signal})") for signal in signals}
        held = [
            s
            for s, x in atoms.items()
            if then and any(x in p.holds and within(then, p.holds[x]) for p in model.policies)
        ]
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
        possible = model.policies[index].holds
        self.watchers = [Watcher(rules, machine.declared, possible) for rules in watched]
        played, situation = list[Played](), machine.declared.start
        for move in (*moves, *cycle * _ROUNDS):
            confirm(not played or played[-1].stuck is None)
            turn, situation = self._play(situation, move)
            played.append(turn)
        self.turns = played[: len(moves)]
        self.cycle = played[len(played) - len(cycle) :]
        confirm(not cycle or self.cycle == played[-2 * len(cycle) : -len(cycle)])

    def _play(self, situation: Atoms, move: TeamMove) -> tuple[Played, Atoms]:
        machine, decided, stuck, following = self._machine, frozenset[str](), None, situation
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
        try:
            derived = tuple(watcher.see(situation | decided) for watcher in self.watchers)
        except Stuck:
            raise Undecided(DISAGREEMENT) from None
        return Played(move, situation, decided, stuck, tuple(w.given for w in self.watchers), derived), following

    def counterexample(self, fault: str, *, stuck: bool = False, tested: bool = True) -> Counterexample:
        """If the last turn is `stuck`, it is left out unless the fault lies in its pick or its changes."""
        last = self.turns[self.loop] if self.loop is not None else self.turns[-1]
        is_taken = not stuck or (bool(last.move.action) and self._is_offered(last))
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

    def rules_for(self, actions: Iterable[str]) -> tuple[Cited, ...]:
        """The rules that allow the actions in the last situation."""
        return self.rules_of(replace(self.turns[-1], move=TeamMove(action)) for action in actions)

    def _is_offered(self, turn: Played) -> bool:
        with suppress(Stuck):
            return turn.move.action in self._machine.offer(turn.situation)
        return False

    def rules_of(self, turns: Iterable[Played]) -> tuple[Cited, ...]:
        """The policy's rules that lead to the actions, once for each pair of a last speaker and an action."""
        distinct = {(*inside(t.situation, "last_speaker"), t.move.action): t for t in turns}
        return self._cited(found for t in distinct.values() for found in self._proving(t, f"next({t.move.action})"))

    def _to_blame(self, turn: Played) -> tuple[Cited, ...]:
        actions = [x for x in turn.decided if x.startswith("next(")]
        violation = symbol(turn.stuck.violation).arguments[0] if turn.stuck and turn.stuck.violation else None
        variable = (
            violation.arguments[:1] if violation is not None and violation.name.endswith(("value", "values")) else []
        )
        changes = [x for x in turn.decided if x.startswith("state_becomes(") and symbol(x).arguments[:1] == variable]
        if changes or actions:
            return self._cited(found for x in changes or actions for found in self._proving(turn, x))
        rules = rules_in(self._machine.policy.sources)
        restricting = [rule for rule in rules if rule.restricts and rule.kind != "directive" and violation is None]
        suspects = restricting or [rule for rule in rules if rule.defines & {NEXT, AMONG}]
        return self._cited((rule.statement.file, rule.statement.line, rule.statement.text) for rule in suspects)

    def _proving(self, turn: Played, goal: str) -> list[tuple[str, int, str]]:
        from ...explain.explainer import explain

        pick = symbol(turn.move.action) if self._is_offered(turn) else None
        proof = explain(self._machine.policy.program(symbols(turn.situation), pick), goal, names=Verbatim(), full=True)
        used = (step.instances[0].rule for step in proof.proof.steps.values() if step.claim.holds and step.instances)
        return [(rule.file, rule.line, rule.text) for rule in used if not rule.text.startswith("policy_")]

    def _cited(self, places: Iterable[tuple[str, int, str]]) -> tuple[Cited, ...]:
        wanted = {(file, line, "".join(text.split())) for file, line, text in places}
        written = (statement for source in self._machine.policy.sources for statement in statements(source))
        return cited(s for s in written if (s.file, s.line, "".join(s.text.split())) in wanted)


def confirm(agrees: object) -> None:
    if not agrees:
        raise Undecided(DISAGREEMENT)


def _sorted(atoms: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(str, symbols(atoms)))
