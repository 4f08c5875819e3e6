"""Routing a LangGraph graph. It needs the extra `langgraph`."""

from .adapters.langgraph import routed

__all__ = ["routed"]
