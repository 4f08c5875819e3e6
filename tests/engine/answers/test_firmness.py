from itertools import count, islice

import cases
import pytest
from reruns import firmness_agrees, overlooked_losses

from moot.engine import Discussion, parse
from moot.engine.answers.what_if import what_if

pytestmark = pytest.mark.filterwarnings("ignore::moot.engine.MootWarning")

DISPUTE = """option(tea; coffee). expert(cook, taste). expert(clerk, price).
evidence(tasting, tea, taste, 5).  briefed(cook, tasting).
evidence(quote, coffee, price, 1). briefed(clerk, quote).
evidence(rebate, tea, price, 2).   briefed(clerk, rebate).
evidence(no_rebate, tea, price, 0). briefed(cook, no_rebate).  conflicts(rebate, no_rebate).
"""


def test_a_loss_that_makes_a_dispute_matter_ends_in_escalation(moot, write):
    firmness = Discussion(parse(DISPUTE)).run().decision.firmness
    assert (firmness["claims"], firmness["then_outcome"], firmness["then_chosen"]) == (["tasting"], "escalated", [])
    assert "Without tasting, the panel would escalate." in moot("what-if", write("case.lp", DISPUTE)).stdout


def test_a_loss_that_unsaid_evidence_makes_good_is_passed_over():
    case = """option(tea; coffee). expert(ann, taste). expert(bob, taste).
    evidence(trial, tea, taste, 5). source(trial, measurement). evidence(quote, coffee, taste, 1).
    evidence(hunch, tea, taste, 4). conflicts(trial, hunch). briefed(ann, (trial; quote)). briefed(bob, hunch)."""
    firmness = Discussion(parse(case)).run().decision.firmness
    assert firmness is None or firmness["claims"] != ["trial"]


def test_a_claim_that_keeps_other_evidence_unsaid_may_be_the_one_to_lose():
    case = """option(tea; coffee). expert(ann, taste). evidence(blind, tea, taste, 2). evidence(poll, tea, taste, 1).
    evidence(complaint, tea, taste, -3). undercuts(blind, complaint). briefed(ann, (blind; poll; complaint))."""
    firmness = Discussion(parse(case)).run().decision.firmness
    assert (firmness["claims"], firmness["then_chosen"]) == (["blind"], ["coffee"])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_firmness_agrees_with_a_run_in_which_nobody_has_those_claims(seed):
    assert firmness_agrees(cases.tangled(seed).text) is not False


@pytest.mark.slow
def test_no_single_loss_changes_a_decision_that_is_said_to_need_more():
    verdicts = (overlooked_losses(cases.tangled(seed).text) for seed in count())
    assert list(islice((lost for lost in verdicts if lost is not None), 2)) == [[], []]


def test_the_loss_of_testimony_is_played_with_a_witness_who_keeps_silent():
    case = """option(pond; pool). expert(keeper, grounds). expert(coach, sport).
    happens(1, enter(keeper, park)). happens(2, change(water, frozen, park)).
    evidence(free, pond, sport, 3). evidence(heated, pool, sport, 1). risk(weeds, pond, grounds, 1).
    briefed(coach, (free; heated; weeds)). rules_out(V, pond) :- believes(V, water, frozen)."""
    discussion = Discussion(parse(case))
    firmness = discussion.run().decision.firmness
    assert firmness["claims"] == ["testimony(keeper,water,frozen,by_sight,2)"]
    after = what_if(discussion, without=firmness["claims"]).after
    assert not any("testify" in move for turn in after.turns for move in turn.moves)
    assert (firmness["then_outcome"], firmness["then_chosen"]) == (after.outcome, after.decision.chosen)
    assert after.decision.chosen != ["pool"]
