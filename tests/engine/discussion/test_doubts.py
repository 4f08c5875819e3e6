"""Plans and doubts against brute force, on a seeded sample. benchmarks/doubts.py runs 300."""

import pytest
from doubtful_cases import doubtful_case, is_true_tie, renamed

from moot.engine import Discussion, load, parse, solve_scenario
from moot.engine.scenario import doubts

SAID = "expert(ann, ops). briefed(ann, E) :- said(E). routed(1, speak(ann)). logged(1, ann, claim(E)) :- said(E)."


def result_of(text):
    discussion = Discussion(parse(text))
    discussion.run_to(None)
    return discussion.result(firmness=False)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20))
def test_the_panel_agrees_with_brute_force(seed):
    case = doubtful_case(seed)
    assert case.verdict_on(result_of(case.text)) == "right"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(20, 24))
def test_names_and_the_order_of_lines_change_no_decision(seed):
    case = doubtful_case(seed)
    text, names = renamed(case, seed)
    before, after = result_of(case.text), result_of(text)
    assert before.outcome == after.outcome
    assert is_true_tie(case) or {names[option] for option in before.decision.chosen} == set(after.decision.chosen)


def test_only_the_doubts_that_matter_are_named_with_what_each_answer_would_choose():
    decision = result_of(
        f"""{SAID} option(van; truck). evidence(cheap, van, ops, 5). evidence(roomy, truck, ops, 2).
        reports(scale, load, 12). reports(docket, load, 8). reports(plate, limit, 10). reports(manual, limit, 15).
        rules_out(V, van) :- believes(V, load, L), believes(V, limit, Most), L > Most.
        evidence(up(1..20), truck, ops, 0). evidence(down(1..20), truck, ops, -1).
        conflicts(up(N), down(N)) :- N = 1..20.
        said(cheap; roomy; scale; docket; plate; manual; up(1..20); down(1..20)). routed(2, escalate)."""
    ).decision
    assert [issue["issue"] for issue in decision.open_issues] == ["dispute(plate)", "dispute(scale)"]
    assert {outcome["text"] for outcome in decision.outcomes} == {
        "If docket is right and plate is right, the choice is van.",
        "If manual is right, the choice is van.",
        "If plate is right and scale is right, the choice is truck.",
    }


def test_rival_vetoes_that_need_different_remedies_are_left_to_a_person():
    decision = result_of(
        f"""{SAID} option(van). evidence(fast, van, ops, 5). reports(lab, fault, brakes). reports(yard, fault, tyres).
        vetoes(V, X, van) :- believes(V, fault, X). mitigation(pads, brakes). mitigation(rubber, tyres).
        cost((pads; rubber), 1). said(fast; lab; yard; pads; rubber). routed(2, conclude)."""
    ).decision
    assert decision.chosen == [] and "a doubt could still change the choice" in decision.summary


def test_solving_a_log_tests_its_doubts_too():
    text = f"""{SAID} option(punt; skiff). evidence(roomy, punt, ops, 5). reports(a, mm, 3). reports(b, mm, 4).
    rules_out(V, punt) :- believes(V, mm, N), N < 10. said(roomy; a; b). routed(2, conclude)."""
    (answer,) = solve_scenario(parse(text)).answer_sets
    assert list(map(str, answer.of("chosen", 1))) == ["chosen(skiff)"]


@pytest.mark.slow
def test_a_case_with_no_doubt_is_not_searched():
    discussion = Discussion(load("investment"))
    discussion.run_to(None)
    assert all(doubts.findings(discussion.record(discussion.turns[:n]), ()) == () for n in range(len(discussion.turns)))


@pytest.mark.slow
def test_witnesses_who_would_speak_for_each_other_are_lost_together():
    text = """option(punt; skiff). expert(ola, safety). expert(pim, money).
    happens(1, enter(ola, dock)). happens(2, enter(pim, dock)). happens(3, change(hull, rotten, dock)).
    rules_out(V, punt) :- believes(V, hull, rotten).
    evidence(roomy, punt, safety, 9). briefed(ola, roomy). evidence(e(1..4), skiff, money, 1). briefed(pim, e(1..4))."""
    firmness = Discussion(parse(text)).run().decision.firmness
    assert firmness["claims"] == [f"testimony({who},hull,rotten,by_sight,3)" for who in ("ola", "pim")]
    assert firmness["then_chosen"] == ["punt"]
