"""Where two team policies differ: both are run on the same signals and picks, until they allow other actions."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from ...logic.errors import LimitExceeded
from ...logic.sentences import listed
from ...logic.terms import atom, several
from ...logic.worker import isolated
from ...policy.machine import machine_of
from ...policy.policy import Policy
from ...policy.properties import load_assumption
from ...policy.wording import run_text, setting, turn_text
from ..records import Cited, Difference, PolicyDiff
from .auditor import scope_of
from .spec import AuditSpec

if TYPE_CHECKING:
    from .replay import Replay

_MOST_DIFFERENCES = 10


def diff_teams(old: Policy, new: Policy, *, assumptions: Iterable[str | Path] = ()) -> PolicyDiff:
    """Prove that two team policies allow the same runs, or give each last speaker's first difference."""
    for policy in (old, new):
        machine_of(policy)
    spec = AuditSpec((old, new), (), tuple(map(load_assumption, several(assumptions))))
    found: tuple[Difference, ...] = ()
    try:
        found, why = _differences(spec)
    except LimitExceeded as error:
        why = str(error)
    verdict = "different" if found else "unknown" if why else "alike"
    return PolicyDiff(old.name, new.name, scope_of(spec), verdict, found, why)  # type: ignore[arg-type]


@isolated
def _differences(spec: AuditSpec) -> tuple[tuple[Difference, ...], str]:
    from .diagrams import any_of
    from .model import model_of
    from .replay import Replay, confirm
    from .runs import Runs
    from .verdicts import doubt_of, told

    model = model_of(spec)
    (old, new), false = model.policies, model.board.false
    runs = Runs(model, going=any_of(where & new.actions.get(action, false) for action, where in old.actions.items()))
    unlike = any_of(
        runs.situations(old.actions.get(action, false)) ^ runs.situations(new.actions.get(action, false))
        for action in old.actions.keys() | new.actions.keys()
    )
    stuck = ~old.sound | ~new.sound
    speakers = old.fields[atom("last_speaker")]
    paths = [
        runs.shortest(last & kind)
        for last in (speakers.empty, *speakers.holds.values())
        for kind in (unlike, stuck & ~unlike)
    ]
    found, why = [], doubt_of(AuditSpec(spec.policies[:1], (), spec.assumptions)) if spec.assumptions else ""
    for path in sorted(filter(None, paths), key=lambda path: len(path.moments))[:_MOST_DIFFERENCES]:
        before, after = (Replay(model, path, index=index) for index in (0, 1))
        (was, old_rules), (now, new_rules) = _outcome(before, after), _outcome(after, before)
        if was == now:
            confirm(before.turns[-1].stuck or after.turns[-1].stuck)
            why = why or f"neither has one way on at the end of {told(model, path)}; `moot audit` shows why"
            continue
        run = run_text([turn_text(*turn.move) for turn in before.turns[:-1]])
        situation = before.turns[-1].situation
        said = (f"The run so far is {run}." if run else "It is the first turn.", *setting(situation)[1:])
        found.append(Difference(tuple(sorted(situation)), said, was, now, old_rules, new_rules))
    return tuple(found), why


def _outcome(replay: Replay, other: Replay) -> tuple[str, tuple[Cited, ...]]:
    """What a policy allows at the end of the run, and its rules for what the other does not."""
    (allowed, faults), (rival, _) = replay.options(), other.options()
    said = [listed(allowed, "or")] * bool(allowed) + [f"a fault ({fault})" for fault in faults]
    return ", and ".join(said), replay.rules_for(action for action in allowed if action not in rival)
