"""English to facts and back, and discussions held elsewhere. `__all__` and the module `autogen` are public.

Names load on first use, and litellm only when a model is called.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .brief import translate_brief
    from .client import Model
    from .draft import Translation
    from .review import Departure, Finding, Review, review_transcript
    from .story import translate_story
    from .turn import translate_turn
    from .voice import Voice

_HOMES = {
    "Departure": "review",
    "Finding": "review",
    "Model": "client",
    "Review": "review",
    "Translation": "draft",
    "Voice": "voice",
    "review_transcript": "review",
    "translate_brief": "brief",
    "translate_story": "story",
    "translate_turn": "turn",
}

__all__ = [
    "Departure",
    "Finding",
    "Model",
    "Review",
    "Translation",
    "Voice",
    "review_transcript",
    "translate_brief",
    "translate_story",
    "translate_turn",
]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
