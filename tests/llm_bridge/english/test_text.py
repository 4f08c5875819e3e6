import random
from fractions import Fraction

import pytest

from moot.llm_bridge.english.text import Mood, Sentence, constant, find, meant, numbers, quantities, sentences, words


@pytest.mark.parametrize(
    "text", ["$12M", "12 million", "12,000,000", "twelve million", "$12m", "€0.012bn", "12000k", "a 12-million budget"]
)
def test_a_number_is_the_same_however_it_is_written(text):
    assert numbers(text) == {12_000_000}


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("50 ms, or 12m of cable", [(50, "ms"), (12, "m")]),
        ("99.9% or 5 per cent", [(Fraction("99.9"), "%"), (5, "%")]),
        ("$5 or 5 dollars or 5 for now", [(5, "dollars"), (5, "dollars"), (5, "")]),
        ("from -4 to twenty-five", [(-4, ""), (25, "")]),
        ("3-4", [(3, ""), (4, "")]),
        ("v41 of SOC2, for someone", []),
        ("two hundred and fifty thousand euros", [(250_000, "euros")]),
        ("1,5 million, 1.234.567, or half a million", []),
    ],
)
def test_quantities(text, found):
    assert list(quantities(text)) == found


def test_sentences_keep_their_lines_and_lose_their_bullets():
    text = "# Plan\n\n1. Dr. Lee paid $1.5M. It was\nwrapped here!\n- a bullet\n2) No full stop\n---\n12 GPUs failed."
    assert [(s.line, s.text) for s in sentences(text)] == [
        (1, "Plan"),
        (3, "Dr. Lee paid $1.5M."),
        (3, "It was wrapped here!"),
        (5, "a bullet"),
        (6, "No full stop"),
        (8, "12 GPUs failed."),
    ]


def test_no_word_is_lost_in_splitting():
    rng = random.Random(0)
    pieces = ["Ann", "went", "Mr.", "home.", "why?", '"', "\n", "\n\n", "-", "#", " ", " ", " ", "\t", "é", "(", "\0"]
    for _ in range(500):
        text = "".join(rng.choices(pieces, k=20))
        assert [word for s in sentences(text) for word in words(s.text)] == words(text), text


@pytest.mark.parametrize(
    ("text", "mood"),
    [
        ("Will and May entered the notary's office.", Mood.PLAIN),
        ("Sally didn\u2019t enter.", Mood.NEGATION),
        ("Did Sally enter?", Mood.QUESTION),
        ("Suppose Sally entered.", Mood.HYPOTHESIS),
        ("Sally plans to enter.", Mood.POSSIBILITY),
    ],
)
def test_moods(text, mood):
    assert Sentence(text).mood == mood


def test_a_phrase_is_found_only_as_whole_words():
    assert find("green crate", "In the Green_Crate.") == "Green_Crate"
    assert not find("green", "In the green_crate.") and not find("Ann", "Anne left.") and not find("?", "Why?")


def test_names():
    assert [str(constant(name)) for name in ("the TV room", "Zoë", "not", "x). evil(y")] == [
        "tv_room",
        '"zoë"',
        '"not"',
        "x_evil_y",
    ]
    known = ["Edge Computing", "Quantum Computing", "Plan", "Plan B"]
    assert [meant(name, known) for name in ("edge", "computing", "the plan", "cloud")] == [known[0], None, "Plan", None]
