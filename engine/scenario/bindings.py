"""The values that the rest of a rule's body gives to a term, before anything is believed. Runs in the worker."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from clingo.ast import AST, ASTType

from ..logic.constants import definitions
from ..logic.errors import BadInput
from ..logic.library import standard_library
from ..logic.outline import depended_on, rules_in
from ..logic.program import Program, cut_down, link, pruned
from ..logic.solver import ground
from ..logic.sources import Source
from ..logic.syntax.tree import atoms, bare, condition, elements, is_safe, joined, safe_order, variables
from ..logic.syntax.values import Value, value_of
from ..logic.terms import Signature
from ..logic.vocabulary import with_role
from .checks import derived_for

_BOUND = ("bound''", 2)


def context(statement: AST, atom: AST) -> list[AST]:
    """The plain literals that stand beside an atom: those of the body, and of the condition that it is in."""
    body = list(getattr(statement, "body", ()))
    scopes = (element for part in (*body, getattr(statement, "head", statement)) for element in elements(part))
    around = (scope for scope in scopes if str(atom) in str(scope))
    beside = [*body, *(literal for scope in around for literal in condition(scope))]
    return [literal for literal in beside if bare(literal).ast_type in (ASTType.SymbolicAtom, ASTType.Comparison)]


def values(sources: Sequence[Source], terms: Sequence[tuple[AST, list[AST]]]) -> Iterator[tuple[int, Value]]:
    """For each term with its context, by its index, every value that it may take. An unbound term has none."""
    if not terms:
        return
    rules, constants = rules_in(sources), definitions(sources)
    derived = derived_for(rules)
    demands, read = [], set[Signature]()
    for index, (term, literals) in enumerate(terms):
        fixed = [literal for literal in literals if not depended_on(rules, _predicates(literal)) & derived]
        body = safe_order(_connected(term, fixed), constants)
        demand = f"{_BOUND[0]}({index},{term}) :- {joined(body)}."
        if is_safe(constants + demand):
            demands.append(demand)
            read.update(*map(_predicates, body))
    if demands:
        library = standard_library()
        inputs = depended_on(rules_in(library), depended_on(rules, read) & with_role("input"))
        needed = cut_down(sources, read | inputs & with_role("input"))
        program = Program((*library, *needed, Source("<bindings>", "\n".join(demands))))
        try:
            control = ground(pruned(link(program).sources, {_BOUND}))
        except BadInput as error:
            # A fault in a copy of a rule's literals is reported at the rule itself, if it is ever reached there.
            if any(problem.file != "<bindings>" for problem in error.problems):
                raise
            return
        for found in control.symbolic_atoms.by_signature(*_BOUND):
            yield found.symbol.arguments[0].number, value_of(found.symbol.arguments[1])


def _predicates(literal: AST) -> set[Signature]:
    return {found.predicate for found in atoms(literal)}


def _connected(term: AST, literals: list[AST]) -> list[AST]:
    """The rest would only multiply the work."""
    reached, each = variables(term), [variables(literal) for literal in literals]
    for _ in literals:
        reached.update(*(found for found in each if found & reached))
    return [literal for literal, found in zip(literals, each, strict=True) if found & reached]
