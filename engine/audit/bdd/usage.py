"""A policy's dead and shadowed rules, and what a property reads in vain. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from clingo import Symbol

from ...logic.errors import Problem
from ...logic.outline import Rule, defined_in, depended_on
from ...logic.solver import ground
from ...logic.sources import Source
from ...logic.syntax.tree import nodes_of
from ...logic.terms import atom, signature
from ...policy.circuit import Undecided
from ...policy.editing import FIRES, OFF, rules_of, switched
from ...policy.language import AMONG, DECLARING, NEXT, SIGNAL, TEAM
from ...policy.lint import undeclared, unheld
from ...policy.machine import open_rules
from ...policy.properties import CHANCE, COMES_TRUE, Property
from ...policy.stepping import symbol
from ...scenario.lint import unintended
from ..records import Cited
from .diagrams import any_of, within
from .model import model_of
from .spec import AuditSpec
from .verdicts import plain_runs, runs_for


def idle_rules(spec: AuditSpec) -> tuple[tuple[Cited, ...], tuple[Cited, ...]]:
    """The rules that fire in no run, and those that fire but could be left out with no change to any decision."""
    model, reached = model_of(spec), plain_runs(spec).reached
    machine, decided = model.machines[0], model.policies[0].decisions
    if model.policies[0].is_explored:
        raise Undecided("each situation of this policy is solved apart")
    own = machine.policy.sources
    rules = rules_of(own)
    declaring = depended_on(rules, DECLARING)
    sources = (*switched(own), *open_rules(machine.policy)[len(own) :])
    suspects = [n for n, rule in enumerate(rules) if rule.defines - declaring]
    switch, false = model.switch.holding(atom(OFF[0], n) for n in suspects), model.board.false
    cut = model.decided(0, sources, machine.shows | {FIRES}, switch.holds)
    shown = {x for x in (*cut.atoms, *decided.atoms) if signature(x) != FIRES}
    changed = ~cut.answered | any_of(cut.atoms.get(x, false) ^ decided.atoms.get(x, false) for x in shown)
    dead = [rules[n] for n in suspects if within(reached & switch.empty, ~cut.atoms.get(atom(FIRES[0], n), false))]
    idle = (rules[n] for n in suspects if within(reached & switch.holds[atom(OFF[0], n)], ~changed))
    shadowed = [rule for rule in idle if rule not in dead]
    return tuple(map(_cited, dead)), tuple(map(_cited, shadowed))


def _cited(rule: Rule) -> Cited:
    return Cited(rule.statement.file, rule.statement.line, rule.statement.text, rule.statement.sentence)


def _unmet(rules: Property, possible: Iterable[Symbol]) -> list[Problem]:
    """The rules that have no instance at all, even if any of the `possible` atoms may hold."""
    inputs = Source("<inputs>", "".join(f"{{ {x} }}." for x in {*possible} if signature(x) in rules.reads), "library")
    stated = rules_of(rules.sources)
    control = ground((*switched(rules.sources), inputs))
    idle = (rule for n, rule in enumerate(stated) if rule.reads and atom(FIRES[0], n) not in control.symbolic_atoms)
    cause = "nothing meets this rule's conditions: check its names and values against those that are declared"
    return unintended((rule.statement.problem(cause) for rule in idle), rules.sources)


def unfair(spec: AuditSpec) -> Iterator[Problem]:
    """A chance that can come, and can never come true, is assumed not to keep coming. That may be the very claim."""
    runs = plain_runs(spec)
    for rules, part in zip(spec.assumptions, runs.assumed, strict=True):
        for x, chance in part.decisions.of(CHANCE).items():
            outcome = atom(COMES_TRUE[0], *x.arguments)
            if not within(runs.reached, ~chance) and within(
                runs.reached, ~part.decisions.atoms.get(outcome, any_of(()))
            ):
                cause = f"{outcome} holds in no run, so this assumes that {x} does not keep coming"
                yield Problem(rules.sources[0].name, 0, cause)


def empty_reads(spec: AuditSpec, rules: Property, *, reached: bool) -> list[Problem]:
    """What the rules read that is not declared or that nothing derives, or else that is not `reached` by any run.

    A rule with one premise is let off the last, since it says no more than that its premise is never reached.
    """
    model = model_of(spec)
    machine, policy, part = model.machines[0], model.policies[0], model.watcher(rules)
    actions = [atom(name, symbol(action)) for name, _ in (NEXT, AMONG) for action in machine.signals]
    facts = [*machine.declared.facts.of(*TEAM), *machine.declared.facts.of(*SIGNAL)]
    if found := undeclared(rules.sources, rules.reads, [*actions, *facts, *policy.holds, *part.holds]):
        return found
    if reached:
        runs = runs_for(spec, part).reached
        held = [x for x, where in (*policy.holds.items(), *part.holds.items()) if not within(runs, ~where)]
        found = [
            rule.statement.problem(f"{read} holds in no run: this rule is never put to the test")
            for rule, read, _ in unheld(rules.sources, rules.reads - {TEAM, SIGNAL}, held)
            if any(len(node.body) > 1 for node in nodes_of(rule.statement)) or not rule.defines & rules.derives
        ]
    helpers = frozenset().union(*map(defined_in, rules.sources))
    found = found or [
        rule.statement.problem(f"{read} never holds: no rule here can derive it{hint}")
        for rule, read, hint in unheld(rules.sources, helpers, part.holds)
    ]
    return found or _unmet(rules, [*actions, *facts, *policy.decisions.atoms, *policy.holds, *part.holds])
