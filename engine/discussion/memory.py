"""The last speakers, the signals and the state in a panel's discussion, for a policy that reads them."""

from __future__ import annotations

from collections.abc import Sequence

from clingo import Symbol

from ..logic.solver import solve
from ..logic.terms import atom, signature
from ..policy.declarations import Atoms, declared, texts
from ..policy.language import BECOMES, NEXT
from ..policy.policy import Policy
from ..policy.signals import carried
from ..policy.stepping import Stuck, Transition, symbol, symbols
from .records import Turn


class Memory:
    """It is worked out from the turns, so a discussion that is resumed needs nothing else.

    `experts` are the atoms of `expert/2`. `earlier` are the actions of the turns that the scenario itself states.
    """

    def __init__(self, policy: Policy, experts: Sequence[Symbol], earlier: Sequence[Symbol] = ()) -> None:
        self._policy = policy
        self._known: list[Atoms] = []
        if policy.remembers:
            members = [atom("policy_team", expert.arguments[0]) for expert in experts]
            self._declared = declared(policy.sources, policy.uses, (*experts, *members))
            self._step = Transition(self._declared, once=False)
            situation = self._declared.start
            for action in earlier:
                situation = self._step.after(situation | {f"next({action})"})
            self._known.append(situation)

    def after(self, turns: Sequence[Turn]) -> list[Symbol]:
        """What the policy reads of the discussion's first turns."""
        if not self._known:
            return []
        for turn in turns[len(self._known) - 1 :]:
            self._known.append(self._following(self._known[-1], turn))
        return self._read(self._known[len(turns)])

    def _read(self, situation: Atoms) -> list[Symbol]:
        return [x for x in symbols(situation) if signature(x) in self._policy.remembers]

    def _following(self, before: Atoms, turn: Turn) -> Atoms:
        """A turn carries each declared signal that is one of its moves, or that its words show."""
        action, signals = turn.route.action, self._declared.signals
        said = [*carried(signals, turn.text), *(signal for signal in signals if str(signal) in turn.moves)]
        try:
            return self._step.after(before | {f"next({action})"} | self._changes(before, turn, action), map(str, said))
        except Stuck as stuck:
            raise self._policy.fault(f"in turn {turn.n}: {stuck}") from None

    def _changes(self, before: Atoms, turn: Turn, action: Symbol) -> Atoms:
        """A turn that the policy would not have routed so leaves the variables alone."""
        if BECOMES not in self._policy.uses:
            return frozenset()
        others = [x for x in map(symbol, turn.situation) if signature(x) not in self._policy.remembers]
        answers = solve(self._policy.program([*others, *self._read(before)], action), {NEXT, BECOMES}).answer_sets
        changes = {texts(answer.of(*BECOMES)) for answer in answers if answer.rows(*NEXT) == [[action]]}
        if len(changes) > 1:
            raise Stuck("The policy has answer sets that differ in state_becomes/2.")
        return changes.pop() if changes else frozenset()
