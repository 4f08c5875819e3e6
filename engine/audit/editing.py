"""A policy with some of its rules taken out, or fitted with switches. Runs in the worker."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from ..core.outline import Rule, outline
from ..core.sources import Source

FIRES, OFF = ("fires__", 1), ("off__", 1)


def rules_of(sources: Iterable[Source]) -> list[Rule]:
    """The facts, rules and constraints, without the directives."""
    return [rule for source in sources for rule in outline(source) if _is_rule(rule)]


def _is_rule(rule: Rule) -> bool:
    return not rule.statement.code.startswith((":~", "#")) or ":-" in rule.statement.code


def only(sources: tuple[Source, ...], keep: Callable[[Rule], bool]) -> tuple[Source, ...]:
    return _edited(sources, lambda _index, rule: rule.statement.text if keep(rule) else "")


def switched(sources: tuple[Source, ...]) -> tuple[Source, ...]:
    """The rule that is Nth in `rules_of` gives way to `off__(N)`, and derives `fires__(N)` where its body holds."""

    def switch(index: int, rule: Rule) -> str:
        text, (head, _, body) = rule.statement.text, rule.statement.code[:-1].partition(":-")
        body = text[len(head) + 2 : -1] if body.strip() else "#true"
        return f"{text[: len(head)]} :- not {OFF[0]}({index}); {body}. {FIRES[0]}({index}) :- {body}."

    return _edited(sources, switch)


def _edited(sources: tuple[Source, ...], rewrite: Callable[[int, Rule], str]) -> tuple[Source, ...]:
    edited, index = [], 0
    for source in sources:
        pieces, end = [], 0
        for rule in rules_of([source]):
            pieces += [source.text[end : rule.statement.offset], rewrite(index, rule)]
            index, end = index + 1, rule.statement.offset + len(rule.statement.text)
        edited.append(replace(source, text="".join(pieces) + source.text[end:]))
    return tuple(edited)
