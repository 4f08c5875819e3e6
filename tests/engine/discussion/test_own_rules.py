import json

import pytest

from moot.engine import BadInput, Discussion, parse

CASE = "option(soup). expert(cook, taste). evidence(tip, soup, taste, 2). source(tip, opinion). briefed(cook, tip)."
RULES = """
%! {C} is only an opinion.
finding(hearsay(C), blocking) :- covered(C), not logged(_, _, vouch(C)).
covered(C) :- accepted(C), source(C, opinion).
addressed(hearsay(C), A) :- finding(hearsay(C), _), author(A, C).
%! I stand behind {C}. content({C})
own_move(vouch(C), 25) :- tabled(C).
volunteers(V, vouch(C)) :- mind(V, A), author(A, C), flagged(hearsay(C)).
speaks_to(vouch(C), hearsay(C)) :- tabled(C).
"""


@pytest.mark.slow
def test_the_rules_are_stored_and_work_without_their_file(moot, write, tmp_path):
    rules = write("house.lp", RULES)
    run = json.loads(moot("run", write("case.lp", CASE), "--rules", rules, "--id", "d", "--json").stdout)
    rules.unlink()
    assert "Blocking: Tip is only an opinion." in run["turns"][1]["text"]
    assert run["turns"][3]["text"] == "I stand behind tip. Tip [opinion] counts for soup (+2, taste)."
    assert run["decision"]["chosen"] == ["soup"]
    assert "house.lp" in moot("why", "move(cook, vouch(tip))", "d", "--verify", "--full").stdout
    assert "hearsay(tip)" in moot("ask", "d", "flagged(F)", "--json").stdout
    moot("replay", "d")
    moot("report", "d")
    assert "I stand behind tip." in (tmp_path / "d.html").read_text("utf-8")


def test_a_scenarios_helpers_are_shared_and_its_namesakes_are_not(write):
    rules = write("r.lp", "finding(banned(C), blocking) :- banned(C), author(_, C).")
    scenario = parse(
        CASE + "banned(tip). author(me, book). finding(a, b). #show author/2. #show finding/2. #show banned/1."
    )
    result = Discussion(scenario, rules=rules).run()
    assert [issue["issue"] for issue in result.decision.open_issues] == ["banned(tip)"]


def test_a_seat_may_make_an_own_move_only_as_declared(write):
    discussion = Discussion(parse(CASE), rules=[write("r.lp", RULES)])
    with pytest.raises(BadInput, match="is not a move that cook can make"):
        discussion.take("speak(cook)", ["vouch(tip)"])
    assert "I stand behind tip." in discussion.take("speak(cook)", ["claim(tip)", "vouch(tip)"]).text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("finding(f(C), note) :- acepted(C).", r"r.lp:1: acepted/1 is read but never defined; did you mean accepted/1"),
        ("\nfindings(f, note).", r"r.lp:2: nothing reads findings/2; did you mean finding/2"),
        ("gap(g). option(b).", r"r.lp:1: option/1 belongs in the scenario"),
        ("gap(g). accepted(b).", r"accepted/1 is Moot's"),
        ("gap(M) :- move(_, M).", r"move/2 is of the turn being taken"),
        ("% nothing", "must derive finding/2"),
        ("finding(f, grave).", "severity is blocking, query or note"),
        ("volunteers(V, wave) :- mind(V, _).", "cook make the move wave, which is not declared"),
        ("finding(f(X), note).", r"r.lp:1: unsafe variable X"),
    ],
)
def test_a_slip_in_the_rules_is_named(write, text, message):
    with pytest.raises(BadInput, match=message):
        Discussion(parse(CASE), rules=[write("r.lp", text)]).run_to(2)


def test_a_setting_may_not_reach_outside_the_scenarios_folder(moot, write):
    case = write("in/case.lp", CASE + 'setting(rules("../r.lp")).')
    assert "outside the scenario's folder" in moot("run", case, status=2).stderr
