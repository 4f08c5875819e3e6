"""`moot replay`."""

from dataclasses import asdict
from typing import Annotated

import typer

from moot.engine.logic.errors import BadInput
from moot.engine.policy.policy import load_policy
from moot.kb.replay import Difference, first_difference, reroutes

from ..kept import read
from ..options import DiscussionId, Json, PolicyName, StoreName
from ..output import progress, say, say_json


def command(
    id: DiscussionId,
    policy: PolicyName = None,
    current_rules: Annotated[
        bool, typer.Option("--current-rules", help="Use this release's rules, not those that it ran under.")
    ] = False,
    as_json: Json = False,
    store: StoreName = None,
) -> None:
    """Derive every turn of a stored discussion again from its log, and report the first that differs.

    With --policy, list each turn that the other policy would have routed differently, given the turns before it.

    \b
    Example:
      moot replay investment-1 --policy my_policy.lp
    """
    if policy and current_rules:
        raise BadInput("--policy reads the stored situations, so --current-rules cannot go with it")
    stored = read(store, id)
    count = len(stored.turns)
    if policy:
        differences = list(reroutes(stored, load_policy(policy)))
        verdict = f"{policy} would have routed {len(differences) or 'none'} of the {count} turns differently."
    else:
        first = first_difference(stored, progress(stored.turns, "Replaying"), current_rules=current_rules)
        differences = [first] if first else []
        same = f"All {count} turns{' and the decision' if stored.recorded else ''} come out as they are stored."
        verdict = "The replay differs from the store." if first else same
    if as_json:
        say_json({"id": id, "turns": count, "differences": list(map(asdict, differences))})
    else:
        say((verdict, "bold"))
        for difference in differences:
            _show(difference)
    if differences and not policy:
        raise typer.Exit(1)


def _show(difference: Difference) -> None:
    say()
    say((f"Turn {difference.turn}" if difference.turn else "The decision", "bold"))
    for title, atoms in (("stored: ", difference.stored), ("derived:", difference.derived)):
        for atom in atoms:
            say((title, "dim"), f" {atom}", indent=2)
    if difference.because:
        say(("because:", "dim"), f" {difference.because}", indent=2)
