"""A panel's policy that an older release stored keeps its helpers, whatever their names have come to mean."""

import pytest

from moot.engine import Discussion, parse
from moot.engine.logic.sources import Source
from moot.engine.policy.policy import unchecked_policy
from moot.kb.policy_helpers import helpers_in

LAST_FIRST = """policy_team(A) :- expert(A, _). policy_state(busy, yes).
next_among(speak(A)) :- policy_team(A), not spoke(A), not last_speaker(A).
next(conclude) :- not next_among(_).
"""


@pytest.mark.parametrize(
    ("more", "speakers"),
    [("next(X) :- X = #max { Y : next_among(Y) }, next_among(_).", ["bob", "ann", None]), ("", ["ann", "bob", None])],
    ids=["picks for itself", "leaves the pick"],
)
def test_it_routes_as_it_did(more, speakers):
    sources = (Source("old.lp", LAST_FIRST + more, "policy"),)
    discussion = Discussion(parse("expert(ann, a; bob, b)."), policy=unchecked_policy(sources, helpers_in(sources)))
    assert [turn.speaker for turn in discussion.run().turns] == speakers
