"""Properties of one situation: whether any situation breaks one, and whether a run comes to such. In the worker."""

from __future__ import annotations

from collections.abc import Callable, Collection
from itertools import product

from ...logic.terms import Signature
from ...policy.circuit import Undecided
from ...policy.language import AMONG, PICK
from ...policy.policy import Policy
from ...policy.properties import ONE_ACTION, Property
from .encoding import Copy, SatEncoding, among, exactly, holding
from .outcome import Situation, fault_in
from .progress import Goal, Marks
from .runs import PanelRun, find_run
from .space import Frame, Space, Stage, decided, route

_MOST_TRIES, _MOST_RUNS, _MOST_GUESSES = 50, 5, 4


def reported(encoding: SatEncoding, rules: Property, frame: Frame, routed: Copy) -> int:
    """A literal that holds where the property derives what it reports by, in an answer set of the policy.

    For `one_action` it also holds where a policy that guesses nothing has no answer set, or its offer varies.
    """
    judged = decided(encoding, rules.sources, {**frame.atoms, **routed.atoms}, rules.derives).atoms.values()
    if rules.name != ONE_ACTION:
        return encoding.all([routed.sound, encoding.any(judged)])
    offered = among(routed.atoms, [AMONG])
    faulty = encoding.any([*judged, encoding.unlike(offered, frame.offered) if offered else -encoding.true])
    return encoding.all([routed.sound, faulty]) if routed.guesses else encoding.any([-routed.sound, faulty])


def _twofold(encoding: SatEncoding, policy: Policy, frame: Frame, routed: Copy) -> int:
    """A literal that holds where the policy has a second answer set."""
    twin = route(encoding, policy, frame)
    return encoding.all([routed.sound, twin.sound, encoding.differ(zip(routed.guesses, twin.guesses, strict=True))])


def refute(stage: Stage, policy: Policy, rules: Property, *given: int) -> Situation | None:
    """A smallest situation that breaks the property. None is a proof, and where there is neither it raises."""
    encoding, frame, routed = stage.encoding, stage.frame, stage.routed(policy)

    def breaks(situation: Situation) -> bool:
        return fault_in(policy, rules, situation) is not None

    def search(*suspect: int, clears: Callable[[Situation], int] | None = None) -> Situation | None:
        return confirmed(stage, [*given, *suspect], policy.reads | rules.reads, breaks, clears)

    def same_guess(situation: Situation) -> int:
        """Where the guess that gives this situation an answer set gives one too."""
        truth = encoding.smallest([routed.sound, *exactly(frame.atoms, situation)])
        assert truth is not None
        return route(encoding, policy, frame, [guess in truth for guess in routed.guesses]).sound

    broken = reported(encoding, rules, frame, routed)
    if rules.name != ONE_ACTION or not routed.guesses:
        return search(broken)
    try:
        found = search(encoding.any([broken, _twofold(encoding, policy, frame, routed)]))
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

    The encoding knows nothing of #minimize, so it may suspect too much. A situation that is cleared takes with it all
    that are the same in what is read, or all for which the literal that `clears` gives holds.
    """
    encoding, atoms, left = stage.encoding, stage.frame.atoms, list(suspect)
    for _ in range(_MOST_TRIES):
        if (truth := encoding.smallest(left)) is None:
            return None
        situation = holding(atoms, truth)
        if confirm(situation):
            return situation
        left.append(-(clears(situation) if clears else _reading_as(encoding, stage.frame, reads, situation)))
    raise Undecided(
        "the policy has a choice, a loop through negation or a #minimize that the audit cannot settle; the"
        f" {_MOST_TRIES} smallest situations in doubt are free of the fault"
    )


def _reading_as(encoding: SatEncoding, frame: Frame, reads: Collection[Signature], situation: Situation) -> int:
    return encoding.all(exactly(among(frame.atoms, {*reads, PICK}), situation))


class Sought(Goal):
    """A situation that meets the assumptions, and that the encoding suspects and solving the policy confirms."""

    def __init__(
        self,
        suspect: Callable[[SatEncoding, Frame, Copy], int],
        reads: Collection[Signature],
        real: Callable[[Situation], bool],
    ) -> None:
        self._suspect, self._reads, self._real = suspect, reads, real
        self._cleared: list[Situation] = []

    def met(self, encoding: SatEncoding, frame: Frame, routed: Copy, marks: Marks) -> int:
        cleared = (_reading_as(encoding, frame, self._reads, situation) for situation in self._cleared)
        return encoding.all([frame.assumed, self._suspect(encoding, frame, routed), -encoding.any(cleared)])

    def run(self, space: Space, near: Situation = ()) -> PanelRun | None:
        """A run from the start to such a situation. None is a proof, and where there is neither it raises."""
        for _ in range(_MOST_RUNS):
            run = find_run(space, self, near)
            if run is None or self._real(run.situations[-1]):
                return run
            self._cleared.append(run.situations[-1])
        raise Undecided("the policy has a choice, a loop through negation or a #minimize that the search cannot settle")


def run_to_fault(space: Space, policy: Policy, rules: Property, smallest: Situation) -> PanelRun | None:
    """A run that ends where the property is broken, as it is in `smallest`, or None if there is none."""
    guessing = len(space.stage.routed(policy).guesses) if rules.name == ONE_ACTION else 0

    def suspect(encoding: SatEncoding, frame: Frame, routed: Copy) -> int:
        ways = [reported(encoding, rules, frame, routed)]
        if guessing > _MOST_GUESSES:
            # There are too many guesses to show that none works, so only situations like the known one are tried.
            ways.append(encoding.all([-routed.sound, *(frame.atoms[x] for x in smallest if x in frame.atoms)]))
        elif guessing:
            guesses = product((False, True), repeat=len(routed.guesses))
            ways.append(encoding.all(-route(encoding, policy, frame, guess).sound for guess in guesses))
        return encoding.any([*ways, _twofold(encoding, policy, frame, routed)] if guessing else ways)

    sought = Sought(suspect, policy.reads | rules.reads, lambda end: fault_in(policy, rules, end) is not None)
    run = sought.run(space, smallest)
    if run is None and guessing > _MOST_GUESSES:
        raise Undecided("the policy makes too many choices to show that every run has an answer set")
    return run
