"""`--no-library` takes a program as stock clingo does."""

import json

import pytest

STABLE = """arg(a; b; c). att(a, b; b, a; b, c). cost(c, 2).
in(X) :- arg(X), not out(X).
out(X) :- arg(X), not in(X).
defeated(X) :- in(Y), att(Y, X).
:- in(X), defeated(X).
:- out(X), not defeated(X).
"""


def answer_sets(moot, *arguments):
    return json.loads(moot("solve", "--no-library", "--json", *arguments).stdout)["answer_sets"]


def test_no_name_is_reserved(moot, write):
    encoding = write("stable.lp", STABLE + "#show in/1.")
    assert "derived by Moot" in moot("solve", encoding, status=2).stderr
    assert answer_sets(moot, encoding) == [["in(a)", "in(c)"], ["in(b)"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("p(1..2). #show. #show (X, 10 * X) : p(X).", [["(1,10)", "(2,20)"]]),
        ("p. -p(1). p(2). #show -p/1.", [["-p(1)"]]),
        ("{ a }. b. #show b/0.", [["b"], ["b"]]),
        ("{ a }. #maximize { 1 : a }. b :- unheard_of.", [["a"]]),
        ('#const panel = 3. big :- "9" > panel.', [["big"]]),
    ],
)
def test_what_is_shown_is_what_clingo_shows(moot, write, text, expected):
    assert answer_sets(moot, write("a.lp", text)) == expected


def test_an_undefined_operation_is_a_warning_and_an_overflow_is_refused(moot, write):
    done = moot("solve", "--no-library", write("a.lp", "n(0; 2).\nq(6 / X) :- n(X)."))
    assert "q(3)" in done.stdout and "a.lp:2: 6 / 0 is undefined" in done.stderr
    assert "past the largest" in moot("solve", "--no-library", write("b.lp", "p(65536 * 65536)."), status=2).stderr


def test_why_explains_a_hidden_atom_in_the_answer_set_that_solve_numbers(moot, write):
    encoding = write("stable.lp", STABLE + "#show. #show X : out(X).")
    assert answer_sets(moot, encoding) == [["a", "c"], ["b"]]
    for number, holds in ((1, False), (2, True)):
        asked = ("defeated(b)", encoding, "--no-library", "--verify", "--json", "--answer-set", number)
        proof = json.loads(moot("why", *asked).stdout)
        assert (proof["holds"], proof["answer_set"]["number"]) == (holds, number)
