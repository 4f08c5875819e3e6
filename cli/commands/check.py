"""`moot check`."""

from moot.engine.policy.policy import load_policy
from moot.engine.scenario.own_rules import load_rules
from moot.engine.scenario.scenario import load, solve_scenario
from moot.engine.scenario.settings import Settings

from ..options import Files, OwnRules, PolicyName
from ..teams import scripted, team_in


def command(files: Files, policy: PolicyName = None, rules: OwnRules = None) -> None:
    """Find bad input and likely slips in a scenario, its policy and your own rules. It prints nothing if all is well.

    \b
    Example:
      moot check my-case.lp --policy my-policy.lp
    """
    if team := team_in(files, policy):
        scripted(team, None, None)
        return
    scenario = load(*files)
    solve_scenario(scenario, most=1)
    settings = Settings(scenario)
    load_policy(policy or settings.policy)
    load_rules(rules or settings.rules, scenario)
