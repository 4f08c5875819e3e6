"""`moot check`."""

from moot.engine.answers.discussion import start
from moot.engine.discussion.settings import Settings
from moot.engine.scenario.scenario import solve_scenario

from ..options import Files, OwnRules, PolicyName
from ..subject import subject


def command(files: Files, policy: PolicyName = None, rules: OwnRules = None) -> None:
    """Find bad input and likely slips in a scenario, its policy and your own rules. It prints nothing if all is well.

    \b
    Example:
      moot check my-case.lp --policy my-policy.lp
    """
    scenario, settings = subject(files, Settings(policy, rules=rules or None))
    solve_scenario(scenario, most=1)
    start(scenario, settings)
