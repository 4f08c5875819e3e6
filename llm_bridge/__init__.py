"""English to facts and back, discussions held elsewhere, and other frameworks' teams.

`__all__` is public, and so are the modules `autogen`, `langgraph` and `openai_agents`, which are extras.
Names load on first use, and litellm only when a model is called.
"""

from typing import TYPE_CHECKING

from moot.engine.logic.lazy import loader as _loader

if TYPE_CHECKING:
    from .apps.porting import audit_app
    from .english.brief import translate_brief
    from .english.client import Model
    from .english.draft import Translation
    from .english.story import translate_story
    from .english.turn import translate_turn
    from .english.voice import Voice
    from .traces.review import Departure, Finding, Review, review_transcript

__all__ = [
    "Departure",
    "Finding",
    "Model",
    "Review",
    "Translation",
    "Voice",
    "audit_app",
    "review_transcript",
    "translate_brief",
    "translate_story",
    "translate_turn",
]

__getattr__ = _loader(
    __name__,
    {
        "apps.porting": "audit_app",
        "english.brief": "translate_brief",
        "english.client": "Model",
        "english.draft": "Translation",
        "traces.review": "Departure Finding Review review_transcript",
        "english.story": "translate_story",
        "english.turn": "translate_turn",
        "english.voice": "Voice",
    },
)
