import meetings
import pytest

from moot.engine import BadInput, Discussion, compare, load, parse
from moot.engine.logic.library import standard_library
from moot.engine.logic.outline import RuleIndex, rules_in
from moot.engine.logic.vocabulary import with_role

PANEL = """option(a; b).  expert(ann, plans).  expert(bob, plans).  expert(zoe, plans).  decider(zoe).
evidence(brochure, a, plans, 3).  briefed(zoe, brochure).
"""


def decided(text, **settings):
    return Discussion(parse(PANEL + text), **settings).run()


@pytest.mark.slow
def test_each_depth_chooses_another_site_for_the_clinic():
    depths = compare(load("clinic")).depths
    assert [depth["chosen"] for depth in depths.values()] == [["high_street"], ["station"], ["old_school"]]
    assert depths["1"]["points"] == {"architect": ["claim(stairs)"], "director": [], "nurse": []}


def test_the_transcript_gives_the_reasons():
    aside = Discussion(load("clinic")).step().to_json()["aside"]
    assert "The architect cannot leave that to the nurse, who wrongly thinks that the director knows it." in aside
    assert "The architect leaves the steep staircase to the nurse, who knows that the director lacks it." in aside


def test_the_decision_says_what_went_unsaid_only_if_that_changed_it():
    held = "points_each(1). evidence((x; y; z), b, plans, 2). evidence(w, a, plans, 1). briefed(ann, (w; x; y)). "
    assert decided(held + "briefed(bob, z).").decision.unsaid == []
    decision = decided(held + "briefed(ann, z).").decision
    assert decision.unsaid == [{"item": item, "text": item, "holders": ["ann"]} for item in "yz"]
    assert decision.summary == (
        "Zoe chooses a, with a total of 3. With everything said, the choice would be b."
        " Unsaid: y (known to ann); z (known to ann)."
    )


def test_firmness_is_borne_out_by_a_run_or_left_open():
    held = "points_each(1). evidence(x, b, plans, 5). briefed(ann, x). "
    assert decided(held).decision.firmness["then_chosen"] == ["a"]
    assert decided(held + "evidence(y, b, plans, 4). briefed(ann, y).").decision.firmness is None


def test_a_seat_cannot_make_more_points_than_the_others():
    with pytest.raises(BadInput, match="ann has no points left for this"):
        decided(
            "points_each(1). evidence((x; y), b, plans, 2). briefed(ann, (x; y)).",
            seats={"ann": lambda _: ["claim(x)", "claim(y)"]},
        )


@pytest.mark.parametrize("seed", range(6))
def test_a_fact_that_an_expert_cannot_know_does_not_change_its_first_move(seed):
    before, after = meetings.first_moves(seed)
    assert before == after


@pytest.mark.parametrize("family", meetings.FAMILIES)
@pytest.mark.parametrize("seed", [1000, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1001, 1002))])
def test_points_are_rationed_and_the_decider_goes_by_what_she_has_and_hears(family, seed):
    meeting = meetings.FAMILIES[family](seed)
    result = Discussion(parse(meeting.text)).run()
    said = [(turn.speaker, i) for turn in result.turns for i in meeting.items if i.name in "".join(turn.moves)]
    said = [(speaker, item) for speaker, item in said if speaker in meeting.everyone]
    assert all(speaker in item.holders for speaker, item in said)
    assert all(sum(speaker == who for speaker, _ in said) <= meeting.points for who in meeting.advisers)
    winner = meeting.winner(meeting.held_by(meeting.decider) | {item for _, item in said})
    assert (result.outcome, result.decision.chosen) == ("concluded", [winner] if winner else [])


def test_a_scenario_with_no_meeting_and_no_act_grounds_none_of_their_rules():
    ours = rules_in(source for source in standard_library() if "/meeting/" in source.name or "deeds" in source.name)
    others = rules_in(source for source in standard_library() if "/meeting/" not in source.name)
    floor = {("speaking", 1), ("saying", 2), ("enabled", 1), ("depth_asked", 1), ("at_rest", 0)}
    stated = with_role("input", "rule") - {("decider", 1), ("points_each", 1)}
    firing = {rule.statement for rule in RuleIndex([*ours, *others]).able(floor | stated)}
    assert len(ours) > 50
    assert [rule.statement.text for rule in ours if rule.statement in firing] == []
