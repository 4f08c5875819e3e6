import cases
import pytest
from reruns import firmness_agrees

from moot.engine import Discussion, parse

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
    assert "Without tasting, the panel would escalate." in moot("run", write("case.lp", DISPUTE), "--no-store").stdout


def test_a_loss_that_unsaid_evidence_makes_good_is_passed_over():
    case = """option(tea; coffee). expert(ann, taste). expert(bob, taste).
    evidence(trial, tea, taste, 5). source(trial, measurement). evidence(quote, coffee, taste, 1).
    evidence(hunch, tea, taste, 4). conflicts(trial, hunch). briefed(ann, (trial; quote)). briefed(bob, hunch)."""
    firmness = Discussion(parse(case)).run().decision.firmness
    assert firmness is None or firmness["claims"] != ["trial"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_firmness_agrees_with_a_run_in_which_nobody_has_those_claims(seed):
    assert firmness_agrees(cases.tangled(seed).text) is not False
