"""Routing an AutoGen team. It needs the extra `autogen`."""

from .adapters.autogen import Moderator

__all__ = ["Moderator"]
