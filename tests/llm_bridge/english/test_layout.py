import random

import pytest

from moot.llm_bridge.english.layout import passages, shown
from moot.llm_bridge.english.text import words


def texts(text):
    return [passage.sentence.text for passage in passages(text)]


@pytest.mark.parametrize(
    "text",
    [
        "# Barge\n## Pros\n- Cheap\n# Lorry\n- Quick",
        "Barge\n=====\nPros\n----\n1. **Cheap**\n\nLorry\n=====\n+ [Quick](notes.md)\n<!-- not\nthis -->",
        "# Barge #\r\n\r\n## *Pros*\r\n\r\n* `Cheap`\r\n\r\n# Lorry\r\n\r\n> - Quick\r\n",
    ],
)
def test_a_document_is_shown_alike_however_it_is_typed(text):
    found = passages(text)
    assert shown(found).replace("\n ", "\n") == "# [1] Barge\n## [2] Pros\n- [3] Cheap\n# [4] Lorry\n- [5] Quick"
    assert [passage.heading for passage in found] == ["", "Pros", "Pros", "Lorry", "Lorry"]


def test_wrapped_lines_are_joined_and_sentences_keep_their_lines():
    text = (
        "\nThe only road to the mill, as everyone in the village knows, crosses\nOtter Ford. It is\nflooded.\nWe wait."
    )
    assert [(p.sentence.line, p.sentence.text[-19:]) for p in passages(text)] == [
        (2, "crosses Otter Ford."),
        (3, "It is flooded."),
        (5, "We wait."),
    ]


def test_a_table_gives_a_sentence_for_each_cell_and_an_escaped_bar_splits_none():
    text = "| Option | Cost | Speed |\n|---|:-:|---|\n| Barge \\| boat | $5 | slow |\n| Lorry | $9 | |"
    assert texts(text)[1:] == ["Barge | boat, Cost: $5", "Barge | boat, Speed: slow", "Lorry, Cost: $9"]
    assert [passage.sentence.line for passage in passages(text)] == [1, 3, 3, 4]


@pytest.mark.parametrize(
    "text",
    [
        "| Option | Cost |\n|---|---|\n| The barge sank | |",
        "| Option | Cost |\n|---|---|\n| Lorry | 9 | The barge sank |",
        "| The barge sank | Cost |\n|---|---|\n| Lorry | 9 |",
        "    The barge sank.",
        "```\nThe barge sank.\n```",
        "<details>The barge sank.</details>",
        "[Dana]: The barge sank.",
        "[The barge]: sank",
    ],
)
def test_what_markdown_would_not_print_is_still_read(text):
    assert "the barge sank" in " ".join(words(" ".join(texts(text))))


def test_what_is_struck_out_is_shown_so():
    assert texts("~~The barge sank.~~ It floats.") == ["~~The barge sank.~~ It floats."]


def test_no_word_is_lost():
    rng = random.Random(0)
    pieces = ["Ann", "went", "home.", "why?", ":", "\n", "\n", "\n\n", "- ", "# ", "**", " ", "\t", "é", "---", ">"]
    for _ in range(300):
        text = " ".join(rng.choices(pieces, k=20))
        assert words(" ".join(texts(text))) == words(text), text
