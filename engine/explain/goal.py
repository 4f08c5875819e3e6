"""The atom that is asked about: reading it, and guessing what was meant if it is misspelt."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches

from ..logic.errors import BadInput
from ..logic.lexis import hazards, mask, names_in, substituted
from ..logic.sources import Statement
from ..logic.syntax.clauses import Constants, clauses
from ..logic.syntax.tree import kind_of, nodes_of
from ..logic.syntax.values import ANY, Value, anonymous, predicate, spell
from ..logic.terms import Signature, unsigned
from .answer import Answer
from .rulebook import Rulebook

ASKED = "<asked>"
"""The name of a source that only repeats the question."""

_MOST_SUGGESTIONS = 3


def read_goal(text: str, constants: Constants = ()) -> Value:
    """An atom or a pattern. A `not` before it and a full stop after it change nothing."""
    words = text.split(maxsplit=1)
    bare = (words[-1] if words[:1] == ["not"] else text).strip().removesuffix(".") + "."
    for _, cause in hazards(bare):
        raise BadInput(f"{text[:80]!r}: {cause}")
    statement = Statement("", 0, 0, bare, mask(bare), "")
    with suppress(BadInput, ValueError):
        if "#include" not in statement.code and [kind_of(node) for node in nodes_of(statement)] == ["fact"]:
            (clause,) = clauses(statement, constants)
            (value,) = () if clause.head.many else clause.head.values({})
            return anonymous(value)
    raise BadInput(
        f"{text[:80]!r} is not an atom; write one such as chosen(a), or a pattern such as chosen(X), with names in"
        " lower case and other text in double quotes"
    )


def misspelling(goal: Value, book: Rulebook, answer: Answer) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The predicate or the names in a goal that the program never mentions, and the goals that may have been meant."""
    known, (name, arity) = book.predicates(), unsigned(predicate(goal))
    if (name, arity) not in known:
        return (f"{name}/{arity}",), _other_predicates(goal, sorted(known))[:_MOST_SUGGESTIONS]
    written = set[str]().union(*(names_in(source.text) for source in book.sources if source.name != ASKED))
    text = spell(goal)
    strange = tuple(word for word in names_in(text) if word not in written)
    # A name that the same predicate already holds of is a likelier meaning than any other.
    used = names_in(" ".join(map(spell, answer.of(predicate(goal))))) if strange else ()
    meant = substituted(text, {word: [*_alike(word, used), *_alike(word, written), word][0] for word in strange})
    return strange, () if meant == text else (meant,)


def _alike(word: str, known: Iterable[str]) -> list[str]:
    return get_close_matches(word.lower(), sorted(set(known)), n=_MOST_SUGGESTIONS, cutoff=0.7)


def _other_predicates(goal: Value, known: list[Signature]) -> tuple[str, ...]:
    """The goal under predicates of its own name or a like one, those that take its arguments first."""
    name, arity = unsigned(predicate(goal))
    names = [other for other, _ in known]
    alike = [name] if name in names else _alike(name, names)
    options = sorted((p for p in known if p[0] in alike), key=lambda p: (p[1] != arity, alike.index(p[0])))
    arguments = goal[1:] if isinstance(goal, tuple) else ()
    return tuple(spell((other, *(arguments if n == arity else [ANY] * n))) if n else other for other, n in options)
