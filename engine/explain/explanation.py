"""The answer to a question, and its forms."""

from __future__ import annotations

from typing import Any

from . import document, dot, text
from .records import Account


class Explanation(Account):
    """Why an atom holds or does not, as JSON, as text and as a graph."""

    def to_json(self) -> dict[str, Any]:
        return document.of(self) | {"turn": self.turn}

    def styled_lines(self) -> list[text.Line]:
        return list(text.lines(self))

    def lines(self) -> list[str]:
        return [line.plain() for line in text.lines(self)]

    def to_dot(self) -> str:
        return dot.of(self)
