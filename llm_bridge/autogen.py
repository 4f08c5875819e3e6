"""Routing an AutoGen team, and gating its tools. It needs the extra `autogen`."""

from .adapters.autogen import Moderator
from .adapters.gate_autogen import gated

__all__ = ["Moderator", "gated"]
