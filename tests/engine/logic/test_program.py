"""Names stay apart, and leaving rules out changes nothing."""

import re

import pytest

from moot.engine import BadInput, Discussion, load, parse, solve_scenario, why
from moot.engine.logic.library import ROOT, bundled, standard_library
from moot.engine.logic.outline import defined_in, outline, read_in
from moot.engine.logic.sources import statements
from moot.engine.logic.terms import facts, spell, term
from moot.engine.logic.vocabulary import reserved, vocabulary

RULE_FILES = [s for s in bundled("*/**/*.lp") if not re.match("asp/(examples|vocabulary)/", s.name)]


@pytest.mark.slow
def test_a_scenario_may_use_every_inner_name_for_its_own_helpers():
    scenario = load("vendor")
    library = (*standard_library(), *bundled("checks/*.lp"), *bundled("queries/*.lp"), *bundled("policies/default.lp"))
    inner = {predicate for source in library for predicate in defined_in(source) | read_in(source)} - reserved()
    inner = {predicate for predicate in inner if not predicate[0].endswith("__")}
    helpers = [f"{name}({', '.join(['buyer'] * arity)})".removesuffix("()") for name, arity in sorted(inner)]
    text = scenario.sources[0].text + "".join(f"\n{helper}. mine :- {helper}.  % intended" for helper in helpers)
    assert Discussion(parse(text), id="vendor").run() == Discussion(scenario).run()


def test_a_helper_keeps_its_name_and_only_its_own_atoms():
    (answer,) = solve_scenario(parse("option(a). total(1, 2, 3). offer(x, y, z, 0). -item(b). item'(c).")).answer_sets
    names = ("total", "offer", "item", "item'")
    assert {str(a) for a in answer if a.name in names} == {"total(1,2,3)", "offer(x,y,z,0)", "-item(b)", "item'(c)"}


def test_show_narrows_only_the_scenarios_own_predicates():
    (answer,) = solve_scenario(parse("argument(a). p(1). q(2). #show p/1.")).answer_sets
    assert set(map(str, answer)) == {"argument(a)", "accepted(a)", "p(1)"}


@pytest.mark.parametrize("source", RULE_FILES, ids=lambda source: source.name)
def test_a_rule_file_has_a_true_header_and_a_sentence_for_each_rule(source):
    header = source.text.partition("\n\n")[0]
    rules = [s for s in statements(source) if not s.code.startswith("#") or s.code.startswith(("#min", "#max"))]
    assert [s.line for s in rules if not s.sentence] == []
    for statement in rules:
        holes = set(re.findall(r"\{(\w+)\}", statement.sentence))
        assert holes <= set(re.findall(r"\w+", statement.code)), statement.line
    if "#include" not in source.text:
        listed = dict(re.findall(r"% (Reads|Derives):(.*(?:\n%  +.*)*)", header))
        assert set(re.findall(r"\w+/\d+", listed.get("Derives", ""))) == set(map(spell, defined_in(source)))
        assert set(re.findall(r"\w+/\d+", listed.get("Reads", ""))) == set(
            map(spell, read_in(source) - defined_in(source))
        )


def test_every_documented_result_is_derived_and_every_input_is_declared_with_its_arity():
    derived = {p for source in RULE_FILES if "#include" not in source.text for r in outline(source) for p in r.defines}
    results = {p for p, word in vocabulary().items() if word.roles & {"output", "report"} and word.topic != "auditing"}
    assert results - derived == set()
    declared = "".join(path.read_text() for path in (ROOT / "vocabulary").glob("*.lp"))
    assert set(re.findall(r"#defined (\w+/\d+)", declared)) == set(map(spell, vocabulary()))


def test_a_scenario_may_use_the_name_of_any_constant_of_the_library_or_the_policy():
    library = (*standard_library(), *bundled("queries/*.lp"), *bundled("policies/default.lp"))
    names = re.findall(r"#const (\w+)", "".join(source.text for source in library))
    text = "".join(
        f"option({name}). evidence(for({name}), {name}, cost, {n}). % intended\n" for n, name in enumerate(names)
    )
    case = parse(f"{text}expert(route_issue, cost). briefed(route_issue, for({names[1]})).")
    result = Discussion(case).run()
    assert (result.turns[0].speaker, result.decision.chosen) == ("route_issue", [names[1]])
    assert {option["option"] for option in result.decision.options} == set(names)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("n(1..3). { conflicts(X, Y) } :- n(X), n(Y), X < Y.", 8),
        ("agent(a) ; agent(b).", 2),
        ("agent(a) :- not agent(b). agent(b) :- not agent(a).", 2),
    ],
)
def test_answer_sets_that_differ_in_an_input_alone_are_all_listed(text, count):
    assert len(set(solve_scenario(parse(text)).answer_sets)) == count


@pytest.mark.parametrize("event", ["tell(a, b, ball, V)) :- knew(V)", "leave(a)) :- holds_at(ball, box, 2)"])
def test_an_event_that_depends_on_the_story_is_refused(event):
    story = "agent(a; b). happens(2, change(ball, box, r)). knew(V) :- believes_at(a, ball, V, 2)."
    with pytest.raises(BadInput, match=":2: events cannot depend on beliefs"):
        parse(f"{story}\nhappens(3, {event}.")


def test_a_policy_may_define_the_classical_negation_of_what_it_reads(write):
    text = """-spoke(A) :- expert(A, _), not spoke(A).
              next(speak(A)) :- -spoke(A), A <= B : -spoke(B).
              next(conclude) :- #count { A : -spoke(A) } = 0. -next(escalate)."""
    discussion = Discussion(parse("option(a). expert(ann, x). expert(bob, y)."), policy=write("p.lp", text))
    assert [turn.speaker for turn in discussion.run().turns[:2]] == ["ann", "bob"]
    assert why("-spoke(bob)", discussion, turn=2, verify=True).holds
    assert not why("-spoke(ann)", discussion, turn=2).holds


def test_the_engine_may_give_facts_of_one_name_and_several_arities():
    given = facts("<given>", map(term, ["p(a)", "p(f(a,b))", 'p("a,b\\n",c)', "p(1,2,3)", "-p(a)", "p"]))
    assert defined_in(given) == {("p", 0), ("p", 1), ("p", 2), ("p", 3), ("-p", 1)}
