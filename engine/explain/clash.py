"""Why there is no answer set: a minimal set of constraints and facts that cannot all hold.

To release a constraint is to drop it, and to release a fact or a rule is to leave its head free. Releasing then only
ever adds answer sets, so a clash that is found is the program's own and not one that the release has made.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial

from clingo import Control, Function, Number, ast
from clingo.ast import AST, ASTType

from ..logic.errors import MootError
from ..logic.outline import Rule
from ..logic.program import Program, link, pruned
from ..logic.sentences import Names
from ..logic.sources import Source, Statement, statements
from ..logic.syntax.editing import without
from ..logic.syntax.tree import nodes_of, outside
from ..logic.syntax.values import Value, printed, spell
from ..logic.worker import current_limits, isolated, limits
from .answer import Answer
from .prover import Prover
from .records import Clash, Fact
from .rulebook import Rulebook, one_line
from .search import Search

NARROWING_SECONDS = 10
_GUARD = "kept''''"


class _Relaxed:
    """The program with the `guarded` statements in force only by assumption, and the `facts` left free."""

    def __init__(self, book: Rulebook, guarded: Sequence[Statement], facts: Collection[Statement] = ()) -> None:
        loose = [f"#external {_GUARD}(0..{len(guarded) - 1}). [free]"]
        loose += [text for index, statement in enumerate(guarded) for text in _released(statement, index)]
        self.stated = {atom: fact for fact in facts for c in book.clauses(fact) for atom in c.head.values({})}
        loose += [f"{{ {spell(atom)} }}." for atom in self.stated]
        dropped = {*guarded, *facts}
        sources = [without(source, dropped.intersection(statements(source))) for source in book.sources]
        sources.append(Source("<released>", "\n".join(loose)))
        # A released program may well do undefined arithmetic, which `ground` would refuse.
        self.control = Control(["--opt-mode=ignore", "--warn=none"])
        self.control.add("\n".join(source.text for source in pruned(sources, None)))
        try:
            self.control.ground()
        except RuntimeError:
            raise MootError("there is no such answer set, and clingo cannot ground the search for the cause") from None
        self.search = Search(self.control)
        self.guards = {self.literal((_GUARD, index)): statement for index, statement in enumerate(guarded)}

    def literal(self, atom: Value) -> int:
        found = self.search.literal(atom)
        return 0 if isinstance(found, bool) else found

    def core(self, candidates: Sequence[int], fixed: Sequence[int] = ()) -> list[int]:
        """A minimal part of the candidates that has no answer set, given that all of them have none."""
        needed: list[int] = []
        rest = self._blamed([*fixed, *candidates], candidates) or []
        while rest:
            candidate = rest.pop()
            fewer = self._blamed([*fixed, *needed, *rest], rest)
            needed, rest = ([candidate, *needed], rest) if fewer is None else (needed, fewer)
        return needed

    def _blamed(self, assumptions: list[int], among: Sequence[int]) -> list[int] | None:
        core: set[int] = set()
        if self.control.solve(assumptions, on_core=core.update).satisfiable:
            return None
        return [literal for literal in among if literal in core]

    def example(self, assumptions: list[int]) -> Answer:
        with self.control.solve(assumptions, yield_=True) as models:
            return Answer(printed(next(iter(models)).symbols(atoms=True)))


def forbidding(book: Rulebook, names: Names, goal: Value | None = None, holds: bool = True) -> Clash:
    """The fewest constraints that leave no answer set, or none in which the goal `holds` (or does not).

    There are none if the rules do that by themselves.
    """
    relaxed = _Relaxed(book, _constraints(book))
    fixed = [] if goal is None else [relaxed.literal(goal) * (1 if holds else -1)]
    core = relaxed.core(list(relaxed.guards), fixed) if all(fixed) else []
    rules, example = [], None
    for guard in core:
        # The core is minimal, so an answer set breaks this constraint alone, and that gives its variables values.
        prover = Prover(book, relaxed.example([*fixed, *(other for other in core if other != guard)]), names)
        statement = relaxed.guards[guard]
        instances = (found for clause in book.clauses(statement) for found in prover.matcher.applications(clause, {}))
        broken = next(instances, None)
        rules.append(prover.cite(statement, broken.bindings if broken else {}))
        if guard == core[-1] and broken and broken.clause.kind == "constraint":
            example = prover.violation(broken)
    return Clash(tuple(rules), None, example)


def with_facts(program: Program, clash: Clash) -> Clash:
    """The clash with the fewest facts that bring it about. What is left free can be endless, so it may give up."""
    with suppress(MootError), limits(timeout=min(NARROWING_SECONDS, current_limits().timeout)):
        return _narrowed(program, clash)
    return clash


@isolated
def _narrowed(program: Program, clash: Clash) -> Clash:
    """If no constraint is to blame, the rules contradict themselves, by an odd loop or by classical negation."""
    book = Rulebook(link(program).sources)
    cite = partial(Prover(book, Answer(()), Names()).cite, bindings={})
    library = {source.name for source in book.sources if source.kind == "library"}
    own = [rule for rule in book.rules if not rule.restricts and rule.statement.file not in library]
    facts = [rule for rule in own if rule.kind == "fact"]
    guarded = _constraints(book)
    named = {(citation.file, citation.text) for citation in clash.rules}
    blamed = [r for r in book.rules if r.restricts and (r.statement.file, one_line(r.statement)) in named]
    if blamed:
        reach = set().union(*(book.cone(predicate) for rule in blamed for predicate in rule.reads | rule.defines))
        facts = [fact for fact in facts if fact.defines & reach]
    else:
        guarded += [rule.statement for rule in own if rule.kind == "rule"]
    relaxed = _Relaxed(book, guarded, [fact.statement for fact in facts])
    stated = {literal: atom for atom in relaxed.stated if (literal := relaxed.literal(atom))}
    kept = [guard for guard, statement in relaxed.guards.items() if any(statement == r.statement for r in blamed)]
    kept = kept or relaxed.core(list(relaxed.guards), list(stated))
    atoms = [stated[literal] for literal in relaxed.core(list(stated), kept)]
    rules = clash.rules or tuple(cite(relaxed.guards[guard]) for guard in kept)
    return Clash(rules, tuple(Fact(spell(atom), cite(relaxed.stated[atom])) for atom in atoms), clash.example)


def _constraints(book: Rulebook) -> list[Statement]:
    return [rule.statement for rule in book.rules if _constrains(rule)]


def _constrains(rule: Rule) -> bool:
    """Whether the statement can rule an answer set out by itself."""
    if rule.kind == "choice":
        return bool(outside(nodes_of(rule.statement)[0].head))
    return rule.kind in ("constraint", "disjunction") or rule.statement.code.startswith("#edge")


def _released(statement: Statement, index: int) -> list[str]:
    """The statement under its guard, and what is left of it without."""
    (node,) = nodes_of(statement)
    guard = ast.SymbolicAtom(ast.SymbolicTerm(node.location, Function(_GUARD, [Number(index)])))
    texts = [str(node.update(body=[*node.body, ast.Literal(node.location, ast.Sign.NoSign, guard)]))]
    if node.ast_type is ASTType.Rule and (free := _free(node.head)):
        texts.append(str(node.update(head=free)))
    return texts


def _free(head: AST) -> AST | None:
    if head.ast_type in (ASTType.Aggregate, ASTType.HeadAggregate):
        return head.update(left_guard=None, right_guard=None)
    if head.ast_type is ASTType.Disjunction:
        return ast.Aggregate(head.location, None, head.elements, None)
    if head.sign or head.atom.ast_type is not ASTType.SymbolicAtom:
        return None
    return ast.Aggregate(head.location, None, [ast.ConditionalLiteral(head.location, head, [])], None)
