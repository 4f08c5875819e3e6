"""A team of the OpenAI Agents SDK as a port, from its handoffs and tools."""

from __future__ import annotations

from agents import Agent

from moot.engine.logic.errors import BadInput
from moot.engine.logic.terms import atom, name_of, string

from ..adapters.openai_agents import reached, target_of
from .rules import Port, Rule, speak

_TRUSTED = (
    "A handoff goes to the agent that it names, and an agent used as a tool is a part of its caller's turn.",
    "An agent's turn comes to an end, however many tools it calls. The SDK's max_turns is not counted on.",
)


def port_agent(first: object) -> Port:
    if not isinstance(first, Agent):
        raise BadInput(f"a {type(first).__name__} has no handoffs to port; name the Agent that starts")
    team = reached([first])
    rules, signals = [Rule((), [speak(first.name)], f"The run starts with {first.name}.")], []
    for name, agent in team.items():
        targets = list(dict.fromkeys(target_of(handoff).name for handoff in agent.handoffs))
        asks = [("port_asks", [string(f"the handoffs of {name}")])]
        rules += [Rule((name,), [speak(x)], f"{name} may hand off to {x}.", then=(x,), facts=asks) for x in targets]
        rules.append(Rule((name,), [atom("conclude")], f"{name} may answer."))
        signals += [(name, atom("handoff", name_of(target))) for target in targets]
        signals += [(name, atom(kind, string(tool.name))) for tool in agent.tools for kind in ("tool", "tool_failed")]
    return Port(list(team), rules, _TRUSTED, signals=signals)
