import random

import pytest

from moot.llm_bridge.english.layout import passages
from moot.llm_bridge.english.mentions import fullest, mentioned
from moot.llm_bridge.english.text import words


def under(text):
    return {p.sentence.text: p.headings for p in passages(text) if not p.is_title}


@pytest.mark.parametrize(
    "text",
    [
        "# Barge\n## Pros\n- Cheap\n## Cons\n- Slow\n# Lorry\n- Quick",
        "Barge\n=====\nPros\n----\n1. Cheap\n\nCons\n----\n1) Slow\n\nLorry\n=====\nQuick",
        "**Barge**\n\nPros:\n\n* Cheap\n\nCons:\n\n* Slow\n\n__Lorry__\n+ Quick",
        "- Barge\n  - Pros:\n    - Cheap\n  - Cons:\n    - Slow\n- Lorry\n\t- Quick",
        "Barge\nPros:\n- **Cheap**\nCons:\n- [Slow](notes.md)\n<!-- not\nthis -->\nLorry\n- `Quick`",
    ],
)
def test_a_heading_carries_to_what_is_under_it_however_it_is_typed(text):
    assert under(text) == {"Cheap": ("Barge", "Pros"), "Slow": ("Barge", "Cons"), "Quick": ("Lorry",)}


def test_a_lead_in_ends_with_its_list_or_paragraph():
    text = "Dana knows:\n\nIt sank.\n\nIt rains.\nEd knows:\n- It is shut.\n\nIt is late."
    assert under(text) == {
        "It sank.": ("Dana knows",),
        "It rains.": (),
        "It is shut.": ("Ed knows",),
        "It is late.": (),
    }


def test_wrapped_lines_are_joined_and_sentences_keep_their_lines():
    text = (
        "The only road to the mill, as everyone in the village knows, crosses\nOtter Ford. It is\nflooded.\nSo we wait."
    )
    assert [(p.sentence.line, p.sentence.text[-19:], p.paragraph) for p in passages(text)] == [
        (1, "crosses Otter Ford.", 0),
        (2, "It is flooded.", 0),
        (4, "So we wait.", 0),
    ]


def test_a_table_gives_a_sentence_for_each_cell():
    text = "| Option | Cost | Speed |\n|---|:-:|---|\n| Barge | $5 | slow |\n| Lorry | $9 | |"
    assert list(under(text)) == ["Barge, Cost: $5", "Barge, Speed: slow", "Lorry, Cost: $9"]


def test_a_heading_that_says_something_is_read():
    text = "## The barge sank at its mooring last night\n- Nobody was hurt.\n## Lorry broken"
    assert len(under(text)) == 3


def test_no_word_is_lost():
    rng = random.Random(0)
    pieces = [
        "Ann",
        "went",
        "home.",
        "why?",
        ":",
        "\n",
        "\n",
        "\n\n",
        "- ",
        "# ",
        "**",
        " ",
        " ",
        " ",
        "\t",
        "é",
        "---",
    ]
    for _ in range(500):
        text = " ".join(rng.choices(pieces, k=20))
        assert [word for p in passages(text) for word in words(p.sentence.text)] == words(text), text


@pytest.mark.parametrize(
    ("text", "names", "found"),
    [
        ("The loft's stairs", ["Harbour Loft", "Harbour Hall"], ["Harbour Loft"]),
        ("The harbour is shut", ["Harbour Loft", "Harbour Hall"], []),
        ("Site B is a mess", ["Site A", "Site B"], ["Site B"]),
        ("B is a mess", ["A", "B"], ["B"]),
        ("Postgres Cloud is dear", ["Postgres", "Postgres Cloud"], ["Postgres Cloud"]),
        ("C++ is hard", ["C", "C++", "C#"], ["C++"]),
        ("No trains run", ["train", "bus"], ["train"]),
    ],
)
def test_mentions(text, names, found):
    assert mentioned(text, names) == found


def test_a_short_name_stands_for_a_longer_only_if_there_is_just_one():
    assert fullest("bridge", ["bridge", "rope bridges"]) == "rope bridges"
    names = ["bridge", "north bridge", "south bridge"]
    assert [fullest(name, names) for name in names] == names
