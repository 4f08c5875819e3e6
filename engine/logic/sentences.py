"""English for atoms, from the `%!` sentence above the rule that derives them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from clingo import Symbol, SymbolType

from .sources import Source, statements
from .syntax.clauses import heads
from .syntax.expressions import Bindings, Term
from .syntax.values import symbol, value_of
from .terms import signature

_ONE = re.compile(r"\{([\w']+)\} (?:point|turn|peer|expert)s\b")
_BLANK = re.compile(r"\{([\w']+)\}")


class Names:
    """What to call a term in English: its `label/2`, else the term with spaces for underscores. It is one line."""

    def __init__(self, labels: Mapping[Symbol, str] | None = None) -> None:
        self._labels = dict(labels or {})

    def __call__(self, thing: Symbol) -> str:
        if thing in self._labels:
            return self._labels[thing].replace("\n", " ")
        if thing.type is SymbolType.String:
            return thing.string.replace("\n", " ")
        if thing.type is not SymbolType.Function:
            return str(thing)
        name, inner = thing.name.replace("_", " "), ", ".join(map(self, thing.arguments))
        return f"{name} ({inner})".strip() if inner else name


def fill(sentence: str, values: Mapping[str, Symbol], names: Names, *, capital: bool = True) -> str:
    """The sentence with each `{Variable}` replaced by the name of its value. One is "1 point"."""
    sentence = _ONE.sub(lambda n: n[0][:-1] if str(values.get(n[1])) in ("1", "-1") else n[0], sentence)
    text = _BLANK.sub(lambda hole: names(values[hole[1]]) if hole[1] in values else hole[1], sentence)
    return capitalised(text) if capital and sentence.startswith("{") else text


def holes_in(sentence: str) -> set[str]:
    """The variables that a sentence mentions."""
    return set(_BLANK.findall(sentence))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def describe(atom: Symbol, sources: tuple[Source, ...], names: Names, *, capital: bool = True) -> str | None:
    """The sentence of the first rule whose head fits the atom and has every variable that the sentence mentions."""
    value = value_of(atom)
    for head, sentence in _sentences(sources, signature(atom)[0]):
        known: Bindings = {}
        if head.match(value, known) and holes_in(sentence) <= known.keys():
            return fill(sentence, {name: symbol(known[name]) for name in holes_in(sentence)}, names, capital=capital)
    return None


@lru_cache(maxsize=128)
def _sentences(sources: tuple[Source, ...], name: str) -> list[tuple[Term, str]]:
    return [
        (head, statement.sentence)
        for source in sources
        if name in source.text
        for statement in statements(source)
        if statement.sentence and statement.code.startswith(name)
        for head in heads(statement)
        if not head.computed
    ]
