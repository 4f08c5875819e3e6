"""A translation: each sentence with its facts, or with the reason why it has none, as a scenario to read and mend."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from clingo import Symbol

from moot.engine.logic.errors import BadInput, LimitExceeded
from moot.engine.logic.sources import Source, screened
from moot.engine.scenario.scenario import Scenario, checked

from .text import Sentence, sentences

LONGEST_TEXT = 100_000
_NAME = "<translation>"

Progress = Callable[[Sequence[Sentence]], Iterable[Sentence]]
"""Gives the sentences back one by one, and may show how far it has got."""


@dataclass(frozen=True)
class Entry:
    """A sentence of the text. `reason` says why it is untranslated, and is empty if it is not."""

    sentence: Sentence
    facts: tuple[Symbol, ...] = ()
    reason: str = ""


@dataclass(frozen=True)
class Translation:
    """What `model` made of a text. `frame` holds the facts that come from no one sentence, and `rules` any rules."""

    model: str
    entries: tuple[Entry, ...]
    frame: tuple[Symbol, ...] = ()
    rules: str = ""

    @property
    def untranslated(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.reason]

    @property
    def text(self) -> str:
        """The scenario, with each fact under its sentence."""
        return "".join(f"{line}\n" for _, line in self._lines())

    def to_json(self) -> dict[str, Any]:
        rows = [
            {"line": e.sentence.line, "text": e.sentence.text, "facts": list(map(str, e.facts)), "reason": e.reason}
            for e in self.entries
        ]
        return {"model": self.model, "sentences": rows, "scenario": self.text}

    def _lines(self) -> list[tuple[Entry | None, str]]:
        lines: list[tuple[Entry | None, str]] = [(None, f"% Translated by {self.model}. Check each fact.")]
        lines += [(None, f"{fact}.") for fact in self.frame]
        for entry in self.entries:
            lines += [(None, ""), (None, f"% {entry.sentence.text}")]
            lines += [(None, f"% UNTRANSLATED: {' '.join(entry.reason.split())}.")] if entry.reason else []
            lines += [(entry, f"{fact}.") for fact in entry.facts]
        return lines + [(None, line) for line in self.rules.splitlines()]


def within_limit(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise LimitExceeded(f"the text is longer than the limit of {LONGEST_TEXT} characters; translate it in parts")
    return text


def text_sentences(text: str) -> list[Sentence]:
    return sentences(within_limit(text))


def vetted(translation: Translation, scenario: Scenario | None = None) -> Translation:
    """The translation with each sentence that `moot check` would refuse left untranslated, with the check's message."""
    base: tuple[Source, ...] = scenario.sources if scenario else ()
    while True:
        try:
            checked((*base, screened(_NAME, translation.text)))
        except BadInput as error:
            lines = translation._lines()
            causes = {lines[p.line - 1][0]: p.cause for p in error.problems if p.file == _NAME and p.line}
            if not any(causes):
                raise
            entries = (Entry(e.sentence, reason=causes[e]) if e in causes else e for e in translation.entries)
            translation = replace(translation, entries=tuple(entries))
        else:
            return translation
