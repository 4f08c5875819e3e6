"""Properties of one situation: a smallest one that breaks the property, or the proof that none does. Runs in the worker."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress

from ..core.terms import Signature
from ..panel.policy import Policy
from .circuit import Undecided
from .network import Network, Part, among, exactly, holding
from .outcome import Situation, fault_in
from .properties import ONE_ACTION, VIOLATION, Rules
from .space import Frame, Space, decided, route

_MOST_TRIES = 50


def violation(network: Network, rules: Rules, frame: Frame, routed: Part) -> int:
    """A literal that holds where an answer set of the policy breaks the property."""
    judged = decided(network, rules.sources, {**frame.atoms, **routed.atoms}, {VIOLATION})
    if rules.name == ONE_ACTION and not routed.guesses:
        return network.any([-routed.sound, *judged.atoms.values()])
    return network.all([routed.sound, network.any(judged.atoms.values())])


def refute(space: Space, policy: Policy, rules: Rules) -> Situation | None:
    """A smallest situation that breaks the property. None is a proof, and where there is neither it raises."""
    network, frame = space.situation()

    def search(*suspect: int, learn: Callable[[Situation], None] | None = None) -> Situation | None:
        def breaks(situation: Situation) -> bool:
            return fault_in(policy, rules, situation) is not None

        return confirmed(network, frame, suspect, policy.reads | rules.reads, breaks, learn)

    try:
        routed = route(network, policy, frame)
        broken = violation(network, rules, frame, routed)
    except Undecided:
        with suppress(Undecided):
            return search()
        raise
    if rules.name != ONE_ACTION or not routed.guesses:
        return search(broken)

    def cover(situation: Situation) -> None:
        """The guess that gives an answer set here clears every situation in which it gives one."""
        truth = network.smallest([routed.sound, *exactly(frame.atoms, situation)])
        assert truth is not None
        network.forbid([route(network, policy, frame, [guess in truth for guess in routed.guesses]).sound])

    twin = route(network, policy, frame)
    two = network.all([routed.sound, twin.sound, network.differ(zip(routed.guesses, twin.guesses, strict=True))])
    try:
        found = search(network.any([broken, two]))
    except Undecided:
        if (found := search(learn=cover)) is None:
            raise
    return search(learn=cover) if found is None else found


def confirmed(
    network: Network,
    frame: Frame,
    suspect: Collection[int],
    reads: Collection[Signature],
    confirm: Callable[[Situation], bool],
    learn: Callable[[Situation], None] | None = None,
) -> Situation | None:
    """The smallest suspect situation that bears out the suspicion, or None once every suspect is cleared.

    The network knows nothing of #minimize, so it may suspect too much. A cleared situation clears all that read alike.
    """
    for _ in range(_MOST_TRIES):
        if (truth := network.smallest([frame.assumed, *suspect])) is None:
            return None
        situation = holding(frame.atoms, truth)
        if confirm(situation):
            return situation
        if learn:
            learn(situation)
        network.forbid([*suspect, *exactly(among(frame.atoms, reads), situation)])
    raise Undecided(
        f"the policy has a choice, a loop through negation or a #minimize that the audit cannot settle; the"
        f" {_MOST_TRIES} smallest situations in doubt are free of the fault"
    )
