"""A gate before the tools of AutoGen's `AssistantAgent`."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import Any, TypeVar

from autogen_agentchat.agents import AssistantAgent
from autogen_core import CancellationToken
from autogen_core.tools import StaticStreamWorkbench, TextResultContent, ToolResult, Workbench

from moot.engine.logic.errors import BadInput
from moot.engine.policy.gate import Gate

from ..traces.convert import from_any
from .gating import Rules, Saved, calls_in, gate_of, refusal

Agents = TypeVar("Agents", bound=AssistantAgent | Sequence[AssistantAgent])


def gated(agents: Agents, rules: Rules) -> Agents:
    """The agent, or agents that share their limits, changed so as to ask the gate before each tool runs."""
    team: list[Any] = list(agents) if isinstance(agents, Sequence) else [agents]
    if strangers := [agent.name for agent in team if not isinstance(agent, AssistantAgent)]:
        raise BadInput(f"{strangers[0]} is no AssistantAgent, so it has no tools that Moot can gate")
    gate = gate_of(rules, (name for agent in team for name in agent._handoffs))
    for agent in team:
        agent._workbench = [_Gated(workbench, gate, agent, team) for workbench in agent._workbench]
    return agents


class _Gated(StaticStreamWorkbench):
    """The agent only lists a workbench's tools and streams their calls. It saves and resets its own model context."""

    def __init__(self, workbench: Workbench, gate: Gate, agent: AssistantAgent, team: list[AssistantAgent]) -> None:
        self._workbench, self._gate, self._agent, self._team = workbench, gate, agent, team

    async def list_tools(self) -> Any:
        return await self._workbench.list_tools()

    async def call_tool_stream(
        self,
        name: str,
        arguments: Mapping[str, Any] | None = None,
        cancellation_token: CancellationToken | None = None,
        call_id: str | None = None,
    ) -> AsyncGenerator[Any, None]:
        own, due = await _calls(self._agent)
        others = [await _calls(agent) for agent in self._team if agent is not self._agent]
        made = [*(call for finished, running in others for call in (*finished, *running)), *own]
        if text := await asyncio.to_thread(refusal, self._gate, made, due, call_id or "", name, arguments):
            yield ToolResult(name=name, result=[TextResultContent(content=text)], is_error=True)
        elif isinstance(self._workbench, StaticStreamWorkbench):
            async for event in self._workbench.call_tool_stream(name, arguments, cancellation_token, call_id):
                yield event
        else:
            yield await self._workbench.call_tool(name, arguments, cancellation_token, call_id)

    def _to_config(self) -> Any:
        raise BadInput("a gate is no part of an agent's configuration; dump the agent before it is gated")


async def _calls(agent: AssistantAgent) -> tuple[list[Saved], list[Saved]]:
    """A context's saved state has all its messages, even where the model is shown only the last few."""
    entries = (await agent.model_context.save_state())["messages"]
    made, due = calls_in(message for entry in entries for message in from_any(entry))
    return [call for call in made if call["by"] == agent.name], due  # A handoff copies in the calls of another.
