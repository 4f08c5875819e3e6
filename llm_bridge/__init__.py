"""English to facts and back, and discussions held elsewhere. `__all__` and the module `autogen` are public.

Names load on first use, and litellm only when a model is called.
"""

from typing import TYPE_CHECKING

from moot.engine.core.lazy import loader as _loader

if TYPE_CHECKING:
    from .brief import translate_brief
    from .client import Model
    from .draft import Translation
    from .review import Departure, Finding, Review, review_transcript
    from .story import translate_story
    from .turn import translate_turn
    from .voice import Voice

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

__getattr__ = _loader(
    __name__,
    {
        "brief": "translate_brief",
        "client": "Model",
        "draft": "Translation",
        "review": "Departure Finding Review review_transcript",
        "story": "translate_story",
        "turn": "translate_turn",
        "voice": "Voice",
    },
)
