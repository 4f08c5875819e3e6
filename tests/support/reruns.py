"""Holding a decision's firmness to a run of the case with those claims taken out of its text."""

import re
import warnings

from moot.engine import Discussion, MootWarning, parse


def run(text):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", MootWarning)
        return Discussion(parse(text)).run()


def firmness_agrees(text):
    """None if the decision names no claims. The case must state each briefing as a fact of its own."""
    firmness = run(text).decision.firmness
    if not firmness or not firmness["claims"]:
        return None
    real = run(re.sub(rf"briefed\(\w+, ({'|'.join(firmness['claims'])})\)\.", "", text))
    funded = [{"option": part["option"], "tier": part["tier"]} for part in real.decision.funded]
    told = [firmness[key] for key in ("then_outcome", "then_chosen", "then_tied", "then_funded")]
    return told == [real.outcome, real.decision.chosen, real.decision.tied, funded]
