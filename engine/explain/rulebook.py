"""The statements of a linked program, found by what they derive and parsed only when a proof reaches them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Sequence

from clingo import Symbol, parse_term

from ..core.outline import Rule, outline
from ..core.program import depended_on
from ..core.sources import Source, Statement
from ..core.terms import Signature
from .expressions import predicate_of
from .syntax import Clause, clauses
from .values import Value, parse, predicate, printed, spell

_LITERAL_FACT = re.compile(r"[\w\s,()'\x02\x03-]+\.")


class Rulebook:
    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = sources
        self.rules = [rule for source in sources for rule in outline(source)]
        self.constants: tuple[tuple[str, Value], ...] = ()
        self._reading = [rule for rule in self.rules if rule.reads]
        self._defining: defaultdict[Signature, list[Rule]] = defaultdict(list)
        for rule in self.rules:
            for defined in rule.defines:
                self._defining[defined].append(rule)
        self._read: dict[Signature, tuple[dict[str, Statement], list[Clause]]] = {}
        self._cones: dict[Signature, set[Signature]] = {}

    def learn_constants(self, value_of: Callable[[str], Symbol | None]) -> None:
        declared = (re.match(r"#const\s+([\w']+)", rule.statement.code) for rule in self.rules if not rule.defines)
        self.constants = tuple((found[1], parse(str(value_of(found[1])))) for found in declared if found)

    def predicates(self) -> set[Signature]:
        return set(self._defining).union(*(rule.reads for rule in self._reading))

    def cone(self, signature: Signature) -> set[Signature]:
        """The predicate, and all that it depends on."""
        if signature not in self._cones:
            self._cones[signature] = depended_on(self._reading, [signature])
        return self._cones[signature]

    def clauses(self, statement: Statement) -> tuple[Clause, ...]:
        return clauses(statement, self.constants)

    def restricting(self, kind: str) -> list[Clause]:
        """Every `choice`, `constraint` or `cost`."""
        found = (clause for rule in self.rules if rule.restricts for clause in self.clauses(rule.statement))
        return [clause for clause in found if clause.kind == kind]

    def stating(self, atom: Value) -> Statement | None:
        """The fact that spells the atom out."""
        return self._about(predicate(atom))[0].get(spell(atom))

    def deriving(self, atom: Value) -> list[Clause]:
        """Every other clause with the atom's predicate in its head: those that force it first."""
        return self._about(predicate(atom))[1]

    def _about(self, signature: Signature) -> tuple[dict[str, Statement], list[Clause]]:
        if signature not in self._read:
            constant = re.compile(rf"\b(?:{'|'.join(name for name, _ in self.constants) or '(?!)'})(?!\w)")
            facts, others = [], []
            for rule in self._defining.get(signature, ()):
                code = rule.statement.code
                if not rule.restricts and _LITERAL_FACT.fullmatch(code) and not constant.search(code):
                    facts.append(rule.statement)
                else:
                    others += [
                        clause for clause in self.clauses(rule.statement) if predicate_of(clause.head) == signature
                    ]
            self._read[signature] = _spelt_out(facts), sorted(others, key=lambda clause: clause.kind != "rule")
        return self._read[signature]


def _spelt_out(facts: list[Statement]) -> dict[str, Statement]:
    """Facts by the atom as clingo prints it. They are read in one call, as there may be many thousands."""
    terms = "".join(f"{_uncommented(fact)[:-1]}," for fact in facts)
    return dict(zip(reversed(printed(parse_term(f"({terms})").arguments)), reversed(facts), strict=True))


def _uncommented(statement: Statement) -> str:
    if "%" not in statement.text:
        return statement.text
    return "".join(" " if masked == " " else c for c, masked in zip(statement.text, statement.code, strict=True))


def one_line(statement: Statement) -> str:
    """The statement without its comments and line breaks."""
    return re.sub(r"\s*\n\s*", " ", _uncommented(statement))
