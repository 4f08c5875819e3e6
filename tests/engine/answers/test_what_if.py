import json
import random

import pytest

from moot.engine import BadInput, Discussion, MootWarning, parse
from moot.engine.answers.rivals import rivals
from moot.engine.answers.what_if import what_if

CASE = """option(bus; train). expert(ann, time). expert(bob, price). weight(time, 2).
evidence(quick, train, time, 3). evidence(cheap, bus, price, 4).
briefed(ann, quick). briefed(A, cheap) :- expert(A, _).
"""
STORY = """option(pond; pool). expert(keeper, ice). evidence(free, pond, ice, 1). briefed(keeper, free).
happens(1, enter(keeper, park)). happens(2, change(pond, open, park)). happens(3, change(pond, frozen, park)).
rules_out(V, pond) :- believes(V, pond, frozen).
"""


@pytest.mark.parametrize(
    ("change", "totals"),
    [
        ({"without": "quick"}, {"bus": 4, "train": 0}),
        ({"without": "weight(time, 2)"}, {"bus": 4, "train": 3}),
        ({"weights": {"time": 1}}, {"bus": 4, "train": 3}),
        ({"adding": "evidence(cheap, bus, price, 7)"}, {"bus": 7, "train": 6}),
        ({"adding": "risk(strike, train, unions, 3)."}, {"bus": 4, "train": 3}),
    ],
)
def test_a_change_is_played_out(change, totals):
    found = what_if(parse(CASE + "area(unions)."), **change)
    assert (found.before.decision.chosen, found.after.decision.chosen) == (["train"], ["bus"])
    assert {option["option"]: option["total"] for option in found.after.decision.options} == totals
    assert found.changes_decision


def test_only_what_differs_is_listed():
    found = what_if(parse(CASE), without=["cheap"])
    assert not found.changes_decision
    assert [(o["option"], o["before"]["total"], o["after"]["total"]) for o in found.options] == [("bus", 4, 0)]
    assert [(c["claim"], c["before"], c["after"]) for c in found.claims] == [("cheap", "accepted", None)]


def test_an_event_can_be_left_out():
    after = what_if(parse(STORY), without="happens(3, change(pond, frozen, park))").after
    assert after.decision.chosen == ["pond"]


def test_a_seat_says_the_same_again_but_for_the_claim():
    said = [["claim(cheap)", "assert(mine, favours(bus, price, 5))", 'cite(mine, "the timetable")']]
    discussion = Discussion(parse(CASE), seats={"bob": lambda floor: said.pop() if said else []})
    assert discussion.run().decision.chosen == ["bus"]
    assert what_if(discussion, weights={"time": 1}).after.decision.options[0]["total"] == 9
    assert what_if(discussion, without="mine").after.decision.chosen == ["train"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"without": "quik"}, "did you mean quick?"),
        ({"without": "weight(time, 3)"}, "did you mean weight(time,2)?"),
        ({"weights": {"tiem": 1}}, "not a declared area; did you mean time?"),
        ({"adding": "cost(buss, 1)"}, "<cost(buss, 1)>:1: buss in cost/2 is not a declared"),
        ({"adding": "cost(bus"}, "syntax error"),
        ({}, "name a change"),
    ],
)
def test_a_change_that_cannot_be_made_is_refused(change, words):
    with pytest.raises(BadInput) as caught:
        what_if(parse(CASE), **change)
    assert words in str(caught.value)


def test_a_fact_that_nothing_reads_is_warned_of():
    with pytest.warns(MootWarning, match="no rule or requirement reads brakes"):
        what_if(parse(CASE), adding="attribute(test, bus, brakes, failed)")


def test_the_command_takes_a_stored_discussion(moot, write):
    moot("run", write("case.lp", CASE), "--id", "trip")
    assert moot("what-if", "trip", "--weight", "time=1").stdout.startswith("The decision changes.\n")
    (bus,) = json.loads(moot("what-if", "trip", "--json").stdout)["rivals"]
    claims, weight, points = (way["text"] for way in bus["ways"])
    assert (claims, points) == ("Without quick", "With 3 more points")
    assert weight == "With a weight of 2 for price, not 1"
    assert "its own settings" in moot("what-if", "trip", "--no-critic", status=2).stderr


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
def test_each_way_to_win_is_the_smallest_that_enumeration_finds(seed):
    roll, options, weights = random.Random(seed), ["o1", "o2", "o3"], {"x": 2, "y": 1}
    evidence = {f"e{n}": (roll.choice(options), roll.choice("xy"), roll.randint(-3, 5)) for n in range(6)}
    text = "option(o1; o2; o3). expert(ann, (x; y)). area(x). weight(x, 2). setting(no_tom; no_critic)."
    text += "".join(f"evidence({e}, {o}, {a}, {s}). briefed(ann, {e})." for e, (o, a, s) in evidence.items())

    def lead(option, lost=(), weights=weights):
        totals = {
            p: sum(s * weights[a] for e, (o, a, s) in evidence.items() if o == p and e not in lost) for p in options
        }
        return totals[option] - max(total for p, total in totals.items() if p != option)

    losses = [[e for n, e in enumerate(evidence) if bits >> n & 1] for bits in range(64)]
    for rival in rivals(parse(text)):
        o, ways = rival.option, {way["kind"]: way for way in rival.ways}
        fewest = min((len(lost) for lost in losses if lead(o, lost) > 0), default=None)
        assert (len(ways["claims"]["without"]) if "claims" in ways else None) == fewest
        assert ways["points"]["with"] == [f"evidence(further_evidence,{o},further_evidence,{1 - lead(o)})."]
        moves = {
            f"weight({a},{w}).": abs(w - weights[a])
            for a in "xy"
            for w in range(40)
            if lead(o, (), weights | {a: w}) > 0
        }
        assert (moves[ways["weight"]["with"][0]] if "weight" in ways else None) == min(moves.values(), default=None)
