import pytest
from proving import program_of

from moot.engine.explain.explainer import explain


def why_not(text, goal):
    explanation = explain(program_of(text), goal, full=True, verify=True)
    assert not explanation.holds
    return explanation


def stops(text, goal):
    return [attempt["stop"]["text"] for attempt in why_not(text, goal).to_json()["attempts"]]


@pytest.mark.parametrize(
    ("text", "goal", "expected"),
    [
        ("age(bob,15). ok(X) :- age(X,A), A >= 18.", "ok(bob)", ["15 >= 18"]),
        ("b(x,1). ok(X) :- not b(X,_), X = x.", "ok(x)", ["not b(x,1)"]),
        ("a(1;2). b(2). p :- a(X), b(X), c(X).", "p", ["c(2)"]),
        ("a(1). b(2). c(2). p :- a(X), b(X), c(X).", "p", ["a(2)"]),
        ("e(a,b). g(X) :- e(X,Y), e(Y,Z).", "g(c)", ["e(c,_)"]),
        ("e(a,b;c,d). at(a). at(Y) :- at(X), e(X,Y).", "at(d)", ["at(c)"]),
        ("a. p :- b, c. p :- a, d. q :- e.", "p", ["d", "b"]),
        ("p(f(X)) :- q(X). p(g(X)) :- r(X).", "p(g(1))", ["r(1)"]),
        ("q(1). r(2). p(X+Y) :- q(X), r(Y).", "p(9)", ["p(3)"]),
        ("best(review). next(A) :- best(A).", "next(speak(X))", ["best(speak(_))"]),
        ("v(1). p :- #count { X : v(X) } >= 2.", "p", ["2 <= #count { X: v(X) }"]),
        ("t(3). p(X) :- t(T), saw(X,T,_).", "p(a)", ["saw(a,_,_)"]),
        ("t(3). saw(a,2,x). p(X) :- t(T), saw(X,T,_).", "p(a)", ["t(2)"]),
        ("{ p(X) : q(X) }. q(1).", "p(2)", ["q(2)"]),
    ],
)
def test_each_rule_names_the_literal_that_stops_its_closest_instance(text, goal, expected):
    assert stops(text, goal) == expected


def test_it_goes_on_into_whatever_stopped_the_rule():
    tree = why_not("a :- b.\nb :- c, not d.\nc.\nd :- e.\ne.", "a").to_json()
    path = []
    while tree:
        path.append((tree["atom"], tree["holds"], tree["rule"]["line"]))
        tree = next(iter(tree["because"]), None)
    assert path == [("a", False, 1), ("b", False, 2), ("d", True, 4), ("e", True, 5)]


def test_a_conditional_literal_shows_the_case_that_fails():
    tree = why_not("d(1..3). q(1;3). p :- q(X) : d(X).", "p").to_json()
    assert [(node["atom"], node["holds"]) for node in tree["because"]] == [("d(2)", True), ("q(2)", False)]


def test_an_aggregate_shows_its_value():
    assert "it comes to 1" in "\n".join(why_not("v(1). p :- #count { X : v(X) } >= 2.", "p").lines())


def test_a_missing_fact_is_shown_beside_those_like_it():
    lines = why_not("knows(ann,x;bob,y). p :- knows(ann,y).", "p").lines()
    assert lines[-3].endswith("no fact or rule gives it; there is knows(ann,x) and knows(bob,y)")


def test_an_unfounded_loop_and_an_endless_regress_both_end():
    assert why_not("a :- b. b :- a.", "a").lines()[-3].endswith("not a  see above")
    assert len(why_not("view(V) :- view((V,A)).", "view(x)").proof.steps) == 2
    assert len(explain(program_of("p(X) :- p(X+1)."), "p(0)").lines()) < 60


def test_a_break_far_down_a_chain_is_found():
    text = "e(X,X+1) :- X = 1..400, X != 7. at(1). at(Y) :- at(X), e(X,Y)."
    assert any("stops at 7 != 7" in line for line in why_not(text, "at(400)").lines())


@pytest.mark.parametrize(
    ("goal", "known", "meant"),
    [
        ("belives(ann,box)", False, ("believes(ann,box)",)),
        ("believes(ann)", False, ("believes(_,_)",)),
        ("believes(anne,bx)", True, ("believes(ann,box)",)),
        ("believes(box,ann)", True, ()),
    ],
)
def test_a_misspelt_atom_gets_a_suggestion(goal, known, meant):
    explanation = why_not("believes(ann,box).", goal)
    assert (explanation.known, explanation.suggestions) == (known, meant)


@pytest.mark.parametrize(
    "rest",
    [
        "down :- not up. down :- heavy.",
        "down :- not up. down :- slow. slow :- down. slow :- heavy.",
        "down :- tired. tired :- not up. down :- not light. light :- up, not heavy.",
    ],
)
def test_a_loop_through_not_is_left_where_it_can_be(rest):
    proof = explain(program_of(f"heavy. up :- not down. {rest}"), "up", full=True, absences=True, verify=True).proof
    assert "heavy" in proof.steps
    assert not any(claim.atom == "up" for step in proof.steps.values() for claim in step.claims)


def test_a_position_is_won_by_the_move_that_does_not_come_back():
    text = "move(a,b; b,c; c,d; d,a; a,z). win(X) :- move(X,Y), not win(Y)."
    assert explain(program_of(text), "win(a)", verify=True).to_json()["bindings"]["Y"] == "z"


def test_the_literal_that_is_blamed_is_not_the_circular_one():
    assert stops("heavy. up :- not down, not heavy. down :- not up.", "up") == ["not heavy"]


@pytest.mark.parametrize(
    ("text", "lead"),
    [
        ("p :- q. q :- r, s. r.", ["It would take s, which nothing states."]),
        (
            "name(bob). age(15).\np :- q. q :- name(_), age(A), A >= 18.",
            ["It would take 15 >= 18, at t.lp:2. That fails because of:", "  age(15)  fact, t.lp:1"],
        ),
        (
            "late.\nbarred :- late. p :- not barred.",
            ["It would take not barred, at t.lp:2. That fails because of:", "  late  fact, t.lp:1"],
        ),
    ],
)
def test_it_leads_with_what_the_user_could_change(text, lead):
    assert why_not(text, "p").lines()[1 : 2 + len(lead)] == [*lead, ""]


def test_a_slot_that_has_no_value_is_not_left_as_a_variable():
    text = "%! {X} has {N} points, since turn {T}.\np :- score(X, N, T)."
    assert why_not(text, "p").to_json()["attempts"][0]["sentence"] == "Something has some points, since some turn."
