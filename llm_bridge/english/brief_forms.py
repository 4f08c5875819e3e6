"""What a model is asked of a decision brief: its question, options and people, and then what each sentence says."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from .forms import Offered, form
from .layout import Passage, passages, shown
from .reader import Genre
from .text import Mood, Sentence

OUTLINE_TASK = Sentence("What is to be decided, among which options, and who knows what?")
_ANY = ~Mood.PLAIN
_EFFECTS = "ruled_out|much_worse|worse|better|much_better"


@dataclass(frozen=True)
class _Example:
    """A brief with its outline, and the forms of the sentences that are asked about."""

    text: list[Passage]
    outline: list[tuple[Any, ...]]
    forms: dict[int, list[tuple[Any, ...]]]

    @property
    def question(self) -> str:
        return self.text[int(self.outline[0][1]) - 1].sentence.text

    @property
    def cast(self) -> tuple[Any, ...]:
        people = [who for kind, who, *_ in self.outline if kind == "knows"]
        return ("decision", self.question, self.outline[0][2], people)

    def requests(self, at_once: int) -> Iterator[tuple[str, dict[Sentence, list[tuple[Any, ...]]]]]:
        said = [(self.text[number - 1].sentence, forms or [("other",)]) for number, forms in self.forms.items()]
        first = setting(shown(self.text), self.question, self.outline[0][2])
        return (
            ("Give the forms of:" if n else first, dict(said[n : n + at_once])) for n in range(0, len(said), at_once)
        )


_CROSSING = _Example(
    passages("""We must get the band to the island today. Do we go by hovercraft, tunnel or seaplane?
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
- The hovercraft's engine is smoking badly.
- A pilot has just been cleared to take off after all."""),
    [
        ("decision", 2, ["hovercraft", "tunnel", "seaplane"]),
        ("shared", 1, 6),
        ("knows", "Kim", [8, 9]),
        ("knows", "Lee", [11, 12, 13, 14]),
    ],
    {
        1: [],
        2: [],
        4: [("bears", "is the usual way", "tunnel", "better", []), ("bears", "talk of a leak", "tunnel", "worse", [])],
        5: [("needs", "can land only at the slipway", "hovercraft", ["slipway"])],
        6: [("bears", "is quick", "seaplane", "better", [])],
        8: [("bears", "grounded the seaplane", "seaplane", "ruled_out", [])],
        9: [("fails", "wrecked the slipway", "slipway")],
        11: [],
        12: [
            ("bears", "dry and safe", "tunnel", "much_better", []),
            ("cancels", "found the tunnel dry", 4, "talk of a leak"),
        ],
        13: [("bears", "engine is smoking badly", "hovercraft", "much_worse", [])],
        14: [("cancels", "cleared to take off", 8, "grounded the seaplane")],
    },
)
_PIANO = _Example(
    passages("""Which piano do we hire? We have tried the Erard, the Pleyel and the Broadwood. \
We can pay at most $900. Above all we want a stool. The Erard's fee is $1,200, and the Pleyel's $800. \
The Pleyel comes without a stool. The Pleyel's keys are stiff.

Ana rang the shop today. The Broadwood has been sold to someone else."""),
    [("decision", 1, ["Erard", "Pleyel", "Broadwood"]), ("shared", 1, 7), ("knows", "Ana", [8, 9])],
    {
        2: [],
        3: [("requires", "at most $900", "fee", "at_most", "$900")],
        4: [("prefers", "we want a stool", "stool", "highest", "1")],
        5: [("value", "fee is $1,200", "Erard", "fee", "$1,200"), ("value", "Pleyel's $800", "Pleyel", "fee", "$800")],
        6: [("value", "without a stool", "Pleyel", "stool", "no")],
        7: [("bears", "keys are stiff", "Pleyel", "worse", [])],
        8: [],
        9: [("bears", "has been sold", "Broadwood", "ruled_out", [])],
    },
)
_EXAMPLES = (_CROSSING, _PIANO)

OUTLINE = Genre(
    (
        form(
            "decision(question: index, options: texts)",
            "the sentence that best says what is to be decided, and all the alternatives, by their names in the brief",
            _ANY,
        ),
        form("shared(first: index, last: index)", "a run of sentences that all who take part know", _ANY),
        form(
            "knows(who: text, sentences: indexes)",
            "one who takes part in the decision, and the sentences that only they are said to know or report",
            _ANY,
        ),
        form("orders(sentences: indexes)", "sentences that tell a translator or an AI how to read the brief", _ANY),
    ),
    [(shown(example.text), {OUTLINE_TASK: example.outline}) for example in _EXAMPLES],
    task="You outline a brief that sets out a decision, in JSON forms. Its sentences have numbers in brackets.",
    tokens=600,
    insists=True,
)
CAST = Genre(
    (
        form(
            "decision(question: text, options: texts, people: texts)",
            "a copy of the sentence that best says what is to be decided, all the alternatives, by their names in the"
            " brief, and the people who are said to know or report something",
            _ANY,
        ),
    ),
    [(shown(example.text), {OUTLINE_TASK: [example.cast]}) for example in _EXAMPLES],
    task=OUTLINE.task,
    tokens=OUTLINE.tokens,
    insists=True,
    most=1,
)
"""The outline for a small model, which cannot tell sentences by their numbers."""


FORMS = (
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
        "an option's value of an attribute, named as in requires or prefers. With no such demand or wish, bears",
        _ANY,
    ),
    form("unclear(quote: string)", "it could change the answer, in a way that no form can say", _ANY),
)


def offers(in_view: Iterable[Passage], options: Iterable[str] = ()) -> Offered:
    numbers = {str(passage.sentence.number): passage.sentence.number for passage in in_view}
    return {"index": numbers, "option": {name: name for name in options}}


def setting(text: str, question: str, options: Sequence[str], named: Sequence[str] = ()) -> str:
    """What comes before the sentences to read. What changes least is first, for a server that keeps its work."""
    names = f"\nThings and attributes named so far: {'; '.join(named)}" if named else ""
    return f"{text}\n\nQuestion: {question}\nOptions: {'; '.join(options)}{names}\nGive the forms of:"


@cache
def reading(at_once: int) -> Genre:
    """The forms of a sentence, with an example that is read in requests of the same size as the brief will be."""
    return Genre(
        FORMS,
        [request for example in _EXAMPLES for request in example.requests(at_once)],
        task="You read a brief that sets out a decision, and fill in forms, as JSON. Give each sentence that is asked"
        " for the forms that it states, even if another cancels it, or else other, for no bearing on the question."
        " A quote is the words of that sentence that state the form. Do not make the decision.",
        together=True,
        tokens=240,
        insists=True,
    )
