"""The facts from which `asp/checks/expectations.lp` tells what a test does not really check. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from clingo import Symbol, SymbolType

from ..discussion.floor import FLOOR
from ..discussion.script import ANY
from ..discussion.settings import stated
from ..logic.errors import Problem
from ..logic.lexis import names_in
from ..logic.library import bundled
from ..logic.outline import Rule, RuleIndex, rules_in
from ..logic.program import Program, cut_down
from ..logic.solver import solve
from ..logic.sources import Source, Statement, statements
from ..logic.syntax.tree import joined, nodes_of, outermost, variants_of, walk
from ..logic.syntax.values import leaves, value_of
from ..logic.terms import Signature, atom, facts, signature, spell, string
from ..logic.vocabulary import vocabulary, with_role
from ..scenario.checks import Places, cause_of
from ..scenario.lint import unintended
from .case import Case
from .consequences import marks, possible, probing
from .discovery import HOW_TO_RUN, is_expectation
from .expectations import AT_END, EXPECTATIONS, Expectation
from .trial import Trial

_LOG = {("routed", 2), ("logged", 3)}
_GIVES = marks("gives", 1)


def idle_in(trial: Trial, *, policy_given: bool) -> list[Problem]:
    """The warnings for a test that has been run."""
    case, sources = trial.case, trial.case.scenario.sources
    rules = rules_in(sources)
    found = [*_of_the_run(trial), *_of_the_rules(trial, rules)]
    found += [atom("policy_named")] * (policy_given or bool(stated(case.scenario, "policy")))
    found += [atom("saved_counterexample", 0)] * (f"% {HOW_TO_RUN}" in sources[0].text and bool(rules))
    found += (fact for expectation in trial.checked for fact in _of_expectation(expectation, trial))
    if denied := {expectation.subject for expectation in trial.checked if expectation.denies}:
        for when in ("turn", "end"):
            found += (atom("derivable", atom(when), _text(p)) for p in denied & _derivable(case, when))
    return _judged(found, rules, sources)


def beside_refusal(sources: Sequence[Source]) -> list[Problem]:
    """The warnings for a test that expects to be refused. Its text may not even parse."""
    written = [statement for source in sources for statement in statements(source) if is_expectation(statement)]
    found = [
        atom("beside_refusal", number, atom(name))
        for number, statement in enumerate(written)
        if (name := names_in(statement.text)[0]) != "expect_refusal"
    ]
    return _judged(found, [Rule(statement) for statement in written], sources) if found else []


def _judged(found: Iterable[Symbol], rules: list[Rule], sources: Sequence[Source]) -> list[Problem]:
    program = Program((*bundled("checks/expectations.lp"), Source("<test>", facts("", found).text, "library")))
    places, problems = Places(rules), []
    for slip in solve(program, {("slip", 3)}, most=1).answer_sets[0]:
        where = slip.arguments[0]
        if where.type is SymbolType.Number:
            problems.append(rules[where.number].statement.problem(cause_of(slip)))
        else:
            problems.append(places.of(where).problem(f"{where}: {cause_of(slip)}"))
    return unintended(sorted(problems), sources)


def _text(predicate: Signature) -> Symbol:
    return string(spell(predicate))


def _of_the_run(trial: Trial) -> Iterator[Symbol]:
    inputs, kind = trial.case.scenario.inputs, trial.case.kind
    yield from (*inputs.of("option", 1), *inputs.of("expert", 2), *inputs.of("given", 1), *inputs.of("given", 2))
    yield from inputs.of("briefed", 2)
    flags = {
        "discussed": kind == "discussion",
        "policy_alone": kind == "policy",
        "routed_by_policy": trial.case.policy is not None,
        "ended": trial.run is not None and trial.run.outcome in ("concluded", "escalated"),
        "barren": any(expectation.kind == "expect_no_answer_set" for expectation in trial.checked),
    }
    yield from (atom(name) for name, holds in flags.items() if holds)
    for step, _ in inputs.rows("given", 2):
        if kind != "team" or (step.type is SymbolType.Number and trial.run and trial.run.outcome and not trial.departs):
            yield atom("numbered", step)
    yield from (atom("played", step) for step in trial.steps_played)


def _of_the_rules(trial: Trial, rules: list[Rule]) -> Iterator[Symbol]:
    """The statements that should give expectations and give none, and the inputs that are expected as stated."""
    scenario = trial.case.scenario
    making = {n: rule for n, rule in enumerate(rules) if rule.defines & EXPECTATIONS and _may_give_nothing(rule)}
    early = Program((*trial.case.library, *cut_down(scenario.sources, with_role("input"))))
    late = {n for n, rule in making.items() if rule.defines & AT_END and trial.derives}
    for program, numbers in (
        (trial.last, late),
        (early if scenario.has_library else scenario.program(), making.keys() - late),
    ):
        if program and numbers:
            probes = (text for n in numbers for text in _probes(n, making[n].statement, scenario.sources[0].kind))
            given = possible(program.plus(probing(scenario.sources[0], probes)), _GIVES)
            for n in numbers - {mark.arguments[0].number for mark in given} if given is not None else ():
                yield atom("gives_nothing", n, _text(min(making[n].defines)))
    inputs = {
        e.atom for e in trial.checked if e.kind == "expect" and e.subject in with_role("input") - with_role("output")
    }
    if inputs and scenario.has_library:
        written = {"".join(rule.statement.text.split()) for rule in rules if rule.kind == "fact"}
        yield from (atom("stated_as_fact", fact) for fact in inputs if f"{fact}." in written)


def _may_give_nothing(rule: Rule) -> bool:
    return rule.kind == "rule" or (rule.kind == "fact" and ".." in rule.statement.code)


def _probes(number: int, statement: Statement, kind: str) -> Iterator[str]:
    for node in variants_of(statement):
        yield f"__gives_{kind}({number}) :- {joined([node.head, *node.body])}."


def _of_expectation(expectation: Expectation, trial: Trial) -> Iterator[Symbol]:
    fact, sources = expectation.fact, trial.case.sources
    if expectation.kind == "expect":
        yield from [atom("checked", fact)] if expectation.subject in with_role("input") else []
    elif expectation.kind == "expect_departure" and expectation.subject == ("speak", 1):
        yield from (atom("unwritten", fact, term) for term in _unwritten(expectation.atom.arguments[0], sources))
    elif expectation.kind == "expect_only":
        yield from (atom("unwritten", fact, term) for term in _unwritten(expectation.atom, sources))
    elif expectation.denies:
        yield atom("checked", fact)
        yield atom("predicate_of", fact, _text(expectation.subject))
        for argument in expectation.atom.arguments:
            yield from (atom("unwritten", fact, term) for term in _unwritten(argument, sources))
        word = vocabulary().get(expectation.subject)
        if word and word.signature not in trial.case.scenario.helpers:
            for parameter, value in zip(word.parameters, expectation.atom.arguments, strict=True):
                if ANY.name not in leaves(value_of(value)):
                    yield atom("argument_of", fact, string(parameter.name), value)


def _derivable(case: Case, when: str) -> set[Signature]:
    """The predicates that may hold, whatever is said and whoever is given the floor."""
    own = () if case.kind in ("policy", "team") else case.scenario.sources
    rules = rules_in((*case.library, *(case.policy.rules() if case.policy else ()), *own))
    given = {p for rule in rules for p in rule.reads} - {p for rule in rules for p in rule.defines}
    if case.kind in ("discussion", "story"):
        given -= with_role("input", "rule") | (FLOOR if when == "end" or case.kind == "story" else set())
    given |= _LOG if case.kind == "discussion" else with_role("situation") if case.policy else set()
    given |= {signature(row[-1]) for arity in (1, 2) for row in case.scenario.inputs.rows("given", arity)}
    return given.union(*(rule.defines for rule in RuleIndex(rules).able(given)))


def _unwritten(term: Symbol, sources: Sequence[Source]) -> Iterator[Symbol]:
    """The parts of a term whose name and arity, or whose text, the program has only in expectations."""
    if term.type is SymbolType.String:
        if not any(str(term) in statement.text for source in sources for statement in _others(source, str(term))):
            yield term
    elif term.type is SymbolType.Function and term != ANY:
        shape = (term.name, len(term.arguments))
        if term.name and not any(_writes(source, shape) for source in sources):
            yield _text(shape) if term.arguments else term
        for argument in term.arguments:
            yield from _unwritten(argument, sources)


def _others(source: Source, text: str) -> Iterator[Statement]:
    """The statements that have the text, but for expectations."""
    found = statements(source) if text in source.text else ()
    return (statement for statement in found if text in statement.text and not is_expectation(statement))


@lru_cache(maxsize=4096)
def _writes(source: Source, shape: Signature) -> bool:
    nodes = (node for s in _others(source, shape[0]) if shape[0] in names_in(s.text) for node in nodes_of(s))
    return any(outermost(part) == shape for node in nodes for part in walk(node))
