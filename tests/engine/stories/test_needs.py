"""Which views are grounded for a scenario's own rules."""

import pytest

from moot.engine import BadInput, load, parse
from moot.engine.answers.discussion import Discussion
from moot.engine.logic.library import ROOT
from moot.engine.logic.solver import solve

STORY = """agent(a; b; c).
happens(1, enter(a, p)).  happens(2, enter(b, p)).  happens(3, enter(c, p)).
happens(4, change(f, x, p)).  happens(5, change(g, y, p)).
"""


def grounded(rules):
    [answer] = solve(parse(STORY + rules).program(), {("tracked", 2)}).answer_sets
    return {f"{view} {fluent}" for view, fluent in answer.rows("tracked", 2)}


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", set()),
        ("ask(a, f).", {"a f"}),
        ("x :- not believes(c, g, _).", {"c g"}),
        ("x(V) :- believes(V, f, _).", {"a f", "b f", "c f"}),
        ("x(F) :- believes(a, F, _).", {"a f", "a g"}),
        ("x(N) :- N = #count { X : believes((a; b), f, X) }.", {"a f", "b f"}),
        ("#const boss = b.  x :- believes(boss, f, x).", {"b f"}),
        ("expect_not(believes(_any, g, z)).", {f"{x} g" if x == y else f"({x},{y}) g" for x in "abc" for y in "abc"}),
        # A nested view brings the one that it pictures, to be compared with it.
        ("x :- believes((((a, a), b), c), f, x).", {"((a,b),c) f", "(b,c) f"}),
        ("ignores_statement(((V, A), B), T) :- view_hears(((V, A), B), T).", set()),
        ("stale_belief(k, f).  x :- stale_belief(k, f).", set()),
    ],
)
def test_only_the_views_that_are_read_are_grounded(rules, expected):
    assert grounded(rules) == expected


def test_a_rule_that_names_an_undeclared_agent_is_refused_at_its_line():
    with pytest.raises(BadInput) as refusal:
        parse("agent(anne; bob).\n\nx :- believes((bob, ann), f, _).", "s.lp")
    assert str(refusal.value) == "s.lp:3: ann in the view (bob,ann) is not a declared agent; did you mean anne?"


def test_a_fault_in_a_story_names_its_file_and_line():
    with pytest.raises(BadInput) as refusal:
        parse("agent(a; b).\nhappens(1, send(m, a, b, f, x)).\n\nhappens(2, ack(m)).\nask((a, z), f).", "s.lp")
    first, second = map(str, refusal.value.problems)
    assert first == "s.lp:4: happens(2,ack(m)): no message named m is ever delivered"
    assert second.startswith("s.lp:5: ask((a,z),f): z is not a declared agent")


@pytest.mark.slow
def test_asking_about_views_does_not_change_a_discussion():
    text = (ROOT / "examples" / "investment.lp").read_text("utf-8")
    asking = parse(text + "ask((((A, B), A); (A, A); panel), mood) :- expert(A, _), expert(B, _).  % intended")
    plain, asked = (Discussion(scenario).run().turns for scenario in (load("investment"), asking))
    assert [turn.log for turn in asked] == [turn.log for turn in plain]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (
            "chain(a, 0). chain((V, b), 1) :- chain(V, 0). chain((V, c), 2) :- chain(V, 1).",
            "x(N) :- chain(V, N), believes(V, f, x). | 0 1 2",
        ),
        (
            'agent("Zoë"). happens(6, enter("Zoë", p)). happens(7, change("the tea", "hot", p)).',
            'x(X) :- believes((a, "Zoë"), % a remark\n "the tea", X). | "hot"',
        ),
        ("thing(f; h).", "x(F) :- thing(F), unknown(a, F). | h"),
        ("thing(f; h).", "x(N) :- N = #count { F : thing(F), unknown(a, safe(F)) }. | 2"),
        ("thing(f; h).", "x(all) :- unknown(a, safe(F)) : thing(F). | all"),
        ("", "x(T) :- 3 <= T <= 7, believes_at(a, f, x, T). | 4 5 6 7"),
        ("", "x(T) :- happens(U, change(g, _, _)), T = U + 10, holds_at(g, X, T), X != T. | 15"),
    ],
)
def test_what_a_body_binds_is_grounded(rules, expected):
    rule, values = expected.split(" | ")
    [answer] = solve(parse(f"{STORY}{rules} {rule}").program(), (), own={("x", 1)}).answer_sets
    assert [str(row[0]) for row in answer.rows("x", 1)] == values.split()
