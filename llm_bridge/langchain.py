"""Gating the tools of a LangChain agent. It needs the extra `langchain`."""

import operator
from typing import Annotated, Any, NotRequired

from langchain.agents.middleware.types import AgentMiddleware, AgentState, PrivateStateAttr

from .adapters.gate_langgraph import Hook
from .adapters.gating import Rules, gate_of

__all__ = ["GateMiddleware"]


class _State(AgentState[Any]):
    moot_calls: NotRequired[Annotated[list[Any], PrivateStateAttr, operator.add]]


class GateMiddleware(AgentMiddleware[_State, Any, Any]):
    """Asks the gate before each tool runs. Put it last, so that it judges a call as other middleware leaves it."""

    state_schema = _State

    def __init__(self, rules: Rules) -> None:
        self._hook = Hook(gate_of(rules))

    def wrap_tool_call(self, request: Any, handler: Any) -> Any:
        return self._hook.run(request, handler)

    async def awrap_tool_call(self, request: Any, handler: Any) -> Any:
        return await self._hook.run_async(request, handler)
