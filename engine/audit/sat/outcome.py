"""What a policy really does in one situation, solved as in a discussion. No finding is reported until this agrees."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from clingo import Symbol

from ...explain.reasons import sentence_of
from ...explain.records import Citation
from ...logic.errors import BadInput
from ...logic.outline import Rule, rename
from ...logic.program import Program
from ...logic.sentences import Names, listed
from ...logic.solver import solve
from ...logic.terms import atom, facts, signature
from ...policy.editing import FIRES, library, only, rules_of, switched
from ...policy.language import AMONG, BECOMES, NEXT, PICK, REASON, STATEFUL
from ...policy.policy import Policy
from ...policy.properties import ONE_ACTION, WAITING, Property
from ...policy.stepping import AFTER, VIOLATION
from ..spec import cited
from .space import results

Situation = Sequence[Symbol]

_MOST_ANSWER_SETS = 20


@dataclass(frozen=True)
class Outcome:
    """What each answer set has for others to act on, or the `error` that solving ends in."""

    answers: tuple[tuple[Symbol, ...], ...]
    error: str = ""

    @property
    def actions(self) -> list[Symbol]:
        return sorted({x.arguments[0] for answer in self.answers for x in answer if x.name == "next"})

    @property
    def action(self) -> Symbol | None:
        """The one action, if there is just one answer set with just one."""
        return self.actions[0] if len(self.answers) == len(self.actions) == 1 else None

    def __str__(self) -> str:
        if len(self.answers) != 1:
            return "several answer sets" if self.answers else "an error" if self.error else "no answer set"
        return listed(map(str, self.actions)) or "no action"


@dataclass(frozen=True)
class Fault:
    """A violation in English, and the atoms that the policy must stop deriving together to be rid of it."""

    text: str
    culprits: tuple[Symbol, ...]


def pick_in(policy: Policy, situation: Situation) -> Symbol | None:
    return next((x.arguments[0] for x in situation if signature(x) == PICK), None) if AMONG in policy.uses else None


def outcome(policy: Policy, situation: Situation) -> Outcome:
    try:
        policy.offer(situation)
        answers = solve(policy.program(situation, pick_in(policy, situation)), most=_MOST_ANSWER_SETS).answer_sets
    except BadInput as error:
        return Outcome((), str(error.problems[0]))
    shown = results(policy)
    return Outcome(tuple(tuple(x for x in answer if signature(x) in shown) for answer in answers))


def in_one_situation(rules: Property, policy: Policy) -> Property:
    """All that a property asks of a single situation, as `violation/1`.

    Nothing may be left waiting at the end. Variables must be set properly: the property's own, and for `one_action`
    the policy's.
    """
    more, reads = library("audit/ending") if WAITING in rules.derives else (), rules.reads | {NEXT}
    if BECOMES in rules.uses or (rules.name == ONE_ACTION and BECOMES in policy.uses):
        more += tuple(rename(source, {AFTER}, "__") for source in library("teams/state"))
        reads |= frozenset() if rules.uses else STATEFUL
    return replace(rules, sources=(*rules.sources, *more), reads=reads, derives=frozenset({VIOLATION}))


def fault_in(policy: Policy, rules: Property, situation: Situation) -> Fault | None:
    """How the policy breaks a property in the situation, if it does."""
    done = outcome(policy, situation)
    if rules.name == ONE_ACTION and len(done.answers) != 1:
        count = atom("answer_sets", atom("several" if done.answers else "none"))
        return Fault(f"Routing fails: {done.error}." if done.error else _reports(rules, [count]), ())
    for answer in done.answers:
        if text := _reports(rules, [*situation, *answer]):
            actions, reasons, updates = ([x for x in answer if signature(x) == p] for p in (NEXT, REASON, BECOMES))
            if _reports(rules, [*situation, *actions]):
                return Fault(text, tuple(actions))
            return Fault(text, tuple(updates if rules.name == ONE_ACTION else actions + reasons))
    return None


def _reports(rules: Property, atoms: Situation) -> str:
    given = facts("<situation>", (x for x in atoms if signature(x) in rules.reads))
    program = Program((*rules.sources, given))
    found = [x for answer in solve(program, rules.derives).answer_sets for x in answer]
    if not found:
        return ""
    return sentence_of(found[0], rules.sources, program, Names()) or f"The property derives {found[0]}."


def responsible(policy: Policy, situation: Situation, culprits: Sequence[Symbol] = ()) -> tuple[Citation, ...]:
    """As few rules as still derive the culprits, or still lack one answer set. For no action, the rules of next/1."""
    done, rules = outcome(policy, situation), rules_of(policy.sources)
    culprits = culprits or [atom("next", action) for action in done.actions if len(done.answers) == 1]
    if culprits:
        program = replace(policy, sources=switched(policy.sources)).program(situation, pick_in(policy, situation))
        fired = solve(program, {FIRES}).answer_sets
        rules = [rules[n] for n in sorted({row[0].number for answer in fired for row in answer.rows(*FIRES)})]
        rules = _fewest(policy, situation, rules, lambda o: any(set(culprits) <= set(a) for a in o.answers))
    elif len(done.answers) != 1:
        rules = _fewest(policy, situation, rules, lambda other: str(other) == str(done))
    else:
        rules = [rule for rule in rules if rule.defines & {NEXT, *policy.uses & {AMONG}}]
    return cited(rule.statement for rule in rules)


def _fewest(policy: Policy, situation: Situation, rules: list[Rule], same: Callable[[Outcome], bool]) -> list[Rule]:
    for dropped in rules[::-1]:
        rest = [rule for rule in rules if rule is not dropped]
        if same(outcome(replace(policy, sources=only(policy.sources, rest.__contains__)), situation)):
            rules = rest
    return rules
