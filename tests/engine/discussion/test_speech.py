"""What the panel says, and in what order."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from moot.engine import BadInput, Discussion, load, parse

SCENARIOS = Path(__file__).parents[2] / "scenarios"
TWO = "option(a; b). expert(ann, x). expert(bob, y). evidence(e, a, x, 1). briefed(ann, e)."


def turn(case, n, **settings):
    discussion = Discussion(load(SCENARIOS / case) if case.endswith(".lp") else parse(case), **settings)
    discussion.run_to(n)
    return discussion.turns[-1]


def test_a_called_speaker_opens_with_the_issue():
    assert turn("answering/opens_with_what_was_asked.lp", 4).moves[:2] == ("raise(dry_rot)", "claim(c)")


def test_an_inference_is_said_in_the_rules_sentence_and_names_whose_facts_it_used_through_helpers():
    case = """option(barn). expert(ann, x). expert(bob, y). expert(cy, z).
    reports(till, sold, 900). briefed(ann, till). reports(diary, day, sunday). briefed(bob, diary).
    reports(permit, seats, 600). briefed(cy, permit).
    short(V, N - M) :- believes(V, sold, N), believes(V, seats, M), N > M.
    %! In {V}, {K} would have no seat.
    rules_out(V, barn) :- short(V, K).
    %! This one does not fire.
    rules_out(V, barn) :- believes(V, day, monday)."""
    assert (
        "So barn is out, from what ann and I said: In the panel's view, 300 would have no seat." in turn(case, 3).text
    )


def test_a_label_stays_text_in_a_sentence():
    case = 'option(a). expert(ann, x). evidence(e, a, x, 0). briefed(ann, e). label(e, "content({E}) {O}. so").'
    assert turn(case, 1).text.startswith("Content({E}) {O}. so makes no difference to a (x).")


def test_testimony_has_its_date_and_its_source():
    assert "I saw at step 2 that pond state was frozen." in turn("witnesses/saw_it.lp", 2).text
    said = turn("witnesses/corrects_on_hearsay.lp", 1).text
    assert "Bob may still think that road is open, but I heard from driver that it was shut, as of step 4." in said


@pytest.mark.parametrize(("depth", "predicted"), [(0, False), (1, False), (2, True), (3, True)])
def test_only_a_nested_prediction_foresees_a_correction(depth, predicted):
    first = turn("witnesses/second_order.lp", 1, tom_depth=depth)
    assert ("predict(bob,corrects(cy,ridge_road))" in first.predictions) == predicted
    assert bool(first.predictions) == (depth > 0)


def test_the_transcript_folds_what_carries_nothing_and_a_flag_shows_it(moot, write):
    case = write("case.lp", TWO)
    short, whole = moot("run", case, "--no-store").stdout, moot("run", case, "--no-store", "--all").stdout
    assert "Nothing new from" in short
    assert [phrase for phrase in ("nothing to add.", "Expects") if phrase in short or phrase not in whole] == []
    assert "A leads with 1 point, 1 more than b, mainly because of e." in short


def test_a_run_ends_with_what_each_agent_will_do(moot):
    printed = moot("run", SCENARIOS / "witnesses/after_the_talk.lp", "--no-store").stdout
    assert "Skipper will moor." in printed
    assert "Deciding factors\n  Sail is ruled out\n" in printed
    assert "stay    0    0      chosen" in printed


def test_threads_that_step_one_discussion_take_turns():
    shared = Discussion(parse(TWO))
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda _: shared.run_to(None), range(2)))
    assert shared.turns == Discussion(parse(TWO)).run().turns


def test_a_depth_that_does_not_exist_is_refused():
    with pytest.raises(BadInput, match="from 0 to 9"):
        Discussion(parse("option(a). expert(ann, cost)."), tom_depth=-1)
