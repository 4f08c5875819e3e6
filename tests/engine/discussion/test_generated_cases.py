"""The panel against plain arithmetic, on a few cases of each family. benchmarks/decisions.py runs 200 of each."""

import random
from itertools import combinations, product

import cases
import conduct
import pytest

from moot.engine import Discussion, load, parse
from moot.engine.discussion.comparison import baselines
from moot.engine.logic.sources import statements


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("family", ["hidden_profile", "shared_decides", "combining", "planted", "witnesses"])
def test_the_panel_finds_the_right_option(family, seed):
    case = getattr(cases, family)(seed)
    scenario = parse(case.text)
    result = Discussion(scenario).run()
    assert (result.outcome, result.decision.chosen) == ("concluded", [case.best])
    assert all(conduct.answers_first(turn, issue, scenario) for turn, issue in conduct.called(result))
    assert all(conduct.barred(result))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_any_case_ends_by_itself_where_one_who_knows_everything_would(seed):
    scenario = parse(cases.tangled(seed).text)
    result = Discussion(scenario).run()
    assert result.outcome in ("concluded", "escalated")
    assert bool(result.decision.open_issues) == (result.outcome == "escalated")
    assert not any(atom.startswith("spent(") for atom in result.turns[-1].situation)
    points = ([m for m in turn.moves if m.startswith(("claim(", "raise(", "answer("))] for turn in result.turns)
    assert max(map(len, points)) <= 2
    if result.outcome == "concluded":
        assert result.decision.chosen == baselines(scenario)["omniscient"]["chosen"]


@pytest.mark.slow
@pytest.mark.parametrize("example", ["investment", "vendor"])
def test_the_order_of_lines_changes_nothing(example):
    scenario = load(example)
    lines = [f"%! {s.sentence}\n" * bool(s.sentence) + s.text for s in statements(scenario.sources[0])]
    random.Random(1).shuffle(lines)
    shuffled = Discussion(parse("\n".join(lines)), id=example).run()
    assert shuffled.to_json() == Discussion(scenario).run().to_json()


def _said_and_concluded(facts, items):
    said = "".join(f"briefed(a, {item}). logged(1, a, claim({item}))." for item in items)
    return Discussion(parse(f"expert(a, x). routed(1, speak(a)). routed(2, conclude). {facts} {said}")).run().decision


def _best(options, evidence):
    totals = {option: sum(score for o, score in evidence.values() if o == option) for option in options}
    return [option for option in options if totals[option] == max(totals.values())]


@pytest.mark.parametrize("seed", range(15))
def test_firmness_is_the_smallest_loss_that_changes_the_choice(seed):
    roll, options = random.Random(seed), ["o1", "o2", "o3"]
    evidence = {f"e{n}": (roll.choice(options), roll.randint(-4, 5)) for n in range(8)}
    facts = "option(o1; o2; o3)." + "".join(f"evidence({e}, {o}, x, {s})." for e, (o, s) in evidence.items())
    decision = _said_and_concluded(facts, evidence)
    best = _best(options, evidence)
    if len(best) > 1:
        assert (decision.chosen, decision.tied, decision.firmness) == ([], best, None)
        return

    def without(lost):
        return _best(options, {e: value for e, value in evidence.items() if e not in lost})

    fewest = next(n for n in range(9) if any(without(lost) != best for lost in combinations(evidence, n)))
    firmness = decision.firmness
    assert decision.chosen == best
    assert len(firmness["claims"]) == fewest
    assert (firmness["then_chosen"] or firmness["then_tied"]) == without(firmness["claims"]) != best


@pytest.mark.parametrize("seed", range(25))
def test_a_split_is_the_best_that_enumeration_finds(seed):
    roll, options = random.Random(seed), ["o1", "o2", "o3", "o4"]
    points = {o: roll.randint(-2, 9) for o in options}
    offers = {o: {None: (0, 0), "full": (roll.randint(3, 7), 100), "half": (roll.randint(1, 3), 50)} for o in options}
    budget, (must, rival, user, base) = roll.randint(2, 14), (roll.choice(options), *roll.sample(options, 3))
    facts = (
        f"split_budget. budget({budget}). must_fund({must}). incompatible({rival}, {base}). depends_on({user}, {base})."
    )
    for o in options:
        facts += f"option({o}). evidence(e{o}, {o}, x, {points[o]}). cost({o}, {offers[o]['full'][0]})."
        facts += f"tier({o}, half, {offers[o]['half'][0]}, 50)."

    def merit(plan):
        return sum(points[o] * offers[o][plan[o]][1] for o in options), -sum(offers[o][plan[o]][0] for o in options)

    plans = [dict(zip(options, tiers, strict=True)) for tiers in product([None, "full", "half"], repeat=4)]
    allowed = [
        plan
        for plan in plans
        if plan[must]
        and -merit(plan)[1] <= budget
        and not (plan[rival] and plan[base])
        and (plan[base] or not plan[user])
    ]
    decision = _said_and_concluded(facts, [f"e{o}" for o in options])
    assert bool(decision.clash) == (not allowed)
    if allowed:
        plan = dict.fromkeys(options) | {share["option"]: share["tier"] for share in decision.funded}
        assert plan in allowed
        assert merit(plan) == max(map(merit, allowed))
    else:
        assert f"must_fund({must})" in [clash["constraint"] for clash in decision.clash]
