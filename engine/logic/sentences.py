"""English for atoms, from the `%!` sentence above the rule that derives them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from clingo import Symbol, SymbolType

from .sources import Source, Statement, statements
from .syntax.clauses import heads
from .syntax.expressions import Bindings, Term
from .syntax.values import symbol, value_of
from .terms import signature

_COUNTED = re.compile(r"\{([\w']+)\} (?:point|turn|peer|expert)s\b")
_NUMBERED = re.compile(r"\b(turn|step) \{([\w']+)\}")
_SENTENCE_END = re.compile(r"$| [A-Z]")
_CALLS = {": grounds": ".", "tellers": "the experts", "price": "", "when": r"step \1", "content": r"See \1."}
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
        name, inner = thing.name.replace("_", " "), ", ".join(map(self.phrase, thing.arguments))
        return f"{name} ({inner})".strip() if inner else name

    def phrase(self, thing: Symbol) -> str:
        """The name as a part of a sentence. An issue, whose name is a whole sentence, is quoted."""
        name = self(thing)
        is_sentence = signature(thing)[1] and thing not in self._labels and name.endswith((".", "?"))
        return f"the point \u201c{name.removesuffix('.')}\u201d" if is_sentence else name


def fill(sentence: str, values: Mapping[str, Symbol], names: Names, *, capital: bool = True) -> str:
    """The sentence with each `{Variable}` replaced by a phrase for its value. One is "1 point", and none "some points".

    Only a slot that stands for a whole sentence, as after a colon, takes a name that is one.
    """

    def filled(slot: re.Match[str]) -> str:
        name, before, after = slot[1], slot.string[: slot.start()], slot.string[slot.end() :]
        if name not in values:
            return name if name[0].islower() else "some" if _COUNTED.match(slot[0] + after) else "something"
        stands_alone = (not before or before.endswith((": ", ". ", "? "))) and _SENTENCE_END.match(after)
        return names(values[name]) if stands_alone else names.phrase(values[name])

    sentence = _COUNTED.sub(lambda n: n[0][:-1] if str(values.get(n[1])) in ("1", "-1") else n[0], sentence)
    sentence = _NUMBERED.sub(lambda n: n[0] if n[2] in values else f"some {n[1]}", sentence)
    text = _BLANK.sub(filled, sentence)
    return capitalised(text) if capital and sentence.startswith("{") else text


def without_calls(sentence: str) -> str:
    """The sentence of a move, with plain words for the calls that only its speaker can answer."""
    for call, words in _CALLS.items():
        sentence = re.sub(call + r"\((\{[\w']+\})\)", words, sentence) if "({" in sentence else sentence
    return sentence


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
    for head, sentence in worded_heads(sources, signature(atom)[0]):
        known: Bindings = {}
        if head.match(value, known) and holes_in(sentence) <= known.keys():
            return fill(sentence, {name: symbol(known[name]) for name in holes_in(sentence)}, names, capital=capital)
    return None


@lru_cache(maxsize=4096)
def worded_heads(sources: tuple[Source, ...], predicate: str, name: str = "") -> list[tuple[Term, str]]:
    """The head and the sentence of each rule for the predicate whose first argument may have the name.

    Parsing is slow, so a rule whose head starts with a name is left out unless it has this one somewhere.
    """
    return [
        (head, rule.sentence)
        for source in sources
        for rule in _worded(source, predicate)
        if name in rule.code or not re.match(rf"{predicate}\([a-z][^;]*?:-", rule.code)
        for head in heads(rule)
        if not head.computed
    ]


@lru_cache(maxsize=8192)
def _worded(source: Source, predicate: str) -> list[Statement]:
    found = statements(source) if predicate in source.text else ()
    return [rule for rule in found if rule.sentence and rule.code.startswith(predicate)]
