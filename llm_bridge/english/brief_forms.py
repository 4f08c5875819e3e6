"""What a model is asked of a decision brief: its options and people, and then the forms of each sentence."""

from __future__ import annotations

from .forms import declared, form
from .reader import Genre
from .text import Mood

LONGEST_PART = 6000
AREAS = "technical|financial|market|legal|people|general"

_ANY = ~Mood.PLAIN
_SAID = Mood.NEGATION | Mood.POSSIBILITY
_PRIORITY = "priority: top|lower|equal"

FRAME = Genre(
    (
        form(
            "decision(options: names, people: names)",
            "the alternatives that the text decides among, and those who are said to know or report something",
            _ANY,
        ),
    ),
    [
        (
            "",
            {
                "Do we cross by hovercraft or by the old tunnel? The hovercraft is noisy. Kim knows: The tunnel leaks."
                " The surveyor says that tolls will rise.": [
                    ("decision", ["hovercraft", "old tunnel"], ["Kim", "surveyor"])
                ]
            },
        ),
        (
            "",
            {
                "Choosing a tutor. Candidates: Mr Roy. Eva. Zed. Everyone knows: Eva lives nearby."
                " Parent 1: Zed teaches on Skype. Parent 2: Eva is strict.": [
                    ("decision", ["Mr Roy", "Eva", "Zed"], ["Parent 1", "Parent 2"])
                ]
            },
        ),
    ],
    longest=LONGEST_PART,
    insists=True,
)

_OPTIONS = "Options: hovercraft, tunnel"
_LEAK = f"{_OPTIONS}\nf2: The tunnel is shut by a leak."

BRIEF = Genre(
    (
        form(f"advantage(option: option, area: {AREAS})", "something good about an option", _SAID),
        form(f"drawback(option: option, area: {AREAS})", "an option is worse, but can still be used", _SAID),
        form("impossible(option: option)", "an option cannot be used at all", _SAID),
        form(f"risk(option: option, area: {AREAS})", "something might go wrong with an option", _ANY),
        form("depends(option: option, thing)", "an option cannot do without a thing", _ANY),
        form("unavailable(thing)", "a thing that is no option is shut, broken or gone", _SAID),
        form("solves(trouble: trouble)", "a listed trouble is over or has a remedy", _SAID),
        form("corrects(fact: fact)", "an earlier fact was mistaken, unreliable or out of date", _SAID),
        form("must_have(feature)", "whatever is chosen must have a feature", _SAID),
        form(f"wish(feature, {_PRIORITY})", "a feature is wanted, above, below or like the wishes so far", _SAID),
        form(f"wish_figure(attribute, best: lowest|highest, {_PRIORITY})", "a low or high figure is wanted", _SAID),
        form(f"wish_cheap({_PRIORITY})", "a low cost is wanted", _SAID),
        form("has(option: option, feature: feature)", "an option has a wanted feature", _SAID),
        form("lacks(option: option, feature: feature)", "an option does not have a wanted feature", _SAID),
        form("limit(attribute, test: at_most|at_least|under|over, value: integer)", "a required figure", _SAID),
        form("figure(option: option, attribute: attribute, value: integer)", "a figure of an option", Mood.POSSIBILITY),
        declared("budget", "amount", moods=_SAID),
        form("cost(option: option, amount: natural)", "the price of an option", Mood.POSSIBILITY),
        form("predicts(option: option, sign, is: present|absent)", "a cause always or never shows a sign", _ANY),
        form("observed(sign, is: present|absent)", "a sign or symptom was looked for", Mood.NEGATION),
        form(f"expert(who, area: {AREAS})", "a person is responsible for an area"),
    ),
    [
        (_OPTIONS, {"We can go by hovercraft or by tunnel.": [("other",)]}),
        (_OPTIONS, {"Tourists enjoy the hovercraft.": [("advantage", "hovercraft", "market")]}),
        (_OPTIONS, {"The tunnel is dark and takes longer.": [("drawback", "tunnel", "general")]}),
        (
            _OPTIONS,
            {
                "Kim says that the hovercraft was scrapped, but the tunnel is open.": [
                    ("impossible", "hovercraft"),
                    ("advantage", "tunnel", "general"),
                ]
            },
        ),
        (_OPTIONS, {"The hovercraft can only land at the slipway.": [("depends", "hovercraft", "slipway")]}),
        (_OPTIONS, {"A storm has wrecked the slipway.": [("unavailable", "slipway")]}),
        (_LEAK, {"The gift shop opens at noon.": [("other",)]}),
        (_LEAK, {"Workers have plugged the leak.": [("solves", "f2")]}),
        (_OPTIONS, {"The hovercraft is not very comfortable.": [("drawback", "hovercraft", "general")]}),
        (_OPTIONS, {"The police have banned us from the tunnel.": [("impossible", "tunnel")]}),
        (_OPTIONS, {"A cycle rack is required.": [("must_have", "cycle rack")]}),
        (f"{_OPTIONS}\nWanted: cycle rack", {"The tunnel takes no bicycles.": [("lacks", "tunnel", "cycle rack")]}),
        ("Options: moths, damp", {"Moths always leave holes.": [("predicts", "moths", "holes", "present")]}),
        ("Options: moths, damp\nSigns: holes", {"Kim found no holes.": [("observed", "holes", "absent")]}),
    ],
)
