"""The situations that an audit ranges over, and the steps between them. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from clingo import Function, Symbol

from ..core.library import bundled
from ..core.program import depended_on
from ..core.sources import Source
from ..core.terms import atom, facts, signature
from ..panel.policy import DECISIONS, DECLARATIONS, SITUATION, Policy
from .circuit import Undecided
from .editing import only, rules_of
from .names import computes, fresh_names
from .network import Network, Part, Wires
from .properties import Rules
from .records import Bounds
from .sorts import Sort, sorts_in

_EVENTS = {("adds", 0), ("news", 0), ("passes", 0), ("idle", 0), ("gains", 1), ("loses", 1)}
_FEW = {"expert": 3, "area": 3, "issue": 2}

Panel = tuple[tuple[Symbol, Symbol], ...]


@dataclass(frozen=True)
class Brief:
    """What is to be audited. With a `panel`, the experts and their areas are just those."""

    policies: tuple[Policy, ...]
    bounds: Bounds
    panel: Panel | None = None
    assumptions: tuple[Rules, ...] = ()
    properties: tuple[Rules, ...] = ()


@dataclass(frozen=True)
class Frame:
    """One situation, left open. `assumed` holds where it meets all the user's assumptions, and `met` is each."""

    atoms: Wires
    declared: Wires
    used: Wires
    assumed: int
    met: list[int]


@dataclass(frozen=True)
class Space:
    """`doubt` says why the names might not stand for all others, if they might not."""

    brief: Brief
    named: Mapping[str, list[Symbol]]
    fresh: Mapping[str, list[Symbol]]
    doubt: str

    def frame(self, network: Network) -> Frame:
        made = network.attach((*bundled("audit/situations.lp"), self._names()), {}, {*SITUATION, ("used", 2)})
        network.require(made.sound)
        used = {used: literal for used, literal in made.atoms.items() if used.name == "used"}
        atoms = {atom: literal for atom, literal in made.atoms.items() if atom not in used}
        declared: dict[Symbol, int] = {}
        for policy in (policy for policy in self.brief.policies if policy.inputs):
            declared |= decided(network, _declarations(policy), atoms, DECLARATIONS).atoms
        atoms |= {d.arguments[0]: network.free(literal) for d, literal in declared.items() if d.name == "policy_input"}
        met = [decided(network, rules.sources, atoms, ()).sound for rules in self.brief.assumptions]
        return Frame(atoms, declared, used, network.all(met), met)

    @cached_property
    def stage(self) -> Stage:
        """One stage for all questions about one situation."""
        return Stage(self)

    def prefer_plain_names(self, network: Network, used: Wires) -> None:
        places = {atom("used", atom(kind), x): n for kind, xs in self.fresh.items() for n, x in enumerate(xs, 1)}
        network.prefer_few(0, ((literal, places.get(x, len(places))) for x, literal in used.items()))

    def step(self, network: Network, before: Frame, routed: Part, after: Frame) -> Part:
        """One turn of the model of progress. It is sound where the turn can lead from one situation to the other."""
        wires = {**routed.atoms, **before.declared}
        for name, frame in (("before", before), ("after", after)):
            wires |= {Function(name, [x]): literal for x, literal in frame.atoms.items()}
        parts = facts("<parts>", (atom("part", x, _part(x)) for x in before.atoms))
        model = (source for name in ("steps", "inputs", "measure") for source in bundled(f"audit/{name}.lp"))
        return network.attach((*model, parts), wires, _EVENTS)

    def around(self, situation: Iterable[Symbol]) -> Space:
        """A small part of the space: the fresh names of this situation, and a few more."""
        seen = {argument for x in situation for argument in x.arguments}
        kept = {k: [x for n, x in enumerate(xs) if n < _FEW[k] or x in seen] for k, xs in self.fresh.items()}
        return replace(self, fresh=kept)

    def _names(self) -> Source:
        panel = self.brief.panel
        stated = [atom("seat", *seat) for seat in panel or ()]
        for kind, most in self.brief.bounds.by_sort().items():
            if kind != "expert" or panel is None:
                stated += [atom("candidate", atom(kind), x) for x in (*self.named[kind], *self.fresh[kind])]
                stated += [atom("fresh", atom(kind), x) for x in self.fresh[kind]]
                stated.append(atom("most", atom(kind), most))
        return facts("<names>", stated)


class Stage:
    """A network of one situation, which is the smaller for having fewer atoms, and then plainer names."""

    def __init__(self, space: Space) -> None:
        self.network = Network()
        self.frame = space.frame(self.network)
        self.network.prefer_few(1, ((literal, 1) for literal in self.frame.atoms.values()))
        space.prefer_plain_names(self.network, self.frame.used)
        self._routed: dict[Policy, Part] = {}

    def routed(self, policy: Policy) -> Part:
        if policy not in self._routed:
            self._routed[policy] = route(self.network, policy, self.frame)
        return self._routed[policy]


@lru_cache(maxsize=1)
def space_of(brief: Brief) -> Space:
    programs = [policy.sources for policy in brief.policies]
    programs += [rules.sources for rules in (*brief.assumptions, *brief.properties)]
    sorts = sorts_in(programs, {predicate for policy in brief.policies for predicate in policy.inputs})
    for expert, area in brief.panel or ():
        sorts["expert"].join(Sort(expert))
        sorts["area"].join(Sort(area))
    named = {kind: sorted(sort.named) for kind, sort in sorts.items()}
    fresh = {kind: fresh_names(sorts, brief.bounds.by_sort(), kind) for kind in sorts}
    if brief.panel is not None:
        named["expert"], fresh["expert"] = sorted({expert for expert, _ in brief.panel}), []
        del sorts["expert"]
    numeric = [kind for kind, sort in sorts.items() if computes(sort)]
    doubt = f"the rules mix the names of {numeric[0]}s with numbers that they compute" if numeric else ""
    return Space(brief, named, fresh, doubt)


def route(network: Network, policy: Policy, frame: Frame, guessed: list[bool] | None = None) -> Part:
    """The policy, reading the situation."""
    return network.attach(policy.sources, frame.atoms, DECISIONS, guessed)


def decided(network: Network, sources: tuple[Source, ...], wires: Wires, show: Iterable[tuple[str, int]]) -> Part:
    """Rules that must leave nothing open, such as a property."""
    part = network.attach(sources, wires, set(show))
    if part.guesses:
        raise Undecided(f"{sources[0].name} has a choice or a loop through negation, where only plain rules will do")
    return part


def _declarations(policy: Policy) -> tuple[Source, ...]:
    needed = depended_on(rules_of(policy.sources), DECLARATIONS)
    return only(policy.sources, lambda rule: bool(rule.defines & needed))


def _part(x: Symbol) -> Symbol:
    """A measure takes each predicate of the situation as a whole, and a policy's own inputs one by one."""
    return atom("whole", Function(x.name)) if signature(x) in SITUATION else atom("single", x)
