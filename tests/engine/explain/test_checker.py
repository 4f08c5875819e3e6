import ast
import copy
import random
from pathlib import Path

import pytest
from proving import Proved, program_of
from random_programs import disjunctive_program, random_program

from moot.engine.answers.discussion import Discussion
from moot.engine.explain import checker, checker_loops, checker_rules
from moot.engine.explain.checker import Rejected
from moot.engine.explain.goal import read_goal
from moot.engine.logic.library import names_in
from moot.engine.scenario.scenario import load


def test_it_imports_nothing_else_of_moot():
    for module in (checker, checker_loops, checker_rules):
        for node in ast.walk(ast.parse(Path(module.__file__).read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.module.startswith("checker_") if node.level else "moot" not in node.module
            elif isinstance(node, ast.Import):
                assert not any("moot" in alias.name for alias in node.names)


@pytest.mark.slow
@pytest.mark.parametrize("name", names_in("examples"))
def test_it_accepts_every_atom_of_a_bundled_example(name):
    scenario = load(name)
    programs = [scenario.program()]
    if scenario.has_panel:
        discussion = Discussion(scenario)
        turns = discussion.run().turns
        one_of_each_action = {turn.action: turn.n for turn in turns[: len(turns) // 2]}
        programs = [discussion.program(), *map(discussion.program, one_of_each_action.values())]
    for proved in map(Proved, programs):
        assert proved.check(proved.everything()) >= len(proved.atoms) > 100


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_it_accepts_why_and_why_not_in_random_programs(first):
    solvable = [
        proved for seed in range(first, first + 30) if (proved := Proved(program_of(random_program(seed)))).prover
    ]
    assert len(solvable) >= 10
    for proved in solvable:
        assert proved.check(proved.everything()) >= len(proved.atoms)
        missing = proved.missing([1, 3])
        assert proved.check(proved.document(missing)) >= len(missing)


def test_it_accepts_the_proofs_of_overlapping_disjunctions():
    solvable = [proved for seed in range(190, 230) if (proved := Proved(program_of(disjunctive_program(seed)))).atoms]
    assert len(solvable) >= 20
    for proved in solvable:
        assert proved.check(proved.everything(absences=True)) >= len(proved.atoms)


@pytest.mark.parametrize(
    ("atom", "idle", "rest"),
    [
        ("a", "a ; b.", "b. a ; d. :- d."),
        ("a", "a ; b.", "b :- a. b :- c. c. a ; d. :- d."),
        ("a", "a ; not b.", "{ b }. :- b. a ; d. :- d."),
        ("a", "a ; p(X) : n(X).", "n(1..2). p(2). a ; d. :- d."),
        ("p(1)", "p(1) ; p(2).", "p(2). p(X) :- p(Y), e(X, Y). e(2, 3). p(1) ; d. :- d."),
    ],
)
def test_a_disjunction_that_something_else_satisfies_supports_nothing(atom, idle, rest):
    proved = Proved(program_of(f"{idle}\n{rest}"))
    proof = tree(proved, atom)
    assert proof["rule"]["line"] == 2
    proof["rule"] |= {"line": 1, "text": idle}
    with pytest.raises(Rejected, match="does not follow"):
        proved.check(proof)


def test_a_disjunction_supports_atoms_that_derive_each_other():
    proved = Proved(program_of("x ; y.\nw :- x. w :- y.\nx :- w. y :- w."))
    assert proved.check(proved.everything()) == 3


PROGRAM = """d(1..3). e(1,2). e(2,3). e(3,2). other.
at(1).
at(Y) :- at(X), e(X,Y).
n(N) :- N = #count { X : at(X) }, N < 9, not off(_).
every :- at(X) : d(X).
few :- #count { X : d(X) } < 9.
ok(X) :- d(X), X > 1, not at(X).
ok(X) :- off(X).
{ may }. :- may.
"""


@pytest.fixture(scope="module")
def proved():
    return Proved(program_of(PROGRAM))


def tree(proved, atom):
    atom = read_goal(atom)
    holds = bool(proved.prover.answer.matching(atom))
    document = proved.document([(atom, holds)])
    assert proved.check(document)
    return document


def test_it_rejects_a_circular_proof_whose_every_step_is_sound(proved):
    three = tree(proved, "at(3)")
    two = three["because"][0]
    two["bindings"]["X"] = "3"
    two["because"] = [{"atom": "at(3)", "holds": True, "shared": True, "because": []}, tree(proved, "e(3,2)")]
    with pytest.raises(Rejected, match="rests on itself"):
        proved.check(three)


FOLLOWS = "does not follow from its premises"
FAILS = "does not fail as is said"


@pytest.mark.parametrize(
    ("atom", "tamper", "complaint"),
    [
        ("at(2)", lambda t, _: t.update(atom="at(4)"), "is not in the answer set"),
        ("at(2)", lambda t, _: t.update(atom="at(3)"), FOLLOWS),
        ("at(2)", lambda t, _: t.update(holds=False), "is in the answer set"),
        ("at(2)", lambda t, _: t["rule"].update(line=4), "no such rule at t.lp:4"),
        ("at(2)", lambda t, _: t["rule"].update(text="at(2).", line=2), "no such rule"),
        ("at(2)", lambda t, _: t.update(kind="fact", because=[]), FOLLOWS),
        ("at(2)", lambda t, _: t["bindings"].update(X="3"), FOLLOWS),
        ("at(2)", lambda t, _: t["bindings"].update(X="1. ok'(0)"), "malformed"),
        ("at(2)", lambda t, _: t["because"][0].update(cut=True), "never proved"),
        ("at(2)", lambda t, prove: t["because"].append(prove("other")), FOLLOWS),
        ("at(2)", lambda t, _: t.pop("bindings"), "malformed"),
        ("n(3)", lambda t, _: t["because"].pop(), FOLLOWS),
        ("n(3)", lambda t, _: t["literals"][0].update(value="2"), FOLLOWS),
        ("n(3)", lambda t, _: t["bindings"].update(X="1"), FOLLOWS),
        ("off(_)", lambda t, _: t.update(atom="at(_)"), "has a match"),
        ("few", lambda t, _: t["because"].pop(), FOLLOWS),
        ("every", lambda t, _: t.update(because=t["because"][:-2]), FOLLOWS),
        ("ok(2)", lambda t, _: t["attempts"].pop(), "the rule at t.lp:8 is left out"),
        ("ok(2)", lambda t, _: t["attempts"][0]["stop"].update(position=1), FAILS),
        ("ok(2)", lambda t, _: t["attempts"][0]["bindings"].update(X="3"), FAILS),
        ("ok(2)", lambda t, _: t["attempts"][0].pop("stop"), FAILS),
    ],
)
def test_it_rejects_a_proof_that_was_tampered_with(proved, atom, tamper, complaint):
    document = tree(proved, atom)
    tamper(document, lambda other: tree(proved, other))
    with pytest.raises(Rejected, match=complaint):
        proved.check(document)


def test_it_rejects_a_random_proof_with_a_needed_premise_taken_out():
    tampered = 0
    for seed in range(60):
        proved = Proved(program_of(random_program(seed)))
        document = proved.everything() if proved.prover else {"continued": []}
        steps = [node for node in document["continued"] if node.get("kind") and node["because"]]
        plain = [i for i, node in enumerate(document["continued"]) if node in steps and is_plain(node)]
        if plain:
            rng, changed = random.Random(seed), copy.deepcopy(document)
            because = changed["continued"][rng.choice(plain)]["because"]
            because.remove(rng.choice(because))
            tampered += 1
            with pytest.raises(Rejected):
                proved.check(changed)
    assert tampered >= 12


def is_plain(node):
    """With no pool, interval or `_`, each premise is the only one that can stand for its literal."""
    loose = any(mark in node["rule"]["text"] for mark in ("..", "(1;", "_", "{"))
    return not loose and all(literal["kind"] in ("atom", "comparison") for literal in node["literals"])
