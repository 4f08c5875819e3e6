"""The sentence of the rule that really derived an atom, in a small program of the user's such as a policy."""

from __future__ import annotations

from clingo import Symbol

from ..core.program import Program
from ..core.sentences import Names, describe, has_one_origin
from ..core.sources import Source


def sentence_of(atom: Symbol, rules: tuple[Source, ...], program: Program, names: Names) -> str:
    """It is empty if that rule has none. A proof is sought only if the atom leaves the rule or a variable open."""
    if not any("%!" in source.text for source in rules):
        return ""
    if has_one_origin(atom, rules) and (sentence := describe(atom, rules, names)):
        return sentence
    from .explainer import explain

    explanation = explain(program, str(atom), names=names, depth=0)
    return explanation.proof.steps[explanation.goal].instances[0].rule.sentence
