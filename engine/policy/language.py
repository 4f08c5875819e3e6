"""The names of the team language, and which of them a file uses in their documented sense. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from clingo.ast import ASTType, Sign

from ..logic.errors import Problem
from ..logic.outline import Rule, depended_on, rules_in
from ..logic.solver import check_syntax
from ..logic.sources import Source
from ..logic.syntax.tree import atoms, nodes_of
from ..logic.terms import Signature, spell
from ..logic.warn import warn
from ..logic.worker import isolated

NEXT, AMONG, REASON = ("next", 1), ("next_among", 1), ("reason", 1)
TEAM, SIGNAL = ("policy_team", 1), ("policy_signal", 2)
VALUE, STARTS, STATE, BECOMES = ("policy_state", 2), ("state_starts", 2), ("state", 2), ("state_becomes", 2)
PICK = ("policy_pick", 1)

MEMORY = frozenset({("last_speaker", 1), ("previous_speaker", 1), ("signalled", 1), STATE})
TEAM_SITUATION = MEMORY | {("spoke", 1)}
STATEFUL = frozenset({VALUE, STARTS, BECOMES})
DECLARING = frozenset({TEAM, SIGNAL, VALUE, STARTS})


@isolated
def looks_like_a_team(sources: tuple[Source, ...]) -> bool:
    """Whether a file that may be a scenario, where `policy_team/1` would be a helper, is a team policy."""
    for source in sources:
        check_syntax(source)
    defined = {predicate for rule in rules_in(sources) for predicate in rule.defines}
    return TEAM in defined and bool(defined & {NEXT, AMONG}) and not defined & {("expert", 2), ("option", 1)}


def names_in_force(
    sources: Sequence[Source], panel: frozenset[Signature], inputs: frozenset[Signature]
) -> frozenset[Signature]:
    """Which names of the language a policy defines in their documented sense. `panel` is a panel's situation.

    A panel's policy may be older than the language, so a name that it treats as a helper stays one.
    """
    rules = rules_in(sources)
    defined = {predicate for rule in rules for predicate in rule.defines}
    read = {predicate for rule in rules for predicate in rule.reads}
    own = (defined | inputs) & MEMORY
    uses = defined & (DECLARING | {AMONG, BECOMES})
    if TEAM in read and (read - defined) & (panel | inputs) - TEAM_SITUATION:
        uses.discard(TEAM)
    if TEAM in uses:
        warn(_kept_as_its_own(rules, own, uses))
        return frozenset(uses - STATEFUL if STATE in own else uses)
    if STATE in own or STATE not in read:
        uses -= STATEFUL
    if ("signalled", 1) in own or ("signalled", 1) not in read:
        uses.discard(SIGNAL)
    for predicate, declaration in ((STATE, VALUE), (("signalled", 1), SIGNAL)):
        if predicate not in own and declaration not in uses:
            cause = f"{spell(predicate)} never holds: the policy has no {spell(declaration)}"
            warn(rule.statement.problem(cause) for rule in rules if predicate in rule.reads)
    if AMONG in uses and _chooses_for_itself(rules):
        uses.discard(AMONG)
    return frozenset(uses)


def _kept_as_its_own(rules: list[Rule], own: set[Signature], uses: set[Signature]) -> Iterator[Problem]:
    for predicate, declaration, hint in (
        (STATE, VALUE, "state_starts/2 or state_becomes/2"),
        (("signalled", 1), SIGNAL, "a helper of another name"),
    ):
        if predicate in own and declaration in uses:
            yield next(rule for rule in rules if predicate in rule.defines).statement.problem(
                f"{spell(predicate)} is defined here, so it is the file's own and {spell(declaration)} has no effect on"
                f" it; did you mean {hint}?"
            )


def _chooses_for_itself(rules: list[Rule]) -> bool:
    """Whether `next/1` follows from `next_among/1` with no negation between them."""

    def positive(rule: Rule) -> Rule:
        body = (literal for node in nodes_of(rule.statement) for literal in node.body)
        plain = (x for x in body if x.ast_type is not ASTType.Literal or x.sign != Sign.Negation)
        return replace(rule, reads={found.predicate for literal in plain for found in atoms(literal)})

    return AMONG in depended_on((positive(rule) for rule in rules if rule.defines and rule.reads), [NEXT])


def misused(rules: list[Rule], uses: frozenset[Signature], panel: frozenset[Signature]) -> Iterator[Problem]:
    """Where a policy asks of the language what it does not have."""
    defined = {predicate for rule in rules for predicate in rule.defines}
    for rule in rules:
        problem = rule.statement.problem
        if AMONG in uses and PICK in rule.defines | rule.reads:
            yield problem("policy_pick/1 is how Moot tells a policy the pick; read next/1, or use another name")
        if TEAM in uses and ("policy_input", 1) in rule.defines:
            yield problem("a team policy has no scenario to supply an input; declare a signal with policy_signal/2")
        for predicate in (rule.reads - defined) & panel - TEAM_SITUATION if TEAM in uses else ():
            yield problem(f"{spell(predicate)} is a part of a panel's situation, and a team policy has no panel")
    yield from unsettled(rules, uses & DECLARING, {("expert", 2)})


def unsettled(rules: list[Rule], declarations: frozenset[Signature], fixed: set[Signature]) -> Iterator[Problem]:
    """Where a declaration depends on what changes from turn to turn."""
    constant = {predicate for rule in rules for predicate in rule.defines}.difference([NEXT]) | fixed
    for rule in rules:
        if rule.defines & declarations and (varying := depended_on(rules, rule.reads) - constant):
            yield rule.statement.problem(
                f"a declaration holds for the whole run, and this one depends on {spell(min(varying))}"
            )
