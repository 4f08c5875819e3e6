"""English for what an audit finds, and the scenario test that keeps it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clingo import Symbol

from ..core.sentences import Names, capitalised, listed
from ..core.terms import functor, signature, spell
from ..panel.policy import ACTIONS, SITUATION
from .liveness import Measure
from .outcome import Situation
from .runs import Run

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
    sentences += [f"The input {x} holds." for x in situation if signature(x) not in SITUATION]
    return tuple(map(capitalised, sentences if seats else ["The panel is empty.", *sentences]))


def turn(run: Run, index: int) -> str:
    """Who speaks in a turn of a run, and what comes of it."""
    action, events, before, after = run.actions[index], run.events[index], *map(set, run.situations[index : index + 2])
    speaker = action.arguments[0] if signature(action) == ("speak", 1) else None
    if signature(action) not in ACTIONS or (speaker and not any(a == speaker for a, _ in _rows([*before], "expert"))):
        return f"The policy asks for {action}, which cannot be done."
    if speaker is None:
        deed = "raises something new" if "adds" in events else "finds nothing new"
        opening = f"The Critic {deed}." if functor(action) == "review" else "The Integrator sums up."
    else:
        deeds = {"passes": "passes", "news": "makes a new claim", "adds": "speaks, with no new claim"}
        opening = f"{_name(speaker)} {next((deeds[e] for e in deeds if e in events), 'repeats itself')}."
    return " ".join(map(capitalised, [opening, *_changes(sorted(after - before), sorted(before - after))]))


def _changes(gained: Situation, lost: Situation) -> Iterator[str]:
    yield from (f"{_name(issue)} opens in {_name(area)}." for issue, area in _rows(gained, "open"))
    yield from (f"{_name(issue)} closes." for issue, _ in _rows(lost, "open"))
    yield from (f"{_name(expert)} is now expected to have news." for (expert,) in _rows(gained, "expected"))
    yield from (f"{_name(expert)} is now out of turns." for (expert,) in _rows(gained, "spent"))
    for atoms, verb in ((gained, "now"), (lost, "no longer")):
        yield from (f"The input {x} {verb} holds." for x in atoms if signature(x) not in SITUATION)


def measured(measure: Measure) -> str:
    """Why a discussion cannot go on for ever."""
    arities = dict(SITUATION)
    changes = []
    for part, grows in measure:
        thing = part.arguments[0]
        name = spell((thing.name, arities[thing.name])) if part.name == "whole" else str(thing)
        changes.append(f"{'adds to' if grows else 'takes from'} {name}")
    return f"every turn {listed(['adds something', 'uses an allowance', *changes], 'or')}, in that order of weight"


def scenario_test(heading: Sequence[str], situations: Sequence[Situation], denied: Sequence[Symbol]) -> str:
    """A test of a policy alone. It denies atoms in one situation, or one `next/1` for each of several situations."""
    lines = [f"% {' '.join(line.split())}" for line in heading]
    if len(situations) == 1:
        lines += ["", *(f"given({x})." for x in situations[0])] if situations[0] else []
        lines += ["", "expect(next(_any)).", *(f"expect_not({x})." for x in denied)]
    else:
        for step, (situation, x) in enumerate(zip(situations, denied, strict=True), 1):
            lines += ["", *(f"given({step}, {y})." for y in situation), f"expect_departure({step}, {x.arguments[0]})."]
    return "\n".join(lines) + "\n"
