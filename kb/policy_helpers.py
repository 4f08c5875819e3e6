"""A panel's policy that was stored in format 1 or 2 may have helpers that bear the names of the team language."""

from __future__ import annotations

from clingo.ast import ASTType, Sign

from moot.engine.logic.outline import Rule, depended_on, rules_in
from moot.engine.logic.sources import Source
from moot.engine.logic.syntax.tree import atoms, nodes_of
from moot.engine.logic.terms import Signature
from moot.engine.logic.worker import isolated
from moot.engine.policy.language import AMONG, NEXT, SIGNAL, SIGNALLED, STATE, STATEFUL, TEAM


@isolated
def helpers_in(sources: tuple[Source, ...]) -> frozenset[Signature]:
    """Declarations of what the policy never reads, and a `next_among/1` from which it picks for itself."""
    rules, helpers = rules_in(sources), {TEAM}
    read = {predicate for rule in rules for predicate in rule.reads}
    if STATE not in read:
        helpers |= STATEFUL
    if SIGNALLED not in read:
        helpers.add(SIGNAL)
    if AMONG in read and AMONG in depended_on((_positive(rule) for rule in rules if rule.defines), [NEXT]):
        helpers.add(AMONG)
    return frozenset(helpers)


def _positive(rule: Rule) -> Rule:
    body = (literal for node in nodes_of(rule.statement) for literal in node.body)
    plain = (x for x in body if x.ast_type is not ASTType.Literal or x.sign != Sign.Negation)
    return rule._replace(reads=frozenset(found.predicate for literal in plain for found in atoms(literal)))
