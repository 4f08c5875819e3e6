"""Which forms a sentence of a brief cannot have, by its mood and by the words that it lacks.

A small model that is offered every form finds a wish or an expert in any sentence. So a form that English marks with
words of its own is offered only where the sentence, or the heading over it, has one of them.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from .brief_forms import BRIEF
from .point import Point
from .text import Mood, is_hedged, numbers, quantities

_WISHES = ("wish", "wish_figure", "wish_cheap")
_GENERAL = ("must_have", "limit", *_WISHES, "budget", "observed", "expert")
_UNHEDGED = ("impossible", "unavailable", "corrects", "has", "lacks", "observed")
_DUTY = (
    r"must|need\w*|requir\w+|essential\w*|mandatory|compulsory|obligatory|vital|crucial|critical|necess\w+|insist\w*"
    r"|demand\w*|ha(?:s|ve)(?: got)? to|shall|should|negotiable|deal.?breakers?|conditions?|constraints?|criteri\w+"
    r"|cannot|can.t|won.t|will not|without|unless"
)
_BOUND = r"at (?:least|most)|than|under|over|below|above|within|up to|exceed\w*|limit\w*|m(?:ax|in)(?:imum)?|cap\w*"
_CUES = {
    ("must_have",): _DUTY,
    ("limit",): f"{_DUTY}|{_BOUND}",
    ("budget",): rf"{_BOUND}|budget\w*|spend|afford|pay|funds?|money|allow\w*|grant|ceiling|we have|set aside",
    _WISHES: r"want\w*|wish\w*|prefer\w*|like|love|hop\w+|keen|priorit\w+|importan\w+|matters?|counts?|cares?|values?"
    r"|ideal\w*|nice|welcome|bonus|desir\w+|rather|better|above all|after that|first\w*|second\w*|third\w*|next|then"
    r"|goals?|aims?|drivers?|criteri\w+",
    ("expert",): r"responsib\w+|in charge|answers? for|owns?|handles?|looks? after|experts?|specialists?|leads?|heads?"
    r"|covers?|speaks? for|manages?|is (?:our|the)",
    ("corrects",): r"mis(?:tak|read|print|quot|label|count|heard)\w+|wrong\w*|errors?|errone\w+|false\w*|untrue|faulty"
    r"|withdr\w+|retract\w*|(?:in)?correct\w*|outdated|out of date|stale|old|actually|in fact|really|turn\w+ out|typo"
    r"|revis\w+|updat\w+|supersed\w+|replac\w+|overturn\w*|revers\w+|unreliable|discredit\w*|fake\w*|forge\w+|hoax"
    r"|rumou?r\w*|no longer|after all|instead|now|new\w*|later|latest|since|earlier|not|never",
}
_ALWAYS = r"always|never|every|invariably|without|would|cause\w*"
_STRICTLY = r"always|never|every|invariably|without (?:fail|exception)"
_DIAGNOSIS = r"caus\w+|why|explain\w*|diagnos\w+|suspects?|culprit|blame|identif\w+|(?:what|who)(?! sh| do| will| to)"
_LABELS = {
    "good": r"good|pros?|advantages?|benefits?|strengths?|upsides?|positives?(?: consequences)?",
    "bad": r"bad|cons?|disadvantages?|drawbacks?|weakness(?:es)?|downsides?|negatives?(?: consequences)?",
    "neutral": r"neutral",
}
_AGAINST_LABEL = {"good": ("drawback", "risk", "impossible", "unavailable"), "bad": ("advantage", "solves")}
_NEWS = r"(?:has|have|had) (?:\w+ )?(?:been|\w+ed)|was|were|now|new|again|already|just|since|today|yesterday"
_DETERMINER = r"the|an?|its|his|her|their|our|one|only|\w+['\u2019]s"
_MEANS = r"by|via|on|upon|through|from|without|needs?|requires?|uses?"
_CHOOSE = r"decide|choose|pick|select|agree|settle|determine|identify|recommend"
_TASK = re.compile(
    rf"\b(?:must|needs? to|ha(?:s|ve) to|should|(?:task|goal|aim|job) is to) (?:\w+ )?(?:{_CHOOSE}|discuss)\b", re.I
)


def _has(cue: str, text: str) -> bool:
    return bool(re.search(rf"\b(?:{cue})\b", text, re.I))


def is_general_law(text: str) -> bool:
    return _has(_ALWAYS, text)


def is_strict_law(text: str) -> bool:
    return _has(_STRICTLY, text)


def is_diagnosis(question: str) -> bool:
    """Whether the question may ask what is so, and not what to do."""
    return _has(_DIAGNOSIS, question)


def is_a_thing(phrase: str, text: str) -> bool:
    """Whether the text uses the phrase as a noun for something in particular."""
    spelt = r"\W+".join(map(re.escape, phrase.split()))
    return phrase[0].isupper() or _has(rf"(?:{_DETERMINER}) (?:[\w-]+ ){{0,2}}{spelt}|(?:{_MEANS}) {spelt}", text)


def sets_a_task(text: str) -> bool:
    return _has(_CHOOSE, text)


def is_demand(text: str) -> bool:
    """Whether the text may state a requirement or a wish."""
    return _has(f"{_DUTY}|{_CUES[_WISHES]}", _TASK.sub("", text))


def denies(phrase: str, text: str) -> bool:
    spelt = r"\W+".join(map(re.escape, phrase.split()))
    return _has(rf"(?:no|not|without|lacks?|\w+n.t) (?:\w+ )?{spelt}", text)


def tells_of_chance(text: str) -> bool:
    return _has(r"risk\w*|chance|danger\w*|threat\w*|likely|can|if", text)


def is_priced(text: str) -> bool:
    return any(quantity.unit in ("dollars", "euros", "pounds") for quantity in quantities(text))


def is_conditional(text: str) -> bool:
    """Whether what reads as a bar may be only a need, as in `cannot sail without a pilot`."""
    return _has(r"(?:cannot|not|can.t|won.t|impossible)\b.*\bwithout", text)


def label(point: Point) -> str | None:
    """`good`, `bad` or `neutral`, if the writer has filed the sentence so, as in `Bad, because` or under `Pros`."""
    texts = (point.text, *(f"{heading}:" for heading in point.passage.headings[-1:]))
    return next(filter(None, map(own_label, texts)), None) if len(point.subjects) == 1 else None


def own_label(text: str) -> str | None:
    """The label that the text starts with. In a table's cell, the row's name comes first."""
    opening = r"(?:[^,:]+, )?(?:{})(?:\s*:|,? because| [-\u2013\u2014] )"
    return next((leaning for leaning, cue in _LABELS.items() if re.match(opening.format(cue), text, re.I)), None)


def is_news(text: str) -> bool:
    """Whether the text may tell of a change, and not only of how things are."""
    return _has(_NEWS, text)


def unsayable(point: Point) -> Iterator[str]:
    """The kinds of form that a sentence cannot have. That a choice must be made is no requirement."""
    if is_hedged(point.text):
        yield from _UNHEDGED
    yield from _AGAINST_LABEL.get(label(point) or "", ())
    if point.is_named and len(point.subjects) < len(point.options):
        yield from _GENERAL
    text = _TASK.sub("", " ".join([*point.passage.headings[-1:], point.text]))
    yield from (kind for kinds, cue in _CUES.items() if not _has(cue, text) for kind in kinds)
    for form in BRIEF.forms:
        needs_number = any(field.type in ("integer", "natural") for field in form.fields)
        if (needs_number and not numbers(point.text)) or point.passage.sentence.mood & Mood.HYPOTHESIS & ~form.moods:
            yield form.kind
