import json
import pickle
import shutil
import subprocess

import pytest
from proving import program_of

from moot.engine.explain.explainer import explain
from moot.engine.logic.errors import BadInput


def proof(text, goal, **options):
    """The whole proof as JSON, once the checker has accepted it."""
    return explain(program_of(text), goal, full=True, verify=True, **options).to_json()


def shown(text, goal, **options):
    return "\n".join(explain(program_of(text), goal, **options).lines())


def premises(node):
    return [("" if child["holds"] else "not ") + child["atom"] for child in node["because"]]


def test_a_step_has_its_sentence_file_line_and_premises():
    text = "age(ann,30).\n%! {X} may drive at {A}.\ndrives(X) :- age(X,A), A >= 18,\n  not banned(X,_).\n"
    assert shown(text, "drives(ann)").split("\n")[2:] == [
        "drives(ann)  t.lp:3",
        "│  Ann may drive at 30.",
        "├─ age(ann,30)  fact, t.lp:1",
        "├─ 30 >= 18",
        "└─ not banned(ann,_)",
    ]
    tree = proof(text, "drives(ann)")
    assert (tree["atom"], tree["holds"], tree["rule"]["file"], tree["rule"]["line"]) == ("drives(ann)", True, "t.lp", 3)
    assert premises(tree) == ["age(ann,30)", "not banned(ann,_)"]


def test_a_rule_with_no_sentence_is_quoted_without_its_comments():
    assert proof("b(1 %* one *%).\na :- % why not\n  b(1).", "a")["sentence"] == "a :- b(1)."


@pytest.mark.parametrize(
    ("text", "goal", "expected"),
    [
        ("q(2). p :- q(1;2).", "p", ["q(2)"]),
        ("q(2). p :- q(1..3).", "p", ["q(2)"]),
        ("q(1). p :- not q(1..2).", "p", ["not q(2)"]),
        ("q(3). p(X;X+10) :- q(X).", "p(13)", ["q(3)"]),
        ("q(7). p(X) :- q(2*X+1).", "p(3)", ["q(7)"]),
        ("q(2;3). r(4;6). p(X+Y) :- q(X), r(Y).", "p(9)", ["q(3)", "r(6)"]),
        ("a(4,3). b(2,9). p :- a(X*X,Y), b(X,Y*Y).", "p", ["a(4,3)", "b(2,9)"]),
        ("q(-7). p(X/2,X\\2) :- q(X).", "p(-3,-1)", ["q(-7)"]),
        ("q(3). p(X) :- 0 < X, X < Y, Y < 4, q(Y).", "p(2)", ["q(3)"]),
        ("p(X,Y) :- 0 < X < Y < 4.", "p(1,3)", []),
        ("-q(f(a)). p(-X) :- -q(X).", "p(-f(a))", ["-q(f(a))"]),
        ("#const n=2. q(n). n :- q(2).", "n", ["q(2)"]),
        ("#const n=2. q(2). p(X) :- q(X).", "p(n)", ["q(2)"]),
        ('q("a,\\"(b)\\n",(1,),()). p :- q(_,(_,),_).', "p", ['q("a,\\"(b)\\n",(1,),())']),
        ('q(1;a;"s";f(x)). p(X) :- q(X), X >= Y : q(Y).', "p(f(x))", ["q(f(x))", "q(1)", "q(a)", 'q("s")']),
        ("d(1;2). q(1;2). p :- q(X) : d(X).", "p", ["d(1)", "q(1)", "d(2)", "q(2)"]),
        ("d(1;2). p :- not q(X) : d(X).", "p", ["d(1)", "not q(1)", "d(2)", "not q(2)"]),
        ("q(1..3). n(N) :- N = #count { X : q(X), X > 1 }.", "n(2)", ["q(2)", "q(3)"]),
        ("w(a,2;b,2;c,-1). n(N) :- N = #sum { W,X : w(X,W) }.", "n(3)", ["w(a,2)", "w(b,2)", "w(c,-1)"]),
        ("w(a,2;b,2). n(N) :- N = #sum { W : w(_,W) }.", "n(2)", ["w(a,2)"]),
        ("q(1..3). n(N) :- N = #max { X : q(X) }.", "n(3)", ["q(3)"]),
        ("n(N) :- N = #min { X : q(X) }.", "n(#sup)", []),
        ("a. p :- 2 { a; not b; c }.", "p", ["a", "not b"]),
        ("q(1;2). r(7). 2 { p(X) : q(X) } :- #count { X : r(X) } = 1.", "p(2)", ["r(7)", "q(2)"]),
        ("a :- not not a. :- not a.", "a", []),
        ("#external a. [true] b :- a.", "b", ["a"]),
    ],
)
def test_each_construct_cites_what_it_used(text, goal, expected):
    assert premises(proof(text, goal)) == expected


def test_a_positive_cycle_is_left_by_its_outside_support():
    tree = proof("a :- b. b :- a. b :- c. c :- a. c :- d. d.", "a")
    chain = []
    while tree["because"]:
        (tree,) = tree["because"]
        chain.append(tree["atom"])
    assert chain == ["b", "c", "d"]


def test_a_recursive_aggregate_counts_only_what_came_before():
    text = """
    owns(a,b,60; a,c,30; b,c,30; c,b,10).
    controls(X,Y) :- owns(X,Y,_), #sum { S,X : owns(X,Y,S); S,Z : controls(X,Z), owns(Z,Y,S) } > 50.
    """
    assert "controls(a,b)" in premises(proof(text, "controls(a,c)"))
    assert "controls(a,c)" not in premises(proof(text, "controls(a,b)"))


@pytest.mark.parametrize("text", ["a :- b : c. c :- a. b :- c.", "a | b. a :- b. b :- a."])
def test_loops_through_a_condition_or_a_disjunction_have_proofs(text):
    assert proof(text, "a")["verified"] >= 1


def test_a_choice_says_so():
    assert "a  chosen, t.lp:1" in shown("{ a }. :- not a.", "a")


def test_a_shared_part_is_printed_once():
    text = "p(0). p(N+1) :- l(N), r(N), N < 40. l(N) :- p(N). r(N) :- p(N)."
    assert shown(text, "p(3)", full=True).count("see above") == 2
    assert len(json.dumps(proof(text, "p(40)"))) < 100_000


CHAIN = "edge(X,X+1) :- X = 1..1500. at(1). at(Y) :- at(X), edge(X,Y). at(X) :- at(Y), edge(X,Y)."


def test_a_long_proof_fits_a_screen_and_opens_further():
    short = shown(CHAIN, "at(1501)")
    assert short.count("\n") < 60 and "…" in short
    assert "at(1499)" in shown(CHAIN, "at(1501)", depth=2)
    assert "at(1498)" not in shown(CHAIN, "at(1501)", depth=2)


@pytest.mark.slow
def test_a_chain_of_thousands_of_steps_survives_every_form():
    explanation = pickle.loads(pickle.dumps(explain(program_of(CHAIN), "at(1501)", full=True, verify=True)))
    assert explanation.verified == 3001
    assert max(map(len, explanation.lines())) < 130
    assert any(line.endswith("at(1)  fact, t.lp:1") for line in explanation.lines())
    assert json.loads(json.dumps(explanation.to_json(), indent=1))["continued"]
    assert explanation.to_dot().count("->") == 4500


def test_a_cut_proof_lists_the_facts_beneath():
    text = "start(0).\np(X) :- start(X).\np(X+1) :- p(X), X < 50."
    assert shown(text, "p(50)").endswith("The steps marked … rest on:\n  start(0)  fact, t.lp:1")


def test_a_wide_aggregate_is_abridged_unless_opened():
    text = "q(1..100). n(N) :- N = #count { X : q(X) }."
    assert "and 92 more" in shown(text, "n(100)")
    assert shown(text, "n(100)", full=True).count("fact") == 100


def test_absences_are_opened_on_request():
    text = "a :- not b. b :- c, not d. c. d."
    assert "stops at not d" not in shown(text, "a", full=True)
    assert "stops at not d" in shown(text, "a", absences=True, verify=True)


def test_a_pattern_explains_each_match():
    text = "p(1,1;1,2;2,2;10,10)."
    assert premises(proof(text, "p(X,X)")) == ["p(1,1)", "p(2,2)", "p(10,10)"]
    assert shown(text, "p(1,_)").startswith("p(1,_) matches 2 atoms.")
    assert not proof("p(1,2). p(X,Y) :- q(X,Y).", "p(X,X)")["holds"]


@pytest.mark.parametrize("goal", ["", "P(a)", "p(", "p(1/0)", "p(a). q", "p :- q", "p(1;2)", "p(1..2)", "3", "p(é)"])
def test_what_is_not_an_atom_is_refused(goal):
    with pytest.raises(BadInput, match=r"is not an atom|plain ASCII"):
        explain(program_of("p(a)."), goal)


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_text_stays_text_in_a_graph():
    graph = explain(program_of('q("x\\"]; evil -> \\\\N &lt;"). p :- q(_), not r.'), "p").to_dot()
    drawn = subprocess.run(["dot", "-Tsvg"], input=graph, capture_output=True, text=True, check=True).stdout
    assert drawn.count('class="node"') == 3
    assert "&amp;lt;" in drawn and "\\\\N" in drawn
