"""Routing a team by a policy, in any framework or none."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from clingo import Symbol

from ..logic.errors import BadInput, did_you_mean
from ..logic.program import Program
from ..logic.sentences import listed
from ..logic.terms import several, term
from .declarations import Atoms
from .machine import ENDINGS, machine_of
from .policy import Policy, Route, checked_policy, policy_sources
from .signals import carried
from .stepping import Stuck, symbol, symbols

if TYPE_CHECKING:
    from ..explain.explanation import Explanation

_checked = lru_cache(maxsize=64)(checked_policy)


class Router:
    """One run of a team policy, which is a file, a bundled name or a loaded `Policy`. `saved` goes on from `save()`.

    Actions and signals are terms as clingo prints them, such as `speak(coder)` and `says("APPROVE")`. A policy is
    grounded once in a process, so a router is cheap to make. Give each thread its own.
    """

    def __init__(self, policy: Policy | str | Path, *, saved: Mapping[str, Any] | None = None) -> None:
        self.policy = policy if isinstance(policy, Policy) else _checked(policy_sources(policy))
        self._machine = machine_of(self.policy)
        self._situation: Atoms = self._machine.declared.start
        self._ending: str | None = None
        self._allowed: tuple[str, ...] | None = None
        self._turns = 0
        if saved is not None:
            self._restore(saved)

    @property
    def team(self) -> dict[str, str]:
        """Each member's name, without quotes, and the action that gives it the floor."""
        return dict(self._machine.members)

    @property
    def turns(self) -> int:
        """How many `speak` turns have been taken."""
        return self._turns

    @property
    def outcome(self) -> str | None:
        """`concluded` or `escalated` once that action has been taken, and None until then."""
        return ENDINGS[self._ending] if self._ending else None

    def situation(self) -> list[str]:
        """The atoms that the policy may read now. Those of the last turn stay once the run has ended."""
        return [str(x) for x in symbols(self._situation)]

    def signals(self, member: str) -> list[str]:
        """The signals that a turn of the member may carry."""
        if member not in self._machine.members:
            raise self.policy.fault(f"{member} is not on the team{did_you_mean(member, self._machine.members)}")
        return list(self._machine.signals[self._machine.members[member]])

    def signals_in(
        self, member: str, text: str = "", *, tools: Iterable[str] = (), handoffs: Iterable[str] = ()
    ) -> list[str]:
        """Those of the member's signals that a message shows by its words, its tool calls and its handoffs."""
        return [str(signal) for signal in carried(map(symbol, self.signals(member)), text, tools, handoffs)]

    def allowed(self) -> list[str]:
        """The one action that comes next, or those to pick among, least first. There is none after the end."""
        if self._ending:
            return []
        if self._allowed is None:
            try:
                self._allowed = self._machine.vetted(self._situation)
            except Stuck as stuck:
                raise self._stuck(stuck) from None
        return list(self._allowed)

    def take(self, action: str | Symbol, signals: Iterable[str | Symbol] = ()) -> None:
        """Take an action that is allowed, with the signals that the turn carried. If this raises, nothing changes."""
        if self._ending:
            raise self.policy.fault(f"the run has {self.outcome}, and takes no more turns")
        action = self._among_allowed(action)
        declared = self._machine.signals.get(action, ())
        given = [s if isinstance(s, str) and s in declared else _printed(s) for s in several(signals or ())]
        for signal in given:
            if signal not in declared:
                known = f"it may carry {listed(declared)}" if declared else "no policy_signal/2 gives it any"
                raise self.policy.fault(f"{signal} is not a signal of {action}: {known}")
        try:
            following = self._machine.after(self._situation, action, given)
        except Stuck as stuck:
            raise self._stuck(stuck) from None
        if action in ENDINGS:
            self._ending = action
        else:
            self._situation, self._turns, self._allowed = following, self._turns + 1, None

    def route(self, action: str | Symbol | None = None) -> Route:
        """An allowed action with its reason: by default the least, or after the end the one that ended the run."""
        try:
            return self._machine.route(self._situation, self._meant(action))
        except Stuck as stuck:
            raise self._stuck(stuck) from None

    def program(self, action: str | Symbol | None = None) -> Program:
        """The policy with the situation as facts, and with that action as the pick if there is one to make."""
        return self._machine.program(self._situation, self._meant(action))

    def why(self, action: str | Symbol | None = None) -> Explanation:
        """The proof of a route, or why an action is not allowed."""
        asked = self._meant(None) if action is None else _printed(action)
        offered = self._machine.offer(self._situation)
        goal = f"next_among({asked})" if offered and asked not in offered else f"next({asked})"
        return self._machine.why(self._situation, self._meant(asked if asked in offered else None), goal)

    def save(self) -> dict[str, Any]:
        """The run so far, as plain JSON data. Its size does not grow with the turns."""
        digest, situation = self._machine.digests[0], sorted(self._situation)
        return {"policy": digest, "turns": self._turns, "situation": situation, "ending": self._ending}

    def _restore(self, saved: Mapping[str, Any]) -> None:
        match saved:
            case {"policy": str(digest), "turns": int(turns), "situation": [*atoms], "ending": None | str() as ending}:
                if digest not in self._machine.digests:
                    cause = "the run was saved under other rules, and what is proved of these may not hold"
                    raise self.policy.fault(cause)
                slot_of = self._machine.slot_of
                slots = {slot_of.get(x) if isinstance(x, str) else None for x in atoms}
                whole = slots.issuperset(map(slot_of.get, self._situation)) and len(slots - {None}) == len(atoms)
                if whole and turns >= 0 and ending in (None, *ENDINGS):
                    self._situation, self._turns, self._ending = frozenset(atoms), turns, ending
                    return
        raise self.policy.fault("saved= takes what Router.save() gave, and this is something else")

    def _meant(self, action: str | Symbol | None) -> str:
        if self._ending:
            return self._ending
        return self.allowed()[0] if action is None else self._among_allowed(action)

    def _among_allowed(self, action: str | Symbol) -> str:
        allowed = self.allowed()
        meant = action if isinstance(action, str) and action in allowed else _printed(action)
        if meant not in allowed:
            raise self.policy.fault(f"{meant} is not allowed in turn {self._turns + 1}, only {listed(allowed, 'or')}")
        return meant

    def _stuck(self, stuck: Stuck) -> BadInput:
        situation = " ".join(self.situation()) or "empty"
        return self.policy.fault(f"turn {self._turns + 1} cannot be routed. {stuck} The situation is {situation}.")


def _printed(thing: str | Symbol) -> str:
    return str(thing if isinstance(thing, Symbol) else term(str(thing)))
