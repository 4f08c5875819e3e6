"""What can be read off English with no model: its sentences, their moods, and the names and numbers in them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import Flag, auto
from fractions import Fraction
from math import prod
from typing import NamedTuple

from clingo import Symbol

from moot.engine.logic.terms import name_of


class Mood(Flag):
    """The ways in which a sentence can fall short of saying that something is so."""

    PLAIN = 0
    QUESTION = auto()
    NEGATION = auto()
    HYPOTHESIS = auto()
    POSSIBILITY = auto()


_CUES = {
    Mood.QUESTION: r"\?\W*$",
    Mood.NEGATION: r"\b(?:not|no|never|nobody|none|neither|nor|cannot|(?:refus|fail|declin)\w+ to)\b|n['\u2019]t\b",
    Mood.HYPOTHESIS: r"\b(?:if|unless|suppos(?:e|ing)|imagine|assuming|hypothetically|were to)\b|^(?:had|were) ",
    Mood.POSSIBILITY: r"\b(?:might|(?-i:may|will)|could|would|should|perhaps|maybe|(?:want|plan|hope|intend)\w* to)\b",
}
_BLOCK = re.compile(
    r"^[^\S\n]*(?:(?:[-*\u2022#]+|\d+[.)])[ \t]+(?=[^a-z\s])|[-*\u2022][ \t]+)?(\S.*(?:\n[ \t]*[a-z].*)*)", re.M
)
_TITLES = r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\bMrs)(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\b[A-Z]\.[A-Z])"
_SENTENCE = re.compile(rf"\S.*?(?:{_TITLES}[.!?][\"'\u201d\u2019)]*(?=\s+[^a-z\s])|\Z)", re.S)
_ARTICLE = re.compile(r"^(?:the|an?|his|her|its|their|our)\s+", re.I)
_TIMES = "(?:morning|afternoon|evening|week|month|season|year)"
PRONOUN = re.compile(rf"\b(?:he|she|they|it|him|her|them|there|both|this(?! {_TIMES})|these)\b", re.I)
FILLERS = frozenset(re.findall(r"\w+", "a an and as at but by for in is it of on or per that the to with"))
_AUXILIARIES = frozenset(["are", "had", "has", "have", "was", "were"])
_SHORT_NAME = 4
_CLAUSE_BREAK = re.compile(r"[,;]? (?:and|but|or|nor|yet|while|whereas|(?:al)?though) |[,;] ", re.I)

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_WORDS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "k": 10**3, "m": 10**6}
_SCALES |= {"b": 10**9, "bn": 10**9}
_UNITS = {"$": "dollars", "€": "euros", "£": "pounds", "percent": "%", "per cent": "%", "milliseconds": "ms"}
_WORD = rf"(?:{'|'.join(_WORDS)})\b"
_SCALE = r"(?:hundred|thousand|million|billion)\b"
# Digits that run on, as in 1,5 or 1.234.567, are ambiguous, and are no number here.
_NUMBER = re.compile(
    r"(?<![\w.,])(?P<sign>[-\u2212](?=[$€£]?\d))?(?P<money>[$€£])?"
    r"(?:(?P<digits>(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,18})(?:\.\d{1,18})?)(?![.,]?\d)"
    rf"(?P<scales>(?:[ -]{_SCALE})+|(?:k|(?-i:M|B)|bn|(?(money)m|$^))\b)?"
    rf"|(?P<words>{_WORD}(?:[ -]{_SCALE}|(?:(?<=ty)[ -]|(?<=red|and|ion) (?:and )?){_WORD})*))"
    r"(?= ?(?P<unit>%|per ?cent|[a-z]+)|)",
    re.I,
)


@dataclass(frozen=True)
class Sentence:
    """One with a `number` goes by that in a request, and not by its place there."""

    text: str
    line: int = 1
    number: int = 0

    @property
    def mood(self) -> Mood:
        found = Mood.PLAIN
        for mood, cue in _CUES.items():
            if re.search(cue, self.text, re.I):
                found |= mood
        return found


def sentences(text: str, line: int = 1) -> list[Sentence]:
    """The sentences, without bullets or numbering. A line that starts in lower case continues the one before.

    So does any line after a vertical tab, which is a word processor's soft break.
    """
    found, previous = [], 0
    for block in _BLOCK.finditer(text):
        for sentence in _SENTENCE.finditer(block[1]):
            start = block.start(1) + sentence.start()
            line, previous = line + len(re.findall("[\n\v]", text[previous:start])), start
            if re.search(r"\w", sentence[0]):
                found.append(Sentence(printable(sentence[0]), line))
    return found


def printable(text: str) -> str:
    """The text on one line, without control characters."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]", " ", text).split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


def find(phrase: str, text: str) -> str | None:
    """The phrase as the text spells it, if its words stand together there, whatever their case and punctuation."""
    parts = words(phrase)
    found = re.search(r"(?<!\w)" + r"[\W_]+".join(parts) + r"(?!\w)", text, re.I) if parts else None
    return found[0] if found else None


def quoted(phrase: str, text: str) -> str | None:
    """The stretch of the text that a quotation is from, even if it has other small words or another order."""
    places = [re.search(rf"(?<!\w){word}(?!\w)", text, re.I) for word in set(words(phrase)) - FILLERS - _AUXILIARIES]
    spans = [place.span() for place in places if place]
    is_whole = spans and len(spans) == len(places)
    return find(phrase, text) or (text[min(spans)[0] : max(spans)[1]] if is_whole else None)


def clauses(text: str) -> int:
    """At most how many things the text says."""
    return len(_CLAUSE_BREAK.split(text))


def bare(phrase: str) -> str:
    """The phrase without its article."""
    return _ARTICLE.sub("", phrase.strip())


def constant(phrase: str) -> Symbol:
    """The name for a phrase: `the Green Crate` is `green_crate`."""
    return name_of("_".join(words(bare(phrase))))


def meant(phrase: str, known: Collection[str]) -> str | None:
    """The one known name that a phrase repeats, or else shortens or spells out, as `Edge` does `Edge Computing`."""
    parts = set(words(bare(phrase)))
    spelt = {name: set(words(bare(name))) for name in known}
    same = [name for name in known if spelt[name] == parts]
    near = {name for name in known if parts < spelt[name]} or {name for name in known if parts > spelt[name]}
    return same[0] if same else near.pop() if len(near) == 1 else None


def mentioned(text: str, known: Sequence[str]) -> list[str]:
    """The names that are in a text, whole or by a first word with a capital, or else a short one by its last.

    That must have a capital or `the`. A word that two names have stands for neither. A name with brackets or a colon,
    such as `Route A (Mountain Pass)`, goes by either part as well.
    """
    parts = [(name, part) for name in known for part in {name, *map(bare, re.split("[():]| [-\u2013\u2014] ", name))}]
    aliases = [(name, part) for name, part in parts if len(part) > 2 and sum(bool(find(part, n)) for n in known) == 1]
    spelt = Counter(word for name in known for word in set(words(name)))
    own = {word for word, count in spelt.items() if count == 1} - FILLERS
    capitals = own & {word.lower() for word in re.findall(r"[^\W_]+", text) if word.istitle()}
    whole = {name for name in known if find(name, text)} | {name for name, part in aliases if find(part, text)}
    named = [name for name in known if name in whole or (name[:1].isupper() and capitals & {*words(name)[:1]})]
    marked = capitals | {word for word in own if find(f"the {word}", text)}
    return named or [name for name in known if marked & {*words(name)[-1:]} and len(words(name)) <= _SHORT_NAME]


def common(text: str, other: str) -> list[str]:
    """The words of a text, but for the smallest, that start as one of the other's does, like `floods` and `flooded`."""

    def stem(word: str) -> str:
        return word.removesuffix("s")[:5]

    stems = {stem(word) for word in set(words(other)) - FILLERS - _AUXILIARIES if len(word) > 2}
    return [word for word in dict.fromkeys(words(text)) if stem(word) in stems]


def pointed_back_to(sentence: Sentence, before: Sequence[Sentence]) -> str:
    """The context for a sentence with a pronoun. The others get none, so that the cache can serve them anywhere."""
    return " ".join(["Earlier:", *(s.text for s in before[-2:])]) if before and PRONOUN.search(sentence.text) else ""


class Quantity(NamedTuple):
    """`unit` is the currency or the word that goes with the number, if there is one."""

    value: Fraction
    unit: str


def quantities(text: str) -> Iterator[Quantity]:
    """The numbers in a text, however they are written: `$12M`, `12 million`, `12,000,000`, `twelve million`."""
    for found in _NUMBER.finditer(text):
        value = Fraction(found["digits"].replace(",", "") if found["digits"] else _spelt(found["words"]))
        value *= prod(_SCALES[scale] for scale in words(found["scales"] or "")) * (-1 if found["sign"] else 1)
        unit = (found["money"] or found["unit"] or "").lower()
        yield Quantity(value, "" if unit in FILLERS else _UNITS.get(unit, unit))


def _spelt(number: str) -> int:
    total = group = 0
    for word in words(number):
        group = (group + _WORDS.get(word, 0)) * _SCALES.get(word, 1)
        if _SCALES.get(word, 1) >= 1000:
            total, group = total + group, 0
    return total + group


def numbers(text: str) -> set[Fraction]:
    return {quantity.value for quantity in quantities(text)}
