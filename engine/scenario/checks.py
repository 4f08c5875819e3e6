"""Finding bad input in a scenario before it runs. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice

from clingo import Function, Symbol, SymbolType

from ..logic.constants import constants_in, would_replace
from ..logic.errors import BadInput, Problem, did_you_mean, refuse
from ..logic.lexis import names_in
from ..logic.library import bundled, standard_library
from ..logic.outline import Rule, declared_in, depended_on, outline, rules_in
from ..logic.program import Program, cut_down
from ..logic.sentences import Names, describe
from ..logic.solver import AnswerSet, check_syntax, solve
from ..logic.sources import Source, Statement
from ..logic.syntax.clauses import heads
from ..logic.syntax.expressions import Function as Compound
from ..logic.syntax.expressions import predicate_of
from ..logic.syntax.values import symbol, value_of
from ..logic.terms import Signature, functor, plain, signature, spell, unsigned
from ..logic.vocabulary import Parameter, Word, reserved, vocabulary, with_role

_PLAIN_TYPES = {"": "", "integer": "an integer", "natural": "an integer from 0 up", "string": "a quoted string"}
_DOMAINS = {
    "item": "piece of evidence, risk or mitigation",
    "purchase": "option or mitigation",
    "source_kind": "kind of source",
}

_SIMILAR = 0.8
_MOST_CANDIDATES = 500
_MOST_FAULTS = 20


def check(sources: tuple[Source, ...]) -> AnswerSet:
    """Refuse the scenario if anything is wrong with it; else give the inputs that it states."""
    try:
        return _checked(sources)
    except BadInput:
        check_syntax(*sources)  # A syntax error comes before all that may follow from it.
        raise


def _checked(sources: tuple[Source, ...]) -> AnswerSet:
    """What states the inputs is parsed as it is solved, which in a long story is nearly all."""
    rules = rules_in(sources)
    stating = depended_on(rules, with_role("input"))
    for source in sources:
        rest = (rule.statement.text for rule in outline(source) if rule.defines.isdisjoint(stating))
        check_syntax(Source(source.name, "\n".join(rest)))
    refuse([*_names(sources, rules), *_constants(sources), *_feedback(rules)])
    answer = stated_in(sources, *bundled("checks/*.lp"))
    stated, words = answer or AnswerSet(()), _words(rules, "input")
    places = Places(rules)
    found = (pair for word in words for pair in _ill_typed(word, stated))
    mistyped = [places.of(atom).problem(cause) for atom, cause in islice(found, _MOST_FAULTS)]
    if answer:
        misfits = _ill_typed_heads(rules, stated, frozenset().union(*map(constants_in, sources)))
        refuse([*mistyped, *misfits])
    refuse_faults(stated, places)
    return stated


def refuse_faults(answer: AnswerSet, places: Places) -> None:
    refuse(
        places.of(fault.arguments[0]).problem(f"{fault.arguments[0]}: {cause_of(fault)}")
        for fault in answer.of("fault", 2)[:_MOST_FAULTS]
    )


def stated_in(sources: tuple[Source, ...], *checks: Source) -> AnswerSet | None:
    """The inputs that the scenario states, with the faults that the `checks` find, or None if it has no answer set."""
    rules = rules_in(sources)
    typed = _words(rules, "input", "rule")
    domains = {(p.type, 1) for word in typed for p in word.parameters if _is_domain(p.type)}
    # A long story's events are untyped, of no use outside the solver, and slow to carry.
    shown = {word.signature for word in _words(rules, "input") if word.name != "happens"}
    program = Program((*standard_library(), *checks, *cut_down(sources, with_role("input"))))
    return next(iter(solve(program, shown | domains | {("fault", 2), ("turn_backstop", 1)}, most=1).answer_sets), None)


def _words(rules: list[Rule], *roles: str) -> list[Word]:
    return [vocabulary()[p] for p in with_role(*roles) & {p for rule in rules for p in rule.defines}]


def _names(sources: Sequence[Source], rules: list[Rule]) -> Iterator[Problem]:
    defined = {unsigned(predicate) for rule in rules for predicate in rule.defines}
    declared = (unsigned(predicate) for source in sources for predicate in declared_in(source, "#defined"))
    known = defined.union(reserved(), with_role("report"), declared)
    used = {p for rule in rules for p in rule.reads}.union(*(declared_in(source, "#show") for source in sources))
    expectations = (rule.statement for rule in rules if rule.statement.code.startswith("expect"))
    mentioned = names_in(" ".join(statement.text.partition("(")[2] for statement in expectations))
    unused = {p for p in defined - set(map(unsigned, used)) - reserved() if p[0] not in mentioned}
    misses = {predicate: word for predicate in unused if (word := _near_miss(predicate))}
    closed = with_role("output") - with_role("input", "rule")
    for rule in rules:
        for predicate in rule.defines & closed:
            yield rule.statement.problem(
                f"{spell(predicate)} is derived by Moot; a scenario may read it, not define it"
            )
        for predicate in rule.defines.intersection(misses):
            word = misses[predicate]
            yield rule.statement.problem(
                f"nothing reads {spell(predicate)}; did you mean {spell(word.signature)}, as in {word}?"
                f" If it is your own, add #show {spell(predicate)}."
            )
        for predicate in set(map(unsigned, rule.reads)) - known:
            hint = did_you_mean(spell(predicate), map(spell, known))
            yield rule.statement.problem(f"{spell(predicate)} is read but never defined{hint}")


def _near_miss(predicate: Signature) -> Word | None:
    def likeness(word: Word) -> float:
        spelling = SequenceMatcher(None, predicate[0].lower(), word.name).ratio()
        if sorted(predicate[0]) == sorted(word.name):
            spelling = max(spelling, _SIMILAR)
        return spelling if len(word.parameters) == predicate[1] else spelling - 0.15

    best = max((vocabulary()[p] for p in sorted(with_role("input", "rule"))), key=likeness)
    return best if likeness(best) >= _SIMILAR else None


def _constants(sources: Sequence[Source]) -> Iterator[Problem]:
    """A `#const` replaces its name in the whole program, the library included."""
    for name, statement in (found for source in sources for found in constants_in(source).items()):
        if any(would_replace(name, source) for source in standard_library()):
            yield statement.problem(f"#const {name} would replace a name that Moot's rules use; rename it")


def derived_for(rules: list[Rule]) -> frozenset[Signature]:
    """The documented predicates that follow from a scenario's inputs. A report that it defines is its own helper."""
    helpers = with_role("report") & {predicate for rule in rules for predicate in rule.defines}
    return with_role("output", "rule", "report") - with_role("input") - helpers


def _feedback(rules: list[Rule]) -> Iterator[Problem]:
    """The case is fixed before the discussion, so no input may depend on what is believed or said."""
    derived = derived_for(rules)
    for rule in (rule for rule in rules if rule.reads):
        inputs = [p for p in rule.defines & with_role("input") if vocabulary()[p].topic in ("case", "discussion")]
        if inputs and (loop := depended_on(rules, rule.reads) & derived):
            yield rule.statement.problem(
                f"{spell(inputs[0])} is a fact of the case, and may not depend on {spell(min(loop))}; to conclude"
                " something in a view, define rules_out/2, vetoes/3, scores/5 or endangers/5"
            )


def _is_domain(kind: str) -> bool:
    return kind not in _PLAIN_TYPES and "|" not in kind


def _ill_typed(word: Word, stated: AnswerSet) -> Iterator[tuple[Symbol, str]]:
    for index, parameter in enumerate(word.parameters):
        for atom in stated.of(*word.signature) if parameter.type else ():
            if cause := _misfit(atom.arguments[index], parameter, word, stated):
                yield atom, cause


def _ill_typed_heads(rules: list[Rule], stated: AnswerSet, constants: frozenset[str]) -> Iterator[Problem]:
    """A rule over views has not fired yet, but the constants in its head can be checked."""
    for rule in rules:
        for head in heads(rule.statement) if rule.defines & with_role("rule") else ():
            word = vocabulary().get(predicate_of(head))
            if word and isinstance(head, Compound):
                for parameter, part in zip(word.parameters, head.parts, strict=True):
                    stated_outright = parameter.type and not part.names and not part.computed
                    for value in map(symbol, part.values({})) if stated_outright else ():
                        if str(value) not in constants and (cause := _misfit(value, parameter, word, stated)):
                            yield rule.statement.problem(cause)


def _misfit(value: Symbol, parameter: Parameter, word: Word, stated: AnswerSet) -> str:
    kind = parameter.type
    if not _is_domain(kind):
        wanted = _PLAIN_TYPES.get(kind) or f"one of {kind.replace('|', ', ')}"
        return "" if _fits(value, kind) else f"{parameter.name} in {word} must be {wanted}, not {value}"
    if Function(kind, [value]) in stated:
        return ""
    hint = did_you_mean(str(value), (str(known) for known in stated.terms(kind)[:_MOST_CANDIDATES]))
    return f"{value} in {spell(word.signature)} is not a declared {_DOMAINS.get(kind, kind)}{hint}"


def _fits(value: Symbol, kind: str) -> bool:
    if kind == "string":
        return value.type is SymbolType.String
    if kind in ("integer", "natural"):
        return value.type is SymbolType.Number and (kind == "integer" or value.number >= 0)
    return functor(value) in kind.split("|")


class _Verbatim(Names):
    """Terms as they are written. Only a predicate, such as `"move/2"`, loses its quotes."""

    def __call__(self, thing: Symbol) -> str:
        name, _, arity = plain(thing).partition("/")
        return plain(thing) if name.lstrip("-").isidentifier() and arity.isdigit() else str(thing)


def cause_of(fault: Symbol) -> str:
    """The message for a `fault/2` or `slip/3` atom of `asp/checks`."""
    return describe(fault, bundled("checks/*.lp"), _Verbatim(), capital=False) or str(fault.arguments[1])


class Places:
    """Which statement an atom came from: the one that states it, else the first that could have."""

    def __init__(self, rules: list[Rule]) -> None:
        self._rules = rules

    @cached_property
    def _stated(self) -> dict[str, Statement]:
        return {"".join(rule.statement.text.split())[:-1]: rule.statement for rule in reversed(self._rules)}

    def of(self, atom: Symbol) -> Statement:
        if exact := self._stated.get("".join(str(atom).split())):
            return exact
        words, value = set(names_in(str(atom))), value_of(atom)

        def fit(statement: Statement) -> tuple[bool, int]:
            matches = [head.match(value, {}) for head in heads(statement)]
            return any(matches) or not matches, len(words.intersection(names_in(statement.text)))

        makers = [rule.statement for rule in self._rules if signature(atom) in rule.defines]
        return max(makers or [rule.statement for rule in self._rules], key=fit)


def problem_at(fact: Symbol, sources: Sequence[Source], cause: str) -> Problem:
    """A problem at the statement that gives the fact."""
    return Places(rules_in(sources)).of(fact).problem(f"{fact}: {cause}")
