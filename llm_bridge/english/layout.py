"""The sentences of a document in Markdown or plain text, numbered, each with the heading over it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markdown_it import MarkdownIt
from markdown_it.token import Token

from .text import Sentence, find, sentences

_COMMENT = re.compile(r"<!--.*?-->", re.S)
_BAR = re.compile(r"(?<!\\)\|")
_WRAP = re.compile(r"^(.{60,}[^.!?:\n\"\u201d)])\n", re.M)


@dataclass(frozen=True)
class Passage:
    """`mark` is what Markdown puts before the sentence, and `block` numbers its heading, paragraph, bullet or cell.

    The document's title is no `heading`.
    """

    sentence: Sentence
    mark: str
    heading: str
    block: int

    @property
    def is_label(self) -> bool:
        return "#" in self.mark or self.sentence.text.endswith(":")

    def __str__(self) -> str:
        return f"{self.mark}[{self.sentence.number}] {self.sentence.text}"


def passages(text: str) -> list[Passage]:
    """A table gives a sentence for each cell, with the names of its row and column. A comment gives none."""
    found: list[Passage] = []
    heading = ""
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text.replace("\xa0", " "))
    for block, (line, mark, content) in enumerate(_blocks(text)):
        heading = content if "#" in mark and block else heading
        for n, sentence in enumerate(sentences(_WRAP.sub("\\1\v", content), line)):
            numbered = replace(sentence, number=len(found) + 1)
            found.append(Passage(numbered, "" if n else mark, heading, block))
    return found


def shown(some: Sequence[Passage]) -> str:
    """The passages as a text again, a block to a line."""
    starts = ("\n" if n and passage.block != some[n - 1].block else " " for n, passage in enumerate(some))
    return "".join(f"{start}{passage}" for start, passage in zip(starts, some, strict=True))[1:]


def introduced_by(name: str, laid_out: Sequence[Passage]) -> list[int]:
    """The sentences from each that has the name to the end of its paragraph, and of any list that comes next."""
    numbers: list[int] = []
    block, has_list = -1, False
    for passage in laid_out:
        if find(name, passage.sentence.text):
            block, has_list = passage.block, not passage.mark.endswith("- ")
        elif has_list and passage.mark.endswith("- "):
            block = passage.block
        if passage.block == block:
            numbers.append(passage.sentence.number)
        else:
            has_list = False
    return numbers


def _blocks(text: str) -> Iterator[tuple[int, str, str]]:
    """The line, the mark and the words of each block."""
    mark, row, lines = "", 0, re.split(r"\r\n?|\n", text)
    columns: list[str] = []
    cells: list[str] | None = None
    for token in MarkdownIt("js-default").disable("reference").parse(text):
        line = token.map[0] + 1 if token.map else 0
        match token.type:
            case "heading_open":
                mark = "#" * int(token.tag[1]) + " "
            case "list_item_open":
                mark = " " * (token.level - 1) + "- "
            case "tr_open":
                cells, row = [], line
            case "inline" if cells is not None:
                cells.append(_words(token))
            case "tr_close" if cells is not None:
                said = [
                    f"{cells[0]}, {name}: {cell}" for name, cell in zip(columns[1:], cells[1:], strict=False) if cell
                ]
                # The head is read as typed, and so is a row with no values, or with more than Markdown keeps.
                is_whole = len(_BAR.split(lines[row - 1].strip("| "))) <= len(columns)
                yield from ((row, "- ", words) for words in (said if said and is_whole else [lines[row - 1]]))
                columns, cells = columns or cells, None
            case "table_close":
                columns = []
            case "inline" | "fence" | "code_block":
                # A dash that is left in a bullet is the writer's mark for a drawback, and no second bullet.
                content = re.sub("^- ", "\u2212 ", _words(token)) if mark else _words(token)
                # Markdown joins a line at the margin to the bullet above, but unless it is wrapped it is a paragraph.
                rows = content.split("\n")
                pairs = enumerate(zip(rows[:-1], lines[line : line + len(rows)], strict=False), 1)
                starts = (n for n, (above, typed) in pairs if typed[:1].isupper() and not _WRAP.match(f"{above}\n"))
                end = next(starts, len(rows)) if mark else len(rows)
                yield line + (token.type == "fence"), mark, "\n".join(rows[:end])
                yield from [(line + end, "", "\n".join(rows[end:]))] * (end < len(rows))
                mark = ""


def _words(token: Token) -> str:
    """The text without emphasis and links. What is struck out keeps its marks, which change its sense."""
    kept = {"softbreak": "\n", "hardbreak": "\n", "s_open": "~~", "s_close": "~~"}
    return "".join(kept.get(child.type, child.content) for child in token.children or [token])
