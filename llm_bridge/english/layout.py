"""The layout of a document: which headings stand over each sentence, and which sentences share a paragraph."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from .text import Mood, Sentence, sentences

_BULLET = re.compile(r"(?:[-*+\u2022\u2013]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s+)?")
_HASHES = re.compile(r"(#{1,6})\s+(.*?)[\s#]*")
_BOLD = re.compile(r"(\*\*|__)((?:(?!\1).)+)\1:?")
_RULE = re.compile(r"[-=*_\s]{3,}")
_TABLE_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")
_COMMENT = re.compile(r"<!--.*?-->", re.S)
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()\s]*\)")
_EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w*])\*(?=\w)|(?<=[\w.:])\*(?![\w*])")
_ENDED = re.compile(r"[.!?:][\"'\u201d\u2019)*_]*$")
_LONGEST_TITLE = 6
_WRAPPED = 60


class _Rank(IntEnum):
    """How far in a line is. 1 to 6 are Markdown's headings, and a bullet is further in by its indent."""

    BOLD = 7
    TITLE = 8
    LEAD_IN = 9
    PROSE = 10
    BULLET = 11


@dataclass(frozen=True)
class Passage:
    """A sentence, with its headings from the outermost in. One that `is_title` only names what comes under it."""

    sentence: Sentence
    headings: tuple[str, ...] = ()
    paragraph: int = 0
    is_title: bool = False
    is_bullet: bool = False


@dataclass
class _Block:
    """A heading, a paragraph or a bullet. One that is `apart` has a blank line before it."""

    line: int
    text: str
    rank: int
    apart: bool


def passages(text: str) -> list[Passage]:
    """The sentences of plain text or Markdown. A table gives a sentence for each cell, under the name of its row."""
    blocks = list(_blocks(_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text).split("\n")))
    found: list[Passage] = []
    over: list[_Block] = []
    for n, block in enumerate(blocks):
        before, after = blocks[max(n - 1, 0)], blocks[min(n + 1, len(blocks) - 1)]
        if block.rank == _Rank.PROSE and block.apart and before.rank != _Rank.LEAD_IN:
            over = [heading for heading in over if heading.rank < _Rank.LEAD_IN]
        if not (block.rank == before.rank == _Rank.LEAD_IN):
            while over and over[-1].rank >= block.rank:
                over.pop()
        said = sentences(_plain(block.text), block.line)
        is_heading = block.rank != _Rank.PROSE and (
            after.rank > block.rank or after.rank == block.rank == _Rank.LEAD_IN
        )
        is_label = is_heading and len(block.text.split()) <= _LONGEST_TITLE and not block.text.endswith(".")
        headings = tuple(_plain(heading.text).rstrip(":") for heading in over)
        is_bullet = block.rank >= _Rank.BULLET
        found += (Passage(one, headings, n, is_label or _is_question(block, one), is_bullet) for one in said)
        if is_heading and said:
            over.append(_Block(block.line, said[-1].text, block.rank, block.apart))
    return found


def _is_question(block: _Block, sentence: Sentence) -> bool:
    return block.rank < _Rank.PROSE and Mood.QUESTION in sentence.mood


def _plain(text: str) -> str:
    return _EMPHASIS.sub("", _LINK.sub(r"\1", text))


def _blocks(lines: Sequence[str]) -> Iterator[_Block]:
    lines = [line.expandtabs(4).lstrip(">") for line in lines]
    last: _Block | None = None
    columns: list[str] = []
    for n, whole in enumerate(lines):
        line, following = whole.strip(), "".join(lines[n + 1 : n + 2]).strip()
        if "|" in line and (columns or _TABLE_RULE.fullmatch(following)):
            cells = [cell.strip() for cell in line.strip("|").split("|")]
            if columns and not _TABLE_RULE.fullmatch(line):
                said = (
                    f"{cells[0]}, {name}: {cell}" for name, cell in zip(columns[1:], cells[1:], strict=False) if cell
                )
                yield from (_Block(n + 1, text, _Rank.BULLET, False) for text in said)
            columns, last = columns or cells, None
            continue
        columns = []
        if not line or _RULE.fullmatch(line):
            last = None
        elif last and last.rank >= _Rank.PROSE and _continues(last.text, line):
            last.text += f"\v{line}"
        else:
            rank, text = _ranked(whole, following)
            yield (last := _Block(n + 1, text, rank, last is None))


def _continues(text: str, line: str) -> bool:
    """Whether a line goes on with a paragraph: after a whole sentence, or in the middle of one that was wrapped."""
    if _BULLET.match(line) or _HASHES.fullmatch(line) or _BOLD.fullmatch(line):
        return False
    if _ENDED.search(text):
        return _ranked(line, "")[0] == _Rank.PROSE and not re.match(r"[^.:]{1,40}:\s", line)
    return line[0].islower() or len(text.rpartition("\v")[2]) >= _WRAPPED


def _ranked(whole: str, following: str) -> tuple[int, str]:
    line = whole.strip()
    if found := _HASHES.fullmatch(line):
        return len(found[1]), found[2]
    if found := _BULLET.match(line):
        return _Rank.BULLET + len(whole) - len(whole.lstrip()), line[found.end() :]
    if re.fullmatch(r"={3,}|-{3,}", following):
        return 1 + following.startswith("-"), line
    if found := _BOLD.fullmatch(line):
        return _Rank.BOLD, found[2]
    if line.endswith(":"):
        return _Rank.LEAD_IN, line
    if not _ENDED.search(line) and len(line.split()) <= _LONGEST_TITLE and not following[:1].islower():
        return _Rank.TITLE, line
    return _Rank.PROSE, line
