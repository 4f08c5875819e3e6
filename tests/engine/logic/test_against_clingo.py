"""Moot's watching, linking and pruning change no answer set."""

import operator
import random
import re
import warnings

import pytest
from clingo import Control, MessageCode
from random_programs import arithmetic_program, disjunctive_program, random_program

from moot.engine import BadInput, Discussion, MootWarning, load, parse, solve_scenario
from moot.engine.logic.outline import defined_in
from moot.engine.logic.program import link
from moot.engine.logic.solver import solve, without_display
from moot.engine.logic.terms import signature

LARGEST = 2**31 - 1
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "^": operator.xor, "&": operator.and_}


def stock(text, shown=lambda atom: True):
    """The optimal answer sets that clingo gives, and whether it met an undefined operation."""
    codes = set()
    control = Control(["--opt-mode=optN", "--models=0"], logger=lambda code, _: codes.add(code), message_limit=10**6)
    control.add(text)
    control.ground()
    with control.solve(yield_=True) as models:
        optimal = (model for model in models if model.optimality_proven or not model.cost)
        found = sorted(sorted(map(str, filter(shown, model.symbols(shown=True)))) for model in optimal)
    return found, MessageCode.OperationUndefined in codes


def ours(text, **options):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", MootWarning)
        return sorted(sorted(map(str, answer)) for answer in solve_scenario(parse(text, **options), 10**6).answer_sets)


def is_true_overflow(problem):
    if claim := re.match(r"(-?\d+) (\S+) (-?\d+) is past the largest", problem.cause):
        left, right = int(claim[1]), int(claim[3])
        return abs(left ** min(right, 99) if claim[2] == "**" else OPERATIONS[claim[2]](left, right)) > LARGEST
    return False


def compare(text):
    """Whether the program was solved, and not refused."""
    try:
        found = ours(text, library=False)
    except BadInput as error:
        assert all(map(is_true_overflow, error.problems)), text
        return False
    assert found == stock(text)[0], text
    return True


@pytest.mark.parametrize("write", [arithmetic_program, disjunctive_program, random_program])
def test_without_the_library_the_answer_sets_are_clingos(write):
    assert sum(compare(write(seed)) for seed in range(20)) > 14


def test_with_the_library_they_are_too_unless_an_operation_is_undefined():
    declared = "".join(f"#defined {name}." for name in ("a/0", "b/0", "p/1", "q/1", "r/1", "e/2", "s/2"))
    solved = 0
    for text in (declared + arithmetic_program(seed) for seed in range(100, 115)):
        expected, undefined = stock(text)
        try:
            assert ours(text) == expected, text
            solved += 1
        except BadInput as error:
            assert all(is_true_overflow(p) or (undefined and "is undefined" in p.cause) for p in error.problems), text
    assert solved > 3


def test_a_program_is_refused_exactly_if_an_instance_that_its_guard_allows_overflows():
    roll, refused = random.Random(1), 0
    shapes = [
        "r(Z) :- v(X), v(Y), Z = {0}, X < {1}.",
        "r({0}) :- X < {1}, v(X + 1 - 1), v(Y).",
        "r(Z) :- one(W + 1), Z = {0}, v(X), v(Y), X < {1}.",
        "{{ r({0}) : v(Y), X < {1} }} :- v(X). :- v(X), v(Y), X < {1}, not r({0}).",
        "r(Z) :- Z = #max {{ {0} : v(X), v(Y), X < {1} }}, Z > #inf.",
    ]
    for shape in shapes * 10:
        values = roll.sample([0, 1, -7, 500, 46340, 46341, -65536, 8589934, 999_999_999, LARGEST - 1], 3)
        sign, factor, bound = roll.choice("+-*"), roll.choice(["Y", "-500", "999"]), roll.choice(values)
        pairs = [(x, y if factor == "Y" else int(factor)) for x in values for y in values if x < bound]
        results = {OPERATIONS[sign](y, x) for x, y in pairs}
        text = f"one(1). v({';'.join(map(str, values))}). #show r/1." + shape.format(f"{factor}{sign}X", bound)
        if any(abs(result) > LARGEST for result in results):
            refused += 1
            with pytest.raises(BadInput, match="past the largest integer"):
                ours(text, library=False)
        else:
            kept = sorted(results)[-1:] if "#max" in shape else results
            assert ours(text, library=False) == [sorted(f"r({result})" for result in kept)], text
    assert 5 < refused < 45


@pytest.mark.parametrize("name", ["vendor", "incident", "sally-anne"])
def test_a_pruned_solve_gives_what_the_whole_program_gives(name):
    roll, scenario = random.Random(name), load(name)
    programs = [scenario.program()]
    if scenario.has_panel:
        discussion = Discussion(scenario)
        discussion.run_to(6)
        programs = [discussion.program(turn.n) for turn in roll.sample(discussion.turns, 2)]
    for program in programs:
        linked = link(program)
        (whole,), _ = stock("\n".join(without_display(source).text for source in linked.sources))
        (everything,) = solve(program).answer_sets
        assert sorted(map(str, everything)) == whole
        library = {p for source in program.sources if source.kind == "library" for p in defined_in(source)}
        for predicate in roll.sample(sorted(library.intersection(map(signature, everything)) - linked.primed), 8):
            assert list(solve(program, {predicate}).answer_sets[0]) == everything.of(*predicate), predicate


@pytest.mark.parametrize("seed", range(8))
def test_pruning_keeps_what_choices_and_classical_negation_make_of_the_library(seed):
    roll = random.Random(seed)
    attacks = "; ".join(f"attacks({roll.choice('abc')}, {roll.choice('abc')})" for _ in range(4))
    denial = f"-{roll.choice(['accepted', 'defeated', 'contested'])}({roll.choice('abc')})."
    program = parse(f"argument(a; b; c). {{ {attacks} }}. {denial}").program()
    text = "\n".join(source.text for source in link(program).sources)
    found = sorted(sorted(map(str, answer)) for answer in solve(program, {("attacks", 2)}).answer_sets)
    assert found == stock(text, lambda atom: atom.match("attacks", 2))[0]
