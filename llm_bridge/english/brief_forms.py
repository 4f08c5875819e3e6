"""What a model is asked of a decision brief: its question, options and people, and then what each sentence says."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import Any

from .forms import form
from .layout import passages, shown
from .reader import Genre
from .text import Mood, Sentence

OUTLINE_TASK = Sentence("What is to be decided, among which options, and who knows what?")
_ANY = ~Mood.PLAIN
_EFFECTS = "ruled_out|much_worse|worse|better|much_better"

_TEXT = passages("""We must get the band to the island today. Do we go by hovercraft, tunnel or seaplane?
## All know
- The tunnel is the usual way, but there is talk of a leak in it.
- The hovercraft can land only at the slipway.
- The seaplane is quick.
## Kim knows
- The police have grounded the seaplane until Friday.
- A storm has wrecked the slipway.
## Lee knows
- The gift shop opens at noon.
- Engineers found the tunnel dry and safe today.
- The hovercraft's engine is smoking badly.""")
_FORMS: dict[int, list[tuple[Any, ...]]] = {
    4: [("bears", "is the usual way", "tunnel", "better", []), ("bears", "talk of a leak", "tunnel", "worse", [])],
    5: [("needs", "can land only at the slipway", "hovercraft", ["slipway"])],
    6: [("bears", "is quick", "seaplane", "better", [])],
    8: [("bears", "grounded the seaplane", "seaplane", "ruled_out", [])],
    9: [("fails", "wrecked the slipway", "slipway")],
    12: [
        ("bears", "dry and safe", "tunnel", "much_better", []),
        ("cancels", "found the tunnel dry", 4, "talk of a leak"),
    ],
    13: [("bears", "engine is smoking badly", "hovercraft", "much_worse", [])],
}
_OPTIONS = ["hovercraft", "tunnel", "seaplane"]
_OUTLINE = [("decision", 2, _OPTIONS), ("knows", "Kim", [8, 9]), ("knows", "Lee", [11, 12, 13])]

OUTLINE = Genre(
    (
        form(
            "decision(question: index, options: texts)",
            "the sentence that best says what is to be decided, and all the alternatives, by their names in the brief",
            _ANY,
        ),
        form(
            "knows(who, sentences: indexes)",
            "one who takes part in the decision, and the sentences that only they are said to know or report",
            _ANY,
        ),
        form("orders(sentences: indexes)", "sentences that tell a translator or an AI how to read the brief", _ANY),
    ),
    [(shown(_TEXT), {OUTLINE_TASK: _OUTLINE})],
    task="You outline a brief that sets out a decision, in JSON forms. Its sentences have numbers in brackets.",
    tokens=600,
    insists=True,
)


def setting(text: str, question: str, options: Sequence[str], named: Sequence[str] = ()) -> str:
    """What comes before the sentences to read. What changes least is first, for a server that keeps its work."""
    names = f"\nThings and attributes named so far: {'; '.join(named)}" if named else ""
    return f"{text}\n\nQuestion: {question}\nOptions: {'; '.join(options)}{names}\nGive the forms of:"


@cache
def reading(at_once: int) -> Genre:
    """The forms of a sentence, with an example that is read in requests of the same size as the brief will be."""
    said = [
        (p.sentence, _FORMS.get(p.sentence.number, [("other",)])) for p in _TEXT if p.sentence.number not in (7, 10)
    ]
    first = setting(shown(_TEXT), _TEXT[1].sentence.text, _OPTIONS)
    return Genre(
        (
            form(
                f"bears(quote: string, option: option, effect: {_EFFECTS}, given: indexes)",
                "it tells against or for an option as the answer to the question, even without naming it."
                " ruled_out: the option cannot be the answer. much_worse, much_better: a grave or a telling point,"
                " such as a finding about how things are now. worse, better: a small point, a habit, a reputation or a"
                " rumour. given: any other sentences without which it would not have that effect",
                _ANY,
            ),
            form(
                "needs(quote: string, option: option, any_of: texts)",
                "an option cannot be the answer without one of these things, which another sentence speaks of",
                _ANY,
            ),
            form("fails(quote: string, thing: text)", "a thing, named as in needs, is shut, broken or absent", _ANY),
            form(
                "cancels(quote: string, sentence: index, words: text)",
                "it ends, remedies, disproves or replaces what these words of another sentence say",
                _ANY,
            ),
            form(
                "requires(quote: string, attribute: text, test: at_least|at_most|over|under|equals, value: measure)",
                "a demand that the brief goes on to check the options against. A value is a number, yes or no. A broad"
                " aim, such as being safe or big enough, is other, and a sentence by which an option misses it bears",
                _ANY,
            ),
            form(
                "prefers(quote: string, attribute: text, best: lowest|highest, rank: 1|2|3|4)",
                "a wish that is said to decide, where the brief gives the options' values. Rank 1 matters most, and"
                " yes is higher than no",
                _ANY,
            ),
            form(
                "value(quote: string, option: option, attribute: text, value: measure)",
                "an option's value of an attribute, named as in requires or prefers. With no such demand or"
                " wish, bears",
                _ANY,
            ),
            form("unclear(quote: string)", "it could change the answer, in a way that no form can say", _ANY),
        ),
        [("Give the forms of:" if n else first, dict(said[n : n + at_once])) for n in range(0, len(said), at_once)],
        task="You read a brief that sets out a decision, and fill in forms, as JSON. Give each sentence that is asked"
        " for the forms that it states, even if another cancels it, or else other, for no bearing on the question."
        " A quote is the words of that sentence that state the form. Do not make the decision.",
        together=at_once > 1,
        tokens=240,
        insists=True,
    )
