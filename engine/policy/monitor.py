"""Holding one recorded run to a property, with the meaning that the audit gives it."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import NamedTuple

from clingo import Control, Symbol

from ..explain.records import Citation
from ..logic.errors import BadInput, Problem
from ..logic.program import Program
from ..logic.terms import atom, facts, name_of, plain, signature
from ..logic.worker import isolated
from .following import follow
from .language import AMONG, NEXT, REASON, STATE, TEAM
from .machine import machine_of
from .moments import Moments, monitor_of
from .policy import Policy
from .properties import Property
from .record import Said
from .stepping import symbol

HELD, VIOLATED, UNKNOWN = "held", "violated", "unknown"

_SHOWN = "#show. #show sure/2. #show breach/2. #show stuck/2. #show doubt/1. #show supposed/1."
_LEAST = "#heuristic sure(M,I). [2,false] #heuristic stuck(M,F). [2,false] #heuristic supposed(G). [1,false]"
_HOW_IT_ENDED = "no trace shows whether a run concluded or escalated"
_ATTEMPTS, _ESCALATED = atom("supposed", atom("attempts")), atom("supposed", atom("escalated"))


@dataclass(frozen=True)
class Breach:
    """`turn` counts from 1, and is one more than the turns for the end. `call` is the number of the call, if it is one.

    `program` gives one that derives `atom`.
    """

    turn: int
    call: int
    atom: str
    text: str
    rule: Citation
    program: Callable[[], Program] = field(repr=False, compare=False)


class Judgement(NamedTuple):
    """`because` says why a verdict is unknown. A run that is violated may be `excused` had it ended by escalating."""

    verdict: str
    breaches: Sequence[Breach] = ()
    because: str = ""
    excused: bool = False


class _Run(NamedTuple):
    """`inner` has, for each turn, the atoms of the policy that the rules read: with why, if they only may hold."""

    rules: Property
    trace: Sequence[Said]
    agents: Sequence[str]
    team: Sequence[Symbol] = ()
    inner: Sequence[dict[str, str]] = ()
    may_escalate: bool | None = None


def judge(
    rules: Property, trace: Sequence[Said], policy: Policy | None = None, agents: Collection[str] = ()
) -> Judgement:
    """With a team `policy`, the property also reads its variables, offers and reasons.

    A turn that names no speaker may be by any of the `agents`.
    """
    if not may_fire(rules, trace):
        return Judgement(HELD)
    run = _Run(rules, trace, sorted(agents))
    if policy and not rules.reads.isdisjoint({STATE, AMONG, REASON, NEXT, TEAM}):
        followed, inner = list(follow(policy, trace)), []
        for turn in followed:
            read = {x for atoms in turn.derived for x in atoms if signature(symbol(x)) in {STATE, AMONG, REASON}}
            doubts = {x: "" if all(x in atoms for atoms in turn.derived) else turn.why or _HOW_IT_ENDED for x in read}
            inner.append(doubts)
        team = machine_of(policy).declared.team
        run = run._replace(team=team, inner=inner, may_escalate="escalate" in followed[-1].allowed)
    return _judge(run)


def may_fire(rules: Property, trace: Sequence[Said]) -> bool:
    """False only if the run is wholly read, and lacks a tool that each rule needs. That spares most of the solving."""
    called = {call.name for said in trace for call in said.calls}
    return any(said.unread or said.signals for said in trace) or any(map(called.issuperset, _tools_needed(rules)))


@lru_cache(maxsize=64)
@isolated
def _tools_needed(rules: Property) -> list[set[str]]:
    return [tools for report in rules.derives for tools in monitor_of(rules).unrolled.tools_needed(report)]


@isolated
def _judge(run: _Run) -> Judgement:
    moments = _moments(run)
    is_open = any(reason.name != "unread" for reason in moments.reasons)
    control = moments.grounded("verdict", _SHOWN + _LEAST * is_open, *["--heuristic=Domain"] * is_open)
    least: list[Symbol] = []
    for attempts in (False, True) if _ATTEMPTS.arguments[0] in moments.reasons else (False,):
        reading = _reading(control, {_ATTEMPTS: attempts, _ESCALATED: False}) or []
        _refuse_if_stuck(moments, reading)
        if found := [x.arguments for x in reading if x.name == "sure"]:
            excused = _reading(control, {_ATTEMPTS: attempts, _ESCALATED: True, atom("broken"): False}) is not None
            return Judgement(VIOLATED, _breaches(run, moments, found, reading), excused=excused)
        least += reading
    other = _reading(control, {atom("not_held"): True}) if is_open or least else None
    if other is None:
        return Judgement(HELD)
    doubts = [x.arguments[0] for name in ("doubt", "supposed") for x in (*other, *least) if x.name == name]
    why = next(filter(None, map(moments.explained, doubts)))
    as_read = [x.arguments for x in other if x.name == "breach"] if not any(map(_is_guess, other)) else []
    if breaches := _breaches(run, moments, as_read, other):
        why = f"{why}. As far as it was read: {breaches[0].text.rstrip('.')}"
    return Judgement(UNKNOWN, because=why)


def _is_guess(shown: Symbol) -> bool:
    return shown.name == "supposed" and shown != _ATTEMPTS


def _moments(run: _Run) -> Moments:
    monitor = monitor_of(run.rules)
    named = monitor.named | {plain(name): name for name in run.team}
    moments = Moments(monitor, run.trace, [named.get(agent, name_of(agent)) for agent in run.agents], run.team)
    moments.state(*(atom(TEAM[0], member) for member in run.team))
    for turn, atoms in enumerate(run.inner, 1):
        for x, why in sorted(atoms.items()):
            if why:
                moments.leave_open(atom("policy", turn, symbol(x)), why)
            else:
                moments.state(f"of_policy({turn},{x})")
    if NEXT in run.rules.reads and (
        atom("escalate") in monitor.terms if run.may_escalate is None else run.may_escalate
    ):
        moments.leave_open(_ESCALATED.arguments[0], f"it would be violated by escalating, and {_HOW_IT_ENDED}")
    return moments


def _reading(control: Control, assumed: dict[Symbol, bool]) -> list[Symbol] | None:
    """The shown atoms of an answer set with the fewest breaches and guesses, if there is one with these atoms so."""
    known = {x: found for x in assumed if (found := control.symbolic_atoms[x]) is not None and found.literal}
    if any(holds for x, holds in assumed.items() if x not in known):
        return None
    literals = [found.literal if assumed[x] else -found.literal for x, found in known.items()]
    with control.solve(assumptions=literals, yield_=True) as models:
        return next((sorted(model.symbols(shown=True)) for model in models), None)


def _refuse_if_stuck(moments: Moments, reading: list[Symbol]) -> None:
    for moment, fault in (x.arguments for x in reading if x.name == "stuck"):
        cause = f"cannot be followed to turn {moments.places[moment.number - 1][0] + 1}. {moments.explained(fault)}."
        raise BadInput(Problem(moments.monitor.rules.sources[0].name, 0, cause))


def _breaches(run: _Run, moments: Moments, found: list[list[Symbol]], reading: list[Symbol]) -> list[Breach]:
    """One for each atom at each moment."""
    guesses, breaches = [x for x in reading if x.name == "supposed"], dict[tuple[int, Symbol], Breach]()
    for moment, instance in found:
        index, derived, _ = instance.arguments
        statement, sentence = moments.monitor.unrolled.reports[index.number][0], moments.monitor.sentence(instance)
        rule = Citation(statement.file, statement.line, statement.text, sentence)
        text = sentence or run.rules.says or f"{run.rules.name} derives {derived}."
        program = partial(_program_at, run, moment.number, guesses, derived)
        breach = Breach(*moments.places[moment.number - 1], str(derived), text, rule, program)
        breaches.setdefault((moment.number, derived), breach)
    return list(breaches.values())


def _program_at(run: _Run, moment: int, guesses: list[Symbol], derived: Symbol) -> Program:
    """clingo cannot follow what was reckoned with fractions, so the breach is then given as a fact."""
    given = facts("<situation>", _given_at(run, moment, guesses))
    if "decimal(" in given.text:
        return Program((facts("<reckoned with fractions>", [derived]),))
    return Program((*run.rules.sources, given))


@isolated
def _given_at(run: _Run, moment: int, guesses: list[Symbol]) -> list[Symbol]:
    moments = _moments(run)
    shown = (
        f"#show. #show X : at({moment},X). #show X : so_far({moment},X). #show policy_team/1. #show policy_signal/2."
    )
    assumed = {atom("supposed", guess): False for guess in moments.reasons} | dict.fromkeys(guesses, True)
    given = [*(_reading(moments.grounded("verdict", shown), assumed) or ()), *sorted(moments.exact.pieces)]
    return [x for x in given if signature(x) in run.rules.reads]
