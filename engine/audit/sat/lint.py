"""What would make a proof empty: rules of a property or an assumption that can do nothing, and inputs that clash."""

from __future__ import annotations

from collections.abc import Collection, Iterator

from clingo import Symbol

from ...logic.constants import constant_values
from ...logic.errors import BadInput, Problem, did_you_mean
from ...logic.library import bundled
from ...logic.outline import Rule, depended_on
from ...logic.syntax.clauses import term_of
from ...logic.syntax.tree import atoms, variants_of
from ...logic.syntax.values import value_of
from ...logic.terms import atom, signature
from ...logic.worker import isolated
from ...policy.editing import FIRES, rules_of, switched
from ...policy.inputs import stating
from ...policy.language import NEXT, REASON, VALUE
from ...policy.lint import unread
from ...policy.panel_properties import Rules
from ...policy.policy import ACTIONS, DECLARATIONS, Policy
from ...scenario.lint import unintended
from .encoding import among
from .space import AuditSpec, Stage, decided, derived, space_of


@isolated
def slips_in(spec: AuditSpec) -> list[Problem]:
    stage = space_of(spec).stage
    _refuse_shared_variables(stage)
    own = [rules for rules in spec.properties if not rules.is_standard]
    problems = [problem for rules in own for problem in _slips(stage, rules, is_property=True)]
    problems += [problem for rules in spec.assumptions for problem in _slips(stage, rules, is_property=False)]
    files = [source for x in spec.parts for source in x.sources]
    return list(unintended([*problems, *_clashes(stage)], files))


def _slips(stage: Stage, checked: Rules, *, is_property: bool) -> Iterator[Problem]:
    """The rules are tried against any action at all, since it is no slip to forbid what this policy never does."""
    encoding, frame, policy = stage.encoding, stage.frame, stage.space.spec.policies[0]
    routed = stage.routed(policy).atoms
    actions = [atom("speak", x.arguments[1]) for x in frame.used if x.arguments[0].name == "expert"]
    actions += [atom(name) for name, arity in ACTIONS if not arity]
    reasons = among(routed, [REASON])
    decisions = {*(atom("next", action) for action in actions), *among(routed, [NEXT]), *reasons}
    wires = {**frame.atoms, **{x: encoding.free() for x in sorted(decisions)}}
    fired = decided(encoding, switched(checked.sources), wires, {FIRES}).atoms if is_property else {}
    rules = rules_of(checked.sources)
    idle = dict(unread(rules, {checked.derives, *checked.uses}))
    # The verdict itself says so if the policy gives no reasons.
    excused = set() if reasons else {REASON}
    for index, rule in enumerate(rules):
        problem, fires = rule.statement.problem, fired.get(atom(FIRES[0], index), -encoding.true)
        if index in idle:
            yield idle[index]
        elif strays := [problem(cause) for cause in _strays(rule, checked, wires.keys(), excused)]:
            yield from strays
        elif is_property and not (depended_on(rules, rule.reads) & excused or encoding.possible([fires])):
            yield problem("no situation within the bounds meets this rule's conditions, whatever the policy does")


def _strays(rule: Rule, checked: Rules, possible: Collection[Symbol], excused: Collection[object]) -> Iterator[str]:
    constants = constant_values(checked.sources)
    for found in (found for variant in variants_of(rule.statement) for found in atoms(variant)):
        if found.predicate in checked.reads and found.predicate not in excused:
            pattern, fellows = (
                term_of(found.function, constants),
                [x for x in possible if signature(x) == found.predicate],
            )
            if not any(pattern.match(value_of(x), {}) for x in fellows) and (found.arguments or not fellows):
                yield f"{found.function} never holds{did_you_mean(str(found.function), map(str, fellows))}"


def _clashes(stage: Stage) -> Iterator[Problem]:
    rules = bundled("audit/inputs.lp")
    for policy in (policy for policy in stage.space.spec.policies if policy.inputs):
        declared = derived(stage.encoding, policy.sources, stage.frame.atoms, DECLARATIONS)
        clashes = stage.encoding.attach(rules, declared, {("clash", 2)}).atoms
        for clash in [x for x in sorted(clashes) if stage.encoding.possible([clashes[x]])][:1]:
            action, subject = clash.arguments
            where = stating(policy, atom("input_change", action, atom("clears"), subject))
            yield where.problem(f"{action} is declared both to set {subject} and to clear it, so it may do either")


def _refuse_shared_variables(stage: Stage) -> None:
    spec = stage.space.spec

    def variables(keeper: Rules | Policy) -> set[Symbol]:
        values = derived(stage.encoding, keeper.sources, stage.frame.atoms, keeper.uses & {VALUE})
        return {x.arguments[0] for x in values}

    for rules in (rules for rules in spec.properties if rules.uses):
        for name in sorted(variables(rules) & variables(spec.policies[0])):
            raise BadInput(Problem(rules.sources[0].name, 0, f"the variable {name} is the policy's; use another name"))
