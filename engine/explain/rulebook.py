"""The statements of a linked program, found by what they derive and parsed only when a proof reaches them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from clingo import parse_term

from ..logic.constants import constant_values
from ..logic.lexis import names_in, plain_fact
from ..logic.outline import Rule, depended_on, rules_in
from ..logic.sources import Source, Statement
from ..logic.syntax.clauses import Atom, Clause, clauses
from ..logic.syntax.expressions import Bindings, predicate_of
from ..logic.syntax.values import Value, predicate, printed, spell
from ..logic.terms import Signature, unsigned


class Rulebook:
    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = sources
        self.rules = rules_in(sources)
        self.constants = constant_values(sources)
        self.own_rules = [rule for rule in rules_in(s for s in sources if s.is_own) if rule.kind != "fact"]
        self._reading = [rule for rule in self.rules if rule.reads]
        self._defining: defaultdict[Signature, list[Rule]] = defaultdict(list)
        for rule in self.rules:
            for defined in rule.defines:
                self._defining[defined].append(rule)
        self._read: dict[Signature, tuple[dict[str, Statement], list[Clause]]] = {}
        self._loops: dict[Signature, bool] = {}
        self._cones: dict[Signature, set[Signature]] = {}

    def predicates(self) -> set[Signature]:
        """Every predicate that is mentioned, without its classical negation."""
        return set(map(unsigned, set(self._defining).union(*(rule.reads for rule in self._reading))))

    def cone(self, signature: Signature) -> set[Signature]:
        """The predicate, and all that it depends on."""
        if signature not in self._cones:
            self._cones[signature] = depended_on(self._reading, [signature])
        return self._cones[signature]

    def depends(self, atom: Value, on: Value) -> bool:
        return predicate(on) in self.cone(predicate(atom))

    def loops_through_not(self, signature: Signature) -> bool:
        """Whether the predicate depends on its own absence by a rule of the user's. No atom of the library does."""
        if signature not in self._loops:
            self._loops[signature] = any(
                isinstance(literal, Atom) and literal.nots and signature in self.cone(predicate_of(literal.term))
                for rule in self.own_rules
                if rule.reads - rule.needs and rule.defines & self.cone(signature)
                for clause in self.clauses(rule.statement)
                for literal in clause.body
            )
        return self._loops[signature]

    def clauses(self, statement: Statement) -> tuple[Clause, ...]:
        return clauses(statement, self.constants)

    def restricting(self, kind: str) -> list[Clause]:
        """Every `choice`, `constraint` or `cost`."""
        found = (clause for rule in self.rules if rule.restricts for clause in self.clauses(rule.statement))
        return [clause for clause in found if clause.kind == kind]

    def stating(self, atom: Value) -> Statement | None:
        """The fact that spells the atom out."""
        return self._about(predicate(atom))[0].get(spell(atom))

    def fitting(self, atom: Value) -> Iterator[tuple[Clause, Bindings]]:
        """Every other clause whose head fits the atom, with the values that this gives. Those that force it lead."""
        for clause in self._about(predicate(atom))[1]:
            start: Bindings = {}
            if clause.head.match(atom, start):
                yield clause, start

    def _about(self, signature: Signature) -> tuple[dict[str, Statement], list[Clause]]:
        if signature not in self._read:
            facts: list[Statement] = []
            others: list[Clause] = []
            for rule in self._defining.get(signature, ()):
                code = rule.statement.code
                if plain_fact(code) and not any(name in code and name in names_in(code) for name, _ in self.constants):
                    facts.append(rule.statement)
                else:
                    others += (c for c in self.clauses(rule.statement) if predicate_of(c.head) == signature)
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
    return " ".join(filter(None, map(str.strip, _uncommented(statement).split("\n"))))
