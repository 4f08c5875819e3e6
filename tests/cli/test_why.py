import json

import pytest

CASE = """option(a; b). expert(ann, money). expert(bob, tech).
evidence(saving, a, money, 3). briefed(ann, saving).
evidence(trial, b, tech, 2). briefed(bob, trial).
"""
STORY = """agent(ann; bob).
happens(1, enter(ann, room)). happens(2, enter(bob, room)).
happens(3, change(key, drawer, room)).
happens(4, leave(ann)).
happens(5, change(key, shelf, room)).
"""


@pytest.fixture(autouse=True)
def _files(write):
    write("case.lp", CASE)
    write("story.lp", STORY)


def nodes(tree):
    return [tree, *(node for child in tree["because"] for node in nodes(child))]


def test_a_view_that_nobody_asked_about_is_proved_down_to_the_story(moot):
    tree = json.loads(moot("why", "believes((bob,ann),key,drawer)", "story.lp", "--json", "--verify").stdout)
    assert tree["holds"] and tree["verified"] > 5
    assert all({"atom", "holds", "rule", "because"} <= node.keys() for node in nodes(tree))
    places = {node["atom"]: (node["rule"]["file"], node["rule"]["line"]) for node in nodes(tree) if node["holds"]}
    assert places["happens(3,change(key,drawer,room))"] == ("story.lp", 3)


def test_why_not_an_option_names_the_priority_it_loses_at(moot):
    out = moot("why", "b", "case.lp").stdout
    assert "The best answer set with chosen(b) loses at priority" in out
    assert "total(panel,b,2)" in out and "total(panel,a,3)" in out


def test_a_route_is_found_in_its_turn(moot):
    out = moot("why", "next(speak(bob))", "case.lp").stdout
    assert out.startswith("In turn 2, the first in which it holds.")
    tree = json.loads(moot("why", "next(speak(bob))", "case.lp", "--turn", 1, "--json").stdout)
    assert (tree["holds"], tree["turn"]) == (False, 1)


def test_a_move_that_was_never_made_is_explained_in_a_turn_of_its_speaker(moot):
    tree = json.loads(moot("why", "move(ann,claim(trial))", "case.lp", "--max-turns", 2, "--json").stdout)
    assert (tree["holds"], tree["turn"]) == (False, 1)


def test_an_atom_that_held_only_earlier_says_when(moot):
    assert "It holds in turns 2-" in moot("why", "unintegrated", "case.lp", "--no-critic").stdout


def test_a_stored_discussion_is_explained_as_it_ran(moot):
    moot("run", "case.lp", "--no-critic", "--store", "s.db", "--id", "first")
    assert "enabled(critic) does not hold" in moot("why", "enabled(critic)", "first", "--store", "s.db").stdout
    assert "did you mean first?" in moot("why", "a", "frist", "--store", "s.db", status=2).stderr
    assert "as it ran" in moot("why", "a", "first", "--store", "s.db", "--no-tom", status=2).stderr


def test_a_policy_alone(moot, write):
    write("situation.lp", "given(expert(ann,money)). given(spoke(ann)).")
    write("policy.lp", "next(conclude) :- spoke(A) : expert(A,_).\nnext(review) :- not next(conclude).")
    out = moot("why", "next(X)", "situation.lp", "--policy", "policy.lp").stdout
    assert "next(conclude)  policy.lp:1" in out


def test_a_policy_that_derives_two_actions_can_be_asked_about(moot, write):
    write("policy.lp", "next(speak(A)) :- expert(A,_).")
    out = moot("why", "next(X)", "case.lp", "--policy", "policy.lp").stdout
    assert "stops short" in out and "matches 2 atoms" in out


def test_no_answer_set_is_status_1_with_the_clash(moot, write):
    write("clash.lp", "a.\nb.\nc.\n:- a, b.\n")
    document = json.loads(moot("why", "anything", "clash.lp", "--json", status=1).stdout)
    assert document["answer_set"] is None
    assert [part["rule"]["line"] for part in document["clash"]["rules"] + document["clash"]["facts"]] == [4, 1, 2]


def test_a_constraint_that_fails_midway_through_a_discussion(moot, write):
    write("never.lp", "%! Bob must stay silent.\n:- spoke(bob).")
    out = moot("why", "a", "case.lp", "never.lp", status=1).stdout
    assert "Bob must stay silent.  never.lp:2" in out and "routed(2,speak(bob))" in out


def test_dot_and_standard_input(moot):
    assert moot("why", "b", "-", "--dot", stdin="a. b :- a.").stdout.startswith("digraph")


def test_control_characters_do_not_reach_the_terminal(moot):
    assert "\x1b" not in moot("why", "b", "-", stdin='a("\x1b[31m"). b :- a(_).').stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["beleives(ann,key,drawer)", "story.lp"], "did you mean believes(ann,key,drawer)"),
        (["believes(anne,key,drawer)", "story.lp"], "did you mean ann?"),
        (["Chosen(a)", "case.lp"], "is not an atom"),
        (["a", "case.lp", "--turn", "99"], "there is no turn 99"),
        (["a", "story.lp", "--turn", "1"], "--turn needs a discussion"),
        (["a", "story.lp", "--json", "--dot"], "choose one"),
        (["a", "investmnt"], "did you mean investment?"),
    ],
)
def test_bad_input(moot, arguments, message):
    assert message in moot("why", *arguments, status=2).stderr
