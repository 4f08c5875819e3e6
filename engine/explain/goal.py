"""The atom that is asked about: reading it, and guessing what was meant if it is misspelt."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import get_close_matches

from ..core.errors import BadInput
from ..core.lexis import hazards, mask
from ..core.sources import Statement
from ..core.terms import Signature
from .answer import Answer
from .rulebook import Rulebook
from .syntax import clauses
from .values import ANY, Value, anonymous, predicate, spell

ASKED = "<asked>"
"""The name of a source that only repeats the question."""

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


def misspelling(goal: Value, book: Rulebook, answer: Answer) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The predicate or the names in a goal that the program never mentions, and the goals that may have been meant."""
    known, (name, arity) = book.predicates(), predicate(goal)
    if (name, arity) not in known:
        return (f"{name}/{arity}",), _other_predicates(goal, sorted(known))[:_MOST_SUGGESTIONS]
    written = set(_NAME.findall(" ".join(mask(source.text) for source in book.sources if source.name != ASKED)))
    text = spell(goal)
    strange = [word for word in _NAME.finditer(mask(text)) if word[0] not in written]
    for word in reversed(strange):
        # A name that the same predicate already holds of is a likelier meaning than any other.
        used = set(_NAME.findall(" ".join(map(spell, answer.of((name, arity))))))
        meant = [*_alike(word[0], used), *_alike(word[0], written), word[0]][0]
        text = text[: word.start()] + meant + text[word.end() :]
    return tuple(dict.fromkeys(word[0] for word in strange)), () if text == spell(goal) else (text,)


def _alike(word: str, known: Iterable[str]) -> list[str]:
    return get_close_matches(word.lower(), sorted(set(known)), n=_MOST_SUGGESTIONS, cutoff=0.7)


def _other_predicates(goal: Value, known: list[Signature]) -> tuple[str, ...]:
    """The goal under predicates of its own name or a like one, those that take its arguments first."""
    name, arity = predicate(goal)
    names = [other for other, _ in known]
    alike = [name] if name in names else _alike(name, names)
    options = sorted((p for p in known if p[0] in alike), key=lambda p: (p[1] != arity, alike.index(p[0])))
    arguments = goal[1:] if isinstance(goal, tuple) else ()
    return tuple(spell((other, *(arguments if n == arity else [ANY] * n))) if n else other for other, n in options)
