"""Rules that read what no run can hold, which would make a proof empty. Runs in the worker."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from clingo import Symbol

from ..logic.constants import constant_values
from ..logic.errors import Problem, did_you_mean
from ..logic.outline import Rule, depended_on, rules_in
from ..logic.sources import Source
from ..logic.syntax.clauses import term_of
from ..logic.syntax.tree import atoms, variants_of
from ..logic.syntax.values import value_of
from ..logic.terms import Signature, signature, spell

DECLARED_BY = {
    "signalled": "no policy_signal/2 declares such a signal",
    "state": "no policy_state/2 declares such a value",
    "next": "the team has no such member or action",
    "next_among": "the team has no such member or action",
    "reason": "the policy gives no such reason",
}


def unread(rules: Sequence[Rule], results: Collection[Signature]) -> Iterator[tuple[int, Problem]]:
    """Each rule, by its index, on which neither the `results` nor any constraint depends."""
    needed = depended_on(rules, {*results}.union(*(rule.reads for rule in rules if rule.restricts)))
    for index, rule in enumerate(rules):
        if rule.defines and not rule.defines & needed and not rule.restricts:
            name = spell(min(rule.defines))
            hint = did_you_mean(name, map(spell, needed))
            yield index, rule.statement.problem(f"nothing reads {name}, so this rule has no effect{hint}")


def unheld(
    sources: Sequence[Source], predicates: Collection[Signature], held: Iterable[Symbol]
) -> Iterator[tuple[Rule, str, str]]:
    """Each atom of the predicates that a rule reads and that fits none of those `held`, with a suggestion."""
    by_predicate = defaultdict(list)
    for x in held:
        by_predicate[signature(x)].append(x)
    constants = constant_values(sources)
    for rule in (rule for rule in rules_in(sources) if not rule.reads.isdisjoint(predicates)):
        read = (found for variant in variants_of(rule.statement) for found in atoms(variant) if found.role != "head")
        for found in {str(found.function): found for found in read if found.predicate in predicates}.values():
            pattern, known = term_of(found.function, constants), by_predicate[found.predicate]
            if not any(pattern.match(value_of(x), {}) for x in known):
                spelt = {str(x).lower(): x for x in known[:500]}
                guess = did_you_mean(str(found.function), spelt).removeprefix("; did you mean ").removesuffix("?")
                yield rule, str(found.function), f"; did you mean {spelt[guess]}?" if guess else ""


def undeclared(
    sources: Sequence[Source], predicates: Collection[Signature], declared: Iterable[Symbol]
) -> list[Problem]:
    """Where rules read a member, a signal or a value that the declarations do not have."""
    return [
        rule.statement.problem(
            f"{read} never holds: {DECLARED_BY.get(read.partition('(')[0], 'the team has no such member')}{hint}"
        )
        for rule, read, hint in unheld(sources, predicates, declared)
    ]
