"""Properties of one situation: a smallest one that breaks it, or the proof that none does. Runs in the worker."""

from __future__ import annotations

from collections.abc import Callable, Collection
from contextlib import suppress

from ..core.terms import Signature
from ..panel.policy import Policy
from .circuit import Undecided
from .network import Network, Part, among, exactly, holding
from .outcome import Situation, fault_in
from .properties import ONE_ACTION, VIOLATION, Rules
from .space import Frame, Stage, decided, route

_MOST_TRIES = 50


def violation(network: Network, rules: Rules, frame: Frame, routed: Part) -> int:
    """A literal that holds where an answer set of the policy breaks the property."""
    judged = decided(network, rules.sources, {**frame.atoms, **routed.atoms}, {VIOLATION})
    if rules.name == ONE_ACTION and not routed.guesses:
        return network.any([-routed.sound, *judged.atoms.values()])
    return network.all([routed.sound, network.any(judged.atoms.values())])


def refute(stage: Stage, policy: Policy, rules: Rules) -> Situation | None:
    """A smallest situation that breaks the property. None is a proof, and where there is neither it raises."""
    network, frame = stage.network, stage.frame

    def breaks(situation: Situation) -> bool:
        return fault_in(policy, rules, situation) is not None

    def search(*suspect: int, clears: Callable[[Situation], int] | None = None) -> Situation | None:
        return confirmed(stage, suspect, policy.reads | rules.reads, breaks, clears)

    try:
        routed = stage.routed(policy)
        broken = violation(network, rules, frame, routed)
    except Undecided:
        with suppress(Undecided):
            return search()
        raise
    if rules.name != ONE_ACTION or not routed.guesses:
        return search(broken)

    def same_guess(situation: Situation) -> int:
        """Where the guess that gives this situation an answer set gives one too."""
        truth = network.smallest([routed.sound, *exactly(frame.atoms, situation)])
        assert truth is not None
        return route(network, policy, frame, [guess in truth for guess in routed.guesses]).sound

    twin = route(network, policy, frame)
    two = network.all([routed.sound, twin.sound, network.differ(zip(routed.guesses, twin.guesses, strict=True))])
    try:
        found = search(network.any([broken, two]))
    except Undecided:
        if (found := search(clears=same_guess)) is None:
            raise
    return search(clears=same_guess) if found is None else found


def confirmed(
    stage: Stage,
    suspect: Collection[int],
    reads: Collection[Signature],
    confirm: Callable[[Situation], bool],
    clears: Callable[[Situation], int] | None = None,
) -> Situation | None:
    """The smallest suspect situation that bears out the suspicion, or None once every suspect is cleared.

    The network knows nothing of #minimize, so it may suspect too much. A situation that is cleared takes with it all
    that are the same in what is read, or all for which the literal that `clears` gives holds.
    """
    network, atoms, left = stage.network, stage.frame.atoms, [stage.frame.assumed, *suspect]
    for _ in range(_MOST_TRIES):
        if (truth := network.smallest(left)) is None:
            return None
        situation = holding(atoms, truth)
        if confirm(situation):
            return situation
        left.append(-(clears(situation) if clears else network.all(exactly(among(atoms, reads), situation))))
    raise Undecided(
        "the policy has a choice, a loop through negation or a #minimize that the audit cannot settle; the"
        f" {_MOST_TRIES} smallest situations in doubt are free of the fault"
    )
