"""Which of some known names a piece of English mentions, and which names are one and the same."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from itertools import groupby

from .text import FILLERS, bare, find, words

_EMPTY = FILLERS | frozenset(
    words(
        "about after all also any are be because been before both can cannot could did do does from had has have he her"
        " his if into its just knows more most no not now only our out says she so than their them there they this up"
        " us very was we were what when which who will would"
    )
)


def stems(text: str) -> set[str]:
    """The words that carry a text's meaning, less their commonest endings."""
    kept = (word for word in words(text) if word not in _EMPTY and (len(word) > 1 or word.isdigit()))
    return {re.sub(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$", "", word) for word in kept}


def mentioned(text: str, names: Collection[str]) -> list[str]:
    """The names that the text has in full, or else by a word that no other of them has, as `Loft` of `Harbour Loft`."""
    found, rest = set(), text
    for name in sorted(names, key=len, reverse=True):
        # A name such as `A` is also a word, so it counts only as it is spelt.
        spelt = name if len(name) == 1 and re.search(rf"\b{re.escape(name)}\b", rest) else find(name, rest)
        if spelt and (len(name) > 1 or spelt == name):
            found.add(name)
            rest = re.sub(rf"(?<!\w){re.escape(spelt)}(?!\w)", " ", rest)
    said = stems(re.sub(r"\w+(?:ing|ed)\b", lambda word: word[0] if find(word[0], " ".join(names)) else "", rest))
    return [name for name in names if name in found or said & _own_stems(name, names)]


def _own_stems(name: str, names: Iterable[str]) -> set[str]:
    own = stems(name).difference(*(stems(other) for other in names if other != name))
    return {stem for stem in own if not stem.isdigit()}


def shared_phrases(text: str, other: str, names: Iterable[str]) -> list[str]:
    """The runs of the text's words that the other has too, the longest first. Words of the `names` do not count."""
    shared = stems(other) - stems(" ".join(names))
    runs = groupby(re.findall(r"[^\W_]+|[^\w\s-]", text), lambda word: bool(stems(word) & shared))
    phrases = dict.fromkeys(" ".join(run) for is_shared, run in runs if is_shared)
    return sorted(phrases, key=lambda phrase: -len(phrase.split()))


def fullest(phrase: str, names: Collection[str]) -> str:
    """The one name that spells the phrase out most fully. `bridge` is `rope bridge`, unless there is another bridge."""

    def parts(name: str) -> set[str]:
        return stems(name) | {word for word in words(bare(name)) if len(word) == 1} or set(words(name))

    longer = [name for name in names if parts(name) >= parts(phrase)]
    longest = [name for name in longer if not any(parts(other) > parts(name) for other in longer)]
    if len({frozenset(parts(name)) for name in longest}) == 1:
        return longest[0]
    return next((name for name in names if parts(name) == parts(phrase)), phrase)
