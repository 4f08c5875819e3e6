"""A team policy as a machine: what it allows in a situation, and what comes of it. It holds no run of its own."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from ..explain.records import Instance
from ..logic.errors import BadInput
from ..logic.outline import rules_in
from ..logic.program import Program
from ..logic.sentences import listed
from ..logic.sources import Source, statements
from ..logic.syntax.tree import nodes_of
from ..logic.terms import atom, plain, signature
from ..logic.worker import isolated
from .circuit import OPEN_PICKS, Grounded, grounded
from .declarations import Atoms, Verbatim, declared, inside, texts
from .editing import library
from .language import AMONG, BECOMES, NEXT, REASON, SIGNAL
from .policy import Policy, Route
from .stepping import Stuck, Transition, only_answer, symbol, symbols

if TYPE_CHECKING:
    from ..explain.explanation import Explanation

ENDINGS = {"conclude": "concluded", "escalate": "escalated"}
_REMEMBERED = 10_000


def open_rules(policy: Policy) -> tuple[Source, ...]:
    """The policy with its pick left open, as an input is."""
    return (*policy.picking, OPEN_PICKS) if AMONG in policy.uses else policy.sources


class Machine:
    """Make one with `machine_of`. It never changes, so threads may share it.

    One that is not `quick` has clingo solve each situation afresh, which is how the audit's findings are confirmed.
    """

    def __init__(self, policy: Policy, *, quick: bool = True) -> None:
        if not policy.is_team:
            raise policy.fault("this is not a team policy: it has no policy_team/1")
        self.policy, self.declared = policy, declared(policy.sources, policy.uses)
        team = self.declared.team
        self.members = {plain(member): str(atom("speak", member)) for member in team}
        if not team or len(self.members) < len(team):
            cause = "names one member both with quotes and without" if team else "declares nobody"
            raise policy.fault(f"policy_team/1 {cause}")
        self.signals: dict[str, tuple[str, ...]] = dict.fromkeys((*self.members.values(), *ENDINGS), ())
        for member, signal in self.declared.facts.rows(*SIGNAL):
            self.signals[self.members[plain(member)]] += (str(signal),)
        self.slot_of = {str(x): n for n, atoms in enumerate(self.declared.slots.values()) for x in atoms}
        self.shows = frozenset({NEXT, REASON}) | policy.uses & {AMONG, BECOMES}
        self.read = tuple(x for x in self.declared.atoms if signature(x) in policy.reads)
        self._read = texts(self.read)
        self._is_quick = quick
        self._unpicked = lru_cache(maxsize=_REMEMBERED)(self._derive)
        self._offer = lru_cache(maxsize=_REMEMBERED)(self._find_offer)
        self._decided = lru_cache(maxsize=_REMEMBERED)(self._decide)
        self._route = lru_cache(maxsize=_REMEMBERED)(self._explain)

    @cached_property
    def digests(self) -> tuple[str, str]:
        """A saved run names its rules by the first. Format 2 used the second, which the layout of a rule changes."""
        written = [statement.text for source in self.policy.sources for statement in statements(source)]
        return _digest(_canonical(self.policy.sources)), _digest(written)

    @cached_property
    def _quick(self) -> Grounded | None:
        return grounded(open_rules(self.policy), (), self.read, self.shows) if self._is_quick else None

    @cached_property
    def _step(self) -> Transition:
        checks = library("properties/one_action", "team_properties/legal_action")
        return Transition(self.declared, checks, once=self._is_quick)

    def offer(self, situation: Atoms) -> tuple[str, ...]:
        """The actions of `next_among/1`, least first."""
        return self._offer(situation & self._read)

    def decided(self, situation: Atoms, pick: str | None) -> Atoms:
        """What the policy derives once `pick` is made, which is None if nothing is on offer."""
        return self._decided(situation & self._read, pick)

    def allowed(self, situation: Atoms) -> tuple[str, ...]:
        """The actions that may come next. It raises `Stuck` if the policy derives no one action."""
        if offered := self.offer(situation):
            return offered
        decided = self.decided(situation, None)
        actions = inside(decided, "next")
        if len(actions) != 1 or actions[0] not in self.signals:
            self._step.after(situation | _effects(decided))
        return (actions[0],)

    def vetted(self, situation: Atoms) -> tuple[str, ...]:
        """The same, but an offer is not passed on if it names a stranger or competes with an action that is derived."""
        allowed = self.allowed(situation)
        if self.offer(situation):
            unpicked = self._unpicked(situation & self._read)
            if unpicked is None or not self.signals.keys() >= {*allowed} or inside(_effects(unpicked), "next"):
                for action in allowed:
                    self.after(situation, action, ())
        return allowed

    def chosen(self, situation: Atoms, action: str) -> Atoms:
        """What the policy derives when an action that it allows is taken."""
        return self.decided(situation, action if self.offer(situation) else None)

    def after(self, situation: Atoms, action: str, signals: Iterable[str]) -> Atoms:
        """The situation after an action that the policy allows."""
        return self._step.after(situation | _effects(self.chosen(situation, action)), signals)

    def after_departure(self, situation: Atoms, action: str, signals: Iterable[str]) -> Atoms:
        """The situation after a member's turn that the policy did not allow, which leaves the variables alone."""
        return self._step.after(situation | {f"next({action})"}, signals)

    def route(self, situation: Atoms, action: str) -> Route:
        """An action that the policy allows, with its reason."""
        return self._route(situation & self._read, action)

    def program(self, situation: Atoms, pick: str | None) -> Program:
        return self.policy.program(symbols(situation), symbol(pick) if pick else None)

    def why(self, situation: Atoms, pick: str | None, goal: str, **options: Any) -> Explanation:
        from ..explain.explainer import explain  # Most runs ask for no proof.

        return explain(self.program(situation, pick), goal, names=Verbatim(), **options)

    def _derive(self, given: Atoms) -> Atoms | None:
        return self._quick.derive(given) if self._quick else None

    def _find_offer(self, situation: Atoms) -> tuple[str, ...]:
        if AMONG not in self.shows:
            return ()
        if (derived := self._unpicked(situation)) is not None:
            return _offered(derived)
        try:
            return tuple(map(str, self.policy.offer(symbols(situation))))
        except BadInput as error:
            raise Stuck(f"Routing fails: {error.problems[0]}.") from None

    def _decide(self, situation: Atoms, pick: str | None) -> Atoms:
        derived = self._derive(situation | {f"policy_pick({pick})"}) if pick else self._unpicked(situation)
        if derived is None:
            derived = self._solve(situation, pick)
        if AMONG in self.shows and _offered(derived) != self._offer(situation):
            raise Stuck(f"What the policy offers depends on whether {pick} is picked.")
        return derived

    def _solve(self, situation: Atoms, pick: str | None) -> Atoms:
        try:
            return only_answer(self.program(situation, pick), self.shows, "The policy")
        except BadInput as error:
            raise Stuck(f"Routing fails: {error.problems[0]}.") from None

    def _explain(self, situation: Atoms, action: str) -> Route:
        """The sentence of the rule for the reason, else that of the rule for the action, else that rule's premises."""

        def support(derived: str) -> Instance:
            return self.why(situation, action, derived, depth=0).proof.steps[derived].instances[0]

        reason = min(symbols(inside(self.chosen(situation, action), "reason")), default=None)
        because = "" if reason is None else support(f"reason({reason})").rule.sentence
        if not because:
            used = support(f"next_among({action})" if self._offer(situation) else f"next({action})")
            premises = listed(premise.text for premise in used.met)
            because = used.rule.sentence or f"By {used.rule.place}{f', since {premises}' if premises else ''}."
        return Route(symbol(action), reason, because)


@isolated
def _canonical(sources: tuple[Source, ...]) -> list[str]:
    """The statements as clingo prints them, in an order of their own."""
    return sorted(str(node) for rule in rules_in(sources) for node in nodes_of(rule.statement))


def _digest(lines: list[str]) -> str:
    return sha256("\n".join(lines).encode()).hexdigest()[:16]


@lru_cache(maxsize=_REMEMBERED)
def _offered(decided: Atoms) -> tuple[str, ...]:
    return tuple(sorted(inside(decided, "next_among"), key=symbol))


@lru_cache(maxsize=_REMEMBERED)
def _effects(decided: Atoms) -> Atoms:
    return frozenset([x for x in decided if x.startswith(("next(", "state_becomes("))])


@lru_cache(maxsize=64)
def machine_of(policy: Policy) -> Machine:
    return Machine(policy)
