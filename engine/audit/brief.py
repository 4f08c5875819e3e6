"""Settling what an audit or a comparison is about, and whether there is anything to range over."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..core.errors import BadInput, LimitExceeded, Problem
from ..core.scenario import Scenario
from ..core.sentences import listed
from ..core.solver import ground
from ..core.terms import several
from ..core.worker import isolated
from ..panel.policy import Policy, load_policy
from .circuit import Undecided
from .network import among
from .properties import load_assumption
from .records import Bounds, Scope
from .space import Brief, space_of

_AFTER_THE_START = {("spoke", 1), ("expected", 1), ("unreviewed", 0), ("unintegrated", 0)}


def brief_for(
    policies: Iterable[Policy | str | Path],
    bounds: Bounds | None,
    scenario: Scenario | None,
    assumptions: Iterable[str | Path],
) -> Brief:
    loaded = tuple(policy if isinstance(policy, Policy) else load_policy(policy) for policy in policies)
    if scenario and not scenario.has_panel:
        raise BadInput(Problem(scenario.sources[0].name, 0, "there is no panel to audit for: it has no expert/2"))
    panel = tuple((expert, area) for expert, area in scenario.inputs.rows("expert", 2)) if scenario else None
    inputs = frozenset(predicate for policy in loaded for predicate in policy.inputs)
    assumed = tuple(load_assumption(path, inputs) for path in several(assumptions))
    return Brief(loaded, bounds or Bounds(), panel, assumed)


def survey(brief: Brief) -> tuple[Scope, str, str]:
    """The scope, what stops every search if anything does, and what stops every proof."""
    try:
        named, doubt = _survey(brief)
    except LimitExceeded as error:
        return _scope(brief, {}), str(error), ""
    return _scope(brief, named), "", doubt


@isolated
def _survey(brief: Brief) -> tuple[dict[str, tuple[str, ...]], str]:
    for policy in brief.policies:
        # An unsafe variable is bad input, as it is in a discussion. No other fault of grounding need be.
        try:
            ground(policy.sources)
        except BadInput as error:
            if "unsafe variable" in str(error):
                raise
        if policy.remembers or policy.uses:
            raise Undecided(f"the audit does not model the last speakers, signals, state or picks of {policy.name}")
    space = space_of(brief)
    network, frame = space.stage.network, space.stage.frame
    if not network.possible([frame.assumed]):
        raise Undecided("the assumptions contradict each other or the bounds: no situation meets them")
    doubt = space.doubt
    if not network.possible([frame.assumed, *(-literal for literal in among(frame.atoms, _AFTER_THE_START).values())]):
        doubt = "the assumptions rule out the start of every discussion"
    for policy in brief.policies:
        # If grounding never ends, this is where time runs out, once and not for every property.
        with suppress(Undecided):
            space.stage.routed(policy)
    return {f"{kind}s": tuple(map(str, names)) for kind, names in space.named.items() if names}, doubt


def _scope(brief: Brief, named: dict[str, tuple[str, ...]]) -> Scope:
    sizes = []
    for kind, most in brief.bounds.by_sort().items():
        names = listed(named.get(f"{kind}s", ()))
        if kind == "expert" and brief.panel is not None:
            sizes.append(f"the panel of {listed(dict.fromkeys(str(expert) for expert, _ in brief.panel)) or 'nobody'}")
        else:
            sizes.append(f"up to {most} {kind}{'s' * (most > 1)}" + (f" besides {names}" if names else ""))
    assumed = [f"{rules.sources[0].name}: {rules.says}".rstrip(": ") for rules in brief.assumptions]
    assumed += [f"Inputs range and change as {policy.name} declares." for policy in brief.policies if policy.inputs]
    if any(rules.endless for rules in brief.properties):
        assumed.append("There are finitely many claims and issues, and each expert has a finite allowance.")
    text = f"every situation with {'; '.join(sizes)}; with or without theory of mind and the Critic"
    return Scope(brief.bounds, named, tuple(assumed), text)
