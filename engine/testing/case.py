"""A scenario test, loaded: the rules that it runs with, and what it expects of them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from clingo import Symbol

from ..discussion.script import REPEAT, SCRIPTED
from ..discussion.settings import Settings, stated
from ..logic.errors import did_you_mean, refuse
from ..logic.library import ROOT, bundled, placed, standard_library
from ..logic.outline import defined_in
from ..logic.program import Program, cut_down
from ..logic.solver import AnswerSet
from ..logic.sources import Source
from ..logic.terms import atom, facts, plain, signature, spell, term
from ..policy.language import AMONG, NEXT, STATE, TEAM_SITUATION
from ..policy.policy import SITUATION, Policy
from ..policy.router import Router
from ..scenario.checks import problem_at
from ..scenario.deeds import may_act, with_deeds
from ..scenario.naming import with_named
from ..scenario.scenario import Scenario, checked
from .consequences import possible
from .expectations import AT_END, EXPECTATIONS, Expectation, read_expectations

_LIBRARY = atom("library")


@dataclass(frozen=True)
class Case:
    """`kind` says what runs: a `discussion`, a `story`, a `team`, a `policy` alone, the `rules` under test alone, or a
    `stock` program.
    """

    kind: str
    scenario: Scenario
    library: tuple[Source, ...]
    policy: Policy | None
    expectations: tuple[Expectation, ...]

    @property
    def sources(self) -> tuple[Source, ...]:
        return (*self.library, *(self.policy.sources if self.policy else ()), *self.scenario.sources)

    @property
    def has_acts(self) -> bool:
        return self.kind in ("story", "discussion") and may_act(self.scenario.sources)

    def program(self, step: Symbol | None = None) -> Program:
        """The program of a case that is not a discussion. A `step` adds its own `given/2` facts."""
        given = self.scenario.inputs.terms("given")
        given += [fact for when, fact in self.scenario.inputs.rows("given", 2) if step is not None and when == step]
        if self.policy:
            return self.policy.program(_with_first_state(given, self.policy))
        if self.kind == "rules":
            return Program((*self.sources, self.scenario.needs, facts("<given>", given)))
        return self.scenario.program(self.library)

    def rewritten(self, old: str, new: str) -> Case:
        """The case with the file that reads `old` reading `new`."""

        def edit(sources: tuple[Source, ...]) -> tuple[Source, ...]:
            return tuple(replace(source, text=new) if source.text == old else source for source in sources)

        sources, library = edit(self.scenario.sources), edit(self.library)
        needs = with_deeds(sources, self.scenario.needs, library) if self.has_acts else self.scenario.needs
        return replace(
            self,
            scenario=replace(self.scenario, sources=sources, needs=needs),
            library=library,
            policy=self.policy and replace(self.policy, sources=edit(self.policy.sources)),
        )


def home(name: str) -> Path:
    """Where a source is on disk. A bundled one goes by `asp/...` from any folder."""
    return _bundled_home(name) or Path(name).resolve()


@cache
def _bundled_home(name: str) -> Path | None:
    top, _, rest = name.partition("/")
    return (ROOT / placed(rest)).resolve() if top == "asp" and (ROOT / placed(rest)).exists() else None


def load_case(sources: tuple[Source, ...], policy: Policy | None, root: Path) -> Case:
    """Check a scenario, and work out what kind of test it is.

    It may name files under the `root`. Runs in the worker.
    """
    sources = sources if sources[0].kind == "stock" else with_named(sources, root)
    scenario = replace(checked(sources), root=root)
    if not scenario.has_library:
        stating = Program(tuple(cut_down(sources, EXPECTATIONS)))
        scenario = replace(scenario, inputs=AnswerSet(tuple(sorted(possible(stating, EXPECTATIONS) or ()))))
    written = [fact for predicate in sorted(EXPECTATIONS) for fact in scenario.inputs.of(*predicate)]
    case = _of_its_kind(scenario, tuple(read_expectations(written, sources)), policy)
    given = () if case.kind == "team" else (*scenario.inputs.of("given", 1), *scenario.inputs.of("given", 2))
    refuse(problem_at(fact, scenario.sources, cause) for fact in given if (cause := _not_given(fact, case)))
    if case.kind not in ("discussion", "team"):
        misplaced = (expectation for expectation in case.expectations if expectation.needs_turns)
        refuse(expectation.problem("this test plays no discussion, so it has no turns") for expectation in misplaced)
    return case


def _of_its_kind(scenario: Scenario, expectations: tuple[Expectation, ...], policy: Policy | None) -> Case:
    inputs = scenario.inputs
    if not scenario.has_library:
        return Case("stock", scenario, (), None, expectations)
    if inputs.of("under_test", 1):
        return Case("rules", scenario, _under_test(scenario), None, expectations)
    situation = any(signature(fact) != REPEAT for fact in inputs.terms("given"))
    stepwise = bool(inputs.of("given", 2) or inputs.of("expect_departure", 2))
    turns = any(expectation.needs_turns for expectation in expectations)
    if not situation and not scenario.has_panel and (stepwise or turns):
        routing = Settings(policy).policy_for(scenario)
        if routing.is_team:
            return Case("team", scenario, (), routing, expectations)
    if inputs.of("given", 1) or stepwise or (not scenario.has_panel and _about_routing(scenario, expectations)):
        return Case("policy", scenario, (), Settings(policy).policy_for(scenario), expectations)
    if scenario.has_panel:
        library = (*standard_library(), *Settings().rules_for(scenario))
        return Case("discussion", scenario, library, Settings(policy).policy_for(scenario), expectations)
    return Case("story", scenario, standard_library(), None, expectations)


def _with_first_state(given: list[Symbol], policy: Policy) -> list[Symbol]:
    """In a team's situation, a variable that is not given has its first value."""
    set_already = {fact.arguments[0] for fact in given if signature(fact) == STATE}
    start = map(term, Router(policy).situation()) if policy.is_team else ()
    return [*given, *(fact for fact in start if signature(fact) == STATE and fact.arguments[0] not in set_already)]


def _about_routing(scenario: Scenario, expectations: tuple[Expectation, ...]) -> bool:
    """Whether a scenario with no `given/1` is the test of a policy in the empty situation."""
    if any(defined_in(source) & {NEXT, AMONG} for source in scenario.sources):
        return False
    asked = any(e.predicate in AT_END and e.subject in (NEXT, AMONG) for e in expectations)
    return asked or bool(stated(scenario, "policy"))


def _not_given(fact: Symbol, case: Case) -> str:
    predicate = signature(fact.arguments[-1])
    if not predicate[0]:
        return f"{fact.arguments[-1]} is not an atom"
    if not case.policy or predicate in (
        known := (TEAM_SITUATION if case.policy.is_team else SITUATION) | case.policy.reads
    ):
        return ""
    if predicate in SCRIPTED and not case.policy.is_team:
        return f"this is a part of a team's run, and {case.policy.name} routes a panel; name the team's with --policy"
    return f"{spell(predicate)} is not a part of the situation{did_you_mean(spell(predicate), map(spell, known))}"


def _under_test(scenario: Scenario) -> tuple[Source, ...]:
    found = {fact: _named(fact.arguments[0]) for fact in scenario.inputs.of("under_test", 1)}
    cause = 'name library, or bundled rule files such as "queries/firmness.lp"'
    refuse(problem_at(fact, scenario.sources, cause) for fact, sources in found.items() if not sources)
    return tuple(dict.fromkeys(source for sources in found.values() for source in sources))


def _named(rules: Symbol) -> tuple[Source, ...]:
    if rules == _LIBRARY:
        return standard_library()
    pattern = plain(rules).removeprefix("asp/")
    inside = pattern.endswith(".lp") and not Path(pattern).anchor and ".." not in pattern and "**" not in pattern
    return bundled(pattern) if inside else ()
