"""Routing a LangGraph graph, and gating its tools. It needs the extra `langgraph`."""

from .adapters.gate_langgraph import gated
from .adapters.langgraph import routed

__all__ = ["gated", "routed"]
