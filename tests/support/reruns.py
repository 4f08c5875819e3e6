"""Holding a decision's firmness to runs of the case with claims taken out of its text."""

import re
import warnings

from moot.engine import Discussion, MootWarning, parse


def run(text, **settings):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", MootWarning)
        return Discussion(parse(text), **settings).run()


def _without(text, claims):
    """The case must state each briefing as a fact of its own. With no query files, there is no firmness."""
    unheard = re.sub(rf"briefed\(\w+, ({'|'.join(claims)})\)\.", "", text)
    return run("\n".join(f"{line}  % intended" for line in unheard.splitlines()), queries=())


def _plan(result):
    return [{"option": part["option"], "tier": part["tier"]} for part in result.decision.funded]


def firmness_agrees(text):
    """None if the decision names no claims."""
    firmness = run(text).decision.firmness
    if not firmness or not firmness["claims"]:
        return None
    real = _without(text, firmness["claims"])
    told = [firmness[key] for key in ("then_outcome", "then_chosen", "then_tied", "then_funded")]
    return told == [real.outcome, real.decision.chosen, real.decision.tied, _plan(real)]


def overlooked_losses(text):
    """The items whose loss alone concludes otherwise. None unless the firmness says that there is no such item."""
    result = run(text)
    firmness = result.decision.firmness
    if not firmness or len(firmness["claims"]) == 1 or not firmness["fewest"]:
        return None
    runs = ((item, _without(text, [item])) for item in sorted(set(re.findall(r"briefed\(\w+, (\w+)\)\.", text))))
    return [item for item, real in runs if real.outcome == "concluded" and _plan(real) != _plan(result)]
