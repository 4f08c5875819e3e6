"""The prover for a panel's policy. It asks about one step from every situation, and about runs only where it must."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from clingo import Symbol

from ...logic.errors import BadInput, Problem
from ...logic.library import bundled
from ...logic.outline import Rule, depended_on, rename
from ...logic.sentences import listed
from ...logic.terms import atom, signature
from ...logic.warn import warn
from ...logic.worker import isolated
from ...policy.circuit import Undecided
from ...policy.declarations import declared
from ...policy.editing import FIRES, OFF, defined_by, library, rules_of, switched
from ...policy.inputs import stating
from ...policy.language import (
    AMONG,
    BECOMES,
    CHANGE,
    EXPERT,
    INPUT_DECLARATIONS,
    NEXT,
    REASON,
    SIGNALLED,
    STATE,
    STATEFUL,
    TEAM,
    VALUE,
)
from ...policy.lint import lint, undeclared
from ...policy.policy import ACTIONS, Policy
from ...policy.properties import WAITING, Property
from ...scenario.lint import unintended
from ..records import Scope, Verdict
from ..spec import AuditSpec, IdleRules, Survey, acting_rules, described, doubted
from .assumptions import examined
from .difference import differences as differences
from .encoding import among, exactly
from .progress import start
from .space import Space, Stage, decided, derived, results, space_of
from .verdicts import verdict_on

_FEATURES = {"tom": "theory of mind", "critic": "the Critic"}
_FINITE = "There are finitely many claims and issues, and each expert has a finite allowance."
_OUTSIDE = "Each expert has a finite allowance, though it may have something new to say for ever."


def survey(spec: AuditSpec) -> Survey:
    shared = tuple(rules for rules in spec.properties if not rules.uses)
    apart = tuple(rules for rules in spec.properties if rules.uses)
    return examined(_survey(replace(spec, properties=shared, apart=apart)))


@isolated
def _survey(spec: AuditSpec) -> Survey:
    _check_declarations(spec)
    if len(spec.policies) == 2 and all(STATE in policy.remembers for policy in spec.policies):
        spec = replace(spec, policies=(spec.policies[0], _apart(spec.policies[1])))
    space = space_of(spec)
    if not space.stage.encoding.possible([space.stage.frame.assumed]):
        raise Undecided("the assumptions contradict each other or the bounds: no situation meets them")
    doubt = (_no_start(space) if spec.assumptions or spec.remembered else "") or space.doubt
    found = list(spec.panel.slips if spec.panel else ())
    for policy in spec.policies:
        # If grounding never ends, this is where time runs out, once and not for every property.
        with suppress(Undecided):
            space.stage.routed(policy)
        found += unintended(_misdeclared(space.stage, policy), policy.sources)
    named = {f"{kind}s": tuple(map(str, names)) for kind, names in space.named.items() if names}
    return Survey(spec, doubt=doubt, slips=found, named=named)


def _check_declarations(spec: AuditSpec) -> None:
    """A variable with no first value, or the like, is bad input, as it is in a discussion."""
    seats = spec.panel.seats if spec.panel else ((atom("someone"), atom("somewhere")),)
    given = tuple(x for expert, area in seats for x in (atom(EXPERT[0], expert, area), atom(TEAM[0], expert)))
    for keeper in (part for part in (*spec.parts, *spec.apart) if part.uses & STATEFUL):
        declared(keeper.sources, keeper.uses & STATEFUL, given)


def _apart(policy: Policy) -> Policy:
    """The same policy, with each of its variables X known outside it as new(X)."""
    renamed = (rename(source, {STATE, *STATEFUL}, "__") for source in policy.sources)
    return replace(policy, sources=(*renamed, *library("audit/apart")))


def _no_start(space: Space) -> str:
    """Why no real discussion can start, if none can. It is also a warning."""
    encoding, frame, assumptions = space.stage.encoding, space.stage.frame, space.spec.assumptions
    starts, seats = [frame.assumed, start(space, encoding, frame)], among(frame.atoms, [EXPERT]).values()
    if encoding.possible([*starts, encoding.any(seats or [encoding.true])]):
        return ""
    which = "every discussion that has an expert" if encoding.possible(starts) else "every discussion"
    cause = f"the {'assumptions' if assumptions else 'declarations'} rule out the start of {which}"
    warn(Problem((assumptions or space.spec.policies)[0].sources[0].name, 0, cause))
    return cause


def _misdeclared(stage: Stage, policy: Policy) -> Iterator[Problem]:
    """Where a policy reads a signal or a value that it does not declare, or both sets and clears an input."""
    if not policy.slips:
        yield from undeclared(policy.sources, policy.reads & {SIGNALLED, STATE}, stage.frame.atoms)
    if policy.inputs:
        declarations = derived(stage.encoding, policy.sources, stage.frame.atoms, INPUT_DECLARATIONS)
        clashes = stage.encoding.attach(bundled("audit/inputs.lp"), declarations, {("clash", 2)}).atoms
        for clash in [x for x in sorted(clashes) if stage.encoding.possible([clashes[x]])][:1]:
            action, subject = clash.arguments
            where = stating(policy, atom(CHANGE[0], action, atom("clears"), subject))
            yield where.problem(f"{action} is declared both to set {subject} and to clear it, so it may do either")


def scope(found: Survey) -> Scope:
    spec = found.spec
    assumed = [*described(found.trusted)]
    assumed += [f"Inputs range, start and change as {p.name} declares." for p in spec.policies if p.inputs]
    if any(WAITING in rules.derives for rules in (*spec.properties, *spec.apart)):
        assumed.append(_OUTSIDE if spec.outside else _FINITE)
    extent = f"every situation with {'; '.join(_extent(found))}"
    return Scope(spec.bounds, found.named, (*assumed,), extent, described(found.checked), (*map(str, found.dropped),))


def _extent(found: Survey) -> Iterator[str]:
    panel = found.spec.panel
    for kind, most in found.spec.bounds.by_sort().items():
        names = listed(found.named.get(f"{kind}s", ()))
        if kind == "expert" and panel:
            turns = f", with {panel.allowance} turn{'s' * (panel.allowance != 1)} each" if panel.allowance else ""
            experts = listed(dict.fromkeys(str(expert) for expert, _ in panel.seats))
            yield f"the panel of {experts}{turns}" if experts else "the panel of nobody"
        else:
            yield f"up to {most} {kind}{'s' * (most > 1)}" + (f" besides {names}" if names else "")
    if panel and atom("short_meeting") in panel.stated:
        yield "points that may run out"
    off = [name for key, name in _FEATURES.items() if panel and atom("disabled", atom(key)) in panel.stated]
    if off:
        yield f"without {listed(off, 'or')}"
    if either := [name for name in _FEATURES.values() if name not in off]:
        yield f"with or without {listed(either)}"


@isolated
def slips(found: Survey, rules: Property) -> list[Problem]:
    """The rules are tried against any action at all, since it is no slip to forbid what this policy never does."""
    spec = _for(found.spec, rules)
    stage, policy = space_of(spec).stage, spec.policies[0]
    encoding, frame, is_property = stage.encoding, stage.frame, rules not in spec.assumptions

    def variables(keeper: Property | Policy) -> set[Symbol]:
        return {x.arguments[0] for x in derived(encoding, keeper.sources, frame.atoms, keeper.uses & {VALUE})}

    for name in sorted(variables(rules) & variables(policy)):
        raise BadInput(Problem(rules.file, 0, f"the variable {name} is the policy's; use another name"))
    actions = [atom("speak", x.arguments[1]) for x in frame.used if x.arguments[0].name == "expert"]
    actions += [atom(name) for name, arity in ACTIONS if not arity]
    decisions = {atom(NEXT[0], action) for action in actions}
    with suppress(Undecided):
        decisions.update(among(stage.routed(policy).atoms, [NEXT, REASON]))
    wires = {**frame.atoms, **{x: encoding.free() for x in sorted(decisions)}}
    made = decided(encoding, switched(rules.sources), wires, defined_by(rules.sources) | {FIRES}).atoms
    # No situation meets a constraint that always holds, so an assumption is held only to its names.
    unmet = {x for x in made if is_property and signature(x) == FIRES and not encoding.possible([made[x]])}
    return lint(rules.sources, wires, made.keys() - unmet)


def verdict(found: Survey, rules: Property) -> Verdict:
    if rules.uses:
        found = examined(_survey(_for(found.spec, rules)))
    return doubted(verdict_on(found, rules), found.doubt)


def _for(spec: AuditSpec, rules: Property) -> AuditSpec:
    """A property that keeps state is audited by itself, so that no other question has to carry that."""
    return replace(spec, properties=(rules,), apart=()) if rules.uses else spec


@isolated
def idle_rules(found: Survey) -> IdleRules:
    """Most rules show their worth in a small situation, so only the rest are put to the whole space."""
    space, policy = space_of(found.spec), found.spec.policies[0]
    dead, idle = dict[int, Rule](), acting_rules(policy)
    for size in (space.around(()), space):
        if idle:
            dead, idle = _idle(size.stage, policy, idle)
    return [rule.statement for rule in dead.values()], [idle[n].statement for n in idle if n not in dead]


def _idle(stage: Stage, policy: Policy, rules: dict[int, Rule]) -> tuple[dict[int, Rule], dict[int, Rule]]:
    """Those that never fire, and those that never matter. One that only explains the action is judged by the reason."""
    encoding, frame, routed = stage.encoding, stage.frame, stage.routed(policy)
    switches = {atom(OFF[0], n): encoding.free() for n in rules}
    sources = replace(policy, sources=switched(policy.sources)).picking
    cut = encoding.attach(sources, {**frame.atoms, **switches}, results(policy) | {FIRES})
    deeds = policy.uses & {AMONG, BECOMES} | {NEXT}
    acts, explains = (
        encoding.any([-cut.sound, encoding.unlike(among(routed.atoms, shown), among(cut.atoms, shown))])
        for shown in (deeds, {REASON})
    )
    acting, dead, idle = depended_on(rules_of(policy.sources), deeds), {}, {}
    for n, rule in rules.items():
        fires, matters = cut.atoms.get(atom(FIRES[0], n), -encoding.true), acts if rule.defines & acting else explains
        if not encoding.possible([frame.assumed, fires, *exactly(switches, ())]):
            dead[n] = idle[n] = rule
        elif not encoding.possible([frame.assumed, routed.sound, matters, *exactly(switches, [atom(OFF[0], n)])]):
            idle[n] = rule
    return dead, idle
