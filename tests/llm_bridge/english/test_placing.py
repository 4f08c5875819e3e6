"""Which options a sentence of a brief is about."""

import pytest

from moot.llm_bridge.english.layout import passages
from moot.llm_bridge.english.placing import is_list_of, placed

OPTIONS = ["Harbour Loft", "Park Row", "Old Mill"]


def last_point(text):
    points = []
    for passage in passages(text):
        points.append(placed(passage, points, OPTIONS, []))
    return points[-1]


@pytest.mark.parametrize(
    ("text", "subjects"),
    [
        ("We saw the loft.", ["Harbour Loft"]),
        ("We want parking, and no old wiring.", []),
        ("Park Row is dearer than Old Mill.", ["Park Row"]),
        ("Park Row is dearer than the others, but Old Mill is damp.", ["Park Row", "Old Mill"]),
        ("## Park Row\n- Bad, because it is far from Old Mill", ["Park Row"]),
        ("Old Mill is damp.\n\nIt is also dark.", ["Old Mill"]),
        ("Old Mill is damp.\n\nThe ford flooded this morning.", []),
        ("## Ann\nOld Mill is damp.\n## Bob\nIt is raining.", []),
        ("All are damp.", OPTIONS),
    ],
)
def test_the_subjects_of_a_sentence(text, subjects):
    assert last_point(text).subjects == subjects


def test_a_subject_is_carried_surely_within_a_bullet_and_by_a_guess_within_a_paragraph():
    text = "Old Mill was surveyed. The roof is rotten."
    assert (last_point(f"- {text}").is_guessed, last_point(text).is_guessed) == (False, True)


def test_a_bare_list_of_the_options_says_nothing_of_them():
    assert is_list_of(OPTIONS, "We may take Park Row, Old Mill or the Harbour Loft.")
    assert not is_list_of(OPTIONS, "Park Row, Old Mill and the Harbour Loft are damp.")
