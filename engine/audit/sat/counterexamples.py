"""From a run or a situation that breaks a property to a counterexample that a person can read. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from clingo import Symbol

from ...logic.library import bundled
from ...logic.sentences import Names, capitalised, describe, listed
from ...logic.terms import atom, functor, signature, spell
from ...policy.language import MEMORY, PICK, STATE
from ...policy.policy import SITUATION, Policy
from ...policy.properties import ONE_ACTION, Property
from ..records import AuditTurn, Counterexample
from ..saving import panel_test
from .liveness import Measure
from .outcome import Fault, Situation, fault_in, outcome, pick_in, responsible
from .runs import PanelRun

_name = Names()

_STATES = {
    "spoke": "has spoken",
    "had_floor": "has had the floor in this round",
    "finished": "has passed since the last news",
    "spent": "has no turns left",
    "expected": "is expected to have news",
}
_FLAGS = {
    "unreviewed": "There are claims that the Critic has not seen.",
    "unintegrated": "There is news that the Integrator has not seen.",
    "enabled(critic)": "There is a Critic.",
    "enabled(tom)": "Theory of mind is on.",
}
_REMEMBERED = {
    ("last_speaker", 1): "{} spoke last.",
    ("previous_speaker", 1): "{} spoke last but one.",
    ("signalled", 1): "The last speech signalled {}.",
    STATE: "The variable {} is {}.",
    PICK: "Of the actions on offer, {} is picked.",
}


def in_situation(policy: Policy, rules: Property, situation: Situation, run: PanelRun | None = None) -> Counterexample:
    fault = fault_in(policy, rules, situation)
    assert fault
    denied = () if rules.name == ONE_ACTION else _denied(fault)
    if pick_in(policy, situation) is not None:
        denied = [atom("next_among", *x.arguments) if x.name == "next" else x for x in denied]
    return Counterexample(
        fault=fault.text,
        situation=spelt(situation),
        setting=setting(situation),
        actions=tuple(map(str, outcome(policy, situation).actions)),
        rules=responsible(policy, situation, fault.culprits),
        reached=run is not None,
        turns=_steps(run) if run else (),
        loop=None,
        test=panel_test(_heading(rules, fault.text), [_given(policy, situation)], denied),
    )


def in_loop(policy: Policy, rules: Property, run: PanelRun) -> Counterexample:
    assert run.loop is not None
    situations, actions = run.situations[run.loop : -1], run.actions[run.loop :]
    fault = describe(atom("waiting"), rules.sources, Names()) or "The property is left waiting for ever."
    at_fault = {rule for found in map(partial(responsible, policy), situations) for rule in found}
    picked = [pick_in(policy, situation) is not None for situation in situations]
    denied = [atom("next_among" if pick else "next", action) for pick, action in zip(picked, actions, strict=True)]
    # A test of a policy alone gives each situation whole, so it sees no change of state, and takes the least pick.
    testable = STATE not in policy.remembers and (len(picked) == 1 or not any(picked))
    test = panel_test(_heading(rules, fault), [_given(policy, s) for s in situations], denied)
    return Counterexample(
        fault=fault,
        situation=spelt(situations[0]),
        setting=setting(situations[0]),
        actions=(str(actions[0]),),
        rules=tuple(sorted(at_fault, key=lambda rule: (rule.file, rule.line))),
        reached=True,
        turns=_steps(run),
        loop=run.loop + 1,
        test=test if testable else "",
    )


def _denied(fault: Fault) -> Sequence[Symbol]:
    """What a mend must change. A reason is at fault if it has a part in the fault, unless the speaker belies it."""
    actions = [x for x in fault.culprits if x.name == "next"]
    reasons = [x for x in fault.culprits if x.name == "reason"]
    speakers = {str(speaker) for x in actions for speaker in _arguments(x.arguments[0])}
    named = {str(argument) for x in reasons for argument in _arguments(x.arguments[0])}
    return reasons if reasons and speakers <= named else actions


def _arguments(term: Symbol) -> Sequence[Symbol]:
    return term.arguments if functor(term) else ()


def _steps(run: PanelRun) -> tuple[AuditTurn, ...]:
    return tuple(
        AuditTurn(spelt(run.situations[n]), str(action), turn_text(run, n), tuple(map(str, _signals(run, n))))
        for n, action in enumerate(run.actions)
    )


def spelt(situation: Situation) -> tuple[str, ...]:
    return tuple(str(x) for x in situation if signature(x) != PICK)


def _given(policy: Policy, situation: Situation) -> Situation:
    """A test of a policy alone can give it no pick, and no memory that it does not read."""
    unread = MEMORY - policy.reads | {PICK}
    return [x for x in situation if signature(x) not in unread]


def _heading(rules: Property, fault: str) -> str:
    return f"A counterexample to {rules.name}: {fault}"


def _rows(situation: Situation, name: str) -> list[list[Symbol]]:
    return [x.arguments for x in situation if x.name == name and signature(x) in SITUATION]


def setting(situation: Situation) -> tuple[str, ...]:
    """A sentence on each expert, each issue and each flag."""
    seats, sentences = _rows(situation, "expert"), []
    for expert in sorted({expert for expert, _ in seats}):
        states = [words for name, words in _STATES.items() if [expert] in _rows(situation, name)]
        states += [] if [expert] in _rows(situation, "spoke") else ["has not spoken"]
        areas = listed(_name(area) for owner, area in seats if owner == expert)
        sentences.append(f"{_name(expert)}, who owns {areas}, {listed(states)}.")
    for issue, area in _rows(situation, "open"):
        clauses = [f"{_name(issue)} is open in {_name(area)}"]
        clauses += [] if any(owned == area for _, owned in seats) else ["which nobody owns"]
        clauses += [f"for {_name(expert)}" for other, expert in _rows(situation, "addressee") if other == issue]
        if asked := [_name(expert) for expert, other in _rows(situation, "asked") if other == issue]:
            clauses.append(f"and has been put to {listed(asked)}")
        sentences.append(", ".join(clauses) + ".")
    sentences += [_FLAGS[str(x)] for x in situation if str(x) in _FLAGS]
    sentences += [_other(x) for x in situation if signature(x) not in SITUATION]
    return tuple(map(capitalised, sentences if seats else ["The panel is empty.", *sentences]))


def _other(x: Symbol) -> str:
    if signature(x) not in _REMEMBERED:
        return f"The input {x} holds."
    return _REMEMBERED[signature(x)].format(*map(_name if x.name.endswith("_speaker") else str, x.arguments))


def _signals(run: PanelRun, index: int) -> list[Symbol]:
    """Those that a turn of a run carries."""
    spoken = signature(run.actions[index]) == ("speak", 1)
    return [x.arguments[0] for x in run.situations[index + 1] if spoken and signature(x) == ("signalled", 1)]


def turn_text(run: PanelRun, index: int) -> str:
    """Who speaks in a turn of a run, and what comes of it."""
    action, before, after = run.actions[index], *map(set, run.situations[index : index + 2])
    events = {event.name for event in run.events[index]}
    speaker = action.arguments[0] if signature(action) == ("speak", 1) else None
    if "stuck" in events:
        return f"The policy asks for {action}, which cannot be done."
    if functor(action) == "review":
        opening = f"The Critic {'raises something new' if 'adds' in events else 'finds nothing new'}."
    elif speaker is None:
        opening = f"The Integrator {'brings up something new' if 'adds' in events else 'sums up'}."
    else:
        deeds = {"news": "makes a new claim", "passes": "passes", "adds": "speaks, with no new claim"}
        deed = next((deeds[event] for event in deeds if event in events), "repeats itself")
        also = ["passes"] * ({"news", "passes"} <= events) + [f"signals {signal}" for signal in _signals(run, index)]
        opening = f"{_name(speaker)} {listed([deed, *also])}."
    if any(signature(x) == PICK for x in before):
        opening = f"The pick is {action}. {capitalised(opening)}"
    return " ".join(map(capitalised, [opening, *_changes(sorted(after - before), sorted(before - after))]))


def unusual(run: PanelRun) -> str:
    """What a run needs that few panels do, if it needs any such thing."""
    deeds = [describe(x, bundled("audit/unusual.lp"), _name, capital=False) or str(x) for x in run.unusual]
    return f"only if {', and '.join(deeds)}" if deeds else ""


def _changes(gained: Situation, lost: Situation) -> Iterator[str]:
    addressees = {issue: f", for {_name(expert)}" for issue, expert in _rows(gained, "addressee")}
    for issue, area in _rows(gained, "open"):
        yield f"{_name(issue)} opens in {_name(area)}{addressees.get(issue, '')}."
    yield from (f"{_name(issue)} closes." for issue, _ in _rows(lost, "open"))
    yield from (f"{_name(expert)} is now expected to have news." for (expert,) in _rows(gained, "expected"))
    yield from (f"{_name(expert)} is now out of turns." for (expert,) in _rows(gained, "spent"))
    yield from ("The variable {} becomes {}.".format(*x.arguments) for x in gained if signature(x) == STATE)
    for atoms, verb in ((gained, "now"), (lost, "no longer")):
        yield from (f"The input {x} {verb} holds." for x in atoms if signature(x) not in SITUATION | MEMORY | {PICK})


def measured(measure: Measure, *, heeded: bool) -> str:
    """Why a discussion cannot go on for ever."""
    arities = dict(SITUATION)
    changes = []
    for part, grows in measure:
        thing = part.arguments[0]
        name = spell((thing.name, arities[thing.name])) if part.name == "whole" else str(thing)
        change = f"{'adds to' if grows else 'takes from'} {name}"
        changes.append(f"moves the variable {thing.arguments[0]} on" if signature(thing) == STATE else change)
    ways = dict.fromkeys(["adds something", *["uses an allowance"] * heeded, *changes])
    return f"every turn {listed(ways, 'or')}" + ", in that order of weight" * (len(ways) > 1)
