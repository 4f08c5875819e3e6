"""The proofs are about the product: real situations are ones that the audit ranges over, and real steps are allowed."""

import random
import re

import cases
import pytest
from clingo import Control

from moot.engine.core.library import bundled
from moot.engine.core.scenario import parse
from moot.engine.panel.discussion import Discussion

_ADDS_NOTHING = re.compile(
    r"pass$|(predict|put|ahead|prefer|reconsider|abstain)\(|flag\((missed_prediction|repetition\([^,]*,[^,]*,\d+\),)"
)


def is_satisfiable(file, facts):
    control = Control(["--warn=none"])
    control.add("base", [], bundled(f"audit/{file}.lp")[0].text + "\n".join(facts))
    control.ground([("base", [])])
    return control.solve().satisfiable


def is_ranged_over(situation):
    seats, issues = situation.rows("expert", 2), situation.rows("open", 2)
    facts = [f"candidate(expert, {a}). candidate(area, {area})." for a, area in seats]
    facts += [f"candidate(issue, {i}). candidate(area, {area})." for i, area in issues]
    return is_satisfiable("situations", [*facts, *(f":- not {x}." for x in situation), *_nothing_else(situation)])


def _nothing_else(situation):
    yield from (f"real({x})." for x in situation)
    shapes = "expert(A,B) open(A,B) addressee(A,B) asked(A,B) spoke(A) finished(A) had_floor(A) expected(A) spent(A)"
    yield from (f":- {x}, not real({x})." for x in [*shapes.split(), "enabled(A)", "unreviewed", "unintegrated"])


def is_allowed(before, action, adds, after):
    facts = [*(f"before({x})." for x in before), *(f"after({x})." for x in after), f"next({action})."]
    return is_satisfiable("steps", [*facts, ":- not adds." if adds else ":- adds."])


def unruly(roll, text):
    """Moves of every kind, from a small stock, so that they are often repeated or make no sense."""
    experts, options = (re.findall(rf"^{name}\((\w+)", text, re.M) for name in ("expert", "option"))
    items = [*re.findall(r"briefed\(\w+, (\w+)", text)[:4], "rumour", "hunch"]

    def move():
        (e, c), (o, p), b = roll.sample(items, 2), roll.sample(options, 2), roll.choice(experts)
        question = roll.choice(["why", f"about({o}, a{b})", f"whether({o}, speed)"])
        stock = f"""claim({e}) rebut({e},{c}) undercut({e},{c}) back({e},{c}) raise({e}) accept({e}) concede({e})
            mitigate({e},{c}) withdraw({e}) revise({e},{c}) cite({e},"web") assert(rumour,favours({o},gossip,5))
            assert(hunch,danger({o},a{b},2)) assert(hunch,point("so")) ask({b},Q) answer({e},Q) cannot_answer(Q)
            defer({b},a{b}) prefer({o}) reconsider({p},{o}) abstain({o}) predict({b},news) predict({b},nothing) pass"""
        return roll.choice(stock.split()).replace("Q", question)

    stock = [move() for _ in range(10)]
    return lambda: roll.sample([*stock, "pass", f"prefer({roll.choice(options)})"], roll.choice([0, 1, 1, 2, 3]))


def play(seed):
    """Each step of a discussion. Most have seats that behave badly, and a chair who often overrules the policy."""
    roll = random.Random(seed)
    text = cases.tangled(seed).text + f"allowance({roll.randint(1, 8)}).\n"
    scenario = parse(text)
    experts = [str(a) for a, _ in scenario.inputs.rows("expert", 2)]
    text += f"expert({experts[0]}, unowned). expert({experts[-1]}, a{experts[0]}).\n" * (roll.random() < 0.4)
    moves, wild = unruly(roll, text), seed % 4 > 0
    seats = {a: lambda _floor: moves() for a in experts if wild and roll.random() < 0.6}
    discussion = Discussion(parse(text), tom=seed % 2 == 0, critic=seed % 3 > 0, seats=seats, max_turns=40)
    said = set()
    while not discussion.outcome:
        before = discussion.situation()
        if wild and (roll.random() < 0.4 or discussion.route().action.name in ("conclude", "escalate")):
            speaker = roll.choice([*experts, None])
            action = f"speak({speaker})" if speaker else roll.choice(["review", "integrate"])
            turn = discussion.take(action, moves() if speaker in seats else None)
        else:
            turn = discussion.step()
        new = {(turn.speaker, move) for move in turn.moves if not _ADDS_NOTHING.match(move)} - said
        first = turn.action == "speak" and f"spoke({turn.speaker})" not in map(str, before)
        said |= new
        yield before, turn, bool(new) or first, discussion.situation()


@pytest.mark.parametrize("seed", range(12))
def test_real_discussions_stay_within_the_model(seed):
    for before, turn, adds, after in play(seed):
        story = f"turn {turn.n}: {turn.log}\nlost {set(before) - set(after)}\ngained {set(after) - set(before)}"
        assert is_ranged_over(before), story
        if turn.action not in ("conclude", "escalate"):
            action = f"speak({turn.speaker})" if turn.action == "speak" else turn.action
            assert is_allowed(before, action, adds, after), story


def test_the_model_does_not_allow_just_anything():
    idle = ["expert(a,law)", "spoke(a)", "had_floor(a)"]
    assert is_allowed(idle, "speak(a)", False, idle)
    assert is_allowed(idle, "speak(a)", True, [*idle, "open(i,law)"])
    assert not is_allowed(idle, "speak(a)", False, [*idle, "open(i,law)"])
    assert not is_allowed([*idle, "spent(a)"], "speak(a)", True, idle)
    assert not is_allowed([*idle, "unreviewed"], "review", False, [*idle, "unreviewed"])
