import pytest

from moot.engine import BadInput, parse
from moot.llm_bridge.english.question import understand

LOOKUPS = ["who claimed X", "what attacks X", "open risks"]
CASE = """
option(edge; cloud).  label(edge, "Edge Computing").  expert(ann, cost).
evidence(e7, edge, cost, 3).  label(e7, "the pilot study").  % intended
"""


@pytest.mark.parametrize(
    ("question", "form", "query"),
    [
        ("Who mentioned the pilot?", {"kind": "who_claimed", "subject": "the pilot"}, "who claimed e7"),
        ("Any doubts on Edge Computing?", {"kind": "what_attacks", "subject": "Edge Computing"}, "what attacks edge"),
        ("What could still go wrong?", {"kind": "open_risks"}, "open risks"),
        (
            "How did cloud do?",
            {"kind": "total", "view": "?", "option": "cloud", "points": "?"},
            "total(View,cloud,Points)",
        ),
    ],
)
def test_a_question_becomes_a_look_up_or_a_pattern(server, question, form, query):
    assert understand(server.reads({question: [form]}), server.model(), LOOKUPS, parse(CASE)) == query


@pytest.mark.parametrize(
    ("forms", "cause"),
    [
        ([{"kind": "other"}], "it fits no form; the look-ups are: who claimed X; what attacks X"),
        ([{"kind": "who_claimed", "subject": "Mars"}], "no one thing called Mars"),
        ([{"kind": "open_risks"}, {"kind": "chosen", "option": "?"}], "a question takes one form"),
    ],
)
def test_a_question_is_never_guessed_at(server, forms, cause):
    with pytest.raises(BadInput, match=cause):
        understand(server.reads({"What of Mars?": forms}), server.model(), LOOKUPS, parse(CASE))
