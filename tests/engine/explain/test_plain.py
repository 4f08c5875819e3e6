"""`why` opens with the cause, in the case's own words."""

from functools import cache

import pytest

from moot.engine import Discussion, load, parse, why

CAUSES = {
    "vendor": {
        "alder": ["Every other option is barred"],
        "birch": ["our soak test gives its latency in ms as 34", "The engineer supplied"],
        "cedar": ["fails EU data residency", "Cedar's runbook"],
    },
    "investment": {
        "edge": ["The latency trial earns Edge Computing"],
        "blockchain": ["The demand for supply tracing earns Blockchain"],
        "quantum": ["chip supply was stopped", "Our stock count", "nothing to build a quantum lab from"],
    },
    "expedition": {
        "couloir": ["The weather bulletin", "The snow pit"],
        "glacier": ["points ahead of the east ridge"],
        "ridge": ["points behind the glacier", "health"],
    },
    "mill-bridge": {
        "repair": ["whether it meets the 40-tonne load requirement", "as 44", "as 31"],
        "replace": ["the panel has not concluded", "county's load test"],
    },
}

LUNCH = """option(deli; sushi). expert(ann, money). expert(bob, taste).
evidence(cheap, deli, money, 3). briefed(ann, cheap).
evidence(fresh, sushi, taste, 2). briefed(bob, fresh).
"""


@cache
def played(name):
    discussion = Discussion(load(name))
    discussion.run()
    return discussion


@pytest.mark.slow
@pytest.mark.parametrize("name", CAUSES)
def test_the_first_eight_lines_name_the_cause_for_every_option(name):
    assert set(CAUSES[name]) == {str(row[0]) for row in played(name).scenario.inputs.rows("option", 1)}
    for option, causes in CAUSES[name].items():
        explanation = why(option, played(name))
        opening = " ".join([*explanation.notes, *explanation.lines()][:8])
        assert [cause for cause in causes if cause not in opening] == [], opening


@pytest.mark.slow
def test_an_escalation_gives_the_figures_and_what_each_leads_to():
    answer = " ".join(why("escalate", played("mill-bridge")).answer)
    assert answer.count("as 44") == answer.count("as 31") == 1
    assert "If the county's load test is right, the choice is repair." in answer


def test_a_loser_is_told_the_gap_and_its_evidence_before_the_proof():
    explanation = why("sushi", parse(LUNCH))
    assert explanation.lines()[:2] == ["Sushi is allowed, but does not come first.", "It is 1 point behind deli."]
    assert "Cheap earns deli 3 points, as ann said in turn 1." in explanation.to_json()["answer"]


def test_a_bare_name_may_be_a_claims_or_an_experts_unless_it_is_a_predicate():
    assert why("cheap", parse(LUNCH)).answer[-1] == "It stands, and nothing has been said against it."
    assert why("bob", parse(LUNCH), turn=1).answer[0].startswith("Turn 1 went to ann.")
    own = why("bob", parse(LUNCH + "bob :- option(deli)."))
    assert (own.goal, own.answer) == ("bob", ())


def test_the_answer_holds_in_every_answer_set_that_has_the_goal():
    discussion = Discussion(parse(LUNCH + "{ strike }. rules_out(panel, sushi) :- strike."))
    discussion.take("speak(ann)", ["claim(cheap)"])
    assert why("rules_out(panel,sushi)", discussion).answer[0] == "Sushi is barred."
    assert why("sushi", discussion).answer == ()
