"""Taking statements apart and putting others in their place. Parsing runs in the worker."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from clingo import ast
from clingo.ast import AST, ASTType

from ..core.errors import BadInput
from ..core.sources import Source, Statement


def nodes_of(statement: Statement) -> list[AST]:
    """The rule or the weak constraints that a statement amounts to."""
    nodes: list[AST] = []
    try:
        ast.parse_string(statement.text, nodes.append, logger=lambda _code, _message: None)
    except RuntimeError:
        raise BadInput(statement.problem("syntax error")) from None
    return [node for node in nodes if node.ast_type in (ASTType.Rule, ASTType.Minimize)]


def body_text(node: AST) -> str:
    return "; ".join(map(str, node.body)) or "#true"


def rewritten(source: Source, edits: Mapping[Statement, str]) -> Source:
    """The source with each statement replaced by one line of text. Every other statement keeps its line."""
    text = source.text
    for statement, new in sorted(edits.items(), key=lambda edit: -edit[0].offset):
        breaks = re.sub(r"[^\n]", "", statement.text)
        text = text[: statement.offset] + new + breaks + text[statement.offset + len(statement.text) :]
    return replace(source, text=text)
