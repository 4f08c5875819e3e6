"""Where two policies differ. A way to differ is a pair of kinds of action, such as review against conclude."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path

from ..core.errors import LimitExceeded
from ..core.scenario import Scenario
from ..core.terms import Signature, signature
from ..core.worker import isolated
from ..panel.policy import Policy
from . import wording
from .brief import brief_for, survey
from .circuit import Undecided
from .network import Network, Part, among
from .outcome import Situation, outcome, responsible
from .properties import ONE_ACTION, Rules, load_property
from .records import Bounds, Difference, PolicyDiff
from .safety import confirmed, refute, violation
from .space import Brief, Frame, space_of

_NO_ONE_ACTION = ("", -1)


def diff_policies(
    old: Policy | str | Path,
    new: Policy | str | Path,
    *,
    bounds: Bounds | None = None,
    scenario: Scenario | None = None,
    assumptions: Iterable[str | Path] = (),
) -> PolicyDiff:
    """Prove that two policies act alike in every situation in bounds, or show each way in which they do not."""
    brief = brief_for([old, new], bounds, scenario, assumptions)
    scope, why, doubt = survey(brief)
    found: tuple[Difference, ...] = ()
    if not why:
        try:
            found, why = _differences(brief, load_property(ONE_ACTION, frozenset()))
        except LimitExceeded as error:
            why = str(error)
    why = why or doubt
    old_name, new_name = (policy.name for policy in brief.policies)
    return PolicyDiff(old_name, new_name, scope, "different" if found else "unknown" if why else "alike", found, why)


@isolated
def _differences(brief: Brief, one_action: Rules) -> tuple[tuple[Difference, ...], str]:
    old, new = brief.policies
    ways: dict[tuple[Signature, ...], Situation] = {}
    why = ""
    try:
        for situation in _differing(brief, one_action):
            ways.setdefault(tuple(_kind(policy, situation) for policy in brief.policies), situation)
    except Undecided as error:
        why = str(error)
    return tuple(
        Difference(
            tuple(map(str, situation)),
            wording.setting(situation),
            str(outcome(old, situation)),
            str(outcome(new, situation)),
            responsible(old, situation),
            responsible(new, situation),
        )
        for situation in sorted(ways.values(), key=len)
    ), why


def _kind(policy: Policy, situation: Situation) -> Signature:
    action = outcome(policy, situation).action
    return _NO_ONE_ACTION if action is None else signature(action)


def _differing(brief: Brief, one_action: Rules) -> Iterator[Situation]:
    """Where neither policy has one action, routing fails under both, and they count as alike."""
    stage, (old, new) = space_of(brief).stage, brief.policies

    def differ(situation: Situation) -> bool:
        return outcome(old, situation).action != outcome(new, situation).action

    network, frame = stage.network, stage.frame
    parts = [stage.routed(policy) for policy in brief.policies]
    unlike = network.unlike(*(among(part.atoms, [("next", 1)]) for part in parts))
    for (was, before), (now, after) in product(*(_kinds(network, one_action, frame, part).items() for part in parts)):
        if was == now == _NO_ONE_ACTION:
            continue
        suspect = [before, after, *([unlike] if was == now else [])]
        if (situation := confirmed(stage, suspect, old.reads | new.reads, differ)) is not None:
            yield situation
    # A policy that guesses may lack an answer set, or have two, and its copy in the network does not show it.
    for policy in (policy for policy, part in zip(brief.policies, parts, strict=True) if part.guesses):
        if (situation := refute(stage, policy, one_action)) is not None:
            yield from filter(differ, [situation])
            raise Undecided(f"{policy.name} does not always have one action, so there may be further differences")


def _kinds(network: Network, one_action: Rules, frame: Frame, routed: Part) -> dict[Signature, int]:
    """For each kind of action, a literal that holds where the policy's one action is of that kind."""
    fails = violation(network, one_action, frame, routed)
    actions = [(signature(x.arguments[0]), literal) for x, literal in among(routed.atoms, [("next", 1)]).items()]
    return {_NO_ONE_ACTION: fails} | {
        kind: network.all([routed.sound, -fails, network.any(literal for other, literal in actions if other == kind)])
        for kind in sorted(dict(actions))
    }
