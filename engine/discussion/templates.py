"""Saying a term in the sentence of the rule that declares it."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from clingo import Symbol

from ..logic.sentences import Names, capitalised, fill, holes_in, worded_heads
from ..logic.sources import Source
from ..logic.syntax.expressions import Bindings, Function
from ..logic.syntax.values import symbol, value_of
from ..logic.terms import functor

Filler = Callable[[Symbol], str]

_CALL = re.compile(r"(content|price|when|grounds|tellers|who|clause)\(\{([\w']+)\}\)")
_FULL_STOP = re.compile(r"(?<=[.?]) ")
_OF_SCENARIOS = ("intends",)


class Templates:
    """Besides `{E}` for a name, a sentence may have a call such as `content({E})`, which one of the fillers answers."""

    def __init__(self, sources: tuple[Source, ...], names: Names, fillers: Mapping[str, Filler]) -> None:
        self._sources, self._names, self._fillers = sources, names, fillers
        self._theirs = tuple(source for source in sources if source.kind == "user")
        self._ours = tuple(source for source in sources if source.kind != "user")

    def plus(self, sources: tuple[Source, ...]) -> Templates:
        return Templates((*sources, *self._sources), self._names, self._fillers) if sources else self

    def say(self, predicate: str, *first: Symbol, **fillers: Filler) -> str | None:
        """The sentence of the first rule whose head starts with these arguments, and has all that it mentions."""
        values, sources = list(map(value_of, first)), self._theirs if predicate in _OF_SCENARIOS else self._ours
        for head, sentence in worded_heads(sources, predicate, functor(first[0]) if first else ""):
            if not isinstance(head, Function) or head.name != predicate:
                continue
            known: Bindings = {}
            fits = all(part.match(value, known) for part, value in zip(head.parts, values, strict=False))
            if fits and holes_in(sentence) <= known.keys():
                filled = self._filled(sentence, {name: symbol(known[name]) for name in holes_in(sentence)}, fillers)
                return capitalised(filled) if sentence.endswith((".", "?")) else filled
        return None

    def _filled(self, template: str, values: Mapping[str, Symbol], more: Mapping[str, Filler]) -> str:
        fillers = {**self._fillers, **more}
        sentences: list[str] = []
        for sentence in _FULL_STOP.split(template):
            text, *calls = _CALL.split(sentence)
            text = fill(text, values, self._names, capital=False)
            for name, variable, rest in zip(calls[::3], calls[1::3], calls[2::3], strict=True):
                text += fillers.get(name, self._names)(values[variable])
                text += fill(rest, values, self._names, capital=False)
            sentences.append(capitalised(text) if sentences and sentence.startswith("{") else text)
        return " ".join(sentences)
