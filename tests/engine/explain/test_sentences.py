"""Every rule that a user can meet in a proof says itself in English."""

import re

import pytest
from clingo import parse_term
from proving import Proved

from moot.engine import Discussion, load, parse, why
from moot.engine.answers.naming import names_for
from moot.engine.explain.prover import Prover
from moot.engine.logic.library import bundled, names_in, standard_library
from moot.engine.logic.outline import rules_in
from moot.engine.logic.sentences import fill, holes_in
from moot.engine.logic.syntax.clauses import clauses
from moot.engine.logic.syntax.values import parse as value

pytestmark = pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")

CASE = """option(a; b). expert(ann, money). expert(bob, tech). stale_before(2020).
evidence(study, a, money, 3). dated(study, 2010). briefed(ann, study)."""
PASTED = re.compile(r"[.?] [a-z]|[.?][.,;:)]|\{\w+\}|\w\(|#sup|#inf")


@pytest.mark.slow
def test_every_bundled_rule_has_a_sentence_whose_slots_it_binds():
    sources = (*standard_library(), *bundled("routing/policies/*.lp"), *bundled("examples/*.lp"))
    faults = []
    for statement in (rule.statement for rule in rules_in(sources) if rule.reads and rule.kind != "directive"):
        for clause in clauses(statement):
            bound = clause.head.names.union(*(literal.variables for literal in clause.body))
            if not statement.sentence or not holes_in(statement.sentence) <= bound:
                faults.append(f"{statement.file}:{statement.line}")
    assert faults == []


@pytest.mark.slow
@pytest.mark.parametrize("name", names_in("examples"))
def test_no_step_of_an_example_has_an_empty_slot_or_a_sentence_in_one(name):
    subject = load(name)
    programs = [subject.program()]
    if subject.has_panel:
        subject = Discussion(subject)
        one_of_each_action = {turn.action: turn.n for turn in subject.run().turns[:7]}
        programs = [subject.program(), *map(subject.program, one_of_each_action.values())]
    faults = {}
    for proved in map(Proved, programs):
        prover = Prover(proved.prover.book, proved.prover.answer, names_for(subject))
        for atom in {re.sub(r"(?<=[(,])\w+(?=[,)])", "", atom): atom for atom in proved.atoms}.values():  # by shape
            (instance,) = prover.step(prover.claim(value(atom))).instances
            if instance.met and (not instance.rule.sentence or PASTED.search(instance.rule.sentence)):
                faults[instance.rule.place] = instance.rule.sentence
    assert faults == {}


@pytest.mark.parametrize(
    ("sentence", "term", "expected"),
    [
        ("Ann has spoken since {X} came up.", "stale(study)", "Ann has spoken since the age of study came up."),
        ("Open for Ann: {X}", "stale(study)", "Open for Ann: Study is too old to rely on."),
        ("{X} favours a.", "((ann,bob),ann)", "Ann's picture of bob's picture of ann favours a."),
        ("{X} is due.", "circling(ann,bob)", "The point “"),
    ],
)
def test_a_slot_takes_a_phrase_unless_it_stands_for_a_sentence(sentence, term, expected):
    assert fill(sentence, {"X": parse_term(term)}, names_for(Discussion(parse(CASE)))).startswith(expected)


def test_why_names_an_issue_by_a_phrase():
    assert "The Critic has flagged the age of study." in "\n".join(why("flagged(stale(study))", parse(CASE)).lines())
