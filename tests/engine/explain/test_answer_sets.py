"""Several answer sets, optimisation, and none at all."""

from itertools import combinations

import pytest
from clingo import Control, parse_term
from proving import program_of
from random_programs import random_program

from moot.engine.explain.explainer import explain, explain_clash
from moot.engine.logic.errors import BadInput, NoAnswerSet
from moot.engine.logic.solver import solve
from moot.engine.logic.worker import limits

THREE = program_of("1 { a; b; c } 1. some :- b. all :- a. all :- not a. none :- a, b.")

SHOP = program_of(
    """#const money = 2.
    price(a,3; b,5; c,3; d,1).
    1 { pick(O) : price(O,_) } 1.
    %! {O} is out of stock.
    :- pick(O), O = d.
    %! {O} costs {P}.
    :~ pick(O), price(O,P). [P@money,O]
    #minimize { 1@1 : pick(c) }."""
)


@pytest.mark.parametrize(("goal", "holds", "number"), [("some", True, 2), ("all", True, 1), ("none", False, 1)])
def test_it_says_which_answer_set_and_whether_the_atom_holds_in_all(goal, holds, number):
    explanation = explain(THREE, goal, verify=True)
    assert explanation.holds == holds
    assert explanation.to_json()["answer_set"] == {"number": number, "count": 3, "complete": True, "holds_in": goal}
    assert f"in answer set {number} of 3" in explanation.lines()[0]


def test_answer_sets_are_numbered_as_solve_lists_them():
    for number, answer in enumerate(solve(THREE).answer_sets, 1):
        for goal in "abc":
            assert explain(THREE, goal, number=number).holds == (parse_term(goal) in answer)
    with pytest.raises(BadInput, match="there is no answer set 4: only 3 are listed"):
        explain(THREE, "a", number=4)


def test_an_answer_set_can_be_asked_for_by_its_atoms():
    assert not explain(THREE, "some", where={"some": False}).holds
    assert explain(THREE, "c", where={"a": False, "b": False}).holds
    with pytest.raises(NoAnswerSet, match="no optimal answer set has not all"):
        explain(THREE, "all", where={"all": False})


def test_an_atom_of_an_answer_set_past_those_listed_is_still_found():
    explanation = explain(program_of("{ p(1..11) }. every :- p(X) : X = 1..11. none :- not p(_)."), "none")
    assert explanation.holds and "of over 1000" in explanation.lines()[0]


def test_the_rival_loses_at_the_first_priority_that_differs():
    rival = explain(SHOP, "pick(b)").rival
    assert (rival.priority, rival.level, rival.cost, rival.best_cost) == (2, "money", 5, 3)
    assert (rival.takes, rival.drops) == (("pick(b)",), ("pick(a)",))
    assert [(c.weight, c.rule.sentence, c.rule.line) for c in rival.charges] == [(5, "B costs 5.", 7)]
    assert "loses at priority 1: it costs 1, not 0." in "\n".join(explain(SHOP, "pick(c)").lines())


def test_the_optimum_is_shown_against_the_runner_up():
    assert explain(SHOP, "pick(a)").rival.takes == ("pick(c)",)


def test_an_atom_that_no_answer_set_can_have_names_the_constraint():
    explanation = explain(SHOP, "pick(d)")
    assert explanation.rival is None
    assert [(rule.sentence, rule.line) for rule in explanation.clash.rules] == [("D is out of stock.", 5)]


def best_cost(text):
    control, costs = Control(["--warn=none", "0"]), []
    control.add(text + ":~ #true. [0@1] :~ #true. [0@2]")
    control.ground()
    control.solve(on_model=lambda model: costs.append(dict(zip(model.priority, model.cost, strict=True))))
    return costs[-1] if costs else None


def test_rivals_cost_what_clingo_says():
    rivals = 0
    for seed in range(12):
        text = random_program(seed) + "{ x(1..3) } 2. :~ x(X), not p(X). [X-2@k,X] :~ x(X), q(X). [-1@1,X]"
        explanation = explain(program_of(text), "x(3)")
        if rival := explanation.rival:
            rivals += 1
            best, other = best_cost(text), best_cost(text + (":- x(3)." if explanation.holds else ":- not x(3)."))
            assert rival.priority == max(level for level in best if best[level] != other[level])
            assert (rival.best_cost, rival.cost) == (best[rival.priority], other[rival.priority])
    assert rivals >= 4


def clash_of(text):
    clash = explain_clash(program_of(text)).clash
    return [rule.text for rule in clash.rules], [fact.atom for fact in clash.facts]


@pytest.mark.parametrize(
    ("text", "rules", "facts"),
    [
        ("a. b. z. :- a, b. :- not z.", [":- a, b."], ["a", "b"]),
        ("a. b. ok :- a, not b. :- not ok.", [":- not ok."], ["b"]),
        ("{ a }. :- a. :- not a. :- b.", [":- a.", ":- not a."], []),
        ("p(1..9). 1 { a } 1 :- p(4). :- a.", ["1 { a } 1 :- p(4).", ":- a."], ["p(4)"]),
        ("p(1..3). a :- not a, p(2). b :- p(1).", ["a :- not a, p(2)."], ["p(2)"]),
        ("p(1;2). -p(2;3).", [], ["p(2)", "-p(2)"]),
        ("a. not a :- b. b.", ["not a :- b."], ["a", "b"]),
    ],
)
def test_a_clash_has_only_what_is_needed(text, rules, facts):
    assert clash_of(text) == (rules, facts)


def test_a_clash_is_minimal_by_brute_force():
    edges = [f"e({x},{y})" for x, y in combinations(range(1, 6), 2) if (x, y) != (1, 2)]
    rules = "1 { c(X,1..3) } 1 :- X = 1..5. :- e(X,Y), c(X,C), c(Y,C)."
    _, facts = clash_of(rules + ".".join(edges) + ".")
    assert best_cost(rules + ".".join(facts) + ".") is None
    assert all(best_cost(rules + ".".join(fewer) + ".") for fewer in combinations(facts, len(facts) - 1))


def test_a_clash_whose_facts_cannot_be_freed_shows_how_the_constraint_is_broken():
    with limits(timeout=4):
        explanation = explain_clash(program_of("stop(3). n(0). n(X+1) :- n(X), not stop(X). :- n(3)."))
    assert explanation.clash.facts is None
    assert "How it is broken:" in explanation.lines()


def test_every_constraint_of_a_clash_has_its_slots_filled():
    text = """{ p(1..2) }. cap(1).
    %! At most {N}.
    :- cap(N), N < { p(X) }.
    %! {X} is needed.
    :- X = 1..2, not p(X)."""
    first, second = (rule.sentence for rule in explain_clash(program_of(text)).clash.rules)
    assert first == "At most 1." and second in ("1 is needed.", "2 is needed.")
