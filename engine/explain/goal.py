"""The atom that is asked about: reading it, and guessing what was meant if it is misspelt."""

from __future__ import annotations

import re
from difflib import get_close_matches

from ..core.errors import BadInput
from ..core.lexis import hazards, mask
from ..core.sources import Statement
from .answer import Answer
from .rulebook import Rulebook
from .syntax import clauses
from .values import ANY, Value, anonymous, predicate, spell

_NAME = re.compile(r"(?<![\w'#])_*[a-z][\w']*")
_MOST_SUGGESTIONS = 3


def read_goal(text: str, constants: tuple[tuple[str, Value], ...] = ()) -> Value:
    """An atom or a pattern. A `not` before it and a full stop after it change nothing."""
    bare = re.sub(r"^not\s+", "", text.strip()).removesuffix(".") + "."
    for _, cause in hazards(bare):
        raise BadInput(f"{text[:80]!r}: {cause}")
    code = mask(bare)
    if re.fullmatch(r"-?\s*_*[a-z][\w']*\s*(\((?:[\w\s,()'\x02\x03+-]|#inf|#sup)*\))?\s*\.", code):
        try:
            (clause,) = clauses(Statement("", 0, 0, bare, code, ""), constants)
            (value,) = clause.head.values({})
            return anonymous(value)
        except (RuntimeError, ValueError):
            pass
    raise BadInput(
        f"{text[:80]!r} is not an atom; write one such as chosen(a), or a pattern such as chosen(X), with names in"
        " lower case and other text in double quotes"
    )


def suggestions(goal: Value, book: Rulebook, answer: Answer) -> tuple[str, ...]:
    """What a goal may have meant, if the program has no such predicate or never mentions one of its names."""
    known = book.predicates()
    name, arity = predicate(goal)
    if (name, arity) in known:
        respelt = _respelt(goal, book, answer)
        return () if respelt == spell(goal) else (respelt,)
    names = sorted({other for other, _ in known})
    alike = [name] if name in names else get_close_matches(name.lower(), names, n=_MOST_SUGGESTIONS, cutoff=0.7)
    arguments = goal[1:] if isinstance(goal, tuple) else ()
    options = [
        (other, *(arguments if n == arity else [ANY] * n)) for other in alike for o, n in sorted(known) if o == other
    ]
    options.sort(key=lambda option: len(option) != arity + 1)
    return tuple(spell(option) if option[1:] else option[0] for option in options[:_MOST_SUGGESTIONS])


def _respelt(goal: Value, book: Rulebook, answer: Answer) -> str:
    """The goal with each name that the program never mentions replaced by one that it does."""
    written = set(_NAME.findall(" ".join(mask(source.text) for source in book.sources)))
    text = spell(goal)
    for word in reversed(list(_NAME.finditer(mask(text)))):
        if word[0] not in written:
            # A name that the same predicate already holds of is a likelier meaning than any other.
            used = set(_NAME.findall(" ".join(map(spell, answer.of(predicate(goal))))))
            close = (get_close_matches(word[0].lower(), sorted(pool), n=1, cutoff=0.7) for pool in (used, written))
            text = text[: word.start()] + next((found[0] for found in close if found), word[0]) + text[word.end() :]
    return text
