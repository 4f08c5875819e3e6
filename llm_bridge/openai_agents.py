"""Routing agents of the OpenAI Agents SDK, and gating their tools. It needs the extra `openai-agents`."""

from .adapters.gate_openai import gated
from .adapters.openai_agents import TeamResult, run_team

__all__ = ["TeamResult", "gated", "run_team"]
