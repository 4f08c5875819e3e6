"""The situations that an audit ranges over. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache

from clingo import Symbol

from ...logic.library import bundled
from ...logic.outline import defined_in, rules_in
from ...logic.sources import Source
from ...logic.syntax.tree import nodes_of, outermost, walk
from ...logic.terms import Signature, atom, facts, spell
from ...policy.circuit import Undecided
from ...policy.editing import deriving, read_by
from ...policy.language import (
    AMONG,
    BECOMES,
    DECISIONS,
    DECLARING,
    INPUT,
    INPUT_DECLARATIONS,
    LAST,
    PICK,
    PREVIOUS,
    VALUE,
)
from ...policy.policy import SITUATION, Policy
from ..spec import AuditSpec
from .encoding import Copy, SatEncoding, Wires, among
from .names import Sort, computes, fresh_names, sorts_in

FEW_TURNS = 3
_FEW = {"expert": 3, "area": 3, "issue": 2}


@dataclass(frozen=True)
class Frame:
    """One situation, left open. Its `atoms` are all that can be read, with the pick if some actions are `offered`.

    `met` holds for each of the user's assumptions where it is met, and `assumed` where all are. With the `memory` and
    the `notes`, which fit the atoms where `noted` holds, it is all that the rest of a discussion depends on.
    """

    atoms: Wires
    used: Wires
    declared: Wires
    offered: Wires
    memory: Wires
    notes: Wires
    noted: int
    uncounted: int
    assumed: int
    met: list[int]


@dataclass(frozen=True)
class Space:
    """`doubt` says why the names might not stand for all others, if they might not. Turns are `counted` so far."""

    spec: AuditSpec
    named: Mapping[str, list[Symbol]]
    fresh: Mapping[str, list[Symbol]]
    doubt: str
    counted: int = FEW_TURNS

    def frame(self, encoding: SatEncoding) -> Frame:
        spec = self.spec
        made = self._settled(encoding, ("audit/situations.lp", "audit/issues.lp"), {}, SITUATION | {("used", 2)})
        atoms = dict(among(made, SITUATION))
        wanted = [(part.sources, part.uses & DECLARING) for part in spec.parts]
        wanted += [(policy.sources, INPUT_DECLARATIONS) for policy in spec.policies if policy.inputs]
        declared = encoding.merged(derived(encoding, sources, atoms, some) for sources, some in wanted)
        atoms |= {x.arguments[0]: encoding.free(literal) for x, literal in among(declared, [INPUT]).items()}
        kept = spec.remembered | ({LAST} if PREVIOUS in spec.remembered else set())
        memory = self._settled(encoding, ("audit/memory.lp",), {**atoms, **declared}, kept) if kept else {}
        atoms |= among(memory, spec.remembered)
        offered = encoding.merged(derived(encoding, p.sources, atoms, p.uses & {AMONG}) for p in spec.policies)
        atoms |= self._settled(encoding, ("teams/any_pick.lp",), offered, {PICK}) if offered else {}
        notes = encoding.attach(self.model("audit/notes.lp"), atoms, {("noted", 1), ("uncounted", 0)})
        met = [decided(encoding, rules.sources, atoms, ()).sound for rules in spec.assumptions]
        return Frame(
            atoms=atoms,
            used=among(made, [("used", 2)]),
            declared=declared,
            offered=offered,
            memory=memory,
            notes=among(notes.atoms, [("noted", 1)]),
            noted=notes.sound,
            uncounted=notes.atoms.get(atom("uncounted"), -encoding.true),
            assumed=encoding.all(met),
            met=met,
        )

    def _settled(self, encoding: SatEncoding, files: Iterable[str], wires: Wires, show: Iterable[Signature]) -> Wires:
        part = encoding.attach(self.model(*files), wires, set(show))
        encoding.require(part.sound)
        return part.atoms

    def model(self, *files: str) -> tuple[Source, ...]:
        """Some of the audit's own rules, with the names and all else that is given."""
        return (*(source for file in files for source in bundled(file)), self._given)

    @cached_property
    def _given(self) -> Source:
        panel, stated = self.spec.panel, [atom("counted", self.counted)]
        if panel:
            stated += [*panel.stated, *(atom("seat", *seat) for seat in panel.seats)]
            stated += [atom("allowance", panel.allowance)] if panel.allowance else []
        for kind, most in self.spec.bounds.by_sort().items():
            if kind != "expert" or panel is None:
                stated += [atom("candidate", atom(kind), x) for x in (*self.named[kind], *self.fresh[kind])]
                stated += [atom("fresh", atom(kind), x) for x in self.fresh[kind]]
                stated.append(atom("most", atom(kind), most))
        return facts("<given>", stated)

    @cached_property
    def stage(self) -> Stage:
        """One stage for all questions about one situation."""
        return Stage(self)

    def prefer_plain_names(self, encoding: SatEncoding, used: Wires) -> None:
        places = {atom("used", atom(kind), x): n for kind, xs in self.fresh.items() for n, x in enumerate(xs, 1)}
        encoding.prefer_few(0, ((literal, places.get(x, len(places))) for x, literal in used.items()))

    def around(self, atoms: Iterable[Symbol]) -> Space:
        """A small part of the space: the fresh names of these atoms, and a few more."""
        seen = {argument for x in atoms for argument in x.arguments}
        kept = {k: [x for n, x in enumerate(xs) if n < _FEW[k] or x in seen] for k, xs in self.fresh.items()}
        return replace(self, fresh=kept)


class Stage:
    """An encoding of one situation, which is the smaller for having fewer atoms, and then plainer names."""

    def __init__(self, space: Space) -> None:
        self.space, self.encoding = space, SatEncoding()
        self.frame = space.frame(self.encoding)
        self.encoding.prefer_few(1, ((literal, 1) for literal in self.frame.atoms.values()))
        space.prefer_plain_names(self.encoding, self.frame.used)
        self._routed: dict[Policy, Copy] = {}

    def routed(self, policy: Policy) -> Copy:
        if policy not in self._routed:
            self._routed[policy] = route(self.encoding, policy, self.frame)
        return self._routed[policy]


@lru_cache(maxsize=2)
def space_of(spec: AuditSpec) -> Space:
    public = DECISIONS | spec.inputs
    sorts = sorts_in((part.sources, public | part.uses) for part in spec.parts)
    for expert, area in spec.panel.seats if spec.panel else ():
        sorts["expert"].join(Sort(expert))
        sorts["area"].join(Sort(area))
    named = {kind: sorted(sort.named) for kind, sort in sorts.items()}
    fresh = {kind: fresh_names(sorts, spec.bounds.by_sort(), kind) for kind in sorts}
    if spec.panel:
        named["expert"], fresh["expert"] = sorted({expert for expert, _ in spec.panel.seats}), []
        del sorts["expert"]
    numeric = [kind for kind, sort in sorts.items() if computes(sort)]
    doubt = f"the rules mix the names of {numeric[0]}s with numbers that they compute" if numeric else ""
    return Space(spec, named, fresh, doubt)


def results(policy: Policy) -> frozenset[Signature]:
    """What a policy derives for others to act on."""
    return DECISIONS | policy.uses & {AMONG, BECOMES, VALUE}


def route(encoding: SatEncoding, policy: Policy, frame: Frame, guessed: Iterable[bool] | None = None) -> Copy:
    """The policy, reading the situation."""
    _check_modelled(policy.sources)
    return encoding.attach(policy.picking, frame.atoms, results(policy), None if guessed is None else list(guessed))


def decided(encoding: SatEncoding, sources: tuple[Source, ...], wires: Wires, show: Iterable[Signature]) -> Copy:
    """Rules that must leave nothing open, such as a property."""
    _check_modelled(sources)
    part = encoding.attach(sources, wires, set(show))
    if part.guesses:
        raise Undecided(f"{sources[0].name} has a choice or a loop through negation, where only plain rules will do")
    return part


def derived(encoding: SatEncoding, sources: tuple[Source, ...], wires: Wires, wanted: frozenset[Signature]) -> Wires:
    """The wanted atoms, by the rules that they depend on alone."""
    return decided(encoding, deriving(sources, wanted), wires, wanted).atoms if wanted else {}


def _check_modelled(sources: tuple[Source, ...]) -> None:
    for predicate in sorted(read_by(sources) & SITUATION - _modelled()):
        raise Undecided(f"{sources[0].name} reads {spell(predicate)}, a part of the situation that is not modelled")


@cache
def _modelled() -> frozenset[Signature]:
    """What a situation can hold, and a turn can keep or bring about, by the audit's own rules."""
    changing = (rule for rule in rules_in(bundled("audit/*steps.lp")) if rule.defines & {("must", 1), ("may", 1)})
    changed = {outermost(part) for rule in changing for node in nodes_of(rule.statement) for part in walk(node)}
    return defined_in(*bundled("audit/situations.lp")).intersection(changed)
