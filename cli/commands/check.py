"""`moot check`."""

from moot.engine.core.scenario import load, solve_scenario
from moot.engine.panel.policy import load_policy
from moot.engine.panel.settings import Settings

from ..options import Files, PolicyName


def command(files: Files, policy: PolicyName = None) -> None:
    """Find bad input in a scenario, and in the policy that would route it. It prints nothing if all is well.

    \b
    Example:
      moot check my-case.lp --policy my-policy.lp
    """
    scenario = load(*files)
    solve_scenario(scenario, most=1)
    load_policy(policy or Settings(scenario).policy)
