"""The prover for a team policy. It has finitely many situations, so every answer is exact."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...explain.records import Citation
from ...logic.errors import Problem
from ...logic.sentences import listed
from ...logic.syntax.tree import nodes_of
from ...logic.terms import atom, plain, signature
from ...logic.warn import warn
from ...logic.worker import isolated
from ...policy.circuit import Undecided, circuit
from ...policy.declarations import declared
from ...policy.editing import FIRES, OFF, defined_by, rules_of, switched
from ...policy.language import AMONG, NEXT, SIGNAL, TEAM
from ...policy.lint import lint, unheld
from ...policy.machine import open_rules
from ...policy.properties import CHANCE, COMES_TRUE, ONE_ACTION, Property
from ...policy.stepping import symbol
from ...policy.wording import run_text, setting, turn_text
from ...scenario.lint import unintended
from ..records import Difference, Scope, Verdict
from ..spec import UNTIL_ONE_ACTION, AuditSpec, IdleRules, Survey, acting_rules, described
from .diagrams import any_of, within
from .model import model_of
from .replay import Replay, confirm, told
from .runs import Runs, plain_runs, runs_for
from .verdicts import PropertyCheck, fairness_of, one_action

_MOST_NAMED, _MOST_DIFFERENCES = 8, 10


@isolated
def survey(spec: AuditSpec) -> Survey:
    alone = replace(spec, policies=spec.policies[:1])
    situations = plain_runs(spec).count() if spec == alone else None
    if not spec.assumptions:
        return Survey(spec, situations=situations)
    return Survey(spec, doubt=_unkept(alone), slips=list(_unfair(alone)), situations=situations)


def _unkept(spec: AuditSpec) -> str:
    """Why the assumptions allow no proof, if they do not: the agents must be able to keep them wherever a run gets."""
    model, runs = model_of(spec), plain_runs(spec)
    if not runs.reached.satisfiable():
        return "the assumptions rule out the start of every run"
    for rules, part in zip(spec.assumptions, runs.assumed, strict=True):
        if path := runs.shortest(model.policies[0].speaks & ~part.sound):
            return f"{rules.file} has no one way to keep its state in the last turn of {told(model, path)}"
    if path := runs.shortest(runs.going & ~runs.before(runs.moments)):
        return f"the assumptions rule out what the policy itself does after {told(model, path)}"
    goal = ~runs.going | runs.endless(runs.going, fairness_of(runs))[0]
    if path := runs.shortest(~runs.leading_to(goal, runs.reached)):
        return f"the agents cannot keep the assumptions, whatever they say, after {told(model, path)}"
    return ""


def _unfair(spec: AuditSpec) -> Iterator[Problem]:
    """A chance that can come, and can never come true, is assumed not to keep coming. That may be the very claim."""
    runs = plain_runs(spec)
    for rules, part in zip(spec.assumptions, runs.assumed, strict=True):
        met = {x for x, where in part.decisions.atoms.items() if not within(runs.reached, ~where)}
        for chance in sorted(x for x in met if signature(x) == CHANCE):
            if (outcome := atom(COMES_TRUE[0], *chance.arguments)) not in met:
                first = next(rule.statement for rule in rules_of(rules.sources) if COMES_TRUE in rule.defines)
                cause = f"{outcome} holds in no run, so this assumes that {chance} does not keep coming"
                yield from unintended([first.problem(cause)], rules.sources)


def scope(found: Survey) -> Scope:
    members = (member for policy in found.spec.policies for member in declared(policy.sources, policy.uses).team)
    names, count = tuple(dict.fromkeys(map(plain, members))), found.situations
    team = listed(names) if len(names) <= _MOST_NAMED else f"the {len(names)} members"
    reached = "" if count is None else f" ({count:,} situation{'s' * (count != 1)})"
    extent = f"every run of {team}, whatever is said and picked{reached}"
    return Scope(None, {"team": names}, described(found.trusted), extent)


@isolated
def slips(found: Survey, rules: Property) -> list[Problem]:
    """The rules are tried against any action at all, since it is no slip to forbid what this policy never does."""
    model = model_of(found.spec)
    possible = {x for part in model.policies for x in part.holds}
    for machine in model.machines:
        possible.update(machine.declared.facts)
        possible.update(atom(name, symbol(x)) for name, _ in machine.shows & {NEXT, AMONG} for x in machine.signals)
    watcher = model.watchers[rules]
    shown = (*watcher.visible(sorted(possible)), *(x for atoms in watcher.variables.values() for x in atoms))
    derived = circuit(switched(rules.sources), shown, defined_by(rules.sources) | {FIRES}).outputs
    return lint(rules.sources, [*shown, *(x for x in possible if signature(x) == NEXT)], derived)


@isolated
def verdict(found: Survey, rules: Property) -> Verdict:
    """Every proof rests on the assumptions that have constraints."""
    spec = found.spec
    answer = one_action(spec, rules) if rules.name == ONE_ACTION else PropertyCheck(spec, rules).verdict()
    if answer.verdict != "proved":
        return answer
    if not rules.is_standard and (untested := _untested(spec, rules)):
        warn(replace(problem, cause=f"{problem.cause}: this rule is never put to the test") for problem in untested)
        answer = replace(answer, why=", and ".join(filter(None, [answer.why, untested[0].cause])))
    restricting = (assumption.file for assumption in spec.assumptions if assumption.restricts)
    return replace(answer, trusted=tuple(dict.fromkeys((*restricting, *answer.trusted))))


def _untested(spec: AuditSpec, rules: Property) -> list[Problem]:
    """The premises that the team could meet and that no run does. They leave a proof true, but say why it was easy.

    A rule with one premise is let off, since it says no more than that its premise is never reached.
    """
    policy, part = model_of(spec).policies[0], model_of(spec).component(rules)
    reached = runs_for(spec, part).reached
    held = (x for x, where in (*policy.holds.items(), *part.holds.items()) if not within(reached, ~where))
    untested = (
        rule.statement.problem(f"{read} holds in no run")
        for rule, read in unheld(rules.sources, rules.reads - {TEAM, SIGNAL}, held)
        if any(len(node.body) > 1 for node in nodes_of(rule.statement)) or not rule.defines & rules.derives
    )
    return unintended(untested, rules.sources)


@isolated
def idle_rules(found: Survey) -> IdleRules:
    """The rules that fire in no run, and those that fire but could be left out with no change to any decision."""
    model, reached = model_of(found.spec), plain_runs(found.spec).reached
    machine, part, false = model.machines[0], model.policies[0], model.variables.false
    if not within(reached, part.sound):
        raise Undecided(UNTIL_ONE_ACTION)
    if part.is_explored:
        raise Undecided("each situation of this policy is solved apart")
    rules, whole = acting_rules(machine.policy), part.decisions.atoms
    switch = model.switch.holding(atom(OFF[0], n) for n in rules)
    sources = open_rules(replace(machine.policy, sources=switched(machine.policy.sources)))
    cut = model.decided(0, sources, machine.shows | {FIRES}, switch.holds)
    shown = {x for x in (*cut.atoms, *whole) if signature(x) != FIRES}
    changed = ~cut.answered | any_of(cut.atoms.get(x, false) ^ whole.get(x, false) for x in shown)
    dead = [n for n in rules if within(reached & switch.empty, ~cut.atoms.get(atom(FIRES[0], n), false))]
    shadowed = [n for n in rules if n not in dead and within(reached & switch.holds[atom(OFF[0], n)], ~changed)]
    return [rules[n].statement for n in dead], [rules[n].statement for n in shadowed]


@isolated
def differences(found: Survey) -> tuple[tuple[Difference, ...], str]:
    """Both policies are run on the same signals and picks, to each last speaker's first difference."""
    model = model_of(found.spec)
    (old, new), false = model.policies, model.variables.false
    runs = Runs(model, going=any_of(where & new.actions.get(action, false) for action, where in old.actions.items()))
    unlike = any_of(
        runs.situations(old.actions.get(action, false)) ^ runs.situations(new.actions.get(action, false))
        for action in old.actions.keys() | new.actions.keys()
    )
    stuck, speakers = ~old.sound | ~new.sound, old.fields[atom("last_speaker")]
    paths = [
        runs.shortest(last & kind)
        for last in (speakers.empty, *speakers.holds.values())
        for kind in (unlike, stuck & ~unlike)
    ]
    ways, why = [], ""
    for path in sorted(filter(None, paths), key=lambda path: len(path.moments))[:_MOST_DIFFERENCES]:
        before, after = (Replay(model, path, index=index) for index in (0, 1))
        (was, old_rules), (now, new_rules) = _outcome(before, after), _outcome(after, before)
        if was == now:
            confirm(before.turns[-1].stuck or after.turns[-1].stuck)
            why = why or f"neither has one way on at the end of {told(model, path)}; `moot audit` shows why"
            continue
        run, situation = run_text([turn_text(*turn.move) for turn in before.turns[:-1]]), before.turns[-1].situation
        said = (f"The run so far is {run}." if run else "It is the first turn.", *setting(situation)[1:])
        ways.append(Difference(tuple(sorted(situation)), said, was, now, old_rules, new_rules))
    return tuple(ways), why


def _outcome(replay: Replay, other: Replay) -> tuple[str, tuple[Citation, ...]]:
    """What a policy allows at the end of the run, and its rules for what the other does not."""
    (allowed, faults), (rival, _) = replay.options(), other.options()
    said = [listed(allowed, "or")] * bool(allowed) + [f"a fault ({fault})" for fault in faults]
    return ", and ".join(said), replay.rules_for(action for action in allowed if action not in rival)
