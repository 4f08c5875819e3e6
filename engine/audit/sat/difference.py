"""Where two policies differ. A way to differ is a pair of kinds of action, such as review against conclude."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

from ...explain.records import Citation
from ...logic.sentences import listed
from ...logic.terms import Signature, signature
from ...logic.worker import isolated
from ...policy.circuit import Undecided
from ...policy.language import BECOMES, NEXT, SIGNAL, SIGNALLED, STATE
from ...policy.policy import Policy
from ...policy.properties import ONE_ACTION, Property, load_property
from ..records import Difference
from ..spec import Survey
from .counterexamples import setting, spelt
from .encoding import Copy, SatEncoding, among
from .outcome import Situation, in_one_situation, outcome, responsible
from .safety import Sought, confirmed, refute
from .space import Frame, Space, decided, derived, route, space_of

_NO_ANSWER_SET, _NO_ACTION, _SEVERAL = ("", -1), ("", -2), ("", -3)

_Way = tuple[Signature, Signature]


@isolated
def differences(found: Survey) -> tuple[tuple[Difference, ...], str]:
    spec, (old, new) = found.spec, found.spec.policies
    ways: dict[tuple[Signature, ...], Situation] = {}
    why = ""
    try:
        for situation in _differing(space_of(spec), load_property(ONE_ACTION, old)):
            ways.setdefault(tuple(_kind(policy, situation) for policy in spec.policies), situation)
    except Undecided as error:
        why = str(error)
    return tuple(_difference(old, new, situation) for situation in sorted(ways.values(), key=len)), why


def _difference(old: Policy, new: Policy, situation: Situation) -> Difference:
    def rules(policy: Policy) -> tuple[Citation, ...]:
        return tuple(rule for rule in responsible(policy, situation) if not rule.file.startswith("asp/routing/audit/"))

    was, now = _deed(old, situation), _deed(new, situation)
    return Difference(spelt(situation), setting(situation), was, now, rules(old), rules(new))


def _deed(policy: Policy, situation: Situation) -> str:
    done = outcome(policy, situation)
    offered = [] if done.error else policy.offer(situation)
    return f"a pick of {listed(map(str, offered), 'or')}" if offered else str(done)


def _kind(policy: Policy, situation: Situation) -> Signature:
    done = outcome(policy, situation)
    if done.action is not None:
        return signature(done.action)
    return _NO_ANSWER_SET if not done.answers else _SEVERAL if done.actions else _NO_ACTION


def _differing(space: Space, one_action: Property) -> Iterator[Situation]:
    """A variable means something only in a run, so where a policy has any, a difference must be reached."""
    stage, policies = space.stage, space.spec.policies
    encoding, frame, reads = stage.encoding, stage.frame, policies[0].reads | policies[1].reads
    _check_signals(space)

    def differ(situation: Situation) -> bool:
        return len({str(outcome(policy, situation)) for policy in policies}) > 1

    def suspect(way: _Way, encoding: SatEncoding, frame: Frame, routed: Copy) -> int:
        return _suspects(encoding, [routed, route(encoding, policies[1], frame)]).get(way, -encoding.true)

    parts = [stage.routed(policy) for policy in policies]
    for way, literal in _suspects(encoding, parts).items():
        situation = confirmed(stage, [frame.assumed, literal], reads, differ)
        if situation is not None and STATE in space.spec.remembered:
            run = Sought(partial(suspect, way), reads, differ).run(space, situation)
            situation = run.situations[-1] if run else None
        if situation is not None:
            yield situation
    # A policy that guesses may lack an answer set, or have two, and its copy in the encoding does not show it.
    for policy, part in zip(policies, parts, strict=True):
        if part.guesses and (situation := refute(stage, policy, one_action, frame.assumed)) is not None:
            yield from filter(differ, [] if STATE in space.spec.remembered else [situation])
            raise Undecided(f"{policy.name} does not always have one action, so there may be further differences")
        if _may_misstate(space, policy, one_action):
            raise Undecided(f"{policy.name} does not always set its variables properly, as moot audit shows")


def _may_misstate(space: Space, policy: Policy, one_action: Property) -> bool:
    """Whether a run comes to a turn after which a variable has no one value, so that no search goes further."""
    if BECOMES not in policy.uses:
        return False
    rules = replace(one_action, sources=in_one_situation(one_action, policy).sources[1:])

    def suspect(encoding: SatEncoding, frame: Frame, routed: Copy) -> int:
        wires = route(encoding, policy, frame).atoms
        return encoding.any(decided(encoding, rules.sources, wires, rules.derives).atoms.values())

    stage = space.stage
    possible = stage.encoding.possible([suspect(stage.encoding, stage.frame, stage.routed(policy))])
    return possible and Sought(suspect, (), lambda _: True).run(space) is not None


def _suspects(encoding: SatEncoding, parts: list[Copy]) -> dict[_Way, int]:
    """For each way to differ, a literal that holds where the policies differ so."""
    unlike = encoding.unlike(*(among(part.atoms, [NEXT]) for part in parts))
    return {
        (was, now): encoding.all([before, after, *([unlike] if was == now else [])])
        for (was, before), (now, after) in product(*(_kinds(encoding, part).items() for part in parts))
        if not was == now == _NO_ANSWER_SET
    }


def _kinds(encoding: SatEncoding, routed: Copy) -> dict[Signature, int]:
    """For each kind of action, and each way to have no one action, a literal that holds where the policy has it."""
    actions = among(routed.atoms, [NEXT])
    some, several = encoding.any(actions.values()), encoding.several(actions.values())
    kinds = {_NO_ACTION: -some, _SEVERAL: several}
    for kind in sorted({signature(x.arguments[0]) for x in actions}):
        kinds[kind] = encoding.all(
            [-several, encoding.any(v for x, v in actions.items() if signature(x.arguments[0]) == kind)]
        )
    failing = {} if routed.guesses else {_NO_ANSWER_SET: -routed.sound}
    return failing | {kind: encoding.all([routed.sound, literal]) for kind, literal in kinds.items()}


def _check_signals(space: Space) -> None:
    """The two share one situation, so they must agree on what a turn can carry."""
    encoding, frame = space.stage.encoding, space.stage.frame
    readers = [policy for policy in space.spec.policies if SIGNALLED in policy.remembers]
    if len(readers) == 2:
        one, other = (derived(encoding, policy.sources, frame.atoms, policy.uses & {SIGNAL}) for policy in readers)
        if encoding.possible([encoding.unlike(one, other)]):
            raise Undecided("the policies declare different signals, so they would not see the same turn alike")
