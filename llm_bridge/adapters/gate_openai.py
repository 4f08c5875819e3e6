"""A gate before the function tools of the OpenAI Agents SDK, as tool guardrails."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import ref

from agents import (
    Agent,
    AgentHooks,
    FileSearchTool,
    FunctionTool,
    Handoff,
    ModelResponse,
    ToolApprovalItem,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolOutputGuardrail,
    WebSearchTool,
)

from moot.engine.logic.errors import BadInput, Problem, refuse
from moot.engine.policy.gate import Gate
from moot.engine.policy.record import is_failure, spelt

from ..traces.convert import from_any
from .gating import TWICE, UNSEEN, Rules, Saved, calls_in, gate_of, merged, refusal
from .openai_agents import reached, target_of, watched

_GATEABLE = (FunctionTool, WebSearchTool, FileSearchTool)  # A search changes nothing, and is only heard.


def gated(agent: Agent[Any], rules: Rules) -> Agent[Any]:
    """A copy of the agent, and of those that it hands off to, that asks the gate before each tool runs."""
    team = reached([agent])
    gate = gate_of(rules, (name for member in team.values() for name in _handoffs(member)))
    beyond: list[Any] = [tool for member in team.values() for tool in member.tools if not isinstance(tool, _GATEABLE)]
    beyond += [server for member in team.values() for server in member.mcp_servers]
    refuse(Problem("", 0, f"{tool.name} is not a function tool, so a gate cannot stop it") for tool in beyond)
    if any(isinstance(member.hooks, _Hooks) for member in team.values()):
        raise BadInput(TWICE)
    copies = {
        name: member.clone(hooks=_Hooks(gate, member.hooks), tools=list(map(_guarded, member.tools)))
        for name, member in team.items()
    }
    for member in copies.values():
        member.handoffs = [_towards(way, copies[target_of(way).name]) for way in member.handoffs]
    return copies[agent.name]


def _handoffs(agent: Agent[Any]) -> set[str]:
    return {Handoff.default_tool_name(way) if isinstance(way, Agent) else way.tool_name for way in agent.handoffs}


def _towards(way: Any, heir: Agent[Any]) -> Any:
    async def invoke(context: Any, arguments: str) -> Agent[Any]:
        await way.on_invoke_handoff(context, arguments)
        return heir

    if isinstance(way, Agent):
        return heir
    new = replace(way, on_invoke_handoff=invoke)
    new._agent_ref = ref(heir)
    return new


@dataclass
class _Calls:
    """One run's. A filter may take calls out of the conversation, and a failure has no mark in it."""

    made: list[Saved] = field(default_factory=list)
    refusals: dict[str, str] = field(default_factory=dict)

    def finish(self, id: str, result: str, failed: bool) -> None:
        for call in self.made:
            if call["id"] == id and call["failed"] is None:
                call |= {"result": result, "failed": failed}


def _calls(context: Any) -> _Calls:
    """The usage is the one object that all the contexts of a run share, and that no other run has."""
    calls: _Calls = vars(context.usage).setdefault("_moot_calls", _Calls())
    return calls


class _Hooks(AgentHooks[Any]):
    """They judge a reply's calls as soon as it comes, and pass everything on to the agent's own hooks."""

    def __init__(self, gate: Gate, theirs: AgentHooks[Any] | None) -> None:
        self._gate, self._theirs = gate, theirs or AgentHooks()
        for name in dir(self):
            if name.startswith("on_") and name not in vars(_Hooks):
                setattr(self, name, getattr(self._theirs, name))

    async def on_llm_start(self, context: Any, agent: Any, system_prompt: Any, input_items: list[Any]) -> None:
        calls = _calls(context)
        shown, _ = calls_in(message for item in input_items for message in from_any(item))
        for call in shown:
            if call["result"] is not None:  # If it has not finished by now, it was turned down before it ran.
                calls.finish(call["id"], call["result"], True)
            if context.is_tool_approved(call["name"], call["id"]) is False:
                call["failed"] = True
        calls.made = merged(calls.made, shown)
        await self._theirs.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(self, context: Any, agent: Any, response: ModelResponse) -> None:
        ways = _handoffs(agent)
        items = [i for i in response.to_input_items() if i.get("type") == "function_call" and i.get("name") not in ways]
        due = [call for item in items for call in calls_in(from_any(item, agent.name))[1]]
        calls = _calls(context)
        for call in due:
            asked = call["id"], call["name"], call["arguments"]
            calls.refusals[call["id"]] = await asyncio.to_thread(refusal, self._gate, calls.made, due, *asked)
        # Nobody is asked about a call that the gate stops. So one that is approved, in any process, has passed.
        asking = {tool.name for tool in agent.tools if getattr(tool, "needs_approval", False)}
        for raw in (raw for raw in response.output if raw.type == "function_call" and raw.name in asking):
            if text := calls.refusals[raw.call_id]:
                context.reject_tool(ToolApprovalItem(agent, raw), rejection_message=text)
        calls.made += [call for call in due if not calls.refusals[call["id"]]]
        await self._theirs.on_llm_end(context, agent, response)


def _guarded(tool: Any) -> Any:
    if not isinstance(tool, FunctionTool):
        return tool
    tool = watched(tool, lambda context: _calls(context).finish(context.tool_call_id, "", True))
    tool.tool_input_guardrails = [ToolInputGuardrail(_before, "moot"), *(tool.tool_input_guardrails or ())]
    tool.tool_output_guardrails = [ToolOutputGuardrail(_after, "moot"), *(tool.tool_output_guardrails or ())]
    return tool


def _before(data: Any) -> ToolGuardrailFunctionOutput:
    context, id = data.context, data.context.tool_call_id
    text = _calls(context).refusals.get(id, "" if context.is_tool_approved(context.tool_name, id) else UNSEEN)
    return ToolGuardrailFunctionOutput.reject_content(text) if text else ToolGuardrailFunctionOutput.allow()


def _after(data: Any) -> ToolGuardrailFunctionOutput:
    result = spelt(data.output)
    _calls(data.context).finish(data.context.tool_call_id, result, is_failure(result))
    return ToolGuardrailFunctionOutput.allow()
