"""Proving every atom of an answer set at once, and having the checker go over it."""

from itertools import product

from clingo import Control

from moot.engine.explain import checker
from moot.engine.explain.explanation import Explanation
from moot.engine.explain.prover import Prover
from moot.engine.explain.rulebook import Rulebook
from moot.engine.explain.search import OPTIONS, Search
from moot.engine.logic.program import Program, link
from moot.engine.logic.sentences import Names
from moot.engine.logic.sources import Source
from moot.engine.logic.syntax.values import ANY, parse


def program_of(text):
    return Program((Source("t.lp", text),))


class Proved:
    """One optimal answer set of a program, if it has any, with a prover for it."""

    def __init__(self, program):
        book = Rulebook(link(program).sources)
        control = Control([*OPTIONS, "--warn=none"])
        control.add("\n".join(source.text for source in book.sources))
        control.ground()
        found = Search(control).best()
        self.files = [(source.name, source.text) for source in book.sources]
        self.atoms = found.answer.atoms if found else []
        self.prover = found and Prover(book, found.answer, Names())

    def document(self, roots, absences=False):
        """The proofs of the roots as one document: the first, continued by the others."""
        proof = self.prover.proof(roots, None, full=True, absences=absences)
        whole = Explanation("", True, proof).to_json()
        first, *others = whole["because"]
        return first | {"continued": others + whole.get("continued", [])}

    def everything(self, absences=False):
        return self.document([(parse(atom), True) for atom in self.atoms], absences)

    def missing(self, terms):
        """Each atom and pattern over the terms that the answer set lacks."""
        signatures = sorted(self.prover.book.predicates())
        atoms = [(name, *row) if row else name for name, n in signatures for row in product([*terms, ANY], repeat=n)]
        return [(atom, False) for atom in atoms if not self.prover.answer.matching(atom)]

    def check(self, document):
        return checker.check(self.files, self.atoms, document)
