"""A speaker's words as moves. The caller says who is speaking: no form has a field for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from clingo import Symbol, Tuple_

from moot.engine.answers.discussion import Discussion
from moot.engine.discussion.records import Speech
from moot.engine.logic.errors import BadInput
from moot.engine.logic.terms import atom, string

from .client import Model
from .draft import Entry, Translation, text_sentences
from .forms import Filled, Misfit, form
from .reader import Genre, Reading, read
from .table import Table
from .text import FILLERS, Mood, Sentence, constant, numbers, words

# A point keeps the sentence word for word, so it asserts no more than the sentence does.
_HEDGED = Mood.NEGATION | Mood.POSSIBILITY
_ARGUED = _HEDGED | Mood.HYPOTHESIS
_OWN_DEEDS = ("accept", "concede", "withdraw", "revise")
_LEANINGS = {"for": "speaks_for", "against": "speaks_against", "risk": "threatens"}
_RELATIONS = {"supports": "back", "opposes": "rebut", "undercuts": "undercut", "answers": "answer"}

TURN = Genre(
    (
        form("supports(claim: claim)", "a reason for a claim, or an example of it", _ARGUED),
        form("opposes(claim: claim)", "an objection to a claim, or a point for the other side", _ARGUED),
        form("undercuts(claim: claim)", "the source or method of a claim is unreliable", _ARGUED),
        form("evidence(item: item)", "puts forward an item of the speaker's evidence", _HEDGED),
        form("for(option: option)", "an advantage of an option", _HEDGED),
        form("against(option: option)", "a drawback of an option", _HEDGED),
        form("risk(option: option)", "something that could go wrong with an option", _ARGUED),
        form("attribute(option: option, attribute: attribute, value)", "the value of an option's attribute"),
        form("fact(thing, value)", "a thing has a definite value"),
        form("point()", "a statement that has nothing to do with any claim or option", _HEDGED),
        form("cite(source: string)", "names the source of what is said"),
        form("ask(expert: expert)", "a question or request for someone", ~Mood.PLAIN),
        form("answers(question: question)", "answers a question", _HEDGED),
        form("cannot_answer(question: question)", "has no answer to a question", _HEDGED),
        form("prefer(option: option)", "the speaker votes for an option", Mood.POSSIBILITY),
        form("accept(risk: risk)", "the speaker can live with a risk"),
        form("concede(claim: own)", "the speaker admits that a claim of theirs is beaten"),
        form("withdraw(claim: own)", "the speaker takes a claim back"),
        form("revise(claim: own)", "the speaker corrects a claim of theirs", Mood.NEGATION),
        form("pass()", "the speaker has nothing to add", Mood.NEGATION),
    ),
    [
        (
            "Options: ferry, tunnel\nExperts: kim\nEvidence e1: the soil survey",
            {
                "The soil survey came back clean.": [("evidence", "e1")],
                "The ferry is slow.": [("against", "ferry")],
                "I vote for the tunnel.": [("prefer", "tunnel")],
                "Kim, what would it cost?": [("ask", "kim")],
            },
        ),
        ("Claim c1: We should open on Sundays.", {"Many customers only have time then.": [("supports", "c1")]}),
        ("Claim c1: The town needs a new pool.", {"Admittedly, it would be expensive.": [("opposes", "c1")]}),
        ("Claim c1: Exams are unfair.", {"and a bad day can ruin a year of work.": [("supports", "c1")]}),
        ("Claim c1: Trams are noisy.", {"But modern ones can hardly be heard.": [("opposes", "c1")]}),
        ("", {"The port is 8080.": [("fact", "port", "8080")], "That is all from me.": [("pass",)]}),
    ],
    together=True,
)


def translate_turn(
    model: Model, discussion: Discussion, speaker: str, text: str, briefing: Iterable[str] | None = None
) -> Speech:
    """The moves that an expert's words make as the discussion's next turn, at one call for up to 50 sentences."""
    return speech_of(draft_turn(model, discussion, speaker, text, briefing), text)


def speech_of(translation: Translation, text: str) -> Speech:
    """The moves of a translated turn, with notes of the model and of what it left untranslated."""
    left = "\n".join(f"{entry.sentence.text} ({entry.reason})" for entry in translation.untranslated)
    moves = [fact.arguments[2] for entry in translation.entries for fact in entry.facts]
    return Speech(moves, text, {"model": translation.model} | ({"untranslated": left} if left else {}))


def draft_turn(
    model: Model, discussion: Discussion, speaker: str, text: str, briefing: Iterable[str] | None = None
) -> Translation:
    """The turn as facts of the log. `briefing` has the terms of the speaker's evidence, if not the scenario's."""
    table = Table(discussion, speaker, briefing)
    mover = _Mover(table)
    readings = read(model, TURN, text_sentences(text), context=table.context, offered=table.offered, check=mover.check)
    routed = atom("routed", table.n, atom("speak", table.speaker))
    return Translation(model.name, tuple(map(mover.entry, readings)), (routed,))


class _Mover:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._remarks = (atom("remark", table.n, k) for k in count(1))
        self._last: Symbol | None = None

    def check(self, sentence: Sentence, forms: Sequence[Filled]) -> None:
        said = set(words(sentence.text)) - FILLERS
        for filled in forms:
            if filled.kind in _OWN_DEEDS and not said & {"i", "my", "we", "our"}:
                raise Misfit(f"{filled.kind} needs the speaker to say so of themselves")
            if filled.kind in ("evidence", "prefer"):
                (thing,) = filled.values.values()
                if not said & {*words(str(thing)), *words(self._table.names(thing))}:
                    raise Misfit(f"the sentence does not mention {self._table.names(thing)}")

    def entry(self, reading: Reading) -> Entry:
        try:
            moves = list(self._moves(reading))
        except (Misfit, BadInput) as error:
            return Entry(reading.sentence, reason=str(error))
        logged = tuple(atom("logged", self._table.n, self._table.speaker, move) for move in dict.fromkeys(moves))
        return Entry(reading.sentence, logged, reading.reason)

    def _moves(self, reading: Reading) -> Iterator[Symbol]:
        """First what the sentence claims, then how that bears on the rest."""
        claims = {f["item"]: self._table.move_for(f["item"]) for f in reading.forms if f.kind == "evidence"}
        contents = [] if claims else [c for f in reading.forms if (c := self._content(f, reading.sentence)) is not None]
        wanted = {"point", "revise", *_RELATIONS} | ({"cite"} if self._last is None else set())
        if not claims and not contents and any(f.kind in wanted for f in reading.forms):
            contents = [atom("point", string(reading.sentence.text))]
        for content in contents:
            remark = next(self._remarks)
            claims[remark] = atom("assert", remark, content)
        yield from claims.values()
        self._last = next(iter(claims), self._last)
        for filled in reading.forms:
            target = list(filled.values.values())
            if filled.kind in _RELATIONS and self._last is not None:
                yield atom(_RELATIONS[filled.kind], self._last, *target)
            elif filled.kind == "revise" and self._last is not None:
                yield atom("revise", *target, self._last)
            elif filled.kind == "cite" and self._last is not None:
                yield atom("cite", self._last, string(filled["source"]))
            elif filled.kind == "ask":
                yield atom("ask", *target, string(reading.sentence.text))
            elif filled.kind in ("cannot_answer", "prefer", "pass", *_OWN_DEEDS):
                yield atom(filled.kind, *target)

    def _content(self, filled: Filled, sentence: Sentence) -> Symbol | None:
        if filled.kind in _LEANINGS:
            return atom(_LEANINGS[filled.kind], filled["option"], self._table.area)
        if filled.kind == "attribute":
            return atom("fact", Tuple_([filled["option"], filled["attribute"]]), _value(filled["value"], sentence))
        return (
            atom("fact", constant(filled["thing"]), _value(filled["value"], sentence))
            if filled.kind == "fact"
            else None
        )


def _value(phrase: str, sentence: Sentence) -> Symbol | int:
    """The number that the phrase starts with, signed as in the sentence; or else a name."""
    if not phrase[0].isdigit():
        return constant(phrase)
    found = [value for value in numbers(sentence.text) if {abs(value)} == numbers(phrase)]
    if len(found) != 1 or found[0].denominator != 1:
        raise Misfit(f"{phrase} is not one whole number of the sentence")
    return int(found[0])
