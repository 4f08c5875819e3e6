"""The former home of `sentence_of`."""

from ..core.reasons import sentence_of

__all__ = ["sentence_of"]
