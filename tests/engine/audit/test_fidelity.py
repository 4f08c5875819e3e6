"""The proofs are about the product: real situations are ones that the audit ranges over, and real steps are allowed."""

import random
import re

import cases
import pytest
from clingo import Control

from moot.engine.answers.discussion import Discussion
from moot.engine.logic.library import bundled
from moot.engine.scenario.scenario import parse

_ADDS_NOTHING = re.compile(
    r"pass$|(predict|put|ahead|prefer|reconsider|abstain)\(|flag\((missed_prediction|repetition\([^,]*,[^,]*,\d+\),)"
)


def solved(files, facts):
    """An answer set of some of the audit's rules, or None."""
    control = Control(["--warn=none"])
    control.add("base", [], "".join(bundled(f"audit/{file}.lp")[0].text for file in files.split()) + "\n".join(facts))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return next((model.symbols(atoms=True) for model in models), None)


def is_ranged_over(situation, notes, allowance):
    seats, issues = situation.rows("expert", 2), situation.rows("open", 2)
    facts = [f"candidate(expert, {a}). candidate(area, {area})." for a, area in seats]
    facts += [f"candidate(issue, {i}). candidate(area, {area})." for i, area in issues]
    facts += [f"real({x}). :- not {x}." for x in (*situation, *(f"noted({note})" for note in notes))]
    shapes = "expert(A,B) open(A,B) addressee(A,B) asked(A,B) spoke(A) finished(A) had_floor(A) expected(A) spent(A)"
    facts += [f":- {x}, not real({x})." for x in f"{shapes} enabled(A) unreviewed unintegrated noted(A)".split()]
    return solved("situations issues notes", [*facts, f"allowance({allowance}). counted({allowance})."]) is not None


def turn_of(before, action, after, notes=(), more=""):
    """The notes after a turn, or None if the model does not allow it."""
    facts = [*(f"before({x})." for x in before), *(f"after({x})." for x in after), f"next({action}).", more]
    found = solved("steps issue_steps tally unusual", [*facts, *(f"noted({note})." for note in notes)])
    return None if found is None else [x.arguments[0] for x in found if x.name == "notes"]


def is_allowed(before, action, adds, after):
    return turn_of(before, action, after, ["sat(integrate)"], ":- not adds." if adds else ":- adds.") is not None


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


def play(seed, allowance, turns):
    """Each step of a discussion. Most have seats that behave badly, and a chair who often overrules the policy."""
    roll = random.Random(seed)
    text = cases.tangled(seed).text + f"allowance({allowance}).\n"
    scenario = parse(text)
    experts = [str(a) for a, _ in scenario.inputs.rows("expert", 2)]
    text += f"expert({experts[0]}, unowned). expert({experts[-1]}, a{experts[0]}).\n" * (roll.random() < 0.4)
    moves, wild = unruly(roll, text), seed % 4 > 0
    seats = {a: lambda _floor: moves() for a in experts if wild and roll.random() < 0.6}
    discussion = Discussion(parse(text), tom=seed % 2 == 0, critic=seed % 3 > 0, seats=seats, max_turns=turns)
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


LONG = [pytest.param(seed, 30, marks=pytest.mark.slow) for seed in (0, 3, 5, 6, 7, 9, 10, 11)]


@pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")
@pytest.mark.parametrize(("seed", "turns"), [(1, 10), (2, 10), *LONG])
def test_real_discussions_stay_within_the_model(seed, turns):
    allowance = 1 + seed % 7
    notes = [f"allowed({allowance})"]
    for before, turn, adds, after in play(seed, allowance, turns):
        story = f"turn {turn.n}: {turn.log}\nlost {set(before) - set(after)}\ngained {set(after) - set(before)}"
        assert turn.n > 1 or solved("start", [f"after({x})." for x in before]) is not None, story
        assert is_ranged_over(before, notes, allowance), story
        if turn.action not in ("conclude", "escalate"):
            action = f"speak({turn.speaker})" if turn.action == "speak" else turn.action
            rules = f"counted({allowance}). :- {'not ' * adds}adds."
            notes = turn_of(before, action, after, notes, rules)
            assert notes is not None, story


@pytest.mark.parametrize("action", ["speak(a)", "speak(b)", "review", "integrate"])
@pytest.mark.parametrize("sat", [[], ["sat(review; integrate)"]])
def test_every_action_can_be_taken_quietly(action, sat):
    """Or an assumption that the action breaks would pass for one about the agents."""
    before = ["expert((a; b), law)", "enabled(critic)", "spoke(a)", "finished(a)", "expected(b)", "open(i, law)"]
    after = "{ after(X) } :- must(X). { after(X) } :- before(X). :- not quiet."
    assert turn_of(before, action, [], sat, after) is not None


def test_the_model_does_not_allow_just_anything():
    idle = ["expert(a,law)", "spoke(a)", "had_floor(a)"]
    assert is_allowed(idle, "speak(a)", False, idle)
    assert is_allowed(idle, "speak(a)", True, [*idle, "open(i,law)"])
    assert not is_allowed(idle, "speak(a)", False, [*idle, "open(i,law)"])
    assert not is_allowed([*idle, "spent(a)"], "speak(a)", True, idle)
    assert not is_allowed([*idle, "unreviewed"], "review", False, [*idle, "unreviewed"])
