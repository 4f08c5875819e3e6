"""A scenario: a user's files, checked."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from clingo import Symbol
from clingo.ast import ASTType

from ..logic.errors import BadInput, Problem, did_you_mean
from ..logic.library import display_name, locate, names_in, standard_library
from ..logic.messages import extent
from ..logic.outline import Rule, declared_in, defined_in, depended_on, read_in, rules_in
from ..logic.program import Program
from ..logic.sentences import Names
from ..logic.solver import MOST_ANSWER_SETS, AnswerSet, Solution, check_syntax, solve
from ..logic.sources import STDIN, Source, read_sources, screened
from ..logic.syntax.editing import directives
from ..logic.syntax.tree import nodes_of
from ..logic.terms import Signature, atom, facts, signature, unsigned
from ..logic.vocabulary import reserved, vocabulary, with_role
from ..logic.warn import warn
from ..logic.worker import busy_with, isolated
from .checks import check, stated_in
from .deeds import with_deeds
from .doubts import with_findings
from .lint import judged, lint
from .naming import with_named
from .needs import needs

AT_REST = facts("<engine>", [atom("at_rest")])


@dataclass(frozen=True)
class Scenario:
    """The checked text of a case or a story. Make one with `load` or `parse`.

    `inputs` are the atoms of the input vocabulary that it states. `helpers` are its own predicates, and `displayed`
    those of them that it wants to see. `needs` asks for the views that its rules read.
    """

    sources: tuple[Source, ...]
    inputs: AnswerSet = field(repr=False, compare=False)
    helpers: frozenset[Signature] = field(repr=False, compare=False)
    displayed: frozenset[Signature] = field(repr=False, compare=False)
    needs: Source = field(repr=False, compare=False)
    root: Path | None = field(default=None, repr=False, compare=False)

    @property
    def name(self) -> str:
        return Path(self.sources[0].name).stem.strip("<>")

    @property
    def has_panel(self) -> bool:
        """Whether there is a discussion to hold."""
        return bool(self.inputs.of("expert", 2) or self.inputs.of("option", 1))

    @property
    def is_meeting(self) -> bool:
        """Whether one expert decides, or points are limited."""
        return bool(self.inputs.of("decider", 1) or self.inputs.of("points_each", 1))

    @property
    def has_library(self) -> bool:
        """False for a program that is taken as stock clingo takes it."""
        return self.sources[0].kind != "stock"

    @property
    def shown(self) -> frozenset[Signature] | None:
        """The library's predicates that `solve` lists. With no library, the program's own `#show` decides."""
        return with_role("output", "rule", "report") - self.helpers if self.has_library else None

    @property
    def topic(self) -> str:
        return next((text.string for text in self.inputs.terms("topic")), "")

    @property
    def labels(self) -> dict[Symbol, str]:
        return {thing: text.string for thing, text in self.inputs.rows("label", 2)}

    @cached_property
    def names(self) -> Names:
        return Names(self.labels)

    def program(self, library: tuple[Source, ...] | None = None) -> Program:
        """The scenario with the library, at rest: no turn is being taken, and every expert's own view is worked out."""
        if not self.has_library:
            return Program(self.sources)
        rules = standard_library() if library is None else library
        program = Program((*rules, *self.sources, self.needs))
        return (with_findings(program) if self.inputs.of("logged", 3) else program).plus(AT_REST)


def load(*files: str | Path, library: bool = True) -> Scenario:
    """Read and check a scenario. Each of `files` is a path, the name of a bundled example, or `-`.

    Without the `library` it is a program for stock clingo, in which no name is reserved.
    """
    if not files:
        raise BadInput("name at least one scenario file")
    sources = read_bundled_or_own(files, "examples")
    return loaded(sources) if library else checked(stock(sources))


def parse(text: str, name: str = "<scenario>", *, library: bool = True) -> Scenario:
    """Check a scenario that is given as text. `name` stands for the file in messages and proofs."""
    sources = (screened(name, text),)
    return loaded(sources) if library else checked(stock(sources))


def loaded(sources: tuple[Source, ...]) -> Scenario:
    """The scenario of a user's files, which are held to more than a stored one is."""
    root = Path.cwd()
    whole = with_named(sources, root)
    scenario = replace(checked(whole), root=root if whole != sources else None)
    lint(scenario.sources)
    return scenario


def stock(sources: Iterable[Source]) -> tuple[Source, ...]:
    return tuple(replace(source, kind="stock") for source in sources)


def read_bundled_or_own(names: Iterable[str | Path], folder: str) -> tuple[Source, ...]:
    paths = [locate(name, folder) for name in names]
    for path in paths:
        if str(path) != STDIN and not path.exists():
            hint = did_you_mean(str(path), names_in(folder))
            raise BadInput(Problem(str(path), 0, f"no such file, and not one of the bundled {folder}{hint}"))
    return tuple(replace(source, name=display_name(source.name)) for source in read_sources(paths))


@isolated
def checked(sources: tuple[Source, ...], newer: frozenset[Signature] | None = None) -> Scenario:
    """The scenario made of sources that have been screened.

    A stored one has passed the checks of its day. It comes with the inputs that are `newer` than it, which are its
    own helpers if it has them.
    """
    busy_with(lambda: f"it was reading {extent(sources)}")
    if sources[0].kind == "stock":
        check_syntax(*sources)
        return Scenario(sources, AnswerSet(()), frozenset(), frozenset(), facts("<needs>", ()))
    if newer is None:
        inputs = check(sources)
    else:
        inputs = AnswerSet(tuple(fact for fact in stated_in(sources) or () if signature(fact) not in newer))
    helpers = frozenset(unsigned(predicate) for source in sources for predicate in defined_in(source)) - reserved()
    shown = frozenset(unsigned(predicate) for source in sources for predicate in declared_in(source, "#show"))
    displayed = shown & (helpers | reserved()) if shown else helpers | _guessed(rules_in(sources))
    asked = needs(sources, inputs)
    if inputs.of("option", 1):
        asked = replace(asked, text=asked.text + facts("", _sought(sources)).text)
    acts = newer is None or ("brings_about", 2) not in newer
    return Scenario(sources, inputs, helpers, displayed, with_deeds(sources, asked) if acts else asked)


def _sought(sources: tuple[Source, ...]) -> list[Symbol]:
    """What the test of doubt has to know of a case's rules: which values they look for, and if they read the talk."""
    read = {predicate for source in sources for predicate in read_in(source)}
    talk = any(word.topic in ("discussion", "routing") for word in map(vocabulary().get, read) if word)
    return [*(judged(sources).of("looked_for", 3) if ("believes", 3) in read else ()), *[atom("reads_talk")] * talk]


def _guessed(rules: list[Rule]) -> set[Signature]:
    """The inputs left open by a choice, a disjunction or a loop through `not`, in which answer sets differ."""
    return {
        unsigned(predicate)
        for rule in rules
        if rule.kind != "fact"
        for predicate in rule.defines
        if unsigned(predicate) in reserved()
        and (rule.restricts or predicate in depended_on(rules, rule.reads - rule.needs))
    }


@isolated
def solve_scenario(scenario: Scenario, most: int = MOST_ANSWER_SETS) -> Solution:
    """Solve once with the library, showing the documented outputs and the scenario's own predicates."""
    for statement in (s for source in scenario.sources if scenario.has_library for s in directives(source, "#show")):
        if nodes_of(statement)[0].ast_type is ASTType.ShowTerm:
            warn(statement.problem("#show of a term is ignored; derive it as an atom, or use --no-library"))
    return solve(scenario.program(), scenario.shown, own=scenario.displayed, most=most)
