"""A discussion with all that is asked of its decision, which may call for playing it again."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from ..discussion.loop import TurnLoop
from ..discussion.records import Result
from ..discussion.run import Run
from ..discussion.settings import Settings
from ..scenario.scenario import Scenario
from .firmness import with_firmness


class Discussion(TurnLoop):
    """A scenario, a policy and a log that grows by a turn at each `step`.

    An argument that is left out takes the scenario's `setting/1`, or else the default. `seats` maps an expert's name
    to a callable that speaks for it. `turns` resumes from turns taken earlier. Threads that share one take turns.
    """

    def _conclusion(self, *, firmness: bool) -> Result:
        result = super()._conclusion(firmness=firmness)
        return self.weighed(result) if firmness else result

    def weighed(self, result: Result) -> Result:
        """This discussion's result, with how firm its decision is."""
        return replace(result, decision=with_firmness(self, result.decision, result.atoms, self._phrases))


def start(scenario: Scenario, settings: Settings, **arguments: Any) -> Run:
    """A team's run if the policy routes a team, and else a panel's discussion. `arguments` are those of either."""
    policy = settings.policy_for(scenario)
    settings = replace(settings, policy=policy)
    if not policy.is_team:
        return Discussion(scenario, settings=settings, **arguments)
    from ..discussion.team import TeamRun

    return TeamRun(scenario, settings=settings, **arguments)
