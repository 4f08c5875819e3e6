"""The values that the rest of a rule's body gives to a term, before anything is believed. Runs in the worker."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from clingo import Symbol
from clingo.ast import AST, ASTType

from ..core.arithmetic import is_safe
from ..core.errors import BadInput
from ..core.lexis import mask
from ..core.library import standard_library
from ..core.outline import Rule, atoms_in, outline
from ..core.program import Program, cut_down, depended_on, link, pruned
from ..core.solver import ground
from ..core.sources import Source, statements
from ..core.terms import Signature
from ..core.vocabulary import with_role

_BOUND = ("bound''", 2)


def context(statement: AST, atom: AST) -> list[AST]:
    """The plain literals that stand beside an atom: those of the body, and of the condition that it is in."""
    body = list(getattr(statement, "body", ()))
    parts = [getattr(part, "atom", part) for part in (*body, getattr(statement, "head", statement))]
    elements = [element for part in parts for element in getattr(part, "elements", [part])]
    conditions = [getattr(element, "condition", ()) for element in elements if str(atom) in str(element)]
    beside = [*body, *(literal for found in conditions for literal in getattr(found, "condition", found))]
    kinds = (ASTType.SymbolicAtom, ASTType.Comparison)
    return [x for x in beside if x.ast_type is ASTType.Literal and x.atom.ast_type in kinds]


def values(sources: Sequence[Source], terms: Sequence[tuple[AST, list[AST]]]) -> Iterator[tuple[int, Symbol]]:
    """For each term with its context, by its index, every value that it may take. An unbound term has none."""
    if not terms:
        return
    rules = [rule for source in sources for rule in outline(source)]
    constants = " ".join(s.text for source in sources for s in statements(source) if s.code.startswith("#const"))
    derived = with_role("output", "rule", "report") - with_role("input")
    derived -= with_role("report") & {predicate for rule in rules for predicate in rule.defines}
    demands, read = [], set[Signature]()
    for index, (term, literals) in enumerate(terms):
        fixed = [literal for literal in literals if _is_fixed(literal, rules, derived)]
        body = _safe_part(constants, _connected(term, fixed))
        demand = f"{_BOUND[0]}({index},{term}) :- {'; '.join(['#true', *map(str, body)])}."
        if is_safe(constants, demand):
            demands.append(demand)
            read.update(*map(atoms_in, body))
    if demands:
        library = standard_library()
        inputs = depended_on((r for s in library for r in outline(s)), depended_on(rules, read) & with_role("input"))
        needed = cut_down(sources, depended_on(rules, read | inputs & with_role("input")))
        program = Program((*library, *needed, Source("<bindings>", "\n".join(demands))))
        try:
            control = ground(pruned(link(program).sources, {_BOUND}))
        except BadInput as error:
            # A fault in a copy of a rule's literals is reported at the rule itself, if it is ever reached there.
            if any(problem.file != "<bindings>" for problem in error.problems):
                raise
            return
        for found in control.symbolic_atoms.by_signature(*_BOUND):
            yield found.symbol.arguments[0].number, found.symbol.arguments[1]


def _is_fixed(literal: AST, rules: list[Rule], derived: frozenset[Signature]) -> bool:
    return not depended_on(rules, atoms_in(literal)) & derived


def _variables(node: AST) -> set[str]:
    return set(re.findall(r"(?<![\w'])_*[A-Z][\w']*", mask(str(node))))


def _connected(term: AST, literals: list[AST]) -> list[AST]:
    """The rest would only multiply the work."""
    reached = _variables(term)
    for _ in literals:
        reached.update(*(found for found in map(_variables, literals) if found & reached))
    return [literal for literal in literals if _variables(literal) & reached]


def _safe_part(constants: str, literals: list[AST]) -> list[AST]:
    """Without the literals that need a value from a belief."""

    def safe(body: list[AST]) -> bool:
        return is_safe(constants, f":- {'; '.join(['#true', *map(str, body)])}.")

    kept = literals if safe(literals) else []
    while ready := [x for x in literals if x not in kept and safe([*kept, x])]:
        kept = [*kept, *ready]
    return kept
