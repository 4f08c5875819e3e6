"""A budget that is split among many offers."""

import json
import random
from dataclasses import replace

import cases
import pytest

from moot.engine import Discussion, parse
from moot.engine.logic.library import standard_library
from moot.engine.logic.solver import solve

PLAIN = tuple(source for source in standard_library() if "/shortcut" not in source.name)


def most_points(scenario):
    """The most hundredths of a point and the least that they cost, by a table of the best gain for each amount."""
    inputs, best = scenario.inputs, {0: 0}
    ((budget,),) = inputs.rows("budget", 1)
    points = {option: score.number for _, option, _, score in inputs.rows("evidence", 4)}
    for option, cost in inputs.rows("cost", 2):
        tiers = [(row[2].number, row[3].number) for row in inputs.rows("tier", 4) if row[0] == option]
        for spent, gain in list(best.items()):
            for amount, share in [(cost.number, 100), *tiers]:
                if spent + amount <= budget.number:
                    best[spent + amount] = max(best.get(spent + amount, 0), gain + points[option] * share)
    return max((gain, -spent) for spent, gain in best.items())


@pytest.mark.parametrize("seed", range(3))
def test_the_split_among_sixty_is_the_best(seed):
    scenario = parse(cases.split(60, seed, said=True))
    (answer,) = solve(Discussion(scenario).program(), {("funded", 3)}).answer_sets
    assert (-answer.cost[0], -answer.cost[1]) == most_points(scenario)


@pytest.mark.parametrize("seed", range(8))
def test_the_short_cut_changes_neither_the_plan_nor_its_cost(seed):
    extra = [
        "must_fund(o3).",
        ":~ chosen(o2). [250@3, o2]",
        ":- chosen(o5), chosen(o6).",
        "risk(r, o1, area0, 9). mitigation(m, r). cost(m, 7). briefed(x0, (r; m))."
        " logged(1, x0, (raise(r); mitigate(m, r))).",
    ]
    case = cases.split(15, seed, ties=seed % 3, unit=37 ** (seed % 3), mitigations=seed // 2, said=True)
    scenario = parse(case + extra[seed % 4])
    program = Discussion(scenario).program()
    quick = solve(program, {("funded", 3), ("going_rate", 3)}).answer_sets
    assert quick[0].of("going_rate", 3)
    plain = solve(Discussion(scenario, library=PLAIN).program(), {("funded", 3)}).answer_sets
    assert [replace(answer, atoms=tuple(answer.of("funded", 3))) for answer in quick] == list(plain)


def test_firmness_among_many_offers_is_borne_out():
    text = cases.split(40, 1, said=True)
    decision = Discussion(parse(text)).result().decision
    (claim,) = decision.firmness["claims"]
    kept = "\n".join(line for line in text.splitlines() if f"claim({claim})" not in line)
    (after,) = solve(Discussion(parse(kept)).program(), {("pick", 2)}).answer_sets
    plan = [{"option": str(option), "tier": str(tier)} for option, tier in after.rows("pick", 2)]
    assert decision.proved and decision.firmness["then_funded"] == plan
    assert plan != [{"option": share["option"], "tier": share["tier"]} for share in decision.funded]


@pytest.mark.slow
def test_past_the_limit_the_best_plan_found_is_kept_and_marked(moot, write):
    """Every offer yields alike and the budget is odd, so no bound ends the search."""
    dice, lines = random.Random(1), ["split_budget. budget(100001). expert(x, a). routed(1, speak(x))."]
    for n in range(40):
        half = dice.randint(2000, 6000)
        lines.append(f"option(o{n}). cost(o{n}, {2 * half}). evidence(e{n}, o{n}, a, {half}).")
        lines.append(f"briefed(x, e{n}). logged(1, x, claim(e{n})).")
    done = moot("run", write("hard.lp", "\n".join(lines)), "--id", "hard", "--timeout", 6, "--json")
    decision = json.loads(done.stdout)["decision"]
    assert "not proved to be the best" in done.stderr and "not proved" in decision["summary"]
    assert decision["proved"] is False and decision["firmness"] is None
    assert 0 < sum(share["amount"] for share in decision["funded"]) <= 100001
    assert json.loads(moot("show", "hard", "--json").stdout)["decision"] == decision
    assert f"chosen({decision['chosen'][0]}) holds" in moot("why", decision["chosen"][0], "hard").stdout
    moot("report", "hard")
