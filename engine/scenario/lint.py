"""Finding what is legal in a scenario and almost surely a slip. The rules in `asp/checks/slips_*.lp` judge."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count, islice, zip_longest

from clingo import Symbol, SymbolType
from clingo.ast import AST, ASTType, ComparisonOperator

from ..logic.errors import Problem, did_you_mean
from ..logic.lexis import names_in
from ..logic.library import bundled, standard_library
from ..logic.outline import Rule, declared_in, depended_on, rules_in
from ..logic.program import Program, cut_down, link, pruned
from ..logic.solver import AnswerSet, ground
from ..logic.sources import Source
from ..logic.syntax.clauses import term_of
from ..logic.syntax.tree import atoms, bare, variants_of
from ..logic.syntax.values import Hole, Value, leaves, spell
from ..logic.terms import Signature, atom, functor, plain, string, unsigned
from ..logic.terms import spell as spell_predicate
from ..logic.vocabulary import vocabulary, with_role
from ..logic.worker import isolated
from .checks import Places, cause_of

_ANY = "_any"
_INTENDED = "% intended"
_MOST_SLIPS = 20
_MOST_INSTANCES = 100
_ENDINGS = ("s", "es", "d", "ed", "ing")
_SHOWN = (("slip", 3), ("suspect", 3), ("may_be_meant", 2))
_SHORTEST_WORD = 4
_SEPARATORS = str.maketrans('_(),"', "     ")
_VALUED = {("believes", 3), ("holds", 2), ("reports", 3), ("attribute", 4)}
_EQUALITY = (ComparisonOperator.Equal, ComparisonOperator.NotEqual)

Namer = Callable[[str, int], str]


@isolated
def slips(sources: tuple[Source, ...]) -> list[Problem]:
    """The slips in a scenario that has passed its checks. Each name is reported once, and holds in every answer set."""
    rules = rules_in(sources)
    stating = cut_down(sources, depended_on(rules, with_role("input")))
    linked = link(Program((*standard_library(), *bundled("checks/slips_*.lp"), *stating)))

    def name(predicate: str, arity: int) -> str:
        return linked.inner((predicate, arity))[0]

    def judged(facts: Iterable[str]) -> AnswerSet:
        shown = [linked.inner(predicate) for predicate in _SHOWN]
        given = Source("<syntax>", "\n".join(facts))
        shows = Source("<shown>", "#show." + "".join(f"#show {spell_predicate(p)}." for p in shown))
        control = ground([*pruned([*linked.sources, given], shown), shows], ["--enum-mode=cautious", "--models=0"])
        found: Sequence[Symbol] = ()
        with control.solve(yield_=True) as models:
            for model in models:
                found = list(model.symbols(shown=True))
        return AnswerSet(tuple(found))

    facts = [*_atoms_in_rules(rules, name), *_unread(sources, rules, name)]
    found = judged(facts)
    meant = defaultdict(list)
    for kind, term in found.rows(name("may_be_meant", 2), 2):
        meant[kind].append(term)
    suspects = {(kind, term) for _, term, kind in found.rows(name("suspect", 3), 3)}
    alike = [(kind, term, other) for kind, term in suspects for other in meant[kind] if _spelt_alike(term, other)]
    if alike:
        found = judged([*facts, *(f"{name('spelt_alike', 3)}({k},{term},{other})." for k, term, other in alike)])
    hints = {functor(kind): [str(term) for term in terms] for kind, terms in meant.items()}
    return unintended(_worded(sorted(found.rows(name("slip", 3), 3)), rules, hints), sources)


def unintended(problems: Iterable[Problem], sources: Iterable[Source]) -> list[Problem]:
    """The first few problems, but for those on a line that has the comment `% intended`."""
    marked = {
        (source.name, number)
        for source in sources
        if _INTENDED in source.text
        for number, line in enumerate(source.text.split("\n"), 1)
        if _INTENDED in line
    }
    return list(islice((problem for problem in problems if (problem.file, problem.line) not in marked), _MOST_SLIPS))


def _worded(found: list[list[Symbol]], rules: list[Rule], hints: dict[str, list[str]]) -> Iterator[Problem]:
    places, seen = Places(rules), set()
    for where, name, kind in found:
        if (name, kind) not in seen:
            seen.add((name, kind))
            statement = rules[where.number].statement if where.type is SymbolType.Number else places.of(where)
            hint = did_you_mean(str(name), hints.get(functor(kind), ()))
            yield statement.problem(cause_of(atom("slip", where, name, kind)) + hint)


@cache
def _telling() -> tuple[frozenset[str], frozenset[Signature], frozenset[Signature]]:
    """The names that speak of fluents, areas or aims, the expectations, and the predicates whose facts are of note."""
    words = vocabulary().values()
    about = (word.name for word in words if {"F", "Attribute", "Area", "Event"} & {p.name for p in word.parameters})
    expectations = frozenset(
        word.signature for word in words if word.name.startswith("expect") and word.topic == "tests"
    )
    return frozenset((*about, "intends")), expectations, expectations | with_role("rule") | {("area", 1)}


def _atoms_in_rules(rules: list[Rule], name: Namer) -> Iterator[str]:
    """Each atom that a statement reads, expects or derives, and for each pattern in them a rule that matches it."""
    about, expectations, noted = _telling()
    patterns: set[Value] = set()
    for number, rule in enumerate(rules):
        if (rule.kind != "fact" or rule.defines & noted) and about.intersection(names_in(rule.statement.text)):
            for role, predicate, found in (pair for node in variants_of(rule.statement) for pair in _instances(node)):
                if role == "head" and predicate in expectations and isinstance(found, tuple):
                    role, found = "read", found[-1]
                yield f"{name('head_atom' if role == 'head' else 'body_atom', 2)}({number},{spell(found)})."
                patterns.update(_open_parts(found))
    for pattern in patterns:
        text = spell(pattern)
        yield f"{name('open_term', 1)}({text})."
        yield f"{name('term_fits', 2)}({text},T) :- {name('term_tried', 2)}({text},T), T = {_as_variables(pattern)}."


def _instances(node: AST) -> Iterator[tuple[str, Signature, Value]]:
    """The atoms with `_any` for each variable, and again with each constant that a value is compared with."""
    tests = (test for test in map(bare, getattr(node, "body", ())) if test.ast_type is ASTType.Comparison)
    sides = [(test.term, test.guards[0].term) for test in tests if test.guards[0].comparison in _EQUALITY]
    compared = [
        {left.name: value}
        for left, right in (*sides, *(pair[::-1] for pair in sides))
        if left.ast_type is ASTType.Variable and not (other := term_of(right)).names and not other.many
        for value in other.values({})
    ]
    for role, predicate, function in atoms(node):
        term = term_of(function)
        valued = str(function.arguments[-1]) if predicate in _VALUED else ""
        for known in [{}, *(known for known in compared if valued in known)]:
            for value in islice(term.values(known), _MOST_INSTANCES):
                yield role, predicate, _blanked(value)


def _blanked(value: Value) -> Value:
    if isinstance(value, tuple):
        return (value[0], *map(_blanked, value[1:]))
    return _ANY if isinstance(value, Hole) else value


def _open_parts(value: Value) -> Iterator[Value]:
    for part in value[1:] if isinstance(value, tuple) else ():
        if _ANY in leaves(part):
            yield part
            yield from _open_parts(part)


def _as_variables(pattern: Value) -> str:
    numbers = count()

    def opened(value: Value) -> Value:
        if isinstance(value, tuple):
            return (value[0], *map(opened, value[1:]))
        return f"X{next(numbers)}" if value == _ANY else value

    return spell(opened(pattern))


def _unread(sources: Sequence[Source], rules: list[Rule], name: Namer) -> Iterator[str]:
    """The scenario's own predicates that no rule reads and no `#show` lists."""
    read = {p for rule in rules for p in rule.reads}.union(*(declared_in(source, "#show") for source in sources))
    first = {p: n for n, rule in reversed(list(enumerate(rules))) for p in rule.defines}
    for predicate in first.keys() - read - with_role("input", "rule"):
        text = string(spell_predicate(predicate))
        yield f"{name('unread_predicate', 2)}({first[predicate]},{text})."
        if predicate in with_role("report"):
            yield f"{name('derived_by_moot', 1)}({text})."
        if unsigned(predicate)[0].partition("_")[0] == "expect":
            yield f"{name('named_as_expectation', 1)}({text})."


def _spelt_alike(one: Symbol, other: Symbol) -> bool:
    """Whether they differ only in case, quotes or underscores, or in one word by its ending or a slip of the keys."""
    first, second = (plain(term).lower().translate(_SEPARATORS).split() for term in (one, other))
    if "".join(first) == "".join(second):
        return one != other
    differing = [sorted(pair, key=len) for pair in zip_longest(first, second, fillvalue="") if pair[0] != pair[1]]
    return len(differing) == 1 and _one_slip(*differing[0])


def _one_slip(short: str, long: str) -> bool:
    """Short words and numbers differ by so little on purpose, as `wet` and `set` or `box1` and `box2` do."""
    start = next((n for n, pair in enumerate(zip(short, long, strict=False)) if pair[0] != pair[1]), len(short))
    rest, other = short[start:], long[start:]
    if len(long) < _SHORTEST_WORD or not (rest[:1] + other[:1]).isalpha():
        return False
    mended = (other[1:], rest[:1] + other[1:], other[1:2] + other[:1] + other[2:])
    return rest in mended or (not rest and other in _ENDINGS)
