"""Changing a source so that every statement keeps its line."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from clingo.ast import AST

from ..sources import Source, Statement, statements
from .tree import nodes_of


def rewritten(source: Source, edits: Mapping[Statement, str]) -> Source:
    """The source with new text for some of its statements, on no more lines than they had. No text drops one."""
    pieces, end = [], 0
    for statement in sorted(edits, key=lambda statement: statement.offset):
        new = edits[statement]
        pieces += [source.text[end : statement.offset], new, "\n" * (statement.text.count("\n") - new.count("\n"))]
        end = statement.offset + len(statement.text)
    return replace(source, text="".join(pieces) + source.text[end:]) if edits else source


def without(source: Source, dropped: Iterable[Statement]) -> Source:
    return rewritten(source, dict.fromkeys(dropped, ""))


def directives(source: Source, *keywords: str) -> list[Statement]:
    """The statements that start with any of the keywords, such as `#const`."""
    present = any(keyword in source.text for keyword in keywords)
    return [statement for statement in statements(source) if statement.code.startswith(keywords)] if present else []


def suffixed(statement: Statement, named: Callable[[AST], Iterator[tuple[AST, str]]], suffix: str) -> str:
    """The text of the statement, with a suffix on each name that `named` picks, with its node, from the tree."""
    text = statement.text.encode()
    starts = [0, *(offset + 1 for offset, byte in enumerate(text) if byte == ord("\n"))]
    ends = set()
    for node, name in (found for root in nodes_of(statement) for found in named(root)):
        begin = node.location.begin
        ends.add(text.index(name.encode(), starts[begin.line - 1] + begin.column - 1) + len(name))
    cuts = sorted(ends)
    return suffix.join(text[start:end].decode() for start, end in zip([0, *cuts], [*cuts, None], strict=True))
