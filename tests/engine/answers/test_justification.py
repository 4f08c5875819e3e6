"""The atoms and rules that are printed must be enough for clingo, with none of Moot, to reach the same conclusions."""

import re
from pathlib import Path

import cases
import pytest
from clingo import Control

from moot.engine import Discussion, load, parse
from moot.engine.answers.justification import of_decision, of_turn

pytestmark = pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")

CASE = """option(hall; barn). expert(ann, site). expert(bob, cost). weight(site, 2).
evidence(view, barn, site, 3). reports(survey, roof, rotten). briefed(ann, view). briefed(bob, survey).
#const state = rotten.
rules_out(V, barn) :- believes(V, roof, state).
"""
MANUAL = "".join(page.read_text("utf-8") for page in (Path(__file__).parents[3] / "docs").glob("*.md"))
EXPLAINED = set(re.findall(r"`(\w+)[(/`]", MANUAL))


def derived(justification):
    control = Control(["--warn=none", "--models=0"])
    control.add("\n".join([*(rule.text for rule in justification.rules), *(f"{a}." for a in justification.atoms)]))
    control.ground()
    with control.solve(yield_=True) as models:
        (answer,) = [set(map(str, model.symbols(atoms=True))) for model in models]
    assert justification.atom not in justification.atoms
    return answer


def named(name, justifications):
    return {atom for found in justifications for atom in derived(found) if atom.startswith(f"{name}(")}


def check(discussion):
    decision = discussion.run().decision
    for turn in discussion.turns:
        route, *others = of_turn(discussion, turn.n)
        assert named("next", [route]) == {atom for atom in turn.atoms() if atom.startswith("next(")}
        assert set(route.atoms) <= set(turn.situation)
        assert {atom.partition("(")[0] for found in others for atom in (*found.atoms, *found.absent)} <= EXPLAINED
        assert named("move", others) == {f"move({turn.speaker},{move})" for move in (*turn.moves, *turn.predictions)}
    end = of_decision(discussion)
    choices = [found for found in end if found.of == "choice"]
    assert named("chosen", choices) == {f"chosen({option})" for option in decision.chosen}
    totals = [found for found in end if found.of == "total"]
    assert named("total", totals) == {f"total(panel,{o['option']},{o['total']})" for o in decision.options}
    bars = {f"barred(panel,{o['option']},{bar['reason']})" for o in decision.options for bar in o["barred"]}
    assert named("barred", [found for found in end if found.of == "bar"]) == bars


def test_a_small_case():
    check(Discussion(parse(CASE)))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["investment", "vendor", "mill-bridge"])
def test_an_example(name):
    check(Discussion(load(name)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_generated_case(seed):
    check(Discussion(parse(cases.tangled(seed).text)))


def test_a_bar_shows_the_belief_behind_it_and_a_route_leaves_out_the_rest_of_the_situation():
    discussion = Discussion(parse(CASE))
    discussion.run_to(None)
    (bar,) = (found for found in of_decision(discussion) if found.of == "bar")
    assert "believes(panel,roof,rotten)" in bar.atoms
    assert len(of_turn(discussion, 1)[0].atoms) < len(discussion.turns[0].situation)


def test_what_came_from_outside_is_not_justified():
    discussion = Discussion(parse(CASE), seats={"ann": lambda floor: ["claim(view)"]})
    discussion.step()
    discussion.take("speak(bob)", ["pass"])
    assert [[found.of for found in of_turn(discussion, n)] for n in (1, 2)] == [["route"], []]


@pytest.mark.slow
def test_a_whole_run_leads_with_the_decision_and_can_be_read_at_a_sitting(moot):
    printed = moot("run", "investment", "--answer-sets", "--no-store").stdout
    assert len(printed) <= 15_000
    assert printed.index("The panel funds") < printed.index("chosen(edge) :-") < printed.index("next(speak(realist))")
    assert set(re.findall(r"(?:^ +|:- |, |not |: )(\w+)\(", printed, re.MULTILINE)) <= EXPLAINED
