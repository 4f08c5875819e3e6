"""Routing agents of the OpenAI Agents SDK. It needs the extra `openai-agents`."""

from .adapters.openai_agents import TeamResult, run_team

__all__ = ["TeamResult", "run_team"]
