"""The lexical level of ASP: telling code from comments and strings, and refusing what clingo cannot take safely."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

MAX_INTEGER = 2**31 - 1
MAX_NESTING = 250
MAX_OPERATORS = 1000

RESCALE = "use a larger unit, such as thousands"

COMPUTES = re.compile(r"[\w')|]\s*[-+*&?^]|(?<!:)~|#sum")
"""Masked code that this does not match cannot overflow, and need not be parsed to tell."""
LARGE_NUMBER = re.compile(r"\d{10}|(?<![\w'])0[xob]")
QUOTED_NUMBER = re.compile(r'"\s*-?\d[\d,.]*\s*"')

_OPENER = re.compile(r'%\*|%[^\n]*|#![^\n]*|"(?:[^"\\\n]|\\["\\n])*"')
_IN_BLOCK = re.compile(r"%\*|\*%|%[^\n]*")
_NUMBER = re.compile(r"(?<![\w'])(?:0x[0-9A-Fa-f]{8,}|0o[0-7]{11,}|0b[01]{32,}|[0-9]{10,})")
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"|[\w\']+')
_NAME = re.compile(r"(?<![\w'#])_*[a-z][\w']*")
_PLAIN_FACT = re.compile(r"(-?[a-z][\w']*)(?:\(([\w\s,()'\x02\x03-]+)\))?\s*\.")
_INNERMOST = re.compile(r"\([^()]*\)")
_FORBIDDEN = {
    r"#script": "#script is not allowed: a scenario holds rules, not code",
    r"#program\s+(?!base\s*\.)": "#program parts are never grounded; remove the directive",
    r"#theory": "theory atoms are not supported",
    r"@\s*_*[a-z][\w']*\s*\(": "@-functions are not supported",
    r"%\*": "this comment is never closed with *%",
    r'"': 'this string is not closed on its line, or has an escape other than \\", \\\\ and \\n',
    r"(?<![.\w])\d+\.\d": "numbers are integers; use a smaller unit, such as per cent",
}


@lru_cache(maxsize=512)
def mask(text: str) -> str:
    """The text with its comments blanked and each string as STX, underscores and ETX; offsets are unchanged."""
    pieces, position = [], 0
    while found := _OPENER.search(text, position):
        start, end = found.span()
        if found[0] == "%*":
            end = _end_of_block(text, end)
            hidden = re.sub(r"[^\n]", " ", text[start:end]) if end else "%*"
            end = end or len(text)
        elif found[0][0] == '"':
            hidden = "\x02" + "_" * (end - start - 2) + "\x03"
        else:
            hidden = " " * (end - start)
        pieces += [text[position:start], hidden]
        position = end
    return "".join(pieces) + text[position:]


@lru_cache(maxsize=512)
def names_in(text: str) -> tuple[str, ...]:
    """The names of the predicates, functions and constants in a text, once each, in the order written."""
    return tuple(dict.fromkeys(_NAME.findall(mask(text))))


def substituted(text: str, swaps: Mapping[str, str]) -> str:
    """A term or literal as clingo prints it, with other text for some of its names or variables."""
    return _WORD.sub(lambda word: swaps.get(word[0], word[0]), text)


def fresh_prime(texts: Iterable[str]) -> str:
    """A suffix that makes a name unlike any in the texts."""
    code, prime = " ".join(map(mask, texts)), "'"
    while prime in code:
        prime += "'"
    return prime


def plain_fact(code: str) -> tuple[str, int] | None:
    """The predicate of a plain fact, found without the parser, which would take seconds over a long story."""
    if not (match := _PLAIN_FACT.fullmatch(code)):
        return None
    arguments, nested = match[2] or "", 1
    while nested:
        arguments, nested = _INNERMOST.subn("_", arguments)
    if "(" in arguments or ")" in arguments:
        return None
    return match[1], arguments.count(",") + 1 if arguments.strip() else 0


def _end_of_block(text: str, position: int) -> int:
    depth = 1
    for mark in _IN_BLOCK.finditer(text, position):
        depth += {"%*": 1, "*%": -1}.get(mark[0], 0)
        if not depth:
            return mark.end()
    return 0


def hazards(text: str) -> Iterator[tuple[int, str]]:
    """The offset and cause of each thing that would crash clingo, or that it would silently misread."""
    if control := re.search(r"[\x00\x02\x03\ud800-\udfff]", text):
        hint = "; if the file is UTF-16, save it as UTF-8" if control[0] == "\0" else ""
        name = "a NUL character" if control[0] == "\0" else f"the character U+{ord(control[0]):04X}"
        yield control.start(), f"{name} is not allowed{hint}"
        return
    code = mask(text)
    if foreign := re.search(r"[^\x02\x03\t\n\r -~]", code):
        yield foreign.start(), _foreign(foreign[0])
        return
    for pattern, cause in _FORBIDDEN.items():
        if found := re.search(pattern, code):
            yield found.start(), cause
    for number in _NUMBER.finditer(code):
        digits = number[0]
        if len(digits) > 40 or (int(digits) if digits.isdigit() else int(digits, 0)) > MAX_INTEGER:
            yield number.start(), f"{digits[:40]} is past the largest integer, {MAX_INTEGER}; {RESCALE}"
    yield from _too_deep(code)


def _foreign(character: str) -> str:
    if character in "\u201c\u201d\u201e\u2018\u2019":
        return f'{character} is a curly quote; use the straight one (")'
    name = unicodedata.name(character, "unnamed").lower()
    return f"U+{ord(character):04X} ({name}) is allowed only in a quoted string or a comment; names are plain ASCII"


def _too_deep(code: str) -> Iterator[tuple[int, str]]:
    depth = 0
    for offset, character in enumerate(code):
        if character == ")" and depth:
            depth -= 1
        elif character == "(" and (depth := depth + 1) > MAX_NESTING:
            yield offset, f"terms nest deeper than the limit of {MAX_NESTING}"
            return
    for stretch in re.finditer(rf"(?<![^,;\x02])[^,;\x02]{{{MAX_OPERATORS},}}", code):
        for term in re.finditer(r"(?:[^.]|\.\.)+", stretch[0]):
            if len(re.findall(r"[-+*/\\^&?~|]|\.\.", term[0])) > MAX_OPERATORS:
                yield stretch.start() + term.end(), f"a term has more than the limit of {MAX_OPERATORS} operators"
                return
