"""Properties of one situation: whether any situation breaks one, and whether a run comes to such. In the worker."""

from __future__ import annotations

from collections.abc import Callable, Collection
from itertools import product

from ..core.terms import Signature
from ..panel.policy import Policy
from ..teams.language import AMONG, PICK
from .circuit import Undecided
from .network import Network, Part, among, exactly, holding
from .outcome import Situation, fault_in
from .progress import Goal, Marks
from .properties import ONE_ACTION, Rules
from .runs import Run, find_run
from .space import Frame, Space, Stage, decided, route

_MOST_TRIES, _MOST_RUNS, _MOST_GUESSES = 50, 5, 4


def reported(network: Network, rules: Rules, frame: Frame, routed: Part) -> int:
    """A literal that holds where the property derives what it reports by, in an answer set of the policy.

    For `one_action` it also holds where a policy that guesses nothing has no answer set, or its offer varies.
    """
    judged = decided(network, rules.sources, {**frame.atoms, **routed.atoms}, {rules.derives}).atoms.values()
    if rules.name != ONE_ACTION:
        return network.all([routed.sound, network.any(judged)])
    offered = among(routed.atoms, [AMONG])
    faulty = network.any([*judged, network.unlike(offered, frame.offered) if offered else -network.true])
    return network.all([routed.sound, faulty]) if routed.guesses else network.any([-routed.sound, faulty])


def _twofold(network: Network, policy: Policy, frame: Frame, routed: Part) -> int:
    """A literal that holds where the policy has a second answer set."""
    twin = route(network, policy, frame)
    return network.all([routed.sound, twin.sound, network.differ(zip(routed.guesses, twin.guesses, strict=True))])


def refute(stage: Stage, policy: Policy, rules: Rules, *given: int) -> Situation | None:
    """A smallest situation that breaks the property. None is a proof, and where there is neither it raises."""
    network, frame, routed = stage.network, stage.frame, stage.routed(policy)

    def breaks(situation: Situation) -> bool:
        return fault_in(policy, rules, situation) is not None

    def search(*suspect: int, clears: Callable[[Situation], int] | None = None) -> Situation | None:
        return confirmed(stage, [*given, *suspect], policy.reads | rules.reads, breaks, clears)

    def same_guess(situation: Situation) -> int:
        """Where the guess that gives this situation an answer set gives one too."""
        truth = network.smallest([routed.sound, *exactly(frame.atoms, situation)])
        assert truth is not None
        return route(network, policy, frame, [guess in truth for guess in routed.guesses]).sound

    broken = reported(network, rules, frame, routed)
    if rules.name != ONE_ACTION or not routed.guesses:
        return search(broken)
    try:
        found = search(network.any([broken, _twofold(network, policy, frame, routed)]))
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
    network, atoms, left = stage.network, stage.frame.atoms, list(suspect)
    for _ in range(_MOST_TRIES):
        if (truth := network.smallest(left)) is None:
            return None
        situation = holding(atoms, truth)
        if confirm(situation):
            return situation
        left.append(-(clears(situation) if clears else _reading_as(network, stage.frame, reads, situation)))
    raise Undecided(
        "the policy has a choice, a loop through negation or a #minimize that the audit cannot settle; the"
        f" {_MOST_TRIES} smallest situations in doubt are free of the fault"
    )


def _reading_as(network: Network, frame: Frame, reads: Collection[Signature], situation: Situation) -> int:
    return network.all(exactly(among(frame.atoms, {*reads, PICK}), situation))


class Sought(Goal):
    """A situation that meets the assumptions, and that the network suspects and solving the policy confirms."""

    def __init__(
        self,
        suspect: Callable[[Network, Frame, Part], int],
        reads: Collection[Signature],
        real: Callable[[Situation], bool],
    ) -> None:
        self._suspect, self._reads, self._real = suspect, reads, real
        self._cleared: list[Situation] = []

    def met(self, network: Network, frame: Frame, routed: Part, marks: Marks) -> int:
        cleared = (_reading_as(network, frame, self._reads, situation) for situation in self._cleared)
        return network.all([frame.assumed, self._suspect(network, frame, routed), -network.any(cleared)])

    def run(self, space: Space, near: Situation = ()) -> Run | None:
        """A run from the start to such a situation. None is a proof, and where there is neither it raises."""
        for _ in range(_MOST_RUNS):
            run = find_run(space, self, near)
            if run is None or self._real(run.situations[-1]):
                return run
            self._cleared.append(run.situations[-1])
        raise Undecided("the policy has a choice, a loop through negation or a #minimize that the search cannot settle")


def run_to_fault(space: Space, policy: Policy, rules: Rules, smallest: Situation) -> Run | None:
    """A run that ends where the property is broken, as it is in `smallest`, or None if there is none."""
    guessing = len(space.stage.routed(policy).guesses) if rules.name == ONE_ACTION else 0

    def suspect(network: Network, frame: Frame, routed: Part) -> int:
        ways = [reported(network, rules, frame, routed)]
        if guessing > _MOST_GUESSES:
            # There are too many guesses to show that none works, so only situations like the known one are tried.
            ways.append(network.all([-routed.sound, *(frame.atoms[x] for x in smallest if x in frame.atoms)]))
        elif guessing:
            guesses = product((False, True), repeat=len(routed.guesses))
            ways.append(network.all(-route(network, policy, frame, guess).sound for guess in guesses))
        return network.any([*ways, _twofold(network, policy, frame, routed)] if guessing else ways)

    sought = Sought(suspect, policy.reads | rules.reads, lambda end: fault_in(policy, rules, end) is not None)
    run = sought.run(space, smallest)
    if run is None and guessing > _MOST_GUESSES:
        raise Undecided("the policy makes too many choices to show that every run has an answer set")
    return run
