"""Names stay apart, and leaving rules out changes nothing."""

import re

import pytest

from moot.engine import Discussion, load, parse, solve_scenario
from moot.engine.core.library import ROOT, bundled, standard_library
from moot.engine.core.outline import defined_in, outline, read_in
from moot.engine.core.sources import statements
from moot.engine.core.terms import spell
from moot.engine.core.vocabulary import reserved, vocabulary

RULE_FILES = [s for s in bundled("*/*.lp") if not re.match("asp/(examples|vocabulary)/", s.name)]


def test_a_scenario_may_use_every_inner_name_for_its_own_helpers():
    scenario = load("vendor")
    library = (*standard_library(), *bundled("checks/*.lp"), *bundled("queries/*.lp"), *bundled("policies/default.lp"))
    inner = {predicate for source in library for predicate in defined_in(source) | read_in(source)} - reserved()
    inner = {predicate for predicate in inner if not predicate[0].endswith("__")}
    helpers = [f"{name}({', '.join(['buyer'] * arity)})".removesuffix("()") for name, arity in sorted(inner)]
    text = scenario.sources[0].text + "".join(f"\n{helper}. mine :- {helper}." for helper in helpers)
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
    text = "".join(f"option({name}). evidence(for({name}), {name}, cost, {n}).\n" for n, name in enumerate(names))
    case = parse(f"{text}expert(route_issue, cost). briefed(route_issue, for({names[1]})).")
    result = Discussion(case).run()
    assert (result.turns[0].speaker, result.decision.chosen) == ("route_issue", [names[1]])
    assert {option["option"] for option in result.decision.options} == set(names)
