"""Finding what is legal in a scenario and almost surely a slip. The rules in `asp/checks/slips_*.lp` judge."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, zip_longest

from clingo import Symbol, SymbolType
from clingo.ast import AST, ASTType, ComparisonOperator

from ..logic.errors import Problem, did_you_mean, refuse
from ..logic.library import bundled, standard_library
from ..logic.outline import Rule, declared_in, rules_in
from ..logic.program import Program, cut_down
from ..logic.solver import AnswerSet, solve
from ..logic.sources import Source
from ..logic.syntax.clauses import term_of
from ..logic.syntax.tree import atoms, bare, variants_of
from ..logic.syntax.values import Value, blanked, leaves, spell, unblanked
from ..logic.terms import Signature, atom, functor, plain
from ..logic.terms import spell as spell_predicate
from ..logic.vocabulary import vocabulary, with_role
from ..logic.warn import warn
from ..logic.worker import isolated
from .checks import Places, cause_of

_ANY = "_any"
_INTENDED = "% intended"
_TRANSLATED = "% RULES: what the facts above mean"
_MOST_SLIPS = 20
_MOST_INSTANCES = 100
_ENDINGS = ("s", "es", "d", "ed", "ing")
_SHOWN = {("slip", 3), ("harmless", 3), ("suspected", 2), ("may_be_meant", 2), ("looked_for", 3)}
_SHORTEST_WORD = 4
_SEPARATORS = str.maketrans('_(),"', "     ")
_EQUALITY = (ComparisonOperator.Equal, ComparisonOperator.NotEqual)


def lint(sources: tuple[Source, ...], within: Iterable[Source] | None = None) -> None:
    """Refuse the slips that could change an answer, and warn of the rest. Only those `within` some sources count."""
    files = {source.name for source in (sources if within is None else within)}
    grave, harmless = ([slip for slip in some if slip.file in files] for some in slips(sources))
    refuse(grave)
    warn(harmless)


@isolated
def slips(sources: tuple[Source, ...]) -> tuple[list[Problem], list[Problem]]:
    """The grave slips of a scenario that has passed its checks, and the harmless. Each name is reported once.

    A translated brief states all that the brief does, so what it leaves unread or unstated is no slip of a name.
    """
    rules, found = rules_in(sources), judged(sources)
    places, translated = Places(rules), any(_TRANSLATED in source.text for source in sources)
    grave: dict[tuple[Symbol, Symbol], Problem] = {}
    harmless = grave.copy()
    for where, name, kind in found.rows("slip", 3)[: _MOST_SLIPS * _MOST_INSTANCES]:
        if (name, kind) not in grave and (name, kind) not in harmless:
            statement = rules[where.number].statement if where.type is SymbolType.Number else places.of(where)
            meant = (str(term) for of, term in found.rows("may_be_meant", 2) if functor(of) == functor(kind))
            cause = cause_of(atom("slip", where, name, kind)) + did_you_mean(str(name), meant)
            if translated or atom("harmless", where, name, kind) in found:
                harmless[name, kind] = statement.problem(cause)
            else:
                grave[name, kind] = statement.problem(f"{cause} (if it is meant, end the line with {_INTENDED})")
    return unintended(grave.values(), sources), unintended(harmless.values(), sources)


@lru_cache(maxsize=4)
def judged(sources: tuple[Source, ...]) -> AnswerSet:
    """What the rules of `asp/checks/slips_*.lp` find in every answer set. Runs in the worker."""
    rules = rules_in(sources)
    stating = cut_down(sources, with_role("input"))
    program = Program((*standard_library(), *bundled("checks/slips_*.lp"), *stating))

    def found(syntax: Iterable[str]) -> AnswerSet:
        answers = solve(program.plus(Source("<syntax>", "\n".join(syntax), "library")), _SHOWN).answer_sets
        return AnswerSet(tuple(fact for first in answers[:1] for fact in first if all(fact in a for a in answers)))

    syntax = [*_syntax(rules), *_unread(sources, rules)]
    first = found(syntax)
    alike = [f"{fact}." for fact in _alike(first)]
    return found([*syntax, *alike]) if alike else first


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


def _syntax(rules: list[Rule]) -> Iterator[str]:
    """Each atom that a statement reads, expects or derives, and for each pattern in them a rule that matches it."""
    expectations = {p for p, word in vocabulary().items() if word.topic == "tests" and p[0].startswith("expect")}
    noted = expectations | with_role("rule") | {("area", 1)}
    patterns: set[Value] = set()
    yield from ["expecting."] * any(rule.defines & expectations for rule in rules)
    for number, rule in enumerate(rules):
        for node in variants_of(rule.statement) if rule.kind != "fact" or rule.defines & noted else ():
            yield from _comparisons(number, node)
            for role, predicate, found in _instances(node):
                if role == "head" and predicate in expectations and isinstance(found, tuple):
                    role, found = "read", found[-1]
                yield f"{'head' if role == 'head' else 'body'}_atom({number},{spell(found)})."
                patterns.update(_open_parts(found))
    for pattern in patterns:
        text = spell(pattern)
        yield f"open_term({text}). term_fits({text},T) :- term_tried({text},T), T = {spell(unblanked(pattern))}."


def _instances(node: AST) -> Iterator[tuple[str, Signature, Value]]:
    for role, predicate, function in atoms(node):
        yield from (
            (role, predicate, blanked(value)) for value in islice(term_of(function).values({}), _MOST_INSTANCES)
        )


def _comparisons(number: int, node: AST) -> Iterator[str]:
    """What each variable is compared with, and which arguments of which atoms it stands in."""
    for test in (t for t in map(bare, getattr(node, "body", ())) if t.ast_type is ASTType.Comparison):
        terms = [test.term, *(guard.term for guard in test.guards)]
        for left, guard, right in zip(terms, test.guards, terms[1:], strict=False):
            kind = "equated" if guard.comparison in _EQUALITY else "ordered"
            for one, other in (pair for pair in ((left, right), (right, left)) if pair[0].ast_type is ASTType.Variable):
                for value in islice(term_of(other).values({}), _MOST_INSTANCES):
                    yield f'{kind}({number},"{one}",{spell(blanked(value))}).'
    for role, (name, arity), function in atoms(node):
        for index, argument in enumerate(function.arguments):
            for value in islice(term_of(function).values({}), 1) if argument.ast_type is ASTType.Variable else ():
                place = f'("{name}",{arity},{index})'
                yield f'variable_in({number},{int(role == "head")},{place},"{argument}",{spell(blanked(value))}).'


def _open_parts(value: Value) -> Iterator[Value]:
    for part in value[1:] if isinstance(value, tuple) else ():
        if _ANY in leaves(part):
            yield part
            yield from _open_parts(part)


def _unread(sources: Sequence[Source], rules: list[Rule]) -> Iterator[str]:
    """The scenario's own predicates that no rule reads and no `#show` lists."""
    read = {p for rule in rules for p in rule.reads}.union(*(declared_in(source, "#show") for source in sources))
    first = {p: n for n, rule in reversed(list(enumerate(rules))) for p in rule.defines}
    for predicate in first.keys() - read - with_role("input", "rule"):
        text = f'"{spell_predicate(predicate)}"'
        yield f"unread_predicate({first[predicate]},{text})."
        yield from [f"derived_by_moot({text})."] * (predicate in with_role("report"))
        yield from [f"named_as_expectation({text})."] * (predicate[0].lstrip("-").partition("_")[0] == "expect")


def _alike(found: AnswerSet) -> Iterator[Symbol]:
    """Each suspect with each term of its kind that may be meant and is spelt almost as it is."""
    candidates = defaultdict(list)
    for kind, term in found.rows("may_be_meant", 2):
        candidates[kind].append((term, _words(term)))
    for kind, term in found.rows("suspected", 2):
        words = _words(term)
        near = (other for other, its_words in candidates[kind] if _spelt_alike(words, its_words))
        yield from (atom("spelt_alike", kind, term, other) for other in near if other != term)


def _spelt_alike(first: list[str], second: list[str]) -> bool:
    """Whether they differ only in case, quotes or underscores, or in one word by its ending or a slip of the keys."""
    if "".join(first) == "".join(second):
        return True
    differing = [pair for pair in zip_longest(first, second, fillvalue="") if pair[0] != pair[1]]
    return len(differing) == 1 and _one_slip(*sorted(differing[0], key=len))


def _words(term: Symbol) -> list[str]:
    return plain(term).lower().translate(_SEPARATORS).split()


def _one_slip(short: str, long: str) -> bool:
    """Short words and numbers differ by so little on purpose, as `wet` and `set` or `box1` and `box2` do."""
    if len(long) < _SHORTEST_WORD:
        return False
    start = next((n for n, pair in enumerate(zip(short, long, strict=False)) if pair[0] != pair[1]), len(short))
    rest, other = short[start:], long[start:]
    if not (rest[:1] + other[:1]).isalpha():
        return False
    mended = (other[1:], rest[:1] + other[1:], other[1:2] + other[:1] + other[2:])
    return rest in mended or (not rest and other in _ENDINGS)
