"""The routes of a team of the OpenAI Agents SDK, from its handoffs."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from agents import Agent, Handoff

from moot.engine.logic.errors import BadInput

from .chart import Chart, Fork

_TRUSTED = (
    "It trusts that a handoff goes to the agent that it names. An agent used as a tool is a part of its caller's turn."
)


def target_of(handoff: Agent[Any] | Handoff[Any, Any]) -> Agent[Any]:
    agent = handoff if isinstance(handoff, Agent) else handoff._agent_ref and handoff._agent_ref()
    if not isinstance(agent, Agent):
        name = getattr(handoff, "tool_name", handoff)
        raise BadInput(f"where {name} leads cannot be known without running it; make it with handoff(agent)")
    return agent


def reached(agents: Iterable[Agent[Any]]) -> dict[str, Agent[Any]]:
    """The agents and all that their handoffs lead to, by name."""
    team: dict[str, Agent[Any]] = {}
    waiting = list(agents)
    while waiting:
        agent = waiting.pop(0)
        if agent.name not in team:
            team[agent.name] = agent
            waiting += map(target_of, agent.handoffs)
        elif team[agent.name] is not agent:
            raise BadInput(f"two agents are called {agent.name}, and a policy knows an agent by its name")
    return team


def chart_agent(first: object) -> Chart:
    if not isinstance(first, Agent):
        raise BadInput(f"a {type(first).__name__} has no handoffs to port; name the Agent that starts")
    team = reached([first])
    forks = [Fork(None, [first.name], False, f"The run starts with {first.name}.")]
    for name, agent in team.items():
        targets = [target_of(handoff).name for handoff in agent.handoffs]
        how = "its model picks one of its handoffs, or answers" if targets else "the run ends, as it has no handoffs"
        forks.append(Fork(name, targets, True, f"After {name}, {how}."))
    return Chart(list(team), forks, _TRUSTED)
